"""The rule of evidence: a program loses points only if mazetool has shown that it understood it."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.verdicts import NO_ANSWER, Finding
from mazetool.notation import Form
from mazetool.wording.phrases import phrase

_STUB = phrase("it does not search, and gives one answer whatever the maze")
_UNTOUCHED = phrase("this is the starter, with nothing filled in; was it saved?")
_ONE_ANSWER = phrase("it seems to give one answer whatever the maze")
_UNREAD = phrase("an answer could not be read")
_ONE_SIZE = phrase("it is right on just the mazes of one size, which may be written in its source")
_OWN_ERROR = phrase("it raises an error on just the mazes with no path, and may mean that")
_UNEXPLAINED = phrase("it is right on no maze with a path, and no known mistake explains that")


class Work(NamedTuple):
    """One program's findings on the mazes of one part."""

    keys: Sequence[AnswerKey]
    findings: list[Finding]
    source: str | None = None  # None under --run, where it may hold anything
    is_trivial: bool = False  # its solver has no loop, and calls none of the learner's functions
    is_untouched: bool = False  # it is the handout's starter


def weighed(work: Work) -> list[Finding]:
    """Return the findings that the evidence bears out. The first rule that fits decides."""
    findings = work.findings
    if is_stub(work):
        told = _UNTOUCHED if work.is_untouched else _STUB
        return [replace(f, verdict="wrong", message=told, review=False, doubt="") for f in findings]
    if all(found.verdict == "correct" for found in findings):
        return findings
    if unjudged := next((found for found in findings if found.review), None):
        return under_review(findings, unjudged.doubt)
    if _gives_one_answer(work):
        return under_review(findings, _ONE_ANSWER)
    if any(found.verdict == "unreadable" for found in findings):
        return under_review(findings, _UNREAD)
    if _fits_one_size(work):
        return under_review(findings, _ONE_SIZE)
    if _raises_for_no_path(work):
        return under_review(findings, _OWN_ERROR)
    if _finds_a_path(work) or _shows_a_search(findings) or _is_a_known_mistake(findings):
        return findings
    return under_review(findings, _UNEXPLAINED)


def is_stub(work: Work) -> bool:
    return work.is_untouched or (work.is_trivial and _gives_one_answer(work))


def under_review(findings: list[Finding], doubt: str) -> list[Finding]:
    """Set the failures aside for the teacher. None is called wrong, and each keeps its message."""

    def set_aside(found: Finding) -> Finding:
        told = phrase("{told}; {more}", told=doubt, more=found.message) if doubt else found.message
        verdict = "unreadable" if found.verdict == "wrong" else found.verdict
        bare = replace(found, causes=(), suspects=(), matching_strategies=())
        return replace(bare, verdict=verdict, review=True, message=told, doubt=doubt)

    return [f if f.verdict == "correct" or f.review else set_aside(f) for f in findings]


def _gives_one_answer(work: Work) -> bool:
    """Say whether every answer is the same where the right ones are not, or is blank."""
    first, *others = {found.answer for found in work.findings}
    if others or first is None or all(found.verdict == "correct" for found in work.findings):
        return False
    form = work.findings[0].form
    return first == NO_ANSWER or len({_right_answer(key, form) for key in work.keys}) > 1


def _right_answer(key: AnswerKey, form: Form) -> Hashable:
    if form.kind == "count" or form.all_paths:
        return key.path_count
    if form.kind == "visits":
        return tuple(key.result.visits[: form.first])
    if form.kind == "cost":
        return key.cheapest.cost
    if form.kind in ("moves", "length"):
        return key.shortest.moves
    return key.result.solved if form.kind == "solved" else tuple(key.model_grid)


def _fits_one_size(work: Work) -> bool:
    """Say whether it is right on all the mazes of a size that it names, and on no other."""
    right, failed = set[tuple[int, int]](), set[tuple[int, int]]()
    for key, found in zip(work.keys, work.findings, strict=True):
        if found.verdict != "correct":
            failed.add((key.maze.rows, key.maze.cols))
        elif key.result.solved:  # at any size, "no path" may be right by luck
            right.add((key.maze.rows, key.maze.cols))
    if len(right) != 1 or right & failed:
        return False
    side = max(right.pop())
    return _may_hold(work, rf"\b({side}|{side - 1})\b")  # or its last index


def _raises_for_no_path(work: Work) -> bool:
    crashes = [found.verdict == "crashed" for found in work.findings]
    is_just_there = crashes == [not key.result.solved for key in work.keys]
    return any(crashes) and is_just_there and _may_hold(work, r"\b(raise|throw|assert|exit)\b")


def _may_hold(work: Work, pattern: str) -> bool:
    return work.source is None or re.search(pattern, work.source) is not None


def _finds_a_path(work: Work) -> bool:
    pairs = zip(work.keys, work.findings, strict=True)
    return any(key.result.solved and found.verdict == "correct" for key, found in pairs)


def _shows_a_search(findings: list[Finding]) -> bool:
    """Say whether some answer is a marked grid or a list of cells, and not a word or a number."""
    return any(
        f.shows in ("path", "dead ends")
        and (f.answer_grid or f.answer_path or f.form.kind == "visits")
        for f in findings
    )


def _is_a_known_mistake(findings: list[Finding]) -> bool:
    """Say whether one wrong solver gives every wrong answer, or shows in the recorded calls."""
    failed = [found for found in findings if found.verdict != "correct"]
    common = set.intersection(*({suspect[:2] for suspect in f.suspects} for f in failed))
    return bool(common) or any(found.calls and found.suspects for found in failed)
