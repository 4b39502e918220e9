"""Which function or program of a submission is graded, where there is more than one."""

import re
from dataclasses import replace

from mazetool.grading.verdicts import Judgement
from mazetool.runners.absence import why_absent
from mazetool.runners.attempts import Bench, Outcome
from mazetool.runners.find.candidates import Candidate, find_candidates
from mazetool.runners.find.project import Program, Project
from mazetool.runners.languages import HEADERS
from mazetool.runners.languages.language import Language
from mazetool.runners.messages import unjudged
from mazetool.runners.plan import mains

_MOST_CANDIDATES = 40
_FAILURES = ("crashed", "timeout")
_READS = re.compile(r"System\.in|Reader|Scanner|Files\.|input|stdin|scanf|cin|get[sc]|open|read")

Tried = dict[Candidate, Outcome]


def judge_code(bench: Bench) -> list[Judgement]:
    """A judgement for each maze. Raises NoAnswerError if the same holds for them all."""
    candidates = _distinct(_candidates(bench))
    if not candidates:
        raise why_absent(bench.submission, bench.task.part)
    if candidates[0].is_auto:
        return _best_guess(bench, candidates)
    if len(candidates) > _MOST_CANDIDATES:
        raise unjudged.too_many_copies(len(candidates))
    tried = {candidate: bench.attempt(candidate, len(candidates) > 1) for candidate in candidates}
    return _agreed(_without_strays(tried)).judgements


def _candidates(bench: Bench) -> list[Candidate]:
    part, projects = bench.task.part, bench.submission.projects
    if part.calls:
        found = find_candidates(list(projects), part.calls, part.notation)
        return [
            candidate for candidate in found if candidate.outline.source.suffix not in HEADERS
        ] or found
    programs = [pair for p, language in projects.items() for pair in _programs(p, language)]
    readers = [candidate for candidate, does_read in programs if does_read]
    return readers or [candidate for candidate, _ in programs]


def _programs(project: Project, language: Language) -> list[tuple[Candidate, bool]]:
    """Each file that can be started, and whether it seems to read anything."""
    used = {source: language.used_by(project, source) for source in project.sources}
    if language.has_scripts:
        imported = {other for source in used for other in used[source] if source not in used[other]}
        starts = [source for source in used if source not in imported or "__main__" in source.text]
    else:
        starts = [s for s in used if "main" in s.text and mains(project.outline(s).functions)]
    return [
        (
            Candidate(project, project.outline(start)),
            any(_READS.search(s.text) for s in used[start]),
        )
        for start in starts
    ]


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """A lone file that was handed in twice is tried once."""

    def identity(candidate: Candidate) -> object:
        source, steps = candidate.outline.source, [(b.name, b.owner) for b in candidate.steps]
        is_alone = len({other.text for other in candidate.project.sources}) == 1
        return source.text if is_alone else source.name, str(steps)

    return list({identity(candidate): candidate for candidate in reversed(candidates)}.values())[
        ::-1
    ]


def _without_strays(tried: Tried) -> Tried:
    """A project may hold other lessons' programs, or the solver of another maze."""

    def is_stray(candidate: Candidate, outcome: Outcome) -> bool:
        is_mute = not any(judgement.shows == "path" for judgement in outcome.judgements)
        return outcome.is_for_another_maze or (
            not candidate.steps and is_mute and not outcome.is_unjudged
        )

    return {t: outcome for t, outcome in tried.items() if not is_stray(t, outcome)} or tried


def _agreed(tried: Tried) -> Outcome:
    """A copy that cannot be judged takes nothing from a right one, but may be the one meant."""
    outcomes = list(tried.values())
    judged = [outcome for outcome in outcomes if not outcome.is_unjudged]
    first = (judged or outcomes)[0]
    rivals = judged if all(first.passes) else outcomes
    if judged and any(rival.passes != first.passes or rival.is_unjudged for rival in rivals):
        files = [candidate.outline.source.name for candidate in tried]
        if len(set(files)) < len(files):
            files = [f"{candidate.outline.source.name} ({candidate.label})" for candidate in tried]
        raise unjudged.copies_disagree(files)
    return first


def _best_guess(bench: Bench, candidates: list[Candidate]) -> list[Judgement]:
    tried: Tried = {}
    for candidate in sorted(candidates, key=lambda candidate: not _is_recursive(candidate))[
        :_MOST_CANDIDATES
    ]:
        tried[candidate] = bench.attempt(candidate, len(candidates) > 1)
        if all(tried[candidate].passes):
            break
    best = _best(tried)
    return [replace(judgement, called=best.label) for judgement in tried[best].judgements]


def _best(tried: Tried) -> Candidate:
    solvers = [t for t, outcome in tried.items() if any(map(_shows_a_search, outcome.judgements))]
    best = max(solvers, key=lambda candidate: sum(tried[candidate].passes), default=None)
    if best and all(tried[best].passes):
        return best
    searches = [candidate for candidate in tried if _is_recursive(candidate)]
    # A search that could not be judged may be the solver, and a right one.
    if chosen := next((candidate for candidate in searches if tried[candidate].is_unjudged), best):
        return chosen
    failing = [t for t in searches if any(j.verdict in _FAILURES for j in tried[t].judgements)]
    if len(failing) == 1 and len(failing[0].project.sources) == 1:
        return failing[0]
    raise unjudged.no_solver([candidate.label for candidate in tried])


def _is_recursive(candidate: Candidate) -> bool:
    program = Program(candidate.project, [candidate.outline.source])
    return any(map(program.is_recursive, program.reach(candidate.functions)))


def _shows_a_search(judgement: Judgement) -> bool:
    """A helper may well mark the one cell that it is given."""
    grid = judgement.answer_grid
    if judgement.verdict == "wrong" and grid:
        return sum(mark > 1 for mark in grid) > 1
    return judgement.shows == "path"
