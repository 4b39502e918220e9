"""Whole programs: a maze goes in on standard input or in files, and the answer is printed."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from mazetool.assignment.model import Case, Part
from mazetool.assignment.templates import USUAL_INPUT, filled
from mazetool.records import Record
from mazetool.runners.languages.language import Build
from mazetool.runners.messages import endings, faults
from mazetool.sandbox.processes import Reply, reply_in
from mazetool.sandbox.workspace import Workspace, write_files

_WATCHED_SLOWDOWN = 10


def seconds_for(part: Part, is_watched: bool) -> float:
    """Return the time that one maze may take. Watching slows a program down, so it gets longer."""
    return part.timeout * (_WATCHED_SLOWDOWN if is_watched else 1)


def files_for(part: Part, case: Case) -> dict[str, bytes]:
    """Return the files, by name, in which a part gives a program one maze."""
    return {name: filled(template, case.spec, part.notation) for name, template in part.files}


def depth_in(reply: Reply) -> int | None:
    """Return the depth of recursion that a reply gives, if it gives one."""
    return depth if type(depth := reply.get("depth")) is int else None


def run_program(
    space: Workspace,
    part: Part,
    runtime: Sequence[str],
    program: Build | Callable[[Path], list[str]],
    read: Sequence[Path],
    data: Mapping[str, bytes],
    case: Case,
    from_entry: bool = False,
    with_calls: bool = False,
) -> Record:
    """Run a program on one maze, in a new folder that holds its `data` files.

    `program` is what mazetool built, or a function that fills the folder and returns a command.
    `with_calls` watches the run. It always starts at its entry point, whatever `from_entry` says.
    """
    if with_calls and isinstance(program, Build) and program.watched:
        program = program._replace(command=list(program.watched))
    seconds = seconds_for(part, with_calls)
    stdin = filled(USUAL_INPUT if part.input is None else part.input, case.spec, part.notation)
    with space.home() as home:
        write_files(home, {**data, **files_for(part, case)})
        command = program.command if isinstance(program, Build) else program(home)
        ending = space.run(command, seconds, runtime=runtime, read=read, home=home, stdin=stdin)
    record = Record(printed=ending.output, output=ending.output)
    if failure := endings.breach(ending, seconds):
        return record._replace(ended="stopped", failure=failure)
    ending = ending._replace(errors=ending.errors.replace(f"{home}{os.sep}", ""))
    reply: dict[str, Any] = {}
    for line in ending.errors.encode(errors="replace").splitlines():
        reply |= reply_in(line) or {}
    record = record._replace(depth=depth_in(reply) if with_calls else None)
    if ending.status == 0:
        return record
    failure, raised = endings.failed_with(ending), ending.last_error.rpartition(": ")[2]
    if isinstance(program, Build) and "error" in reply:
        failure = faults.failed(reply, program.sources, program.unbuilt)
        raised = str(reply.get("text"))
    return record._replace(ended="failed", failure=failure, raised=raised)
