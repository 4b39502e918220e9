"""The loop between running and judging. Every further run of a learner's code is asked for here.

There are three kinds: the next candidate, the other set-up, and a run that records the calls.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from mazetool.assignment.model import Case
from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.reading.runs import claims_a_path, read_record
from mazetool.grading.requirements import with_its_result, without_recursion
from mazetool.grading.returns import judge_record, judge_records
from mazetool.grading.scoring import settled
from mazetool.grading.verdicts import Finding
from mazetool.marking.choice import agreed, best_guess, is_unjudged, passes
from mazetool.marking.doubts import doubt_about
from mazetool.marking.tasks import Task
from mazetool.records import NoAnswerError, Record
from mazetool.runners.commands import run_command
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.shortlist import candidates_in
from mazetool.runners.languages.language import Plan
from mazetool.runners.messages import faults
from mazetool.runners.plan import is_recursive, plan_for, shared_names
from mazetool.runners.runner import Run, Runner
from mazetool.runners.submissions import Submission
from mazetool.wording.phrases import phrase, sentence

_SAME_EVERY_TIME = sentence(
    "it prints the same for every maze, so it seems to ignore its input; {message}"
)


def judge_program(runner: Runner, task: Task, submission: Submission) -> list[Finding]:
    """Run a submission's code, and return a judgement for each maze. It is thread-safe."""
    try:
        if task.part.run is None:
            found = _judge_candidates(runner, task, submission)
        else:
            command = runner.commands[task.part.run]
            found = _judge_whole(task, run_command(runner.space, task.part, command, submission))
    except NoAnswerError as error:
        return task.unanswered(error)
    # The lines of an output that no one else sees would point nowhere.
    found = [replace(finding, lines=None) for finding in found]
    return settled(list(zip(task.keys, found, strict=True)), is_program=True)


def _judge_candidates(runner: Runner, task: Task, submission: Submission) -> list[Finding]:
    """Try the candidates in turn, and return the judgements of the one that counts."""
    part, candidates = task.part, candidates_in(submission, task.part)
    is_auto, has_rivals = candidates[0].is_auto, len(candidates) > 1
    tried, strays = {}, []
    for candidate in candidates:
        plan = plan_for(candidate, submission.projects[candidate.project], part)
        try:
            with runner.built(plan, submission, part) as run:
                if not candidate.steps:
                    found = _judge_whole(task, [run(case) for case in part.cases])
                else:
                    found = _judge_function(task, plan, run, is_a_guess=has_rivals and is_auto)
                    may_stray = has_rivals and not is_auto and not all(passes(found))
                    if may_stray and plan.entry and _is_for_another_maze(part.cases, run):
                        strays.append(candidate)
            found = _with_syntax_error(task, candidate, found)
        except NoAnswerError as error:
            found = task.unanswered(error)
        if "recursion" in part.require and not is_recursive(plan):
            found = list(map(without_recursion, found))
        tried[candidate] = found
        if is_auto and all(passes(found)):
            break
    return best_guess(tried) if is_auto else agreed(tried, strays)


def _judge_whole(task: Task, records: list[Record]) -> list[Finding]:
    """Judge a whole program's records, and say so if it seems not to read its input."""
    found = judge_records(task.judge, task.keys, records)
    is_deaf = len({record.output for record in records}) == 1 < len({k.maze for k in task.keys})
    if not (is_deaf and records[0].output.strip()):
        return found
    told = [replace(j, message=phrase(_SAME_EVERY_TIME, message=j.message)) for j in found]
    return [j if j.verdict == "correct" else deaf for j, deaf in zip(found, told, strict=True)]


def _judge_function(task: Task, plan: Plan, run: Run, is_a_guess: bool) -> list[Finding]:
    """Judge a called function under the set-up that suits it, with its calls where it is wrong."""
    from_entry, records, found = _best_set_up(task, plan, run, is_a_guess)
    if doubt := doubt_about(task, plan, records, found):
        pairs = zip(task.unanswered(doubt), records, strict=True)
        return [judgement.with_printed(record.output) for judgement, record in pairs]
    for at, (case, key, record) in enumerate(zip(task.part.cases, task.keys, records, strict=True)):
        if found[at].verdict == "wrong" and _can_record(task, plan, key):
            again = run(case, from_entry, with_calls=True)
            if again.calls and _gives_the_same_answer(task, key, record, again):
                found[at] = task.judge.with_calls(key, found[at], again.calls)
        if "result" in task.part.require:
            judgement = with_its_result(found[at], key, claims_a_path(record.value))
            found[at] = judgement.with_printed(record.output)
    return found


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


def _gives_the_same_answer(task: Task, key: AnswerKey, first: Record, again: Record) -> bool:
    """Say whether a second run gave the first one's answer, so that its calls explain that too."""
    with suppress(NoAnswerError):
        answers = [read_record(task.judge, key, record) for record in (first, again)]
        return not again.failure and answers[0] == answers[1]
    return False


def _is_for_another_maze(cases: Sequence[Case], run: Run) -> bool:
    """Say whether a function's own program calls it on a maze of a size that no case has."""
    own = run(cases[0], from_entry=True).set_up.get("own")
    return bool(own) and own not in [[case.spec.maze.rows, case.spec.maze.cols] for case in cases]


def _with_syntax_error(task: Task, candidate: Candidate, found: list[Finding]) -> list[Finding]:
    """Tell of a syntax error on the hidden mazes too, where what a run says is kept back."""
    if not (is_unjudged(found) and (error := faults.syntax_error(candidate.outline))):
        return found
    cases = zip(task.part.cases, task.unanswered(error), found, strict=True)
    return [safe if case.is_hidden else full for case, safe, full in cases]
