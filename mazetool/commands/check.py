"""`check`: every submission against every maze."""

import os
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, get_args

from mazetool.assignment.loader import is_assignment, load_assignment
from mazetool.assignment.model import Assignment, Case, Part
from mazetool.assignment.options import Options
from mazetool.assignment.validation import prepared
from mazetool.files import AnyPath, Paths, as_paths, files_below
from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.key_files import load_keys, require_strategy
from mazetool.grading.reading.alphabets import MarksLike
from mazetool.grading.reading.answers import Answer
from mazetool.grading.redaction import redacted
from mazetool.grading.scoring import with_causes_ranked
from mazetool.grading.sheets import Report
from mazetool.grading.verdicts import Feedback, Judgement
from mazetool.handins.hand_ins import HandIn, check_named, each_file
from mazetool.marking.classes import Running, blank_sheet, mark
from mazetool.marking.tasks import Task, task_of
from mazetool.maze import Accept
from mazetool.options import AllowRead, Jobs, Option, Python, Unconfined, argument
from mazetool.problems import MazetoolError, Problem, check_choice, refusal
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.discovery import find_specs
from mazetool.spec.overrides import Overrides
from mazetool.wording.phrases import Lang
from mazetool.workers import Progress
lazy from mazetool.runners.submissions import check_are_programs

_NO_SUBMISSIONS = Problem("", "no submissions were found")

_kept_key = lru_cache(maxsize=32)(AnswerKey)  # a loop over a class comes back to the same few mazes


def check(
    spec: SpecLike,
    answer: str | bytes,
    *,
    accept: Accept | None = None,
    marks: MarksLike | None = None,
    feedback: Feedback = "hint",
    lang: Lang = "en",
) -> Judgement:
    """Judge the text that a learner's program printed."""
    check_choice("lang", lang, get_args(Lang))
    check_choice("feedback", feedback, get_args(Feedback))
    chosen = Overrides.checked(accept=accept).apply(as_spec(spec))
    require_strategy(chosen)
    key = _kept_key(chosen) if len(chosen.maze.walls) <= LARGEST_DIAGNOSED else AnswerKey(chosen)
    [found] = with_causes_ranked([(key, Judge.of(marks).printed(key, answer))])
    return redacted(replace(found, spec=chosen.name), key, feedback, lang)


def check_batch(
    specs: AnyPath | Assignment,
    answers: Annotated[
        Paths, argument("Files or folders; - is standard input. With none: each expect.")
    ] = (),
    *,
    accept: Annotated[Accept | None, Option("Override how strictly to judge.")] = None,
    marks: Annotated[
        MarksLike | None, Option("As in wall=-1,open=0,path=1,dead=2.", "LIST")
    ] = None,
    feedback: Annotated[
        Feedback | None, Option("Only full gives away the key.  [default: hint]")
    ] = None,
    lang: Annotated[Lang | None, Option("The language of the feedback.  [default: en]")] = None,
    call: Annotated[
        str | None, Option("The function to call, as in setWay or f(grid, start).", "CALL")
    ] = None,
    run: Annotated[str | None, Option('Run each submission, as in "node {}".', "CMD")] = None,
    timeout: Annotated[
        float | None, Option("A program's CPU time, on each maze.  [default: 10]", "SECONDS")
    ] = None,
    python: Python = None,
    allow_read: AllowRead = (),
    unconfined: Unconfined = False,
    jobs: Jobs = None,
    progress: Progress | None = None,
) -> Report:
    """Judge submissions by an assignment, a spec or a folder of specs. With none, each `expect`.

    An argument wins over the assignment's key of the same name. `jobs` programs run at a time.
    """
    given, options = as_paths(answers), Options.checked(accept, feedback, call, run, timeout, lang)
    is_set = isinstance(specs, Assignment) or is_assignment(specs)
    is_plain = not (is_set or options.runs_code)
    problems: list[Problem] = []
    work = _as_assignment(specs, accept, bool(given) or not is_plain, problems)
    parts = [options.applied(part) for part in work.parts]
    tasks = [task_of(part if is_plain else prepared(part), marks, is_set) for part in parts]
    own_files = [work.path, *(case.path for part in parts for case in part.cases)]
    if is_plain and not given:
        return _check_expects(tasks[0], own_files, problems)
    named = paths = check_named(given, problems)
    is_for_folders = is_plain and os.path.isdir(work.path)
    if is_plain and not is_for_folders:
        paths = each_file(named, work.path, problems)
    if not paths:
        raise MazetoolError(*problems, _NO_SUBMISSIONS)
    if is_for_folders and (file := next((p for p in paths if not os.path.isdir(p)), None)):
        hint = "give one spec for answer files, or --call or --run for programs"
        raise refusal("with a folder of specs, each submission is a folder of answers", hint, file)
    if any(part.takes_programs for part in parts):
        check_are_programs(paths, parts)
    running = Running(
        paths,
        own_files,
        unconfined,
        as_paths(allow_read),
        python,
        jobs,
        progress,
        feedback == "full",
    )
    are_named = set(named)
    report = mark(tasks, [HandIn(path, may_be_a_pipe=path in are_named) for path in paths], running)
    if is_for_folders and all(j.file == j.submission for j in report.results):
        message = (
            f"no submission holds one file named after a spec, such as {parts[0].cases[0].id}.txt"
        )
        raise refusal(message, "each folder is one submission: name a class as class/*")
    read = (
        [judgement.file for judgement in report.results]
        if is_plain
        else [file for path in paths for file, _ in files_below(path, [])]
    )
    inputs = [*report.inputs, *read, *(problem.path for problem in problems)]
    return replace(report, problems=problems + report.problems, inputs=inputs)


def _as_assignment(
    specs: AnyPath | Assignment, accept: Accept | None, for_answers: bool, problems: list[Problem]
) -> Assignment:
    """Load an assignment, or make one with a single part from a spec or a folder of specs."""
    if isinstance(specs, Assignment):
        return specs
    if is_assignment(specs):
        return load_assignment(specs)
    files, unfound = find_specs(specs)
    problems += unfound
    if not (keys := load_keys(files, problems, Overrides.checked(accept=accept), for_answers)):
        raise MazetoolError(*problems)
    cases = tuple(Case(file.id, file.path, key.spec) for file, key in keys.items())
    return Assignment("", os.fspath(specs), (Part(cases=cases),))


def _check_expects(task: Task, own_files: list[str], problems: list[Problem]) -> Report:
    """Judge each spec's own `expect`, as a submission that answers just that maze."""
    sheets = []
    for case, key in zip(task.part.cases, task.keys, strict=True):
        if case.spec.expect:
            line, alone = (
                case.spec.expect_line or 1,
                Task(replace(task.part, cases=(case,)), [key], task.judge),
            )
            found = task.judge.answer(key, Answer(case.spec.expect, (line, line)))
            items = alone.items(case.path, with_causes_ranked([(key, found)]), False)
            sheets.append(blank_sheet([alone])._replace(id=case.path, items=items))
    if not sheets:
        hint = "add expect to a spec, or name the answers: mazetool check SPEC ANSWERS..."
        raise MazetoolError(*problems, Problem(own_files[0], "no spec has an expect", hint))
    inputs = [*own_files, *(problem.path for problem in problems)]
    return Report(sheets, problems, inputs, len(task.keys) - len(sheets))
