"""One random maze of a recipe's kind and size. It may not meet the recipe's demands."""

from random import Random
from typing import TYPE_CHECKING

from mazetool.generators import perfect
from mazetool.generators.alterations import add_loops, cut_off, heightened, most_loops, widened
from mazetool.maze import OPEN, Maze, add_border, has_diagonals

if TYPE_CHECKING:
    from mazetool.generators.recipe import Recipe

USUAL_DENSITY = 0.3


def one_try(recipe: "Recipe", random: Random, is_a_retry: bool) -> Maze:
    is_scatter = recipe.kind == "scatter"
    grid = _scattered(recipe, random) if is_scatter else _carved(recipe, random, is_a_retry)
    maze = Maze(recipe.rows, recipe.cols, grid, (1, 1), (recipe.rows - 2, recipe.cols - 2))
    if recipe.unsolvable:
        return cut_off(maze, has_diagonals(recipe.order), random.random)
    return maze


def _scattered(recipe: "Recipe", random: Random) -> bytes:
    density = USUAL_DENSITY if recipe.density is None else recipe.density
    as_marks = bytes(value + 0.5 < 256 * density for value in range(256))
    grid = bytearray(random.randbytes(recipe.rows * recipe.cols).translate(as_marks))
    add_border(grid, recipe.cols)
    grid[recipe.cols + 1] = grid[-recipe.cols - 2] = OPEN
    return bytes(grid)


def _carved(recipe: "Recipe", random: Random, is_a_retry: bool) -> bytes:
    rows, cols = (recipe.rows - 1) | 1, (recipe.cols - 1) | 1  # odd
    if recipe.kind == "backtracker" and is_a_retry:
        # Carved from the start, a small maze leads the search straight to the exit.
        carved = perfect.backtracker(rows, cols, random.random, from_anywhere=True)
    else:
        carved = getattr(perfect, recipe.kind)(rows, cols, random.random)
    if recipe.loops:
        count = recipe.loops if recipe.loops >= 1 else recipe.loops * most_loops(rows, cols)
        add_loops(carved, cols, max(1, round(count)), random.random)
    grid = bytes(carved)
    if rows < recipe.rows:
        grid = heightened(grid, cols, random.random)
    return widened(grid, cols, random.random) if cols < recipe.cols else grid
