"""A Jupyter notebook -> the program in its code cells."""

import json
import re
import textwrap
import warnings
from typing import Any

from mazetool.files import with_plain_newlines

# Kernels that do not name their suffix, or name one that no compiler knows.
_SUFFIXES = {"python": ".py", "java": ".java", "javascript": ".js", "c++": ".cpp"}
# The cell magics whose body is the notebook's own language. A file that is written is then run.
_CODE_MAGICS = {"time", "timeit", "capture", "prun", "debug", "python", "python3", "writefile"}
_CELL_MAGIC = re.compile(r"\s*%%(\w+).*")
_TIMING = re.compile(r"^(\s*)%time\s+")
# "%cd x", "!ls", "files = !ls", "?len" and "len?"
_MAGIC = re.compile(r"^(\s*)(?:(?:[\w, ]+=\s*)?[%!?].*|[\w.]+\?\??\s*)$")
_DEFINITION = re.compile(r"^\s*def\s", re.MULTILINE)
_MOST_MAGICS = 100  # in one cell; each costs a parse


def notebook_code(text: str) -> tuple[str, str]:
    """The suffix of the kernel's language, and the code cells in order."""
    notebook = json.loads(text, strict=False)
    suffix = _kernel_suffix(notebook.get("metadata") or {})
    cells = [
        _cell_body(with_plain_newlines("".join(cell["source"])))
        for cell in notebook["cells"]
        if cell["cell_type"] == "code"
    ]
    if suffix == ".py":
        cells = _python_cells(cells)
    else:
        cells = [re.sub(r"(?m)^%[a-zA-Z].*", "", cell) for cell in cells]
    return suffix, "\n".join(cell.rstrip() + "\n" for cell in cells if cell.strip())


def _kernel_suffix(metadata: dict[str, Any]) -> str:
    info, kernel = metadata.get("language_info") or {}, metadata.get("kernelspec") or {}
    name = info.get("name") or kernel.get("language") or "python"
    language = re.split(r"[^a-z+]", name.lower())[0]  # "C++17", "Python 3"
    return _SUFFIXES.get(language) or str(info.get("file_extension") or f".{language}").lower()


def _cell_body(cell: str) -> str:
    while magic := _CELL_MAGIC.match(cell):
        cell = cell[magic.end() :] if magic[1] in _CODE_MAGICS else ""
    return textwrap.dedent(cell).lstrip("\n")


def _python_cells(cells: list[str]) -> list[str]:
    """A broken cell does not stop a notebook. It stays only if the solver may be in it."""
    cells = [_without_magics(cell) for cell in cells]
    valid = [cell for cell in cells if _error_line(cell) is None]
    return valid if any(map(_DEFINITION.search, valid)) else cells


def _without_magics(cell: str) -> str:
    """Only a line that Python rejects is a magic: "% 2" may go on from the line above."""
    lines = cell.split("\n")
    for _ in range(_MOST_MAGICS):
        number = _error_line("\n".join(lines))
        if not number or number > len(lines) or not _MAGIC.match(line := lines[number - 1]):
            break
        is_timed = _TIMING.match(line)
        lines[number - 1] = _TIMING.sub(r"\1", line) if is_timed else _MAGIC.sub(r"\1pass", line)
    return "\n".join(lines)


def _error_line(code: str) -> int | None:
    """The line at which this is not Python, or 0 if there is no telling where."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "<cell>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.lineno or 0
    except ValueError, RecursionError, MemoryError:
        return 0
    return None
