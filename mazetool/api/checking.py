"""Checking one answer."""

from dataclasses import replace
from functools import lru_cache

from mazetool.grading.alphabets import MarksLike
from mazetool.grading.judging import Judge, require_strategy
from mazetool.grading.key import LARGEST_DIAGNOSED, Key
from mazetool.grading.verdicts import Feedback, Judgement
from mazetool.maze import Accept
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.overrides import Overrides

_kept_key = lru_cache(maxsize=32)(Key)  # a loop over a class comes back to the same few mazes


def check(
    spec: SpecLike,
    answer: str | bytes,
    *,
    accept: Accept | None = None,
    marks: MarksLike | None = None,
    feedback: Feedback = "hint",
) -> Judgement:
    """Judge the text that a learner's program printed."""
    chosen = Overrides.checked(accept=accept).apply(as_spec(spec))
    require_strategy(chosen)
    key = _kept_key(chosen) if len(chosen.maze.walls) <= LARGEST_DIAGNOSED else Key(chosen)
    return replace(Judge.checked(marks, feedback).printed(key, answer), spec=chosen.name)
