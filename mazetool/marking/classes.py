"""Every hand-in against every part of an assignment. `check` and `grade` both judge here."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
lazy from concurrent.futures import ThreadPoolExecutor

from mazetool.assignment.model import Part
from mazetool.grading.scoring import settled
from mazetool.grading.sheets import Item, Report, Sheet
from mazetool.grading.verdicts import Finding
from mazetool.handins.hand_ins import HandIn, answers_to, is_answer_to, read_one
from mazetool.handins.sources import is_source
from mazetool.marking.tasks import Task
from mazetool.records import NoAnswerError
from mazetool.workers import Progress, core_count
lazy from mazetool.marking.programs import judge_program
lazy from mazetool.runners.runner import Runner, runner
lazy from mazetool.runners.store import Store
lazy from mazetool.runners.submissions import Submission


class Running(NamedTuple):
    """How a class is marked. None of it can change a mark, so no assignment file sets it."""

    paths: Sequence[str] = ()  # where the hand-ins lie, which no program may read
    own_files: Sequence[str] = ()  # the assignment and its specs
    unconfined: bool = False
    allow_read: Sequence[str] = ()
    python: str | None = None
    jobs: int | None = None
    progress: Progress | None = None
    reveals_hidden: bool = False
    keeps_sources: bool = False
    store: str | None = None  # a folder in which to keep the records, for the next time
    force: bool = False  # run everything again


def mark(tasks: list[Task], hand_ins: Sequence[HandIn], running: Running) -> Report:
    """Return a sheet for each hand-in. Each is read in its turn, so a class is never in memory."""
    parts, inputs = [task.part for task in tasks], [*running.own_files, *running.paths]
    if not any(part.takes_programs for part in parts):
        sheets = (_sheet(tasks, None, running, one) for one in hand_ins)
        return Report(_collected(sheets, len(hand_ins), running.progress), [], inputs)
    confining = running.paths, running.unconfined, running.allow_read, running.python
    store = Store(running.store, running.force) if running.store else None
    with (
        runner(parts, *confining, store) as programs,
        # One to spare, as each waits at times for the compiler or for its driver.
        ThreadPoolExecutor(running.jobs or core_count() + 1) as pool,
    ):
        try:
            marked = pool.map(partial(_sheet, tasks, programs, running), hand_ins)
            found = _collected(marked, len(hand_ins), running.progress)
        finally:  # so that Ctrl-C stops the programs at once
            programs.toolchains.stopped.set()
            pool.shutdown(cancel_futures=True)
        if store:
            store.sweep()
        problems = [one for listed in programs.toolchains.problems.values() for one in listed]
        return Report(found, problems, inputs, confinement=programs.toolchains.method)


def blank_sheet(tasks: Sequence[Task]) -> Sheet:
    """Return the sheet of someone who handed nothing in."""
    worth = {task.part.name: sum(key.spec.points for key in task.keys) for task in tasks}
    return Sheet("", "", False, [], worth, tasks[0].part.lang)


def is_asked_for(parts: Sequence[Part], name: str) -> bool:
    """Say whether a file's name is that of a program or an answer, whichever a part asks for."""
    return any(
        is_source(name) if part.takes_programs else is_answer_to([c.id for c in part.cases], name)
        for part in parts
    )


def _collected(sheets: Iterable[Sheet], count: int, progress: Progress | None) -> list[Sheet]:
    found = []
    for sheet in sheets:
        found.append(sheet)
        if progress:
            progress(len(found), count)
    return found


def _sheet(tasks: list[Task], programs: Runner | None, running: Running, hand_in: HandIn) -> Sheet:
    """Judge one hand-in on every part. Answer files alone load nothing that reads code."""
    needs_code = programs or running.keeps_sources
    code = Submission(hand_in, running.own_files) if needs_code else None
    items: list[Item] = []
    for task in tasks:
        if programs and code and task.part.takes_programs:
            found = judge_program(programs, task, code)
        else:
            found = _of_files(task, hand_in)
        items += task.items(hand_in.name, found, running.reveals_hidden)
    is_code = any(task.part.takes_programs and task.part.run is None for task in tasks)
    sources = code.listing(is_code) if code and running.keeps_sources else ()
    return blank_sheet(tasks)._replace(id=hand_in.name, items=items, sources=sources)


def _of_files(task: Task, hand_in: HandIn) -> list[Finding]:
    """Judge a hand-in's answer files."""
    ids, findings = [case.id for case in task.part.cases], []
    try:
        answers = answers_to(ids, hand_in.answer_files(ids))
    except NoAnswerError as error:
        return task.unanswered(error)
    for key, files in zip(task.keys, answers, strict=True):
        try:
            found = task.judge.printed(key, read_one(files))
        except NoAnswerError as error:
            found = task.judge.no_answer(key, error)
        findings.append((key, replace(found, file=files[0].path) if len(files) == 1 else found))
    return settled(findings)
