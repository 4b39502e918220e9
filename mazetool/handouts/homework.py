"""An assignment, less all that learners may not know."""

from dataclasses import dataclass, replace

from mazetool.assignment.model import Assignment, Part
from mazetool.assignment.validation import prepared
from mazetool.problems import printable
from mazetool.wording.phrases import Lang


@dataclass(frozen=True)
class Homework:
    """All that a learner may know. The hidden mazes and the seed are kept out of it."""

    title: str
    lang: Lang
    # Each has its open mazes alone, which may be none, with the strategy and `accept` they are
    # judged by. Learners know a maze by its case's `number`.
    parts: tuple[Part, ...]


def homework_of(assignment: Assignment) -> Homework:
    title = printable(" ".join(assignment.title.split()))
    parts = [prepared(part) for part in assignment.parts]
    return Homework(title, parts[0].lang, tuple(map(_open, parts)))


def _open(part: Part) -> Part:
    return replace(part, cases=tuple(case for case in part.cases if not case.is_hidden))
