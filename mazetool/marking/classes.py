"""Every submission against every part of an assignment. `check` and `grade` both judge here."""

import posixpath
from collections.abc import Callable, Iterable, Sequence, Sized
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mazetool import limits
from mazetool.assignment.model import Case, Part
from mazetool.assignment.validation import prepared
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.credit import with_credit
from mazetool.grading.hiding import hidden
from mazetool.grading.judging import Judge
from mazetool.grading.reading.alphabets import MarksLike
from mazetool.grading.verdicts import Judgement
from mazetool.handins.answer_files import no_one_answer
from mazetool.handins.contents import File
from mazetool.handins.sources import is_source
from mazetool.marking.programs import judge_program
from mazetool.marking.tasks import Task
from mazetool.problems import Problem
from mazetool.records import NoAnswerError
from mazetool.runners.runner import Runner, runner
from mazetool.runners.submissions import Submission, nothing_read
from mazetool.workers import Progress, core_count


class Running(NamedTuple):
    """How programs are run. None of it can change a mark, so no assignment file sets it."""

    unconfined: bool = False
    allow_read: Sequence[str] = ()
    python: str | None = None
    jobs: int | None = None


class Marked(NamedTuple):
    tasks: list[Task]
    judgements: list[list[Judgement]]  # for each submission, with nothing left out
    problems: list[Problem]
    confinement: str | None

    def shown(self, judgements: Sequence[Judgement], reveals: bool = False) -> list[Judgement]:
        """One submission's, as its learner may see them."""
        cases = [(task, key) for task in self.tasks for key in task.keys]
        found = []
        for judgement, (task, key) in zip(judgements, cases, strict=True):
            judge = replace(task.judge, feedback=task.part.feedback)
            trimmed = judge.trimmed(replace(judgement, sources=(), printed=""), key)
            visible = hidden(trimmed) if judgement.hidden and not reveals else trimmed
            found.append(visible.in_language(task.part.lang))
        return found


def tasks_of(
    parts: Sequence[Part], marks: MarksLike | None = None, is_assignment: bool = True
) -> list[Task]:
    """Causes decide credit, and tell wrong from unjudged, so they are sought at any feedback."""
    return [
        Task(
            part,
            [AnswerKey(case.spec) for case in part.cases],
            replace(
                Judge.checked(marks, "full" if part.feedback == "full" else "hint", part.form),
                is_by_assignment=is_assignment and marks is None,
            ),
        )
        for part in map(prepared, parts)
    ]


def mark(
    tasks: list[Task],
    submissions: Sequence[Callable[[], Submission]],
    paths: Sequence[str],
    running: Running,
    progress: Progress | None,
) -> Marked:
    """Each submission is opened when its turn comes, so a class is never in memory at once."""
    if not any(task.part.takes_programs for task in tasks):
        found = _collected(map(partial(_judged, tasks, None), submissions), submissions, progress)
        return Marked(tasks, found, [], None)
    parts = [task.part for task in tasks]
    with (
        runner(parts, paths, running.unconfined, running.allow_read, running.python) as programs,
        # One to spare, as each waits at times for the compiler or for its driver.
        ThreadPoolExecutor(running.jobs or core_count() + 1) as pool,
    ):
        try:
            judged = pool.map(partial(_judged, tasks, programs), submissions)
            found = _collected(judged, submissions, progress)
        finally:  # so that Ctrl-C stops the programs at once
            programs.space.stopped.set()
            pool.shutdown(cancel_futures=True)
        problems = [problem for listed in programs.problems.values() for problem in listed]
        return Marked(tasks, found, problems, programs.space.method)


def _collected(
    judged: Iterable[list[Judgement]], submissions: Sized, progress: Progress | None
) -> list[list[Judgement]]:
    found = []
    for judgements in judged:
        found.append(judgements)
        if progress:
            progress(len(found), len(submissions))
    return found


def _judged(
    tasks: list[Task], programs: Runner | None, opened: Callable[[], Submission]
) -> list[Judgement]:
    submission, judgements = opened(), []
    for task in tasks:
        if programs and task.part.takes_programs:
            # The lines of an output that no one else sees would point nowhere.
            found = [replace(j, lines=None) for j in judge_program(programs, task, submission)]
        else:
            found = _from_answer_files(task, submission)
        credited = with_credit(_with_few_outputs(found), dict(task.part.credit))
        judgements += [
            replace(
                judgement,
                submission=submission.name,
                file=submission.name,
                spec=case.id,
                part=task.part.name,
                hidden=case.is_hidden,
            )
            for case, judgement in zip(task.part.cases, credited, strict=True)
        ]
    is_code = any(task.part.takes_programs and task.part.run is None for task in tasks)
    sources = submission.listing(is_code)
    return [replace(judgement, sources=sources) for judgement in judgements]


def _with_few_outputs(found: list[Judgement]) -> list[Judgement]:
    """Keep only the first outputs, and those under review before others, to bound the memory."""
    printing = [at for at, judgement in enumerate(found) if judgement.printed]
    kept = sorted(printing, key=lambda at: not found[at].review)[: limits.SHOWN_OUTPUTS]
    return [j if at in kept else replace(j, printed="") for at, j in enumerate(found)]


def _from_answer_files(task: Task, submission: Submission) -> list[Judgement]:
    cases, found = task.part.cases, []
    files, unread = submission.read(partial(_is_answer_file, task.part))
    if unread and not files:
        return task.unanswered(nothing_read(unread))
    for case, key in zip(cases, task.keys, strict=True):
        try:
            found.append(task.judge.printed(key, _answer_to(case, files, len(cases) == 1).data))
        except NoAnswerError as error:
            found.append(task.judge.no_answer(key, error))
    return task.judge.settle(list(zip(task.keys, found, strict=True)))


def is_asked_for(parts: Sequence[Part], name: str) -> bool:
    """Say whether a file's name is that of a program or an answer, whichever a part asks for."""
    return any(is_source(name) if p.takes_programs else _is_answer_file(p, name) for p in parts)


def _is_answer_file(part: Part, name: str) -> bool:
    stems = (posixpath.basename(case.id).casefold() for case in part.cases)
    return len(part.cases) == 1 or _stem(name) in stems


def _answer_to(case: Case, files: list[File], is_alone: bool) -> File:
    """The file named by the maze's stem. If two are, the one in a folder of the maze's name."""
    id = f"/{case.id}".casefold()
    named = [file for file in files if id.endswith(f"/{_stem(file.name)}")]
    placed = [f for f in named if posixpath.splitext(f"/{f.name}".casefold())[0].endswith(id)]
    found = placed or named or (files if is_alone else [])
    if len(found) != 1:
        raise no_one_answer([file.name for file in found])
    return found[0]


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0].casefold()
