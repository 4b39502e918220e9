"""The work of `draw`: the files of each spec, and those of a worksheet."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from mazetool.batch.jobs import (
    Content,
    Job,
    Outcome,
    Summary,
    failure,
    outcome_of,
    parse_formats,
    run_batch,
)
from mazetool.batch.stamps import fonts_of, spec_stamp
from mazetool.engine import Result, search
from mazetool.figures.options import (
    Options,
    Spelling,
    check_animated,
)
from mazetool.folders.folder import OutputFolder
from mazetool.folders.software import stamp_of
from mazetool.options import Option, OtherAlgorithm, OtherStrategy, filled_in
from mazetool.problems import Problem, problems_of
from mazetool.spec import Spec, load
from mazetool.spec.discovery import SpecFile
from mazetool.spec.overrides import Overrides
from mazetool.workers import Pool, Progress
lazy from mazetool.comparison import compare_orders
lazy from mazetool.figures.figure import Figure
lazy from mazetool.figures.parts.fonts import check_font
lazy from mazetool.figures.parts.lettering import lettering_for
lazy from mazetool.figures.parts.shapes import check_pixels
lazy from mazetool.figures.views import figure_of, puzzle_of, strategies_figure, worksheet_figures
lazy from mazetool.pages.player import player_of

_FORMAT_HELP = (
    "Any of png,svg,pdf,gif.  [default: png; gif for steps; pdf for worksheet and slides]"
)


@dataclass(frozen=True, kw_only=True)
class DrawOptions(Options):
    """What to draw of each spec: the options of `draw` that are also keys of a figures file."""

    formats: Annotated[str | Sequence[str] | None, Option(_FORMAT_HELP, "LIST", ("--format",))] = (
        None
    )
    strategy: OtherStrategy = None
    algorithm: OtherAlgorithm = None


def figure_for(result: Result, name: str, options: Options) -> Figure:
    if options.view != "strategies":
        return figure_of(result, name, options)
    maze = result.maze
    if options.cell_size:  # comparing may take seconds, so this is refused first
        check_pixels(maze.cols * options.cell_size, maze.rows * options.cell_size)
    found = compare_orders(maze, result.strategy, result.algorithm, result.ties)
    results = (
        search(maze, group.orders[0], result.algorithm, result.ties) for group in found.groups
    )
    return strategies_figure(name, options, found, results)


@dataclass(frozen=True, kw_only=True)
class Drawing(Job):
    overrides: Overrides
    options: Options
    name: str | None = None  # in place of ID.VIEW

    @classmethod
    def checked(cls, asked: DrawOptions, spell: Spelling, name: str | None = None) -> Drawing:
        chosen = filled_in(Options, vars(asked))
        chosen.check_needs(spell)
        formats = chosen.usual_format if asked.formats is None else asked.formats
        formats = parse_formats(formats, chosen.possible_formats)
        for format in formats:
            check_animated(format, chosen.is_animated)
        if chosen.font_file:
            check_font(chosen.font_file)
        if chosen.view != "player" and chosen.lang != "en":  # in the player, the browser has fonts
            lettering_for(chosen.lang, chosen.font_file)
        overrides = Overrides.checked(asked.strategy, asked.algorithm)
        worth_a_pool = 50 if chosen.view in ("solution", "puzzle") else 4
        return cls(formats, worth_a_pool, overrides=overrides, options=chosen, name=name)

    def stem(self, id: str) -> str:
        return self.name or f"{id}.{self.options.file_label}"

    @property
    def worksheet_stems(self) -> tuple[str, str]:
        """Name the worksheet and its key."""
        name = self.name or "worksheet"
        return name, f"key/{name}"

    def names(self, id: str) -> list[str]:
        """Name a spec's files. Slides may take more, which are known only after the search."""
        return super().names(self.stem(id))

    def fonts(self) -> object:
        return None if self.options.view == "player" else fonts_of(self.options)

    def perform(self, id: str, spec: Spec) -> tuple[Outcome, list[Content]]:
        spec = self.overrides.apply(spec)
        result = spec.search()
        if self.options.view == "player":
            return outcome_of(id, result), [player_of(result, spec.name, self.options).to_bytes]
        figure = figure_for(result, spec.name, self.options)
        notes = dict.fromkeys(note for format in self.formats for note in figure.notes(format))
        files = _files(figure, self.stem(id), self.formats)
        outcome = outcome_of(id, result)._replace(files=list(files), notes=list(notes) or ())
        return outcome, list(files.values())


def _files(figure: Figure, stem: str, formats: Sequence[str]) -> dict[str, Content]:
    return {
        name: partial(figure.pieces, format, page)
        for format in formats
        for page, name in enumerate(figure.file_names(stem, format), start=1)
    }


def draw_specs(
    job: Drawing,
    files: list[SpecFile],
    folder: OutputFolder,
    jobs: int | None,
    executor: Pool | None,
    progress: Progress | None,
) -> Summary:
    if job.options.view == "worksheet":
        stamp = _worksheet_stamp(job, files, folder)
        return _kept_worksheet(stamp, files, folder) or _draw_worksheet(job, files, folder, stamp)
    return Summary(run_batch(job, files, folder, jobs, executor, progress), [])


def _worksheet_stamp(job: Drawing, files: list[SpecFile], folder: OutputFolder) -> str:
    stamps = [spec_stamp(file.path, file.id, folder.source(file.path)) for file in files]
    return stamp_of(job.stamp(folder), stamps) if all(stamps) else ""


def _kept_worksheet(stamp: str, files: list[SpecFile], folder: OutputFolder) -> Summary | None:
    match folder.keep(stamp):
        case names, [list(moves), list(notes)] if len(moves) == len(files):
            outcomes = [
                Outcome(file.id, "unsolvable" if count is None else "solved", count)
                for file, count in zip(files, moves, strict=True)
                if isinstance(count, int | None)
            ]
            return Summary(outcomes, [], names, notes) if len(outcomes) == len(files) else None
    return None


def _draw_worksheet(
    job: Drawing, files: list[SpecFile], folder: OutputFolder, stamp: str
) -> Summary:
    problems: list[Problem] = []
    outcomes, puzzles = [], []
    for file in files:
        try:
            spec = job.overrides.apply(load(file.path))
            result = spec.search()
            puzzles.append(puzzle_of(result, spec.name, job.options))
            outcomes.append(outcome_of(file.id, result))
        except Exception as error:
            outcomes.append(failure(file, error))
    if not puzzles:
        return Summary(outcomes, problems)
    figures = worksheet_figures(puzzles, job.options)
    source = posixpath.commonpath([folder.source(file.path) for file in files])
    drafts = []
    for stem, figure in zip(job.worksheet_stems, figures, strict=True):
        for name, content in _files(figure, stem, job.formats).items():
            try:
                folder.claim([name])
                drafts.append(folder.drafter.draft(name, content()))
            except Exception as error:
                problems += problems_of(error, folder.locate(name))
    if problems or len(puzzles) < len(files) or stamp != _worksheet_stamp(job, files, folder):
        stamp = ""  # so that the next run does it again
    notes = figures[1].notes()
    report = [[outcome.moves for outcome in outcomes], notes]
    written, refused = folder.accept_all(drafts, source, stamp, report)
    return Summary(outcomes, problems + refused, written, notes)
