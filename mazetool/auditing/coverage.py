"""Running the catalogue of mistakes against mazes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mazetool.auditing.exposure import can_show, depth_first_searches, would_pass
from mazetool.engine import Result
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import PERMITTED, Mistake, catalogue
from mazetool.maze import Strategy, in_short
from mazetool.notation import Form
from mazetool.problems import Problem

AUDIT_VERSION = 1
MARKS = Form()


class Coverage(NamedTuple):
    """What the mazes of one strategy catch between them."""

    strategy: Strategy
    specs: list[str]
    tried: list[Mistake]
    missed: list[Mistake]
    part: str = ""

    @property
    def is_complete(self) -> bool:
        return not any(mistake.audit == "required" for mistake in self.missed)


@dataclass(frozen=True)
class Audit:
    given: list[Coverage]
    warnings: list[str]
    problems: list[Problem]
    inputs: list[str] = field(repr=False)
    written: Coverage | None = None  # its specs are the paths of the new files
    seed: int | None = None
    tries: int = 0

    @property
    def passed(self) -> bool:
        """Whether no mistake would go unnoticed: by the mazes written, if there are any."""
        return all(c.is_complete for c in ([self.written] if self.written else self.given))

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": AUDIT_VERSION,
            "passed": self.passed,
            "warnings": self.warnings,
            "seed": self.seed,
            "given": [_entry(coverage) for coverage in self.given],
            "written": self.written and _entry(self.written),
        }


def _entry(coverage: Coverage) -> dict[str, Any]:
    return {
        "part": coverage.part,
        "strategy": in_short(coverage.strategy),
        "specs": coverage.specs,
        "tried": len(coverage.tried),
        "missed": [
            {"cause": m.cause, "variant": m.variant, "decides": m.audit == "required"}
            for m in coverage.missed
        ],
    }


def mistakes_for(keys: Sequence[AnswerKey], form: Form = MARKS) -> list[Mistake]:
    """The variants that at least one of these mazes means to reject, and its answer can show."""
    strategy = keys[0].spec.strategy
    return [
        m
        for m in [*catalogue(strategy), *depth_first_searches(strategy)]
        if m.audit != "ignored"
        and any(m.cause not in PERMITTED[k.spec.accept] and can_show(m, k, form) for k in keys)
    ]


def unnoticed(mistakes: Iterable[Mistake], key: AnswerKey, form: Form = MARKS) -> list[Mistake]:
    return [mistake for mistake in mistakes if would_pass(mistake, key, form)]


def coverage_of(keys: dict[str, AnswerKey], form: Form = MARKS, part: str = "") -> Coverage:
    """Find which mistakes these mazes catch. The mazes must share a strategy."""
    missed = tried = mistakes_for(list(keys.values()), form)
    for key in keys.values():
        missed = unnoticed(missed, key, form)
    return Coverage(next(iter(keys.values())).spec.strategy, list(keys), tried, missed, part)


def deepest_call(result: Result) -> int:
    board, depth = result.board, {result.order[0]: 1}
    for place in result.order[1:]:
        depth[place] = depth[board.parent(place)] + 1
    return max(depth.values())
