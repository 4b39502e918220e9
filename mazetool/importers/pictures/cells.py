"""Inks on a grid -> walls and coloured cells, provided that the grid explains the picture."""

import re
from itertools import pairwise
from math import dist
from typing import NamedTuple

from PIL import Image, ImageChops
from PIL.ImageStat import Stat

from mazetool.importers.pictures import UnclearError
from mazetool.importers.pictures.grids import Grid, candidates
from mazetool.importers.pictures.inks import Inks, at_least
from mazetool.maze import Cell, show_cell, transpose

# By how much of a cell is wall.
_TO_SYMBOLS = b"." * 5 + b"?" * 225 + b"#" * 26
_DARKEST_FLOOR, _PALEST_WALL = 64, 176
_SAME_COLOUR = 40  # the furthest apart, in RGB
_MOST_MARKS = 1_000_000
_DOUBLED = [min(255, 2 * level) for level in range(256)]


class Mark(NamedTuple):
    share: int  # of the cell, out of 255
    colour: tuple[int, ...]


class Cells(NamedTuple):
    grid: Grid
    cols: int
    symbols: bytes
    marks: dict[Cell, Mark]


def read_squares(inks: Inks, size: int) -> Cells:
    """Read each square of `size` pixels as a cell, margin included."""
    width, height = inks.walls.size
    if width % size or height % size:
        raise UnclearError(f"{width:,} x {height:,} pixels is no whole number of cells of {size}")
    return _read(inks, Grid([*range(0, width + 1, size)], [*range(0, height + 1, size)], size))


def find_cells(inks: Inks, given_ends: list[Cell]) -> Cells:
    """A pixel is a cell where the gaps in the border or the given ends say so."""
    pixels, (width, height) = inks.walls.tobytes().translate(_TO_SYMBOLS), inks.walls.size
    ends_fit = bool(given_ends) and all(
        0 <= row < height and 0 <= col < width and pixels[row * width + col] == ord(".")
        for row, col in given_ends
    )
    if _border_of(pixels, width).count(b".") != 2:
        try:
            cells = _on_first_grid(inks)
            if not ends_fit or cells.grid.pitch > 1:
                return cells
        except UnclearError:
            if not (ends_fit and _is_fine(pixels, width)):
                raise
    return read_squares(inks, 1)


def _is_fine(pixels: bytes, width: int) -> bool:
    """Blank, too small to have larger cells, or full of passages or specks one pixel wide."""
    if max(width, len(pixels) // width) <= 16 or pixels.count(b"#.#") > len(pixels) / 100:
        return True
    # A thin line is narrow in one direction, and a speck in both.
    specks = min(pixels.count(b".#."), transpose(pixels, width).count(b".#."))
    return specks >= pixels.count(b"#") * 0.55


def _on_first_grid(inks: Inks) -> Cells:
    """Read the first grid that explains the picture."""
    box = inks.walls.getbbox() or (0, 0, 1, 1)
    inside, doubts = inks.crop(box), []
    for grid in candidates(inside.walls):
        try:
            cells = _read(inside, grid)
            if inside.walls.size != inks.walls.size:
                _check_border(cells)
            _check_for_frame(cells)
        except UnclearError as doubt:
            doubts.append(doubt)
        else:
            return cells
    raise doubts[0] if doubts else UnclearError("the walls lie on no even grid of square cells")


def _border_of(symbols: bytes, cols: int) -> bytes:
    return (
        symbols[:cols]
        + symbols[cols:-cols:cols]
        + symbols[2 * cols - 1 : -cols : cols]
        + symbols[-cols:]
    )


def _read(inks: Inks, grid: Grid) -> Cells:
    cols = len(grid.xs) - 1
    shares, shades = _means(inks.walls, grid, widen=grid.thin), _means(inks.darkness, grid)
    symbols = bytearray(shares.tobytes().translate(_TO_SYMBOLS))
    doubtful = ImageChops.subtract(at_least(shades, _DARKEST_FLOOR), at_least(shares, 128))
    if not grid.thin:  # a thin line's shade depends on how it falls on the pixels
        pale = ImageChops.subtract(at_least(shares, 128), at_least(shades, _PALEST_WALL))
        doubtful = ImageChops.lighter(doubtful, pale)
    for found in re.finditer(b"\xff", doubtful.tobytes()):
        symbols[found.start()] = ord("?")
    if grid.thin:
        _settle_posts(symbols, cols)
    if (mixed := symbols.find(b"?")) >= 0:
        cell = show_cell(divmod(mixed, cols))
        raise UnclearError(f"read as {grid}, cell {cell} is neither all wall nor all open")
    cells = Cells(grid, cols, bytes(symbols), _marks(inks, grid, symbols))
    if grid.thin and cells.marks:
        _check_beside_colour(cells, _means(inks.picture, grid))
    return cells


def _check_beside_colour(cells: Cells, colours: Image.Image) -> None:
    """Colour that bleeds from a filled room can hide a thin wall, or pass for one."""
    data = colours.tobytes()
    is_open = at_least(Image.frombytes("L", colours.size, cells.symbols), ord("."))
    wall, floor = (Stat(colours, mask).median for mask in (ImageChops.invert(is_open), is_open))
    for (row, col), mark in cells.marks.items():
        if row % 2 and col % 2 and mark.share > 128:
            for door in sorted(beside((row, col))):
                at = door[0] * cells.cols + door[1]
                fitting = [wall] if cells.symbols[at] == ord("#") else [floor, mark.colour]
                if all(dist(data[3 * at : 3 * at + 3], one) > _SAME_COLOUR for one in fitting):
                    message = f"colour blurs cell {show_cell(door)}, which may be wall or open"
                    raise UnclearError(message, "use the picture at its first size, as PNG")


def beside(cell: Cell) -> set[Cell]:
    row, col = cell
    return {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}


def _settle_posts(symbols: bytearray, cols: int) -> None:
    """Where lines cross is wall, however their ends are drawn."""
    rows = [symbols[first : first + cols] for first in range(0, len(symbols), cols)]
    posts = b"".join(row[::2] for row in rows[::2])
    rooms = b"".join(row[1::2] for row in rows[1::2])
    doors = b"".join(row[2:-1:2] for row in rows[1::2]) + b"".join(
        row[1::2] for row in rows[2:-1:2]
    )
    if b"#" in rooms or posts.count(b".") > len(posts) / 8 or doors.count(b".") < len(doors) / 3:
        raise UnclearError("the picture has lines or filled cells that may not be walls")
    for first in range(0, len(symbols), 2 * cols):
        symbols[first : first + cols : 2] = b"#" * (cols // 2 + 1)


def _check_border(cells: Cells) -> None:
    if not _is_walled(cells.symbols, cells.cols):
        raise UnclearError("the maze has no outer wall, so its margin may be open cells")


def _check_for_frame(cells: Cells) -> None:
    """A second outer wall, clear of the first all round, is the maze's own."""
    cols, rows = cells.cols, len(cells.symbols) // cells.cols
    inside = Image.frombytes("L", (cols, rows), cells.symbols).crop((1, 1, cols - 1, rows - 1))
    if not (box := ImageChops.invert(at_least(inside, ord("."))).getbbox()):
        return
    maze = inside.crop(box)
    is_clear = min(box) > 0 and box[2] < inside.width and box[3] < inside.height
    if is_clear and min(maze.size) > 2 and _is_walled(maze.tobytes(), maze.width):
        raise UnclearError("the outermost wall may be a frame around the maze")


def _is_walled(symbols: bytes, cols: int) -> bool:
    border = _border_of(symbols, cols)
    return border.count(b".") <= max(2, len(border) / 8)


def _marks(inks: Inks, grid: Grid, symbols: bytearray) -> dict[Cell, Mark]:
    if not inks.marks.getbbox():
        return {}
    shares, colours = _means(inks.marks, grid).tobytes(), _means(inks.picture, grid).tobytes()
    if len(shares) - shares.count(0) > _MOST_MARKS:
        raise UnclearError("too many cells are neither the walls' colour nor the floor's")
    places = (found.start() for found in re.finditer(b"[^\0-\7]", shares))
    return {
        divmod(at, len(grid.xs) - 1): Mark(shares[at], tuple(colours[3 * at : 3 * at + 3]))
        for at in places
        if symbols[at] == ord(".")
    }


def _means(plane: Image.Image, grid: Grid, widen: bool = False) -> Image.Image:
    """One pixel a cell: the mean of its middle, since edges are blurred.

    With `widen`, a line too thin to have a middle counts in full if half of its width is there.
    """
    if grid.pitch == 1:
        return plane
    for cuts in (grid.xs, grid.ys):
        narrowed = Image.new(plane.mode, (len(cuts) - 1, plane.height))
        for index, (begin, end) in enumerate(pairwise(cuts)):
            inset = 0 if end - begin < 3 else max(1, (end - begin + 2) // 6)
            strip = plane.crop((begin + inset, 0, end - inset, plane.height))
            strip = strip.reduce((strip.width, 1))
            narrowed.paste(strip.point(_DOUBLED) if widen and not inset else strip, (index, 0))
        plane = narrowed.transpose(Image.Transpose.TRANSPOSE)
    return plane
