"""Judgements -> reports. In each of them, a learner's text and file names stay text."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from mazetool.files import AnyPath
from mazetool.problems import MazetoolError, Problem

if TYPE_CHECKING:
    from mazetool.folders.folder import Notice
    from mazetool.folders.named import Kind
    from mazetool.grading.sheets import Report

_JUNIT = rb'<\?xml[^>]*>\s*<testsuites name="mazetool"'
_GRADEBOOK = rb"(\xef\xbb\xbf)?submission,([^\r\n]*,)?total,out of[,\r\n]"


class Reporter(NamedTuple):
    option: str
    kind: "Kind"  # how a file that it may replace is known
    content: "Callable[[Report], bytes]"


def reporters(pictures: Mapping[tuple[str, str], str] | None = None) -> list[Reporter]:
    """The table of reports. It is a function so that only `check` pays for its imports."""
    from mazetool.folders.named import Kind, json_kind
    from mazetool.reports.documents import gradebook, gradescope_results, json_report
    from mazetool.reports.junit import junit_report

    junit = partial(junit_report, pictures=pictures or {})
    return [
        Reporter("json", json_kind("a JSON report", "version", "results", "problems"), json_report),
        Reporter("junit", Kind("a JUnit report", re.compile(_JUNIT).match), junit),
        Reporter(
            "gradescope",
            json_kind("a Gradescope report", "output", "output_format", "tests"),
            gradescope_results,
        ),
        Reporter("csv", Kind("a gradebook", re.compile(_GRADEBOOK).match), gradebook),
    ]


def write_reports(
    report: "Report",
    *,
    json: AnyPath | None = None,
    junit: AnyPath | None = None,
    gradescope: AnyPath | None = None,
    csv: AnyPath | None = None,
    images: AnyPath | None = None,
    force: bool = False,
) -> "list[Notice]":
    """Write each report that is given a path. One that fails does not stop the others.

    Returns the old pictures that were removed or left over.
    """
    from mazetool.reports.destinations import shared_destinations

    paths = {"json": json, "junit": junit, "gradescope": gradescope, "csv": csv}
    problems: list[Problem] = shared_destinations(paths)
    shared = {problem.path for problem in problems}
    pictures: dict[tuple[str, str], str] = {}
    notices: list[Notice] = []
    if images is not None:
        from mazetool.reports.pictures import write_pictures

        pictures, notices = write_pictures(report, images, force, problems)
    for option, kind, content in reporters(pictures):
        try:
            if (path := paths[option]) is not None and str(path) not in shared:
                kind.write(path, content(report), report.inputs, force)
        except MazetoolError as error:
            problems += error.problems
    if problems:
        raise MazetoolError(*problems, *(Problem("", str(notice)) for notice in notices))
    return notices
