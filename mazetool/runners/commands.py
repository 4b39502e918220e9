"""`--run`: a program in any language, started by the teacher's command."""

import os
import shlex
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazetool.assignment.model import Part
from mazetool.handins.contents import File
from mazetool.problems import refusal
from mazetool.records import NoAnswerError
from mazetool.runners.programs import run_program
from mazetool.runners.store import Run
from mazetool.sandbox.confinement.grants import existing, runtime_of
from mazetool.sandbox.workspace import Workspace
from mazetool.wording.phrases import phrase

_SUBMISSION = "{}"


class Command(NamedTuple):
    words: list[str]
    runtime: list[str]  # the program's own, and the files that the command names


def parse_command(template: str, folder: str) -> Command:
    """Split a command as a shell would, and make its paths absolute, since it runs elsewhere."""
    try:
        words = shlex.split(template.replace("\\", "\\\\") if os.name == "nt" else template)
    except ValueError as error:
        raise refusal(f"--run cannot be read: {error}") from None
    if not any(_SUBMISSION in word for word in words):
        raise refusal("--run needs {} where the submission goes", 'for example, --run "node {}"')
    files = {word: os.path.abspath(os.path.join(folder, word)) for word in words}
    files = {word: path for word, path in files.items() if os.path.isfile(path)}
    program, *arguments = words
    runtime = existing(files.values())
    if _SUBMISSION not in program:
        if not (
            found := shutil.which(files.get(program, program) if os.sep in program else program)
        ):
            raise refusal(f"--run names the program '{program}', which was not found")
        program, needs = runtime_of(os.path.abspath(found))
        runtime += needs
    return Command([program, *(files.get(word, word) for word in arguments)], runtime)


@contextmanager
def command_on(
    space: Workspace, part: Part, command: Command, name: str, files: list[File]
) -> Iterator[Run]:
    """Yield the function that runs the teacher's command on a submission's files and a maze."""

    def words(home: Path) -> list[str]:
        for file in files:
            if file.is_executable and (home / file.name).is_file():
                (home / file.name).chmod(0o755)
        return [word.replace(_SUBMISSION, str(home / name)) for word in command.words]

    try:
        data = {file.name: file.data for file in files}  # each run gets a copy, to build in place
        yield partial(run_program, space, part, command.runtime, words, (), data)
    except OSError as error:
        if _SUBMISSION not in command.words[0]:
            raise refusal(f"cannot start {command.words[0]}: {error}") from None
        message = phrase("it could not be started: {reason}", reason=str(error))
        raise NoAnswerError(message, "crashed", review=True) from None
