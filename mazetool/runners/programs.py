"""Running a class's programs: the one way in, for `check` and for `grade`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple

from mazetool.grading.verdicts import Judgement
from mazetool.problems import Problem, refusal
from mazetool.records import NoAnswerError
from mazetool.runners.attempts import Bench
from mazetool.runners.choosing import judge_code
from mazetool.runners.commands import Command, parse_command, run_command
from mazetool.runners.submissions import Submission
from mazetool.runners.task import Task
from mazetool.runners.toolbox import Toolbox
from mazetool.sandbox.confinement import methods
from mazetool.sandbox.workspace import workspace


class Runner(NamedTuple):
    toolbox: Toolbox
    commands: dict[str, Command]

    @property
    def problems(self) -> list[Problem]:
        return [problem for problems in self.toolbox.problems.values() for problem in problems]

    def judge(self, task: Task, submission: Submission) -> list[Judgement]:
        """Threads may call it at once."""
        try:
            if task.part.run is None:
                found = judge_code(Bench(self.toolbox, task, submission))
            else:
                command = self.commands[task.part.run]
                found = run_command(self.toolbox.space, task, command, submission)
        except NoAnswerError as error:
            return task.unanswered(error)
        return task.judge.settle(list(zip(task.keys, found, strict=True)), is_program=True)


@contextmanager
def runner(
    tasks: Sequence[Task],
    submissions: Sequence[str],
    unconfined: bool,
    allow_read: Sequence[str],
    python: str | None,
) -> Iterator[Runner]:
    """`submissions` are the paths that the work lies in."""
    for path in allow_read:
        if not os.path.exists(path):
            raise refusal("--allow-read names this, but there is no such file or folder", path=path)
    parts = [task.part for task in tasks]
    commands = {p.run: parse_command(p.run, p.folder) for p in parts if p.run is not None}
    specs = [os.path.abspath(case.path) for task in tasks for case in task.part.cases]
    secrets = None if unconfined else [*map(os.path.dirname, specs), *specs, *submissions]
    with (
        workspace("none" if unconfined else methods.best_method(), allow_read, python) as space,
        closing(Toolbox(space, secrets)) as toolbox,
    ):
        toolbox.prove([path for command in commands.values() for path in command.runtime])
        yield Runner(toolbox, commands)
