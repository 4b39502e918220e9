"""Watching a run: how deep the learner's recursion goes, and the calls that it makes."""

from __future__ import annotations

import sys
from _thread import get_ident

from .values import exported, is_grid

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from collections.abc import Container, Sequence
    from types import FrameType
    from typing import Any

MOST_CALLS = 50_000
TAKES_ANY_NUMBER, IS_GENERATOR = 0x04, 0x20  # among a code object's flags


class Recorder:
    """Counts the frames of all code in `folder`, and lists the calls of the `recorded` functions.

    Each of those is [file, first line, name]. The grid, once there is one, is first in `made`.
    """

    unwatched: Container[str] = ()  # the teacher's files

    def __init__(
        self, folder: str, recorded: Sequence[Any] = (), start: Any = None, made: Any = None
    ) -> None:
        self.folder, self.start, self.made = folder, start, made
        self.recorded = set(map(tuple, recorded))
        self.calls: list[list[Any]] = []
        self.frames: dict[tuple[int, int], int] = {}  # on the stack, by thread and function
        self.deepest = self.open_calls = 0
        self.position: int | None = None  # of the row, among a call's numbers

    def watch(self) -> None:
        """Start watching this thread, and any that it starts."""
        import threading

        threading.settrace(self._entered)
        sys.settrace(self._entered)

    def stop(self) -> int | None:
        """Stop, and return the depth. It is None if the watch never began, or was displaced."""
        is_whole = sys.gettrace() == self._entered
        sys.settrace(None)
        return self.deepest if is_whole else None

    def _entered(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code, frames = frame.f_code, self.frames
        if not code.co_filename.startswith(self.folder) or code.co_filename in self.unwatched:
            return None
        frame.f_trace_lines = False
        key = get_ident(), id(code)
        frames[key] = count = frames.get(key, 0) + 1
        if count > self.deepest:
            self.deepest = count
        is_listed = (code.co_filename, code.co_firstlineno, code.co_name) in self.recorded
        return (is_listed and self._list(frame)) or self._left

    def _left(self, frame: FrameType, event: str, _argument: Any) -> None:
        if event == "return":  # also at a yield, and as an exception passes
            self.frames[get_ident(), id(frame.f_code)] -= 1

    def _list(self, frame: FrameType) -> Any:
        """List a call if it is on a cell, and return the tracer that notes how it ends."""
        code = frame.f_code
        if len(self.calls) >= MOST_CALLS or code.co_flags & IS_GENERATOR:
            return None
        count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & TAKES_ANY_NUMBER)
        arguments = list(map(frame.f_locals.get, code.co_varnames[:count]))
        if not (cell := self._cell_in(arguments)):
            return None
        grid = next(filter(is_grid, [self.made[0], *arguments]), None)
        call = [*cell, self.open_calls, _mark(grid, *cell), None, None]
        self.calls.append(call)
        self.open_calls += 1
        raised_at = None

        def left(frame: FrameType, event: str, returned: Any) -> None:
            nonlocal raised_at
            self._left(frame, event, returned)
            if event == "exception":
                raised_at = frame.f_lasti
                return
            self.open_calls -= 1
            if frame.f_lasti != raised_at:
                call[4:] = _mark(grid, *cell), returned if isinstance(returned, bool) else None

        return left

    def _cell_in(self, arguments: list[Any]) -> list[int]:
        """Return the two numbers that stand where the first call had the start."""
        pairs = [a if isinstance(a, (tuple, list)) and len(a) == 2 else [a] for a in arguments]
        numbers = [number for pair in pairs for number in pair if type(number) is int]
        if self.position is None:
            places = (n for n in range(len(numbers)) if numbers[n : n + 2] == self.start)
            self.position = next(places, None)
        cell = [] if self.position is None else numbers[self.position : self.position + 2]
        return cell if len(cell) == 2 else []


def _mark(grid: Any, row: int, col: int) -> Any:
    is_inside = is_grid(grid) and 0 <= row < len(grid) and 0 <= col < len(grid[row])
    return exported(grid[row][col]) if is_inside else None
