"""The numbers in the cells: the order of the visits, or the marks."""

from collections.abc import Iterator

from mazetool.figures.parts.cells import CURRENT, FRONTIER, HATCHED, Snapshot, tints
from mazetool.figures.parts.shapes import Anchor, Disc, Shape, Text
from mazetool.figures.style import Style
from mazetool.maze import OPEN, PATH, WALL, Cell, Direction, split_rows

# Where a visit's number may stand in its cell, the best first, by the line that would cross it.
_SPOTS: dict[Direction, tuple[float, float, Anchor]] = {
    Direction.NORTHWEST: (0.06, 0.16, "start"),
    Direction.NORTHEAST: (0.94, 0.16, "end"),
    Direction.SOUTHWEST: (0.06, 0.85, "start"),
    Direction.SOUTHEAST: (0.94, 0.85, "end"),
    Direction.UP: (0.5, 0.14, "middle"),
    Direction.DOWN: (0.5, 0.87, "middle"),
}
_DIGITS = {CURRENT: PATH, FRONTIER: OPEN, HATCHED: WALL}


def has_digit(snapshot: Snapshot, cell: Cell, style: Style) -> bool:
    mark = snapshot.marks[snapshot.board.place(cell)]
    return _DIGITS.get(mark, mark) in style.digits


def mark_digits(snapshot: Snapshot, size: int, style: Style) -> list[Shape]:
    """Label each cell with its mark, on a patch of its colour that the lines run under."""
    theme, grounds = style.theme, tints(style.theme)
    inks = {OPEN: theme.muted, WALL: theme.paper, CURRENT: theme.on_current}
    patches: list[Shape] = []
    digits: list[Shape] = []
    rows = split_rows(snapshot.board.without_ring(snapshot.marks), snapshot.maze.cols)
    for row, marks in enumerate(rows):
        for col, mark in enumerate(marks):
            digit, x, y = _DIGITS.get(mark, mark), (col + 0.5) * size, (row + 0.5) * size
            if mark in grounds and digit in style.digits:
                patches.append(Disc(x, y, 0.29 * size, grounds[mark]))
            if digit in style.digits:
                symbol = style.symbols[digit]
                height = round(min(0.56, 1.2 / max(1, len(symbol))) * size)
                digits.append(Text(x, y, symbol, height, inks.get(mark, theme.ink)))
    return patches + digits


def visit_numbers(snapshot: Snapshot, size: int, style: Style) -> Iterator[Text]:
    _, board, marks, visits, _ = snapshot
    # The corner is clear of the path only up to the middle of the cell.
    height = round(size * (0.25 if len(visits) < 100 else 0.21))
    lines = {frozenset([board.cell(place), board.cell(board.parent(place))]) for place in visits}
    for number, place in enumerate(visits, start=1):
        row, col = cell = board.cell(place)
        free = (way for way in _SPOTS if not _is_crossed(cell, way, lines))
        x, y, anchor = _SPOTS[next(free, Direction.UP)]
        color = style.theme.on_current if marks[place] == CURRENT else style.theme.ink
        yield Text((col + x) * size, (row + y) * size, str(number), height, color, anchor)


def _is_crossed(cell: Cell, way: Direction, lines: set[frozenset[Cell]]) -> bool:
    """Whether a line runs through this side or corner of the cell."""
    row, col = cell
    across = frozenset([(row + way.down, col), (row, col + way.right)])
    return frozenset([cell, way.beyond(cell)]) in lines or across in lines
