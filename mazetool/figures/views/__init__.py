"""From the user's options to a figure. A view is imported only when it is asked for."""

from collections.abc import Iterable, Sequence
from functools import partial

from mazetool.engine import Result
from mazetool.figures.figure import Figure, Film
from mazetool.figures.options import Options
from mazetool.figures.parts.fonts import font_for
from mazetool.figures.parts.layout import Page
from mazetool.figures.parts.lettering import lettering_for
from mazetool.figures.style import Style
from mazetool.figures.themes import THEMES
from mazetool.figures.views.whole_maze import puzzle_page, solution_page
from mazetool.maze import Maze
from mazetool.problems import printable
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase, sentence, translated
lazy from mazetool.comparison import Comparison
lazy from mazetool.figures.views.slides import slide_pages
lazy from mazetool.figures.views.steps import film_pages, step_page, strip_page
lazy from mazetool.figures.views.strategies import strategies_page
lazy from mazetool.figures.views.tree import tree_page
lazy from mazetool.figures.views.worksheet import Puzzle, Worksheet

_LONGEST_TITLE = 120
_TITLES = {
    "solution": sentence("{name}: solution"),
    "puzzle": sentence("{name}: puzzle"),
    "steps": sentence("{name}: the search step by step"),
    "slides": sentence("{name}: the search step by step"),
    "tree": sentence("{name}: the search tree"),
    "strategies": sentence("{name}: every order of the directions"),
}


def figure_of(result: Result, name: str, options: Options) -> Figure:
    """Draw any view that needs only one search, which is all but `strategies`."""
    if options.view == "worksheet":
        return worksheet_figures([puzzle_of(result, name, options)], options)[0]
    style, film = _style(result.maze, name, options), None
    if options.view == "slides":
        return _figure(slide_pages(result, style, options.code, options.step), name, options)
    if options.is_animated:
        film = partial(film_pages, result, style, options.frames)
    return _figure([_page(result, style, options)], name, options, film)


def strategies_figure(
    name: str, options: Options, found: Comparison, results: Iterable[Result]
) -> Figure:
    """Draw a comparison, given one result for each of its groups."""
    style = _style(found.shortest.maze, name, options)
    return _figure([strategies_page(found, results, style)], name, options)


def _figure(pages: Sequence[Page], name: str, options: Options, film: Film | None = None) -> Figure:
    is_puzzle = options.view == "puzzle"
    # A name such as "No way out" would give a puzzle away.
    subject = _title(name, options) or (phrase("Maze") if is_puzzle else _as_title(name))
    title = translated(phrase(_TITLES[options.view], name=subject), options.lang)
    return Figure(
        pages, title, film, options.lang, is_deck=options.view == "slides" and not options.step
    )


def puzzle_of(result: Result, name: str, options: Options) -> Puzzle:
    """One maze of a worksheet. It is refused here if it cannot be drawn."""
    puzzle = Puzzle(result, _style(result.maze, name, options))
    Worksheet(options).check_fit(puzzle)
    return puzzle


def worksheet_figures(puzzles: Sequence[Puzzle], options: Options) -> tuple[Figure, Figure]:
    """The puzzles, and their answer key."""

    def figure(title: str, is_key: bool) -> Figure:
        pages = Worksheet(options).pages(puzzles, is_key)
        return Figure(list(pages), translated(title, options.lang), lang=options.lang)

    return figure(phrase("Maze worksheet"), False), figure(
        phrase("Maze worksheet: answer key"), True
    )


def _page(result: Result, style: Style, options: Options) -> Page:
    if options.view == "steps":
        if options.step:
            return step_page(result, style, options.step)
        return strip_page(result, style, options.frames)
    if options.view == "tree":
        return tree_page(result, style)
    return {"puzzle": puzzle_page, "solution": solution_page}[options.view](result, style)


def _style(maze: Maze, name: str, options: Options) -> Style:
    title = _title(name, options)
    font = font_for(title, options.font_file) if title else None
    lettering = lettering_for(options.lang, options.font_file, options.function)
    return Style(
        THEMES[options.theme].fitted_to(maze),
        options.cell_size,
        options.labels,
        title,
        font,
        lettering,
        options.function,
        options.legend,
        options.axes,
    )


def _title(name: str, options: Options) -> str:
    return _as_title(name if options.title is True else options.title or "")


def _as_title(text: str) -> str:
    return shorten(printable(" ".join(text[: 10 * _LONGEST_TITLE].split())), _LONGEST_TITLE)
