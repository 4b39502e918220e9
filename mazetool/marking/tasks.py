"""One part of an assignment, with the right answers to its mazes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazetool import limits
from mazetool.assignment.model import Part
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.reading.alphabets import MarksLike
from mazetool.grading.redaction import redacted
from mazetool.grading.scoring import with_credit
from mazetool.grading.sheets import Item
from mazetool.grading.verdicts import Finding
from mazetool.records import NoAnswerError
from mazetool.wording.phrases import translated


class Task(NamedTuple):
    part: Part
    keys: Sequence[AnswerKey]  # one for each of its cases
    judge: Judge

    def unanswered(self, error: NoAnswerError) -> list[Finding]:
        """Fail every maze for one reason that lies in the code, and owes nothing to any maze."""
        found = (self.judge.no_answer(key, error) for key in self.keys)
        return [
            replace(judgement, doubt=error.message if error.review else "") for judgement in found
        ]

    def items(self, name: str, findings: list[Finding], reveals_hidden: bool) -> list[Item]:
        """Score one learner's findings, say whose and which each is, and redact them."""
        part, items = self.part, []
        credited = with_credit(_with_few_outputs(findings), dict(part.credit))
        for case, key, found in zip(part.cases, self.keys, credited, strict=True):
            full = replace(
                found,
                submission=name,
                file=found.file or name,
                spec=case.id,
                maze_name=translated(case.name, part.lang),
                part=part.name,
                hidden=case.is_hidden,
            )
            shown = redacted(full, key, part.feedback, part.lang, reveals_hidden)
            items.append(Item(key, full, shown, part.feedback, part.function))
        return items


def task_of(part: Part, marks: MarksLike | None = None, is_assignment: bool = True) -> Task:
    judge = replace(Judge.of(marks, part.form), is_by_assignment=is_assignment and marks is None)
    return Task(part, [AnswerKey(case.spec) for case in part.cases], judge)


def _with_few_outputs(found: list[Finding]) -> list[Finding]:
    """Keep only the first outputs, and those under review before others, to bound the memory."""
    printing = [at for at, finding in enumerate(found) if finding.printed]
    dropped = sorted(printing, key=lambda at: not found[at].review)[limits.SHOWN_OUTPUTS :]
    return [replace(one, printed="") if at in dropped else one for at, one in enumerate(found)]
