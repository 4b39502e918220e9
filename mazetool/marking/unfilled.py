"""The variables that a solver reads, and that nothing filled in for the mazes that it failed."""

from collections.abc import Sequence

from mazetool.grading.verdicts import Finding
from mazetool.marking.tasks import Task
from mazetool.records import Record
from mazetool.runners.languages.language import Plan
from mazetool.runners.plan import set_elsewhere, shared_names

# A solver that was never told its exit, or its grid, seems to make these mistakes.
_AS_IF_UNFILLED = {"never-stops", "not-solved"}


def never_filled_in(
    task: Task, plan: Plan, records: Sequence[Record], findings: Sequence[Finding]
) -> list[str]:
    """Return the names of the variables that may be to blame for the failures."""
    failed = [at for at, f in enumerate(findings) if f.verdict != "correct" and not f.review]
    names: set[str] = set()
    if failed and plan.set:  # with a number from its own maze, it may seem to make any mistake
        uses = map(plan.candidate.project.uses, plan.program.reach(plan.candidate.functions))
        numbers = {name.lstrip(".") for used in uses for name in used.counted}
        names |= numbers & set_elsewhere(plan, with_constants=False)
    if all(_is_explained(findings[at]) for at in failed):
        return sorted(names)
    is_fully_set, given = len(plan.set) == len(task.part.set), {name for name, _ in plan.set}
    for at in failed:
        seen, maze = records[at].set_up, task.keys[at].maze
        lost = seen["lost"] if isinstance(seen.get("lost"), list) else []
        names |= set(map(str, lost)) & shared_names(plan) - given
        is_for_this_maze = not seen.get("asked") and seen.get("own") == [maze.rows, maze.cols]
        if not (is_fully_set and is_for_this_maze):
            names |= set_elsewhere(plan, with_constants=not is_fully_set)
    return sorted(names)


def _is_explained(finding: Finding) -> bool:
    return bool(finding.causes) and not _AS_IF_UNFILLED & set(finding.causes)
