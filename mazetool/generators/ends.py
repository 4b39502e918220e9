"""Where a generated maze's start and exit may be, and the doors beside them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from mazetool.maze import OPEN, Direction, Maze, show_cell
from mazetool.problems import refusal

if TYPE_CHECKING:
    from mazetool.generators.recipe import Recipe

_SIDES_FOR_A_DOOR = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT


def check_ends(recipe: Recipe) -> None:
    (first, _), (bottom, right) = recipe.corners
    for what, (row, col) in zip(("start", "exit"), recipe.ends, strict=True):
        end = f"the {what}, {show_cell((row, col))},"
        if not (first <= row <= bottom and first <= col <= right):
            hint = f"rows run from {first} to {bottom}, and columns from {first} to {right}"
            raise refusal(f"{end} is not inside the outer wall", hint)
        if recipe.doors and row not in (first, bottom) and col not in (first, right):
            raise refusal(f"{end} is not beside the outer wall", "move it, or leave out --doors")
        is_on_a_wall_line = (bottom % 2 and row % 2 == 0) or (right % 2 and col % 2 == 0)
        if is_on_a_wall_line and not recipe.rooms and recipe.kind != "scatter":
            raise refusal(f"{end} is on a line of walls", "choose an odd row and an odd column")
    if (recipe.start or recipe.exit) and recipe.ends[0] == recipe.ends[1]:
        raise refusal(f"the start and the exit are both {show_cell(recipe.ends[0])}")


def with_doors(blocks: Maze) -> Maze:
    """Open the border beside each end: above or below it if that can be, or else at its side."""
    walls = bytearray(blocks.walls)
    for end in (blocks.start, blocks.exit):
        beside = (way.beyond(end) for way in _SIDES_FOR_A_DOOR)
        walls[blocks.index(next(filter(blocks.is_on_border, beside)))] = OPEN
    return replace(blocks, walls=bytes(walls))
