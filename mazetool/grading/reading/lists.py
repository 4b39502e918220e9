"""The answers that are not grids: cells, directions, and the statement that there is no path."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from mazetool import limits
from mazetool.grading.reading.labels import split_label, subject_of
from mazetool.maze import Cell, Maze
from mazetool.records import Lines, NoAnswerError
from mazetool.spec import Expect
from mazetool.spec.directions import read_directions
from mazetool.wording.phrases import phrase, sentence

_TOO_LONG = sentence("a list of cells or directions is over the limit of {limit:,} characters")
_NUMBER = r"-?[0-9]{1,9}"
_CELL = re.compile(rf"({_NUMBER})(?:\s*[,，]\s*|\]\[)({_NUMBER})")
_LONE_CELL = re.compile(rf"\s*({_NUMBER})[ \t]+({_NUMBER})\s*")
_BETWEEN_CELLS = re.compile(r"[-\s,，;>=→.()（）\[\]{}]*")
NO_PATH = re.compile(
    r"""(?: -1 | impossible | unsolvable | not\ solvable | unreachable
        | (?:there\ is\ )? no\ (?:valid\ )? (?:path|solution|route|way(?:\ out)?)
          (?:\ (?:was\ )?found | \ exists? | \ to\ the\ exit)?
        | (?:path|solution|route)\ (?:not\ found | does\ not\ exist | doesn't\ exist)
        | (?:该|此)?(?:迷宫)? (?: 无解 | 无路可走 | 走不通 | 此路不通
          | (?:无|没有?|未|找不到|不存在) (?:找到)? (?:可行的?)? (?:路径|通路|出路|路|出口|解) )
        ) [\s.!。！]*""",
    re.IGNORECASE | re.VERBOSE,
)
_SUCCESS = re.compile(
    r"(?:true|solved|success|(?:path|solution|route) found|找到了?(?:路径|通路|出口))[\s.!。！]*",
    re.IGNORECASE,
)


class Listing(NamedTuple):
    claims: Expect
    lines: Lines
    label: str


class _Line(NamedTuple):
    number: int
    label: str
    text: str


def find_listing(lines: list[str], maze: Maze, *, beside_a_grid: bool) -> Listing | None:
    """The last of those that are most plainly meant as the answer."""
    check_listing(sum(map(len, lines)))
    labelled = list(_labelled(lines))
    found = [*_cell_lists(labelled, maze), *_directions(labelled), *_statements(labelled)]
    ranked = [(_plainness(listing, maze), listing) for listing in found]
    kept = [pair for pair in ranked if pair[0] > (1 if beside_a_grid else 0)]
    return max(kept, key=lambda pair: (pair[0], pair[1].lines))[1] if kept else None


def check_listing(characters: int) -> None:
    if characters > limits.LISTED_CHARACTERS:
        raise NoAnswerError(phrase(_TOO_LONG, limit=limits.LISTED_CHARACTERS), review=True)


def claims_success(lines: list[str]) -> bool:
    return any(_SUCCESS.fullmatch(line.text.strip()) for line in _labelled(lines))


def _plainness(listing: Listing, maze: Maze) -> int:
    """3 if it is offered as the answer, 2 if it looks like one, 1 if it could be, 0 if not."""
    subject, claims = subject_of(listing.label), listing.claims
    if subject != "unknown":
        return 3 if subject == "answer" else 0
    is_bare = not any(map(str.isalpha, listing.label))
    if claims.path and maze.start not in (claims.path[0], claims.path[-1]):
        return 1
    if claims.directions and not is_bare:  # 'status: new' is not north, east, west
        end = reduce(lambda cell, way: way.beyond(cell), claims.directions, maze.start)
        return 2 if end == maze.exit else 0
    return 3 if is_bare else 2


def _labelled(lines: list[str]) -> Iterator[_Line]:
    """A label alone on its line heads the lines below it, as long as they are of one kind."""
    heading, headed_kind = "", None
    for number, line in enumerate(lines, start=1):
        label, text = split_label(line)
        if not text.strip():
            if label or headed_kind is not None:
                heading, headed_kind = label, None
            if label:
                yield _Line(number, label, "")  # it parts one list from the next
            continue
        kind = bool(_cells_in(text))
        if any(map(str.isalpha, label)) or headed_kind not in (None, kind):
            heading = ""
        headed_kind = kind
        yield _Line(number, heading + label, text)


def _cell_lists(lines: list[_Line], maze: Maze) -> Iterator[Listing]:
    """Lines that hold only cells. Lines belong together if their labels differ only in numbers."""
    parsed = ((line, _cells_in(line.text)) for line in lines)
    for label, run in groupby(parsed, lambda pair: _list_label(*pair)):
        found = [(line.number, cells) for line, cells in run if cells]
        path = [cell for _, cells in found for cell in cells]
        if label is not None and len(path) >= (1 if maze.start == maze.exit else 2):
            yield Listing(Expect(path=path), (found[0][0], found[-1][0]), label)


def _list_label(line: _Line, cells: list[Cell] | None) -> str | None:
    return None if cells is None or not line.text else re.sub(r"\s*\d+\s*", "", line.label).strip()


def _cells_in(text: str) -> list[Cell] | None:
    """None if the text holds anything else."""
    if lone := _LONE_CELL.fullmatch(text):
        pairs = [lone.groups()]
    elif _BETWEEN_CELLS.fullmatch(_CELL.sub("", text)):
        pairs = _CELL.findall(text)
    else:
        return None
    return [(int(row), int(col)) for row, col in pairs]


def _directions(lines: list[_Line]) -> Iterator[Listing]:
    """A line of directions, or a run of lines that hold one each."""
    parsed = ((line, read_directions(re.sub(r"""[\[\]'"]""", " ", line.text))) for line in lines)
    for is_single, run in groupby(parsed, lambda pair: len(pair[1] or ()) == 1):
        found = [(line, ways) for line, ways in run if ways]
        for part in [found] if is_single else ([pair] for pair in found):
            first, last = part[0][0], part[-1][0]
            steps = [way for _, ways in part for way in ways]
            yield Listing(Expect(directions=steps), (first.number, last.number), first.label)


def _statements(lines: list[_Line]) -> Iterator[Listing]:
    for number, label, text in lines:
        is_some_number = text.strip() == "-1" and label and subject_of(label) != "answer"
        if NO_PATH.fullmatch(text.strip()) and not is_some_number:
            # The words say what they are about, whatever heading they follow.
            yield Listing(Expect(solved=False), (number, number), "")
