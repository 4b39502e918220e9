"""The test in a starter. It compares what has just one right answer, and judges nothing else."""

from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from mazetool import limits
from mazetool.assignment.model import Part
from mazetool.assignment.words import Argument, Word, kind_of, value_of
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.model_answers import model_grid
from mazetool.handouts.dialects import Dialect, Type
from mazetool.handouts.signatures import (
    Member,
    answer_word,
    arguments_of,
    fields_of,
    returns_a_flag,
    steps_of,
    symbol_type,
    type_of,
)
from mazetool.wording.phrases import translated


class Trial(NamedTuple):
    """One call on one open maze."""

    name: str
    statements: list[str]
    compared: list[tuple[str, str]]  # pairs of variables: the learner's, and the expected
    shown: str  # the variable with an answer that cannot be compared, if any
    is_whole: bool  # all of the answer is compared


def trials_of(part: Part, dialect: Dialect, by_hand: Container[int]) -> list[Trial]:
    """Return a trial for each open maze. One that only mazetool can set up has no statements."""
    needs_mazetool = (
        part.input is not None
        or part.files
        or "object" in map(kind_of, arguments_of(part))
        or any(step.items for step in part.calls[0])
    )
    trials = []
    for case in part.cases:
        if case.number in by_hand:  # its trial would give the answer away
            continue
        name = ": ".join(filter(None, [part.name, translated(case.name, part.lang)]))
        if needs_mazetool or len(case.spec.maze.walls) > limits.MODEL_CELLS:
            trials.append(Trial(name, [], [], "", False))
        else:
            trials.append(_trial(name, part, AnswerKey(case.spec), dialect))
    return trials


def _trial(name: str, part: Part, key: AnswerKey, dialect: Dialect) -> Trial:
    statements, compared, write = [], [], dialect.write

    def declare(name: str, value: Any, type: Type) -> None:
        statements.append(write("variable", type, name=name, value=dialect.value(value, type)))

    for argument in dict.fromkeys(filter(_needs_a_variable, arguments_of(part))):
        value = value_of(argument, key.spec, part.notation)
        declare(_given(argument, part, key, dialect), value, type_of(argument, part))
    statements += _call(part, key, dialect)
    answer, word = "yourResult", answer_word(part)
    if word:
        fields = (f for f, (_, a) in zip(fields_of(part), part.set, strict=True) if a == Word(word))
        answer = next((_reached(field, dialect) for field in fields), f"given{word.title()}")
    if (expected := _expected(part, key, word)) is not None:
        type = type_of(Word(word), part) if word else steps_of(part)[-1].type
        declare("rightAnswer", expected, type)
        compared.append((answer, "rightAnswer"))
    if "result" in part.require and part.form.kind != "solved":
        compared.append(("yourResult", dialect.value(key.result.solved, ("bool",))))
    return Trial(name, statements, compared, answer * (expected is None), expected is not None)


def _call(part: Part, key: AnswerKey, dialect: Dialect) -> Iterator[str]:
    """Take the steps. As in marking, the fields are set once there is an object to hold them."""
    members, write = steps_of(part), dialect.write
    for step, member in zip(part.calls[0], members, strict=True):
        arguments = ", ".join(_given(a, part, key, dialect) for a in step.arguments or ())
        if member.is_constructor:
            yield write("new", name=member.name, arguments=arguments)
            continue
        if member is members[members[0].is_constructor]:
            for field, (_, argument) in zip(fields_of(part), part.set, strict=True):
                value = _given(argument, part, key, dialect)
                yield write("statement", text=f"{_reached(field, dialect)} = {value}")
        text = _reached(member, dialect) + ("" if step.arguments is None else f"({arguments})")
        if member is members[-1]:
            yield write("variable", member.type, name="yourResult", value=text)
        elif step.arguments is not None:
            yield write("statement", text=text)


def _needs_a_variable(argument: Argument) -> bool:
    return kind_of(argument) in ("grid", "cell", "cells")


def _given(argument: Argument, part: Part, key: AnswerKey, dialect: Dialect) -> str:
    if isinstance(argument, Word) and _needs_a_variable(argument):
        return f"given{argument.name.title()}"
    return dialect.value(value_of(argument, key.spec, part.notation), type_of(argument, part))


def _reached(member: Member, dialect: Dialect) -> str:
    if member.is_static:
        return dialect.write("static", owner=member.owner, name=member.name)
    return (
        f"yourSolver.{member.name}" if member.owner else dialect.write("global", name=member.name)
    )


def _expected(part: Part, key: AnswerKey, word: str) -> object:
    """Return the one right answer, or None if there are several, or it is printed."""
    kind, notation = part.form.kind, part.notation
    if kind == "solved":
        return key.result.solved
    if kind == "marks":
        is_mixed = notation.is_numeric != (symbol_type(part) == "int")
        has_ends = notation.cells.keys() & {"start", "exit"}  # which may be marked, or left
        if not word or key.spec.accept != "exact" or is_mixed or has_ends:
            return None
        rows = model_grid(key, part.form)
        cells = [list(row) if len(row) == key.maze.cols else row.split(" ") for row in rows]
        return rows if word == "lines" else cells
    if returns_a_flag(part) or not part.form.is_a_number:
        return None
    if kind == "count":
        return key.path_count
    if not key.result.solved:
        return -1
    return key.cheapest.cost if kind == "cost" else (key.shortest.moves or 0) + (kind == "length")
