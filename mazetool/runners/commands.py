"""`--run`: a program in any language, started by the teacher's command."""

import os
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

from mazetool.grading.verdicts import Judgement
from mazetool.problems import refusal
from mazetool.runners.messages import unjudged
from mazetool.runners.submissions import Submission
from mazetool.runners.task import Task
from mazetool.runners.whole import Launch, run_on_each
from mazetool.sandbox.confinement.grants import existing, runtime_of
from mazetool.sandbox.workspace import Workspace, remove

_SUBMISSION = "{}"


class Command(NamedTuple):
    words: list[str]
    runtime: list[str]  # the program's own, and the files that the command names


def parse_command(template: str, folder: str) -> Command:
    """Split as a shell would, though none is used. Programs run elsewhere, so paths go absolute."""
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


def run_command(
    space: Workspace, task: Task, command: Command, submission: Submission
) -> list[Judgement]:
    folder = space.new_folder()

    def words(home: Path) -> list[str]:
        # Each run gets a copy, so that it can be built where it lies. The task's own files stand.
        shutil.copytree(folder, home, copy_function=_copy_if_new, dirs_exist_ok=True)
        return [word.replace(_SUBMISSION, str(home / name)) for word in command.words]

    try:
        name = submission.copy_into(folder)
        return run_on_each(space, task, Launch(words, command.runtime))
    except OSError as error:
        if _SUBMISSION not in command.words[0]:
            raise refusal(f"cannot start {command.words[0]}: {error}") from None
        raise unjudged.not_started(str(error)) from None
    finally:
        remove(folder)


def _copy_if_new(source: str, target: str) -> None:
    if not os.path.exists(target):
        shutil.copy(source, target)
