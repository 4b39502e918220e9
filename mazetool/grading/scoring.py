"""What only all of a submission's answers to one part can tell: its causes, and its credit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.verdicts import MOST_CAUSES, Finding, Suspect
from mazetool.wording.phrases import phrase

_UNEARNED = phrase('"no path" counts only if you also give a path for a maze that has one')
_UNTOUCHED = phrase("a grid with no marks counts only if you also mark a path in another maze")


def settled(judgements: Sequence[tuple[AnswerKey, Finding]]) -> list[Finding]:
    """Return a submission's findings, each in the light of the others.

    A grid that is handed back unmarked earns nothing, unless some other maze has a path marked.
    """
    is_idle = never_finds_a_path(judgements)
    return with_causes_ranked(
        [
            _unearned(key, j) if is_idle and (j.verdict, j.shows) == ("correct", "unmarked") else j
            for key, j in judgements
        ]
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


def with_causes_ranked(judgements: Sequence[Finding]) -> list[Finding]:
    """First the cause of which one variant explains the most failures; then the simplest."""
    explained = Counter(s for judgement in judgements for s in {s[:2] for s in judgement.suspects})
    most = {cause: count for (cause, _), count in reversed(explained.most_common())}

    def ranked(judgement: Finding) -> Finding:
        causes = dict.fromkeys(suspect.cause for suspect in judgement.suspects)
        return replace(judgement, causes=sorted(causes, key=lambda c: -most[c])[:MOST_CAUSES])

    return [ranked(judgement) if judgement.suspects else judgement for judgement in judgements]


def with_credit(judgements: Sequence[Finding], shares: Mapping[str, float]) -> list[Finding]:
    """Give the share of a cause that explains every failure, spread over the failed mazes."""
    failed = [judgement for judgement in judgements if judgement.verdict != "correct"]
    if not failed or not shares:
        return list(judgements)
    common = set.intersection(*({s for s in j.suspects if s.is_alone} for j in failed))
    share = max((shares.get(suspect.cause, 0) for suspect in common), default=0)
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
