"""The geometry inside the maze: tints, walls, the path, dashes and crosses."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, hypot
from typing import Final, NamedTuple

from PIL import Image, ImageChops

from mazetool.engine import Result
from mazetool.engine.board import CODES, Board
from mazetool.figures.parts.geometry import centre_of, inner_walls, outer_walls
from mazetool.figures.parts.pixels import pixels_of
from mazetool.figures.parts.shading import SHADES, shaded, with_shades
from mazetool.figures.parts.shapes import Box, Disc, Point, Polygon, Shape, Stroke
from mazetool.figures.themes import Theme
from mazetool.maze import DEAD, OPEN, PATH, WALL, Cell, Direction, Mark, Maze, split_rows

# Marks that only pictures have.
FRONTIER: Final = 4
CURRENT: Final = 5
HATCHED: Final = 6  # a wall that takes little toner
_IN_BAND: Final = 8

SMALLEST_WITH_LINES = 8
SMALLEST_WITH_ARROWS = 16
_WITHOUT_SHADE = bytes(value % SHADES.step for value in range(256))
_IS_HATCHED = bytes(mark == HATCHED for mark in _WITHOUT_SHADE)
_RUN = re.compile(rb"(.)\1*", re.DOTALL)


class Snapshot(NamedTuple):
    """A maze at one moment of a search."""

    maze: Maze
    board: Board  # says how each place was entered
    marks: bytes | bytearray  # for each place of the board
    visits: Sequence[int] = ()
    backtracks: bool = True  # whether the search turns back, or only spreads

    @classmethod
    def finished(cls, result: Result) -> Snapshot:
        backtracks = result.method.recurses
        return cls(result.maze, result.board, result.board.marks, result.order, backtracks)

    @classmethod
    def untouched(cls, maze: Maze) -> Snapshot:
        board = Board(maze, ())
        return cls(maze, board, board.marks)

    @classmethod
    def of_grid(cls, maze: Maze, grid: bytes) -> Snapshot:
        board = Board(maze, ())
        for row, marks in enumerate(split_rows(grid, maze.cols)):
            first = board.place((row, 0))
            board.marks[first : first + maze.cols] = marks
        return cls(maze, board, board.marks)

    def hatched(self) -> Snapshot:
        return self._replace(marks=self.marks.replace(bytes([WALL]), bytes([HATCHED])))


class Step(NamedTuple):
    source: Cell
    direction: Direction
    mark: Mark  # of the cell that it enters


class CellLayer(NamedTuple):
    """All the cells of a snapshot, as one part of a layout."""

    snapshot: Snapshot
    size: int
    theme: Theme

    def shapes(self) -> Iterator[Shape]:
        yield from self._cells()
        for walls in inner_walls, outer_walls:
            yield from walls(self.snapshot.maze, self.size, self.wall_color())

    def wall_color(self) -> str:
        """Where cells are too small for lines, walls fade to let a search show, but not costs."""
        maze, _, marks, *_ = self.snapshot
        fades = self.size < SMALLEST_WITH_LINES and (PATH in marks or DEAD in marks)
        return self.theme.faint_wall if fades and not maze.costs else self.theme.wall

    def _cells(self) -> Iterator[Shape]:
        maze, board, marks, visits, backtracks = self.snapshot
        if self.size < SMALLEST_WITH_LINES:
            grid, colors = self.flat()
            yield Box(0, 0, maze.cols * self.size, maze.rows * self.size, colors.pop(OPEN))
            yield from _fills(split_rows(grid, maze.cols), self.size, colors)
            return
        ways = list(CODES)
        steps = [
            Step(board.cell(board.parent(place)), ways[board.entered[place] - 1], marks[place])
            for place in visits[1:]
        ]
        rows = split_rows(with_shades(board.without_ring(marks), maze), maze.cols)
        yield from cell_shapes(rows, steps, self.size, self.theme, backtracks, not maze.sides)

    def flat(self) -> tuple[bytes, dict[int, str]]:
        """For cells too small for lines: a value for each cell, and the colour of each value."""
        maze, board, marks, *_ = self.snapshot
        grid = board.without_ring(marks)
        colors = flat_colors(self.theme) | {WALL: self.wall_color()}
        if maze.costs:  # the path and its band keep their colours, to stay in view
            plain = {mark + shade: color for mark, color in colors.items() for shade in SHADES}
            colors |= plain | shaded({mark: colors[mark] for mark in (OPEN, DEAD)}, self.theme)
        breadth = ceil(max(maze.rows, maze.cols) / 330)
        if breadth == 1 or PATH not in grid:
            return with_shades(grid, maze), colors
        # Shrunk to fit a slide, a line one cell wide would vanish.
        cells = Image.frombytes("L", (maze.cols, maze.rows), grid)
        path = cells.point([255 if value == PATH else 0 for value in range(256)])
        coarse = path.reduce((breadth, 1)).point([0] + [255] * 255).reduce((1, breadth))
        within = (0, 0, maze.cols / breadth, maze.rows / breadth)
        band = coarse.point([0] + [_IN_BAND] * 255)
        band = band.resize(cells.size, Image.Resampling.NEAREST, within)
        return with_shades(pixels_of(ImageChops.add(cells, band)), maze), colors


def flat_colors(theme: Theme) -> dict[int, str]:
    colors = tints(theme) | {OPEN: theme.floor, PATH: theme.path, FRONTIER: theme.frontier}
    band = dict.fromkeys(colors, theme.band) | {PATH: theme.path, WALL: theme.band_wall}
    colors[WALL] = theme.faint_wall
    return colors | {mark + _IN_BAND: color for mark, color in band.items()}


def cell_shapes(
    rows: list[bytes],
    steps: Sequence[Step],
    size: int,
    theme: Theme,
    backtracks: bool,
    is_ruled: bool,
) -> Iterator[Shape]:
    """Draw a whole maze or, given one cell and the steps that touch it, a tile."""
    width, height = len(rows[0]) * size, len(rows) * size
    yield Box(0, 0, width, height, theme.floor)
    if any(HATCHED in row.translate(_WITHOUT_SHADE) for row in rows):
        # A few long lines, with the other cells laid over them, make a far smaller file.
        yield from hatching(0, 0, size, theme, len(rows), len(rows[0]))
        yield from _fills([row.translate(_IS_HATCHED) for row in rows], size, {False: theme.floor})
    yield from _fills(rows, size, grounds(theme))
    rows = [row.translate(_WITHOUT_SHADE) for row in rows]
    if is_ruled and size >= SMALLEST_WITH_ARROWS:
        hairline = max(1, size // 56)
        yield from (Box(0, y, width, hairline, theme.lines) for y in range(0, height, size))
        yield from (Box(x, 0, hairline, height, theme.lines) for x in range(0, width, size))
    yield from _fills(rows, size, {WALL: theme.wall})

    lines = [
        (centre_of(source, size), centre_of(way.beyond(source), size), mark)
        for source, way, mark in steps
    ]
    for start, end, mark in lines:
        if mark == DEAD:
            yield from dashes(start, end, size, theme)
    left = {step.source for step in steps}
    entered = {step.direction.beyond(step.source) for step in steps}
    for row, marks in enumerate(rows):
        for col, mark in enumerate(marks):
            if mark == FRONTIER:
                yield from frontier_ring(centre_of((row, col), size), size, theme)
            elif mark == DEAD and backtracks and (row, col) not in left:
                yield from cross(centre_of((row, col), size), size, theme)
            elif mark == PATH and (row, col) not in left and (row, col) not in entered:
                # Its order is unknown.
                yield Disc(*centre_of((row, col), size), 0.12 * size, theme.path)
    walked = [(start, end) for start, end, mark in lines if mark != DEAD]
    yield from (path_line(start, end, size, theme) for start, end in walked)
    if size >= SMALLEST_WITH_ARROWS:
        yield from (arrowhead(start, end, size, theme) for start, end in walked)


def hatching(
    x: float, y: float, size: int, theme: Theme, rows: int = 1, cols: int = 1
) -> Iterator[Stroke]:
    """Slanting lines across a block of cells, the same in each cell."""
    count = max(2, round(size / 9))
    for line in range((rows + cols) * count):
        reach = (line + 0.5) * size / count
        down, across = min(reach, rows * size), min(reach, cols * size)
        ends = (x + reach - down, y + down), (x + across, y + reach - across)
        yield Stroke(*ends, 1.2, theme.ink)


def path_line(start: Point, end: Point, size: float, theme: Theme) -> Stroke:
    return Stroke(
        start, end, max(0.11 * size, 2 if size >= SMALLEST_WITH_ARROWS else 4), theme.path
    )


def arrowhead(start: Point, end: Point, size: float, theme: Theme) -> Polygon:
    """Draw a step's arrowhead, on the border between its two cells."""
    x, y = _between(start, end, 0.5)
    reach = max(0.14 * size, 3.4) / hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) * reach, (end[1] - start[1]) * reach
    corners = (x + 1.3 * dx, y + 1.3 * dy), (x - dx - dy, y - dy + dx), (x - dx + dy, y - dy - dx)
    return Polygon(corners, theme.path)


def dashes(start: Point, end: Point, size: float, theme: Theme) -> Iterator[Stroke]:
    length = hypot(end[0] - start[0], end[1] - start[1])
    count = max(1, round(length / max(0.25 * size, 9)))
    for dash in range(count):
        ends = [_between(start, end, (dash + share) / count) for share in (0.28, 0.72)]
        yield Stroke(ends[0], ends[1], max(0.035 * size, 1.1), theme.dead)


def cross(centre: Point, size: float, theme: Theme) -> Iterator[Stroke]:
    (x, y), arm, width = centre, max(0.14 * size, 2.4), max(0.05 * size, 1.3)
    yield Stroke((x - arm, y - arm), (x + arm, y + arm), width, theme.dead)
    yield Stroke((x - arm, y + arm), (x + arm, y - arm), width, theme.dead)


def frontier_ring(centre: Point, size: float, theme: Theme) -> Iterator[Disc]:
    radius = max(0.17 * size, 3)
    yield Disc(*centre, radius, theme.frontier)
    yield Disc(*centre, 0.65 * radius, theme.frontier_tint)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def tints(theme: Theme) -> dict[int, str]:
    return {
        PATH: theme.path_tint,
        DEAD: theme.dead_tint,
        FRONTIER: theme.frontier_tint,
        CURRENT: theme.current,
    }


@cache
def grounds(theme: Theme) -> dict[int, str]:
    """Give the colour of every cell that is not bare floor or wall, by its mark and shade."""
    return tints(theme) | shaded(tints(theme) | {OPEN: theme.floor}, theme)


def _fills(rows: list[bytes], size: int, colors: dict[int, str]) -> Iterator[Box]:
    """A box for each run of equal cells, one colour after another."""
    boxes: dict[str, list[Box]] = {color: [] for color in colors.values()}
    for row, marks in enumerate(rows):
        for run in _RUN.finditer(marks):
            first, last = run.span()
            if color := colors.get(marks[first]):
                boxes[color].append(
                    Box(first * size, row * size, (last - first) * size, size, color)
                )
    for same_color in boxes.values():
        yield from same_color
