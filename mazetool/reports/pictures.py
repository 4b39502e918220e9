"""A picture of each wrong answer."""

import os
import re

from mazetool.figures.answer_view import answer_page
from mazetool.figures.raster import png_bytes
from mazetool.files import AnyPath, Inputs, OutputFolder
from mazetool.grading.verdicts import Report
from mazetool.problems import MazetoolError, Problem, problems_of


def write_pictures(
    report: Report, out: AnyPath, inputs: Inputs, problems: list[Problem]
) -> dict[tuple[str, str], str]:
    """Write SUBMISSION/ID.png, and return the path for each (submission, id)."""
    folder, written = OutputFolder(os.fspath(out)), {}
    taken: set[str] = set()
    for submission, results in report.by_submission().items():
        directory = _folder_name(submission, taken)
        for result in (result for result in results if result.verdict == "wrong"):
            name = f"{directory}/{result.spec}.png"
            try:
                inputs.protect(folder.locate(name))
                page = answer_page(
                    report.specs[result.spec].maze,
                    result.answer_grid,
                    result.answer_path,
                    result.first_difference,
                    result.expected_grid,
                )
                folder.write(name, png_bytes(page))
                written[submission, result.spec] = folder.locate(name)
            except MazetoolError as error:
                problems += problems_of(error, folder.locate(name))
    return written


def _folder_name(submission: str, taken: set[str]) -> str:
    """One safe path component, different for each submission."""
    base = re.sub(r"[^\w.-]+", "_", submission).strip("._-")[-60:] or "answer"
    name, number = base, 1
    while name.casefold() in taken:
        number += 1
        name = f"{base}-{number}"
    taken.add(name.casefold())
    return name
