"""Where each cell stands in a picture, and where the walls of rooms run between them."""

import re
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from mazetool.figures.parts.shapes import Box, Point
from mazetool.maze import SIDES, Cell, Direction, Maze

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
    """Return the middle of a cell's rectangle without making it, as every step asks twice."""
    return (cell[1] + 0.5) * size, (cell[0] + 0.5) * size


def wall_thickness(size: int) -> int:
    return 1 if size < 12 else 2 * ceil(size / 40)


def outer_walls(maze: Maze, size: int, color: str) -> Iterator[Box]:
    """Yield the walls around a maze of rooms, which reach outside its cells. Blocks have none."""
    if maze.sides:
        for way in SIDES:
            number = {Direction.DOWN: maze.rows - 1, Direction.RIGHT: maze.cols - 1}.get(way, 0)
            yield from _walls(maze, way, number, size, color, margin=size)


def inner_walls(maze: Maze, size: int, color: str) -> Iterator[Box]:
    if maze.sides:
        for way, count in (Direction.UP, maze.rows), (Direction.LEFT, maze.cols):
            for number in range(1, count):
                yield from _walls(maze, way, number, size, color, margin=0)


def _walls(
    maze: Maze, way: Direction, number: int, size: int, color: str, margin: int
) -> Iterator[Box]:
    """Yield the walls on one side of a row or a column of rooms.

    A wall runs on past its ends, to square the corners, but at most `margin` outside the maze.
    """
    sides, cols, thickness = maze.sides, maze.cols, wall_thickness(size)
    rooms = sides[number::cols] if way.right else sides[number * cols : (number + 1) * cols]
    across = (number + max(0, *way.value)) * size - thickness // 2
    for run in _STANDING.finditer(rooms.translate(_HAS_WALL[way])):
        first, last = (end * size - thickness // 2 for end in run.span())
        first, last = max(first, -margin), min(last + thickness, len(rooms) * size + margin)
        if way.right:
            yield Box(across, first, thickness, last - first, color)
        else:
            yield Box(first, across, last - first, thickness, color)
