"""What comes of checking."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from mazetool import limits
from mazetool.files import decode_loosely
from mazetool.maze import Cell
from mazetool.notation import TEXTBOOK, Form, Notation
from mazetool.records import Call, Failure, Lines, NoAnswerError
from mazetool.wording.phrases import Lang, Phrase, phrase

Verdict = Literal["correct", "wrong", Failure]
Feedback = Literal["hint", "full", "none"]
# What an answer holds: a path, right or not; only dead ends; no mark; or the words "no path".
Shown = Literal["path", "dead ends", "unmarked", "statement"]

MOST_CAUSES = 4
NO_ANSWER = 0  # stands for an unmarked grid, and for "no path"


class Fault(NamedTuple):
    """Why an answer is wrong, and where. It is put into words once the notation is known."""

    sentence: str  # `{cell}` stands for the cell, and any other name for a fact; or a Phrase
    cell: Cell | None = None
    facts: tuple[tuple[str, Cell | int | str], ...] = ()
    path_number: int = 0  # where several paths are given

    def about(self, **facts: Cell | int | str) -> Fault:
        return self._replace(facts=(*self.facts, *facts.items()))

    def worded(self, notation: Notation) -> str:
        said = self.sentence if isinstance(self.sentence, Phrase) else self._filled(notation)
        if self.path_number:
            return phrase("in path {number}: {fault}", number=self.path_number, fault=said)
        return said

    def _filled(self, notation: Notation) -> Phrase:
        facts = {"cell": self.cell, **dict(self.facts)}
        shown = {
            name: notation.shown(f) if isinstance(f, tuple) else f for name, f in facts.items()
        }
        return phrase(self.sentence, **shown)

    @property
    def message(self) -> str:
        return self.worded(TEXTBOOK.notation)


class Suspect(NamedTuple):
    """A mistake that would give the learner's answer."""

    cause: str
    variant: str = ""


class NothingFoundError(NoAnswerError):
    """Nothing that was printed even looks like an answer."""


class UnknownMarksError(NoAnswerError):
    """A grid in symbols that the teacher has not named."""


@dataclass(frozen=True)
class Judgement:
    """One submission's answer to one maze, with no more than its learner may see."""

    verdict: Verdict
    max_points: float = 1
    message: str = ""
    causes: Sequence[str] = ()
    first_difference: Cell | None = None
    matching_strategies: Sequence[str] = ()
    lines: Lines | None = None  # those taken as the answer
    expected_grid: Sequence[str] = ()
    submission: str = ""
    spec: str = ""
    file: str = ""
    review: bool = False  # nothing could be judged, so the teacher must look
    called: str = ""  # the function that was graded, where mazetool had to choose
    part: str = ""
    hidden: bool = False
    credit: float = 0  # the points that a wrong answer earns
    lang: Lang = "en"  # of the message, and for wording its causes
    form: Form = field(default=TEXTBOOK, repr=False, compare=False)  # for wording its causes
    # A wrong answer, kept for its picture and its replay.
    answer_grid: bytes | None = field(default=None, repr=False)
    answer_path: Sequence[Cell] = field(default=(), repr=False)
    expected_digits: Sequence[str] = field(default=(), repr=False)  # whatever the symbols
    calls: Sequence[Call] = field(default=(), repr=False)
    code: str = field(default="", repr=False)  # the learner's line that the message points to
    # Those of its causes that together explain it, and so decide the credit. Others are rivals.
    slips: Sequence[str] = field(default=(), repr=False)
    maze_name: str = field(default="", repr=False)  # what learners know `spec` as

    @property
    def title(self) -> str:
        """The label that learners see."""
        return ": ".join(filter(None, [self.part, self.maze_name]))

    @property
    def label(self) -> str:
        """The maze, and the part if there are several."""
        return f"{self.part}: {self.spec}" if self.part and self.spec else self.spec

    @property
    def points(self) -> float:
        return self.max_points if self.verdict == "correct" else self.credit

    @property
    def status(self) -> str:
        return "review" if self.review else self.verdict


@dataclass(frozen=True)
class Finding(Judgement):
    """A judgement before redaction, with what only scoring and the teacher need."""

    shows: Shown | None = None
    suspects: Sequence[Suspect] = ()
    answer: int | None = None  # is equal for a program's answers that say the same
    doubt: str = ""  # why it is under review, in words that tell nothing of any maze
    printed: str = field(default="", repr=False)

    def with_printed(self, output: bytes) -> Finding:
        """Keep the two ends of what the program printed, unless its answer was right."""
        if self.verdict == "correct":
            return self
        text, half = decode_loosely(output), limits.SHOWN_OUTPUT_CHARACTERS // 2
        is_long = len(text) > 2 * half
        return replace(self, printed=f"{text[:half]}\n[…]\n{text[-half:]}" if is_long else text)
