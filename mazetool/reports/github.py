"""What GitHub Actions shows of a check: annotations and the step summary."""

from collections.abc import Iterator
from itertools import accumulate, islice

from mazetool.grading.sheets import Report, by_cause
from mazetool.grading.verdicts import Judgement
from mazetool.problems import printable
from mazetool.reports.annotations import MOST_SHOWN, annotation, problem_annotations
from mazetool.reports.text import (
    called_note,
    explanation,
    maze_of,
    meaning,
    totals,
    without_repeats,
)
from mazetool.wording import counted, some_of

_SUMMARY_BYTES = 900_000  # past 1 MiB, nothing at all is shown


def report_annotations(report: Report) -> Iterator[str]:
    yield from problem_annotations(report.problems)
    for judgement in islice(_failures(report), MOST_SHOWN):
        yield annotation(
            explanation(judgement).split("\n"),
            file=judgement.file or judgement.submission,
            line=judgement.lines and judgement.lines[0],
            title=f"{maze_of(judgement)}: {judgement.status}",
            level="warning" if judgement.review else "error",
        )
    for submission, note in islice(_called_notes(report), MOST_SHOWN):
        yield annotation([note], level="notice", file=submission, title="mazetool")


def _failures(report: Report) -> Iterator[Judgement]:
    for judgements in report.by_submission().values():
        yield from (j for j in without_repeats(judgements) if j.verdict != "correct")


def _called_notes(report: Report) -> Iterator[tuple[str, str]]:
    for submission, judgements in report.by_submission().items():
        if note := called_note(judgements):
            yield submission, note


def step_summary(report: Report) -> bytes:
    sections = [f"{section}\n\n".encode() for section in _sections(report)]
    sizes = accumulate(map(len, sections))
    kept = [section for section, size in zip(sections, sizes, strict=True) if size < _SUMMARY_BYTES]
    if len(kept) < len(sections):
        kept.append(f"{len(sections) - len(kept):,} more are in the log.\n".encode())
    return b"".join(kept)


def _sections(report: Report) -> Iterator[str]:
    yield f"## mazetool check\n\n{totals(report)}"
    if report.problems:
        yield "### Not checked\n\n" + _as_block("\n".join(map(str, report.problems[:50])))
    for cause, sheets in by_cause(report.sheets):
        count = counted(len(sheets), "submission")
        names = some_of([_as_code(sheet.id) for sheet in sheets], 20)
        yield f"- **{cause}**{meaning(cause)} ({count})  \n  {names}"
    for judgement in _failures(report):
        maze = _as_code(maze_of(judgement)) if judgement.label else maze_of(judgement)
        heading = f"#### {_as_code(judgement.submission)} on {maze}"
        yield f"{heading}\n\n{_as_block(explanation(judgement))}"
    for submission, note in _called_notes(report):
        yield f"#### {_as_code(submission)}\n\n{_as_block(note)}"


def _as_code(text: str) -> str:
    return "` " + printable(text).replace("`", "'") + " `"


def _as_block(text: str) -> str:
    """Indented, since no text can close such a block, as it could a fence."""
    return "\n".join(f"    {line}" for line in text.split("\n"))
