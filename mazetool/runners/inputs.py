"""All that a run depends on but its maze, as plain values. If one changes, the run is new."""

import os
from collections.abc import Iterable
from dataclasses import replace
from glob import escape, glob
from pathlib import Path

import tree_sitter

from mazetool import limits
from mazetool.assignment.model import Part
from mazetool.runners.find.candidates import Candidate


def of_mazetool(allow_read: Iterable[str]) -> object:
    """Describe mazetool, its parsers and what is granted. A checkout changes without a version."""
    trees = [Path(__file__).parents[1], *map(Path, allow_read)]
    files = (
        folder / name
        for tree in trees
        for folder, _, names in tree.resolve().walk()
        if folder.name != "__pycache__"
        for name in names
    )
    numbers = {name: value for name, value in vars(limits).items() if name.isupper()}
    granted = filter(os.path.isfile, allow_read)
    return numbers, _stamps([*files, *granted, Path(tree_sitter.__file__).parents[1]])


def of_tools(paths: Iterable[str]) -> object:
    """Describe installed programs, their folders, and the folders of any Python's libraries."""
    paths = list(paths)
    libraries = (found for path in paths for found in glob(f"{escape(path)}/py*/*-packages"))
    return _stamps([*paths, *libraries])


def of_part(part: Part) -> object:
    """Describe a part, less its mazes and the keys that only judging and scoring read."""
    unscored = replace(part, points=None, credit=(), require=(), accept=None)
    return replace(unscored, cases=(), folder="", feedback="hint", lang="en")


def of_candidate(candidate: Candidate) -> object:
    """Describe a submission's files in one language, and what is started or called in them."""
    steps = [
        (bound._replace(function=None), bound.function and bound.function.node.start_byte)
        for bound in candidate.steps
    ]
    return candidate.project.sources, candidate.outline.source.name, steps


def _stamps(paths: Iterable[str | Path]) -> list[object]:
    """Return each path's size and times. An upgrade changes them, and no tool has to be asked."""
    found = {path: os.stat(path) for path in sorted(map(str, paths)) if os.path.exists(path)}
    return [(path, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in found.items()]
