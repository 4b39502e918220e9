"""Any grid of symbols, in steps that each settle one question or refuse the file.

Where are the rows (arrays.py)? Which lines are a title or numbers (header.py)? Where does a cell
end (cells.py, spacing.py, thin.py)? What is each symbol (readings.py)? Where are the ends (here)?
"""

import re
from dataclasses import dataclass, replace

from mazetool.engine import search
from mazetool.files import decode_loosely, read_bytes, with_plain_newlines
from mazetool.importers.arrays import array_in
from mazetool.importers.cells import split_lines
from mazetool.importers.drawn import MOVINGAI_HEADER, read_movingai
from mazetool.importers.header import Header, split_header
from mazetool.importers.legend import Legend, describe
from mazetool.importers.readings import Readings
from mazetool.importers.results import before_the_search, read_result
from mazetool.importers.sketch import Grid, Request, Sketch, Source
from mazetool.importers.thin import has_thin_walls, split_thin
from mazetool.importers.workbook import read_workbook
from mazetool.maze import DEFAULT_STRATEGY, Cell, Maze
from mazetool.sheets import is_workbook

_PROGRAMS = (".java", ".py", ".c", ".cc", ".cpp", ".h", ".cs", ".js", ".ts", ".json")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # of Markdown, around a pasted maze
_DRAWN: Legend = {"#": "wall", " ": "open"}
_BINARY: Legend = {"1": "wall", "0": "open"}


@dataclass
class _GridSketch(Sketch):
    header: Header = Header()  # noqa: RUF009 - it never changes
    has_goal_area: bool = False

    def ends(self, maze: Maze, start: Cell | None, exit: Cell | None) -> tuple[Cell, Cell]:
        if self.has_goal_area and not exit:
            start = start or self.only("start")
            return start, self._nearest_goal(replace(maze, start=start))
        if not (start or exit or b"S" in self.symbols or b"E" in self.symbols):
            return self.header.ends(self.source, maze) or super().ends(maze, start, exit)
        return super().ends(maze, start, exit)

    def _nearest_goal(self, maze: Maze) -> Cell:
        """The goal's cell that is nearest on foot, or its first if none is."""
        goals = self.exits(maze, None)
        everywhere = search(maze, DEFAULT_STRATEGY, "bfs")  # its exit, [0, 0], is a post
        places = set(map(everywhere.board.place, goals))
        nearest = next((place for place in everywhere.order if place in places), None)
        return everywhere.board.cell(nearest) if nearest else goals[0]


def read_grid(path: str, format: str | None, request: Request) -> Sketch:
    """`format` is matrix, thin or None."""
    named, cell_size = request.cells, request.cell_size
    data, header, is_thin = read_bytes(path), Header(), False
    # A program's comments may be in any encoding.
    text = "" if is_workbook(data) else with_plain_newlines(decode_loosely(data))
    source = before_the_search(Source(path, _FENCE.sub("", text)))
    if result := read_result(source):
        return result
    if not (format or named) and MOVINGAI_HEADER.match(source.text):
        return read_movingai(source)
    found = read_workbook(source, data) if is_workbook(data) else array_in(source)
    if isinstance(found, Grid):
        grid = found
    elif not found and path.lower().endswith(_PROGRAMS) and "[" not in source.text[:1]:
        hint = "it takes a literal such as {{1, 0}, {0, 1}}; or import what the program prints"
        raise source.error(None, "this program holds no array that is a maze", hint)
    else:
        pads = named.get(" ") == "open"
        header, lines = split_header(source, found or source.lines(), pads)
        if is_thin := format == "thin" or has_thin_walls(lines):
            grid = split_thin(source, lines, named)
        else:
            padded = header.padded(source, lines) if pads else None
            grid = padded or split_lines(source, lines, pads, cell_size)
        header.check(source, len(grid.rows), len(grid.rows[0]))
    fixed = _DRAWN if is_thin else _BINARY if format == "matrix" else {}
    legend = Readings(grid, fixed | named, request).chosen()
    symbols = grid.spelled(legend)
    reading = describe({s: m for s, m in legend.items() if not (is_thin and s in _DRAWN)})
    reading = ", ".join(filter(None, ["thin walls" * is_thin, reading]))
    has_goal_area = is_thin and symbols.count(b"E") > 1
    cols = len(grid.rows[0])
    return _GridSketch(source, cols, symbols, grid.locate, reading, header, has_goal_area)
