"""A picture: dark is wall and light or transparent is open. The steps are in pictures/."""

from dataclasses import dataclass, field

from PIL import Image

from mazetool.importers.pictures import UnclearError
from mazetool.importers.pictures.cells import Mark, border_of, find_cells
from mazetool.importers.pictures.ends import coloured_spots, find_ends
from mazetool.importers.pictures.inks import at_least, is_photo
from mazetool.importers.pictures.pixels import load
from mazetool.importers.sketch import Sketch, Source, border_gaps
from mazetool.maze import Cell, Maze, show_cell

# By how much of a cell is light. One that is neither mostly dark nor mostly light is in doubt.
_TO_SYMBOLS = b"#" * 77 + b"?" * 102 + b"." * 77
_CHECK_THE_SIZE = "check --cell-size, and crop away any margin"
_NO_GRID_HINT = (
    "crop away all but the maze, add --invert if its walls are light, "
    "or add --cell-size PX if each cell is a square of PX pixels, even of 1"
)


@dataclass(kw_only=True)
class _Picture(Sketch):
    """Its cells are read in `to_maze`, as the grid depends on which shade is wall."""

    picture: Image.Image
    cell_size: int | None
    spots: dict[Cell, Mark] = field(default_factory=dict)

    def to_maze(self, start: Cell | None, exit: Cell | None, invert: bool, rooms: bool) -> Maze:
        try:
            if self.cell_size:
                self._read_squares(self.cell_size, invert)
            else:
                self._find_grid(invert, [start, exit] if start and exit and not rooms else [])
            return super().to_maze(start, exit, False, rooms)
        except UnclearError as doubt:
            message, hint, *_ = *doubt.args, _NO_GRID_HINT
            if not self.cell_size and is_photo(self.picture):
                message = "this looks like a photo or a scan, and no maze can be read from it"
                hint = "use the picture as a program drew it, or type the maze as text"
            raise self.source.error(None, message, hint) from None

    def in_rooms(self, blocks: Maze) -> Maze:
        maze = super().in_rooms(blocks)
        self.spots = {self.room_of(cell, blocks): mark for cell, mark in self.spots.items()}
        return maze

    def exits(self, maze: Maze, start: Cell | None) -> list[Cell]:
        """With a given start and no coloured cell, every other door is an exit."""
        return [c for c in border_gaps(maze) if c != start] if start and not self.spots else []

    def ends(self, maze: Maze, start: Cell | None, exit: Cell | None) -> tuple[Cell, Cell]:
        try:
            return find_ends(maze, self.spots, start, exit)
        except UnclearError as doubt:
            raise self.source.error(None, *doubt.args) from None

    def _read_squares(self, size: int, invert: bool) -> None:
        width, height = self.picture.size
        if width % size or height % size:
            message = f"{width:,} x {height:,} pixels is no whole number of cells of {size}"
            raise UnclearError(message, _CHECK_THE_SIZE)
        self._keep(width // size, _squares(self.picture, size, invert), f"{size} px a cell")
        if (mixed := self.symbols.find(b"?")) >= 0:
            message = f"cell {show_cell(divmod(mixed, self.cols))} is partly dark and partly light"
            raise UnclearError(message, _CHECK_THE_SIZE)

    def _find_grid(self, invert: bool, given_ends: list[Cell]) -> None:
        pixels, (width, height) = _squares(self.picture, 1, invert), self.picture.size
        has_gaps = border_of(pixels, width).count(b".") == 2
        # With given ends, a one-pixel picture's margin is cells, and dark colours are walls.
        ends_fit = bool(given_ends) and all(
            0 <= row < height and 0 <= col < width and pixels[row * width + col] == ord(".")
            for row, col in given_ends
        )
        cells = None
        if not has_gaps and not (ends_fit and _is_blank(self.picture)):
            try:
                cells = find_cells(self.picture, invert)
            except UnclearError:
                if not (ends_fit and _is_fine(pixels, width)):
                    raise
        if not cells or (ends_fit and cells.grid.pitch == 1 and b"#" in pixels):
            self._keep(width, pixels, "1 px a cell")
        else:
            self._keep(cells.cols, cells.symbols, str(cells.grid))
            self.spots = coloured_spots(cells)

    def _keep(self, cols: int, symbols: bytes, reading: str) -> None:
        self.source.check_size(len(symbols) // cols, cols)
        self.cols, self.symbols, self.reading = cols, symbols, reading


def read_image(path: str, cell_size: int | None) -> Sketch:
    """With no `cell_size`, the grid is found."""
    source = Source(path)
    return _Picture(source, 0, b"", picture=load(source), cell_size=cell_size)


def _squares(picture: Image.Image, size: int, invert: bool) -> bytes:
    shares = at_least(picture.convert("L"), 128).reduce(size).tobytes()
    return shares.translate(_TO_SYMBOLS[::-1] if invert else _TO_SYMBOLS)


def _is_blank(picture: Image.Image) -> bool:
    return picture.getcolors(1) is not None


def _is_fine(pixels: bytes, width: int) -> bool:
    """Too small to have larger cells, or too full of passages or specks one pixel wide."""
    if max(width, len(pixels) // width) <= 16 or pixels.count(b"#.#") > len(pixels) / 100:
        return True
    # A thin line is narrow in one direction, and a speck in both.
    turned = b"".join(pixels[col::width] for col in range(width))
    return min(pixels.count(b".#."), turned.count(b".#.")) > pixels.count(b"#") * 0.55
