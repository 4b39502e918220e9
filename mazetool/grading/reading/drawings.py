"""The drawings of rooms in a printout, with the marks that stand in them."""

from contextlib import suppress

from mazetool.maze import ENDS, SIDES, SYMBOLS, Alphabet, Maze
from mazetool.records import Lines, NoAnswerError
from mazetool.spec.rooms import RoomsError, read_rooms
from mazetool.wording.phrases import phrase

_TABLE_CELL = bytes([sum(SIDES.values())])  # a table that is ruled all round shows no walls
_NOT_THE_ROOMS = phrase(
    "the drawing cannot be read: keep the maze's walls, and put at most one mark in each room"
)


def drawings_in(lines: list[str], maze: Maze) -> list[Lines]:
    """Return each run of lines in which every other one holds a row of the maze's corners."""
    spans: list[Lines] = []
    for at, line in enumerate(lines if maze.sides else [], start=1):
        if line.lstrip().startswith("+") and line.count("+") == maze.cols + 1:
            goes_on = spans and spans[-1][1] == at - 2 and at - spans[-1][0] <= 2 * maze.rows
            spans.append((spans.pop()[0] if goes_on else at, at))
    return [(first, last) for first, last in spans if first < last]


def marks_drawn(lines: list[str], span: Lines, maze: Maze, alphabets: list[Alphabet]) -> bytes:
    """Return the grid that a drawing holds, or raise NoAnswerError."""
    known = SYMBOLS | ENDS | alphabets[0]
    with suppress(RoomsError):
        symbols = "".join(symbol for symbol in known if len(symbol) == 1)
        rooms = read_rooms(lines[span[0] - 1 : span[1]], symbols)
        if rooms.sides in (maze.sides, _TABLE_CELL * len(maze.sides)):
            return bytes(map(known.__getitem__, rooms.symbols))
    raise NoAnswerError(_NOT_THE_ROOMS, lines=span)
