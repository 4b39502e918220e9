"""`draw`: one view of each spec, or one worksheet of them all."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, overload

from mazetool.batch.drawings import Drawing, draw_worksheet, figure_for
from mazetool.batch.jobs import (
    Progress,
    Summary,
    parse_formats,
    run_batch,
)
from mazetool.batch.leftovers import coverage, release_invalid, sparing_failures
from mazetool.commands.solve import Solution, font_path, solve
from mazetool.figures.figure import Figure
from mazetool.figures.options import (
    Code,
    FigureView,
    Labels,
    Options,
    Paper,
    ThemeName,
    View,
    as_keyword,
    check_animated,
)
from mazetool.figures.parts.fonts import check_font
from mazetool.figures.parts.lettering import lettering_for
from mazetool.figures.views import puzzle_of, worksheet_figures
from mazetool.files import AnyPath, Paths, as_paths
from mazetool.folders.folder import OutputFolder
from mazetool.maze import Algorithm
from mazetool.problems import refusal
from mazetool.spec import SpecLike
from mazetool.spec.discovery import find_specs
from mazetool.spec.overrides import Overrides, StrategyLike
from mazetool.wording.phrases import Lang

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from mazetool.pages.player import Player


@overload
def draw(
    result: Solution | SpecLike,
    view: Literal["player"],
    *,
    theme: ThemeName = ...,
    title: bool | str = ...,
    lang: Lang = ...,
    code: Code = ...,
    function: str = ...,
) -> "Player": ...
@overload
def draw(
    result: Solution | SpecLike,
    view: FigureView = ...,
    *,
    theme: ThemeName = ...,
    labels: Labels = ...,
    cell_size: int | None = ...,
    title: bool | str = ...,
    font: AnyPath | None = ...,
    step: int | None = ...,
    frames: int | None = ...,
    lang: Lang = ...,
    code: Code = ...,
    function: str = ...,
) -> Figure: ...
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
    lang: Lang = "en",
    code: Code = "java",
    function: str = "solve",
) -> "Figure | Player":
    """A figure of a result. A spec is solved first. `title=True` draws the spec's name."""
    font = None if font is None else os.fspath(font)
    options = Options(
        view,
        theme,
        labels,
        cell_size,
        title,
        font,
        step,
        frames,
        lang=lang,
        code=code,
        function=function,
    )
    options.check_needs(as_keyword)
    solution = _solved(result)
    if view == "player":
        from mazetool.pages.player import player_of

        return player_of(solution, solution.name, options)
    return figure_for(solution, solution.name, options)


def worksheet(
    results: Iterable[Solution | SpecLike],
    *,
    paper: Paper = "a4",
    per_page: int | None = None,
    per_sheet: int | None = None,
    theme: ThemeName = "color",
    labels: Labels = "none",
    title: bool = False,
    font: AnyPath | None = None,
    lang: Lang = "en",
) -> tuple[Figure, Figure]:
    """Pages of numbered puzzles, and their answer key."""
    font = None if font is None else os.fspath(font)
    options = Options(
        "worksheet",
        theme,
        labels,
        None,
        title,
        font,
        paper=paper,
        per_page=per_page,
        per_sheet=per_sheet,
        lang=lang,
    )
    options.check_needs(as_keyword)
    puzzles = [puzzle_of(found, found.name, options) for found in map(_solved, results)]
    if not puzzles:
        raise refusal("a worksheet needs at least one maze")
    return worksheet_figures(puzzles, options)


def _solved(source: Solution | SpecLike) -> Solution:
    return source if isinstance(source, Solution) else solve(source)


def draw_batch(
    specs: Paths,
    out: AnyPath = "out",
    *,
    view: View = "solution",
    theme: ThemeName = "color",
    labels: Labels = "none",
    cell_size: int | None = None,
    title: bool | str = False,
    font: AnyPath | None = None,
    step: int | None = None,
    frames: int | None = None,
    lang: Lang = "en",
    code: Code = "java",
    function: str = "solve",
    paper: Paper = "a4",
    per_page: int | None = None,
    per_sheet: int | None = None,
    formats: str | Sequence[str] | None = None,
    strategy: StrategyLike | None = None,
    algorithm: Algorithm | None = None,
    force: bool = False,
    check: bool = False,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> Summary:
    """Draw spec files, and folders of them. The options are those of `draw` and `worksheet`."""
    font = font_path(font, executor)
    chosen = Options(
        view,
        theme,
        labels,
        cell_size,
        title,
        font,
        step,
        frames,
        paper,
        per_page,
        per_sheet,
        lang,
        code,
        function,
    )
    chosen.check_needs(as_keyword)
    formats = parse_formats(chosen.usual_format if formats is None else formats, chosen.formats)
    for format in formats:
        check_animated(format, chosen.is_animated)
    if chosen.font:
        check_font(chosen.font)
    if view != "player":  # there, the browser has the fonts
        lettering_for(lang, chosen.font)
    job = Drawing(formats, Overrides.checked(strategy, algorithm), chosen)
    given = as_paths(specs)
    files, problems = find_specs(given)
    inputs = [file.path for file in files]
    with OutputFolder(out, f"draw {chosen.file_label}", inputs, force=force, check=check) as folder:
        covers = coverage(folder, given, files)
        if chosen.view == "worksheet":
            summary = draw_worksheet(job, files, folder, problems)
            # A folder holds one worksheet, so a new one takes the place of every old page.
            if summary.files:
                folder.sweep(formats, lambda _: True)
            elif set(summary.counts) == {"invalid"}:
                folder.sweep(formats, covers)
        else:
            summary = Summary(run_batch(job, files, folder, jobs, executor, progress), problems)
            release_invalid(folder, job, summary.outcomes)
            folder.sweep(formats, sparing_failures(covers, folder, files, summary.outcomes))
    return replace(summary, notices=folder.notices)
