"""The teacher's own source files, which `support` names."""

import os
import re
from pathlib import Path

from mazetool.files import files_below
from mazetool.problems import refusal
from mazetool.wording import shorten

_SOURCE = re.compile(r"(?i).*\.(java|py|[mc]?js|c|cc|cpp|cxx|h|hpp)")


def read_support(base: str, folder: str) -> tuple[tuple[str, bytes], ...]:
    """Return the name and the content of each source file in a folder that lies in `base`."""
    top, shown = os.path.join(base, folder), f"'{shorten(folder, 80)}'"
    if not os.path.isdir(top):
        hint = "put your classes in a folder, and name it by its path from this file's folder"
        raise refusal(f"{shown} is not a folder", hint)
    if Path(base).resolve().is_relative_to(Path(top).resolve()):
        hint = "learners get all the code in it, so give your classes a folder of their own"
        raise refusal(f"{shown} holds the assignment itself", hint)
    found = [(name, path) for path, name in files_below(top, []) if _SOURCE.fullmatch(name)]
    if not found:
        raise refusal(f"{shown} holds no source file", "put your classes there, such as Maze.java")
    try:
        return tuple((name, Path(path).read_bytes()) for name, path in found)
    except OSError as error:
        raise refusal(f"cannot read {error.filename}: {error.strerror}") from None
