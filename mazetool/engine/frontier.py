"""The searches that keep a frontier. A step costs what its cell does, diagonal or not.

A cell is visited when it leaves the frontier, and the search stops when an exit does. Visited
cells end as PATH or DEAD; those still waiting on the frontier stay OPEN.
"""

from array import array
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import chain, count

from mazetool.engine.board import Board, Places
from mazetool.maze import DEAD, OPEN, PATH


def breadth_first(board: Board, start: int) -> Places:
    """Take the oldest cell next."""
    marks, entered, exits, (kinds, ways) = board.marks, board.entered, board.exits, board.ways_on
    marks[start] = DEAD
    queue = array("I", [start])
    for here in queue:  # the queue grows as it is read, and so becomes the visit order
        if here in exits:
            waiting = array("I")
            while queue[-1] != here:
                waiting.append(queue.pop())
            return _arrive(board, queue, waiting)
        for offset, direction in ways[kinds[here]]:
            if not marks[there := here + offset]:
                marks[there] = DEAD
                entered[there] = direction
                queue.append(there)
    return queue


def newest_first(board: Board, start: int) -> Places:
    """Take the newest cell next. A cell is pushed only once, unlike in backtracking."""
    marks, entered, exits, (kinds, ways) = board.marks, board.entered, board.exits, board.ways_on
    marks[start] = DEAD
    stack, visits = array("I", [start]), array("I")
    while stack:
        visits.append(here := stack.pop())
        if here in exits:
            return _arrive(board, visits, stack)
        for offset, direction in ways[kinds[here]]:
            if not marks[there := here + offset]:
                marks[there] = DEAD
                entered[there] = direction
                stack.append(there)
    return visits


def cheapest_first(board: Board, start: int) -> Places:
    """Dijkstra's search: take the cheapest cell next, and of equals the oldest.

    A cell costs the same from every side, so the first way that is found to it is its cheapest.
    """
    marks, entered, exits, (kinds, ways) = board.marks, board.entered, board.exits, board.ways_on
    costs, visits = board.costs, array("I")
    marks[start] = DEAD
    queues, totals = {0: [start]}, [0]  # a queue for each total cost, and a heap of those totals
    while totals:
        queue = iter(queues.pop(paid := heappop(totals)))
        for here in queue:
            visits.append(here)
            if here in exits:
                return _arrive(board, visits, chain(queue, *queues.values()))
            for offset, direction in ways[kinds[here]]:
                if not marks[there := here + offset]:
                    marks[there] = DEAD
                    entered[there] = direction
                    if (total := paid + costs[there]) in queues:
                        queues[total].append(there)
                    else:
                        queues[total] = [there]
                        heappush(totals, total)
    return visits


def a_star(board: Board, start: int, nearest_wins: bool = True) -> Places:
    """Take the cell whose cost and estimate are least: of equals the nearest, or the oldest."""
    marks, entered, exits, (kinds, ways) = board.marks, board.entered, board.exits, board.ways_on
    costs, estimate, found = board.costs, estimator(board), count(1)
    waiting = {start: 0}  # the least cost known of each place on the frontier
    frontier = [(0, 0, 0, start)]
    visits = array("I")
    while frontier:
        here = heappop(frontier)[3]
        if marks[here]:  # a cheaper way to it has been taken already
            continue
        marks[here] = DEAD
        visits.append(here)
        if here in exits:
            return _arrive(board, visits, ())
        paid = waiting.pop(here)
        for offset, direction in ways[kinds[here]]:
            if not marks[there := here + offset]:
                total = paid + costs[there]
                if there not in waiting or total < waiting[there]:
                    waiting[there] = total
                    entered[there] = direction
                    left = estimate(there)
                    heappush(frontier, (total + left, nearest_wins and left, next(found), there))
    return visits


def estimator(board: Board) -> Callable[[int], int]:
    """Return the function that gives the moves from a place to an exit, were there no walls."""
    width = board.width
    has_diagonals = any(abs(offset) not in (1, width) for offset, _ in board.steps)
    if len(board.exits) != 1:
        return _distances(board, board.offsets[1 : 9 if has_diagonals else 5]).__getitem__
    row, col = divmod(min(board.exits), width)
    if has_diagonals:
        return lambda place: max(abs(place // width - row), abs(place % width - col))
    return lambda place: abs(place // width - row) + abs(place % width - col)


def _distances(board: Board, offsets: list[int]) -> Places:
    """Flood a board without walls from all the exits at once."""
    distances, seen = array("I", [0]) * len(board.marks), board.laid_out(bytes(board.cells))
    queue = array("I", board.exits)
    for place in queue:
        seen[place] = True
    for here in queue:
        for offset in offsets:
            if not seen[there := here + offset]:
                seen[there], distances[there] = True, distances[here] + 1
                queue.append(there)
    return distances


def _arrive(board: Board, visits: Places, waiting: Iterable[int]) -> Places:
    """Mark the path to the exit that was just visited, and open the cells that still wait."""
    marks = board.marks
    for place in waiting:
        marks[place] = OPEN
    for place in board.trail(visits[0], visits[-1]):
        marks[place] = PATH
    return visits
