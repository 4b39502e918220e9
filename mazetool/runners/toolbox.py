"""The compilers and interpreters of one check. Each is started when it is first needed."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from threading import Lock

from mazetool.problems import MazetoolError, Problem
from mazetool.runners.languages.language import Builder, Language, Tools
from mazetool.runners.messages import unjudged
from mazetool.sandbox.confinement.proof import prove
from mazetool.sandbox.workspace import Workspace


class Toolbox:
    def __init__(self, space: Workspace, secrets: Sequence[str] | None) -> None:
        """With no `secrets`, the teacher has chosen to do without confinement."""
        self.space, self._secrets = space, secrets
        self.problems: dict[str, list[Problem]] = {}  # by language
        self._running = ExitStack()
        self._builders: dict[str, tuple[Tools, Builder]] = {}
        self._turns: defaultdict[str, Lock] = defaultdict(Lock)
        self._proven: set[str] = set()

    def close(self) -> None:
        self._running.close()

    def prove(self, runtime: Sequence[str]) -> None:
        """Before any program is let read these, unless the probe already has been."""
        if self._secrets is not None and not (self._proven and self._proven >= set(runtime)):
            self._proven |= set(prove(self.space, list(runtime), self._secrets))

    def started(self, language: Language) -> tuple[Tools, Builder]:
        """A missing toolchain is the teacher's problem, and costs only its own language."""
        with self._turns[language.name]:
            if language.name not in self._builders:
                try:
                    tools = language.locate(self.space.python)
                except MazetoolError as error:
                    self.problems[language.name] = error.problems
                    raise unjudged.no_toolchain(language.name) from None
                self.prove(tools.runtime)
                builder = self._running.enter_context(language.builder(self.space, tools))
                self._builders[language.name] = tools, builder
            return self._builders[language.name]
