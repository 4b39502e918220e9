"""Paths in the form that an assignment asks for: either way round, and one or all."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import accumulate

from mazetool.engine.all_paths import all_paths
from mazetool.engine.board import Board
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.validity import (
    marked,
    marks_fault,
    path_cells,
    route_fault,
    step_fault,
    ways_from,
)
from mazetool.grading.verdicts import Fault
from mazetool.maze import BY_STEP, Cell, Maze, Strategy, walls_of
from mazetool.notation import Form
from mazetool.spec import Expect
from mazetool.wording.phrases import phrase, sentence

_NO_START = sentence("the path leaves out the start, {cell}; both ends are part of it")
_NO_EXIT = sentence("the path leaves out the exit, {cell}; both ends are part of it")
_FORWARDS = phrase("the path is listed from the start; it is wanted from the exit to the start")
_NOT_FROM_THE_EXIT = sentence("the path begins at {cell}, not at the exit")
_NOT_TO_THE_START = sentence("the path ends at {cell}, not at the start")
_REPEATED = sentence("path {number} has been given already; each path is wanted once")
_SOME_MISSING = sentence(
    "every path that is given is right, but there are more than these {number}"
)


def fault_as_given(claims: Expect, key: AnswerKey, form: Form) -> Fault | None:
    """The faults that are best put in the form's own terms. A route always runs from the start."""
    maze, route = key.maze, claims.path
    if claims.grid and walls_of(claims.grid) != maze.walls:
        cell = next(cell for cell in path_cells(claims.grid, maze) if not maze.is_open(cell))
        return Fault(sentence("{cell} is marked as the path, but it is a wall"), cell)
    if not route:
        return None
    if form.kind == "cells" and (fault := _end_left_out(route, key)):
        return fault
    return _backwards_fault(route[::-1], maze, key.spec.strategy) if form.backwards else None


def _end_left_out(route: Sequence[Cell], key: AnswerKey) -> Fault | None:
    maze, strategy = key.maze, key.spec.strategy
    before = [] if maze.start in route else [maze.start]
    near = ways_from(route[-1], maze, strategy) if route[-1] in maze else []
    after = [] if maze.is_exit(route[-1]) else list(filter(maze.is_exit, near))[:1]
    if not (before or after) or route_fault([*before, *route, *after], maze, strategy):
        return None
    return Fault(_NO_START, maze.start) if before else Fault(_NO_EXIT, after[0])


def _backwards_fault(given: Sequence[Cell], maze: Maze, strategy: Strategy) -> Fault | None:
    if not maze.is_exit(given[0]):
        return Fault(_FORWARDS if given[0] == maze.start else _NOT_FROM_THE_EXIT, given[0])
    fault = step_fault(given, maze, tuple(BY_STEP[-way.down, -way.right] for way in strategy))
    return fault or (Fault(_NOT_TO_THE_START, given[-1]) if given[-1] != maze.start else None)


def is_swapped(claims: Expect, key: AnswerKey, form: Form) -> bool:
    """Whether a path that is not valid would be, with its rows and columns swapped."""
    maze, strategy = key.maze, key.spec.strategy
    if claims.grid:
        cells = partial(path_cells, claims.grid, maze)
        is_on_a_wall = not all(map(maze.is_open, cells()))
        fits = is_on_a_wall and all(maze.is_open((col, row)) for row, col in cells())
        turned = ((col, row) for row, col in cells())
        return fits and not marks_fault(marked(turned, maze), maze, strategy)
    if form.kind != "cells" or not claims.path or not route_fault(claims.path, maze, strategy):
        return False
    return not route_fault([(col, row) for row, col in claims.path], maze, strategy)


def fault_in_all(
    paths: Sequence[Expect], key: AnswerKey, form: Form
) -> tuple[Fault | None, Expect | None]:
    """The fault, and the path that has it, if it is any one path's."""
    maze, strategy = key.maze, key.spec.strategy
    # A matrix has no order, so several paths may look the same in one.
    allowed = Counter(map(frozenset, every_route(key))) if form.kind == "matrix" else Counter()
    given: Counter[Hashable] = Counter()
    for number, path in enumerate(paths, start=1):
        fault = fault_as_given(path, key, form)
        if path.grid:
            cells = frozenset(path_cells(path.grid, maze))
            same: Hashable = cells
            most = allowed[cells]
            fault = fault or (None if most else marks_fault(path.grid, maze, strategy))
        else:
            same, most = tuple(path.path or ()), 1
            fault = fault or route_fault(path.path or (), maze, strategy)
        if fault:
            return fault._replace(path_number=number), path
        given[same] += 1
        if given[same] > most:
            return Fault(_REPEATED).about(number=number), path
    if len(paths) < key.path_count:
        return Fault(_SOME_MISSING).about(number=len(paths)), None
    return None, None


def every_route(key: AnswerKey) -> Iterator[list[Cell]]:
    maze, strategy = key.maze, key.spec.strategy
    board = Board(maze, strategy)
    offsets = {code: offset for offset, code in board.later[0]}
    for codes in all_paths(maze, strategy):
        places = accumulate(map(offsets.__getitem__, codes), initial=board.place(maze.start))
        yield list(map(board.cell, places))
