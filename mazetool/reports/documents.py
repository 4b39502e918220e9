"""The JSON report, Gradescope's results and the CSV gradebook."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mazetool.files import json_bytes
from mazetool.grading.sheets import Report
from mazetool.grading.verdicts import Judgement
from mazetool.problems import printable
from mazetool.reports.tables import Value, csv_bytes
from mazetool.reports.text import FOR_REVIEW, called_note, explanation, shared_failure, totals
from mazetool.wording.phrases import phrase, translated

REPORT_VERSION = 1
_NOT_CHECKED = phrase("Some mazes could not be checked. That is not your fault: tell your teacher.")


def json_report(report: Report) -> bytes:
    judgements = [_entry(judgement) for judgement in report.results]
    problems = [str(problem) for problem in report.problems]
    head = {"version": REPORT_VERSION, "confinement": report.confinement}
    return json_bytes(head | {"results": judgements, "problems": problems})


def _entry(judgement: Judgement) -> dict[str, Any]:
    return {
        "submission": judgement.submission,
        "spec": judgement.spec,
        "verdict": judgement.verdict,
        "points": judgement.points,
        "max_points": judgement.max_points,
        "message": judgement.message,
        "causes": judgement.causes,
        "first_difference": judgement.first_difference,
        "matching_strategies": judgement.matching_strategies,
        "lines": judgement.lines,
        "expected_grid": judgement.expected_digits or None,
        "review": judgement.review,
        "called": judgement.called,
        "part": judgement.part,
        "hidden": judgement.hidden,
    }


def gradescope_results(report: Report) -> bytes:
    is_alone = len(report.by_submission()) == 1
    shared = {name for name, own in report.by_submission().items() if shared_failure(own)}
    tests = [
        {
            "name": printable(
                judgement.title if is_alone else f"{judgement.submission}: {judgement.title}"
            ),
            "name_format": "text",
            "score": judgement.points,
            "max_score": judgement.max_points,
            "status": "passed" if judgement.verdict == "correct" else "failed",
            "output": explanation(
                replace(judgement, message="") if judgement.submission in shared else judgement
            ),
            "output_format": "text",
            "visibility": "visible",
        }
        for judgement in report.results
    ]
    output = "\n".join([totals(report), *_notes(report, is_alone)])
    if report.problems:  # they may quote a spec, so a learner is not shown them
        output += "\n" + translated(_NOT_CHECKED, next((j.lang for j in report.results), "en"))
    return json_bytes({"output": output, "output_format": "text", "tests": tests})


def _notes(report: Report, is_alone: bool) -> Iterator[str]:
    """What is said once for each submission."""
    for submission, judgements in report.by_submission().items():
        shared = shared_failure(judgements)
        review = next((translated(FOR_REVIEW, j.lang) for j in judgements if j.review), "")
        for note in filter(
            None, [review, shared.message if shared else "", called_note(judgements)]
        ):
            yield printable(note if is_alone else f"{submission}: {note}")


def gradebook(report: Report) -> bytes:
    ids = list(dict.fromkeys(judgement.label for judgement in report.results))
    rows: list[list[Value]] = [["submission", *ids, "total", "out of", "review"]]
    for sheet in report.sheets:
        points = {j.label: round(j.points, 9) for j in sheet.shown if not j.review}
        total = "" if sheet.total is None else round(sheet.total, 9)
        # The reasons are in English, as they are for the teacher, but tell no more than the report.
        reasons = (
            (i.full.doubt or i.full.message) if i.shown.message else i.full.verdict
            for i in sheet.items
            if i.full.review
        )
        cells, most = [points.get(id, "") for id in ids], round(sum(sheet.worth.values()), 9)
        rows.append([sheet.id, *cells, total, most, "; ".join(dict.fromkeys(reasons))])
    return csv_bytes(rows)
