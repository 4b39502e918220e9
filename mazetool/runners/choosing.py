"""Which function or program of a submission is graded, where there is more than one."""

import re
from dataclasses import replace

from mazetool.grading.verdicts import Judgement
from mazetool.runners.absence import why_absent
from mazetool.runners.attempts import Bench, Outcome
from mazetool.runners.find.finding import Target, find_targets
from mazetool.runners.find.project import Program, Project
from mazetool.runners.languages import HEADERS
from mazetool.runners.languages.language import Language
from mazetool.runners.messages import unjudged
from mazetool.runners.planning import mains

_MOST_TARGETS = 40
_FAILURES = ("crashed", "timeout")
_READS = re.compile(r"System\.in|Reader|Scanner|Files\.|input|stdin|scanf|cin|get[sc]|open|read")

Tried = dict[Target, Outcome]


def judge_code(bench: Bench) -> list[Judgement]:
    """A judgement for each maze. Raises NoAnswerError if the same holds for them all."""
    targets = _distinct(_targets(bench))
    if not targets:
        raise why_absent(bench.submission, bench.task.part)
    if targets[0].is_auto:
        return _best_guess(bench, targets)
    if len(targets) > _MOST_TARGETS:
        raise unjudged.too_many_copies(len(targets))
    tried = {target: bench.attempt(target, len(targets) > 1) for target in targets}
    return _agreed(_without_strays(tried)).judgements


def _targets(bench: Bench) -> list[Target]:
    part, projects = bench.task.part, bench.submission.projects
    if part.calls:
        found = find_targets(list(projects), part.calls, part.notation)
        return [target for target in found if target.outline.source.suffix not in HEADERS] or found
    programs = [pair for p, language in projects.items() for pair in _programs(p, language)]
    readers = [target for target, does_read in programs if does_read]
    return readers or [target for target, _ in programs]


def _programs(project: Project, language: Language) -> list[tuple[Target, bool]]:
    """Each file that can be started, and whether it seems to read anything."""
    used = {source: language.used_by(project, source) for source in project.sources}
    if language.has_scripts:
        imported = {other for source in used for other in used[source] if source not in used[other]}
        starts = [source for source in used if source not in imported or "__main__" in source.text]
    else:
        starts = [s for s in used if "main" in s.text and mains(project.outline(s).functions)]
    return [
        (Target(project, project.outline(start)), any(_READS.search(s.text) for s in used[start]))
        for start in starts
    ]


def _distinct(targets: list[Target]) -> list[Target]:
    """A lone file that was handed in twice is tried once."""

    def identity(target: Target) -> object:
        source, steps = target.outline.source, [(b.name, b.owner) for b in target.steps]
        is_alone = len({other.text for other in target.project.sources}) == 1
        return source.text if is_alone else source.name, str(steps)

    return list({identity(target): target for target in reversed(targets)}.values())[::-1]


def _without_strays(tried: Tried) -> Tried:
    """A project may hold other lessons' programs, or the solver of another maze."""

    def is_stray(target: Target, outcome: Outcome) -> bool:
        is_mute = not any(judgement.shows == "path" for judgement in outcome.judgements)
        return outcome.is_for_another_maze or (
            not target.steps and is_mute and not outcome.is_unjudged
        )

    return {t: outcome for t, outcome in tried.items() if not is_stray(t, outcome)} or tried


def _agreed(tried: Tried) -> Outcome:
    """A copy that cannot be judged takes nothing from a right one, but may be the one meant."""
    outcomes = list(tried.values())
    judged = [outcome for outcome in outcomes if not outcome.is_unjudged]
    first = (judged or outcomes)[0]
    rivals = judged if all(first.passes) else outcomes
    if judged and any(rival.passes != first.passes or rival.is_unjudged for rival in rivals):
        files = [target.outline.source.name for target in tried]
        if len(set(files)) < len(files):
            files = [f"{target.outline.source.name} ({target.label})" for target in tried]
        raise unjudged.copies_disagree(files)
    return first


def _best_guess(bench: Bench, targets: list[Target]) -> list[Judgement]:
    tried: Tried = {}
    for target in sorted(targets, key=lambda target: not _is_recursive(target))[:_MOST_TARGETS]:
        tried[target] = bench.attempt(target, len(targets) > 1)
        if all(tried[target].passes):
            break
    best = _best(tried)
    return [replace(judgement, called=best.label) for judgement in tried[best].judgements]


def _best(tried: Tried) -> Target:
    solvers = [t for t, outcome in tried.items() if any(map(_shows_a_search, outcome.judgements))]
    best = max(solvers, key=lambda target: sum(tried[target].passes), default=None)
    if best and all(tried[best].passes):
        return best
    searches = [target for target in tried if _is_recursive(target)]
    # A search that could not be judged may be the solver, and a right one.
    if chosen := next((target for target in searches if tried[target].is_unjudged), best):
        return chosen
    failing = [t for t in searches if any(j.verdict in _FAILURES for j in tried[t].judgements)]
    if len(failing) == 1 and len(failing[0].project.sources) == 1:
        return failing[0]
    raise unjudged.no_solver([target.label for target in tried])


def _is_recursive(target: Target) -> bool:
    program = Program(target.project, [target.outline.source])
    return any(map(program.is_recursive, program.reach(target.functions)))


def _shows_a_search(judgement: Judgement) -> bool:
    """A helper may well mark the one cell that it is given."""
    grid = judgement.answer_grid
    if judgement.verdict == "wrong" and grid:
        return sum(mark > 1 for mark in grid) > 1
    return judgement.shows == "path"
