"""What learners were asked for. An assignment file and `check`'s options both fill a Part."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mazetool import limits
from mazetool.assignment.calls import Steps
from mazetool.assignment.words import Argument
from mazetool.maze import Accept, Strategy
from mazetool.notation import Form, Notation
from mazetool.spec import Spec
from mazetool.wording.phrases import Lang, phrase

Requirement = Literal["recursion", "result"]


class Case(NamedTuple):
    """One maze of a part."""

    id: str
    path: str
    spec: Spec
    is_hidden: bool = False
    number: int = 0  # among the assignment's open mazes, or among its hidden ones, from 1

    @property
    def stem(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def name(self) -> str:
        """What learners know it as: its number, and its file's name if that says more."""
        if not self.number:
            return self.id
        if self.is_hidden:
            return phrase("Hidden maze {number}", number=self.number)
        if self.path.endswith(".spec") and self.stem.startswith("maze-"):
            return self.spec.name  # a handout's copy, which holds the name of its original
        if self.stem == f"maze-{self.number}":
            return phrase("Maze {number}", number=self.number)
        return phrase("Maze {number} ({file})", number=self.number, file=self.stem)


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
    def function(self) -> str:
        """What a player calls the learner's function."""
        names = {step.name for steps in self.calls for step in steps}
        return names.pop() if len(names) == 1 else "solve"

    def answer_file(self, case: Case) -> str:
        """Name the file that answers a maze. It needs its folder only if another has its name."""
        is_shared = sum(other.stem.casefold() == case.stem.casefold() for other in self.cases) > 1
        return f"{case.id if is_shared else case.stem}.txt"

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
