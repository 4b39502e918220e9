"""One part of an assignment, with the right answers to its mazes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazetool.assignment.model import Part
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.verdicts import Judgement
from mazetool.records import NoAnswerError


class Task(NamedTuple):
    part: Part
    keys: Sequence[AnswerKey]  # one for each of its cases
    judge: Judge

    def unanswered(self, error: NoAnswerError) -> list[Judgement]:
        """Fail every maze for one reason that lies in the code, and owes nothing to any maze."""
        found = (self.judge.no_answer(key, error) for key in self.keys)
        return [replace(judgement, is_before_any_maze=error.review) for judgement in found]
