"""The searches that keep a frontier. Every step costs one move, diagonal or not.

A cell is visited when it leaves the frontier, and the search stops when the exit does. Visited
cells end as PATH or DEAD; those still waiting on the frontier stay OPEN.
"""

from array import array
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from mazetool.engine.board import Board, Places
from mazetool.maze import DEAD, OPEN, PATH


def breadth_first(board: Board, start: int, exit: int) -> Places:
    marks, entered, onward = board.marks, board.entered, board.onward
    marks[start] = DEAD
    queue = array("I", [start])
    for here in queue:  # the queue grows as it is read, and so becomes the visit order
        if here == exit:
            break
        for offset, direction in onward[entered[here]]:
            if not marks[there := here + offset]:
                marks[there] = DEAD
                entered[there] = direction
                queue.append(there)
    else:
        return queue
    while queue[-1] != exit:
        marks[queue.pop()] = OPEN
    _mark_path(board, start, exit)
    return queue


def a_star(board: Board, start: int, exit: int) -> Places:
    """Ties go to the cell nearer the exit, and then to the one found first."""
    marks, entered, onward = board.marks, board.entered, board.onward
    estimate, found = estimator(board, exit), count(1)
    waiting = {start: 0}  # the fewest moves known to each place on the frontier
    frontier = [(0, 0, 0, start)]
    visits = array("I")
    while frontier:
        here = heappop(frontier)[3]
        if marks[here]:  # a shorter way to it has been taken already
            continue
        marks[here] = DEAD
        visits.append(here)
        if here == exit:
            _mark_path(board, start, exit)
            break
        moves = waiting.pop(here) + 1
        for offset, direction in onward[entered[here]]:
            there = here + offset
            if not marks[there] and moves < waiting.get(there, moves + 1):
                waiting[there] = moves
                entered[there] = direction
                left = estimate(there)
                heappush(frontier, (moves + left, left, next(found), there))
    return visits


def estimator(board: Board, exit: int) -> Callable[[int], int]:
    """The moves from a place to the exit if there were no walls."""
    width = board.width
    row, col = divmod(exit, width)
    if any(abs(offset) not in (1, width) for offset, _ in board.steps):
        return lambda place: max(abs(place // width - row), abs(place % width - col))
    return lambda place: abs(place // width - row) + abs(place % width - col)


def _mark_path(board: Board, start: int, exit: int) -> None:
    marks = board.marks
    for place in board.trail(start, exit):
        marks[place] = PATH
