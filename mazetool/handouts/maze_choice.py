"""From one spec to the open and hidden mazes of a homework."""

from dataclasses import replace
from random import Random

from mazetool import limits
from mazetool.auditing.coverage import coverage_of, deepest_call
from mazetool.auditing.maze_search import MOST_MAZES, MazeSearch
from mazetool.grading.answer_key import AnswerKey
from mazetool.maze import DEAD
from mazetool.problems import refusal
from mazetool.spec import Spec

_MOST_SEARCHES = 3
_MORE_ROOM = "use a larger maze, with the start and the exit further apart, or another --seed"


def choose_mazes(spec: Spec, seed: int) -> tuple[list[AnswerKey], list[AnswerKey]]:
    """Choose the open and the hidden mazes, with the spec's size, start, exit and strategy."""
    _check_settable(spec)
    own, seeds = AnswerKey(replace(spec, expect=None, points=1)), Random(seed)
    _check_depth([own])
    hidden = _hidden(own, seeds)
    shown = [own, *_examples(own, hidden, seeds)]
    _check_depth(shown + hidden)
    return shown, hidden


def _check_settable(spec: Spec) -> None:
    if (cells := len(spec.maze.walls)) > limits.MODEL_CELLS:
        message = f"this maze has {cells:,} cells, and assign takes at most {limits.MODEL_CELLS:,}"
        raise refusal(message, "use a maze that a learner can trace by hand")
    if not spec.maze.is_classic:
        message = "assign takes only a maze of blocks, with one exit and no costs"
        raise refusal(message, "write the assignment file yourself")
    if not spec.method.recurses:
        message = f"assign sets the backtracking exercise, but the algorithm is {spec.algorithm}"
        raise refusal(message, "remove `algorithm`, or write the assignment file yourself")
    if not spec.names_strategy:
        message = "the task must state the order of directions, but there is no strategy"
        raise refusal(message, "add one, such as strategy: [down, right, up, left]")
    if spec.accept != "exact":
        message = f"the starters test for the exact marks, but this spec has accept: {spec.accept}"
        raise refusal(message, "remove it; to mark more leniently, add it to assignment.yaml later")


def _check_depth(keys: list[AnswerKey]) -> None:
    if (depth := max(deepest_call(key.result) for key in keys)) > limits.SAFE_DEPTH:
        message = f"a right answer would go {depth:,} calls deep, which may overflow its stack"
        raise refusal(message, "use a smaller maze")


def _search(own: AnswerKey, seeds: Random, taken: list[AnswerKey], most: int) -> list[AnswerKey]:
    found = MazeSearch(own.spec, seeds.getrandbits(64)).run(most)
    return [AnswerKey(spec) for spec in found if all(spec.maze != key.maze for key in taken)]


def _hidden(own: AnswerKey, seeds: Random) -> list[AnswerKey]:
    for _ in range(_MOST_SEARCHES):
        keys = _search(own, seeds, [own], MOST_MAZES)
        if keys and coverage_of({key.spec.name: key for key in keys}).is_complete:
            return [_renamed(key, f"hidden {n}") for n, key in enumerate(keys, start=1)]
    message = "no mazes of this size, start and exit were found that expose every mistake"
    raise refusal(message, _MORE_ROOM)


def _examples(own: AnswerKey, hidden: list[AnswerKey], seeds: Random) -> list[AnswerKey]:
    """Find a maze whose path comes after a dead end, and one that has no path."""
    found: dict[bool, AnswerKey] = {}
    for _ in range(_MOST_SEARCHES):
        for key in _search(own, seeds, [own, *hidden], 2):
            if DEAD in key.result.marks:
                found.setdefault(key.result.solved, key)
        if len(found) == 2:
            return [
                _renamed(found[True], "2", "Has a path, and dead ends on the way."),
                _renamed(found[False], "3", "Has no path."),
            ]
    message = "too few mazes of this size, start and exit have a dead end, or have no path"
    raise refusal(message, _MORE_ROOM)


def _renamed(key: AnswerKey, ending: str, description: str = "") -> AnswerKey:
    name = f"{key.spec.name.rpartition(' ')[0]} {ending}"  # in place of the search's number
    return AnswerKey(replace(key.spec, name=name, description=description or key.spec.description))
