"""All that sets one algorithm apart from another. Other code asks its record, and not its name."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mazetool.engine.backtracking import backtrack
from mazetool.engine.board import Board, Places
from mazetool.engine.frontier import a_star, breadth_first, cheapest_first, newest_first
from mazetool.maze import Accept, Algorithm, Maze


class Method(NamedTuple):
    search: Callable[[Board, int], Places]  # marks a board from a start, and gives the visits
    frontier: Literal["stack", "queue", "priority queue"] | None  # None if it recurses
    accept: Accept  # the default for answers
    title: str
    estimates: bool = False  # it ranks a cell by the moves that are left too

    @property
    def recurses(self) -> bool:
        return self.frontier is None

    @property
    def counts_costs(self) -> bool:
        return self.frontier == "priority queue"

    def default_accept(self, maze: Maze) -> Accept:
        return "cheapest" if self.counts_costs and maze.costs else self.accept


METHODS: dict[Algorithm, Method] = {
    "backtracking": Method(backtrack, None, "exact", "Backtracking"),
    "stack": Method(newest_first, "stack", "path", "Depth-first search with a stack"),
    "bfs": Method(breadth_first, "queue", "shortest", "Breadth-first search"),
    "dijkstra": Method(cheapest_first, "priority queue", "cheapest", "Dijkstra's search"),
    "astar": Method(a_star, "priority queue", "shortest", "A* search", estimates=True),
}
