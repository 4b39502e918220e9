"""`draw`: one view of each spec, one worksheet of them all, or all that a figures file lists."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, fields, replace
from typing import Annotated, Literal, Protocol, cast, overload

from mazetool.batch.drawings import Drawing, DrawOptions, draw_specs, figure_for
from mazetool.batch.jobs import (
    Summary,
)
from mazetool.batch.leftovers import coverage, sweep_batch
from mazetool.commands.solve import Solution, font_path, solve
from mazetool.figures.options import (
    FORMATS,
    PLAYER_FORMATS,
    Choices,
    FigureView,
    Options,
    View,
    as_keyword,
)
from mazetool.files import Paths, as_paths
from mazetool.folders.folder import OutputFolder
from mazetool.options import (
    Check,
    Folder,
    Force,
    Jobs,
    argument,
    filled_in,
    takes,
)
from mazetool.problems import MazetoolError, problems_of, refusal
from mazetool.spec import SpecLike
from mazetool.spec.discovery import find_specs
from mazetool.spec.file_kind import kind_of
from mazetool.workers import Pool, Progress
lazy from mazetool.batch.figures_file import key_of, load_figures
lazy from mazetool.figures.figure import Figure
lazy from mazetool.figures.views import puzzle_of, worksheet_figures
lazy from mazetool.pages.player import Player, player_of

# Aliases, so that reading a signature loads nothing.
type _Drawing = Figure | Player
type _SheetAndKey = tuple[Figure, Figure]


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
def worksheet(asked: _Worksheet) -> _SheetAndKey:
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
class _Batch(DrawOptions):
    specs: Annotated[Paths, argument("Spec files or folders, or one figures file.")]
    out: Folder = "out"
    _: KW_ONLY
    force: Force = False
    check: Check = False
    jobs: Jobs = 1
    executor: Pool | None = None
    progress: Progress | None = None


@takes(_Batch)
def draw_batch(asked: _Batch) -> Summary:
    """Draw spec files, folders of them, or one figures file. The options are those of `draw`."""
    given = as_paths(asked.specs)
    if len(given) == 1 and kind_of(given[0]) == "figures":
        return _draw_figures_file(given[0], asked)
    job = Drawing.checked(replace(asked, font=font_path(asked.font, asked.executor)), as_keyword)
    files, problems = find_specs(given)
    inputs = [file.path for file in files]
    job_name = f"draw {job.options.file_label}"
    with OutputFolder(asked.out, job_name, inputs, force=asked.force, check=asked.check) as folder:
        summary = draw_specs(job, files, folder, asked.jobs, asked.executor, asked.progress)
        if job.options.view != "worksheet":
            sweep_batch(folder, job, given, files, summary.outcomes)
        elif summary.files:  # a new worksheet takes the place of every old page
            folder.sweep(job.formats)
        elif set(summary.counts) == {"invalid"}:
            folder.sweep(job.formats, coverage(folder, given, files))
    problems += summary.other_problems
    return replace(
        summary, other_problems=problems, notices=folder.notices, unchecked=folder.unchecked()
    )


def _draw_figures_file(path: str, asked: _Batch) -> Summary:
    for field in fields(DrawOptions):
        if getattr(asked, field.name) != field.default:
            hint = f"put the key '{key_of(field.name)}' in its entries"
            raise refusal("a figures file holds its own options", hint, path)
    entries = load_figures(path)
    inputs = [path, *(file.path for entry in entries for file in entry.files)]
    outcomes, problems, written, notes = [], [], list[str](), list[str]()
    with OutputFolder(asked.out, "draw", inputs, force=asked.force, check=asked.check) as folder:
        folder.maker += f" {folder.source(path)}"  # two figures files may share a folder
        for number, (job, files) in enumerate(entries, start=1):
            try:
                drawn = draw_specs(job, files, folder, asked.jobs, asked.executor, None)
            except MazetoolError as error:
                drawn = Summary([], problems_of(error, path))
            for outcome in drawn.outcomes:
                if outcome.status == "invalid" and job.options.view != "worksheet":
                    folder.release(job.names(outcome.id))
                # A spec may be in many entries, so each outcome is named as its files are.
                outcomes.append(outcome._replace(id=job.stem(outcome.id)))
            problems += drawn.other_problems
            written += drawn.other_files
            notes += drawn.other_notes
            if asked.progress:
                asked.progress(number, len(entries))
        # The pages of a drawing that failed are not known, so they would pass for leftovers.
        if not problems and all(outcome.status != "failed" for outcome in outcomes):
            folder.sweep(FORMATS + PLAYER_FORMATS)
    return Summary(outcomes, problems, written, notes, folder.notices, folder.unchecked())
