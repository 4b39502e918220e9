"""`grade`: from a class's hand-ins to the gradebook, the pages, and what the site takes back."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from mazetool.assignment.loader import is_assignment, load_assignment
from mazetool.assignment.model import Assignment, Part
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
from mazetool.grading.sheets import Item, Sheet
from mazetool.grading.verdicts import Report
from mazetool.handins.downloads import Learner, opened
from mazetool.handins.sites import PLAIN
from mazetool.marking.classes import Marked, Running, is_asked_for, mark, tasks_of
from mazetool.options import (
    AllowRead,
    Folder,
    Force,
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
from mazetool.runners.submissions import Submission
from mazetool.workers import Progress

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
    force: Force = False,
    jobs: Jobs = None,
    progress: Progress | None = None,
) -> Graded:
    """Grade a course site's download, or a folder or zip in which each entry is one learner's."""
    work = assignment if isinstance(assignment, Assignment) else _load(assignment)
    tasks, paths, late = tasks_of(work.parts), as_paths(handins), as_paths(late)
    worth = {task.part.name: sum(key.spec.points for key in task.keys) for task in tasks}
    blank = Sheet("", "", False, [], worth, work.parts[0].lang, absent_mark=absent)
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

        submissions = [partial(Submission, one.id, one.read) for one in class_.learners]
        running = Running(unconfined, as_paths(allow_read), python, jobs)
        marked = mark(tasks, submissions, [*paths, *late], running, progress)
        sheets = list(_sheets(marked, class_.learners, blank, work.late_penalty))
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
        report = _report(marked, sheets, inputs)
        distinct = list({(sheet.id, sheet.is_handin): sheet for sheet, _ in rows}.values())
        graded = Graded(class_.layout, distinct, report, notes, changes, target)
        graded.problems.extend(marked.problems)
        outputs = _outputs(work.title, graded, rows, class_.learners, table)
        with folder.all_or_none(outputs, _EDITED_HINT) as names:
            decided.save()
            history.save(folder.path)
        graded.files.extend(names)
        folder.sweep(["html", "csv", "zip"], lambda old: True)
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


def _sheets(
    marked: Marked, learners: Sequence[Learner], blank: Sheet, late_penalty: float
) -> Iterator[Sheet]:
    cases = [(key, task.part) for task in marked.tasks for key in task.keys]
    for learner, judgements in zip(learners, marked.judgements, strict=True):
        pairs = zip(cases, judgements, marked.shown(judgements), strict=True)
        items = [
            Item(key, full, shown, part.feedback, _function(part))
            for (key, part), full, shown in pairs
        ]
        yield blank._replace(
            id=learner.id,
            name=learner.name,
            is_late=learner.is_late,
            items=items,
            checksum=learner.checksum(),
            penalty=late_penalty if learner.is_late else 0,
        )


def _function(part: Part) -> str:
    """Return the solver's name, where the assignment allows just one."""
    names = {step.name for steps in part.calls for step in steps}
    return names.pop() if len(names) == 1 else "solve"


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


def _report(marked: Marked, sheets: Sequence[Sheet], inputs: list[str]) -> Report:
    specs = {case.id: case.spec for task in marked.tasks for case in task.part.cases}
    shown = [item.shown for sheet in sheets for item in sheet.items]
    return Report(shown, specs, marked.problems, inputs, confinement=marked.confinement)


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
