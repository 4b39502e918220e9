"""All that a run depends on but its maze, as plain values. If one changes, the run is new."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from glob import escape, glob

from mazetool import limits
from mazetool.assignment.model import Part
from mazetool.folders.software import software_stamp, stamp_of
from mazetool.runners.find.candidates import Candidate

_PARSER = re.compile(r"(?i)tree_sitter\w*-\d")


def of_mazetool(allow_read: Sequence[str]) -> str:
    """Describe mazetool, its parsers, its limits, and the files that every program is granted."""
    granted = [
        os.path.join(folder, name)
        for path in allow_read
        for folder, _, names in os.walk(path)
        if os.path.basename(folder) != "__pycache__"
        for name in names
    ]
    granted += filter(os.path.isfile, allow_read)
    numbers = {name: value for name, value in vars(limits).items() if name.isupper()}
    return stamp_of(software_stamp(_PARSER), numbers, _sizes_and_times(granted))


def of_tools(paths: Iterable[str]) -> object:
    """Describe installed programs, their folders, and the folders of any Python's libraries."""
    paths = list(paths)
    libraries = (found for path in paths for found in glob(f"{escape(path)}/py*/*-packages"))
    return _sizes_and_times([*paths, *libraries])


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


def _sizes_and_times(paths: Iterable[str]) -> list[object]:
    """An upgrade changes these, so no tool has to be started and asked for its version."""
    found = {path: os.stat(path) for path in sorted(paths) if os.path.exists(path)}
    return [(path, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in found.items()]
