"""What the readers share: the text that they read, and the sketch that they make of it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from mazetool import limits
from mazetool.files import position_in
from mazetool.importers.legend import LETTERS, Legend
from mazetool.maze import SIDES, TO_WALLS, Cell, Maze, show_cell, size_complaint
from mazetool.problems import Problem, SpecError
from mazetool.spec.lattice import room_at, rooms_of, stands_for_rooms
from mazetool.spec.rooms import drawing_of
from mazetool.wording import counted, shorten

_INVERTED = bytes.maketrans(b"#.", b".#")


class Line(NamedTuple):
    offset: int  # in the source's text
    text: str

    def stripped(self) -> Line:
        return Line(self.offset + len(self.text) - len(self.text.lstrip()), self.text.strip())


class Source(NamedTuple):
    path: str
    text: str = ""

    def error(self, index: int | None, message: str, hint: str = "") -> SpecError:
        position = () if index is None else position_in(self.text, index)
        return SpecError(Problem(self.path, message, hint, *position))

    def lines(self) -> list[Line]:
        """From the first line that is not blank to the last."""
        text = self.text
        if not (body := text.strip()):
            raise self.error(0, "the file is empty")
        first = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
        self.check_count(count := body.count("\n") + 1, "lines")
        found = islice(re.compile("^.*", re.MULTILINE).finditer(text, first), count)
        return [Line(line.start(), line[0]) for line in found]

    def check_count(self, count: int, what: str) -> None:
        if count > limits.IMPORTED_LINES:
            message = f"the file has {count:,} {what}; the limit is {limits.IMPORTED_LINES:,}"
            raise self.error(0, message)

    def check_size(self, rows: int, cols: int) -> None:
        if complaint := size_complaint(rows, cols):
            raise self.error(None, complaint)

    def check_widths(self, lines: Sequence[Line], widths: Sequence[int], hint: str = "") -> None:
        usual = Counter(widths).most_common(1)[0][0]
        for line, width in zip(lines, widths, strict=True):
            if width != usual:
                message = f"this row has {counted(width, 'cell')}; the others have {usual}"
                raise self.error(line.offset, message, hint)


Locate = Callable[[Cell], int | None]


class Grid(NamedTuple):
    source: Source
    rows: Sequence[Sequence[str]]  # of one length
    locate: Locate  # where a cell is in the text

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def find(self, symbol: str) -> Cell:
        return next((n, row.index(symbol)) for n, row in enumerate(self.rows) if symbol in row)

    def spelled(self, legend: Legend) -> bytes:
        """The cells in a spec's symbols."""
        letter = {symbol: LETTERS[meaning] for symbol, meaning in legend.items()}.__getitem__
        return "".join(["".join(map(letter, row)) for row in self.rows]).encode()

    def error_at(self, symbol: str, message: str, hint: str) -> SpecError:
        cell = self.find(symbol)
        return self.source.error(self.locate(cell), f"{message} at {show_cell(cell)}", hint)

    def unknown(self, symbol: str, hint: str) -> SpecError:
        if not symbol.isprintable():
            return self.error_at(symbol, f"unknown symbol {shorten(symbol)!a}", "use spaces")
        return self.error_at(symbol, f"unknown symbol '{shorten(symbol)}'", hint)


class Request(NamedTuple):
    """The options of `import_maze`."""

    start: Cell | None
    exit: Cell | None
    invert: bool
    cell_size: int | None
    cells: Legend
    rooms: bool

    def ends_on_grid(self) -> list[Cell | None]:
        ends = [self.start, self.exit]
        return [end and (2 * end[0] + 1, 2 * end[1] + 1) for end in ends] if self.rooms else ends


@dataclass
class Sketch:
    """A maze as a file shows it, in a spec's symbols. It may have any number of S and E."""

    source: Source
    cols: int
    symbols: bytes
    locate: Locate = lambda cell: None  # where a cell is in the text
    reading: str = ""  # how the file was understood, as in "wall '#', open '.'"

    def to_maze(self, start: Cell | None, exit: Cell | None, invert: bool, rooms: bool) -> Maze:
        if invert:
            self.symbols = self.symbols.translate(_INVERTED)
        rows, walls = len(self.symbols) // self.cols, self.symbols.translate(TO_WALLS)
        maze = Maze(rows, self.cols, walls, (0, 0), (0, 0))
        if rooms:
            maze = self.in_rooms(maze)
        for what, cell in (("start", start), ("exit", exit)):
            if cell is not None:
                self._check_given(what, cell, maze)
        exits = tuple(self.exits(maze, start)) if rooms and not exit else ()
        start, exit = self.ends(maze, start, exits[0] if exits else exit)
        maze = replace(maze, start=start, exit=exit, listed_exits=exits if exits[1:] else None)
        return replace(maze, drawing=tuple(drawing_of(maze))) if rooms else maze

    def in_rooms(self, blocks: Maze) -> Maze:
        """Turn the walls into rooms. From here on the sketch counts rooms, and so do its hints."""
        if not stands_for_rooms(blocks):
            raise self.source.error(None, "these are not walls between rooms", "leave out --rooms")
        maze = rooms_of(blocks)
        symbols = bytearray(b"." * len(maze.walls))
        for end in re.finditer(b"[SE]", self.symbols):
            symbols[maze.index(self.room_of(divmod(end.start(), self.cols), blocks))] = end[0][0]
        self.cols, self.symbols, self.locate = maze.cols, bytes(symbols), lambda cell: None
        return maze

    def room_of(self, end: Cell, blocks: Maze) -> Cell:
        if not ((end[0] % 2 and end[1] % 2) or blocks.is_on_border(end)):
            message = "a start or an exit stands between two rooms"
            raise self.source.error(self.locate(end), message, "move it, or leave out --rooms")
        return room_at(end, blocks)

    def exits(self, maze: Maze, start: Cell | None) -> list[Cell]:
        """Every exit that the file shows, except under a given start."""
        cells = (divmod(end.start(), self.cols) for end in re.finditer(b"E", self.symbols))
        return [cell for cell in cells if cell != start]

    def ends(self, maze: Maze, start: Cell | None, exit: Cell | None) -> tuple[Cell, Cell]:
        """The start and the exit, where they are not given. `maze` has the walls only."""
        if not (start or exit or b"S" in self.symbols or b"E" in self.symbols):
            hint = "add --start ROW,COL and --exit ROW,COL, counting from 0"
            if len(gaps := border_gaps(maze)) == 2:
                hint = (
                    f"for the border's gaps, add {as_options(*gaps)}, or {as_options(*gaps[::-1])}"
                )
            raise self.source.error(None, "the file shows no start and no exit", hint)
        return start or self.only("start"), exit or self.only("exit")

    def only(self, what: str) -> Cell:
        found = islice(re.finditer(what[0].upper().encode(), self.symbols), 4)
        if not (cells := [divmod(end.start(), self.cols) for end in found]):
            hint = f"add --{what} ROW,COL, counting from 0"
            raise self.source.error(None, f"the file shows no {what}", hint)
        if cells[1:]:
            message = f"a second {what} is here; the first is at {show_cell(cells[0])}"
            hint = "add " + ", or ".join(f"--{what} {row},{col}" for row, col in cells)
            raise self.source.error(self.locate(cells[1]), message, hint)
        return cells[0]

    def _check_given(self, what: str, cell: Cell, maze: Maze) -> None:
        if cell not in maze:
            hint = f"rows run from 0 to {maze.rows - 1} and columns from 0 to {maze.cols - 1}"
            raise self.source.error(
                None, f"the {what}, {show_cell(cell)}, is outside the maze", hint
            )
        if not maze.is_open(cell):
            hint = "the row comes first; if walls and open cells are swapped, see --invert"
            message = f"the {what}, {show_cell(cell)}, is in a wall"
            raise self.source.error(self.locate(cell), message, hint)


def as_options(start: Cell, exit: Cell) -> str:
    return f"--start {start[0]},{start[1]} --exit {exit[0]},{exit[1]}"


def border_gaps(maze: Maze) -> list[Cell]:
    """The open cells of the border, or the rooms with a door, in reading order."""
    border = {(row, col) for row in (0, maze.rows - 1) for col in range(maze.cols)}
    border |= {(row, col) for row in range(maze.rows) for col in (0, maze.cols - 1)}
    if maze.sides:
        outwards = ((cell, way) for cell in border for way in SIDES if way.beyond(cell) not in maze)
        border = {cell for cell, way in outwards if not maze.has_wall(cell, way)}
    return sorted(filter(maze.is_open, border))
