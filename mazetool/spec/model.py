"""A spec that has passed every check."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazetool.engine import METHODS, Result, search
from mazetool.engine.algorithms import Method
from mazetool.maze import DEFAULT_STRATEGY, Accept, Algorithm, Cell, Direction, Maze, Strategy, Ties


class Expect(NamedTuple):
    """The answer kept in a spec. None is for what it leaves unsaid."""

    solved: bool | None = None
    moves: int | None = None
    path: Sequence[Cell] | None = None
    directions: Sequence[Direction] | None = None
    grid: bytes | None = None
    cost: int | None = None
    visits: Sequence[Cell] | None = None  # the first few


@dataclass(frozen=True)
class Spec:
    maze: Maze
    name: str = "maze"
    description: str = ""
    strategy: Strategy = DEFAULT_STRATEGY
    names_strategy: bool = True  # False when `strategy` is only the default
    algorithm: Algorithm = "backtracking"
    expect: Expect | None = None
    accept: Accept = "exact"
    points: float = 1
    ties: Ties = "nearest"
    expect_line: int | None = field(default=None, compare=False, repr=False)
    states_accept: bool = field(default=False, compare=False, repr=False)

    @property
    def method(self) -> Method:
        return METHODS[self.algorithm]

    def search(self) -> Result:
        return search(self.maze, self.strategy, self.algorithm, self.ties)

    @property
    def names_accept(self) -> bool:
        """Whether `accept` was chosen, and is not only the default."""
        return self.states_accept or self.accept != self.method.default_accept(self.maze)
