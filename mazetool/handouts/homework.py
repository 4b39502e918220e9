"""What a handout is written from."""

from dataclasses import dataclass

from mazetool.grading.answer_key import AnswerKey
from mazetool.problems import printable
from mazetool.wording.phrases import Lang


@dataclass(frozen=True)
class Homework:
    """All that a learner may know. The hidden mazes and the seed are kept out of it."""

    mazes: list[AnswerKey]  # the teacher's own first
    function: str
    lang: Lang

    @property
    def title(self) -> str:
        return printable(" ".join(self.mazes[0].spec.name.split())) or "maze"
