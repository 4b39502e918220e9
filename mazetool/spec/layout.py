"""The walls, costs and ends of a spec, checked against each other."""

from collections.abc import Iterator
from typing import Any

from mazetool import limits
from mazetool.maze import (
    NOWHERE,
    OPEN,
    TO_WALLS,
    WALL,
    Cell,
    Maze,
    add_border,
    show_cell,
    size_complaint,
)
from mazetool.spec.document import Document, Where, as_cell, name_of
from mazetool.spec.ends import with_ends
from mazetool.spec.grid_text import GridText
lazy from mazetool.spec.costs import cost_by_symbol, read_costs
lazy from mazetool.spec.rooms import RoomsError, read_rooms

_PAINTED = ("border", "walls", "openings")
# Keys that cannot go together, and why.
_CLASHES = {
    ("exits", "exit"): "list every exit under exits",
    ("rooms", "grid"): "a maze is drawn once, as blocks in grid or with thin walls in rooms",
    ("rooms", "costs"): "rooms have no costs; draw the maze as a grid",
    **{("rooms", key): "draw every wall and door in rooms" for key in _PAINTED},
    **{
        ("costs", key): "draw every wall in the grid, which programs get as it is"
        for key in _PAINTED
    },
}


class Layout:
    """Builds the Maze from the keys whose shape is right. The others are `unusable`."""

    def __init__(self, document: Document, data: dict[str, Any], unusable: set[str]) -> None:
        self.document, self.data, self.unusable = document, data, unusable
        self.key, self.source = ("rooms", "drawing") if "rooms" in data else ("grid", "grid")
        self.symbols = ""  # as drawn, one for each cell
        self.rows = self.cols = 0
        self._grid: GridText | None = None
        self._lines: tuple[str, ...] = ()
        self._costs = self._sides = b""

    def build(self) -> Maze | None:
        if self._has_clash() or self.unusable & {"grid", "rooms", "costs"} or not self._find_size():
            return None
        if (walls := self._paint()) is None:
            return None
        drawn = self._costs, self._sides, self._lines
        return with_ends(self, Maze(self.rows, self.cols, walls, NOWHERE, NOWHERE, None, *drawn))

    def _has_clash(self) -> bool:
        clashes = [keys for keys in _CLASHES if all(map(self.data.get, keys))]
        for key, other in clashes:
            message = f"{other} cannot go with {key}"
            self.document.report((other,), message, _CLASHES[key, other], at_key=True)
        if "costs" in self.data and not {"grid", "rooms"} & {*self.data, *self.unusable}:
            hint = "draw the maze as a grid, which shows where each cost is paid"
            self.document.report(("costs",), "costs needs a grid", hint, at_key=True)
            return True
        return bool(clashes)

    def _find_size(self) -> bool:
        stated = self.data.get("dimensions")
        if stated is not None:
            sides = (stated["rows"], stated["cols"]) if isinstance(stated, dict) else stated
            self.rows, self.cols = stated = as_cell(sides)
        if self.key in self.data:
            if not (self._read_rooms() if self.key == "rooms" else self._read_grid()):
                return False
            if stated not in (None, (self.rows, self.cols)):
                message = f"dimensions says {stated[0]} x {stated[1]}, but the {self.source} is "
                hint = f"rows come first; with a {self.source}, dimensions can be left out"
                self.document.report(("dimensions",), f"{message}{self.rows} x {self.cols}", hint)
        elif complaint := size_complaint(self.rows, self.cols):
            self.document.report(("dimensions",), complaint)
            return False
        return self.rows > 0

    def _read_grid(self) -> bool:
        costs = self.data.get("costs")
        if not (by_symbol := cost_by_symbol(self.document, costs or {})):
            return False
        typed, symbols = self.data["grid"], "".join(by_symbol)
        self._grid = grid = GridText(self.document, ("grid",), typed, symbols, costs == "numbers")
        if not grid.rows:
            return False
        self.symbols, self.rows, self.cols = "".join(grid.rows), len(grid.rows), len(grid.rows[0])
        if costs:
            self._costs = read_costs(grid, by_symbol)
            self._lines = tuple(grid.number_lines or grid.rows)
            walls = {symbol: "." if cost else "#" for symbol, cost in by_symbol.items()}
            self.symbols = self.symbols.translate(str.maketrans(walls | {"S": "S", "E": "E"}))
        return bool(self._costs or not costs)

    def _read_rooms(self) -> bool:
        try:
            rooms = read_rooms(self._typed_rooms())
        except RoomsError as error:
            self._report_in_rooms(error.line, error.col, *error.problems[0][1:3])
            return False
        self.rows, self.cols, self._sides, self.symbols, self._lines = rooms
        return True

    def _typed_rooms(self) -> list[str]:
        typed = self.data["rooms"]
        return typed if isinstance(typed, list) else typed.rstrip().lstrip("\r\n").splitlines()

    def _report_in_rooms(self, line: int, col: int, message: str, hint: str) -> None:
        node, lines = self.document.node(("rooms",)), self._typed_rooms()
        if node is None or not lines:
            self.document.report(("rooms",), message, hint)
            return
        index = found = node.start_mark.index
        for typed in lines[: line + 1]:
            found = max(self.document.text.find(typed, index), found)
            index = found + len(typed)
        self.document.report_at(found + max(lines[0].find("+"), 0) + col, message, hint)

    def report_drawn(self, cell: Cell, message: str, hint: str) -> None:
        """Report a problem where a cell is drawn."""
        if self._grid:
            self._grid.report(*cell, message, hint)
        else:
            pitch = len(self._lines[0]) // self.cols
            self._report_in_rooms(2 * cell[0] + 1, cell[1] * pitch + 1, message, hint)

    @property
    def _has_border(self) -> bool:
        return bool(self.data.get("border", not self.symbols))

    def _paint(self) -> bytes | None:
        cols = self.cols
        grid = bytearray(self.symbols.encode().translate(TO_WALLS) or self.rows * cols)
        if self._has_border:
            add_border(grid, cols)
        covered = 0
        areas = []
        for key, mark in (("walls", WALL), ("openings", OPEN)):
            for _, area in self._areas(key):
                covered += area[2] * area[3]
                areas.append((mark, *area))
            if covered > limits.COVERED_CELLS:
                message = f"walls and openings cover {covered:,} cells between them; "
                self.document.report_key(key, f"{message}the limit is {limits.COVERED_CELLS:,}")
                return None
        for mark, top, left, height, width in areas:
            first = top * cols + left
            if height == width == 1:
                grid[first] = mark
            elif width * 16 > height:  # a row is copied far faster than a column
                line = bytes([mark]) * width
                for index in range(first, first + height * cols, cols):
                    grid[index : index + width] = line
            else:
                line = bytes([mark]) * height
                for index in range(first, first + width):
                    grid[index : index + height * cols : cols] = line
        return bytes(grid)

    def _areas(self, key: str) -> Iterator[tuple[int, tuple[int, int, int, int]]]:
        """Each entry that is inside the maze: its number, and its top, left, height and width."""
        for number, entry in enumerate(self.data.get(key) or ()):
            if type(entry) is list:
                row, col = entry
                if row < self.rows and col < self.cols:
                    yield number, (int(row), int(col), 1, 1)
                else:
                    self.is_inside((key, number), as_cell(entry))
                continue
            (row, col), (end_row, end_col) = corners = as_cell(entry["from"]), as_cell(entry["to"])
            if all(
                map(
                    self.is_inside,
                    [(key, number, "from"), (key, number, "to")],
                    corners,
                    strict=True,
                )
            ):
                height, width = abs(row - end_row) + 1, abs(col - end_col) + 1
                yield number, (min(row, end_row), min(col, end_col), height, width)

    def is_inside(self, where: Where, cell: Cell) -> bool:
        """Whether the cell is in the maze. If not, that is reported."""
        row, col = cell
        if row < self.rows and col < self.cols:
            return True
        hint = f"rows run from 0 to {self.rows - 1} and columns from 0 to {self.cols - 1}"
        if col < self.rows and row < self.cols:
            hint += f"; a cell is [row, col], so did you mean {show_cell((col, row))}?"
        message = f"{name_of(where)}, {show_cell(cell)}, is outside the maze"
        self.document.report(where, message, hint)
        return False

    def check_open(self, where: Where | None, name: str, cell: Cell, maze: Maze) -> None:
        """Report an end that is in a wall. `where` is None for one that is drawn."""
        if maze.is_open(cell) or self.unusable & {"border", "openings"}:
            return
        message = f"{name}, {show_cell(cell)}, is in a wall"
        hint = "the grid has a wall there; rows and columns count from 0"
        for number, (top, left, height, width) in self._areas("walls"):
            if 0 <= cell[0] - top < height and 0 <= cell[1] - left < width:
                hint = f"{name_of(('walls', number))} covers it"
        if self._has_border and maze.is_on_border(cell):
            message = f"{name}, {show_cell(cell)}, is in the border wall"
            hint = f"make a door with openings: [{show_cell(cell)}], or set border: false"
        if where:
            self.document.report(where, message, hint)
        else:
            self.report_drawn(cell, message, hint)
