"""The variables that may be to blame for a failure, which is then for the teacher to judge."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mazetool.assignment.model import Part
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.verdicts import Finding
from mazetool.marking.tasks import Task
from mazetool.records import NoAnswerError, Record
from mazetool.runners.find.outline import text_of
from mazetool.runners.languages.language import Plan
from mazetool.runners.plan import constants_of, names_read, set_elsewhere, shared_names
from mazetool.wording.lists import first_of
from mazetool.wording.phrases import phrase, sentence

# A solver that was never told its exit, or its grid, seems to make these mistakes.
_AS_IF_UNFILLED = {"never-stops", "not-solved"}
_SIZE_NAME = re.compile(
    r"[nmrchw]|\w*(size|len|length|dim|rows?|cols?|columns?|width|height)", re.I
)
_LAST_INDEX = re.compile(r"==[ (]*(\w+) *- *1\b")
_ANSWER_NAME = re.compile(
    r"ok|flag|found|cnt|count|total|best|(ans|res|sol)\w*|\w*(path|route)s?", re.I
)
_KEPT_IN = sentence("it neither returns nor prints an answer, but may leave one in {names}")
_UNFILLED = sentence("it depends on {names}, which was never filled in for this maze")


class Run(NamedTuple):
    key: AnswerKey
    record: Record
    judgement: Finding

    @property
    def is_right(self) -> bool:
        return self.judgement.verdict == "correct"

    @property
    def has_failed(self) -> bool:
        return not (self.is_right or self.judgement.review)

    @property
    def size(self) -> list[int]:
        return [self.key.maze.rows, self.key.maze.cols]


def doubt_about(
    task: Task, plan: Plan, records: Sequence[Record], judgements: Sequence[Finding]
) -> NoAnswerError | None:
    """Return the reason for review, if a variable may be to blame for the failures."""
    runs = list(map(Run, task.keys, records, judgements))
    for told, find in ((_KEPT_IN, may_hold_the_answer), (_UNFILLED, never_filled_in)):
        if names := find(runs, plan, task.part):
            return NoAnswerError(phrase(told, names=first_of(names, 4)), review=True)
    return None


def never_filled_in(runs: Sequence[Run], plan: Plan, part: Part) -> list[str]:
    """Those that the solver reads, and that may not suit the mazes on which it failed."""
    failed = [run for run in runs if run.has_failed]
    names = _sizes_of_another_maze(runs, plan) if failed else set()
    if failed and plan.set:  # with the size of its own maze, it may seem to make any mistake
        names |= set(filter(_SIZE_NAME.fullmatch, set_elsewhere(plan, with_constants=False)))
    if all(_is_explained(run.judgement) for run in failed):
        return sorted(names)
    lost = {str(name) for run in failed for name in listed(run.record.set_up, "lost")}
    names |= lost & shared_names(plan) - {name for name, _ in plan.set}
    is_fully_set = len(plan.set) == len(part.set)
    if not (is_fully_set and all(map(_was_set_up_for_its_maze, failed))):
        names |= set_elsewhere(plan, with_constants=not is_fully_set)
    return sorted(names)


def may_hold_the_answer(runs: Sequence[Run], plan: Plan, part: Part) -> list[str]:
    """Those of a function that ends well, but neither returns nor prints an answer."""
    records = [run.record for run in runs if run.key.result.solved]
    is_mute = all(
        not (record.failure or record.printed.strip()) and record.value in (None, 1)
        for record in records
    )
    has_passed = any(run.is_right for run in runs if run.key.result.solved)
    if part.form.kind == "marks" or has_passed or not (records and is_mute):
        return []
    return sorted(filter(_ANSWER_NAME.fullmatch, shared_names(plan)))


def listed(reply: Mapping[str, Any], name: str) -> list[Any]:
    return found if isinstance(found := reply.get(name), list) else []


def _sizes_of_another_maze(runs: Sequence[Run], plan: Plan) -> set[str]:
    """Such as N = 4, if no failure is on a maze of that size. An N = 100 is only room to spare."""
    read = names_read(plan) - {name for name, _ in plan.set}
    sizes = {
        name: int(text)
        for name, text in constants_of(plan).items()
        if name in read and _SIZE_NAME.fullmatch(name) and re.fullmatch("[0-9]{1,9}", text)
    }

    def suit(size: list[Any]) -> bool:
        return bool(size) and all(side in sizes.values() for side in size)

    known = [size for run in runs for size in (run.size, listed(run.record.set_up, "own"))]
    code = "".join(text_of(f.node) for f in plan.program.reach(plan.candidate.functions))
    is_its_size = any(map(suit, known)) or not sizes.keys().isdisjoint(_LAST_INDEX.findall(code))
    is_excused = is_its_size and not any(suit(run.size) for run in runs if run.has_failed)
    return set(sizes) if is_excused else set()


def _is_explained(judgement: Finding) -> bool:
    return bool(judgement.causes) and not _AS_IF_UNFILLED & set(judgement.causes)


def _was_set_up_for_its_maze(run: Run) -> bool:
    return not run.record.set_up.get("asked") and run.record.set_up.get("own") == run.size
