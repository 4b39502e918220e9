"""Whether a function's parameters can take a step's arguments."""

import re
from collections.abc import Sequence

from mazetool.assignment.words import Argument, Word, kind_of
from mazetool.notation import Notation
from mazetool.runners.find.outline import Function, Parameter
from mazetool.runners.find.uses import Uses

_CONTAINER = re.compile(
    r"\[|\*|\.\.\.|\b(?:\w*List|Collection|Iterable|Set|Vector|vector|array|deque|list|set)\s*<"
)
_ELEMENTS = {
    "text": r"String|string|string_view|StringBuilder",
    "letter": r"char|Character",
    "flag": r"bool|boolean|Boolean|_Bool",
    "number": r"int|long|short|byte|unsigned|float|double|size_t|u?int\d+_t|Integer|Long|Double",
}
_CELL_NAME = re.compile(r"start|end|goal|exit|finish|target|source|src|dest|dst|pos|position|cell")


def fits(function: Function, uses: Uses, arguments: Sequence[Argument], notation: Notation) -> bool:
    grammar = function.outline.grammar
    return function.takes(len(arguments)) and all(
        _fits_its_type(parameter.type, argument, notation, grammar.has_type_aliases)
        if grammar.is_typed
        else _fits_its_use(parameter, argument, uses)
        for parameter, argument in zip(function.parameters, arguments, strict=False)
    )


def _fits_its_type(type: str, argument: Argument, notation: Notation, has_aliases: bool) -> bool:
    depth, kind = len(_CONTAINER.findall(type)), kind_of(argument)
    plain = re.sub(r"\[[^]]*\]", "", type)
    element = next((e for e, words in _ELEMENTS.items() if re.search(rf"\b({words})\b", plain)), "")
    if re.search(r"\b(pair|tuple)\b", plain):
        element = ""
    elif not element and has_aliases:
        return depth == 0 or kind in ("grid", "cell", "cells")
    if kind == "grid":
        is_numeric = notation.is_numeric or argument == Word("zeros")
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


def _fits_its_use(parameter: Parameter, argument: Argument, uses: Uses) -> bool:
    """Where no type is enforced, what the function does with a parameter says what it wants."""
    name, kind = parameter.name, kind_of(argument)
    is_indexed = name in uses.indexed
    is_counted = name in uses.counted or parameter.type == "int"
    if kind == "number":
        return is_counted or not (is_indexed or _CELL_NAME.fullmatch(name))
    return kind in ("flag", "text") or is_indexed or not is_counted
