"""Judgements -> reports. In each of them, a learner's text and file names stay text."""

from functools import partial
from typing import TYPE_CHECKING

from mazetool.files import AnyPath, Inputs, write_file
from mazetool.problems import MazetoolError, Problem

if TYPE_CHECKING:
    from mazetool.grading.verdicts import Report


def write_reports(
    report: "Report",
    *,
    json: AnyPath | None = None,
    junit: AnyPath | None = None,
    gradescope: AnyPath | None = None,
    csv: AnyPath | None = None,
    images: AnyPath | None = None,
) -> None:
    """Write each report that is given a path. One that fails does not stop the others."""
    from mazetool.reports.documents import gradebook, gradescope_results, json_report
    from mazetool.reports.junit import junit_report

    if all(path is None for path in (json, junit, gradescope, csv, images)):
        return
    inputs, pictures = Inputs(report.inputs), {}
    problems: list[Problem] = []
    if images is not None:
        from mazetool.reports.pictures import write_pictures

        pictures = write_pictures(report, images, inputs, problems)
    for path, content in (
        (json, json_report),
        (junit, partial(junit_report, pictures=pictures)),
        (gradescope, gradescope_results),
        (csv, gradebook),
    ):
        try:
            if path is not None:
                inputs.protect(path)
                write_file(path, content(report))
        except MazetoolError as error:
            problems += error.problems
    if problems:
        raise MazetoolError(*problems)
