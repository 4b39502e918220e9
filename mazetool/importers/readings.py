"""The ways in which a grid's symbols can be read, and the rule that takes one or asks.

A reading is taken if it is a convention, or the only one that joins the ends. If the convention
gives no path and another reading gives one, the user is asked.
"""

from collections import Counter
from itertools import chain, permutations

from mazetool.engine import Result, search
from mazetool.importers.legend import Legend, as_option
from mazetool.importers.sketch import Grid, Request
from mazetool.maze import DEFAULT_STRATEGY, SIDES, Cell, Maze
from mazetool.problems import SpecError
from mazetool.wording import shorten

_END_LETTERS = dict.fromkeys("SsAa", "start") | dict.fromkeys("EeFfGgBb", "exit")
_LONE_STARTS, _LONE_EXITS = set("SsAaPMm12"), set("EeFfGgBbCDdTtXx$.23")
_SOLID, _EMPTY = set("#█▓■🧱"), set(" .")
_LIKE_WALLS = _SOLID | set("Xx*@%Ww1⬛")
_LIKE_OPEN = _EMPTY | set("_-oO0·□⬜")
_CONVENTIONS = {("1", "0"), ("true", "false")}  # a wall, and an open cell
_CONVENTIONS |= {(wall, open) for wall in _LIKE_WALLS for open in _EMPTY}
_CONVENTIONS |= {(wall, open) for wall in _SOLID for open in _LIKE_OPEN}
_MARKS = {"#": set("*+x"), "1": set("23")}  # what a search leaves between such walls
_DEAD_ENDS = set("x3")
_LONGEST_SYMBOL = 5  # a longer one is a title or a note


class Readings:
    """`named` holds the symbols whose meaning the user or the format gave."""

    def __init__(self, grid: Grid, named: Legend, request: Request) -> None:
        self.grid, self.named, self.request = grid, named, request
        self.counts = Counter(chain.from_iterable(grid.rows))
        sides = ((row[0], row[-1]) for row in grid.rows[1:-1])
        self.border = Counter(chain(grid.rows[0], grid.rows[-1], *sides))
        self.legend = {symbol: named[symbol] for symbol in named if symbol in self.counts}

    def chosen(self) -> Legend:
        """The meaning of every symbol in the grid."""
        if "\ufffd" in self.counts:
            hint = "save the file again, and choose the encoding UTF-8"
            raise self.grid.error_at("\ufffd", "the text is not UTF-8 or UTF-16", hint)
        self.legend |= self._end_symbols()
        for row, col in filter(self.grid.holds, filter(None, self.request.ends_on_grid())):
            symbol = self.grid.rows[row][col]
            if self.counts[symbol] == 1 and symbol not in _SOLID | {"0", "1", "true", "false"}:
                self.legend.setdefault(symbol, "open")
        self.legend |= self._wall_and_open()
        self.legend |= self._second_spellings()
        self.legend |= self._marks()
        if self._unexplained():
            raise self._ask_about_symbol()
        if not (self._symbols("wall") or self.legend.keys() & {"0", "false", "."}):
            raise self.grid.source.error(None, "the file shows no wall", "draw walls, as with #")
        return self.legend

    def _unexplained(self) -> list[str]:
        """The most common come first, and of equals the most like a wall."""
        rest = [symbol for symbol in self.counts if symbol not in self.legend]
        return sorted(rest, key=lambda symbol: (-self.counts[symbol], _looks_open(symbol)))

    def _symbols(self, meaning: str) -> list[str]:
        return [symbol for symbol in self.legend if self.legend[symbol] == meaning]

    def _end_symbols(self) -> Legend:
        """A letter that stands in many cells is no end: B may be a block, and E empty."""
        is_known = {"wall", "open"} <= set(self.named.values())
        rare = [symbol for symbol in self._unexplained() if is_known or self.counts[symbol] <= 2]
        ends = {symbol: _END_LETTERS[symbol] for symbol in rare if symbol in _END_LETTERS}
        lone = {symbol for symbol in rare if self.counts[symbol] == 1}
        if len(self.counts) - len(lone) < 2:  # then a lone 1 is the wall
            lone.discard("1")
        pairs = [
            {start: "start", exit: "exit"}
            for start in lone & _LONE_STARTS
            for exit in lone & _LONE_EXITS - {start}
            if ends.keys() <= {start, exit}
        ]
        ends = pairs[0] if len(pairs) == 1 else ends
        return {symbol: end for symbol, end in ends.items() if end not in self.named.values()}

    def _wall_and_open(self) -> Legend:
        rest, given = self._unexplained(), set(self.named.values())
        if not rest or {"wall", "open"} <= given:
            return {}
        if "open" in given:
            rest = [symbol for symbol in rest if self.counts[symbol] > 1] or rest
        # What the user named may be a second wall or open symbol, so looks still count.
        is_open = rest[0] in _LIKE_OPEN | {"false"} or ("wall" in given and rest[0] not in _SOLID)
        if len(rest) == 1 or ("wall" in given and rest[0] not in _LIKE_WALLS):
            return {rest[0]: "open" if is_open else "wall"}
        # With a third symbol, the two that a convention pairs are the wall and the open cell.
        usual = [pair for pair in permutations(rest[:4], 2) if pair in _CONVENTIONS]
        usual.sort(key=lambda two: (two != ("1", "0"), two[0] not in _SOLID, two[1] not in _EMPTY))
        wall, open = usual[0] if usual else sorted(rest[:2], key=_looks_open)
        if max(len(wall), len(open)) > _LONGEST_SYMBOL:
            return {}
        if _looks_open(wall) == _looks_open(open) and self._makes_border(open, wall):
            wall, open = open, wall
        if not self._is_certain(wall, open):
            message = f"either '{shorten(wall)}' or '{shorten(open)}' could be the wall"
            choices = [{wall: "wall", open: "open"}, {open: "wall", wall: "open"}]
            raise self.grid.source.error(None, message, self._hint(choices))
        return {wall: "wall", open: "open"}

    def _is_certain(self, wall: str, open: str) -> bool:
        """The rule. It searches only where looks and the border leave a doubt."""
        leans = _looks_open(wall) < _looks_open(open)
        is_walled_in, is_fenced_out = self._makes_border(wall, open), self._makes_border(open, wall)
        is_usual = (wall, open) in _CONVENTIONS
        if is_walled_in and (is_usual or leans) and not self.border[open]:
            return True
        if not (is_usual or is_walled_in):
            return leans and not is_fenced_out and self._joins({wall}) and not self._joins({open})
        if open == " " or self.request.invert or not self._joins({open}):
            return True
        return not is_fenced_out and self._joins({wall})

    def _makes_border(self, wall: str, open: str) -> bool:
        """A symbol that also fills most of the inside may be a field, with obstacles on it."""
        border, inside = self.border, self.counts - self.border
        is_whole = border[wall] >= 8 and border[open] <= (border[wall] + 8) // 10
        others = sum(inside[symbol] for symbol in self._unexplained() if symbol != wall)
        return is_whole and inside[wall] <= 3 * others

    def _second_spellings(self) -> Legend:
        """x beside X, and a space and a dot beside a solid wall."""
        walls = set(self._symbols("wall"))
        rest = {symbol for symbol in self._unexplained() if self.counts[symbol] > 2}
        if walls & {"x", "X"}:
            return dict.fromkeys(rest & {"x", "X"}, "wall")
        is_blank = walls & _SOLID and self.counts.keys() >= _EMPTY
        return dict.fromkeys(_EMPTY - self.legend.keys(), "open") if is_blank else {}

    def _marks(self) -> Legend:
        """A search leaves a trail to the exit or, with no path, marks all that it can reach.

        Symbols that lie in any other way may be traps, or walls of a second kind.
        """
        walls, rest = set(self._symbols("wall")), set(self._unexplained())
        marks = _MARKS.get(min(walls, default=""), set()) & self.counts.keys() - walls
        if self.request.invert or not (rest and rest <= marks):
            return {}
        (start, exit), unmarked = self._ends(), (walls | set(self._symbols("open"))) - marks
        if self._joins(walls):
            trail = self._search(unmarked | _DEAD_ENDS, start, exit)
            is_search = trail.solved and _dead_ends(trail.maze) <= {start, exit}
        else:
            reached = self._search(unmarked, start or self.grid.find(min(marks)), None).order
            is_search = len(reached) >= sum(self.counts[mark] for mark in marks) > 1
        return dict.fromkeys(sorted(rest), "open") if is_search else {}

    def _ends(self) -> list[Cell | None]:
        shown = (next(map(self.grid.find, self._symbols(end)), None) for end in ("start", "exit"))
        ends = (given or own for given, own in zip(self.request.ends_on_grid(), shown, strict=True))
        return [end if end and self.grid.holds(end) else None for end in ends]

    def _joins(self, walls: set[str]) -> bool:
        start, exit = self._ends()
        if not (start and exit) or {self.grid.rows[row][col] for row, col in (start, exit)} & walls:
            return False
        return self._search(walls, start, exit).solved

    def _search(self, walls: set[str], start: Cell | None, exit: Cell | None) -> Result:
        """With no exit, the search aims at a wall, and so goes everywhere that it can."""
        rows = self.grid.rows
        blocked = bytes(map(walls.__contains__, chain.from_iterable(rows)))
        exit = exit or divmod(blocked.find(1), len(rows[0]))
        maze = Maze(len(rows), len(rows[0]), blocked, start or exit, exit)
        return search(maze, DEFAULT_STRATEGY, "bfs")

    def _ask_about_symbol(self) -> SpecError:
        rest = self._unexplained()
        symbol, lone = max(rest, key=len), [other for other in rest if self.counts[other] == 1]
        ends = [end for end, at in zip(("start", "exit"), self._ends(), strict=True) if not at]
        if symbol == " ":
            return self.grid.error_at(symbol, "a cell is empty", "fill it in, as the others are")
        if len(rest) > 4 or len(symbol) > 2:
            hint = "keep only the maze in the file, with no title, labels or notes"
        elif len(lone) == len(ends) == 2:
            symbol = lone[0]
            hint = self._hint([dict(zip(pair, ends, strict=True)) for pair in (lone, lone[::-1])])
        else:
            known = {s: key for s, key in self.legend.items() if key in ("wall", "open")}
            keys = [*ends * (symbol in lone), "open", "wall"]
            choices = [known | {symbol: key} for key in keys]
            if symbol in lone and len(ends) == 1:  # the other letter may mean the other end
                other = "start" if ends == ["exit"] else "exit"
                swaps = [s for s in self._symbols(other) if s not in self.named]
                choices[1:1] = [known | {symbol: other, s: ends[0]} for s in swaps]
            hint = self._hint(choices)
        return self.grid.unknown(symbol, hint)

    def _hint(self, choices: list[Legend]) -> str:
        first = "leave out --invert, and " * (self.request.invert and "wall" in choices[0].values())
        return f"{first}add " + ", or ".join(map(as_option, choices))


def _dead_ends(maze: Maze) -> set[Cell]:
    cells = {divmod(at, maze.cols) for at, is_wall in enumerate(maze.walls) if not is_wall}
    return {cell for cell in cells if sum(way.beyond(cell) in cells for way in SIDES) < 2}


def _looks_open(symbol: str) -> int:
    """From -2 for a solid block to 3 for a space."""
    hollow = sum(symbol in kind for kind in (_LIKE_OPEN, _EMPTY, {" "}))
    return hollow - (symbol in _LIKE_WALLS) - (symbol in _SOLID)
