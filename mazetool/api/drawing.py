"""Drawing one maze, or a worksheet."""

import os
from collections.abc import Iterable

from mazetool.api.solving import Solution, solve
from mazetool.figures.choices import Choices, Labels, Paper, ThemeName, View
from mazetool.figures.figure import Figure
from mazetool.figures.views import figure_of, puzzle_of, worksheet_figures
from mazetool.files import AnyPath
from mazetool.problems import refusal
from mazetool.spec import SpecLike


def draw(
    result: Solution | SpecLike,
    view: View = "solution",
    *,
    theme: ThemeName = "color",
    labels: Labels = "none",
    cell_size: int | None = None,
    title: bool | str = False,
    font: AnyPath | None = None,
    step: int | None = None,
    frames: int | None = None,
) -> Figure:
    """A figure of a result. A spec is solved first. `title=True` draws the spec's name."""
    font = None if font is None else os.fspath(font)
    choices = Choices(view, theme, labels, cell_size, title, font, step, frames)
    solution = _solved(result)
    return figure_of(solution, solution.name, choices)


def worksheet(
    results: Iterable[Solution | SpecLike],
    *,
    paper: Paper = "a4",
    per_page: int | None = None,
    theme: ThemeName = "color",
    labels: Labels = "none",
    title: bool = False,
    font: AnyPath | None = None,
) -> tuple[Figure, Figure]:
    """Pages of numbered puzzles, and their answer key."""
    font = None if font is None else os.fspath(font)
    choices = Choices("worksheet", theme, labels, None, title, font, paper=paper, per_page=per_page)
    puzzles = [puzzle_of(found, found.name, choices) for found in map(_solved, results)]
    if not puzzles:
        raise refusal("a worksheet needs at least one maze")
    return worksheet_figures(puzzles, choices)


def _solved(source: Solution | SpecLike) -> Solution:
    return source if isinstance(source, Solution) else solve(source)
