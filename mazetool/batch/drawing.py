"""`draw`: one view of each spec, or one worksheet of them all."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from mazetool.batch.running import (
    Content,
    Outcome,
    Progress,
    Summary,
    failure,
    outcome_of,
    parse_formats,
    run_batch,
)
from mazetool.engine import search
from mazetool.figures.choices import FORMATS, Choices, check_animated
from mazetool.figures.fonts import check_font
from mazetool.figures.views import figure_of, puzzle_of, worksheet_figures
from mazetool.files import AnyPath, Inputs, OutputFolder, Paths
from mazetool.maze import Algorithm
from mazetool.problems import Problem, problems_of
from mazetool.spec import Spec, load
from mazetool.spec.finding import SpecFile, find_specs
from mazetool.spec.overrides import Overrides, StrategyLike

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class _Drawing:
    folder: OutputFolder
    formats: list[str]
    overrides: Overrides
    choices: Choices

    @property
    def specs_worth_a_pool(self) -> int:
        return 50 if self.choices.view in ("solution", "puzzle") else 4

    def names(self, id: str) -> list[str]:
        return [f"{id}.{self.choices.view}.{format}" for format in self.formats]

    def perform(self, id: str, spec: Spec) -> tuple[Outcome, list[Content]]:
        spec = self.overrides.apply(spec)
        result = search(spec.maze, spec.strategy, spec.algorithm)
        figure = figure_of(result, spec.name, self.choices)
        notes = dict.fromkeys(note for format in self.formats for note in figure.notes(format))
        contents: list[Content] = [partial(figure.pieces, format) for format in self.formats]
        return outcome_of(id, result)._replace(notes=list(notes)), contents


def draw_batch(
    specs: Paths,
    out: AnyPath = "out",
    *,
    formats: str | Sequence[str] | None = None,
    strategy: StrategyLike | None = None,
    algorithm: Algorithm | None = None,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    **choices: Any,
) -> Summary:
    """Draw spec files, and folders of them. `choices` are those of `draw` and `worksheet`."""
    chosen = Choices(**choices)
    formats = parse_formats(chosen.usual_format if formats is None else formats, FORMATS)
    for format in formats:
        check_animated(format, chosen.is_animated)
    if chosen.font:
        check_font(chosen.font)
    overrides = Overrides.checked(strategy, algorithm)
    job = _Drawing(OutputFolder(os.fspath(out)), formats, overrides, chosen)
    files, problems = find_specs(specs)
    job.folder.create()
    if chosen.view == "worksheet":
        return _draw_worksheet(job, files, problems)
    return Summary(run_batch(job, files, jobs, executor, progress), problems)


def _draw_worksheet(job: _Drawing, files: list[SpecFile], problems: list[Problem]) -> Summary:
    outcomes, puzzles = [], []
    for file in files:
        try:
            spec = job.overrides.apply(load(file.path))
            result = search(spec.maze, spec.strategy, spec.algorithm)
            puzzles.append(puzzle_of(result, spec.name, job.choices))
            outcomes.append(outcome_of(file.id, result))
        except Exception as error:
            outcomes.append(failure(file, error))
    if not puzzles:
        return Summary(outcomes, problems)
    figures, inputs = worksheet_figures(puzzles, job.choices), Inputs(file.path for file in files)
    written = []
    for stem, figure in zip(("worksheet", "key/worksheet"), figures, strict=True):
        for format in job.formats:
            for page, name in enumerate(figure.file_names(stem, format), start=1):
                try:
                    inputs.protect(job.folder.locate(name))
                    job.folder.write(name, figure.pieces(format, page))
                    written.append(name)
                except Exception as error:
                    problems += problems_of(error, job.folder.locate(name))
    return Summary(outcomes, problems, written, figures[1].notes())
