"""The numbers in the cells: the order of the visits, the distances, the marks, or the costs."""

from collections.abc import Sequence
from itertools import product

from mazetool.engine.board import Board
from mazetool.figures.parts.cells import CURRENT, FRONTIER, HATCHED, Snapshot, grounds
from mazetool.figures.parts.fonts import text_width
from mazetool.figures.parts.geometry import centre_of, rectangle_of
from mazetool.figures.parts.shading import SHADES, with_shades
from mazetool.figures.parts.shapes import Box, Shape, Text
from mazetool.figures.style import Style
from mazetool.figures.themes import Theme
from mazetool.maze import OPEN, PATH, WALL, Cell, Direction, Maze

_DIGITS = {CURRENT: PATH, FRONTIER: OPEN, HATCHED: WALL}


def labels_of(snapshot: Snapshot, style: Style) -> dict[int, str]:
    """Give the text of each place that has a label."""
    maze, board, marks, visits, _ = snapshot
    if style.labels == "visits":
        return {place: str(number) for number, place in enumerate(visits, start=1)}
    if style.labels == "distance":
        return {place: str(far) for place, far in distances(maze, board, visits).items()}
    places = map(board.place, product(range(maze.rows), range(maze.cols)))
    digits = {place: _DIGITS.get(marks[place], marks[place]) for place in places}
    return {place: style.symbols[digit] for place, digit in digits.items() if digit in style.digits}


def distances(maze: Maze, board: Board, visits: Sequence[int]) -> dict[int, int]:
    """Give the moves or the cost to each visited place, along the way that the search came."""
    found = dict.fromkeys(visits[:1], 0)
    for place in visits[1:]:
        found[place] = found[board.parent(place)] + (board.costs[place] if maze.costs else 1)
    return found


def label_shapes(
    snapshot: Snapshot, labels: dict[int, str], size: int, theme: Theme
) -> list[Shape]:
    """Write each label in the middle of its cell, on a patch that the lines run under."""
    colors, values = grounds(theme), snapshot.board.laid_out(_shaded_marks(snapshot))
    inks = {OPEN: theme.muted, WALL: theme.paper, CURRENT: theme.on_current}
    tallest = 0.46 if snapshot.maze.costs else 0.54  # a cost needs the corner
    patches: list[Shape] = []
    texts: list[Shape] = []
    for place, text in labels.items():
        value, (x, y) = values[place], centre_of(snapshot.board.cell(place), size)
        height = round(min(tallest, 1.2 / max(1, len(text))) * size)
        if value in colors:
            across = round(max(0.26 * size, 0.3 * height * len(text)))
            down = round(0.48 * tallest * size)
            patches.append(Box(x - across, y - down, 2 * across, 2 * down, colors[value]))
        texts.append(Text(x, y, text, height, inks.get(value % SHADES.step, theme.ink)))
    return patches + texts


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


def _is_crossed(cell: Cell, way: Direction, lines: set[frozenset[Cell]]) -> bool:
    """Whether a line runs through this side or corner of the cell."""
    row, col = cell
    across = frozenset([(row + way.down, col), (row, col + way.right)])
    return frozenset([cell, way.beyond(cell)]) in lines or across in lines
