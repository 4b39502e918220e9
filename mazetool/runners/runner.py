"""The one way to run learners' code: it builds a plan, confines it, and gives back records."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from threading import Lock

from mazetool.assignment.model import Part
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.records import NoAnswerError, Record
from mazetool.runners.commands import parse_command
from mazetool.runners.driver import Driver, call_function
from mazetool.runners.jobs import Jobs
from mazetool.runners.languages.language import Builder, Language, Plan, Tools
from mazetool.runners.programs import run_program
from mazetool.runners.submissions import Submission
from mazetool.sandbox.confinement import methods
from mazetool.sandbox.confinement.proof import prove
from mazetool.sandbox.workspace import Workspace, workspace
from mazetool.wording.phrases import phrase

# Runs one maze, given as a Case. It also takes `from_entry` and `with_calls`.
Run = Callable[..., Record]


class Runner:
    """Holds the compilers and interpreters of one check. Threads may use it at once."""

    def __init__(self, space: Workspace, parts: Sequence[Part], secrets: list[str] | None) -> None:
        """Programs must be unable to read the `secrets`. None means that they run unconfined."""
        self.space, self._secrets = space, secrets
        self.commands = {p.run: parse_command(p.run, p.folder) for p in parts if p.run is not None}
        self.problems: dict[str, list[Problem]] = {}  # the teacher's, by language
        self._running = ExitStack()
        self._builders: dict[str, tuple[Tools, Builder]] = {}
        self._turns: defaultdict[str, Lock] = defaultdict(Lock)
        self._proven: set[str] = set()
        self._prove([path for command in self.commands.values() for path in command.runtime])

    def close(self) -> None:
        self._running.close()

    @contextmanager
    def built(self, plan: Plan, submission: Submission, part: Part) -> Iterator[Run]:
        """Build a plan, and yield the function that runs it on a maze. Raises NoAnswerError."""
        tools, builder = self._started(submission.projects[plan.candidate.project])
        submission.tried += plan.program.sources
        with self.space.folder() as folder:
            build = builder.build(plan, folder)
            data = submission.data_for(plan.entry.source) if plan.entry else {}
            if not plan.candidate.steps:
                yield partial(run_program, self.space, part, tools.runtime, build, [folder], data)
                return
            with closing(Driver(self.space, tools.runtime, build, [folder])) as driver:
                yield partial(call_function, driver, Jobs(plan, build, part), part, data)

    def _prove(self, runtime: Sequence[str]) -> None:
        """Test the confinement with these files readable, unless that has been done."""
        if self._secrets is not None and not (self._proven and self._proven >= set(runtime)):
            self._proven |= set(prove(self.space, list(runtime), self._secrets))

    def _started(self, language: Language) -> tuple[Tools, Builder]:
        """Start a toolchain when it is first needed. A missing one costs only its own language."""
        with self._turns[language.name]:
            if language.name not in self._builders:
                try:
                    tools = language.locate(self.space.python)
                except MazetoolError as error:
                    self.problems[language.name] = error.problems
                    message = phrase(
                        "it could not be tried, as this machine is not set up for {language}",
                        language=language.name,
                    )
                    raise NoAnswerError(message, review=True) from None
                self._prove(tools.runtime)
                builder = self._running.enter_context(language.builder(self.space, tools))
                self._builders[language.name] = tools, builder
            return self._builders[language.name]


@contextmanager
def runner(
    parts: Sequence[Part],
    submissions: Sequence[str],
    unconfined: bool,
    allow_read: Sequence[str],
    python: str | None,
) -> Iterator[Runner]:
    """Open a Runner whose programs can read neither the specs nor the paths in `submissions`."""
    for path in allow_read:
        if not os.path.exists(path):
            raise refusal("--allow-read names this, but there is no such file or folder", path=path)
    specs = [os.path.abspath(case.path) for part in parts for case in part.cases]
    secrets = None if unconfined else [*map(os.path.dirname, specs), *specs, *submissions]
    with (
        workspace("none" if unconfined else methods.best_method(), allow_read, python) as space,
        closing(Runner(space, parts, secrets)) as opened,
    ):
        yield opened
