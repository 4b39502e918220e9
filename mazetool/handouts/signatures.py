"""The classes, fields and functions that a part's call needs, in no language yet."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mazetool.assignment.calls import AUTO, Step
from mazetool.assignment.model import Part
from mazetool.assignment.words import Argument, Instance, Word, kind_of, words_of
from mazetool.handouts.dialects import Type

_TYPES: dict[str, Type] = {
    "number": ("int",),
    "flag": ("bool",),
    "text": ("text",),
    "cell": ("cell",),
    "cells": ("array", "cell"),
    "lines": ("array", "text"),
    "zeros": ("array", "array", "int"),
    # The kinds of answer. The others are numbers.
    "solved": ("bool",),
    "matrix": ("array", "array", "int"),
    "directions": ("text",),
    "visits": ("list", "cell"),
}


class Member(NamedTuple):
    """A function, a constructor or a field."""

    name: str
    type: Type  # of a field, or what a function returns
    owner: str = ""  # its class
    is_static: bool = False
    parameters: tuple[tuple[str, Type], ...] | None = None  # None for a field

    @property
    def is_constructor(self) -> bool:
        return self.name == self.owner


def steps_of(part: Part) -> list[Member]:
    """Return what each step of the part's first call means. The last one gives the answer."""
    steps, made, found = part.calls[0], "", []
    for step in steps:
        if step is steps[0] and steps[1:] and step.name[0].isupper() and not step.owner:
            made = step.name
        type = _answer_type(part) if step is steps[-1] else ("void",)
        name = "solve" if step.name == AUTO else step.name
        type, owner = ("list",) * len(step.items) + type, step.owner or made
        found.append(Member(name, type, owner, bool(step.owner), _parameters(step, part)))
    return found


def fields_of(part: Part) -> list[Member]:
    """Return the variables that the part sets. They belong to the class of its first step."""
    first = steps_of(part)[0]
    return [Member(n, type_of(a, part), first.owner, first.is_static) for n, a in part.set]


def arguments_of(part: Part) -> list[Argument]:
    passed = (argument for step in part.calls[0] for argument in step.arguments or ())
    return [*passed, *(argument for _, argument in part.set)]


def answer_word(part: Part) -> str:
    """Return the word for the argument in which the answer is left, if there is one."""
    places = {"marks": ["grid", "lines"], "matrix": ["zeros"]}.get(part.form.kind, [])
    words = set() if part.form.all_paths else words_of(arguments_of(part))
    return next((word for word in places if word in words), "")


def returns_a_flag(part: Part) -> bool:
    """Say whether the call returns only whether there is a path."""
    is_asked = part.form.kind in ("marks", "solved") or "result" in part.require
    return is_asked or bool(answer_word(part))


def type_of(argument: Argument, part: Part) -> Type:
    if isinstance(argument, Instance):
        return (argument.name,)
    if argument == Word("grid"):
        return ("array", "array", symbol_type(part))
    return (
        _TYPES.get(argument.name if isinstance(argument, Word) else "") or _TYPES[kind_of(argument)]
    )


def symbol_type(part: Part) -> str:
    """Return the plainest type that holds each symbol of the grid."""
    symbols = part.notation.cells.values()
    if all(symbol.removeprefix("-").isdecimal() for symbol in symbols):
        return "int"
    is_plain = all(len(symbol) == 1 and symbol.isascii() and symbol != "'" for symbol in symbols)
    return "char" if is_plain else "text"


def _answer_type(part: Part) -> Type:
    if returns_a_flag(part):
        return ("bool",)
    one = _TYPES.get("visits" if part.form.kind == "cells" else part.form.kind, ("int",))
    return ("list", *one) if part.form.all_paths else one


def _parameters(step: Step, part: Part) -> tuple[tuple[str, Type], ...] | None:
    if step.arguments is None:
        return None
    types = (type_of(argument, part) for argument in step.arguments)
    return tuple(zip(_names(step.arguments), types, strict=True))


def _names(arguments: Iterable[Argument]) -> Iterator[str]:
    """Name each parameter after its word or its class. A second of one name is numbered."""
    taken = []
    for argument in arguments:
        name = argument.name if isinstance(argument, Word | Instance) else kind_of(argument)
        taken.append(name := name[0].lower() + name[1:])
        yield name + (str(taken.count(name)) if taken.count(name) > 1 else "")
