"""Whether a function's parameters can take a step's arguments."""

import re
from collections.abc import Sequence

from mazetool.assignment.words import GRID, Argument, Word, kind_of
from mazetool.notation import Notation
from mazetool.runners.find.outline import Function, Parameter
from mazetool.runners.find.project import Program

_CONTAINER = re.compile(
    r"\[|\*|\.\.\.|\b(?:\w*List|Collection|Iterable|Set|Vector|vector|array|deque|list|set)\s*<"
)
_ELEMENTS = {
    "text": r"String|string|string_view|StringBuilder",
    "letter": r"char|Character",
    "flag": r"bool|boolean|Boolean|_Bool",
    "number": r"int|long|short|byte|unsigned|float|double|size_t|u?int\d+_t|Integer|Long|Double",
}


def fits(
    program: Program, function: Function, arguments: Sequence[Argument], notation: Notation
) -> bool:
    """Return whether each argument suits its parameter's declared type or, with none, its use."""
    grammar = function.outline.grammar
    return function.takes(len(arguments)) and all(
        _fits_its_type(parameter.type, argument, notation.is_numeric, grammar.has_type_aliases)
        if grammar.is_typed
        else _fits_its_use(argument, *_use_of(program, function, parameter))
        for parameter, argument in zip(function.parameters, arguments, strict=False)
    )


def grid_takers(program: Program, maker: Function | None, needed: list[Parameter]) -> list[int]:
    """Return the places of a constructor's parameters that are to be given the grid."""
    grammar = program.project.grammar
    if grammar.is_typed:
        suit = [_fits_its_type(p.type, GRID, True, grammar.has_type_aliases) for p in needed]
        return [place for place, suits in enumerate(suit) if suits]
    uses = [_use_of(program, maker, parameter) for parameter in needed]
    suited = [place for place, use in enumerate(uses) if _fits_its_use(GRID, *use)]
    return ([place for place in suited if uses[place][0]] or suited)[:1]


def _fits_its_type(type: str, argument: Argument, is_numeric: bool, has_aliases: bool) -> bool:
    depth, kind = len(_CONTAINER.findall(type)), kind_of(argument)
    plain = re.sub(r"\[[^]]*\]", "", type)
    element = next((e for e, words in _ELEMENTS.items() if re.search(rf"\b({words})\b", plain)), "")
    if kind == "object":
        return not element and depth <= type.count("*") <= 1
    if re.search(r"\b(pair|tuple)\b", plain):
        element = ""
    elif not element and has_aliases:
        return depth == 0 or kind in ("grid", "cell", "cells")
    if kind == "grid":
        is_numeric = is_numeric or argument == Word("zeros")
        if element == "text":
            return depth in (1, 2)
        return depth == 2 and (element == "letter" or (is_numeric and element != ""))
    if kind == "text":
        is_one_letter = isinstance(argument, str) and len(argument) == 1
        is_letters = element == "letter" and (depth == 1 or (depth == 0 and is_one_letter))
        return is_letters or (element, depth) == ("text", 0)
    if kind == "cell":
        return (element, depth) in (("number", 1), ("", 0))
    if kind == "cells":
        return (element, depth) in (("number", 2), ("", 1))
    return depth == 0 and (element == "number" or (kind, element) == ("flag", "flag"))


def _fits_its_use(argument: Argument, is_sequence: bool, is_number: bool) -> bool:
    if (kind := kind_of(argument)) == "number":
        return is_number or not is_sequence
    return kind in ("flag", "text") or is_sequence or not is_number


def _use_of(program: Program, function: Function | None, parameter: Parameter) -> tuple[bool, bool]:
    """Return whether it is used as a sequence, and whether as a number. Its name says nothing.

    If its own function shows neither, it is followed into variables, fields and other functions.
    """
    is_sequence, is_number = False, parameter.type == "int"
    holders = [(function, parameter.name)]
    for inside, name in holders:
        for user in [inside] if inside else program.functions:
            uses = program.project.uses(user)
            is_sequence |= name in uses.indexed
            is_number |= name in uses.counted
            found = [(user, other) for pair in uses.same if name in pair for other in pair]
            found += [
                (callee, taker.name)
                for call in uses.calls
                if name in call.arguments
                for callee in program.named(call.name)
                for taker, given in zip(callee.parameters, call.arguments, strict=False)
                if given == name
            ]
            holders += {(None if n[:1] == "." else f, n) for f, n in found}.difference(holders)
        if (is_sequence or is_number) and (inside, name) == holders[0]:
            break
    return is_sequence, is_number
