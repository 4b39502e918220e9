"""What earlier runs into an output folder wrote, so that a later one replaces nothing else."""

import html
import json
import os
import re
from dataclasses import asdict, dataclass, field
from typing import Any

from mazetool.files import read_bytes, write_whole
from mazetool.folders.contents import checksum_of
from mazetool.folders.record import Record
from mazetool.gradebook.tables import number_in, read_tables
from mazetool.problems import refusal
from mazetool.reports.tables import unguarded

NAME = ".mazetool-marks"


@dataclass
class History:
    title: str
    assignment: str  # the way to its file from the folder
    marks: dict[str, float | None] = field(default_factory=dict)  # the last run's, by id
    # Every mark and comment that was put in an upload, by the column and then the roster's id.
    uploaded: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    # Each decision as it was first read, with the work and the roster's cells of that time.
    decisions: dict[str, dict[str, Any]] = field(default_factory=dict)
    # The totals of a run of 0.2.0, which kept no history. Any of them may have been uploaded.
    unscaled: dict[str, float | None] = field(default_factory=dict)
    version: int = 1

    def save(self, folder: str) -> None:
        write_whole(os.path.join(folder, NAME), json.dumps(asdict(self), indent=1).encode())


def read_history(folder: str, title: str, assignment: str) -> History:
    """Read a folder's history, and refuse the folder if it is another assignment's."""
    path = os.path.join(folder, NAME)
    try:
        history = History(**json.loads(read_bytes(path))) if os.path.exists(path) else None
    except ValueError, TypeError:
        hint = "restore it, or delete it: every mark in the roster then counts as your own"
        raise refusal("this history of the marks is damaged", hint, path) from None
    history = history or _history_from_outputs(folder, title, assignment)
    other_file = os.path.normpath(os.path.join(os.path.realpath(folder), history.assignment))
    if history.title != title or (history.assignment != assignment and os.path.isfile(other_file)):
        which = f"'{history.title}'" if history.title != title else other_file
        hint = "give each assignment its own folder, with -o"
        raise refusal(f"this folder holds the marks of another assignment, {which}", hint, folder)
    history.assignment = assignment  # its file may have been moved
    return history


def _history_from_outputs(folder: str, title: str, assignment: str) -> History:
    """Take the title and the marks from outputs that mazetool wrote and no one has changed."""
    history, record = History(title, assignment), Record(folder)
    page, book = (os.path.join(folder, name) for name in ("class.html", "grades.csv"))
    if record.holds("class.html", checksum_of(page) or ""):
        found = re.search(rb"(?s)<title>(.*?): the class</title>", read_bytes(page))
        history.title = html.unescape(found[1].decode()) if found else title
    if record.holds("grades.csv", checksum_of(book) or ""):
        headings, *rows = read_tables(book)[0].rows.values()
        total = len(headings) - headings[::-1].index("out of") - 2
        history.marks = {unguarded(row[0]): number_in(row[total]) for row in rows}
        # With a later release's columns, the history was deleted, and so no mark is ours.
        history.unscaled = {} if "automatic" in headings else dict(history.marks)
    return history
