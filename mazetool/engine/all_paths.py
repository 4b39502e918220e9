"""The "rat in a maze" form of the exercise, which un-marks on the way back to list every path."""

from collections.abc import Iterator

from mazetool.engine.backtracking import backtrack
from mazetool.engine.board import Board
from mazetool.maze import OPEN, PATH, Maze, Strategy


def all_paths(maze: Maze, strategy: Strategy) -> Iterator[bytes]:
    """Each simple path as the codes of its steps, in the order that the strategy finds them.

    The next path keeps as much of the last one as it can, turns aside, and lets `backtrack` find
    the rest. That search enters no cell twice, so a part of the maze from which the exit cannot be
    reached costs one visit, and not one for every way through it.
    """
    board = Board(maze, strategy)
    marks, entered, sides = board.marks, board.entered, board.sides
    trail: list[int] = []
    codes = bytearray()

    def finish_from(turn: int) -> bool:
        visits = backtrack(board, turn)
        for place in visits:
            if marks[place] == PATH:
                trail.append(place)
                codes.append(entered[place])
            else:
                marks[place] = OPEN
        return visits[-1] in board.exits

    def turn_aside() -> bool:
        while len(trail) > 1:
            marks[trail.pop()] = OPEN
            for offset, code in board.later[codes.pop()]:
                is_shut = sides and sides[trail[-1]] >> code & 1
                if marks[turn := trail[-1] + offset] == OPEN and not is_shut:
                    entered[turn] = code
                    if finish_from(turn):
                        return True
        return False

    is_found = finish_from(board.place(maze.start))
    while is_found:
        yield bytes(codes[1:])
        is_found = turn_aside()
