"""The views of one whole maze: solution and puzzle."""

from mazetool import limits
from mazetool.engine import Result
from mazetool.figures.cells import CellLayer, Snapshot
from mazetool.figures.legend import marks_present
from mazetool.figures.panel import Look, finish, panel, scale_for
from mazetool.figures.shapes import Block, Page


def solution_page(result: Result, look: Look) -> Page:
    return _page(Snapshot.finished(result), look, () if result.solved else ("no path",))


def _page(snapshot: Snapshot, look: Look, remarks: tuple[str, ...] = ()) -> Page:
    maze = snapshot.maze
    size = look.size_for(maze)
    if look.cell_size is None and (maze.rows + 100) * (maze.cols + 100) > limits.PIXELS // 2:
        # A strip so long that its margins alone would pass the limit goes without them.
        cells = CellLayer(snapshot, 1, look.theme)
        return Page(Block(maze.cols, maze.rows, [(0, 0, cells)]), look.theme)
    entries = marks_present(snapshot, size) + remarks
    return finish(panel(snapshot, size, look), entries, look, size, scale_for(maze, size))
