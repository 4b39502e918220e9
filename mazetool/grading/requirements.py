"""What an assignment may ask of a program beyond its answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.evidence import under_review
from mazetool.grading.verdicts import MOST_CAUSES, Finding
from mazetool.maze import PATH
from mazetool.wording.phrases import phrase

_NOT_RECURSIVE = phrase("the search must be recursive, and it is not")
_MAY_RECURSE = phrase("the search must be recursive, and watching it did not show whether it is")
_LEAST_DEPTH = 3
_FEWEST_TELLING_MOVES = 4
REQUIREMENTS = {"no-recursion", "wrong-result"}


def has_right_answer(found: Finding) -> bool:
    """Say whether the answer itself is right, though the program may not meet a requirement."""
    return found.verdict == "correct" or (bool(found.slips) and set(found.slips) <= REQUIREMENTS)


class Watched(NamedTuple):
    """The one run that shows whether a search recurses."""

    at: int  # which maze
    moves: int  # of its shortest path; 0 if the answer was wrong, and so says nothing of that
    depth: int | None = None  # the most calls of one function at once; None if it was not seen


def maze_to_watch(keys: Sequence[AnswerKey], findings: Sequence[Finding]) -> Watched | None:
    """Choose the right answer with the longest way to go or else a wrong one that went far."""
    right = [
        at for at, f in enumerate(findings) if f.verdict == "correct" and keys[at].result.solved
    ]
    if right:
        at = max(right, key=lambda at: keys[at].shortest.moves or 0)
        return Watched(at, max(keys[at].shortest.moves or 0, 1))
    lengths = [len(f.answer_path) or (f.answer_grid or b"").count(PATH) for f in findings]
    return Watched(lengths.index(max(lengths)), 0) if max(lengths) > _FEWEST_TELLING_MOVES else None


def with_recursion(findings: list[Finding], watched: Watched) -> list[Finding]:
    """Fail a search that was seen not to recurse, and set aside one of which that is unclear."""
    _, moves, depth = watched
    if depth is not None and depth < _LEAST_DEPTH and not 0 < moves < _FEWEST_TELLING_MOVES:
        return [_in_breach(found, "no-recursion", _NOT_RECURSIVE) for found in findings]
    if not moves or (depth or 0) >= max(moves / 2, _LEAST_DEPTH):
        return findings
    doubted = under_review([replace(found, verdict="wrong") for found in findings], _MAY_RECURSE)
    return [replace(found, message=_MAY_RECURSE) for found in doubted]


def with_its_result(judgement: Finding, key: AnswerKey, claims_a_path: bool | None) -> Finding:
    if claims_a_path == key.result.solved:
        return judgement
    if claims_a_path is False and judgement.verdict == "wrong":
        return judgement  # a search that goes wrong may truly find no path
    if key.result.solved:
        message = phrase("there is a path, so the function must return true")
    else:
        message = phrase("there is no path, so the function must return false")
    return _in_breach(judgement, "wrong-result", message)


def _in_breach(judgement: Finding, cause: str, message: str) -> Finding:
    """Add an unmet requirement. An answer that is wrong already keeps its own message."""
    if judgement.verdict == "correct":
        return replace(judgement, verdict="wrong", message=message, causes=[cause], slips=[cause])
    if judgement.verdict != "wrong":
        return judgement
    causes = [*judgement.causes[: MOST_CAUSES - 1], cause]
    return replace(judgement, causes=causes, slips=judgement.slips and [*judgement.slips, cause])
