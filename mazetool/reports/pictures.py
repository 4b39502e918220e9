"""A picture of each wrong answer."""

import os

from mazetool.figures.formats.png import png_bytes
from mazetool.figures.views.answer import answer_page
from mazetool.files import AnyPath, distinct_name
from mazetool.folders.folder import Notice, OutputFolder
from mazetool.grading.sheets import Report
from mazetool.grading.verdicts import Judgement
from mazetool.maze import Maze
from mazetool.problems import MazetoolError, Problem, problems_of


def write_pictures(
    report: Report, out: AnyPath, force: bool, problems: list[Problem]
) -> tuple[dict[tuple[str, str], str], list[Notice]]:
    """Write SUBMISSION/ID.png, and remove that of an answer that is no longer wrong.

    Returns the path for each (submission, id), and what was removed.
    """
    if not os.path.lexists(out) and not any(map(_has_a_picture, report.results)):
        return {}, []
    folder, written = OutputFolder(out, "check", report.inputs, force=force), {}
    taken: set[str] = set()
    judged = set()
    try:
        with folder:
            for sheet in report.sheets:
                submission, results = sheet.id, sheet.shown
                mazes = {item.shown.label: item.key.maze for item in sheet.items}
                directory, source = distinct_name(submission, taken), folder.source(submission)
                judged |= {(source, _name(result)) for result in results}
                for result in filter(_has_a_picture, results):
                    name = f"{directory}/{_name(result)}"
                    try:
                        folder.write(name, _picture(mazes[result.label], result), source)
                        written[submission, result.label] = folder.locate(name)
                    except MazetoolError as error:
                        problems += problems_of(error, folder.locate(name))
            folder.sweep(["png"], lambda old: (old.source, old.name.partition("/")[2]) in judged)
    except MazetoolError as error:
        problems += error.problems
    return written, folder.notices


def _has_a_picture(judgement: Judgement) -> bool:
    is_kept_back = judgement.hidden and not judgement.expected_digits
    return judgement.verdict == "wrong" and not is_kept_back


def _name(judgement: Judgement) -> str:
    """An id may climb out of its assignment's folder, and a picture must not."""
    part = [distinct_name(judgement.part, set())] if judgement.part else []
    return (
        "/".join(part + [name for name in judgement.spec.split("/") if name not in ("", "..")])
        + ".png"
    )


def _picture(maze: Maze, result: Judgement) -> bytes:
    answer = result.answer_grid, result.answer_path, result.first_difference
    return png_bytes(answer_page(maze, *answer, result.expected_digits, lang=result.lang))
