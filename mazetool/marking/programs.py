"""The loop between running and judging. Every further run of a learner's code is asked for here.

There are three kinds: the next candidate, the other set-up, and a run that is watched.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mazetool.assignment.model import Case
from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.evidence import Work, is_stub, weighed
from mazetool.grading.reading.runs import claims_a_path, read_record
from mazetool.grading.requirements import Watched, maze_to_watch, with_its_result, with_recursion
from mazetool.grading.returns import judge_record, judge_records
from mazetool.grading.scoring import with_causes_ranked
from mazetool.grading.verdicts import Finding
from mazetool.marking.choice import agreed, best_guess, is_unjudged, passes
from mazetool.marking.tasks import Task
from mazetool.marking.unfilled import never_filled_in
from mazetool.records import NoAnswerError, Record
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.shortlist import candidates_in
from mazetool.runners.find.stubs import is_trivial
from mazetool.runners.languages.language import Plan
from mazetool.runners.messages import faults
from mazetool.runners.plan import plan_for, shared_names
from mazetool.runners.runner import Runner
from mazetool.runners.store import Run
from mazetool.runners.submissions import Submission
from mazetool.wording.lists import first_of
from mazetool.wording.phrases import phrase, sentence
lazy from mazetool.marking.untouched import is_untouched

_UNFILLED = sentence("it depends on {names}, which was never filled in for this maze")


class _Tried(NamedTuple):
    """All that was learnt from running one candidate."""

    work: Work
    records: Sequence[Record] = ()
    watched: Watched | None = None
    is_stray: bool = False  # it solves some other maze, of a size that no case has


def judge_program(runner: Runner, task: Task, submission: Submission) -> list[Finding]:
    """Run a submission's code, and return a finding for each maze. It is thread-safe."""
    part, called = task.part, ""
    try:
        if part.run is None:
            tried, called = _chosen(runner, task, submission)
        else:
            records = runner.run_command(part, submission)
            tried = _Tried(Work(task.keys, judge_records(task.judge, task.keys, records)))
    except NoAnswerError as error:
        return task.unanswered(error)
    found = weighed(tried.work)
    if not (is_stub(tried.work) or any(finding.review for finding in found)):
        if "result" in part.require:
            claims = (claims_a_path(record.value) for record in tried.records)
            found = list(map(with_its_result, found, task.keys, claims, strict=True))
        if tried.watched:
            found = with_recursion(found, tried.watched)
    # The lines of an output that no one else sees would point nowhere.
    found = [replace(finding, lines=None, called=called) for finding in found]
    return with_causes_ranked(list(zip(task.keys, found, strict=True)))


def _chosen(runner: Runner, task: Task, submission: Submission) -> tuple[_Tried, str]:
    """Try the candidates in turn. Return the one that counts, and its name if it was a guess."""
    submission = submission.with_support(task.part)
    candidates = candidates_in(submission, task.part)
    is_auto, tried = candidates[0].is_auto, {}
    for one in candidates:
        language = submission.projects[one.project]
        try:
            runner.check_support(language, task.part)
            plan = plan_for(one, language, task.part)
            with runner.built(plan, submission, task.part) as run:
                tried[one] = _tried(task, plan, run, has_rivals=len(candidates) > 1)
        except NoAnswerError as error:
            tried[one] = _Tried(Work(task.keys, task.unanswered(error)))
        if is_auto and all(passes(tried[one].work.findings)) and not is_stub(tried[one].work):
            break
    starters = {one.outline: own for one, own in tried.items() if own.work.is_untouched}
    if is_auto:
        tried = {one: own for one, own in tried.items() if one.outline not in starters}
        if not tried:
            return starters.popitem()[1], ""
        best = best_guess({one: own.work.findings for one, own in tried.items()})
        return tried[best], best.label
    strays = [one for one, own in tried.items() if own.is_stray or is_stub(own.work)]
    depths = {one: (own.watched and own.watched.depth) or 0 for one, own in tried.items()}
    deepest_first = sorted(tried, key=lambda one: -depths[one])  # a recursive copy counts
    return tried[agreed({one: tried[one].work.findings for one in deepest_first}, strays)], ""


def _tried(task: Task, plan: Plan, run: Run, has_rivals: bool) -> _Tried:
    """Run one candidate on every maze, and again wherever its records call for it."""
    candidate, cases, is_stray = plan.candidate, task.part.cases, False
    if candidate.steps:
        from_entry, records, found = _best_set_up(task, plan, run, has_rivals and candidate.is_auto)
        may_stray = has_rivals and not candidate.is_auto and not all(passes(found))
        is_stray = bool(may_stray and plan.entry) and _is_for_another_maze(cases, run)
    else:
        from_entry, records = False, [run(case) for case in cases]
        found = judge_records(task.judge, task.keys, records)
    watch = cache(
        lambda at: _watched(
            task, at, records[at], run(cases[at], from_entry=from_entry, with_calls=True)
        )
    )
    source = "\n".join(source.text for source in plan.program.learners.sources)
    work = Work(
        task.keys,
        found,
        source,
        not all(passes(found)) and is_trivial(plan.program.learners, candidate.functions),
        len({one.answer for one in found}) == 1 and is_untouched(candidate, task.part),
    )
    if is_stub(work):
        return _Tried(work)
    if candidate.steps and (names := never_filled_in(task, plan, records, found)):
        doubt = NoAnswerError(phrase(_UNFILLED, names=first_of(names, 4)), review=True)
        found = [
            f.with_printed(r.output) for f, r in zip(task.unanswered(doubt), records, strict=True)
        ]
    for at, key in enumerate(task.keys):
        is_recorded = (
            candidate.steps and found[at].verdict == "wrong" and _can_record(task, plan, key)
        )
        if is_recorded and (again := watch(at)) and again.calls:
            found[at] = task.judge.with_calls(key, found[at], again.calls)
    watched = None
    if "recursion" in task.part.require and (telling := maze_to_watch(task.keys, found)):
        again = watch(telling.at)
        watched = telling._replace(depth=again.depth if again else None)
    work = work._replace(findings=_with_syntax_error(task, candidate, found))
    return _Tried(work, records, watched, is_stray)


def _best_set_up(
    task: Task, plan: Plan, run: Run, is_a_guess: bool
) -> tuple[bool, list[Record], list[Finding]]:
    """Run a function with or without the learner's own main before it, whichever does better.

    Return whether the main was used, with the records and the judgements of that set-up.
    """

    def on_every_maze(from_entry: bool) -> tuple[bool, list[Record], list[Finding]]:
        records: list[Record] = []
        for case in task.part.cases:
            is_hopeless = records and _is_hopeless(records[-1], is_a_guess)
            records.append(records[-1] if is_hopeless else run(case, from_entry))
        return from_entry, records, judge_records(task.judge, task.keys, records)

    # The main matters only to a solver that reads a field or a global.
    is_dependent = bool(shared_names(plan))
    first = from_entry, _, found = on_every_maze(plan.entry is not None and is_dependent)
    if all(passes(found)) or not plan.entry:
        return first
    at = passes(found).index(False)
    if not (is_dependent or found[at].review):
        return first
    retried = judge_record(task.judge, task.keys[at], run(task.part.cases[at], not from_entry))
    if retried.verdict == "correct" or (found[at].review and not retried.review):
        return max(first, on_every_maze(not from_entry), key=lambda tried: _merit(tried[2]))
    return first


def _is_hopeless(record: Record, is_a_guess: bool) -> bool:
    """Say whether a record may stand for the remaining mazes too, to save running them."""
    is_timeout = record.failure is not None and record.failure.verdict == "timeout"
    return record.ended == "early" or (is_a_guess and is_timeout)


def _merit(judgements: list[Finding]) -> tuple[int, int]:
    return sum(passes(judgements)), -sum(judgement.review for judgement in judgements)


def _can_record(task: Task, plan: Plan, key: AnswerKey) -> bool:
    is_plain = (task.part.notation.axes, task.part.notation.origin) == ("row,col", 0)
    return bool(plan.recorded) and is_plain and len(key.maze.walls) <= LARGEST_DIAGNOSED


def _watched(task: Task, at: int, first: Record, again: Record) -> Record | None:
    """Return a second run if it explains the first: it gave the same answer, or a right one too."""
    key, both = task.keys[at], (first, again)
    with suppress(NoAnswerError):
        answer, other = (read_record(task.judge, key, record) for record in both)
        if again.ended == first.ended and answer == other:
            return again
    return again if all(passes([judge_record(task.judge, key, one) for one in both])) else None


def _is_for_another_maze(cases: Sequence[Case], run: Run) -> bool:
    """Say whether a function's own program calls it on a maze of a size that no case has."""
    own = run(cases[0], from_entry=True).set_up.get("own")
    return bool(own) and own not in [[case.spec.maze.rows, case.spec.maze.cols] for case in cases]


def _with_syntax_error(task: Task, candidate: Candidate, found: list[Finding]) -> list[Finding]:
    """Tell of a syntax error on the hidden mazes too, where what a run says is kept back."""
    if not (is_unjudged(found) and (error := faults.syntax_error(candidate.outline))):
        return found
    # An open maze's words for it are better, and two wordings would look like two errors.
    told = (j.message for case, j in zip(task.part.cases, found, strict=True) if not case.is_hidden)
    error.message = next(told, error.message)
    cases = zip(task.part.cases, task.unanswered(error), found, strict=True)
    return [safe if case.is_hidden else full for case, safe, full in cases]
