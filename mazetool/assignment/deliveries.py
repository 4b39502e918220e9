"""What a learner's program is told about a maze."""

from typing import NamedTuple

from mazetool.assignment.model import Part
from mazetool.assignment.templates import USUAL_INPUT, words_in
from mazetool.assignment.words import words_of


class Delivery(NamedTuple):
    """The words that reach a program."""

    passed: set[str]  # as values
    written: set[str]  # as text, on standard input or in files

    @property
    def words(self) -> set[str]:
        return self.passed | self.written


def deliveries(part: Part) -> list[Delivery]:
    """List what each way of running the part tells a program. Answer files are told nothing."""
    usual = "" if part.calls else USUAL_INPUT
    templates = [usual if part.input is None else part.input, *(text for _, text in part.files)]
    written = {word for template in templates for word in words_in(template)}
    if not part.calls:
        return [Delivery(set(), written)] if part.takes_programs else []
    filled = words_of(value for _, value in part.set)
    return [
        Delivery(filled | words_of(a for step in steps for a in step.arguments or ()), written)
        for steps in part.calls
    ]
