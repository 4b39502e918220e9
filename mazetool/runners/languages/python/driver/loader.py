"""Loading a learner's files a statement at a time, so that one failure does not lose the rest."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from .statements import Statement, compiled

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import Any

# What online judges import for their users, by module.
SUPPLIED = {
    "typing": "List Optional Tuple Dict Set Deque",
    "collections": "deque defaultdict Counter OrderedDict namedtuple",
    "heapq": "heappush heappop heapify",
    "functools": "lru_cache cache",
    "itertools": "product pairwise",
    "math": "inf",
}
ROOT_PACKAGE = "mazetool_submission"
CODES = [
    (SyntaxError, "syntax"),
    (ImportError, "library"),
    (RecursionError, "overflow"),
    (MemoryError, "memory"),
    (SystemExit, "exit"),
    (BaseException, "exception"),
]


class Loader:
    """Runs the learner's files, and finds and loads the modules of theirs that they import."""

    def __init__(self, folder: str, file: str, script: str) -> None:
        self.folder, self.script = folder, script
        self.compile: Callable[[str], tuple[list[Statement], set[str]]]
        self.compile = lambda path: compiled(path, ())
        self.is_tolerant = True  # of any statement that fails, and not only of an import
        self.modules: dict[str, ModuleType] = {}  # by path
        self.lost: set[str] = set()
        self._missing: dict[str, BaseException] = {}  # why each name was not imported
        near = [os.path.dirname(script), os.path.dirname(file)]
        while near[-1] != folder:
            near.append(os.path.dirname(near[-1]))
        self.folders = [*near, *(below for below, _, _ in os.walk(folder))]

    def install(self) -> None:
        sys.modules[ROOT_PACKAGE] = root = ModuleType(ROOT_PACKAGE)
        root.__path__ = [self.folder]
        sys.meta_path.insert(0, self)
        sys.argv[:] = [self.script]

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path or self.folders)
        if spec and not spec.origin and not PathFinder.find_spec(name):
            return spec  # a plain folder, unless a library has its name
        if not (spec and spec.origin and spec.origin.startswith(self.folder)):
            return None
        if spec.origin == self.script:  # handed in as random.py, it still means Python's own
            return None
        spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self._execute(module, runs=True)

    def load(self, path: str, as_main: bool) -> bool:
        """Whether it ran to its end. Unless `as_main`, only its definitions run."""
        module = self._module("__main__" if as_main else "submission", path)
        sys.modules["submission"] = module
        return self._execute(module, runs=as_main)

    def imported(self, path: str) -> ModuleType:
        """Return a file's module, which is run now if nothing has imported it."""
        if path not in self.modules:
            self.exec_module(self._module(os.path.basename(path)[:-3], path))
        return self.modules[path]

    def _module(self, name: str, path: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = path
        below = os.path.relpath(os.path.dirname(path), self.folder).split(os.sep)
        module.__package__ = ".".join([ROOT_PACKAGE, *(part for part in below if part != ".")])
        return module

    def describe(self, error: BaseException) -> dict[str, Any]:
        """Return an error in the form of a reply."""
        error = self._root_of(error)
        found: dict[str, Any] = {"name": type(error).__name__, "text": str(error)[:400]}
        link = error.__traceback__
        while link:
            if (file := link.tb_frame.f_code.co_filename).startswith(self.folder):
                found.update(file=file, line=link.tb_lineno)
            link = link.tb_next
        if isinstance(error, SyntaxError):
            found.update(text=error.msg, file=error.filename, line=error.lineno)
        if isinstance(error, ImportError):
            found.update(name=(error.name or "").split(".")[0])
        found["error"] = next(code for kind, code in CODES if isinstance(error, kind))
        return found

    def _root_of(self, error: BaseException) -> BaseException:
        """Return the failed import that left a name unknown, or else the error itself."""
        if isinstance(error, NameError) and "'" in str(error):
            return self._missing.get(str(error).split("'")[1]) or self._missing.get("*", error)
        return error

    def _execute(self, module: ModuleType, runs: bool) -> bool:
        path, names = str(module.__file__), vars(module)
        self.modules[path] = module
        statements, used = self.compile(path)
        _supply(used, names)
        for statement in statements:
            if not (runs or statement.is_definition):
                self.lost.update(statement.sets)
                continue
            try:
                exec(statement.code, names)
            except BaseException as error:
                if not (statement.is_import or self.is_tolerant):
                    raise
                self._note(statement.sets, self._root_of(error))
                if runs and not statement.is_import:
                    runs, names["__name__"] = False, "submission"
        return runs

    def _note(self, names: list[str], error: BaseException) -> None:
        self.lost.update(names)
        if isinstance(error, (ImportError, SyntaxError)):
            self._missing.update(dict.fromkeys(names, error))


def _supply(used: set[str], names: dict[str, Any]) -> None:
    for module, offered in SUPPLIED.items():
        for name in used.intersection([module, *offered.split()]):
            names[name] = getattr(__import__(module), name, __import__(module))
