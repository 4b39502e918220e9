"""The glossary.

cell        a (row, col) pair, from zero. Cells off the grid are walls.
mark        what a cell holds: 0 open, 1 wall, 2 on the path, 3 a dead end.
dead end    a cell that the search entered and then backed out of.
symbol      the character that stands for a mark, or for an end, in text.
direction   one step to a neighbour.
strategy    the directions that a search tries, in order.
maze        walls on a grid, with a start and an exit, or several exits.
cost        what is paid on entering a cell. It is 1 unless the maze has costs.
rooms       a maze whose walls stand between its cells, and not in them as blocks do.
door        a gap in the outer wall of rooms.
grid        the marks of every cell. In bytes it runs row after row, a byte a cell.
board       the engine's working copy of a grid, inside a ring of wall.
place       a cell's index on a board.
result      a finished search.
answer      what a learner's work says about one maze: a grid, a path, or that there is none.
submission  one learner's work: answers, or a program that gives them.
answer key  the right result for a maze, which an answer is judged against. `key` for short.
judgement   the verdict on one answer, with its reasons.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import permutations
from typing import Final, Literal

from mazetool import limits

Cell = tuple[int, int]
NOWHERE: Final = (-1, -1)
Algorithm = Literal["backtracking", "stack", "bfs", "dijkstra", "astar"]
Ties = Literal["nearest", "oldest"]
Accept = Literal["exact", "path", "valid", "shortest", "cheapest"]

# Plain integers, as an enum member takes several times as long to look up in a search loop.
Mark = int
OPEN: Final = 0
WALL: Final = 1
PATH: Final = 2
DEAD: Final = 3

# An end's letter hides its cell's mark, so in a grid that is being read it stands for itself.
START: Final = ord("S")
EXIT: Final = ord("E")

Alphabet = dict[str, Mark]  # by symbol
DIGITS: Alphabet = {"0": OPEN, "1": WALL, "2": PATH, "3": DEAD}
SYMBOLS: Alphabet = {".": OPEN, "#": WALL, "*": PATH, "x": DEAD}
TEXTBOOK_CAPTION = "===========走过的地图=============\n"  # between the maze and its marks
ENDS: Alphabet = {"S": START, "E": EXIT}
MARK_NAMES = {"open": OPEN, "wall": WALL, "path": PATH, "dead": DEAD}


def to_marks(alphabet: Alphabet) -> bytes:
    """Make a table for `bytes.translate` that turns symbols into marks."""
    return bytes.maketrans("".join(alphabet).encode(), bytes(alphabet.values()))


def to_symbols(alphabet: Alphabet) -> bytes:
    return bytes.maketrans(bytes(alphabet.values()), "".join(alphabet).encode())


TO_DIGITS = to_symbols(DIGITS)
TO_MARKS = to_marks(DIGITS | SYMBOLS)
TO_WALLS = to_marks(DIGITS | SYMBOLS | dict.fromkeys(ENDS, OPEN))  # for a maze not yet searched
_TO_SYMBOLS = to_symbols(SYMBOLS)
_ONLY_WALLS = bytes(mark == WALL for mark in range(256))
_NO_DEAD_ENDS = bytes.maketrans(bytes([DEAD]), bytes([OPEN]))


class Direction(Enum):
    """Each value is the (row, col) change of one step."""

    DOWN = (1, 0)
    RIGHT = (0, 1)
    UP = (-1, 0)
    LEFT = (0, -1)
    NORTHEAST = (-1, 1)
    SOUTHEAST = (1, 1)
    SOUTHWEST = (1, -1)
    NORTHWEST = (-1, -1)

    __hash__ = object.__hash__  # many times as fast as that of an Enum

    def __init__(self, down: int, right: int) -> None:
        self.down, self.right = down, right
        self.word = self.name.lower()
        self.is_diagonal = bool(down and right)

    def beyond(self, cell: Cell) -> Cell:
        return cell[0] + self.down, cell[1] + self.right


BY_STEP: dict[Cell, Direction] = {direction.value: direction for direction in Direction}
# A room's byte in `Maze.sides` has one of these bits for each of its walls.
SIDES = {Direction.DOWN: 2, Direction.RIGHT: 4, Direction.UP: 8, Direction.LEFT: 16}

Strategy = tuple[Direction, ...]
StrategyLike = str | Sequence[str | Direction]  # as a user may give one
DEFAULT_STRATEGY: Strategy = (Direction.DOWN, Direction.RIGHT, Direction.UP, Direction.LEFT)


@dataclass(frozen=True)
class Maze:
    rows: int
    cols: int
    walls: bytes = field(repr=False)  # a grid of OPEN and WALL
    start: Cell
    exit: Cell  # the first, if they are listed; NOWHERE if that list is empty
    listed_exits: tuple[Cell, ...] | None = field(default=None, repr=False)
    costs: bytes = field(default=b"", repr=False)  # an array("I") of them, with 0 for a wall
    sides: bytes = field(default=b"", repr=False)  # each room's walls. `walls` is then all OPEN
    # The spec's own rows, kept only if it has costs or rooms.
    drawing: tuple[str, ...] = field(default=(), repr=False, compare=False)

    @property
    def exits(self) -> tuple[Cell, ...]:
        return (self.exit,) if self.listed_exits is None else self.listed_exits

    @property
    def is_classic(self) -> bool:
        """Whether it is made of blocks, with one exit and no costs."""
        return self.listed_exits is None and not (self.costs or self.sides)

    @property
    def cost_grid(self) -> Sequence[int]:
        """The cost of each cell, row after row. It is empty if the maze has none."""
        return memoryview(self.costs).cast("I")

    def is_exit(self, cell: Cell) -> bool:
        return cell in self._exit_set

    @cached_property
    def _exit_set(self) -> frozenset[Cell]:
        return frozenset(self.exits)

    def cost_of(self, path: Sequence[Cell]) -> int:
        """Return what a path of open cells costs. Its first cell is free."""
        costs = self.cost_grid
        return sum(costs[self.index(cell)] for cell in path[1:]) if costs else len(path) - 1

    def has_wall(self, cell: Cell, way: Direction) -> bool:
        """Say whether a thin wall stands on that side of a cell."""
        return bool(self.sides and self.sides[self.index(cell)] & SIDES.get(way, 0))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def index(self, cell: Cell) -> int:
        """Where a cell is in a grid of bytes."""
        return cell[0] * self.cols + cell[1]

    def is_open(self, cell: Cell) -> bool:
        return cell in self and self.walls[self.index(cell)] == OPEN

    def is_on_border(self, cell: Cell) -> bool:
        return cell[0] in (0, self.rows - 1) or cell[1] in (0, self.cols - 1)


def size_complaint(rows: int, cols: int) -> str:
    """Why a maze cannot have this size, or nothing if it can."""
    if rows * cols <= limits.CELLS:
        return ""
    return f"{rows:,} x {cols:,} is {rows * cols:,} cells; the limit is {limits.CELLS:,}"


def add_border(grid: bytearray, cols: int) -> None:
    grid[:cols] = grid[-cols:] = b"\1" * cols
    grid[::cols] = grid[cols - 1 :: cols] = b"\1" * (len(grid) // cols)


def split_rows(grid: bytes, cols: int) -> list[bytes]:
    return [grid[first : first + cols] for first in range(0, len(grid), cols)]


def symbol_rows(grid: bytes, maze: Maze) -> list[bytes]:
    text = bytearray(grid.translate(_TO_SYMBOLS))
    for exit in maze.exits:
        text[maze.index(exit)] = EXIT
    text[maze.index(maze.start)] = START
    return split_rows(bytes(text), maze.cols)


def transpose(grid: bytes, cols: int) -> bytes:
    return b"".join([grid[col::cols] for col in range(cols)])


def walls_of(grid: bytes) -> bytes:
    return grid.translate(_ONLY_WALLS)


def path_of(grid: bytes) -> bytes:
    """The grid with its dead ends left open."""
    return grid.translate(_NO_DEAD_ENDS)


def show_cell(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def has_diagonals(strategy: Strategy) -> bool:
    return any(direction.is_diagonal for direction in strategy)


def orders_of(strategy: Strategy) -> list[Strategy]:
    """The strategy and its other orders. Only the first four directions move: 8! is too many."""
    return [order + strategy[4:] for order in permutations(strategy[:4])]


def in_words(strategy: Strategy) -> str:
    return ", ".join(direction.word for direction in strategy)


def in_short(strategy: Strategy) -> str:
    """'DRUL', or words where there is a diagonal, which has no letter."""
    if has_diagonals(strategy):
        return " ".join(direction.word for direction in strategy)
    return "".join(direction.name[0] for direction in strategy)
