"""`grade`: from a class's hand-ins to the gradebook, the pages, and what the site takes back."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from mazetool.assignment.loading import is_assignment, load_assignment
from mazetool.assignment.model import Assignment, Part
from mazetool.commands.batch import Progress
from mazetool.commands.marking import Marked, Running, mark, tasks_of
from mazetool.files import AnyPath, Paths, as_paths, distinct_name
from mazetool.folders.folder import Notice, OutputFolder
from mazetool.grading.sheets import Item, Sheet
from mazetool.grading.verdicts import Report
from mazetool.handins.downloads import Download, opened
from mazetool.handins.sites import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE
from mazetool.pages.classroom import class_pages
from mazetool.pages.feedback import feedback_page
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.reports.documents import json_report
from mazetool.reports.gradebook import canvas_rows, gradebook_rows
from mazetool.reports.roster import Roster, read_roster
from mazetool.reports.tables import csv_bytes, upload_bytes, workbook_bytes, zip_bytes
from mazetool.runners.submissions import Submission


@dataclass(frozen=True)
class Graded:
    layout: str  # the site's name, or "plain"
    sheets: list[Sheet] = field(repr=False)  # one for each learner
    report: Report = field(repr=False)
    notes: list[str]  # what the teacher should know, such as entries that fit no learner
    files: list[str] = field(default_factory=list, repr=False)
    problems: list[Problem] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def grade(
    assignment: AnyPath | Assignment,
    handins: Paths,
    out: AnyPath = "graded",
    *,
    roster: AnyPath | None = None,
    column: str | None = None,
    unconfined: bool = False,
    allow_read: Paths = (),
    python: str | None = None,
    force: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Graded:
    """Grade a course site's download, or a folder or zip in which each entry is one learner's."""
    work = assignment if isinstance(assignment, Assignment) else _load(assignment)
    tasks, paths = tasks_of(work.parts), as_paths(handins)
    specs = {case.id: case.spec for task in tasks for case in task.part.cases}
    inputs = [work.path, *paths, *as_paths(roster or ())]
    with (
        opened(paths, os.fspath(out)) as download,
        OutputFolder(out, "grade", inputs, force=force) as folder,
    ):
        if not download.learners:
            raise refusal("no learner's work was found in the hand-ins")
        names = {learner.id: learner.name for learner in download.learners}
        listed = None if roster is None else read_roster(roster, names, work.title, column)
        submissions = [partial(Submission, one.id, one.read) for one in download.learners]
        running = Running(unconfined, as_paths(allow_read), python, jobs)
        marked = mark(tasks, submissions, paths, running, progress)
        sheets = _sheets(marked, download, listed)
        shown = [item.shown for sheet in sheets for item in sheet.items]
        report = Report(shown, specs, marked.problems, inputs, confinement=marked.confinement)
        graded = Graded(download.site.name, sheets, report, list(_notes(download, listed)))
        graded.problems.extend(marked.problems)
        for name, content in _outputs(work.title, graded, download, listed):
            try:
                folder.write(name, content)
                graded.files.append(name)
            except MazetoolError as error:
                graded.problems.extend(error.problems)
        folder.sweep(["html", "csv", "zip"], lambda old: True)
    graded.notices.extend(folder.notices)
    return graded


def _load(path: AnyPath) -> Assignment:
    """A spec, a folder or the download in the assignment's place is one slip, not many."""
    try:
        return load_assignment(path)
    except MazetoolError:
        if is_assignment(path) or not (os.path.isfile(path) or os.path.isdir(path)):
            raise
    hint = "name the assignment.yaml that `assign` wrote, or a file with the key `assignment`"
    raise refusal("this is not an assignment file", hint, path)


def _sheets(marked: Marked, download: Download, roster: Roster | None) -> list[Sheet]:
    cases = [(key, task.part) for task in marked.tasks for key in task.keys]
    worth = {task.part.name: sum(key.spec.points for key in task.keys) for task in marked.tasks}
    lang, listed = marked.tasks[0].part.lang, dict(roster.people.values() if roster else ())
    sheets, taken = [], set[str]()
    for learner, judgements in zip(download.learners, marked.judgements, strict=True):
        pairs = zip(cases, judgements, marked.shown(judgements), strict=True)
        items = [
            Item(key, full, shown, part.feedback, _function(part))
            for (key, part), full, shown in pairs
        ]
        name = listed.pop(learner.id, "") or learner.name
        page = f"feedback/{distinct_name(learner.id, taken)}.html"
        sheets.append(Sheet(learner.id, name, learner.is_late, items, worth, lang, page))
    return sheets + [Sheet(id, name, False, [], worth, lang) for id, name in listed.items()]


def _function(part: Part) -> str:
    """The solver's name, where the assignment allows just one."""
    names = {step.name for steps in part.calls for step in steps}
    return names.pop() if len(names) == 1 else "solve"


def _notes(download: Download, roster: Roster | None) -> Iterator[str]:
    yield from (f"{name} fits no learner, and was not graded" for name in download.strays)
    if roster and roster.unlisted:
        yield f"not in the roster, so enter their marks yourself: {', '.join(roster.unlisted)}"
    if not roster and download.site in (MOODLE, BLACKBOARD, BRIGHTSPACE):
        yield f"for a sheet to upload, add --roster with the one that {download.site.name} exports"


def _outputs(
    title: str, graded: Graded, download: Download, roster: Roster | None
) -> Iterator[tuple[str, bytes]]:
    """The marks come first, so that nothing which goes wrong later can lose them."""
    sheets = graded.sheets
    yield "grades.csv", csv_bytes(rows := gradebook_rows(sheets))
    yield "grades.xlsx", workbook_bytes(rows)
    yield "report.json", json_report(graded.report)
    if roster or download.site is CANVAS:
        table = roster.filled(sheets) if roster else canvas_rows(title, sheets)
        yield "upload/grades.csv", upload_bytes(table)
    returned = {}
    for learner, sheet in zip(download.learners, sheets, strict=False):
        yield sheet.page, (page := feedback_page(title, sheet))
        if learner.return_folder:
            returned[f"{learner.return_folder}/feedback.html"] = page
    if returned:
        yield "upload/feedback.zip", zip_bytes(returned)
    yield from class_pages(title, sheets, graded.notes)
