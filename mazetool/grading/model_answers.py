"""A right answer as the learner would write it, for full feedback."""

from collections.abc import Sequence
from itertools import islice, pairwise

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.paths import every_route
from mazetool.maze import BY_STEP, DEAD, DIGITS, OPEN, WALL, Cell, in_short
from mazetool.notation import Form
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase, sentence

_MOST_PATHS, _MOST_CHARACTERS = 20, 2_000

_NONE = sentence("{message}; the right answer is that there is no path")
_SOME = sentence("{message}; the right answer is that there is a path")
_NUMBER = sentence("{message}; the right answer is {number}")
_PATH = sentence("{message}; a right answer is {path}")
_ALL = sentence("{message}; the paths, {number} in all, are {paths}")


def model_grid(key: AnswerKey, form: Form) -> list[str]:
    """Nothing, if the answer is not a grid."""
    if form.kind not in ("marks", "matrix"):
        return []
    if form.kind == "marks" and not form.notation.cells:
        return key.model_grid
    symbols = {WALL: form.symbols[OPEN], DEAD: form.symbols[OPEN]} | form.symbols
    gap = " " if any(len(symbol) > 1 for symbol in symbols.values()) else ""
    table = {ord(digit): symbols.get(mark, "?") + gap for digit, mark in DIGITS.items()}
    return [row.translate(table).removesuffix(gap) for row in key.model_grid]


def model_lines(key: AnswerKey, form: Form) -> list[str]:
    """Write a right answer to a maze that has a path, or the count or the visits of any."""
    if form.all_paths:
        paths = [_written(route, form) for route in islice(every_route(key), _MOST_PATHS)]
        return paths + (["..."] if key.path_count > _MOST_PATHS else [])
    match form.kind:
        case "marks" | "matrix":
            return model_grid(key, form)
        case "count":
            return [str(key.path_count)]
        case "visits":
            return [_written(key.result.visits[: form.first], form)]
        case "solved":
            return ["true"]
        case "cost":
            return [str(key.cheapest.cost)]
        case "moves" | "length":
            return [str((key.shortest.moves or 0) + (form.kind == "length"))]
    return [_written(key.model.path, form)]


def with_model_answer(message: str, key: AnswerKey, form: Form) -> str:
    if form.kind == "marks" or (form.kind == "matrix" and not form.all_paths):
        return message
    if not (key.result.solved or form.kind in ("count", "visits")):
        return phrase(_NONE, message=message)
    if form.kind == "solved":
        return phrase(_SOME, message=message)
    answer = shorten("; ".join(model_lines(key, form)), _MOST_CHARACTERS)
    if form.is_a_number:
        return phrase(_NUMBER, message=message, number=answer)
    if form.all_paths:
        return phrase(_ALL, message=message, number=key.path_count, paths=answer)
    return phrase(_PATH, message=message, path=answer)


def _written(route: Sequence[Cell], form: Form) -> str:
    given = list(islice(reversed(route) if form.backwards else route, _MOST_CHARACTERS + 2))
    if form.kind == "directions":
        steps = tuple(BY_STEP[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(given))
        return shorten(in_short(steps), _MOST_CHARACTERS) or '""'
    return shorten(" ".join(map(form.notation.shown, given)), _MOST_CHARACTERS)
