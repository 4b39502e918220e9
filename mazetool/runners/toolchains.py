"""The sandbox and the compilers of one check. Each is started when it is first needed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from threading import Event, Lock

from mazetool.assignment.model import Part
from mazetool.handins.contents import File
from mazetool.handins.sources import Source
from mazetool.problems import MazetoolError, Problem
from mazetool.records import NoAnswerError, Record
from mazetool.runners import inputs
from mazetool.runners.commands import Command, command_on
from mazetool.runners.driver import Driver, call_function
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.project import Project
from mazetool.runners.jobs import Jobs
from mazetool.runners.languages.language import Builder, Language, Plan, Tools
from mazetool.runners.messages import faults
from mazetool.runners.plan import plan_for, trials
from mazetool.runners.programs import run_program
from mazetool.runners.store import Run
from mazetool.sandbox.confinement import methods
from mazetool.sandbox.confinement.proof import prove
from mazetool.sandbox.workspace import START_SECONDS, Workspace, workspace
from mazetool.wording.phrases import phrase, sentence

_BROKEN_SUPPORT = sentence("it could not be tried, as the course's own files do not compile")
_MEND_SUPPORT = "mend it and run this again; until then, work in its language is left for review"


class Toolchains:
    """Builds programs, and puts no fault of the teacher's down to a learner. Threads share it."""

    def __init__(
        self,
        secrets: list[str] | None,
        allow_read: Sequence[str],
        python: str | None,
        commands: Iterable[Command],
    ) -> None:
        """Programs must be unable to read the `secrets`. None means that they run unconfined."""
        self.method: methods.Method = "none" if secrets is None else methods.best_method()
        self.problems: dict[str, list[Problem]] = {}  # the teacher's, by language
        self.stopped = Event()  # set it to end every program at once
        self._secrets, self._allow_read, self._python = secrets, allow_read, python
        self._of_commands = [path for command in commands for path in command.runtime]
        self._running = ExitStack()
        self._opening, self._opened = Lock(), list[Workspace]()
        self._tools: dict[str, tuple[Tools, object]] = {}  # each with its version
        self._builders: dict[str, tuple[Tools, Builder]] = {}
        self._turns: defaultdict[str, Lock] = defaultdict(Lock)
        self._proven: set[str] = set()
        self._tried_out: set[str] = set()
        self._is_sound: dict[tuple[Source, ...], bool] = {}  # each set of the teacher's files

    def close(self) -> None:
        self._running.close()

    @contextmanager
    def command(self, part: Part, command: Command, name: str, files: list[File]) -> Iterator[Run]:
        with command_on(self._space(), part, command, name, files) as run:
            yield run

    @contextmanager
    def checked_support(
        self, language: Language, part: Part, support: tuple[Source, ...]
    ) -> Iterator[Run]:
        """Raise if the teacher's files are faulty. An empty record stands for their soundness."""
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
        yield lambda *_: Record()

    def _fault(self, language: Language, part: Part, plan: Plan) -> str:
        """Return why a whole program does not compile, or "". A script is started to see."""
        tools, builder = self._builders[language.name]
        with self._space().folder() as folder:
            try:
                build = builder.build(plan, folder)
            except NoAnswerError as error:
                return error.message
            if build.unbuilt or not language.has_scripts:
                return "".join(faults.uncompiled(why).message for why in build.unbuilt[:1])
            ran = run_program(
                self._space(), part, tools.runtime, build, [folder], {}, part.cases[0]
            )
        return ran.failure.message if ran.failure and faults.is_uncompiled(ran.failure) else ""

    @contextmanager
    def built(
        self, language: Language, plan: Plan, part: Part, data: Mapping[str, bytes]
    ) -> Iterator[Run]:
        """Build a plan, once its language's `version` has been asked. Raises NoAnswerError."""
        self._start(language)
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
        with self._space().folder() as folder:
            build = builder.build(plan, folder)
            if not plan.candidate.steps:
                yield partial(
                    run_program, self._space(), part, tools.runtime, build, [folder], data
                )
                return
            with closing(Driver(self._space(), tools.runtime, build, [folder])) as driver:
                yield partial(call_function, driver, Jobs(plan, build, part), part, data)

    def _space(self) -> Workspace:
        """Open the sandbox when it is first needed."""
        with self._opening:
            if not self._opened:
                space = self._running.enter_context(
                    workspace(self.method, self._allow_read, self._python)
                )
                space = replace(space, stopped=self.stopped)
                self._prove(space, self._of_commands)
                self._opened.append(space)
            return self._opened[0]

    def _prove(self, space: Workspace, runtime: Sequence[str]) -> None:
        """Test the confinement with these files readable, unless that has been done."""
        if self._secrets is not None and not (self._proven and self._proven >= set(runtime)):
            self._proven |= set(prove(space, list(runtime), self._secrets))

    def version(self, language: Language) -> object:
        """Find a toolchain without starting it, and return what stands for its version."""
        with self._turns[language.name]:
            if language.name not in self._tools and language.name not in self.problems:
                with self._as_the_teachers_problem(language):
                    tools = language.locate(self._python)
                    version = tools, inputs.of_tools([tools.program, *tools.runtime])
                    self._tools[language.name] = tools, version
            if language.name not in self._tools:
                raise _not_set_up(language)
            return self._tools[language.name][1]

    def _start(self, language: Language) -> None:
        """Start a toolchain when it is first needed. A broken one costs only its own language."""
        with self._turns[language.name]:
            if language.name in self._builders:
                return
            if language.name not in self.problems:
                space, (tools, _) = self._space(), self._tools[language.name]
                self._prove(space, tools.runtime)
                with self._as_the_teachers_problem(language):
                    builder = self._running.enter_context(language.builder(space, tools))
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
