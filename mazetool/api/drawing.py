"""Drawing one maze."""

from mazetool.api.solving import Solution, solve
from mazetool.figures.figure import Figure
from mazetool.figures.views import Drawing
from mazetool.spec import SpecLike


def draw(result: Solution | SpecLike, *, cell_size: int | None = None) -> Figure:
    """A figure of a result. A spec is solved first."""
    solution = result if isinstance(result, Solution) else solve(result)
    return Drawing(cell_size).figure(solution, solution.name)
