"""The catalogue of mistakes. Diagnosis, `audit` and maze writing all use it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from mazetool.grading.diagnosis.wrong_solver import WrongSolver
from mazetool.grading.verdicts import Suspect
from mazetool.maze import (
    DEAD,
    MARK_NAMES,
    OPEN,
    PATH,
    WALL,
    Accept,
    Direction,
    Strategy,
    has_diagonals,
    in_short,
    orders_of,
)
from mazetool.notation import TEXTBOOK, Form
from mazetool.wording.phrases import phrase, sentence

_EXPLANATIONS = {
    "not-solved": phrase(
        "no cell is marked: the solver was not called on this grid, or returned at once"
    ),
    "walls-changed": sentence(
        "a cell became or stopped being a wall, as when a mark is written as {wall}"
    ),
    "transposed": phrase("rows and columns are swapped"),
    "no-dead-end-marks": (
        sentence("a cell from which every direction fails stays {path}; it should become {dead}")
    ),
    "dead-ends-erased": (
        sentence(
            "a cell from which every direction fails is reset to {open}; it should become {dead}"
        )
    ),
    "path-not-marked": sentence("a cell is never marked {path}; mark it as the search enters it"),
    "exit-not-marked": sentence("the exit is tested but never marked; it should become {path} too"),
    "never-stops": phrase("the test for the exit never fires, so the search goes on past it"),
    "no-backtracking": phrase("after a dead end, the other directions are not tried"),
    "other-strategy": phrase("the directions are tried in another order"),
    "missing-direction": phrase(
        "one direction is never tried: it is left out, or another is typed twice"
    ),
    "diagonal-step": phrase("one step changes both the row and the column"),
    "switches-strategy": phrase(
        "a recursive call goes to another function, which has another order"
    ),
    "changes-own-cell": phrase(
        "a call such as f(++i, j) or f(i, j--) changes i or j; write i + 1, j - 1"
    ),
    "no-recursion": phrase("the exercise asks for recursion, but no function calls itself"),
    "wrong-result": phrase("the function does not return whether there is a path"),
}
# For an answer that has no mark for a dead end.
_WITHOUT_MARKS = {
    "walls-changed": phrase("the path lies on a wall"),
    "no-dead-end-marks": phrase(
        "a cell from which every direction fails is not taken off the path"
    ),
    "dead-ends-erased": phrase(
        "a cell from which every direction fails is not marked as a dead end"
    ),
    "path-not-marked": phrase("a cell is never added to the path"),
    "exit-not-marked": phrase("the exit is tested but never added to the path"),
}


def explain(cause: str, form: Form = TEXTBOOK) -> str:
    """In the learner's own symbols. A Judgement keeps its `form`."""
    symbols = {name: form.symbols.get(mark, "") for name, mark in MARK_NAMES.items()}
    has_marks = form.kind == "marks" and all(symbols.values())
    template = (_EXPLANATIONS if has_marks else _EXPLANATIONS | _WITHOUT_MARKS)[cause]
    return phrase(template, **{name: s if s.isalnum() else f"'{s}'" for name, s in symbols.items()})


EXPLANATIONS = {cause: explain(cause) for cause in _EXPLANATIONS}

_ORDER_IS_FREE = {"dead-ends-erased", "other-strategy", "switches-strategy"}
PERMITTED: dict[Accept, set[str]] = {
    "exact": set(),
    "path": {"dead-ends-erased"},
    "valid": _ORDER_IS_FREE,
    "shortest": _ORDER_IS_FREE,
    "cheapest": _ORDER_IS_FREE,
}


class Mistake(NamedTuple):
    cause: str
    variant: str
    solver: WrongSolver
    # To an audit: must be exposed, is only reported, or is of no concern.
    audit: Literal["required", "optional", "ignored"] = "required"
    also: str = ""  # a second cause

    @property
    def suspect(self) -> Suspect:
        return Suspect(self.cause, self.variant)


class Pair(NamedTuple):
    """A solver with several slips."""

    causes: tuple[str, ...]
    solver: WrongSolver


@lru_cache(maxsize=64)
def catalogue(strategy: Strategy) -> list[Mistake]:
    """Every variant of every mistake, the simplest first."""
    right = WrongSolver(strategy)
    others = orders_of(strategy)[1:]
    mistakes = [
        Mistake("not-solved", "never called", right._replace(is_called=False)),
        Mistake("walls-changed", "1 written for 2", right._replace(path_mark=WALL)),
        Mistake("transposed", "printed column by column", right._replace(transposes=True)),
        *_marking(right),
        Mistake("never-stops", "writing no 3", right._replace(stops=False, dead_mark=PATH)),
        *(Mistake("other-strategy", in_short(order), WrongSolver(order)) for order in others),
        *_directions_missing(strategy),
        *_orders_lacking_one(others),
        *diagonals(strategy),
        *_hand_overs(strategy, others),
        *_drifts(strategy),
    ]
    first_of_each = {mistake.solver: mistake for mistake in reversed(mistakes)}
    return [mistake for mistake in mistakes if first_of_each[mistake.solver] is mistake]


def solver_of(suspect: Suspect, strategy: Strategy) -> WrongSolver | None:
    """Return the catalogue's solver for a suspect. One with no variant gets its cause's first."""
    own = (m for m in catalogue(strategy) if m.cause == suspect.cause)
    return next((m.solver for m in own if suspect.variant in ("", m.variant)), None)


@lru_cache(maxsize=64)
def pairs(strategy: Strategy) -> list[Pair]:
    """Two mistakes in one solver, the simplest first: for answers that no one mistake explains."""
    right = WrongSolver(strategy)
    reordered = [m for m in catalogue(strategy) if m.solver == WrongSolver(m.solver.order)]
    found = [Pair((m.cause, m.also), m.solver) for m in reordered if m.also]
    for first in (*_marking(right), *reordered):
        for slip, second in zip(_marking(right), _marking(first.solver), strict=True):
            # The second must change no setting that the first has changed.
            settings = zip(right, first.solver, slip.solver, strict=True)
            if all(usual in (one, other) for usual, one, other in settings):
                causes = filter(None, (second.cause, first.cause, first.also))
                found.append(Pair(tuple(causes), second.solver))
    return found


def _marking(right: WrongSolver) -> list[Mistake]:
    stopping = right._replace(when_stuck="stop")
    return [
        Mistake("no-dead-end-marks", "left as 2", right._replace(dead_mark=PATH)),
        Mistake("dead-ends-erased", "reset to 0", right._replace(dead_mark=OPEN)),
        Mistake("no-backtracking", "the dead end marked 3", stopping._replace(dead_mark=DEAD)),
        Mistake("no-backtracking", "the dead end left as 2", stopping._replace(dead_mark=PATH)),
        Mistake("no-backtracking", "the trail marked 3", right._replace(when_stuck="give up")),
        # Any maze with a path shows these two, so an audit need not look for them.
        Mistake("exit-not-marked", "left as 0", right._replace(marks_exit=False), "ignored"),
        Mistake("path-not-marked", "left as 0", right._replace(path_mark=OPEN), "ignored"),
        Mistake("never-stops", "writing 3", right._replace(stops=False)),
    ]


def _swapped(strategy: Strategy, old: Direction, new: Direction) -> Strategy:
    """A direction that comes up a second time does nothing, so it is dropped."""
    return tuple(dict.fromkeys(new if way is old else way for way in strategy))


def _without(strategy: Strategy, missing: Direction) -> Strategy:
    return tuple(way for way in strategy if way is not missing)


def _directions_missing(strategy: Strategy) -> Iterator[Mistake]:
    for way in strategy:
        yield Mistake("missing-direction", f"no {way.word}", WrongSolver(_without(strategy, way)))
    for way in strategy:
        for twice in _without(strategy, way):
            solver = WrongSolver(_swapped(strategy, way, twice))
            yield Mistake("missing-direction", f"{twice.word} for {way.word}", solver)


def _orders_lacking_one(orders: list[Strategy]) -> Iterator[Mistake]:
    for order in orders:
        solver = WrongSolver(order[:-1])
        yield Mistake("other-strategy", in_short(solver.order), solver, also="missing-direction")


def diagonals(strategy: Strategy) -> Iterator[Mistake]:
    for way in (way for way in strategy if not way.is_diagonal):
        for diagonal in (d for d in Direction if d.is_diagonal and d not in strategy):
            solver = WrongSolver(_swapped(strategy, way, diagonal))
            yield Mistake("diagonal-step", f"{diagonal.word} for {way.word}", solver)


def _drifts(strategy: Strategy) -> Iterator[Mistake]:
    """An increment in every call, or in one. A diagonal would need two, so it is left out."""
    if has_diagonals(strategy):
        return
    places = [("every call", strategy), *((f"the call {way.word}", (way,)) for way in strategy)]
    for where, drifts in places:
        for kind, is_late in (("prefix", False), ("postfix", True)):
            solver = WrongSolver(strategy, drifts=drifts, drifts_late=is_late)
            yield Mistake("changes-own-cell", f"{kind} in {where}", solver)


def _hand_overs(strategy: Strategy, others: list[Strategy]) -> Iterator[Mistake]:
    cause = "switches-strategy"
    for order in others:
        yield Mistake(cause, f"to {in_short(order)}", WrongSolver(strategy, order))
    for order in others:
        for way in strategy:
            variant = f"to {in_short(order)} when going {way.word}"
            yield Mistake(cause, variant, WrongSolver(strategy, order, way), "optional")
    # These differ from the right solver in their first step at most, and often not at all.
    for order in others:
        yield Mistake(cause, f"from {in_short(order)}", WrongSolver(order, strategy), "ignored")
