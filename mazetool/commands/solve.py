"""`solve`: a text grid, a JSON result and a picture for each spec, and a summary of them all."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, get_args

from mazetool.batch.jobs import (
    Content,
    Job,
    Outcome,
    Summary,
    outcome_of,
    parse_formats,
    run_batch,
)
from mazetool.batch.leftovers import sweep_batch
from mazetool.batch.stamps import fonts_of
from mazetool.engine import Result
from mazetool.figures.options import Options
from mazetool.files import AnyPath, absolute, as_paths, json_bytes
from mazetool.folders.folder import OutputFolder
from mazetool.folders.named import json_kind
from mazetool.options import (
    CellSize,
    Check,
    FigureLang,
    Font,
    Force,
    Jobs,
    Option,
    OtherAlgorithm,
    OtherStrategy,
    Specs,
)
from mazetool.output import TextStyle, result_json, text_grid
from mazetool.problems import MazetoolError, Problem, check_choice, refusal
from mazetool.spec import Spec, SpecLike, as_spec
from mazetool.spec.discovery import SUMMARY_ID, find_specs
from mazetool.spec.overrides import Overrides
from mazetool.workers import Pool, Progress
lazy from mazetool.figures.parts.lettering import lettering_for
lazy from mazetool.figures.views import figure_of

FORMATS = ("txt", "json", "png", "svg", "pdf")
DEFAULT_FORMATS = ("txt", "json", "png")
SUMMARY_VERSION = 1

_FORMAT_HELP = f"Any of {','.join(FORMATS)}.  [default: {','.join(DEFAULT_FORMATS)}]"
_SUMMARY_NAME = f"{SUMMARY_ID}.json"
_SUMMARY = json_kind("a summary", "version", "total", "unsolvable", "specs")


@dataclass(frozen=True, eq=False, repr=False)
class Solution(Result):
    """A result with its spec's name. In a notebook it shows as its picture."""

    name: str

    def to_text(self, style: TextStyle = "digits") -> str:
        check_choice("style", style, get_args(TextStyle))
        return text_grid(self, style).decode()

    def to_json(self) -> str:
        return b"".join(result_json(self, self.name)).decode()

    def __repr__(self) -> str:
        return f"<Solution {self.name!r}: solved={self.solved}, moves={self.moves}>"

    def _repr_png_(self) -> bytes:
        return figure_of(self, self.name, Options()).to_bytes("png")


def solve(
    spec: SpecLike, strategy: OtherStrategy = None, algorithm: OtherAlgorithm = None
) -> Solution:
    """Solve a Spec, a spec file or a dict. The other arguments override the spec's keys."""
    chosen = Overrides.checked(strategy, algorithm).apply(as_spec(spec))
    found = chosen.search()
    return Solution(
        found.maze,
        found.strategy,
        found.algorithm,
        found.ties,
        found.board,
        found.order,
        chosen.name,
    )


@dataclass(frozen=True, kw_only=True)
class _Solving(Job):
    overrides: Overrides
    text: TextStyle
    choices: Options

    def perform(self, id: str, spec: Spec) -> tuple[Outcome, list[Content]]:
        spec = self.overrides.apply(spec)
        result = spec.search()
        content = partial(self._content, result, spec.name)
        return outcome_of(id, result), [partial(content, format) for format in self.formats]

    def fonts(self) -> object:
        return None if set(self.formats) <= {"txt", "json"} else fonts_of(self.choices)

    def _content(self, result: Result, name: str, format: str) -> bytes | Iterable[bytes]:
        if format == "txt":
            return text_grid(result, self.text)
        if format == "json":
            return result_json(result, name)
        return figure_of(result, name, self.choices).pieces(format)


def solve_batch(
    specs: Specs,
    out: Annotated[AnyPath, Option("The folder, or - to print.", "DIR", ("--out", "-o"))] = "out",
    *,
    formats: Annotated[
        str | Sequence[str], Option(_FORMAT_HELP, "LIST", ("--format",), default=None)
    ] = DEFAULT_FORMATS,
    strategy: OtherStrategy = None,
    algorithm: OtherAlgorithm = None,
    text: Annotated[TextStyle, Option("The style of the text grid.")] = "digits",
    cell_size: CellSize = None,
    lang: FigureLang = "en",
    font: Font = None,
    force: Force = False,
    check: Check = False,
    jobs: Jobs = 1,
    executor: Pool | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Solve spec files, and folders of them, into `out`.

    `jobs=None` uses every core when that pays. An `executor` takes the place of both.
    """
    check_choice("text", text, get_args(TextStyle))
    overrides = Overrides.checked(strategy, algorithm)
    choices = Options(cell_size=cell_size, lang=lang, font=font_path(font, executor))
    if font and lang == "en":
        raise refusal("a font is only for pictures in Chinese", "add --lang zh")
    formats = parse_formats(formats, FORMATS)
    has_pictures = not set(formats) <= {"txt", "json"}
    job = _Solving(
        formats, 50 if has_pictures else 200, overrides=overrides, text=text, choices=choices
    )
    if lang != "en" and has_pictures:
        lettering_for(lang, choices.font_file)  # without a font, nothing is written
    given = as_paths(specs)
    files, problems = find_specs(given)
    inputs = [file.path for file in files]
    with OutputFolder(out, "solve", inputs, force=force, check=check) as folder:
        outcomes = run_batch(job, files, folder, jobs, executor, progress)
        sweep_batch(folder, job, given, files, outcomes)
    summary = Summary(outcomes, problems, notices=folder.notices, unchecked=folder.unchecked())
    path, content = folder.locate(_SUMMARY_NAME), json_bytes(_summary_document(summary))
    try:
        if not check:
            _SUMMARY.write(path, content, inputs, force)
        elif not _is_of_another_batch(path, summary):
            folder.write(_SUMMARY_NAME, content)
    except MazetoolError as error:
        problems += error.problems
    return summary


def font_path(font: AnyPath | None, executor: Pool | None) -> str | None:
    """Make a font's path absolute for an executor's workers. A system font keeps its name."""
    if font is None:
        return None
    return absolute(font) if executor and os.path.exists(font) else os.fspath(font)


def _is_of_another_batch(path: str, summary: Summary) -> bool:
    """Whether the summary at `path` is that of another batch that shares the folder."""
    try:
        specs = json.loads(Path(path).read_bytes())["specs"] if _SUMMARY.is_in(path) else None
        return specs is not None and [n for spec in specs for n in spec["files"]] != summary.files
    except TypeError, KeyError:
        return False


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
