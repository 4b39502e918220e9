"""`draw`: one view of each spec, or one worksheet of them all."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, Literal, Protocol, cast, overload

from mazetool.batch.drawings import Drawing, draw_worksheet, figure_for
from mazetool.batch.jobs import (
    Summary,
    parse_formats,
    run_batch,
)
from mazetool.batch.leftovers import coverage, sweep_batch
from mazetool.commands.solve import Solution, font_path, solve
from mazetool.figures.figure import Figure
from mazetool.figures.options import (
    Choices,
    FigureView,
    Options,
    View,
    as_keyword,
    check_animated,
)
from mazetool.figures.parts.fonts import check_font
from mazetool.figures.parts.lettering import lettering_for
from mazetool.figures.views import puzzle_of, worksheet_figures
from mazetool.files import as_paths
from mazetool.folders.folder import OutputFolder
from mazetool.options import (
    Check,
    Folder,
    Force,
    Jobs,
    Option,
    OtherAlgorithm,
    OtherStrategy,
    Specs,
    filled_in,
    takes,
)
from mazetool.problems import refusal
from mazetool.spec import SpecLike
from mazetool.spec.discovery import find_specs
from mazetool.spec.overrides import Overrides
from mazetool.workers import Pool, Progress
lazy from mazetool.pages.player import Player, player_of

type _Drawing = Figure | Player
_FORMAT_HELP = (
    "Any of png,svg,pdf,gif.  [default: png; gif for steps; pdf for worksheet and slides]"
)


@dataclass(frozen=True)
class _OneFigure(Choices):
    result: Solution | SpecLike
    view: View = "solution"


class _Draw[**Given](Protocol):
    """Tells a type checker that the view decides what `draw` returns."""

    @overload
    def __call__(
        self,
        result: Solution | SpecLike,
        view: Literal["player"],
        *args: Given.args,
        **kwargs: Given.kwargs,
    ) -> Player: ...
    @overload
    def __call__(
        self,
        result: Solution | SpecLike,
        view: FigureView = ...,
        *args: Given.args,
        **kwargs: Given.kwargs,
    ) -> Figure: ...


def _typed_by_view[**Given](choices: Callable[Given, Choices]) -> Callable[[object], _Draw[Given]]:
    return lambda function: cast(_Draw[Given], function)


@_typed_by_view(Choices)
@takes(_OneFigure)
def draw(asked: _OneFigure) -> _Drawing:
    """Draw a result. A spec is solved first. `title=True` draws the spec's name."""
    options, solution = _checked(asked), _solved(asked.result)
    if options.view == "player":
        return player_of(solution, solution.name, options)
    return figure_for(solution, solution.name, options)


@dataclass(frozen=True)
class _Worksheet(Choices):
    results: Iterable[Solution | SpecLike]


@takes(_Worksheet)
def worksheet(asked: _Worksheet) -> tuple[Figure, Figure]:
    """Draw pages of numbered puzzles, and their answer key."""
    options = _checked(asked, view="worksheet")
    puzzles = [puzzle_of(found, found.name, options) for found in map(_solved, asked.results)]
    if not puzzles:
        raise refusal("a worksheet needs at least one maze")
    return worksheet_figures(puzzles, options)


def _checked(asked: Choices, **changes: object) -> Options:
    options = filled_in(Options, vars(asked) | changes)
    options.check_needs(as_keyword)
    return options


def _solved(source: Solution | SpecLike) -> Solution:
    return source if isinstance(source, Solution) else solve(source)


@dataclass(frozen=True)
class _Batch(Options):
    specs: Specs
    out: Folder = "out"
    _: KW_ONLY
    formats: Annotated[str | Sequence[str] | None, Option(_FORMAT_HELP, "LIST", ("--format",))] = (
        None
    )
    strategy: OtherStrategy = None
    algorithm: OtherAlgorithm = None
    force: Force = False
    check: Check = False
    jobs: Jobs = 1
    executor: Pool | None = None
    progress: Progress | None = None


@takes(_Batch)
def draw_batch(asked: _Batch) -> Summary:
    """Draw spec files, and folders of them. The options are those of `draw` and `worksheet`."""
    chosen = _checked(asked, font=font_path(asked.font, asked.executor))
    formats = chosen.usual_format if asked.formats is None else asked.formats
    formats = parse_formats(formats, chosen.possible_formats)
    for format in formats:
        check_animated(format, chosen.is_animated)
    if chosen.font_file:
        check_font(chosen.font_file)
    if chosen.view != "player":  # there, the browser has the fonts
        lettering_for(chosen.lang, chosen.font_file)
    overrides = Overrides.checked(asked.strategy, asked.algorithm)
    worth_a_pool = 50 if chosen.view in ("solution", "puzzle") else 4
    job = Drawing(formats, worth_a_pool, overrides=overrides, options=chosen)
    given = as_paths(asked.specs)
    files, problems = find_specs(given)
    inputs = [file.path for file in files]
    job_name = f"draw {chosen.file_label}"
    with OutputFolder(asked.out, job_name, inputs, force=asked.force, check=asked.check) as folder:
        if chosen.view == "worksheet":
            summary = draw_worksheet(job, files, folder, problems)
            # A folder holds one worksheet, so a new one takes the place of every old page.
            if summary.files:
                folder.sweep(formats)
            elif set(summary.counts) == {"invalid"}:
                folder.sweep(formats, coverage(folder, given, files))
        else:
            outcomes = run_batch(job, files, folder, asked.jobs, asked.executor, asked.progress)
            summary = Summary(outcomes, problems)
            sweep_batch(folder, job, given, files, outcomes)
    return replace(summary, notices=folder.notices)
