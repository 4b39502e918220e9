"""`check`: every submission against every maze."""

import os
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, get_args

from mazetool.assignment.loader import is_assignment, load_assignment
from mazetool.assignment.model import Assignment, Case, Part
from mazetool.assignment.options import Options
from mazetool.files import AnyPath, Paths, as_paths, files_below
from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.loading import load_keys, require_strategy
from mazetool.grading.reading.alphabets import MarksLike
from mazetool.grading.reading.answers import Answer
from mazetool.grading.verdicts import Feedback, Judgement, Report
from mazetool.handins.answer_files import AnswerFile, check_named, for_many_mazes, for_one_maze
from mazetool.maze import Accept
from mazetool.options import (
    AllowRead,
    Jobs,
    Option,
    Python,
    Unconfined,
    argument,
)
from mazetool.problems import MazetoolError, Problem, check_choice, refusal
from mazetool.records import NoAnswerError
from mazetool.spec import Expect, SpecLike, as_spec
from mazetool.spec.discovery import SpecFile, find_specs
from mazetool.spec.overrides import Overrides
from mazetool.wording.phrases import Lang, phrase
from mazetool.workers import Progress

_NO_SUBMISSIONS = Problem("", "no submissions were found")
_SOURCE_CODE = phrase("this is source code, not its output; a teacher runs it with --call")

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
    chosen = Overrides.checked(accept=accept).apply(as_spec(spec))
    require_strategy(chosen)
    key = _kept_key(chosen) if len(chosen.maze.walls) <= LARGEST_DIAGNOSED else AnswerKey(chosen)
    found = Judge.checked(marks, feedback).printed(key, answer)
    return replace(found, spec=chosen.name).in_language(lang)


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
    has_assignment = isinstance(specs, Assignment) or is_assignment(specs)
    if not (isinstance(specs, Assignment) or has_assignment or options.runs_code):
        judge = Judge.checked(marks, feedback or "hint")
        report = _check_answers(specs, given, accept, judge, progress)
        return replace(report, results=[j.in_language(lang or "en") for j in report.results])
    from mazetool.marking.classes import Running, mark, tasks_of
    from mazetool.runners.submissions import on_disk

    problems: list[Problem] = []
    assignment = _as_assignment(specs, accept, problems)
    tasks = tasks_of([options.applied(part) for part in assignment.parts], marks, has_assignment)
    if not (paths := check_named(given, problems)):
        raise MazetoolError(*problems, _NO_SUBMISSIONS)
    cases = {case.id: case for task in tasks for case in task.part.cases}
    own_files = [assignment.path, *(case.path for case in cases.values())]
    submissions = on_disk(paths, own_files, [task.part for task in tasks])
    running = Running(unconfined, as_paths(allow_read), python, jobs)
    marked = mark(tasks, submissions, paths, running, progress)
    return Report(
        [j for own in marked.judgements for j in marked.shown(own, reveals=feedback == "full")],
        {id: case.spec for id, case in cases.items()},
        problems + marked.problems,
        own_files + paths + [file for path in paths for file, _ in files_below(path, [])],
        confinement=marked.confinement,
    )


def _as_assignment(
    specs: AnyPath | Assignment, accept: Accept | None, problems: list[Problem]
) -> Assignment:
    if isinstance(specs, Assignment):
        return specs
    if is_assignment(specs):
        return load_assignment(specs)
    keys = _keys(specs, accept, True, problems)
    cases = tuple(Case(file.id, file.path, key.spec) for file, key in keys.items())
    return Assignment("", os.fspath(specs), (Part(cases=cases),))


def _keys(
    specs: AnyPath, accept: Accept | None, for_answers: bool, problems: list[Problem]
) -> dict[SpecFile, AnswerKey]:
    files, unfound = find_specs(specs)
    problems += unfound
    if keys := load_keys(files, problems, Overrides.checked(accept=accept), for_answers):
        return keys
    raise MazetoolError(*problems)


def _check_answers(
    specs: AnyPath, given: list[str], accept: Accept | None, judge: Judge, progress: Progress | None
) -> Report:
    problems: list[Problem] = []
    keys = _keys(specs, accept, bool(given), problems)
    paths = check_named(given, problems)
    inputs = [*(file.path for file in keys), *(problem.path for problem in problems)]
    by_id = {file.id: key.spec for file, key in keys.items()}
    if not given:
        judgements = [_judge_expect(judge, f, key) for f, key in keys.items() if key.spec.expect]
        if not judgements:
            hint = "add expect to a spec, or name the answers: mazetool check SPEC ANSWERS..."
            raise MazetoolError(*problems, Problem(os.fspath(specs), "no spec has an expect", hint))
        return Report(judgements, by_id, problems, inputs, len(keys) - len(judgements))
    pairs = _pair_up(os.path.isdir(specs), list(keys), paths, problems)
    found = []
    for file, answer in pairs:
        found.append(_judge_file(judge, keys[file], file.id, answer))
        if progress:
            progress(len(found), len(pairs))
    inputs += [path for _, answer in pairs for path in answer.paths]
    return Report(_settled(judge, list(keys.values()), found), by_id, problems, inputs)


def _settled(judge: Judge, keys: list[AnswerKey], found: list[Judgement]) -> list[Judgement]:
    """`found` holds one submission after another, each with a judgement for every key."""
    submissions = (found[first : first + len(keys)] for first in range(0, len(found), len(keys)))
    return [j for own in submissions for j in judge.settle(list(zip(keys, own, strict=True)))]


def _pair_up(
    is_many: bool, files: list[SpecFile], paths: list[str], problems: list[Problem]
) -> list[tuple[SpecFile, AnswerFile]]:
    if is_many:
        ids = [file.id for file in files]
        found = (for_many_mazes(folder, ids, problems) for folder in paths)
        pairs = [pair for answers in found for pair in zip(files, answers, strict=True)]
    else:
        pairs = [(files[0], answer) for answer in for_one_maze(paths, files[0].path, problems)]
    if not pairs:
        raise MazetoolError(*problems, _NO_SUBMISSIONS)
    if not any(answer.paths for _, answer in pairs):
        message = f"no submission holds a file named after a spec, such as {files[0].id}.txt"
        raise refusal(message, "each folder is one submission: name a class as class/*")
    return pairs


def _judge_expect(judge: Judge, file: SpecFile, key: AnswerKey) -> Judgement:
    line = key.spec.expect_line or 1
    found = judge.answer(key, Answer(key.spec.expect or Expect(), (line, line)))
    return replace(found, submission=file.path, spec=file.id, file=file.path)


def _judge_file(judge: Judge, key: AnswerKey, id: str, answer: AnswerFile) -> Judgement:
    try:
        printed = answer.read()
        if answer.paths[0].endswith((".java", ".py")):
            raise NoAnswerError(_SOURCE_CODE)
        found = judge.printed(key, printed)
    except NoAnswerError as error:
        found = judge.no_answer(key, error)
    return replace(found, submission=answer.submission, spec=id, file="".join(answer.paths[:1]))
