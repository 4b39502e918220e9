"""The one way to run learners' code: it builds a plan, confines it, and gives back records."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager

from mazetool.assignment.model import Part
from mazetool.problems import refusal
from mazetool.records import Record
from mazetool.runners import inputs
from mazetool.runners.commands import Command, parse_command
from mazetool.runners.languages.language import Language, Plan
from mazetool.runners.store import Run, Store
from mazetool.runners.submissions import Submission
from mazetool.runners.support import support_in
from mazetool.runners.toolchains import Toolchains


class Runner:
    """Runs what the store, if there is one, does not have. Threads may use it at once."""

    def __init__(
        self,
        toolchains: Toolchains,
        commands: Mapping[str, Command],
        allow_read: Sequence[str],
        store: Store | None,
    ) -> None:
        self.toolchains, self._commands, self._store = toolchains, commands, store
        self._versions = store and (toolchains.method, inputs.of_mazetool(allow_read))

    def run_command(self, part: Part, submission: Submission) -> list[Record]:
        """Run the teacher's command on a submission, and return a record for each maze."""
        command = self._commands[part.run or ""]
        name, files = submission.for_command()
        made: AbstractContextManager[Run] = self.toolchains.command(part, command, name, files)
        # An unconfined adapter may use any file at all, so its records cannot be trusted again.
        if self.toolchains.method != "none":
            version = inputs.of_tools([*command.runtime, *os.get_exec_path()])
            made = self._kept(part, (version, command.words, name, files), made)
        with made as run:
            return [run(case) for case in part.cases]

    def check_support(self, language: Language, part: Part) -> None:
        """Build the teacher's files alone, once, so that no learner is blamed for their faults."""
        if support := tuple(support_in(part, language)):
            checked = self.toolchains.checked_support(language, part, support)
            program = self.toolchains.version(language), language.name
            with self._kept(part, program, checked) as check:
                check(part.cases[0])

    def built(self, plan: Plan, submission: Submission, part: Part) -> AbstractContextManager[Run]:
        """Yield the function that runs a plan on a maze. Either may raise NoAnswerError."""
        language = submission.projects[plan.candidate.project]
        version = self.toolchains.version(language)
        submission.tried += plan.program.learners.sources
        data = submission.data_for(plan.entry.source) if plan.entry else {}
        program = version, inputs.of_candidate(plan.candidate), data
        return self._kept(part, program, self.toolchains.built(language, plan, part, data))

    def _kept(
        self, part: Part, program: object, built: AbstractContextManager[Run]
    ) -> AbstractContextManager[Run]:
        if self._store is None:
            return built
        return self._store.kept((self._versions, inputs.of_part(part), program), built)


@contextmanager
def runner(
    parts: Sequence[Part],
    submissions: Sequence[str],
    unconfined: bool,
    allow_read: Sequence[str],
    python: str | None,
    store: Store | None = None,
) -> Iterator[Runner]:
    """Open a Runner whose programs can read none of the specs, `submissions` and `store`."""
    for path in allow_read:
        if not os.path.exists(path):
            raise refusal("--allow-read names this, but there is no such file or folder", path=path)
    specs = [os.path.abspath(case.path) for part in parts for case in part.cases]
    secrets = [*map(os.path.dirname, specs), *specs, *submissions]
    secrets += [store.folder] if store else []
    commands = {p.run: parse_command(p.run, p.folder) for p in parts if p.run is not None}
    toolchains = Toolchains(None if unconfined else secrets, allow_read, python, commands.values())
    with closing(toolchains):
        yield Runner(toolchains, commands, allow_read, store)
