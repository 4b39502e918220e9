"""The reader of returned values, which come as untrusted JSON."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.reading.alphabets import matrix_alphabet
from mazetool.grading.reading.answers import NO_PATH_FOUND, Answer
from mazetool.grading.reading.printouts import read_printed
from mazetool.grading.reading.routes import cells_in, listings_in, named_cell
from mazetool.grading.reading.statements import is_no_path_line
from mazetool.grading.verdicts import NothingFoundError
from mazetool.maze import OPEN, PATH, Alphabet, Cell, Maze
from mazetool.notation import Form
from mazetool.spec import Expect

_LONGEST_TUPLE = 4
_LARGEST_NUMBER = 10**30


def read_value(value: Any, key: AnswerKey, form: Form) -> Answer | None:
    """Read a value as the form's kind of answer, other than `marks`. Return None if it is not."""
    if value in ([], "", [""], [[]]):
        is_there = key.maze.is_exit(key.maze.start) and form.kind in ("cells", "directions")
        return Answer.of_routes([[key.maze.start]], form) if is_there else NO_PATH_FOUND
    if means_no_path(value, form):
        return NO_PATH_FOUND
    if isinstance(value, str):
        try:
            return read_printed(value, key, form, [])._replace(lines=None)
        except NothingFoundError:
            return None
    return _whole(value, key, form) or _part_of_a_tuple(value, key, form)


def means_no_path(value: Any, form: Form) -> bool:
    """Tell whether a value, alone or in a list, would say "no path" if it were printed."""
    only = value[0] if isinstance(value, list) and len(value) == 1 else value
    return only == -1 or (type(only) in (str, int) and is_no_path_line(str(only), form))


def whole_number(value: Any) -> int | None:
    is_whole = type(value) is int or (type(value) is float and value.is_integer())
    return int(value) if is_whole and abs(value) < _LARGEST_NUMBER else None


def marks_in(value: Any, maze: Maze, alphabet: Alphabet, other: int | None = None) -> bytes | None:
    """Read a grid of the maze's size. `other` is the mark for symbols that the alphabet lacks."""
    if not isinstance(value, list) or len(value) != maze.rows:
        return None
    table: dict[Any, int] = {} if other is None else defaultdict(lambda: other)
    table |= alphabet
    # As keys, True and False are 1 and 0.
    table |= {int(s): mark for s, mark in alphabet.items() if re.fullmatch("-?[0-9]{1,9}", s)}
    if not all(isinstance(row, list | str) and len(row) == maze.cols for row in value):
        return None
    try:
        return b"".join([bytes(map(table.__getitem__, row)) for row in value])
    except KeyError, TypeError:
        return None


def matrix_in(value: Any, maze: Maze, form: Form) -> bytes | None:
    alphabet = matrix_alphabet(form)
    if (matrix := marks_in(value, maze, alphabet, OPEN)) and isinstance(value[0][0], bool):
        return marks_in(value, maze, {"1": PATH}, OPEN)
    return matrix


def _whole(value: Any, key: AnswerKey, form: Form) -> Answer | None:
    if form.kind == "solved":
        return Answer(Expect(bool(value))) if value in (0, 1) else None
    if form.is_a_number:
        return None if (number := whole_number(value)) is None else Answer.of_number(number, form)
    if not isinstance(value, list):
        return None
    # Under `all_paths`, what is not a list of paths may yet be the only one.
    for items in [value, [value]] if form.all_paths else [[value]]:
        if form.kind == "matrix":
            matrices = [matrix_in(item, key.maze, form) for item in items]
            if all(matrices):
                return Answer.of_matrices(list(filter(None, matrices)), key, form)
        elif all(routes := [_route(item, key, form) for item in items]):
            return Answer.of_routes(list(filter(None, routes)), form)
    return None


def _part_of_a_tuple(value: Any, key: AnswerKey, form: Form) -> Answer | None:
    """Read a tuple such as (True, path) or (path, length), if just one part is an answer."""
    if not isinstance(value, list) or len(value) > _LONGEST_TUPLE:
        return None
    flags = [part for part in value if isinstance(part, bool)]
    if len(flags) == 1 and form.kind != "visits" and (form.kind == "solved" or not flags[0]):
        return Answer(Expect(flags[0]))
    parts = [part for part in value if not isinstance(part, bool)]
    if all(part in (None, [], "") or means_no_path(part, form) for part in parts) and not flags:
        return NO_PATH_FOUND
    if form.kind == "solved":
        return None
    if form.is_a_number:
        found = [_whole(part, key, form) for part in parts]
    else:
        lists = [part for part in parts if isinstance(part, list | str)]
        if not lists and None in parts:
            return NO_PATH_FOUND
        is_beside_a_number = len(lists) == 1 < len(value) and list not in map(type, lists[0])
        found = [(read_value if is_beside_a_number else _whole)(p, key, form) for p in lists]
    answers = [answer for answer in found if answer]
    is_clear = len(answers) == 1 and not (flags and answers[0].claims.solved is False)
    return answers[0] if is_clear else None


def _route(value: Any, key: AnswerKey, form: Form) -> list[Cell] | None:
    if form.kind == "directions" and isinstance(value, list) and set(map(type, value)) == {str}:
        value = " ".join(value)
    if isinstance(value, str):
        found = listings_in([value], key.maze, replace(form, all_paths=False), key.spec.strategy)
        is_plain = found and (found[0].is_cells or not any(map(str.isalnum, found[0].label)))
        return found[0].route if is_plain and len(found[0].route) > 1 else None
    if form.kind == "directions" or not isinstance(value, list):
        return None
    cells = [_cell(item, form) for item in value]
    return list(filter(None, cells)) if all(cells) else None


def _cell(value: Any, form: Form) -> Cell | None:
    if isinstance(value, str):
        cells = cells_in(value, form.notation)[1]
        return cells[0] if len(cells) == 1 else None
    if isinstance(value, dict) and isinstance(fields := value.get("fields"), dict):
        numbers = {name: n for name, f in fields.items() if (n := whole_number(f)) is not None}
        return named_cell(numbers, form.notation)
    if isinstance(value, list) and len(value) == 2:
        first, second = map(whole_number, value)
        return None if first is None or second is None else form.notation.read(first, second)
    return None
