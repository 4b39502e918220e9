"""`grade`: from a class's hand-ins to the gradebook, the pages, and what the site takes back."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from mazetool.assignment.loader import is_assignment, load_assignment
from mazetool.assignment.model import Assignment
from mazetool.assignment.validation import prepared
from mazetool.files import AnyPath, Paths, as_paths, distinct_name
from mazetool.folders.folder import Notice, OutputFolder
from mazetool.gradebook.book import Row, book_rows, gradebook_table, note_changes
from mazetool.gradebook.columns import Column, marks_column
from mazetool.gradebook.decisions import Decisions
from mazetool.gradebook.history import read_history
from mazetool.gradebook.matching import Placing, place
from mazetool.gradebook.notes import check_absence_is_proven, class_notes
from mazetool.gradebook.roster import read_roster
from mazetool.gradebook.teams import class_of
from mazetool.gradebook.upload import upload
from mazetool.grading.sheets import Report, Sheet
from mazetool.handins.downloads import Learner, opened
from mazetool.handins.hand_ins import HandIn
from mazetool.handins.sites import PLAIN
from mazetool.marking.classes import Running, blank_sheet, is_asked_for, mark
from mazetool.marking.tasks import task_of
from mazetool.options import (
    AllowRead,
    Folder,
    Jobs,
    Option,
    Python,
    Unconfined,
    argument,
)
from mazetool.pages.classroom import class_pages
from mazetool.pages.feedback import feedback_page
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.reports.documents import json_report
from mazetool.reports.tables import Table, csv_bytes, upload_bytes, workbook_bytes, zip_bytes
from mazetool.workers import Progress

_STORE = ".mazetool-runs"
_EDITED_HINT = (
    "nothing was written. Put your marks in decisions.csv, then move this file or add --force"
)


@dataclass(frozen=True)
class Graded:
    layout: str  # the site's name, or "plain"
    sheets: list[Sheet] = field(repr=False)  # the hand-ins', and then those of the absent
    report: Report = field(repr=False)
    notes: list[str]  # what the teacher should know, such as entries that fit no learner
    changes: list[str]  # since the last run into this folder
    column: Column | None  # the roster's, for the marks
    files: list[str] = field(default_factory=list, repr=False)
    problems: list[Problem] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def grade(
    assignment: Annotated[AnyPath | Assignment, argument("The assignment file.")],
    handins: Annotated[Paths, argument("A site's download, or a folder with an entry a learner.")],
    out: Folder = "graded",
    *,
    late: Annotated[Paths, Option("A download of work that is late.", "PATH")] = (),
    decisions: Annotated[
        Paths, Option("Marks and comments to take into decisions.csv.", "FILE")
    ] = (),
    roster: Annotated[AnyPath | None, Option("The site's own sheet, to fill in.", "FILE")] = None,
    column: Annotated[str | None, Option("The roster's column for the marks.", "NAME")] = None,
    id_column: Annotated[str | None, Option("The roster's column of ids.", "NAME")] = None,
    absent: Annotated[float | None, Option("The mark for handing nothing in.", "MARK")] = None,
    replace_marks: Annotated[bool, Option("Replace numbers that the roster holds.")] = False,
    python: Python = None,
    allow_read: AllowRead = (),
    unconfined: Unconfined = False,
    force: Annotated[bool, Option("Run every program again, and write over files.")] = False,
    jobs: Jobs = None,
    progress: Progress | None = None,
) -> Graded:
    """Grade a course site's download, or a folder or zip in which each entry is one learner's."""
    work = assignment if isinstance(assignment, Assignment) else _load(assignment)
    tasks, paths, late = (
        [task_of(prepared(p)) for p in work.parts],
        as_paths(handins),
        as_paths(late),
    )
    blank = blank_sheet(tasks)._replace(absent_mark=absent)
    if roster is None and (column or id_column or replace_marks or absent is not None):
        raise refusal("--column, --id-column, --absent and --replace-marks need --roster")
    if absent is not None and not 0 <= absent <= blank.out_of:
        raise refusal(f"--absent must be from 0 to {blank.out_of}, not {absent:g}")
    inputs = [work.path, *paths, *late, *as_paths(roster or ())]
    with (
        opened(paths, os.fspath(out), late, partial(is_asked_for, work.parts)) as download,
        OutputFolder(out, "grade", inputs, force=force) as folder,
    ):
        if not download.learners:
            raise refusal("no learner's work was found in the hand-ins")

        # Whatever can be refused is refused before any program runs.
        history = read_history(folder.path, work.title, folder.source(work.path))
        listed = None if roster is None else read_roster(roster, download.site.name, id_column)
        target = marks_column(listed, work.title, column) if listed else None
        class_ = class_of(download, listed)
        decided = Decisions(folder.path, [one.id for one in class_.learners], listed, blank.out_of)
        changes = [line for path in as_paths(decisions) for line in decided.take(path)]
        placing = place(class_, listed, decided.placings()) if listed else Placing({}, {}, [])
        if absent is not None:
            check_absence_is_proven(placing, download.strays)

        running = Running(
            [*paths, *late],
            [work.path],
            unconfined,
            as_paths(allow_read),
            python,
            jobs,
            progress,
            keeps_sources=True,
            store=folder.locate(_STORE),
            force=force,
        )
        report = mark(tasks, [HandIn(one.id, one.read) for one in class_.learners], running)
        sheets = list(_of_learners(report.sheets, class_.learners, work.late_penalty))
        everyone = listed.people if listed else []
        rows = _with_pages(book_rows(sheets, placing.rows, everyone, decided, blank))
        decided.ask_about(s.id for s in sheets if s.unjudged or s.id in placing.unplaced)
        changes += note_changes(rows, target, history)

        notes = list(class_notes(rows, placing, download.strays))
        table: Table = []
        if listed and target:
            table, kept = upload(rows, listed, target, history, replace_marks)
            notes += kept
        elif download.site is not PLAIN:
            notes.append(f"to upload the marks, add --roster with {download.site.name}'s own sheet")
        distinct = list({(sheet.id, sheet.is_handin): sheet for sheet, _ in rows}.values())
        graded = Graded(class_.layout, distinct, report, notes, changes, target)
        graded.problems.extend(report.problems)
        outputs = _outputs(work.title, graded, rows, class_.learners, table)
        with folder.all_or_none(outputs, _EDITED_HINT) as names:
            decided.save()
            history.save(folder.path)
        graded.files.extend(names)
        folder.sweep(["html", "csv", "zip"])
    graded.notices.extend(folder.notices)
    return graded


def _load(path: AnyPath) -> Assignment:
    """Load the assignment. A spec, a folder or the download in its place is one slip, not many."""
    try:
        return load_assignment(path)
    except MazetoolError:
        if is_assignment(path) or not (os.path.isfile(path) or os.path.isdir(path)):
            raise
    hint = "name the assignment.yaml that `assign` wrote, or a file with the key `assignment`"
    raise refusal("this is not an assignment file", hint, path)


def _of_learners(
    sheets: list[Sheet], learners: list[Learner], late_penalty: float
) -> Iterator[Sheet]:
    """Add to each sheet what the download says of its hand-in."""
    for sheet, one in zip(sheets, learners, strict=True):
        penalty = late_penalty if one.is_late else 0
        yield sheet._replace(
            name=one.name, is_late=one.is_late, checksum=one.checksum(), penalty=penalty
        )


def _with_pages(rows: Iterator[Row]) -> list[Row]:
    """Name a feedback page for each sheet that has work. A team shares one."""
    taken: set[str] = set()
    pages: dict[tuple[str, bool], str] = {}
    named = []
    for sheet, person in rows:
        if sheet.items and (sheet.id, sheet.is_handin) not in pages:
            pages[sheet.id, sheet.is_handin] = f"feedback/{distinct_name(sheet.id, taken)}.html"
        named.append(Row(sheet._replace(page=pages.get((sheet.id, sheet.is_handin), "")), person))
    return named


def _outputs(
    title: str, graded: Graded, rows: Sequence[Row], learners: Sequence[Learner], uploaded: Table
) -> Iterator[tuple[str, bytes]]:
    yield "grades.csv", csv_bytes(table := gradebook_table(rows))
    yield "grades.xlsx", workbook_bytes(table)
    yield "report.json", json_report(graded.report)
    if uploaded:
        yield "upload/grades.csv", upload_bytes(uploaded)
    folders, returned = {one.id: one.return_folder for one in learners}, {}
    for sheet in graded.sheets:
        if sheet.page:
            yield sheet.page, (page := feedback_page(title, sheet))
            if sheet.is_handin and folders[sheet.id]:
                returned[f"{folders[sheet.id]}/feedback.html"] = page
    if returned:
        yield "upload/feedback.zip", zip_bytes(returned)
    yield from class_pages(title, graded.sheets, graded.notes)
