"""Which causes are certain: those whose wrong solver gives the learner's answer on every maze."""

from collections.abc import Sequence

from mazetool.engine.events import events
from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.diagnosis.mistakes import PERMITTED, pairs, solver_of
from mazetool.grading.diagnosis.wrong_solver import WrongSolver
from mazetool.grading.faults import passes
from mazetool.grading.requirements import has_right_answer
from mazetool.grading.validity import marked_exits
from mazetool.grading.verdicts import Finding, Suspect
from mazetool.maze import Cell, path_of

Answers = Sequence[tuple[AnswerKey, Finding]]

_SEEN_DIRECTLY = {"walls-changed", "transposed"}  # whichever solver it was


def explanations(answers: Answers) -> list[tuple[str, ...]]:
    """Return each single cause that is certain, the simplest first; or else one pair; or none."""
    given = [(key, found) for key, found in answers if found.verdict != "missing"]
    given.sort(key=lambda pair: (has_right_answer(pair[1]), len(pair[0].maze.walls)))
    wrong = [(key, f) for key, f in given if f.verdict == "wrong" and not has_right_answer(f)]
    if not wrong:
        return []
    key, first = wrong[0]
    absent = {"diagonal-step"} if all(_never_calls_diagonally(f) for _, f in wrong) else set()
    suspects = (suspect for suspect in first.suspects if suspect.cause not in absent)
    fitting = (s for s in suspects if all(_fits(s, *answer) for answer in given))
    if alone := list(dict.fromkeys((suspect.cause,) for suspect in fitting)):
        return list(alone)
    if not (first.form.kind == "marks" and first.answer_grid):
        return []
    if not all(_can_be_searched(other) for other, _ in given):
        return []
    for pair in pairs(key.spec.strategy):
        causes = tuple(c for c in pair.causes if c not in PERMITTED[key.spec.accept])
        is_possible = 0 < len(causes) <= 2 and absent.isdisjoint(causes)
        if is_possible and all(_gives(pair.solver, *answer) for answer in given):
            return [causes]
    return []


def _never_calls_diagonally(found: Finding) -> bool:
    """A diagonal step can mimic many other slips, but it would show in the learner's calls."""
    if not any(call.depth for call in found.calls):
        return False
    stack: list[Cell] = []
    for call in found.calls:
        stack[call.depth :] = [call.cell]
        if any(row != call.cell[0] and col != call.cell[1] for row, col in stack[-2:]):
            return False
    return True


def _can_be_searched(key: AnswerKey) -> bool:
    return key.has_wrong_solvers and len(key.maze.walls) <= LARGEST_DIAGNOSED


def _fits(suspect: Suspect, key: AnswerKey, found: Finding) -> bool:
    """Say whether one mistake would lead to this finding."""
    if has_right_answer(found):
        solver = solver_of(suspect, key.spec.strategy) if key.maze.is_classic else None
        return solver is None or suspect.cause in _SEEN_DIRECTLY or _gives(solver, key, found)
    if found.verdict in ("crashed", "timeout") and suspect.cause == "path-not-marked":
        # With nothing to keep it off its own path, the search goes round for ever.
        return any(event.kind == "on_path" for event in events(key.result))
    return suspect in found.suspects


def _gives(solver: WrongSolver, key: AnswerKey, found: Finding) -> bool:
    """Say whether a solver gives the learner's wrong grid, or is right where the learner is."""
    grid = key.grid_of(solver)
    if not has_right_answer(found):
        return grid == found.answer_grid
    if found.form.kind == "marks":
        return passes(grid, key)
    if found.form.kind in ("matrix", "cells", "directions") and not key.wants_shortest:
        return passes(path_of(grid), key.for_paths)
    return bool(marked_exits(grid, key.maze)) == key.result.solved
