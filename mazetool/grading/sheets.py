"""One learner's result, and a class's. Every report, page and gradebook is made from these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, get_args

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import explain
from mazetool.grading.verdicts import Feedback, Finding, Judgement, Verdict
from mazetool.problems import Problem
from mazetool.wording.phrases import Lang, phrase, sentence, translated

_LATE = sentence("{percent:g}% was taken off, as the work was late.")


class Item(NamedTuple):
    """One maze of one part."""

    key: AnswerKey
    full: Finding  # for the teacher alone
    shown: Judgement  # as much as the learner may see, in their language
    feedback: Feedback
    function: str = "solve"  # what a replay of the learner's calls names them


class Decision(NamedTuple):
    """What the teacher decided about one learner's work."""

    mark: float | None = None  # takes the place of the automatic total
    adjust: float | None = None  # is added to it
    comment: str = ""


class Sheet(NamedTuple):
    """The marks of one hand-in, or of a learner of the roster who is marked apart from any."""

    id: str
    name: str
    is_late: bool
    items: Sequence[Item]  # none if nothing was handed in
    worth: dict[str, float]  # of each part
    lang: Lang
    sources: Sequence[tuple[str, str]] = ()  # for the teacher: the text of each file, by name
    page: str = ""  # its feedback page, from the top of the output folder
    checksum: str = ""  # of the files handed in
    is_handin: bool = True  # if not, `id` is a roster's
    decision: Decision = Decision()
    penalty: float = 0  # the share that is taken off for being late
    absent_mark: float | None = None  # what it earns if nothing was handed in

    @property
    def shown(self) -> list[Judgement]:
        return [item.shown for item in self.items]

    def failures(self, for_teacher: bool = False) -> dict[str, list[Item]]:
        """Group the failed mazes by their likeliest cause or, if they have none, their status."""
        found: dict[str, list[Item]] = {}
        for item in self.items:
            if (seen := item.full if for_teacher else item.shown).verdict != "correct":
                found.setdefault(next(iter(seen.causes), seen.status), []).append(item)
        if found.keys() - {"review", *get_args(Verdict)}:  # a known cause says more than "wrong"
            found.pop("wrong", None)
        return found

    def earned(self, part: str | None = None) -> float | None:
        """Return the points in one part, or the final mark. None means that there is none yet."""
        points = self.total if part is None else self._points(part)
        return None if points is None else rounded(points)

    @property
    def automatic(self) -> float | None:
        """The total after any late penalty, but before the teacher's decision and rounding."""
        if not self.items:
            return self.absent_mark
        points = self._points(None)
        return None if points is None else points * (1 - self.penalty)

    @property
    def total(self) -> float | None:
        """The final mark, before rounding."""
        if self.decision.mark is not None:
            return self.decision.mark
        if (automatic := self.automatic) is None:
            return None
        return min(max(automatic + (self.decision.adjust or 0), 0), sum(self.worth.values()))

    def _points(self, part: str | None) -> float | None:
        own = [item.full for item in self.items if part in (None, item.full.part)]
        return sum(j.points for j in own) if own and not any(j.review for j in own) else None

    @property
    def out_of(self) -> float:
        return rounded(sum(self.worth.values()))

    @property
    def unjudged(self) -> str:
        """Why mazetool could not judge the work, even if the teacher has marked it since."""
        reasons = (
            item.full.doubt or item.full.message or item.full.verdict
            for item in self.items
            if item.full.review
        )
        return "; ".join(dict.fromkeys(reasons))

    @property
    def review(self) -> str:
        """Why the work still waits for the teacher, if it does."""
        return self.unjudged if self.decision.mark is None else ""

    @property
    def comment(self) -> str:
        """A line for the learner. The teacher's own comes before any other."""
        told = [self._automatic_comment()]
        if self.penalty and self.decision.mark is None and not self.review:
            told.append(phrase(_LATE, percent=100 * self.penalty))
        return self.decision.comment or " ".join(translated(line, self.lang) for line in told)

    def _automatic_comment(self) -> str:
        failed = [item.shown for item in self.items if item.shown.verdict != "correct"]
        if self.decision.mark is not None:
            return phrase("Your teacher gave this mark.")
        if not self.items:
            return phrase("Nothing was handed in.")
        if self.review:
            return phrase("Your teacher will look at this work.")
        counts = {"right": len(self.items) - len(failed), "total": len(self.items)}
        told = (explain(j.causes[0], j.form) if j.causes else j.message for j in failed)
        if not (reason := next(filter(None, told), "")):
            return phrase("Right on {right} of {total} mazes.", **counts)
        if reason.endswith("?"):
            return phrase("Right on {right} of {total} mazes: {reason}", reason=reason, **counts)
        return phrase("Right on {right} of {total} mazes: {reason}.", reason=reason, **counts)


@dataclass(frozen=True)
class Report:
    """The results of one `check` or `grade`."""

    sheets: list[Sheet] = field(repr=False)
    problems: list[Problem]  # the teacher's to put right; they mark no one wrong
    inputs: list[str] = field(repr=False)
    without_expect: int = 0
    confinement: str | None = None  # how programs were run, if any were

    @cached_property
    def results(self) -> list[Judgement]:
        return [judgement for sheet in self.sheets for judgement in sheet.shown]

    @property
    def all_correct(self) -> bool:
        """False too if nothing was checked, or if a spec could not be."""
        return {j.verdict for j in self.results} == {"correct"} and not self.problems

    def by_submission(self) -> dict[str, list[Judgement]]:
        return {sheet.id: sheet.shown for sheet in self.sheets}


def by_cause(sheets: Sequence[Sheet], for_teacher: bool = False) -> list[tuple[str, list[Sheet]]]:
    """Return the learners who have each kind of failure, the largest group first."""
    groups: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        for cause in sheet.failures(for_teacher):
            groups.setdefault(cause, []).append(sheet)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def rounded(points: float) -> float:
    """To hundredths, as course sites keep them. A whole number has no fraction."""
    near = round(points, 2)
    return int(near) if near == int(near) else near
