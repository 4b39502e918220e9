"""What only all of a submission's answers to one part can tell: its causes, and its credit."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import prod

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.certainty import explanations
from mazetool.grading.requirements import REQUIREMENTS, has_right_answer
from mazetool.grading.verdicts import MOST_CAUSES, Finding, Suspect
from mazetool.wording.phrases import phrase

_UNEARNED = phrase('"no path" counts only if you also give a path for a maze that has one')
_UNTOUCHED = phrase("a grid with no marks counts only if you also mark a path in another maze")


def settled(judgements: Sequence[tuple[AnswerKey, Finding]]) -> list[Finding]:
    """Return a submission's findings, each in the light of the others.

    A grid that is handed back unmarked earns nothing, unless some other maze has a path marked.
    """
    is_idle = never_finds_a_path(judgements)
    idle = ("correct", "unmarked") if is_idle else None
    return with_causes_ranked(
        [(key, _unearned(key, j) if (j.verdict, j.shows) == idle else j) for key, j in judgements]
    )


def _unearned(key: AnswerKey, right: Finding) -> Finding:
    wrong = replace(right, verdict="wrong", message=_UNTOUCHED if key.result.solved else _UNEARNED)
    return replace(wrong, suspects=[Suspect("not-solved")], answer_grid=key.maze.walls)


def never_finds_a_path(judgements: Sequence[tuple[AnswerKey, Finding]]) -> bool:
    """Whether some maze has a path, and none of those got any answer but "no path".

    Where the ends are neighbours, an untouched grid may be right, which proves nothing either way.
    """
    with_path = [
        j
        for key, j in judgements
        if key.result.solved and (j.verdict, j.shows) != ("correct", "unmarked")
    ]
    return bool(with_path) and not any(judgement.shows == "path" for judgement in with_path)


def with_causes_ranked(judgements: Sequence[tuple[AnswerKey, Finding]]) -> list[Finding]:
    """Leave each wrong answer only the causes that are certain, the simplest first."""
    certain = explanations(judgements)

    def ranked(found: Finding) -> Finding:
        unmet = [cause for cause in found.causes if cause in REQUIREMENTS]
        causes = [cause for slips in certain for cause in slips][: MOST_CAUSES - len(unmet)]
        slips = [*certain[0], *unmet] if certain else []
        return replace(found, causes=[*causes, *unmet], slips=slips)

    return [
        j if has_right_answer(j) or j.verdict == "missing" else ranked(j) for _, j in judgements
    ]


def with_credit(judgements: Sequence[Finding], shares: Mapping[str, float]) -> list[Finding]:
    """Raise a part's points to its leading cause's share, or to the product for several slips."""
    failed = [judgement for judgement in judgements if judgement.verdict != "correct"]
    if not failed or not all(judgement.slips for judgement in failed):
        return list(judgements)
    share = prod(shares.get(slip, 0) for slip in {slip for j in failed for slip in j.slips})
    lost, worth = (sum(j.max_points for j in some) for some in (failed, judgements))
    extra = share * worth - (worth - lost)
    if extra <= 0:
        return list(judgements)
    return [
        judgement
        if judgement.verdict == "correct"
        else replace(judgement, credit=round(extra * judgement.max_points / lost, 12))
        for judgement in judgements
    ]
