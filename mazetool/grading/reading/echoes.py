"""Echoes: printed copies of the maze that a program was given, which are no answer."""

from mazetool.maze import OPEN, WALL, Maze
from mazetool.notation import Form
from mazetool.records import Lines

_SPACING = str.maketrans("", "", " \t,[]'\"")


def echo_in(lines: list[str], maze: Maze, form: Form) -> Lines | None:
    """Find the first copy of the maze. Its first row may follow a prompt."""
    if min(maze.rows, maze.cols) < 2 or len(lines) < maze.rows:
        return None
    last = _row(maze, form, maze.rows - 1)
    for end in range(maze.rows, len(lines) + 1):
        if lines[end - 1].translate(_SPACING) != last:
            continue
        top = end - maze.rows
        first, wanted = lines[top].translate(_SPACING), _row(maze, form, 0)
        if not first.endswith(wanted) or first.removesuffix(wanted)[-1:].isdigit():
            continue
        rest = range(1, maze.rows)
        if all(lines[top + row].translate(_SPACING) == _row(maze, form, row) for row in rest):
            return top + 1, end
    return None


def without_lines(lines: list[str], span: Lines | None) -> list[str]:
    """Blank the lines in a span, so that the others keep their numbers."""
    if span is None:
        return lines
    return [*lines[: span[0] - 1], *[""] * (span[1] - span[0] + 1), *lines[span[1] :]]


def _row(maze: Maze, form: Form, row: int) -> str:
    notation = form.notation
    symbols = [notation.symbols.get(OPEN, ""), notation.symbols.get(WALL, "")]
    cells = list(map(symbols.__getitem__, maze.walls[row * maze.cols : (row + 1) * maze.cols]))
    for end, cell in (("exit", maze.exit), ("start", maze.start)):
        if cell[0] == row and end in notation.cells:
            cells[cell[1]] = notation.cells[end]
    return "".join(cells).translate(_SPACING)
