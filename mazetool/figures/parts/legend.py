"""The legend."""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache

from mazetool.figures.parts.captions import TEXT_SIZE
from mazetool.figures.parts.cells import (
    CURRENT,
    FRONTIER,
    HATCHED,
    SMALLEST_WITH_LINES,
    Snapshot,
    arrowhead,
    cross,
    dashes,
    flat_colors,
    frontier_ring,
    grounds,
    hatching,
    path_line,
    tints,
)
from mazetool.figures.parts.layout import Block, as_block, wrapped
from mazetool.figures.parts.lettering import Lettering
from mazetool.figures.parts.markers import Marker, marker_shapes
from mazetool.figures.parts.shading import SHADES
from mazetool.figures.parts.shapes import Box, Group, Shape, Text
from mazetool.figures.themes import Theme
from mazetool.maze import DEAD, PATH
from mazetool.wording.phrases import phrase


class Sign(Enum):
    """A symbol that a legend explains, in the order shown."""

    START = phrase("start"), None, Marker.START
    EXIT = phrase("exit"), None, Marker.EXIT
    HATCHED_WALL = phrase("wall"), None
    COSTLY = phrase("costs more than 1"), None
    PATH = phrase("path"), PATH
    DEAD_END = phrase("dead end"), DEAD
    # By a search that spreads, and may yet lead its path through the cell.
    EXPLORED = phrase("explored"), DEAD
    TURNED_BACK = phrase("turned back"), None
    # In a bare grid, which does not say where the search turned back.
    CROSSED_DEAD_END = phrase("dead end"), None
    FRONTIER = phrase("frontier"), FRONTIER
    CURRENT = phrase("current"), None, Marker.CURRENT
    WRONG_STEP = phrase("first wrong step"), None, Marker.WRONG_STEP
    REFUSED = phrase("refused try"), None, Marker.REFUSED

    def __init__(self, wording: str, fill: int | None, marker: Marker | None = None) -> None:
        """`fill` is the mark whose colour lies behind the symbol."""
        self.wording, self.fill, self.marker = wording, fill, marker


# A string is a remark, such as 'no path': it has no symbol.
Entries = tuple[Sign | str, ...]


def marks_present(snapshot: Snapshot, cell_size: int, has_digits: bool = False) -> tuple[Sign, ...]:
    """The legend's entries for a snapshot. A digit takes the place of a cross."""
    marks = snapshot.marks
    has_crosses = snapshot.backtracks and cell_size >= SMALLEST_WITH_LINES and not has_digits
    entries = {
        Sign.START: True,
        Sign.EXIT: bool(snapshot.maze.exits),
        Sign.HATCHED_WALL: HATCHED in marks,
        Sign.COSTLY: bool(snapshot.maze.costs),
        Sign.PATH: PATH in marks or CURRENT in marks,
        Sign.DEAD_END: DEAD in marks and snapshot.backtracks,
        Sign.EXPLORED: DEAD in marks and not snapshot.backtracks,
        Sign.TURNED_BACK: DEAD in marks and has_crosses,
        Sign.FRONTIER: FRONTIER in marks,
        Sign.CURRENT: CURRENT in marks,
    }
    return tuple(entry for entry, is_present in entries.items() if is_present)


def in_order(entries: Iterable[Sign]) -> tuple[Sign, ...]:
    return tuple(sorted(entries, key=list(Sign).index))


@lru_cache(maxsize=256)
def legend(
    entries: Entries,
    width: int,
    theme: Theme,
    lettering: Lettering,
    scale: float = 1,
    is_flat: bool = False,
) -> Block:
    blocks = [_entry(entry, theme, lettering, scale, is_flat) for entry in entries]
    return wrapped(blocks, width, round(16 * scale), round(4 * scale))


@lru_cache(maxsize=128)
def _entry(
    entry: Sign | str, theme: Theme, lettering: Lettering, scale: float, is_flat: bool
) -> Block:
    side, size = 2 * round(14 * scale), round(TEXT_SIZE * scale)
    if isinstance(entry, Sign):
        symbol = list(_symbol(entry, side, theme, is_flat))
        text, left, color = entry.wording, side + round(6 * scale), theme.ink
    else:
        symbol = []
        text, left, color = entry, 1, theme.muted
    label = lettering.text(left, side / 2, text, size, color, "start")
    return as_block(Group(left + lettering.width(text, size), side, [*symbol, label]))


def _symbol(entry: Sign, side: int, theme: Theme, is_flat: bool) -> Iterator[Shape]:
    middle = side / 2
    centre, ends = (middle, middle), ((0.1 * side, middle), (0.9 * side, middle))
    if entry.fill is not None:
        colors = flat_colors(theme) if is_flat else tints(theme)
        yield Box(0, 2, side, side - 4, colors[entry.fill])
        if is_flat:
            return
    if entry is Sign.PATH:
        yield path_line(*ends, 1.3 * side, theme)
        yield arrowhead(*ends, 1.5 * side, theme)
    elif entry in (Sign.DEAD_END, Sign.EXPLORED):
        yield from dashes((0, middle), (side, middle), 1.4 * side, theme)
    elif entry is Sign.COSTLY:
        yield Box(0, 2, side, side - 4, grounds(theme)[SHADES[-1]])
        if not is_flat:
            yield Text(0.1 * side, 0.68 * side, "n", side // 2, theme.ink, "start")
    elif entry is Sign.HATCHED_WALL:
        yield from hatching(2, 2, side - 4, theme)
    elif entry is Sign.FRONTIER:
        yield from frontier_ring(centre, 1.5 * side, theme)
    elif entry in (Sign.TURNED_BACK, Sign.CROSSED_DEAD_END):
        yield Box(0, 2, side, side - 4, theme.dead_tint)
        yield from cross(centre, 1.5 * side, theme)
    elif entry.marker:
        if entry is Sign.CURRENT:
            yield Box(0, 2, side, side - 4, theme.current)
        radius = side * (0.26 if entry is Sign.WRONG_STEP else 0.36)
        yield from marker_shapes(entry.marker, *centre, radius, theme)
