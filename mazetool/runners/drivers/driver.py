"""Calls a function in a Python submission. It runs isolated, and imports nothing of mazetool."""

import inspect
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

MIB = 1024 * 1024


class NoFunctionError(Exception):
    """Its arguments are the verdict and the message."""


def main(code: Path, names: list[str], ready: Path, jobs: list[str]) -> None:
    sources = sorted(code.rglob("*.py"))
    sys.path += dict.fromkeys([str(code), *(str(source.parent) for source in sources)])
    sys.argv[1:] = []
    ready.touch()
    for job in jobs:
        start, *rows = Path(f"{job}.in").read_text().splitlines()
        grid = [list(map(int, row)) for row in rows]
        # A right answer can be as deep as the maze has cells.
        sys.setrecursionlimit(2000 + 3 * len(grid) * len(grid[0]))
        result = attempt(code, sources, names, grid, [int(number) for number in start.split()])
        Path(f"{job}.part").write_text(result, "utf-8", errors="replace")
        Path(f"{job}.part").replace(f"{job}.out")
        for name, module in list(sys.modules.items()):  # no state carries over to the next maze
            if str(getattr(module, "__file__", "")).startswith(str(code)):
                del sys.modules[name]


def attempt(
    code: Path, sources: list[Path], names: list[str], grid: list[list[int]], start: list[int]
) -> str:
    try:
        find(sources, names)(grid, *start)
        return "grid\n" + "\n".join(" ".join(map(str, row)) for row in grid)
    except NoFunctionError as error:
        return "\n".join(error.args)
    except BaseException as error:
        return "crashed\n" + describe(error, code)


def find(sources: list[Path], names: list[str]) -> Callable[..., object]:
    # Other files in a folder may be scripts of their own, so they are left alone if they can be.
    wanted = [s for s in sources if any(name.encode() in s.read_bytes() for name in names)]
    fitting = [found for source in wanted or sources for found in functions_in(load(source))]
    for name in names:
        chosen = [f for f in fitting if f[0] == name or (name == "auto" and is_plain(f[2]))]
        if len(chosen) == 1:
            found, owner, function = chosen[0]
            return getattr(owner(), found) if owner else function  # type: ignore[no-any-return]
        if chosen:
            labels = ", ".join(function.__qualname__ for _, _, function in chosen)
            raise NoFunctionError("unreadable", f"several functions could be meant: {labels}")
    others = ", ".join(dict.fromkeys(name for name, _, _ in fitting))
    wish = "function" if names == ["auto"] else f"function {' or '.join(names)}"
    advice = f"; these would fit: {others}" if others else ""
    raise NoFunctionError("missing", f"there is no {wish} that takes (grid, row, col){advice}")


def load(source: Path) -> ModuleType:
    module = ModuleType("submission" if source.stem in sys.modules else source.stem)
    module.__file__ = str(source)
    sys.modules[module.__name__] = module
    # A script may end by asking for input or by exiting. Its functions exist by then.
    with suppress(EOFError, SystemExit):
        exec(compile(source.read_bytes(), source, "exec"), vars(module))
    return module


def functions_in(module: ModuleType) -> Iterator[tuple[str, type | None, Any]]:
    """Each name that can take three arguments, the class to make first if any, and the function."""
    for name, value in list(vars(module).items()):
        if getattr(value, "__module__", None) != module.__name__:
            continue
        if not isinstance(value, type):
            if takes_three(value):
                yield name, None, value
            continue
        for member in (member for member in vars(value) if not member.startswith("__")):
            needs_instance = isinstance(vars(value)[member], FunctionType)
            function = getattr(value, member)
            bound = function.__get__(object()) if needs_instance else function
            if takes_three(bound):
                yield member, value if needs_instance else None, bound


def takes_three(function: Any) -> bool:
    try:
        inspect.signature(function).bind(0, 0, 0)
    except (TypeError, ValueError):
        return False
    return True


def is_plain(function: Any) -> bool:
    """Whether it needs all three arguments, unlike a helper with optional ones."""
    parameters = inspect.signature(function).parameters.values()
    return sum(parameter.default is parameter.empty for parameter in parameters) == 3


def describe(error: BaseException, code: Path) -> str:
    places = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
        what = f"it does not compile: {error.msg}"
    elif isinstance(error, RecursionError):
        what = "stack overflow: the recursion never ends; is each cell marked as it is entered?"
    elif isinstance(error, SystemExit):
        what = "it called exit() instead of returning"
    else:
        what = f"{type(error).__name__}: {str(error)[:200]}"
    own = [
        f" ({Path(file).name}, line {line})" for file, line in places if file.startswith(str(code))
    ]
    return what + "".join(own[-1:])


if __name__ == "__main__":
    _, _, folder, wanted_names, ready_file, *job_files = sys.argv
    threading.stack_size(255 * MIB)  # the most that every system allows
    arguments = Path(folder), wanted_names.split(","), Path(ready_file), job_files
    caller = threading.Thread(target=main, args=arguments)
    caller.start()
    caller.join()
