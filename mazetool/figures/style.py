"""What the user may choose about any view, and the sizes that follow from it."""

from dataclasses import dataclass

from mazetool.figures.options import Labels
from mazetool.figures.parts.geometry import SMALLEST_ROOM
from mazetool.figures.parts.lettering import ENGLISH, Lettering
from mazetool.figures.parts.shapes import FontFile, check_pixels
from mazetool.figures.themes import COLOR, Theme
from mazetool.maze import DEAD, OPEN, PATH, WALL, Cell, Mark, Maze
from mazetool.problems import refusal

SMALLEST_WITH_NUMBERS = 32
SMALLEST_WITH_LABELS = 20

# Few sizes, so that a batch draws few kinds of tile.
_CELL_SIZES = (56, 48, 40, 32, 24, 20, 16, 12, 8)
_FLAT_SIZES = (6, 4, 3, 2)


@dataclass(frozen=True)
class Style:
    theme: Theme = COLOR
    cell_size: int | None = None
    labels: Labels = "none"
    title: str = ""
    title_font: FontFile | None = None
    lettering: Lettering = ENGLISH
    function: str = "solve"
    has_legend: bool = True
    has_axes: bool = True
    digits: tuple[Mark, ...] = (OPEN, WALL, PATH, DEAD)  # the marks that are labelled
    symbols: tuple[str, ...] = ("0", "1", "2", "3")  # the label of each mark
    first_cell: Cell = (0, 0)  # the indices that the top left cell is given

    def size_for(self, maze: Maze, room: int = 1200) -> int:
        """The cell size at which the maze's longer side fits `room`, where that can be done."""
        least = SMALLEST_ROOM if maze.sides else 1
        if self.cell_size:
            if self.cell_size < least:
                raise refusal(f"rooms need a cell size of at least {least}, to show their walls")
            check_pixels(maze.cols * self.cell_size, maze.rows * self.cell_size)
            return self.cell_size
        longest = max(maze.rows, maze.cols)
        fitting = [size for size in _CELL_SIZES if size * longest <= room]
        fitting += [size for size in _FLAT_SIZES if size * longest <= 1.75 * room]
        if (self.labels != "none" or maze.costs) and longest <= 64:
            fitting.append(SMALLEST_WITH_NUMBERS)
        return max(fitting, default=least)

    def small_size_for(self, maze: Maze) -> int:
        """The cell size for one picture among many. A narrow maze may be the longer for it."""
        shorter, longer = sorted([maze.rows, maze.cols])
        return self.size_for(maze, min(1000, round(340 * (longer / shorter) ** 0.5)))

    def has_digits(self, size: int) -> bool:
        return self.labels != "none" and size >= SMALLEST_WITH_LABELS

    def notes_on(self, size: int) -> tuple[str, ...]:
        if self.labels == "none" or self.has_digits(size):
            return ()
        return (f"no labels: cells have {size} px, and labels need {SMALLEST_WITH_LABELS}",)


def scale_for(maze: Maze, size: int) -> float:
    """How much text and markers grow, so that they survive a large picture being shrunk."""
    shorter, longer = sorted([maze.rows * size, maze.cols * size])
    return max(1, size / 56, min(longer // 350, shorter // 100) / 3 if longer > 1400 else 1)
