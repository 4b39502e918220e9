"""Listing the calls that a learner's recursion makes."""

from __future__ import annotations

from .values import exported, is_grid

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import Any

MOST_CALLS = 50_000


class Recorder:
    def __init__(self, start: list[int], made: list[Any]) -> None:
        self.start, self.made = start, made
        self.calls: list[list[Any]] = []
        self.is_on, self.depth = False, 0
        self.position: int | None = None  # of the row, among a call's numbers

    def watch(self, function: Any) -> Any:
        def watched(*arguments: Any, **named: Any) -> Any:
            cell = self.is_on and self._cell_in([*arguments, *named.values()])
            if not cell or len(self.calls) >= MOST_CALLS:
                return function(*arguments, **named)
            grid = next(filter(is_grid, [self.made[0], *arguments]), None)
            call = [*cell, self.depth, _mark(grid, *cell), None, None]
            self.calls.append(call)
            self.depth += 1
            try:
                returned = function(*arguments, **named)
            finally:
                self.depth -= 1
            call[4:] = _mark(grid, *cell), returned if isinstance(returned, bool) else None
            return returned

        return watched

    def _cell_in(self, arguments: list[Any]) -> list[int]:
        """Return the two numbers that stand where the first call had the start."""
        pairs = [a if isinstance(a, (tuple, list)) and len(a) == 2 else [a] for a in arguments]
        numbers = [number for pair in pairs for number in pair if type(number) is int]
        if self.position is None:
            places = (n for n in range(len(numbers)) if numbers[n : n + 2] == self.start)
            self.position = next(places, None)
        cell = [] if self.position is None else numbers[self.position : self.position + 2]
        return cell if len(cell) == 2 else []


def _mark(grid: Any, row: int, col: int) -> Any:
    is_inside = is_grid(grid) and 0 <= row < len(grid) and 0 <= col < len(grid[row])
    return exported(grid[row][col]) if is_inside else None
