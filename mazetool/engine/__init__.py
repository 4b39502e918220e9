"""Maze -> Result. Start with backtracking.py, which is the exercise itself."""

from mazetool.engine.algorithms import METHODS
from mazetool.engine.board import Board
from mazetool.engine.frontier import a_star
from mazetool.engine.result import Result
from mazetool.maze import Algorithm, Maze, Strategy, Ties

__all__ = ["METHODS", "Result", "search"]


def search(
    maze: Maze, strategy: Strategy, algorithm: Algorithm = "backtracking", ties: Ties = "nearest"
) -> Result:
    board, method = Board(maze, strategy), METHODS[algorithm]
    start = board.place(maze.start)
    if method.estimates:
        order = a_star(board, start, nearest_wins=ties == "nearest")
    else:
        order = method.search(board, start)
    return Result(maze, strategy, algorithm, ties, board, order)
