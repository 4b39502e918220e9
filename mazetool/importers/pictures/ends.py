"""The start and the exit of a picture: two coloured cells, or else two gaps in the border."""

from mazetool.importers.pictures import UnclearError
from mazetool.importers.pictures.cells import Cells, Mark, beside
from mazetool.importers.sketch import border_gaps
from mazetool.maze import Cell, Maze, show_cell
from mazetool.wording import counted

_NAME_THEM = "add --start ROW,COL and --exit ROW,COL"


def find_ends(
    maze: Maze, spots: dict[Cell, Mark], start: Cell | None, exit: Cell | None
) -> tuple[Cell, Cell]:
    if start and exit:
        return start, exit
    pair = sorted(spots) or border_gaps(maze)
    if len(spots) == 1:
        raise UnclearError(f"only one cell, {show_cell(pair[0])}, is coloured", _NAME_THEM)
    if len(pair) != 2:
        message = f"the border has {counted(len(pair), 'open cell')}, not 2 for start and exit"
        size = f"{maze.rows} x {maze.cols} cells"
        raise UnclearError(message, f"if the maze is {size}, {_NAME_THEM}; if not, --cell-size PX")
    if start in pair or exit in pair:
        backwards = start == pair[1] or exit == pair[0]
    else:
        backwards = bool(spots) and _second_is_start(pair, spots, maze)
    first, second = reversed(pair) if backwards else pair
    return start or first, exit or second


def coloured_spots(cells: Cells) -> dict[Cell, Mark]:
    """The cells that may be ends. Any other colour must be a route, which is open floor."""
    patches = _patches(set(cells.marks))
    hearts = [_heart(patch, cells) for patch in patches]
    if len(patches) <= 2 and all(hearts):
        return {cell: cells.marks[cell] for cell in hearts if cell}
    if len(patches) == 1 and _is_route(patches[0], cells):
        return {}
    message = "the coloured cells are neither two ends nor one route between gaps in the border"
    raise UnclearError(message, "use a picture with no colours but the walls, floor and ends")


def _second_is_start(pair: list[Cell], spots: dict[Cell, Mark], maze: Maze) -> bool:
    """The green cell is the start, and so is a border's first gap. If those differ, ask."""
    first, second = (_is_green(spots[cell]) for cell in pair)
    if first == second or (second and pair == border_gaps(maze)):
        message = (
            f"{' and '.join(map(show_cell, pair))} are coloured, and either could be the start"
        )
        raise UnclearError(message, "add --start {},{} or --start {},{}".format(*pair[0], *pair[1]))
    return second


def _is_green(mark: Mark) -> bool:
    red, green, blue = mark.colour
    return green - max(red, blue) > mark.share / 8


def _patches(left: set[Cell]) -> list[set[Cell]]:
    patches = []
    while left:
        patch = [left.pop()]
        for cell in patch:
            patch += (found := beside(cell) & left)
            left -= found
        patches.append(set(patch))
    return patches


def _heart(patch: set[Cell], cells: Cells) -> Cell | None:
    """The one cell that a patch stands for, though its colour may spill over."""
    if cells.grid.thin and len(patch) > 1:
        strong = [(row, col) for row, col in patch if row % 2 and col % 2]
    else:
        most = max(cells.marks[cell].share for cell in patch)
        strong = [cell for cell in patch if cells.marks[cell].share > most / 3]
    return strong[0] if len(strong) == 1 and len(patch) <= 9 else None


def _is_route(patch: set[Cell], cells: Cells) -> bool:
    """Whether it runs from the border to the border without a branch."""
    rows, cols = len(cells.symbols) // cells.cols, cells.cols
    tips = [cell for cell in patch if len(beside(cell) & patch) != 2]
    reach = int(cells.grid.thin)  # such a line often stops in the room behind the gap
    return len(tips) == 2 and all(
        min(row, col, rows - 1 - row, cols - 1 - col) <= reach for row, col in tips
    )
