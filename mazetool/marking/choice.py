"""Which candidate's judgements count, where a submission has several."""

from collections.abc import Collection

from mazetool.grading.verdicts import Finding
from mazetool.records import NoAnswerError
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.shortlist import is_a_search
from mazetool.wording.lists import first_of
from mazetool.wording.phrases import phrase, sentence

_DISAGREE = sentence("there are several solvers, and their verdicts differ: {names}")
_NO_SOLVER = sentence("no function seems to be the solver; these were tried: {names}")

Tried = dict[Candidate, list[Finding]]


def passes(judgements: list[Finding]) -> list[bool]:
    return [judgement.verdict == "correct" for judgement in judgements]


def is_unjudged(judgements: list[Finding]) -> bool:
    return all(judgement.review for judgement in judgements)


def agreed(tried: Tried, strays: Collection[Candidate]) -> Candidate:
    """Return the first copy of the solver, if they all agree. If not, raise NoAnswerError.

    The `strays` are passed over, and so are other lessons' programs, which print no path.
    If one copy is right and another cannot be judged, the right one counts.
    """
    tried = {
        one: found
        for one, found in tried.items()
        if one not in strays
        and (one.steps or is_unjudged(found) or any(j.shows == "path" for j in found))
    } or tried
    judged = [found for found in tried.values() if not is_unjudged(found)]
    first = (judged or list(tried.values()))[0]
    rivals = judged if all(passes(first)) else tried.values()
    if judged and any(passes(rival) != passes(first) or is_unjudged(rival) for rival in rivals):
        files = [one.outline.source.name for one in tried]
        if len(set(files)) < len(files):
            files = [f"{one.outline.source.name} ({one.label})" for one in tried]
        raise NoAnswerError(phrase(_DISAGREE, names=first_of(files, 6)), review=True)
    return next(one for one, found in tried.items() if found is first)


def best_guess(tried: Tried) -> Candidate:
    """Return the function that seems most to be the solver, or raise NoAnswerError."""
    solvers = [one for one, found in tried.items() if any(map(_shows_a_search, found))]
    best = max(solvers, key=lambda one: sum(passes(tried[one])), default=None)
    if best and all(passes(tried[best])):
        return best
    searches = list(filter(is_a_search, tried))
    # A search that could not be judged may be the solver, and a right one.
    if chosen := next((one for one in searches if is_unjudged(tried[one])), best):
        return chosen
    failing = [one for one in searches if {j.verdict for j in tried[one]} & {"crashed", "timeout"}]
    if len(failing) == 1 and len(failing[0].project.sources) == 1:
        return failing[0]
    names = first_of([one.label for one in tried], 6)
    raise NoAnswerError(phrase(_NO_SOLVER, names=names), "missing", review=True)


def _shows_a_search(judgement: Finding) -> bool:
    """Say whether an answer holds a path, or more marks than the one that a helper might make."""
    grid = judgement.answer_grid
    if judgement.verdict == "wrong" and grid:
        return sum(mark > 1 for mark in grid) > 1
    return judgement.shows == "path"
