"""What a learner printed -> an Answer. When in doubt it is unreadable, never wrong."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from mazetool import limits
from mazetool.files import decode_loosely
from mazetool.grading.reading.alphabets import WITHOUT_ENDS
from mazetool.grading.reading.grids import Finding, find_grid
from mazetool.grading.reading.lists import check_listing, claims_success, find_listing
from mazetool.grading.verdicts import NothingFoundError, UnknownMarksError
from mazetool.maze import DIGITS, ENDS, Alphabet, Maze
from mazetool.records import Lines, NoAnswerError
from mazetool.spec import Expect
from mazetool.spec.directions import read_directions
from mazetool.wording.phrases import phrase, sentence

_ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_NOTHING = sentence(
    "no answer was found: print a grid of {rows} rows and {cols} columns, "
    "a list of cells, or direction letters"
)
_TOO_LONG = sentence("the answer is {length:,} characters long, with no grid at its end")
_JSON_SIZE = sentence("the JSON's grid is not {rows} rows of {cols} digits")


class Answer(NamedTuple):
    claims: Expect
    lines: Lines | None = None
    is_transposed: bool = False
    path_count: int | None = None
    paths: Sequence[Expect] = ()  # where all are wanted
    is_untouched: bool = False  # a matrix whose path is only implied, by the symbols of its ends


NO_PATH_FOUND = Answer(Expect(solved=False))


def as_text(printed: bytes | str) -> str:
    text = decode_loosely(printed) if isinstance(printed, bytes) else printed
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def without_colours(text: str) -> str:
    return _ESCAPE.sub("", text)


def excess_of(text: str, maze: Maze) -> int:
    """However long the output, no more of it is searched than an answer could need."""
    excess = len(text) - (limits.MIB + 32 * maze.rows * maze.cols)
    return (text.find("\n", excess) + 1 or len(text)) if excess > 0 else 0


def read_answer(printed: bytes | str, maze: Maze, alphabets: list[Alphabet]) -> Answer:
    text = as_text(printed)
    if not text.strip():
        raise NothingFoundError(phrase("the answer is empty"))
    if re.match(r'\s*\{\s*"', text) and (answer := _from_json(text, maze)):
        return answer
    cut = excess_of(text, maze)
    tail = without_colours(text[cut:])
    if found := find_grid(tail, maze, alphabets, 1 + text.count("\n", 0, cut)):
        answer = _as_answer(found)
        is_echo = found.grid.translate(WITHOUT_ENDS) == maze.walls
        return _beside_echo(answer, tail, maze, text.count("\n", 0, cut)) if is_echo else answer
    if cut:
        raise NoAnswerError(phrase(_TOO_LONG, length=len(text)))
    if listing := find_listing(tail.split("\n"), maze, beside_a_grid=False):
        return Answer(listing.claims, listing.lines)
    if "\0" in text:
        raise NoAnswerError(phrase("the answer is a binary file, not text"))
    raise NothingFoundError(phrase(_NOTHING, rows=maze.rows, cols=maze.cols))


def _beside_echo(echo: Answer, tail: str, maze: Maze, lines_cut: int) -> Answer:
    """An unmarked grid is only the maze again, so whatever is said beside it is the answer."""
    first, last = echo.lines or (0, 0)
    lines = [""] * lines_cut + tail.split("\n")
    lines[first - 1 : last] = ["maze"] * (last - first + 1)  # its rows may look like cells
    if listing := find_listing(lines, maze, beside_a_grid=True):
        return Answer(listing.claims, listing.lines)
    if claims_success(lines):
        return echo._replace(claims=echo.claims._replace(solved=True))
    return echo


def _as_answer(found: Finding) -> Answer:
    if found.complaint:
        error = UnknownMarksError if found.has_unknown_marks else NoAnswerError
        raise error(found.complaint, lines=found.lines)
    return Answer(Expect(grid=found.grid), found.lines, found.is_transposed)


def _from_json(text: str, maze: Maze) -> Answer | None:
    """`solve`'s own JSON. Every part of it is judged, not only its grid."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not {"solved", "path", "grid"} <= data.keys():
        return None
    rows, letters = data["grid"], data.get("directions")
    check_listing(len(letters) if isinstance(letters, str) else 0)
    directions = read_directions(letters) if isinstance(letters, str) else None
    if not (
        _is_list_of(rows, str)
        and _is_list_of(data["path"], list)
        and all(len(cell) == 2 and _is_list_of(cell, int) for cell in data["path"])
        and type(data["solved"]) is bool
        and type(data.get("moves")) in (int, type(None))
        and (letters is None or directions is not None)
    ):
        raise NoAnswerError(phrase("this JSON does not follow the result schema"))
    found = find_grid("\n".join(rows), maze, [DIGITS | ENDS])
    if found is None or (len(rows) != maze.rows and not found.is_transposed):
        raise NoAnswerError(phrase(_JSON_SIZE, rows=maze.rows, cols=maze.cols))
    lines = 1, text.rstrip().count("\n") + 1
    grid = _as_answer(found._replace(lines=lines)).claims.grid
    path = data["path"]
    for number, cell in enumerate(path):  # in place, as there may be millions
        path[number] = tuple(cell)
    claims = Expect(data["solved"], data.get("moves"), path, directions, grid)
    return Answer(claims, lines, found.is_transposed)


def _is_list_of(value: Any, kind: type) -> bool:
    return type(value) is list and set(map(type, value)) <= {kind}
