"""The plan for a candidate: its files, its entry point, and the variables that are to be set."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from mazetool.assignment.calls import Step
from mazetool.assignment.model import Part
from mazetool.assignment.words import Argument, Instance
from mazetool.handins.sources import Source
from mazetool.records import NoAnswerError
from mazetool.runners.actions import with_actions
from mazetool.runners.find.candidates import Candidate, Maker, class_for, loosely
from mazetool.runners.find.outline import Function, text_of
from mazetool.runners.find.project import Program, Project, nearest_first
from mazetool.runners.find.uses import MEASURES
from mazetool.runners.languages.language import EntryPoint, Language, Plan
from mazetool.runners.support import check_classes, solver_names
from mazetool.wording.phrases import phrase, sentence

_NO_CLASS = sentence("the course's own files cannot make {wanted} in {language}")
_MOST_CALLERS = 10
_LOOP_VARIABLE = re.compile(r"\w+(?=[\w, ]* in )")


def plan_for(candidate: Candidate, language: Language, part: Part) -> Plan:
    project, source = candidate.project, candidate.outline.source
    own = language.used_by(project, source)
    entry, used = next(_entries(candidate, language), (None, own))
    if entry is None and language.has_scripts:
        entry = EntryPoint(source)
    makers = dict(_makers(candidate, Program(project, own), language, part))
    made_by = [s for home, _ in makers.values() for s in language.used_by(project, home.source)]
    program = Program(project, [*own, *used, *made_by])
    check_classes(program)
    recorded = _recorded(candidate, program.learners) if language.can_record else []
    plan = Plan(candidate, program, entry, _fields(candidate, program, part), recorded)
    return with_actions(plan, language, makers)


def trials(support: Sequence[Source], language: Language, part: Part) -> Iterator[Plan]:
    """Yield a whole program for each of the teacher's files that needs no solver."""
    calls = [re.compile(rf"\b{re.escape(name)}\s*\(") for name in solver_names(part)]
    for source in support:
        line, start = language.importing("", source, language.trial), source
        if not language.has_scripts:
            start = language.trial._replace(text=f"{line}\n{language.trial.text}")
        project = Project([start, *support], language.grammar)
        program = Program(project, [start, *language.used_by(project, source)])
        if not any(call.search(used.text) for used in program.sources for call in calls):
            outline = project.outline(start)
            entry = EntryPoint(start, *mains(outline.functions)[:1])
            yield Plan(Candidate(project, outline), program, entry)


def mains(functions: Iterable[Function]) -> list[Function]:
    return [f for f in functions if f.name == "main" and not f.is_nested and len(f.parameters) <= 2]


def shared_names(plan: Plan) -> set[str]:
    """Return the fields and globals that the solver reads."""
    program, project = plan.program, plan.candidate.project
    known = [*map(project.top_level, program.outlines), *map(project.uses, program.functions)]
    return names_read(plan) & {name for uses in known for name in uses.alters}


def names_read(plan: Plan) -> set[str]:
    solver = plan.program.reach(plan.candidate.functions)
    return {name for function in solver for name in plan.candidate.project.uses(function).reads}


def set_elsewhere(plan: Plan, with_constants: bool) -> set[str]:
    """Return the variables that the solver reads, and that only the program's set-up fills."""
    program, project = plan.program, plan.candidate.project
    makers = [f for f in program.functions if f.is_constructor and _suits_any_maze(f, plan)]
    makers += [a.function for a in plan.actions if a.kind == "make" and a.function]
    running = program.reach([*plan.candidate.functions, *makers])
    others = [project.uses(function) for function in program.functions if function not in running]
    constants = constants_of(plan).keys() - {name for uses in others for name in uses.alters}
    own = {name for function in running for name in project.uses(function).assigns}
    given = {name for name, _ in plan.set}
    return shared_names(plan) - own - given - (set() if with_constants else constants)


def constants_of(plan: Plan) -> dict[str, str]:
    """Return the constants and their text, leaving out any that is made from a variable."""
    top_levels = list(map(plan.candidate.project.top_level, plan.program.outlines))
    constants = {name: text for uses in top_levels for name, text in uses.constants.items()}
    variables = {name for uses in top_levels for name in uses.assigns} - constants.keys()
    variables |= {name for name, _ in plan.set}
    for name, text in constants.items():
        words = re.findall(r"\w+", text)
        if variables.intersection(words).difference(_LOOP_VARIABLE.findall(text)):
            variables.add(name)
    return {name: text for name, text in constants.items() if name not in variables}


def _suits_any_maze(constructor: Function, plan: Plan) -> bool:
    """Return whether a constructor needs at most the grid, and measures no maze of its own."""
    types = [parameter.type for parameter in constructor.parameters]
    if not types:
        return not (plan.set and MEASURES.search(text_of(constructor.node)))
    return len(types) == 1 and (not types[0] or "[" in types[0])


def _entries(candidate: Candidate, language: Language) -> Iterator[tuple[EntryPoint, list[Source]]]:
    """Yield each entry point that leads to the solver, nearest first, with the files it uses."""
    project, source = candidate.project, candidate.outline.source
    names = {bound.name for bound in candidate.steps} | {c[0] for c in candidate.outline.classes}
    callers = (
        other
        for other in nearest_first(project.sources, source)
        if other != source and not other.is_support and any(name in other.text for name in names)
    )
    for caller in islice([source, *callers] if candidate.steps else [source], _MOST_CALLERS):
        used = language.used_by(project, caller)
        outline = project.outline(caller)
        if source not in used or (caller != source and outline.root.has_error):
            continue
        program = Program(project, used)
        if language.has_scripts:
            starts = [(EntryPoint(caller), program.callees(project.top_level(outline).calls))]
        else:
            starts = [(EntryPoint(caller, main), [main]) for main in mains(outline.functions)]
        for entry, first in starts:
            if not candidate.steps or set(program.reach(first)) & set(candidate.functions[-1:]):
                yield entry, used


def _makers(
    candidate: Candidate, program: Program, language: Language, part: Part
) -> Iterator[tuple[Instance, Maker]]:
    """Yield each argument that is an object, and how it is made. Raises NoAnswerError."""
    for argument in (a for bound in candidate.steps for a in bound.step.arguments or ()):
        if isinstance(argument, Instance):
            if not (maker := class_for(argument, program, part.notation)):
                told = phrase(_NO_CLASS, wanted=str(Step(*argument)), language=language.name)
                raise NoAnswerError(told, review=True)
            yield argument, maker


def _fields(candidate: Candidate, program: Program, part: Part) -> list[tuple[str, Argument]]:
    """Return what the assignment sets, by the learner's spelling, if the solver reads it."""
    if not part.set:
        return []
    uses = [candidate.project.uses(function) for function in program.reach(candidate.functions)]
    reads = sorted({name for used in uses for name in used.reads})
    spelt = {loosely(name): name for name in reads}
    found = [(n if n in reads else spelt.get(loosely(n)), argument) for n, argument in part.set]
    wanted = {name for name, _ in part.set}
    pairs = zip(found, part.set, strict=True)
    return [(n, a) for (n, a), (asked, _) in pairs if n and (n == asked or n not in wanted)]


def _recorded(candidate: Candidate, program: Program) -> list[Function]:
    """Return the recursive functions, and any solver that calls one for each direction."""
    reached = program.reach(candidate.functions)
    recursive = [f for f in reached if not f.is_constructor and program.is_recursive(f)]
    names = {function.name for function in recursive}
    return [
        function
        for function in reached
        if function in recursive
        or sum(call.name in names for call in candidate.project.uses(function).calls) > 1
    ]
