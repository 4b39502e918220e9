"""Maze -> Result. Start with backtracking.py, which is the exercise itself."""

from mazetool.engine.backtracking import backtrack
from mazetool.engine.board import Board
from mazetool.engine.frontier import a_star, breadth_first
from mazetool.engine.result import Result
from mazetool.maze import Algorithm, Maze, Strategy

__all__ = ["Result", "search"]

_SEARCHES = {"backtracking": backtrack, "bfs": breadth_first, "astar": a_star}


def search(maze: Maze, strategy: Strategy, algorithm: Algorithm = "backtracking") -> Result:
    board = Board(maze, strategy)
    visits = _SEARCHES[algorithm](board, board.place(maze.start), board.place(maze.exit))
    return Result(maze, strategy, algorithm, board, visits)
