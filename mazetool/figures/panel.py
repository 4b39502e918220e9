"""One maze with its indices, frame, labels and markers: the piece that most views are made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mazetool.figures.cells import CURRENT, FRONTIER, SMALLEST_WITH_LINES, CellLayer, Snapshot
from mazetool.figures.fonts import text_width
from mazetool.figures.legend import legend, text_line
from mazetool.figures.markers import Marker, marker_group
from mazetool.figures.shapes import (
    Block,
    FontFile,
    Group,
    Page,
    Part,
    Text,
    above,
    check_pixels,
    outline,
    padded,
)
from mazetool.figures.themes import COLOR, Theme
from mazetool.maze import OPEN, PATH, WALL, Cell, Direction, Maze

Labels = Literal["none", "visits", "marks"]
SMALLEST_WITH_NUMBERS = 32

# Few sizes, so that a batch draws few kinds of tile.
_CELL_SIZES = (56, 48, 40, 32, 24, 20, 16, 12, 8)
_FLAT_SIZES = (6, 4, 3, 2)
_CORNER = (0.06, 0.16)
_SIDES = {
    Direction.UP: (0.5, 0.13),
    Direction.DOWN: (0.5, 0.88),
    Direction.LEFT: (0.16, 0.5),
    Direction.RIGHT: (0.85, 0.5),
}
_INDEX_SIZE = 14
_NARROWEST_LEGEND = 260


@dataclass(frozen=True)
class Look:
    """What the user may choose about any view."""

    theme: Theme = COLOR
    cell_size: int | None = None
    labels: Labels = "none"
    title: str = ""
    title_font: FontFile | None = None

    def size_for(self, maze: Maze, room: int = 1200) -> int:
        """The cell size at which the maze's longer side fits `room`, where that can be done."""
        if self.cell_size:
            check_pixels(maze.cols * self.cell_size, maze.rows * self.cell_size)
            return self.cell_size
        longest = max(maze.rows, maze.cols)
        fitting = [size for size in _CELL_SIZES if size * longest <= room]
        fitting += [size for size in _FLAT_SIZES if size * longest <= 1.75 * room]
        if self.labels != "none" and longest <= 64:
            fitting.append(SMALLEST_WITH_NUMBERS)
        return max(fitting, default=1)


def scale_for(maze: Maze, size: int) -> float:
    """How much text and markers grow, so that they survive a large picture being shrunk."""
    shorter, longer = sorted([maze.rows * size, maze.cols * size])
    return max(1, size / 56, min(longer // 350, shorter // 100) / 3 if longer > 1400 else 1)


def panel(
    snapshot: Snapshot, size: int, look: Look, wrong: Cell | None = None, indices: bool = True
) -> Block:
    maze, theme, scale = snapshot.maze, look.theme, scale_for(snapshot.maze, size)
    width, height, frame = maze.cols * size, maze.rows * size, round(2 * scale)
    # A marker may be larger than its cell, so all the room it could need is always kept.
    radius = max(0.27 * size, 7 * scale)
    edge = max(frame, (marker_group("start and exit", radius, size, theme).width - size) // 2)
    if wrong:
        edge = max(edge, (marker_group("first wrong step", radius, size, theme).width - size) // 2)
    left = top = edge
    parts: list[Part] = []
    if indices:
        down = _row_indices(maze.rows, size, scale, theme)
        across = _col_indices(maze.cols, size, scale, theme)
        left, top = down.width + edge, across.height + edge
        overhang = (down.height - height) // 2, (across.width - width) // 2
        parts += [(0, top - overhang[0], down), (left - overhang[1], 0, across)]
        edge = max(edge, *overhang)
    parts += [(left, top, box) for box in outline(width, height, frame, theme.wall)]
    parts.append((left, top, CellLayer(snapshot, size, theme)))
    for marker, (row, col) in _markers(snapshot, wrong):
        group = marker_group(marker, radius, size, theme)
        inset = (size - group.width) // 2
        parts.append((left + col * size + inset, top + row * size + inset, group))
    if look.labels != "none" and size >= SMALLEST_WITH_NUMBERS:
        numbers = list(_numbers(snapshot, size, look))
        parts.append((left, top, Group(width, height, numbers, is_overlay=True)))
    return Block(left + width + edge, top + height + edge, parts)


def finish(body: Block, entries: tuple[str, ...], look: Look, size: int, scale: float = 1) -> Page:
    """Put the title above and the legend below, inside a margin."""
    if look.labels == "visits" and size >= SMALLEST_WITH_NUMBERS and len(entries) > 2:
        entries += ("numbers: visit order",)
    margin, indent = round(12 * scale), round(20 * scale)
    width = max(body.width - indent, round(_NARROWEST_LEGEND * scale))
    key = legend(entries, width, look.theme, scale, size < SMALLEST_WITH_LINES)
    blocks = [body, padded(key, indent)]
    if look.title:
        title = text_line(look.title, round(26 * scale), look.theme.ink, look.title_font)
        blocks.insert(0, padded(title, indent))
    page = padded(above(blocks, round(10 * scale)), margin, margin, margin + indent // 2, margin)
    return Page(page, look.theme)


def _markers(snapshot: Snapshot, wrong: Cell | None) -> Iterator[tuple[Marker, Cell]]:
    maze = snapshot.maze
    if (current := snapshot.marks.find(CURRENT)) >= 0:
        yield "current", snapshot.board.cell(current)
    if maze.start == maze.exit:
        yield "start and exit", maze.start
    else:
        yield "start", maze.start
        yield "exit", maze.exit
    if wrong:
        yield "first wrong step", wrong


def _numbers(snapshot: Snapshot, size: int, look: Look) -> Iterator[Text]:
    maze, board, marks, visits, _ = snapshot
    theme = look.theme
    if look.labels == "visits":
        numbers = {place: number for number, place in enumerate(visits, start=1)}
    else:
        places = (board.place((row, col)) for row in range(maze.rows) for col in range(maze.cols))
        shown = {CURRENT: PATH, FRONTIER: OPEN}
        numbers = {place: shown.get(marks[place], marks[place]) for place in places}
    # The corner is clear of the path only up to the middle of the cell.
    height = round(size * (0.25 if max(numbers.values(), default=0) < 100 else 0.21))
    colors = {WALL: theme.paper, CURRENT: theme.on_current}
    # Diagonal steps run through the corners, so then numbers move to a side with no line on it.
    has_diagonals = any(board.entered[place] > len(_SIDES) for place in visits)
    lines = {(place, board.parent(place)) for place in visits} if has_diagonals else set()
    for place, number in numbers.items():
        row, col = board.cell(place)
        x, y = _CORNER
        for way, spot in _SIDES.items() if has_diagonals else ():
            beyond = board.place(way.beyond((row, col)))
            if (place, beyond) not in lines and (beyond, place) not in lines:
                x, y = spot
                break
        color = colors.get(marks[place], theme.ink)
        anchor: Literal["start", "middle"] = "start" if (x, y) == _CORNER else "middle"
        yield Text((col + x) * size, (row + y) * size, str(number), height, color, anchor)


def _shown_indices(count: int, size: int, room: float) -> range:
    """Every index if each has `room`, or else every 2nd, 5th, 10th, 20th and so on."""
    strides = (factor * 10**power for power in range(9) for factor in (1, 2, 5))
    needed = room if size >= 16 else 2.5 * room
    return range(0, count, next(stride for stride in strides if stride * size >= needed))


@lru_cache(maxsize=256)
def _row_indices(rows: int, size: int, scale: float, theme: Theme) -> Group:
    height = round(_INDEX_SIZE * scale)
    width = text_width(str(rows - 1), height) + round(7 * scale)
    overhang = max(0, height - size // 2)
    right = width - round(6 * scale)
    labels = [
        Text(right, overhang + (row + 0.5) * size, str(row), height, theme.muted, "end")
        for row in _shown_indices(rows, size, 1.35 * height)
    ]
    return Group(width, rows * size + 2 * overhang, labels)


@lru_cache(maxsize=256)
def _col_indices(cols: int, size: int, scale: float, theme: Theme) -> Group:
    height = round(_INDEX_SIZE * scale)
    widest = text_width("0" * len(str(cols - 1)), height)
    overhang = max(0, min(widest - size, 2 * height) // 2 + 1)
    last = cols - 1 - max(0, (widest // 2 - overhang) // size)  # a longer label would be clipped
    labels = [
        Text(overhang + (col + 0.5) * size, 0.7 * height, str(col), height, theme.muted)
        for col in _shown_indices(last + 1, size, widest + 0.4 * height)
    ]
    return Group(cols * size + 2 * overhang, round(1.6 * height), labels)
