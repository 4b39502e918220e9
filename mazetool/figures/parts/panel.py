"""One maze with its indices, frame, labels and markers: the piece that most views are made of."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from mazetool.figures.parts.cells import CURRENT, CellLayer, Snapshot, path_line
from mazetool.figures.parts.fonts import text_width
from mazetool.figures.parts.geometry import centre_of, rectangle_of
from mazetool.figures.parts.layout import Block, Part
from mazetool.figures.parts.markers import Marker, marker_group
from mazetool.figures.parts.shapes import Group, Shape, Text, outline
from mazetool.figures.style import SMALLEST_WITH_NUMBERS, Style, scale_for
from mazetool.figures.themes import Theme
from mazetool.maze import Cell, Maze
lazy from mazetool.figures.parts.numbers import cost_numbers, label_shapes, labels_of

INDEX_SIZE = 14
# Where a digit has the middle of its cell, a marker steps aside: up and left, or down and right.
_CORNERS = {Marker.START: -1, Marker.EXIT: -1, Marker.START_AND_EXIT: -1, Marker.CURRENT: 1}


def panel(
    snapshot: Snapshot,
    size: int,
    style: Style,
    wrong: Cell | None = None,
    indices: bool = True,
    index_scale: float | None = None,
    route: Sequence[Cell] = (),
) -> Block:
    """Draw a maze. A `route` is a line through these cells, even where it jumps or hits a wall."""
    maze, theme, scale = snapshot.maze, style.theme, scale_for(snapshot.maze, size)
    width, height, frame = maze.cols * size, maze.rows * size, round(2 * scale)
    # A marker may be larger than its cell, so all the room it could need is always kept.
    radius = max(0.27 * size, 7 * scale)
    edge = max(frame, (marker_group(Marker.START_AND_EXIT, radius, size, theme).width - size) // 2)
    if wrong:
        edge = max(edge, (marker_group(Marker.WRONG_STEP, radius, size, theme).width - size) // 2)
    left, top = edge, edge
    parts: list[Part] = []
    if indices and style.has_axes:
        down = _row_indices(style.first_cell[0], maze.rows, size, index_scale or scale, theme)
        across = _col_indices(style.first_cell[1], maze.cols, size, index_scale or scale, theme)
        left, top = down.width + edge, across.height + edge
        overhang = (down.height - height) // 2, (across.width - width) // 2
        parts += [(0, top - overhang[0], down), (left - overhang[1], 0, across)]
        edge = max(edge, *overhang)
    if not maze.sides:  # rooms have their own outer wall, with its doors
        parts += [(left, top, box) for box in outline(width, height, frame, theme.wall)]
    parts.append((left, top, CellLayer(snapshot, size, theme)))
    if route:
        parts.append(
            (left, top, Group(width, height, _route_lines(maze, route, size, theme), True))
        )
    if labels := labels_of(snapshot, style) if style.has_digits(size) else {}:
        shapes = label_shapes(snapshot, labels, size, theme)
        parts.append((left, top, Group(width, height, shapes, True)))
    if maze.costs and size >= SMALLEST_WITH_NUMBERS:
        parts.append((left, top, Group(width, height, cost_numbers(snapshot, size, theme), True)))
    for marker, cell in _markers(snapshot, wrong):
        if cell not in maze:  # only a part of the maze is shown
            continue
        corner = _CORNERS.get(marker, 0) if snapshot.board.place(cell) in labels else 0
        group = marker_group(marker, 0.62 * radius if corner else radius, size, theme)
        inset = (size - group.width) // 2 + corner * round(0.34 * size)
        x, y, _ = rectangle_of(cell, size)
        parts.append((left + x + inset, top + y + inset, group))
    return Block(left + width + edge, top + height + edge, parts)


def refusal_sign(picture: Block, source: Cell, target: Cell) -> Block:
    """A panel with a sign on the way from a cell to its neighbour, which may be off the grid."""
    ((left, top, cells),) = [(x, y, p) for x, y, p in picture.parts if isinstance(p, CellLayer)]
    sign = marker_group(Marker.REFUSED, max(0.24 * cells.size, 10), cells.size, cells.theme)
    y, x = (
        round((near + 0.5 + 0.56 * (far - near)) * cells.size - sign.width / 2)
        for near, far in zip(source, target, strict=True)
    )
    return picture._replace(parts=[*picture.parts, (left + x, top + y, sign)])


def _route_lines(maze: Maze, route: Sequence[Cell], size: int, theme: Theme) -> list[Shape]:
    centres = {cell: centre_of(cell, size) for cell in route}
    steps = dict.fromkeys(step for step in pairwise(route) if step[0] in maze and step[1] in maze)
    return [path_line(centres[start], centres[end], size, theme) for start, end in steps]


def _markers(snapshot: Snapshot, wrong: Cell | None) -> Iterator[tuple[Marker, Cell]]:
    maze = snapshot.maze
    if (current := snapshot.marks.find(CURRENT)) >= 0:
        yield Marker.CURRENT, snapshot.board.cell(current)
    exits = [(Marker.EXIT, cell) for cell in maze.exits if cell != maze.start]
    start = Marker.START_AND_EXIT if maze.is_exit(maze.start) else Marker.START, maze.start
    yield from [*exits, start] if len(exits) > 1 else [start, *exits]  # a crowd would hide it
    if wrong:
        yield Marker.WRONG_STEP, wrong


def _shown_indices(count: int, size: int, room: float) -> range:
    """Every index if each has `room`, or else every 2nd, 5th, 10th, 20th and so on."""
    strides = (factor * 10**power for power in range(9) for factor in (1, 2, 5))
    needed = room if size >= 16 else 2.5 * room
    return range(0, count, next(stride for stride in strides if stride * size >= needed))


@lru_cache(maxsize=256)
def _row_indices(first: int, rows: int, size: int, scale: float, theme: Theme) -> Group:
    height = round(INDEX_SIZE * scale)
    width = text_width(str(first + rows - 1), height) + round(7 * scale)
    overhang = max(0, height - size // 2)
    right = width - round(6 * scale)
    labels = [
        Text(right, overhang + (row + 0.5) * size, str(first + row), height, theme.muted, "end")
        for row in _shown_indices(rows, size, 1.35 * height)
    ]
    return Group(width, rows * size + 2 * overhang, labels)


@lru_cache(maxsize=256)
def _col_indices(first: int, cols: int, size: int, scale: float, theme: Theme) -> Group:
    height = round(INDEX_SIZE * scale)
    widest = text_width("0" * len(str(first + cols - 1)), height)
    overhang = max(0, min(widest - size, 2 * height) // 2 + 1)
    last = cols - 1 - max(0, (widest // 2 - overhang) // size)  # a longer label would be clipped
    labels = [
        Text(overhang + (col + 0.5) * size, 0.7 * height, str(first + col), height, theme.muted)
        for col in _shown_indices(last + 1, size, widest + 0.4 * height)
    ]
    return Group(cols * size + 2 * overhang, round(1.6 * height), labels)
