"""The exercise's search, cell for cell, as a loop."""

from array import array

from mazetool.engine.board import Board, Places
from mazetool.maze import DEAD, PATH


def backtrack(board: Board, start: int, exit: int) -> Places:
    """Mark the board as the recursive function would, and return the places in visit order.

    There is no stack. `entered` leads back to the caller, and after a return the directions are
    simply tried from the first again, since those already tried are no longer open.
    """
    marks, entered, steps, offsets = board.marks, board.entered, board.steps, board.offsets
    here = start
    marks[here] = PATH
    visits = array("i", [here])
    while here != exit:
        for offset, direction in steps:
            if not marks[here + offset]:  # open: the call
                here += offset
                marks[here] = PATH
                entered[here] = direction
                visits.append(here)
                break
        else:  # every direction failed: the return
            marks[here] = DEAD
            if here == start:
                break
            here -= offsets[entered[here]]
    return visits
