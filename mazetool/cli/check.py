import os
from typing import Annotated, Any

from mazetool.cli.console import (
    INCOMPLETE,
    OK,
    WRONG,
    annotate,
    complain,
    in_github_actions,
    progress_bar,
    say,
)
from mazetool.cli.options import JsonFile, options_of
from mazetool.commands.check import check_batch
from mazetool.grading.sheets import Report
from mazetool.options import Force, Option, argument
from mazetool.problems import MazetoolError
from mazetool.reports.annotations import problem_annotations
from mazetool.reports.destinations import check_destinations, write_reports
from mazetool.reports.github import report_annotations, step_summary
from mazetool.reports.text import terminal_report


@options_of(check_batch)
def command(
    spec: Annotated[str, argument("An assignment, a spec, or a folder of specs.")],
    answers: list[str],
    json: JsonFile = None,
    junit: Annotated[str | None, Option("Write JUnit XML.", "FILE")] = None,
    gradescope: Annotated[str | None, Option("Write Gradescope's results.json.", "FILE")] = None,
    csv: Annotated[str | None, Option("Write a gradebook.", "FILE")] = None,
    images: Annotated[str | None, Option("Draw each wrong answer.", "DIR")] = None,
    force: Force = False,
    exit_zero: Annotated[bool, Option("Exit 0 even if answers are wrong.")] = False,
    **options: Any,
) -> int:
    """Judge learners' answers, and say what went wrong."""
    reports = {"json": json, "junit": junit, "gradescope": gradescope, "csv": csv, "images": images}
    check_destinations([spec, *answers], force=force, **reports)
    try:
        with progress_bar("Checking") as progress:
            report = check_batch(spec, answers, progress=progress, **options)
    except MazetoolError as error:
        annotate(problem_annotations(error.problems))
        raise
    try:  # the files come first, so that a closed pipe cannot lose the grades
        notices = write_reports(report, force=force, **reports)
    finally:
        _show(report)
    say(*map(str, notices))
    if report.problems:
        return INCOMPLETE
    return OK if report.all_correct or exit_zero else WRONG


def _show(report: Report) -> None:
    say(*terminal_report(report))
    complain(report.problems)
    annotate(report_annotations(report))
    if in_github_actions() and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        with open(summary, "ab") as file:
            file.write(step_summary(report))
