"""One learner's marks in a graded class."""

from collections.abc import Sequence
from typing import NamedTuple

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import explain
from mazetool.grading.verdicts import Feedback, Judgement
from mazetool.wording.phrases import Lang, phrase, translated


class Item(NamedTuple):
    """One maze of one part."""

    key: AnswerKey
    full: Judgement  # for the teacher alone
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
    page: str = ""  # its feedback page, from the top of the output folder
    checksum: str = ""  # of the files handed in
    is_handin: bool = True  # if not, `id` is a roster's
    decision: Decision = Decision()
    penalty: float = 0  # the share that is taken off for being late
    absent_mark: float | None = None  # what it earns if nothing was handed in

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
            item.full.message or item.full.verdict for item in self.items if item.full.review
        )
        return "; ".join(dict.fromkeys(reasons))

    @property
    def review(self) -> str:
        """Why the work still waits for the teacher, if it does."""
        return self.unjudged if self.decision.mark is None else ""

    @property
    def comment(self) -> str:
        """A line for the learner. The teacher's own comes before any other."""
        return self.decision.comment or translated(self._automatic_comment(), self.lang)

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
        return phrase("Right on {right} of {total} mazes: {reason}.", reason=reason, **counts)


def rounded(points: float) -> float:
    """To hundredths, as course sites keep them. A whole number has no fraction."""
    near = round(points, 2)
    return int(near) if near == int(near) else near
