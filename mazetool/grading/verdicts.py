"""What comes of checking."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from mazetool import limits
from mazetool.files import decode_loosely
from mazetool.maze import Cell
from mazetool.notation import TEXTBOOK, Form, Notation
from mazetool.problems import Problem
from mazetool.records import Call, Failure, Lines, NoAnswerError
from mazetool.spec import Spec
from mazetool.wording.phrases import Lang, Phrase, phrase, translated

Verdict = Literal["correct", "wrong", Failure]
Feedback = Literal["hint", "full", "none"]
# What an answer holds: a path, right or not; only dead ends; no mark; or the words "no path".
Shown = Literal["path", "dead ends", "unmarked", "statement"]

MOST_CAUSES = 4


class Fault(NamedTuple):
    """Why an answer is wrong, and where. It is put into words once the notation is known."""

    sentence: str  # `{cell}` stands for the cell, and any other name for a fact; or a Phrase
    cell: Cell | None = None
    facts: tuple[tuple[str, Cell | int | str], ...] = ()
    path_number: int = 0  # where several paths are given

    def about(self, **facts: Cell | int | str) -> "Fault":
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
    is_alone: bool = True  # False if it takes a second mistake as well


class NothingFoundError(NoAnswerError):
    """Nothing that was printed even looks like an answer."""


class UnknownMarksError(NoAnswerError):
    """A grid in symbols that the teacher has not named."""


@dataclass(frozen=True)
class Judgement:
    """One submission's answer to one maze. It holds only what the feedback level allows."""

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
    in_english: str = field(default="", repr=False, compare=False)  # a translated message
    form: Form = field(default=TEXTBOOK, repr=False, compare=False)  # for wording its causes
    is_before_any_maze: bool = field(default=False, repr=False)  # its reason lies in the code
    # Kept for `Judge.settle`, and in no report.
    shows: Shown | None = field(default=None, repr=False, compare=False)
    suspects: Sequence[Suspect] = field(default=(), repr=False, compare=False)
    # A wrong answer, kept for its picture.
    answer_grid: bytes | None = field(default=None, repr=False)
    answer_path: Sequence[Cell] = field(default=(), repr=False)
    expected_digits: Sequence[str] = field(default=(), repr=False)  # whatever the symbols
    calls: Sequence[Call] = field(default=(), repr=False)
    # For the teacher's pages alone: the text of each file by its name, and the program's output.
    sources: Sequence[tuple[str, str]] = field(default=(), repr=False, compare=False)
    printed: str = field(default="", repr=False, compare=False)

    def with_printed(self, output: bytes) -> "Judgement":
        """Keep the two ends of what the program printed, unless its answer was right."""
        if self.verdict == "correct":
            return self
        text, half = decode_loosely(output), limits.SHOWN_OUTPUT_CHARACTERS // 2
        is_long = len(text) > 2 * half
        return replace(self, printed=f"{text[:half]}\n[…]\n{text[-half:]}" if is_long else text)

    def in_language(self, lang: Lang) -> "Judgement":
        """The last step, since a translated message is no longer a Phrase."""
        if lang == "en":
            return self
        message = translated(self.message, lang)
        return replace(self, message=message, lang=lang, in_english=self.message)

    @property
    def label(self) -> str:
        """The maze, and the part if there are several."""
        return f"{self.part}: {self.spec}" if self.part and self.spec else self.spec

    @property
    def points(self) -> float:
        return self.max_points if self.verdict == "correct" else self.credit


@dataclass(frozen=True)
class Report:
    """Every judgement of one `check`."""

    results: list[Judgement]
    specs: dict[str, Spec]  # by id
    problems: list[Problem]  # the teacher's to put right; they mark no one wrong
    inputs: list[str] = field(repr=False)
    without_expect: int = 0
    confinement: str | None = None  # how programs were run, if any were

    @property
    def all_correct(self) -> bool:
        """False too if nothing was checked, or if a spec could not be."""
        verdicts = {judgement.verdict for judgement in self.results}
        return verdicts == {"correct"} and not self.problems

    def by_submission(self) -> dict[str, list[Judgement]]:
        grouped: dict[str, list[Judgement]] = {}
        for judgement in self.results:
            grouped.setdefault(judgement.submission, []).append(judgement)
        return grouped
