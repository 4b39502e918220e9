"""One part of an assignment, ready to be judged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazetool.assignment.model import Part
from mazetool.assignment.templates import filled
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.verdicts import Judgement
from mazetool.records import NoAnswerError


class Task(NamedTuple):
    part: Part
    keys: Sequence[AnswerKey]  # one for each of its cases
    judge: Judge

    def unanswered(self, error: NoAnswerError) -> list[Judgement]:
        """For a reason that lies in the code, and owes nothing to any maze."""
        found = (self.judge.no_answer(key, error) for key in self.keys)
        return [replace(judgement, is_before_any_maze=error.review) for judgement in found]

    def is_hidden(self, key: AnswerKey) -> bool:
        return self.part.cases[self.keys.index(key)].is_hidden

    def input_for(self, key: AnswerKey, usual: str | None = None) -> bytes | None:
        template = usual if self.part.input is None else self.part.input
        return None if template is None else filled(template, key.spec, self.part.notation)

    def files_for(self, key: AnswerKey) -> dict[str, bytes]:
        notation = self.part.notation
        return {name: filled(template, key.spec, notation) for name, template in self.part.files}
