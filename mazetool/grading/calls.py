"""The first wrong step in a record of a learner's own calls, as far as the record is certain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.departure import illegal_step, marked_cells, walk_departure
from mazetool.grading.diagnosis.wrong_solver import Step
from mazetool.grading.verdicts import Fault, Judgement
from mazetool.maze import DEAD, Cell, Maze
from mazetool.records import Call


class WrongCall(NamedTuple):
    position: int  # in the record. For a step that was left out, the call that should have made it
    fault: Fault


def first_wrong_call(
    key: AnswerKey, judgement: Judgement, calls: Sequence[Call]
) -> WrongCall | None:
    """None if no step is wrong, or if the record cannot show it."""
    maze, grid = key.maze, judgement.answer_grid or b""
    if not calls or calls[0].cell != maze.start:
        return None
    unseen = (marked_cells(grid, maze) | set(judgement.answer_path)) - {c.cell for c in calls}
    if not all(map(maze.is_exit, unseen)):  # work was done elsewhere, or the record is cut short
        return None
    steps = dict(_steps(calls, maze))
    if key.spec.accept not in ("exact", "path") or not key.spec.method.recurses:
        faults = ((at, illegal_step(step, key.result)) for step, at in steps.items())
        return next((WrongCall(at, fault) for at, fault in faults if fault), None)
    found = walk_departure(steps, key.result, may_erase=DEAD not in grid)
    if found is None or (found.right and found.right[1] in unseen):  # the exit needs no call
        return None
    if found.taken:
        return WrongCall(steps[found.taken], found.fault)
    at = next(at for at, call in enumerate(calls) if call.cell == found.fault.cell)
    has_ended = calls[at].returned is False or any(
        c.depth <= calls[at].depth for c in calls[at + 1 :]
    )
    return WrongCall(at, found.fault) if has_ended else None


def _steps(calls: Sequence[Call], maze: Maze) -> Iterator[tuple[Step, int]]:
    """The calls that enter a cell, with their positions, until the exit is reached.

    Marks cannot tell, as some solvers mark before they call. So the first call on an open cell is
    a step, and a call on a wall is only a test unless it goes on to call another cell.
    """
    stack: list[Cell] = [calls[0].cell]
    entered, has_arrived = set(stack), maze.is_exit(stack[0])
    for at, call in enumerate(calls[1:], start=1):
        if has_arrived or not 0 < call.depth <= len(stack):
            return
        stack[call.depth :] = [call.cell]
        goes_on = any(c.depth > call.depth and c.cell != call.cell for c in calls[at + 1 : at + 2])
        if call.cell not in entered and (maze.is_open(call.cell) or goes_on):
            entered.add(call.cell)
            has_arrived = maze.is_exit(call.cell)
            yield (stack[-2], call.cell), at
