"""A finished frontier search, visit by visit, with the cells that wait after each."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from mazetool.engine.board import Board
from mazetool.engine.frontier import estimator
from mazetool.engine.result import Result
from mazetool.maze import DEAD


class Waiting(NamedTuple):
    """A cell on the frontier. Of several, the least is taken first."""

    rank: tuple[int, ...]
    place: int
    direction: int  # the code of the step to it
    paid: int  # its moves from the start or, where the search counts costs, its cost
    estimate: int | None
    is_new: bool = True  # if not, this is a cheaper way to a cell that was waiting


class Expansion(NamedTuple):
    """One visit. `waiting` and `marks` are changed in place by the next."""

    taken: Waiting
    joined: list[Waiting]
    waiting: dict[int, Waiting]
    marks: bytearray


def expansions(result: Result) -> Iterator[Expansion]:
    method, board, found = result.method, Board(result.maze, result.strategy), count()
    estimate = estimator(board) if method.estimates else None
    marks, (kinds, ways), waiting = board.marks, board.ways_on, dict[int, Waiting]()

    def join(place: int, direction: int, paid: int) -> Waiting:
        left, when = estimate(place) if estimate else 0, next(found)
        tie = left if result.ties == "nearest" else 0
        rank = (-when,) if method.frontier == "stack" else (paid + left, tie, when)
        left_if_any, is_new = left if estimate else None, place not in waiting
        waiting[place] = Waiting(rank, place, direction, paid, left_if_any, is_new)
        return waiting[place]

    join(result.order[0], 0, 0)
    for place in result.order:
        marks[place], taken, joined = DEAD, waiting.pop(place), []
        for offset, direction in () if place in board.exits else ways[kinds[place]]:
            there = place + offset
            paid = taken.paid + (board.costs[there] if method.counts_costs else 1)
            is_cheaper = there in waiting and method.counts_costs and paid < waiting[there].paid
            if not marks[there] and (there not in waiting or is_cheaper):
                joined.append(join(there, direction, paid))
        yield Expansion(taken, joined, waiting, marks)
