"""Which spec files a command line means, and the id of each."""

import os
from collections import defaultdict
from pathlib import PurePath
from typing import NamedTuple

from mazetool.files import Paths, as_paths, files_below
from mazetool.problems import MazetoolError, Problem
from mazetool.spec.file_kind import NOT_A_SPEC, kind_of

SUFFIXES = (".yaml", ".yml")
SUMMARY_ID = "_summary"


class SpecFile(NamedTuple):
    id: str
    path: str
    clash: Problem | None = None  # why its id cannot name an output
    always_clashes: bool = False  # in any batch of its folder, and not just in this one


def find_specs(
    paths: Paths, not_specs: dict[str, str] | None = None
) -> tuple[list[SpecFile], list[Problem]]:
    """The specs, and the problems of the paths that gave none. Raises if nothing is found.

    Assignments and figures files are added to `not_specs`, with their kinds. Without it, one in a
    folder is passed over, and one that is named is a problem.
    """
    found: dict[tuple[str, str], SpecFile] = {}
    problems: list[Problem] = []
    for given in as_paths(paths):
        files = _files_at(given, problems)
        others = {file.path: kind for file in files if (kind := kind_of(file.path))}
        if not_specs is not None:
            not_specs |= others
        elif others and len(others) == len(files):
            problems.append(Problem(files[0].path, *NOT_A_SPEC[others[files[0].path]]))
        for file in files:  # a file that is named twice is still one spec
            if file.path not in others:
                found.setdefault((file.id, os.path.abspath(file.path)), file)
    if not (found or not_specs):
        raise MazetoolError(*problems or [Problem("", "no specs were given")])
    return _with_clashes(list(found.values())), problems


def _files_at(given: str, problems: list[Problem]) -> list[SpecFile]:
    if not os.path.lexists(given):
        problems.append(Problem(given, "there is no such file or folder"))
        return []
    if not os.path.isdir(given):
        return [SpecFile(PurePath(given).stem, given)]
    below = [
        SpecFile(name.rpartition(".")[0], path)
        for path, name in files_below(given, problems)
        if name.lower().endswith(SUFFIXES) and not _is_special(path)
    ]
    if not below:
        problems.append(Problem(given, "no *.yaml or *.yml file is in this folder"))
    return below


def _is_special(path: str) -> bool:
    """Whether this is a pipe or a device, which would block the batch. A broken link is not."""
    return not os.path.isfile(path) and os.path.exists(path)


def _with_clashes(files: list[SpecFile]) -> list[SpecFile]:
    """Mark the specs whose ids are the same, ignoring case as some file systems do."""
    by_id = defaultdict(list)
    for file in files:
        by_id[file.id.casefold()].append(file)

    def checked(file: SpecFile) -> SpecFile:
        others = [other for other in by_id[file.id.casefold()][:50] if other is not file]
        if file.id.casefold() == SUMMARY_ID:
            message, always = f"the id '{file.id}' is kept for the batch summary", True
        elif others:
            message = f"the id '{file.id}' is also that of {_tail(others[0].path)}"
            always = any(PurePath(o.path).parent == PurePath(file.path).parent for o in others)
        else:
            return file
        clash = Problem(file.path, message, "outputs are named by id, so rename the file", 1, 1)
        return file._replace(clash=clash, always_clashes=always)

    return [checked(file) for file in files]


def _tail(path: str) -> str:
    """Shorten a path to its end, since messages go into a summary that has no absolute paths."""
    return "/".join(part for part in PurePath(path).parts[-2:] if part != PurePath(path).anchor)
