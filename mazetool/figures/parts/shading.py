"""The shade that a cell's cost adds to its colour."""

from functools import lru_cache
from math import ceil

from mazetool.figures.themes import Theme
from mazetool.maze import Maze

# A shade is added to a cell's mark, in the bits above it. A cost of 1 has none.
SHADES = range(16, 80, 16)
_DEEPEST = 0.34  # the share of the theme's shade in the dearest cell


def with_shades(grid: bytes, maze: Maze) -> bytes:
    if not maze.costs:
        return grid
    return (int.from_bytes(grid, "big") | _shades(maze)).to_bytes(len(grid), "big")


@lru_cache(maxsize=1)  # the frames of a film share them
def _shades(maze: Maze) -> int:
    costs = set(maze.cost_grid)
    spread = max(1, max(costs) - 1)
    shades = {cost: SHADES.step * ceil(len(SHADES) * max(0, cost - 1) / spread) for cost in costs}
    return int.from_bytes(bytes(map(shades.__getitem__, maze.cost_grid)), "big")


def shaded(colors: dict[int, str], theme: Theme) -> dict[int, str]:
    """Give the colour of each of these marks under each shade."""
    return {
        mark + shade: _mixed(color, theme.shade, _DEEPEST * shade / SHADES[-1])
        for mark, color in colors.items()
        for shade in SHADES
    }


def _mixed(color: str, other: str, share: float) -> str:
    if not other:
        return color
    if color.startswith("var("):  # a page's colour, which only the browser knows
        return f"color-mix(in srgb, {color}, {other} {share:.1%})"
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex().upper()
