"""The pages' still pictures of a maze: the figures' own panel, as SVG in the page's colours."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from mazetool.figures.formats.svg import svg_bytes
from mazetool.figures.parts.cells import Snapshot
from mazetool.figures.parts.layout import Block, Page
from mazetool.figures.parts.panel import panel
from mazetool.figures.style import Style
from mazetool.figures.themes import Theme
from mazetool.grading.verdicts import Judgement
from mazetool.maze import DEAD, DIGITS, NOWHERE, OPEN, PATH, WALL, Cell, Maze
from mazetool.wording.phrases import Lang, translated

MOST_SIDE = 21  # of a larger maze, the part around the first wrong cell is shown
SHADE = "#747474"  # of costs: it shows in both themes, and leaves a dead end 3:1 from a wall
_CELL_SIZE = 36
# A page defines each colour as a CSS property, so a picture turns dark with its page.
_THEME = Theme(*(f"var(--{name.replace('_', '-')})" for name in Theme._fields))
_THEME = _THEME._replace(shade=SHADE)


class Sketch(NamedTuple):
    """An answer in the learner's own symbols and numbering. Cells count from the part shown."""

    maze: Maze
    grid: bytes
    route: tuple[Cell, ...]
    ring: Cell | None
    style: Style
    is_whole: bool

    def svg(self, label: str, lang: Lang) -> Markup:
        return _drawn(self, translated(label, lang), lang)


@lru_cache(256)  # learners who make the same mistake are shown the same picture
def _drawn(sketch: Sketch, label: str, lang: Lang) -> Markup:
    snapshot = Snapshot.of_grid(sketch.maze, sketch.grid)
    picture = panel(snapshot, _CELL_SIZE, sketch.style, sketch.ring, route=sketch.route)
    return _inline(picture, label, lang)


def still(maze: Maze, route: Sequence[Cell], label: str, lang: Lang) -> Markup:
    """Draw a whole maze and a route, to stand in for a player until its script runs."""
    style = Style(_THEME)
    size = max(8, style.size_for(maze, 512))
    picture = panel(Snapshot.untouched(maze), size, style, indices=False, route=route)
    return _inline(picture, label, lang)


def _inline(picture: Block, label: str, lang: Lang) -> Markup:
    return Markup(svg_bytes(Page(picture, _THEME), translated(label, lang), lang).decode())


def answer_sketch(maze: Maze, judgement: Judgement) -> Sketch | None:
    if judgement.answer_grid and len(judgement.answer_grid) == len(maze.walls):
        return _sketch(maze, judgement, judgement.answer_grid, ())
    if judgement.answer_path:
        return _sketch(maze, judgement, maze.walls, judgement.answer_path)
    return None


def key_sketch(maze: Maze, judgement: Judgement) -> Sketch | None:
    """A judgement holds the key only at full feedback. Other forms have it in their message."""
    if not judgement.expected_grid or judgement.form.kind != "marks":
        return None
    grid = bytes(DIGITS[digit] for row in judgement.expected_digits for digit in row)
    return _sketch(maze, judgement, grid, ())


def _sketch(maze: Maze, judgement: Judgement, grid: bytes, path: Sequence[Cell]) -> Sketch:
    wrong, form = judgement.first_difference, judgement.form
    middle = wrong or maze.start
    rows, cols = _around(middle[0], maze.rows), _around(middle[1], maze.cols)

    def shifted(cell: Cell) -> Cell:
        return cell[0] - rows.start, cell[1] - cols.start

    def cut(whole: bytes, size: int = 1) -> bytes:
        firsts = (maze.index((row, cols.start)) * size for row in rows)
        return b"".join(whole[first : first + len(cols) * size] for first in firsts)

    exits = tuple(map(shifted, maze.exits))
    ends = shifted(maze.start), (*exits, NOWHERE)[0], exits
    part = Maze(len(rows), len(cols), cut(maze.walls), *ends, cut(maze.costs, 4), cut(maze.sides))
    symbols = form.symbols if form.kind in ("marks", "matrix") and not path else {}
    style = Style(
        _THEME,
        labels="marks",
        digits=tuple(symbols),
        symbols=tuple(symbols.get(mark, "") for mark in (OPEN, WALL, PATH, DEAD)),
        first_cell=(rows.start + form.notation.origin, cols.start + form.notation.origin),
    )
    route = tuple(map(shifted, path[: 4 * len(maze.walls)]))
    ring = shifted(wrong) if wrong and wrong in maze else None
    return Sketch(part, cut(grid), route, ring, style, len(part.walls) == len(maze.walls))


def _around(middle: int, size: int) -> range:
    first = max(0, min(middle - MOST_SIDE // 2, size - MOST_SIDE))
    return range(first, min(size, first + MOST_SIDE))
