"""What a search found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import eq
from typing import cast, overload

from mazetool.engine.algorithms import METHODS, Method
from mazetool.engine.board import Board, Places, as_letters
from mazetool.maze import (
    TO_DIGITS,
    Algorithm,
    Cell,
    Maze,
    Strategy,
    Ties,
    has_diagonals,
    split_rows,
)


class Cells(Sequence[Cell]):
    """Reads like a list of cells, at four bytes a cell."""

    def __init__(self, board: Board, places: Places) -> None:
        self._board, self.places = board, places

    def __len__(self) -> int:
        return len(self.places)

    @overload
    def __getitem__(self, index: int) -> Cell: ...
    @overload
    def __getitem__(self, index: slice) -> Cells: ...
    def __getitem__(self, index: int | slice) -> Cell | Cells:
        if isinstance(index, slice):
            return Cells(self._board, self.places[index])
        return self._board.cell(self.places[index])

    def __iter__(self) -> Iterator[Cell]:
        origin, width = self._board.place((0, 0)), self._board.width
        return (divmod(place - origin, width) for place in self.places)

    def __eq__(self, other: object) -> bool:
        is_as_long = isinstance(other, Sequence) and len(self) == len(other)
        return is_as_long and all(map(eq, self, cast(Sequence[Cell], other), strict=True))

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= 1000 else f"<{len(self):,} cells>"


@dataclass(frozen=True, eq=False)
class Result:
    """A finished search. Steps, stacks and trees are replayed from `board` and `order`."""

    maze: Maze
    strategy: Strategy
    algorithm: Algorithm
    ties: Ties
    board: Board = field(repr=False)
    order: Places = field(repr=False)  # of the visits

    @property
    def method(self) -> Method:
        return METHODS[self.algorithm]

    @property
    def visits(self) -> Cells:
        """The cells in the order in which they were visited."""
        return Cells(self.board, self.order)

    @property
    def end(self) -> Cell | None:
        """The exit that was reached."""
        return self.visits[-1] if self.solved else None

    @property
    def cost(self) -> int | None:
        """What the path costs. In a maze without costs, that is its moves."""
        if not (self.solved and self.maze.costs):
            return self.moves
        return sum(map(self.board.costs.__getitem__, self.path.places[1:]))

    @property
    def solved(self) -> bool:
        return self.order[-1] in self.board.exits

    @cached_property
    def path(self) -> Cells:
        """From the start to the exit, both included. Empty if there is no path."""
        first, last = self.order[0], self.order[-1]
        return Cells(self.board, self.board.trail(first, last) if self.solved else self.order[:0])

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.solved else None

    @property
    def directions(self) -> str | None:
        """The path as letters, such as 'DRRD'. Diagonals have no letter."""
        if not self.solved or has_diagonals(self.strategy):
            return None
        entered = self.board.entered
        return as_letters(bytes([entered[place] for place in self.path.places[1:]]))

    @property
    def visited(self) -> int:
        return len(self.order)

    @property
    def dead_ends(self) -> int:
        return len(self.order) - len(self.path)

    @cached_property
    def marks(self) -> bytes:
        """The final grid, a byte a cell."""
        return self.board.without_ring(self.board.marks)

    @property
    def grid(self) -> list[str]:
        """The final grid as rows such as '1200001'."""
        return [row.decode() for row in split_rows(self.marks.translate(TO_DIGITS), self.maze.cols)]
