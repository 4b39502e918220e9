"""The user's choices, and the view that they pick."""

from dataclasses import dataclass

from mazetool.engine import Result
from mazetool.figures.figure import Figure
from mazetool.figures.maze_views import solution_page
from mazetool.figures.panel import Look


@dataclass(frozen=True)
class Drawing:
    cell_size: int | None = None

    def figure(self, result: Result, name: str) -> Figure:
        return Figure(solution_page(result, Look(cell_size=self.cell_size)))
