"""The working copy of a maze, laid out for speed."""

from array import array
from collections.abc import Sequence
from functools import cached_property

from mazetool.maze import Cell, Direction, Maze, Strategy, split_rows

# A place is a cell's index on a board.
Places = array[int]

# `Board.entered` holds these codes. 0 stands for the start and for cells never reached.
CODES = {direction: code for code, direction in enumerate(Direction, start=1)}
_TO_LETTERS = bytes.maketrans(bytes(CODES.values()), bytes(ord(way.name[0]) for way in CODES))
_WORDS = {code: way.word for way, code in CODES.items()}


class Board:
    """The grid as one flat array inside a ring of wall.

    A step is then one addition, and it never needs a bounds check.
    """

    def __init__(self, maze: Maze, strategy: Strategy) -> None:
        self._maze, self.width, self.cells = maze, maze.cols + 2, len(maze.walls)
        self.marks = self.laid_out(maze.walls)
        self.sides = self.laid_out(maze.sides) if maze.sides else b""  # bit N shuts the way coded N
        self.exits = frozenset(map(self.place, maze.exits))
        self.entered = bytearray(len(self.marks))  # the direction of the step into each place
        self.offsets = [0, *(way.down * self.width + way.right for way in CODES)]  # by code
        self.steps = [(self.offsets[CODES[way]], CODES[way]) for way in strategy]
        # By the code of a step: the steps worth trying beyond it, and those that come after it.
        self.onward, self.later = [self.steps] * len(self.offsets), [self.steps] * len(self.offsets)
        for tried, (offset, code) in enumerate(self.steps, start=1):
            self.onward[code] = [step for step in self.steps if step[0] != -offset]
            self.later[code] = self.steps[tried:]

    def laid_out(self, grid: bytes, size: int = 1) -> bytearray:
        """Put a ring of 1s around a grid that has `size` bytes a cell."""
        rows, edge = split_rows(grid, (self.width - 2) * size), b"\1" * (self.width + 1) * size
        return bytearray(edge + (b"\1\1" * size).join(rows) + edge)

    @cached_property
    def costs(self) -> Sequence[int]:
        """The cost of entering each place."""
        packed = self._maze.costs
        return memoryview(self.laid_out(packed, 4)).cast("I") if packed else b"\1" * len(self.marks)

    @property
    def ways_on(self) -> tuple[Sequence[int], list[list[tuple[int, int]]]]:
        """A kind for each place, and for each kind the steps that are worth trying from it."""
        if not self.sides:
            return self.entered, self.onward
        return self.sides, [[s for s in self.steps if not shut >> s[1] & 1] for shut in range(32)]

    def place(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def cell(self, place: int) -> Cell:
        return divmod(place - self.width - 1, self.width)

    def parent(self, place: int) -> int:
        """The place that this one was entered from. The start is its own parent."""
        return place - self.offsets[self.entered[place]]

    def trail(self, start: int, end: int) -> Places:
        """The places from `start` to `end`, by the steps that entered them."""
        offsets, entered = self.offsets, self.entered
        places = array("I", [end])
        while end != start:
            end -= offsets[entered[end]]
            places.append(end)
        places.reverse()
        return places

    def without_ring(self, values: bytes | bytearray) -> bytes:
        """A value for each place, as a value for each cell."""
        width = self.width
        firsts = range(width + 1, len(values) - width, width)
        return b"".join([values[first : first + width - 2] for first in firsts])


def as_letters(codes: bytes) -> str:
    return codes.translate(_TO_LETTERS).decode()


def as_words(codes: bytes) -> str:
    return " ".join([_WORDS[code] for code in codes])
