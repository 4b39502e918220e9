"""`--run`: a program in any language, which reads the maze on standard input."""

import os
import shlex
import shutil

from mazetool.output import digit_rows
from mazetool.problems import refusal
from mazetool.runners.process import Ran, Stage, Workspace
from mazetool.spec import Spec

_SUBMISSION = "{}"


def parse_command(template: str) -> list[str]:
    """Split as a shell would, though none is used. Programs run elsewhere, so paths go absolute."""
    try:
        words = shlex.split(template.replace("\\", "\\\\") if os.name == "nt" else template)
    except ValueError as error:
        raise refusal(f"--run cannot be read: {error}") from None
    if not any(_SUBMISSION in word for word in words):
        raise refusal("--run needs {} where the submission goes", 'for example, --run "node {}"')
    program = words[0] if _SUBMISSION in words[0] else shutil.which(words[0])
    if program is None:
        raise refusal(f"--run names the program '{words[0]}', which was not found")
    words[0] = program
    return [os.path.abspath(word) if os.path.isfile(word) else word for word in words]


def run_program(
    space: Workspace, command: list[str], submission: str, spec: Spec, seconds: float
) -> Ran:
    """A failure may come with output, which still counts if it is right."""
    words = [word.replace(_SUBMISSION, os.path.abspath(submission)) for word in command]
    try:
        ending = space.run(words, [Stage(seconds)], _program_input(spec))
    except OSError as error:
        if _SUBMISSION not in command[0]:
            raise refusal(f"cannot start {command[0]}: {error.strerror}") from None
        return Ran(failure="crashed", message=f"it could not be started: {error.strerror}")
    if ending.breach:
        return ending.breach
    if ending.status == 0:
        return Ran(ending.output)
    said = f": {ending.last_error}" if ending.last_error else ""
    return Ran(ending.output, "crashed", f"it ended with {ending.status_words}{said}")


def _program_input(spec: Spec) -> bytes:
    maze = spec.maze
    numbers = b"%d %d\n" * 3 % (maze.rows, maze.cols, *maze.start, *maze.exit)
    words = " ".join(direction.word for direction in spec.strategy)
    return numbers + words.encode() + b"\n" + digit_rows(maze.walls, maze.cols)
