"""One random maze of a recipe's kind and size. It may not meet the recipe's demands."""

from random import Random
from typing import TYPE_CHECKING

from mazetool.generators import perfect
from mazetool.generators.alterations import (
    add_loops,
    cut_off,
    heightened,
    most_loops,
    shut_filled_rooms,
    widened,
)
from mazetool.generators.ends import with_doors
from mazetool.maze import OPEN, Maze, add_border, has_diagonals
from mazetool.spec.lattice import rooms_of

if TYPE_CHECKING:
    from mazetool.generators.recipe import Recipe

USUAL_DENSITY = 0.3


def one_try(recipe: Recipe, random: Random, is_a_retry: bool) -> Maze | None:
    """Make a maze, or nothing if a wall fell on one of its ends."""
    is_scatter = recipe.kind == "scatter"
    grid = _scattered(recipe, random) if is_scatter else _carved(recipe, random, is_a_retry)
    start, exit = ((2 * r + 1, 2 * c + 1) if recipe.rooms else (r, c) for r, c in recipe.ends)
    maze = Maze(*recipe.blocks, grid, start, exit)
    if not (maze.is_open(start) and maze.is_open(exit)):
        return None
    if recipe.unsolvable:
        maze = cut_off(maze, has_diagonals(recipe.order), random.random)
    if recipe.unsolvable and recipe.rooms:
        maze = shut_filled_rooms(maze)
    if recipe.doors:
        maze = with_doors(maze)
    return rooms_of(maze) if recipe.rooms else maze


def _scattered(recipe: Recipe, random: Random) -> bytes:
    density = USUAL_DENSITY if recipe.density is None else recipe.density
    as_marks = bytes(value + 0.5 < 256 * density for value in range(256))
    grid = bytearray(random.randbytes(recipe.rows * recipe.cols).translate(as_marks))
    add_border(grid, recipe.cols)
    for row, col in recipe.ends:
        grid[row * recipe.cols + col] = OPEN
    return bytes(grid)


def _carved(recipe: Recipe, random: Random, is_a_retry: bool) -> bytes:
    height, width = recipe.blocks
    rows, cols = (height - 1) | 1, (width - 1) | 1  # odd
    if recipe.kind == "backtracker" and is_a_retry:
        # Carved from the start, a small maze leads the search straight to the exit.
        carved = perfect.backtracker(rows, cols, random.random, from_anywhere=True)
    else:
        carved = getattr(perfect, recipe.kind)(rows, cols, random.random)
    if recipe.loops:
        count = recipe.loops if recipe.loops >= 1 else recipe.loops * most_loops(rows, cols)
        add_loops(carved, cols, max(1, round(count)), random.random)
    grid = bytes(carved)
    if rows < height:
        grid = heightened(grid, cols, random.random)
    return widened(grid, cols, random.random) if cols < width else grid
