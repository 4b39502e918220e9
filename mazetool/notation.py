"""How an exercise writes its mazes down: its symbols, its cells, and its answers."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from mazetool.maze import (
    DIGITS,
    MARK_NAMES,
    OPEN,
    PATH,
    WALL,
    Cell,
    Mark,
    Maze,
    show_cell,
    split_rows,
)

Axes = Literal["row,col", "x,y"]
AnswerKind = Literal[
    "marks", "matrix", "cells", "directions", "moves", "length", "solved", "count", "cost", "visits"
]
Symbol = int | str


@dataclass(frozen=True)
class Notation:
    cells: dict[str, str] = field(default_factory=dict)  # the symbols that were given, by name
    axes: Axes = "row,col"
    origin: int = 0

    @cached_property
    def symbols(self) -> dict[Mark, str]:
        """A mark that is not named keeps its digit, unless that was given to another."""
        usual = {mark: digit for digit, mark in DIGITS.items() if digit not in self.cells.values()}
        named = {mark: self.cells[name] for name, mark in MARK_NAMES.items() if name in self.cells}
        return usual | named

    @cached_property
    def is_numeric(self) -> bool:
        """Whether a maze goes in as numbers."""
        ends = [self.cells[end] for end in ("start", "exit") if end in self.cells]
        shown = [self.symbols.get(OPEN, ""), self.symbols.get(WALL, ""), *ends]
        return all(re.fullmatch("-?[0-9]{1,9}", symbol) for symbol in shown)

    def rows_of(self, maze: Maze) -> list[list[Symbol]]:
        """The maze as it is handed to a learner's program. One with costs is those costs."""
        if costs := maze.cost_grid:
            return [list(costs[at : at + maze.cols]) for at in range(0, len(costs), maze.cols)]
        kind = int if self.is_numeric else str
        symbols: list[Symbol] = [kind(self.symbols[OPEN]), kind(self.symbols[WALL])]
        rows = [[symbols[mark] for mark in row] for row in split_rows(maze.walls, maze.cols)]
        for end, cells in (("exit", maze.exits), ("start", [maze.start])):
            for row, col in cells if end in self.cells else ():
                rows[row][col] = kind(self.cells[end])
        return rows

    def written(self, cell: Cell) -> tuple[int, int]:
        row, col = cell[0] + self.origin, cell[1] + self.origin
        return (col, row) if self.axes == "x,y" else (row, col)

    def read(self, first: int, second: int) -> Cell:
        row, col = (second, first) if self.axes == "x,y" else (first, second)
        return row - self.origin, col - self.origin

    def shown(self, cell: Cell) -> str:
        """Write a cell for a message, without brackets that would suggest `grid[x][y]`."""
        written = self.written(cell)
        return str(written) if self.axes == "x,y" else show_cell(written)


@dataclass(frozen=True)
class Form:
    """What an answer is to be."""

    kind: AnswerKind = "marks"
    notation: Notation = field(default_factory=Notation)
    all_paths: bool = False
    backwards: bool = False
    no_path: tuple[str, ...] = ()  # further texts that say so
    first: int | None = None  # how many of the visits are wanted, if not all

    @property
    def is_a_number(self) -> bool:
        return self.kind in ("moves", "length", "count", "cost")

    @property
    def symbols(self) -> dict[Mark, str]:
        """Those of the grid that comes out. A matrix is a second grid, with its own default."""
        if self.kind != "matrix":
            return self.notation.symbols
        path = self.notation.cells.get("path", "1")
        return {PATH: path, OPEN: "1" if path == "0" else "0"}


TEXTBOOK = Form()
