"""An assignment, less all that learners may not know."""

from dataclasses import dataclass, replace

from mazetool.assignment.model import Assignment, Part
from mazetool.assignment.validation import prepared
from mazetool.handouts.copies import open_copy
from mazetool.handouts.terms import Terms, terms_of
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
    terms: tuple[Terms, ...]  # one for each part
    late_penalty: float
    # assignment.yaml and all that it names, for `mazetool check`. Empty if no program can be tried.
    open_copy: dict[str, bytes]
    by_hand: set[int]  # the numbers of the mazes whose answers the handout must not give away


def homework_of(assignment: Assignment) -> Homework:
    parts = [prepared(part) for part in assignment.parts]
    by_hand = {c.number for p in parts if not p.takes_programs for c in p.cases if not c.is_hidden}
    return Homework(
        printable(" ".join(assignment.title.split())),
        parts[0].lang,
        tuple(replace(p, cases=tuple(c for c in p.cases if not c.is_hidden)) for p in parts),
        tuple(map(terms_of, parts)),
        assignment.late_penalty,
        open_copy(assignment, by_hand),
        by_hand,
    )
