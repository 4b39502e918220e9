"""The one way to run learners' code: it builds a plan, confines it, and gives back records."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from threading import Lock

from mazetool.assignment.model import Part
from mazetool.handins.sources import Source
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.records import NoAnswerError, Record
from mazetool.runners.commands import parse_command
from mazetool.runners.driver import Driver, call_function
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.project import Project
from mazetool.runners.jobs import Jobs
from mazetool.runners.languages.language import Builder, Language, Plan, Tools
from mazetool.runners.messages import faults
from mazetool.runners.plan import plan_for, trials
from mazetool.runners.programs import run_program
from mazetool.runners.submissions import Submission
from mazetool.runners.support import support_in
from mazetool.sandbox.confinement import methods
from mazetool.sandbox.confinement.proof import prove
from mazetool.sandbox.workspace import START_SECONDS, Workspace, workspace
from mazetool.wording.phrases import phrase, sentence

_BROKEN_SUPPORT = sentence("it could not be tried, as the course's own files do not compile")
_MEND_SUPPORT = "mend it and run this again; until then, work in its language is left for review"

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
        self._tried_out: set[str] = set()
        self._is_sound: dict[tuple[Source, ...], bool] = {}  # each set of the teacher's files
        self._prove([path for command in self.commands.values() for path in command.runtime])

    def close(self) -> None:
        self._running.close()

    def check_support(self, language: Language, part: Part) -> None:
        """Build the teacher's files alone, once, so that no learner is blamed for their faults."""
        if not (support := tuple(support_in(part, language))):
            return
        self._start(language)
        self._try_out(language, part)
        with self._turns[language.name]:
            if support not in self._is_sound:
                plans = trials(support, language, part)
                fault = next(filter(None, (self._fault(language, part, p) for p in plans)), "")
                self._is_sound[support] = not fault
                if fault:
                    problem = Problem(
                        "", f"a file in your support folder is faulty: {fault}", _MEND_SUPPORT
                    )
                    self.problems.setdefault(f"{language.name} support", []).append(problem)
        if not self._is_sound[support]:
            raise NoAnswerError(phrase(_BROKEN_SUPPORT), review=True)

    def _fault(self, language: Language, part: Part, plan: Plan) -> str:
        """Return why a whole program does not compile, or "". A script is started to see."""
        tools, builder = self._builders[language.name]
        with self.space.folder() as folder:
            try:
                build = builder.build(plan, folder)
            except NoAnswerError as error:
                return error.message
            if build.unbuilt or not language.has_scripts:
                return "".join(faults.uncompiled(why).message for why in build.unbuilt[:1])
            ran = run_program(self.space, part, tools.runtime, build, [folder], {}, part.cases[0])
        return ran.failure.message if ran.failure and faults.is_uncompiled(ran.failure) else ""

    @contextmanager
    def built(self, plan: Plan, submission: Submission, part: Part) -> Iterator[Run]:
        """Build a plan, and yield the function that runs it on a maze. Raises NoAnswerError."""
        language = submission.projects[plan.candidate.project]
        self._start(language)
        submission.tried += plan.program.learners.sources
        data = submission.data_for(plan.entry.source) if plan.entry else {}
        try:
            with self._built(language, plan, part, data) as run:
                yield run
        except NoAnswerError, OSError:
            self._try_out(language, part)
            raise
        except MazetoolError as error:  # mazetool's own driver did not build or start
            self._try_out(language, part)
            self.problems.setdefault(f"{language.name} driver", error.problems)
            raise _not_set_up(language) from None
        if not plan.candidate.steps:  # a driver shows that it runs by replying; a program cannot
            self._try_out(language, part)

    @contextmanager
    def _built(
        self, language: Language, plan: Plan, part: Part, data: Mapping[str, bytes]
    ) -> Iterator[Run]:
        tools, builder = self._builders[language.name]
        with self.space.folder() as folder:
            build = builder.build(plan, folder)
            if not plan.candidate.steps:
                yield partial(run_program, self.space, part, tools.runtime, build, [folder], data)
                return
            with closing(Driver(self.space, tools.runtime, build, [folder])) as driver:
                yield partial(call_function, driver, Jobs(plan, build, part), part, data)

    def _prove(self, runtime: Sequence[str]) -> None:
        """Test the confinement with these files readable, unless that has been done."""
        if self._secrets is not None and not (self._proven and self._proven >= set(runtime)):
            self._proven |= set(prove(self.space, list(runtime), self._secrets))

    def _start(self, language: Language) -> None:
        """Start a toolchain when it is first needed. A broken one costs only its own language."""
        with self._turns[language.name]:
            if language.name in self._builders:
                return
            if language.name not in self.problems:
                with self._as_the_teachers_problem(language):
                    tools = language.locate(self.space.python)
            if language.name not in self.problems:
                self._prove(tools.runtime)
                with self._as_the_teachers_problem(language):
                    builder = self._running.enter_context(language.builder(self.space, tools))
                    self._builders[language.name] = tools, builder
            self._require(language)

    def _try_out(self, language: Language, part: Part) -> None:
        """Build and run a trivial program, once, before a failure is put down to any learner."""
        with self._turns[language.name]:
            if language.name not in self._tried_out:
                self._tried_out.add(language.name)
                with self._as_the_teachers_problem(language):
                    self._run_trial(language, Part(cases=part.cases, timeout=START_SECONDS))
            self._require(language)

    def _run_trial(self, language: Language, part: Part) -> None:
        project = Project([language.trial], language.grammar)
        plan = plan_for(Candidate(project, project.outline(language.trial)), language, part)
        with self._built(language, plan, part, {}) as run:
            record = run(part.cases[0])
        if record.failure or b"ready" not in record.printed:
            raise record.failure or NoAnswerError("it printed nothing")

    @contextmanager
    def _as_the_teachers_problem(self, language: Language) -> Iterator[None]:
        try:
            yield
        except MazetoolError as error:
            self.problems[language.name] = error.problems
        except (NoAnswerError, OSError) as error:
            message = f"a trivial {language.name} program cannot be built and run here: {error}"
            hint = "put a toolchain that works first on PATH, or grant its files with --allow-read"
            self.problems[language.name] = [Problem("", message, hint)]

    def _require(self, language: Language) -> None:
        """Leave a learner's work to the teacher if its language has a problem."""
        if language.name in self.problems:
            raise _not_set_up(language) from None


def _not_set_up(language: Language) -> NoAnswerError:
    message = phrase(
        "it could not be tried, as this machine is not set up for {language}",
        language=language.name,
    )
    return NoAnswerError(message, review=True)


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
