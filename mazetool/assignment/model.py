"""What learners were asked for. An assignment file and `check`'s options both fill a Part."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mazetool import limits
from mazetool.assignment.calls import Steps
from mazetool.assignment.words import Argument
from mazetool.maze import Accept, Strategy
from mazetool.notation import Form, Notation
from mazetool.spec import Spec
from mazetool.wording.phrases import Lang

Requirement = Literal["recursion", "result"]


class Case(NamedTuple):
    """One maze of a part."""

    id: str
    path: str
    spec: Spec
    is_hidden: bool = False
    number: int = 0  # among the assignment's open mazes, or among its hidden ones, from 1


@dataclass(frozen=True)
class Part:
    name: str = ""
    cases: tuple[Case, ...] = ()  # the open ones first
    calls: tuple[Steps, ...] = ()  # alternatives
    set: tuple[tuple[str, Argument], ...] = ()
    input: str | None = None  # a template, as each of the files is
    files: tuple[tuple[str, str], ...] = ()
    support: tuple[tuple[str, bytes], ...] = ()  # the teacher's files, by name within their folder
    run: str | None = None
    folder: str = ""  # where the files that `run` names are
    form: Form = field(default_factory=Form)
    require: tuple[Requirement, ...] = ()
    points: float | None = None  # None leaves each maze its own
    credit: tuple[tuple[str, float], ...] = ()  # a share for each cause
    strategy: Strategy | None = None
    accept: Accept | None = None
    feedback: Literal["hint", "full", "none"] = "hint"
    timeout: float = limits.PROGRAM_SECONDS
    lang: Lang = "en"

    @property
    def notation(self) -> Notation:
        return self.form.notation

    @property
    def giving_key(self) -> str:
        """The key that says what a program is given."""
        return "call" if self.calls else "input" if self.input is not None else "files"

    @property
    def takes_programs(self) -> bool:
        return bool(self.calls or self.files) or self.input is not None or self.run is not None


@dataclass(frozen=True)
class Assignment:
    title: str
    path: str
    parts: tuple[Part, ...]
    late_penalty: float = 0  # the share that is taken off late work


class Slip(NamedTuple):
    """A teacher's mistake in a part."""

    where: tuple[str | int, ...]  # the key that it is about
    message: str
    hint: str = ""
