"""`solve`: a text grid, a JSON result and a picture for each spec, and a summary of them all."""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from mazetool.batch.running import (
    Content,
    Outcome,
    Progress,
    Summary,
    outcome_of,
    parse_formats,
    run_batch,
)
from mazetool.engine import Result, search
from mazetool.figures.choices import Choices
from mazetool.files import AnyPath, Inputs, OutputFolder, Paths, json_bytes, read_bytes
from mazetool.maze import Algorithm
from mazetool.output import TextStyle, result_json, text_grid
from mazetool.problems import MazetoolError, Problem, check_choice
from mazetool.spec import Spec
from mazetool.spec.finding import SUMMARY_ID, find_specs
from mazetool.spec.overrides import Overrides, StrategyLike

if TYPE_CHECKING:
    from concurrent.futures import Executor

FORMATS = ("txt", "json", "png", "svg", "pdf")
DEFAULT_FORMATS = ("txt", "json", "png")
SUMMARY_VERSION = 1

_SUMMARY_NAME = f"{SUMMARY_ID}.json"


@dataclass(frozen=True)
class _Solving:
    folder: OutputFolder
    formats: list[str]
    overrides: Overrides
    text: TextStyle
    choices: Choices

    @property
    def specs_worth_a_pool(self) -> int:
        return 200 if set(self.formats) <= {"txt", "json"} else 50

    def names(self, id: str) -> list[str]:
        return [f"{id}.{format}" for format in self.formats]

    def perform(self, id: str, spec: Spec) -> tuple[Outcome, list[Content]]:
        spec = self.overrides.apply(spec)
        result = search(spec.maze, spec.strategy, spec.algorithm)
        content = partial(self._content, result, spec.name)
        return outcome_of(id, result), [partial(content, format) for format in self.formats]

    def _content(self, result: Result, name: str, format: str) -> bytes | Iterable[bytes]:
        if format == "txt":
            return text_grid(result, self.text)
        if format == "json":
            return result_json(result, name)
        from mazetool.figures.views import figure_of

        return figure_of(result, name, self.choices).pieces(format)


def solve_batch(
    specs: Paths,
    out: AnyPath = "out",
    *,
    formats: str | Sequence[str] = DEFAULT_FORMATS,
    strategy: StrategyLike | None = None,
    algorithm: Algorithm | None = None,
    text: TextStyle = "digits",
    cell_size: int | None = None,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> Summary:
    """Solve spec files, and folders of them, into `out`.

    `jobs=None` uses every core when that pays. An `executor` takes the place of both.
    """
    check_choice("text", text, get_args(TextStyle))
    overrides = Overrides.checked(strategy, algorithm)
    folder = OutputFolder(os.fspath(out))
    job = _Solving(
        folder, parse_formats(formats, FORMATS), overrides, text, Choices(cell_size=cell_size)
    )
    files, problems = find_specs(specs)
    folder.create()
    summary = Summary(run_batch(job, files, jobs, executor, progress), problems)
    inputs = Inputs(file.path for file in files)
    if invalid := {outcome.id for outcome in summary.outcomes if outcome.status == "invalid"}:
        problems += _remove_stale_outputs(folder, invalid, inputs)
    try:
        inputs.protect(folder.locate(_SUMMARY_NAME))
        folder.write(_SUMMARY_NAME, json_bytes(_summary_document(summary)))
    except MazetoolError as error:
        problems += error.problems
    return summary


def _remove_stale_outputs(folder: OutputFolder, ids: set[str], inputs: Inputs) -> list[Problem]:
    """An answer key must not outlive its maze. Only what the last summary lists is removed."""
    listed: set[str] = set()
    with suppress(MazetoolError, ValueError, TypeError, KeyError, RecursionError):
        entries = json.loads(read_bytes(folder.locate(_SUMMARY_NAME)))["specs"]
        listed = {name for entry in entries for name in entry["files"]}
    problems = []
    for name in sorted(listed & {f"{id}.{format}" for id in ids for format in FORMATS}):
        if (path := folder.locate(name)) not in inputs:
            try:
                with suppress(FileNotFoundError):
                    os.remove(path)
            except OSError as error:
                problems.append(Problem(path, f"cannot remove this stale file: {error.strerror}"))
    return problems


def _summary_document(summary: Summary) -> dict[str, Any]:
    counts = summary.counts
    return {
        "version": SUMMARY_VERSION,
        "total": len(summary.outcomes),
        "solved": counts["solved"],
        "unsolvable": counts["unsolvable"],
        "invalid": counts["invalid"],
        "failed": counts["failed"],
        "specs": [
            {
                "id": outcome.id,
                "status": outcome.status,
                "moves": outcome.moves,
                "files": outcome.files,
                "problems": [_problem_entry(problem) for problem in outcome.problems],
            }
            for outcome in summary.outcomes
        ],
    }


def _problem_entry(problem: Problem) -> dict[str, Any]:
    path, message, hint, line, col = problem
    name = os.path.basename(path)
    return {"file": name, "line": line, "col": col, "message": message, "hint": hint}
