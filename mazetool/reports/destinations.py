"""Writing the reports of a check where the options say, if they may go there."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import PurePath

from mazetool.files import AnyPath, Paths, as_paths, files_below
from mazetool.folders.folder import Notice
from mazetool.folders.named import Kind, json_kind
from mazetool.folders.record import RECORD_NAME
from mazetool.grading.sheets import Report
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.reports.documents import gradebook, gradescope_results, json_report
from mazetool.reports.junit import junit_report
lazy from mazetool.reports.pictures import write_pictures

_JUNIT = rb'<\?xml[^>]*>\s*<testsuites name="mazetool"'
_GRADEBOOK = rb"(\xef\xbb\xbf)?submission,([^\r\n]*,)?total,out of[,\r\n]"

# By option: how a file that the report may replace is known.
KINDS = {
    "json": json_kind("a JSON report", "version", "results", "problems"),
    "junit": Kind("a JUnit report", re.compile(_JUNIT).match),
    "gradescope": json_kind("a Gradescope report", "output", "output_format", "tests"),
    "csv": Kind("a gradebook", re.compile(_GRADEBOOK).match),
}


def write_reports(
    report: Report,
    *,
    json: AnyPath | None = None,
    junit: AnyPath | None = None,
    gradescope: AnyPath | None = None,
    csv: AnyPath | None = None,
    images: AnyPath | None = None,
    force: bool = False,
) -> list[Notice]:
    """Write each report that is given a path. One that fails does not stop the others.

    Returns the old pictures that were removed or left over.
    """
    paths = {"json": json, "junit": junit, "gradescope": gradescope, "csv": csv}
    problems = _shared_destinations(paths)
    shared = {problem.path for problem in problems}
    pictures: dict[tuple[str, str], str] = {}
    notices: list[Notice] = []
    if images is not None:
        pictures, notices = write_pictures(report, images, force, problems)
    contents: dict[str, Callable[[Report], bytes]] = {
        "json": json_report,
        "junit": partial(junit_report, pictures=pictures),
        "gradescope": gradescope_results,
        "csv": gradebook,
    }
    for option, path in paths.items():
        try:
            if path is not None and str(path) not in shared:
                KINDS[option].write(path, contents[option](report), report.inputs, force)
        except MazetoolError as error:
            problems += error.problems
    if problems:
        raise MazetoolError(*problems, *(Problem("", str(notice)) for notice in notices))
    return notices


def check_destinations(
    answers: Paths = (),
    *,
    images: AnyPath | None = None,
    force: bool = False,
    **reports: AnyPath | None,
) -> None:
    """Refuse, before any work is done, what `write_reports` would refuse after it.

    In `--csv class/*.py` the option takes the first learner, who would also go ungraded.
    """
    given, problems = as_paths(answers), _shared_destinations(reports)
    for option, path in reports.items():
        if path is None:
            continue
        try:
            if os.path.isfile(path) and _is_like(path, given) and not KINDS[option].is_in(path):
                raise _swallowed(option, path)
            KINDS[option].check(path, given, force)
        except MazetoolError as error:
            problems += error.problems
    if images is not None and _is_no_place_for_pictures(os.fspath(images), given, force):
        problems += _swallowed("images", images).problems
    if problems:
        raise MazetoolError(*problems)


def _shared_destinations(reports: Mapping[str, AnyPath | None]) -> list[Problem]:
    first: dict[str, str] = {}
    problems = []
    for option, path in reports.items():
        if path is None or (os.path.exists(path) and not os.path.isfile(path)):
            continue
        if (other := first.setdefault(os.path.realpath(path), option)) != option:
            problems.append(Problem(os.fspath(path), f"--{other} and --{option} name one file"))
    return problems


def _is_like(path: AnyPath, answers: list[str]) -> bool:
    """Whether one pattern, such as class/*.py, is likely to have given it and the answers."""
    own = PurePath(path)
    return any((own.parent, own.suffix) == (p.parent, p.suffix) for p in map(PurePath, answers))


def _is_no_place_for_pictures(path: str, answers: list[str], force: bool) -> bool:
    if not os.path.isdir(path):
        return os.path.lexists(path)
    if force or os.path.exists(os.path.join(path, RECORD_NAME)) or not _is_like(path, answers):
        return False
    is_first = all(path.casefold() < answer.casefold() for answer in answers)
    return is_first and any(not name.endswith(".png") for _, name in files_below(path, []))


def _swallowed(option: str, path: AnyPath) -> MazetoolError:
    message = f"this looks like a submission, but --{option} takes it for its output"
    return refusal(message, f"put a name for the output after --{option}", path)
