"""The exercise's search, cell for cell, as a loop. This is the original:

def solve(cell):
    if grid[cell] != OPEN:
        return False
    grid[cell] = PATH
    if cell == exit:
        return True
    for direction in strategy:
        if solve(direction.beyond(cell)):
            return True
    grid[cell] = DEAD
    return False
"""

from array import array

from mazetool.engine.board import Board, Places
from mazetool.maze import DEAD, PATH


def backtrack(board: Board, start: int) -> Places:
    """Mark the board as the recursive function would, and return the places in visit order.

    There is no stack: the direction that a cell was entered in leads back to its caller, and says
    which directions the caller has yet to try.
    """
    marks, entered, offsets = board.marks, board.entered, board.offsets
    onward, later, exits, sides = board.onward, board.later, board.exits, board.sides
    here, untried = start, board.steps
    marks[here] = PATH
    visits = array("I", [here])
    if here in exits:
        return visits
    while True:
        for offset, direction in untried:
            there = here + offset
            if not (marks[there] or (sides and sides[here] >> direction & 1)):  # the call
                here = there
                marks[here] = PATH
                entered[here] = direction
                visits.append(here)
                if here in exits:
                    return visits
                untried = onward[direction]
                break
        else:  # every direction failed: the return
            marks[here] = DEAD
            if here == start:
                return visits
            direction = entered[here]
            here -= offsets[direction]
            untried = later[direction]
