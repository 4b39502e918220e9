"""Where each cell stands in a picture, and where the walls of rooms run between them."""

import re
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from mazetool.figures.parts.shapes import Box, Point
from mazetool.maze import SIDES, Cell, Direction, Maze, split_rows

SMALLEST_ROOM = 2  # a pixel of wall and one of floor
_STANDING = re.compile(b"\xff+")
_HAS_WALL = {way: bytes(255 * bool(n & bit) for n in range(256)) for way, bit in SIDES.items()}


class Rectangle(NamedTuple):
    left: int
    top: int
    size: int

    def at(self, across: float, down: float) -> Point:
        """Return the point at these shares of the width and the height."""
        return self.left + across * self.size, self.top + down * self.size


def rectangle_of(cell: Cell, size: int) -> Rectangle:
    """Blocks and rooms have the same rectangles: a thin wall lies astride their edge."""
    return Rectangle(cell[1] * size, cell[0] * size, size)


def centre_of(cell: Cell, size: int) -> Point:
    return rectangle_of(cell, size).at(0.5, 0.5)


class WallLine(NamedTuple):
    """One line of the grid. A wall runs on past both its ends, which squares the corners."""

    left: int
    top: int
    is_upright: bool
    thickness: int
    walls: bytes  # for each room along it, 255 for a wall or 0 for a gap

    def boxes(self, size: int, color: str) -> Iterator[Box]:
        left, top, is_upright, thickness, walls = self
        for run in _STANDING.finditer(walls):
            first, length = run.start() * size, len(run[0]) * size + thickness
            if is_upright:
                yield Box(left, top + first, thickness, length, color)
            else:
                yield Box(left + first, top, length, thickness, color)


def wall_lines(maze: Maze, size: int) -> Iterator[WallLine]:
    """Yield the lines of a maze of rooms. Blocks have none."""
    if not maze.sides:
        return
    thickness = 1 if size < 12 else 2 * ceil(size / 40)

    def line(cell: Cell, side: Direction, rooms: bytes) -> WallLine:
        left, top, _ = rectangle_of(cell, size)
        walls, half = rooms.translate(_HAS_WALL[side]), thickness // 2
        return WallLine(left - half, top - half, bool(side.right), thickness, walls)

    rows = split_rows(maze.sides, maze.cols)
    cols = [maze.sides[col :: maze.cols] for col in range(maze.cols)]
    yield from (line((row, 0), Direction.UP, rooms) for row, rooms in enumerate(rows))
    yield line((maze.rows, 0), Direction.DOWN, rows[-1])
    yield from (line((0, col), Direction.LEFT, rooms) for col, rooms in enumerate(cols))
    yield line((0, maze.cols), Direction.RIGHT, cols[-1])
