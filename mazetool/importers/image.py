"""A picture: dark is wall and light or transparent is open. The steps are in pictures/."""

from dataclasses import dataclass, field

from PIL import Image

from mazetool.importers.pictures import UnclearError
from mazetool.importers.pictures.cells import Mark, find_cells, read_squares
from mazetool.importers.pictures.ends import coloured_spots, find_ends
from mazetool.importers.pictures.inks import is_photo, separate
from mazetool.importers.pictures.pixels import load
from mazetool.importers.sketch import Sketch, Source, border_gaps
from mazetool.maze import Cell, Maze

_SIZE_HINT = "check --cell-size, crop away any margin, and use one shade for all walls"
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
        given_ends = [start, exit] if start and exit and not rooms else []
        try:
            inks, size = separate(self.picture, invert), self.cell_size
            cells = read_squares(inks, size) if size else find_cells(inks, given_ends)
            self.source.check_size(len(cells.symbols) // cells.cols, cells.cols)
            self.cols, self.symbols, self.reading = cells.cols, cells.symbols, str(cells.grid)
            self.spots = coloured_spots(cells)
            return super().to_maze(start, exit, False, rooms)
        except UnclearError as doubt:
            message, hint, *_ = *doubt.args, _SIZE_HINT if self.cell_size else _NO_GRID_HINT
            if not (self.cell_size or self.symbols) and is_photo(self.picture):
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
        return find_ends(maze, self.spots, start, exit)


def read_image(path: str, cell_size: int | None) -> Sketch:
    """With no `cell_size`, the grid is found."""
    source = Source(path)
    return _Picture(source, 0, b"", picture=load(source), cell_size=cell_size)
