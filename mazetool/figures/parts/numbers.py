"""The numbers in the cells: the order of the visits, the marks, or the costs."""

from collections.abc import Iterator

from mazetool.figures.parts.cells import CURRENT, FRONTIER, HATCHED, Snapshot, grounds
from mazetool.figures.parts.fonts import text_width
from mazetool.figures.parts.geometry import centre_of, rectangle_of
from mazetool.figures.parts.shading import SHADES, with_shades
from mazetool.figures.parts.shapes import Anchor, Box, Disc, Shape, Text
from mazetool.figures.style import Style
from mazetool.figures.themes import Theme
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
    theme, colors = style.theme, grounds(style.theme)
    inks = {OPEN: theme.muted, WALL: theme.paper, CURRENT: theme.on_current}
    patches: list[Shape] = []
    digits: list[Shape] = []
    for row, values in enumerate(split_rows(_shaded_marks(snapshot), snapshot.maze.cols)):
        for col, value in enumerate(values):
            mark = value % SHADES.step
            digit, (x, y) = _DIGITS.get(mark, mark), centre_of((row, col), size)
            if value in colors and digit in style.digits:
                patches.append(Disc(x, y, 0.29 * size, colors[value]))
            if digit in style.digits:
                symbol = style.symbols[digit]
                height = round(min(0.56, 1.2 / max(1, len(symbol))) * size)
                digits.append(Text(x, y, symbol, height, inks.get(mark, theme.ink)))
    return patches + digits


def cost_numbers(snapshot: Snapshot, size: int, theme: Theme) -> list[Shape]:
    """Write each cost over 1 in its cell's lower left corner, on a patch if a line runs there."""
    maze, lines, values = snapshot.maze, _lines(snapshot), _shaded_marks(snapshot)
    patches: list[Shape] = []
    numbers: list[Shape] = []
    for index, cost in enumerate(maze.cost_grid):
        if cost > 1:
            cell, text, value = divmod(index, maze.cols), str(cost), values[index]
            x, y = rectangle_of(cell, size).at(0.07, 0.81)
            height = round(size * (0.33 if cost < 10 else min(0.27, 1.5 / len(text))))
            width = text_width(text, height)
            if _is_crossed(cell, Direction.SOUTHWEST, lines) or (
                width > 0.35 * size and _is_crossed(cell, Direction.DOWN, lines)
            ):
                patches.append(Box(x, y - height / 2, width, height, grounds(theme)[value]))
            ink = theme.on_current if value % SHADES.step == CURRENT else theme.ink
            numbers.append(Text(x, y, text, height, ink, "start"))
    return patches + numbers


def _shaded_marks(snapshot: Snapshot) -> bytes:
    return with_shades(snapshot.board.without_ring(snapshot.marks), snapshot.maze)


def _lines(snapshot: Snapshot) -> set[frozenset[Cell]]:
    cell, parent = snapshot.board.cell, snapshot.board.parent
    return {frozenset([cell(place), cell(parent(place))]) for place in snapshot.visits}


def visit_numbers(snapshot: Snapshot, size: int, style: Style) -> Iterator[Text]:
    maze, board, marks, visits, _ = snapshot
    # The corner is clear of the path only up to the middle of the cell.
    height = round(size * (0.25 if len(visits) < 100 else 0.21))
    lines = _lines(snapshot)
    spots = [way for way in _SPOTS if not (maze.costs and way is Direction.SOUTHWEST)]
    for number, place in enumerate(visits, start=1):
        cell = board.cell(place)
        free = (way for way in spots if not _is_crossed(cell, way, lines))
        x, y, anchor = _SPOTS[next(free, Direction.UP)]
        color = style.theme.on_current if marks[place] == CURRENT else style.theme.ink
        yield Text((cell[1] + x) * size, (cell[0] + y) * size, str(number), height, color, anchor)


def _is_crossed(cell: Cell, way: Direction, lines: set[frozenset[Cell]]) -> bool:
    """Whether a line runs through this side or corner of the cell."""
    row, col = cell
    across = frozenset([(row + way.down, col), (row, col + way.right)])
    return frozenset([cell, way.beyond(cell)]) in lines or across in lines
