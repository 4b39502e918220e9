"""The exercise's solver, with a knob for each way of getting it wrong."""

from functools import lru_cache
from typing import Literal, NamedTuple

from mazetool.engine.board import Board
from mazetool.maze import DEAD, OPEN, PATH, Cell, Direction, Mark, Maze, Strategy, transpose

# Each step's offset, and the steps that the call it makes will try.
_Steps = list[tuple[int, "_Steps"]]
Step = tuple[Cell, Cell]  # the caller's cell, and the cell entered
Calls = tuple[tuple[int, int], ...]  # steps, as places
_Calls = list[tuple[int, int]]


class WrongSolver(NamedTuple):
    order: Strategy
    then: Strategy | None = None  # the order of a second function that calls are handed to
    branch: Direction | None = None  # the only direction whose call is handed over
    when_stuck: Literal["backtrack", "stop", "give up"] = "backtrack"
    stops: bool = True
    marks_exit: bool = True
    is_called: bool = True
    path_mark: Mark = PATH
    dead_mark: Mark = DEAD
    transposes: bool = False
    drifts: Strategy = ()  # the directions whose calls change the caller's own cell, as ++i does
    drifts_late: bool = False  # as i++ does: the call still gets the old value

    def run(self, maze: Maze, blank: Board) -> bytes:
        """The grid that it would print. `blank` is the maze's board, which is left untouched."""
        return self.printed(self.marks(maze, blank), maze, blank)

    def marks(self, maze: Maze, blank: Board) -> bytes:
        """The board as its search leaves it."""
        marks = bytearray(blank.marks)
        if self.is_called:
            self._search(marks, maze, blank, None)
        return bytes(marks)

    def printed(self, marks: bytes, maze: Maze, blank: Board) -> bytes:
        grid = blank.without_ring(marks)
        # Resetting dead ends to 0 is only modelled, like this: running it is exponential.
        if (self.path_mark, self.dead_mark) != (PATH, DEAD):
            written = bytes([self.path_mark, self.dead_mark])
            grid = grid.translate(bytes.maketrans(bytes([PATH, DEAD]), written))
        return transpose(grid, maze.cols) if self.transposes else grid

    def walk(self, maze: Maze, blank: Board) -> Calls:
        calls: _Calls = []
        self._search(bytearray(blank.marks), maze, blank, calls)
        return tuple(calls)

    @lru_cache(maxsize=4096)  # noqa: B019 (a solver is a small value)
    def _steps(self, width: int) -> _Steps:
        first: _Steps = []
        second: _Steps = []
        second += [(way.down * width + way.right, second) for way in self.then or ()]
        drift = 0
        for way in self.order:
            hands_over = self.then and self.branch in (None, way)
            offset = way.down * width + way.right
            passed = drift if way in self.drifts and self.drifts_late else drift + offset
            first.append((passed, second if hands_over else first))
            drift += offset if way in self.drifts else 0
        return first

    def _search(self, marks: bytearray, maze: Maze, blank: Board, calls: _Calls | None) -> None:
        here, exit = blank.place(maze.start), blank.place(maze.exit) if self.stops else -1
        steps, callers = self._steps(blank.width), []
        drift = sum(way.down * blank.width + way.right for way in self.drifts)
        marks[here] = PATH
        while here != exit:
            for offset, onward in steps:
                if not marks[here + offset]:
                    if calls is not None:
                        calls.append((here, here + offset))
                    callers.append((here, steps))
                    here, steps = here + offset, onward
                    marks[here] = PATH
                    break
            else:
                marks[here + drift] = DEAD
                if not callers or self.when_stuck == "stop":
                    return
                here, steps = callers.pop()
                if self.when_stuck == "give up":
                    steps = []
        if not self.marks_exit:
            marks[here] = OPEN
