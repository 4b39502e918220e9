"""An answer in the JSON that `solve` writes."""

import json
import re
from typing import Any

from mazetool import limits
from mazetool.grading.reading.answers import Answer
from mazetool.grading.reading.grids import find_grid
from mazetool.maze import DIGITS, ENDS, Maze
from mazetool.records import NoAnswerError
from mazetool.spec import Expect
from mazetool.spec.directions import read_directions
from mazetool.wording.phrases import phrase, sentence

_LONG_LIST = sentence("a list of cells or directions is over the limit of {limit:,} characters")
_JSON_SIZE = sentence("the JSON's grid is not {rows} rows of {cols} digits")


def check_length(characters: int) -> None:
    """Set aside for review a list of cells or directions that is too long to read."""
    if characters > limits.LISTED_CHARACTERS:
        raise NoAnswerError(phrase(_LONG_LIST, limit=limits.LISTED_CHARACTERS), review=True)


def read_result(text: str, maze: Maze) -> Answer | None:
    """Read the JSON that `solve` writes. Every part of it is judged, not only its grid."""
    try:
        data = json.loads(text) if re.match(r'\s*\{\s*"', text) else {}
    except ValueError, RecursionError:
        return None
    if not {"solved", "path", "grid"} <= data.keys():
        return None
    rows, path, letters = data["grid"], data["path"], data.get("directions")
    check_length(len(letters) if isinstance(letters, str) else 0)
    directions = read_directions(letters) if isinstance(letters, str) else None
    if not (
        _is_list_of(rows, str)
        and _is_list_of(path, list)
        and all(len(cell) == 2 and _is_list_of(cell, int) for cell in path)
        and type(data["solved"]) is bool
        and type(data.get("moves")) in (int, type(None))
        and type(data.get("cost")) in (int, type(None))
        and (letters is None or directions is not None)
    ):
        raise NoAnswerError(phrase("this JSON does not follow the result schema"))
    found = find_grid(rows, maze, [DIGITS | ENDS])
    if found is None or (len(rows) != maze.rows and not found.is_transposed):
        raise NoAnswerError(phrase(_JSON_SIZE, rows=maze.rows, cols=maze.cols))
    for number, cell in enumerate(path):  # in place, as there may be millions
        path[number] = tuple(cell)
    claims = Expect(data["solved"], data.get("moves"), path, directions, found.claims.grid)
    return found._replace(
        claims=claims._replace(cost=data.get("cost")), lines=(1, text.rstrip().count("\n") + 1)
    )


def _is_list_of(value: Any, kind: type) -> bool:
    return type(value) is list and set(map(type, value)) <= {kind}
