"""An assignment written out afresh with all that it names, so that it works in any folder."""

import os
import shlex
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

import yaml

from mazetool.assignment.format import ASSIGNMENT
from mazetool.assignment.loader import keys_of_parts
from mazetool.assignment.model import Assignment, Case, Part
from mazetool.files import read_text
from mazetool.spec.parser import parse
from mazetool.spec.writer import dump
from mazetool.wording.phrases import translated

type _Keys = dict[str, Any]


def whole_copy(assignment: Assignment) -> dict[str, bytes]:
    """Copy an assignment for the autograder."""
    return _copy(assignment, _parts_of(assignment), lambda case: _inside(f"{case.id}.yaml"))


def open_copy(assignment: Assignment, by_hand: set[int]) -> dict[str, bytes]:
    """Copy the open mazes of the parts that take programs, with none of the teacher's notes."""
    parts = []
    for part, keys in _parts_of(assignment):
        if part.takes_programs and (
            shown := [_bare(c, part) for c in part.cases if not c.is_hidden]
        ):
            unmarked = {key: value for key, value in keys.items() if key != "points"}
            if part.feedback == "full" and by_hand & {case.number for case in shown}:
                unmarked["feedback"] = "hint"  # or `check` would print the answer
            parts.append((replace(part, cases=tuple(shown)), unmarked))
    # As .yaml files they would join the mazes of an assignment that says `mazes: .`
    return _copy(assignment, parts, lambda case: f"maze-{case.number}.spec") if parts else {}


def _bare(case: Case, part: Part) -> Case:
    name = translated(case.name, part.lang)
    return case._replace(spec=replace(case.spec, name=name, description="", expect=None))


def _parts_of(assignment: Assignment) -> list[tuple[Part, _Keys]]:
    document = parse(assignment.path, read_text(assignment.path), ASSIGNMENT)
    return [
        (part, keys if part.points is None else keys | {"points": part.points})
        for part, keys in zip(assignment.parts, keys_of_parts(document), strict=True)
    ]


def _copy(
    assignment: Assignment, parts: list[tuple[Part, _Keys]], file_of: Callable[[Case], str]
) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    written = []
    for number, (part, own) in enumerate(parts, start=1):
        keys = {key: value for key, value in own.items() if key not in ("mazes", "hidden")}
        for case in part.cases:
            keys.setdefault("hidden" if case.is_hidden else "mazes", []).append(file_of(case))
            files[file_of(case)] = dump(case.spec).encode()
        if part.support:
            keys["support"] = "support" if len(parts) == 1 else f"support-{number}"
            files |= {f"{keys['support']}/{name}": content for name, content in part.support}
        if part.run:
            words = shlex.split(part.run)
            named = [
                w for w in words if not os.path.isabs(w) and os.path.isfile(Path(part.folder, w))
            ]
            files |= {_inside(word): Path(part.folder, word).read_bytes() for word in named}
            keys["run"] = shlex.join(f"./{_inside(w)}" if w in named else w for w in words)
        written.append(keys)
    is_plain = len(written) == 1 and "name" not in written[0]
    data = {"assignment": assignment.title} | (written[0] if is_plain else {"parts": written})
    return files | {
        "assignment.yaml": yaml.safe_dump(data, allow_unicode=True, sort_keys=False).encode()
    }


def _inside(path: str) -> str:
    return "/".join("outside" if step == ".." else step for step in PurePath(path).parts)
