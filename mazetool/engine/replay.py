"""A finished search, step by step. Nothing is searched again: the visit order says it all."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mazetool.engine.board import Board
from mazetool.engine.expansions import expansions
from mazetool.engine.result import Result
from mazetool.maze import DEAD, PATH


class Moment(NamedTuple):
    """How things stand after one step. Cells are places on the result's board."""

    number: int  # from 1
    place: int  # the one that this step entered, or backed out of
    is_entry: bool
    visited: int  # how many have been entered so far
    marks: bytearray
    trail: Sequence[int]  # from the start to where the search stands: in backtracking, the stack
    frontier: Sequence[int] = ()  # the next to be visited comes first


# Taking a moment copies the whole board, so each step only offers to.
_Steps = Iterator[Callable[[int], Moment]]


def step_count(result: Result) -> int:
    """A step enters a cell or, in backtracking, backs out of one."""
    return result.visited + (result.dead_ends if result.method.recurses else 0)


def replay(result: Result, numbers: Iterable[int]) -> Iterator[Moment]:
    """The moments after the steps with these numbers, which must rise."""
    steps = _calls(result) if result.method.recurses else _expansions(result)
    done = 0
    for number in numbers:
        yield next(islice(steps, number - done - 1, None))(number)
        done = number


def _calls(result: Result) -> _Steps:
    marks, stack = Board(result.maze, ()).marks, array("I")
    place = visited = 0

    def moment(number: int) -> Moment:
        return Moment(number, place, marks[place] == PATH, visited, marks.copy(), stack[:])

    def returns_to(caller: int | None) -> _Steps:
        nonlocal place
        while stack and stack[-1] != caller:
            place = stack.pop()
            marks[place] = DEAD
            yield moment

    for entered in result.order:
        yield from returns_to(result.board.parent(entered))
        place, visited = entered, visited + 1
        marks[place] = PATH
        stack.append(place)
        yield moment
    if not result.solved:
        yield from returns_to(None)


def _expansions(result: Result) -> _Steps:
    def moment(number: int) -> Moment:
        trail = result.board.trail(result.order[0], taken.place)
        frontier = [one.place for one in sorted(waiting.values())]
        return Moment(number, taken.place, True, number, marks.copy(), trail, frontier)

    for taken, _, waiting, marks in expansions(result):  # noqa: B007 (`moment` reads them)
        yield moment
