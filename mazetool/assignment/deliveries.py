"""What a learner's program is told about a maze."""

from collections.abc import Iterable
from typing import NamedTuple

from mazetool.assignment.model import Part
from mazetool.assignment.templates import USUAL_INPUT, words_in
from mazetool.assignment.words import Argument, Word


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
    filled = _words(value for _, value in part.set)
    return [
        Delivery(filled | _words(a for step in steps for a in step.arguments or ()), written)
        for steps in part.calls
    ]


def _words(arguments: Iterable[Argument]) -> set[str]:
    return {argument.name for argument in arguments if isinstance(argument, Word)}
