"""What a driver is to do for a call, spelt out, so that no driver has a choice to make."""

import re
from collections.abc import Mapping

from mazetool.assignment.words import GRID, Argument, Instance, Word
from mazetool.runners.find.candidates import Candidate, Maker
from mazetool.runners.find.outline import Function, Parameter, text_of
from mazetool.runners.find.parameters import grid_takers
from mazetool.runners.find.project import Program
from mazetool.runners.languages.language import Action, Language, Plan

GRID_SLOT = 0  # the maze is one and the same wherever it is named; all else is made anew


def with_actions(plan: Plan, language: Language, makers: Mapping[Instance, Maker]) -> Plan:
    """Return the plan with its actions, and the values that they take.

    A method gets an object first, if no step made one. Variables are set before the first call.
    """
    actions: list[Action] = []
    values: list[Argument] = [GRID]
    unset, held = plan.set, None

    def slot_of(argument: Argument) -> int:
        if argument == GRID:
            return GRID_SLOT
        if isinstance(argument, Instance):
            (home, function), name = makers[argument], argument.name
            slots = tuple(map(slot_of, argument.arguments))
            actions.append(Action("make", name, (name,), function, slots, (), len(values), home))
        values.append(argument)
        return len(values) - 1

    for step, kind, name, owner, function in plan.candidate.steps:
        role = language.role_of(function, plan.program) if function and kind == "call" else ""
        if kind == "new" or role == "constructor":
            kind, held = "new", owner or (name,)
        elif role == "static" and held != owner:
            actions.append(Action("static", name, owner, function))
            held = None
        elif role == "method" and held != owner:
            actions.append(construction(plan.program, owner))
            held = owner
        if kind == "call":
            actions += [Action("set", field, owner, None, (slot_of(a),)) for field, a in unset]
            unset = ()
        slots = tuple(map(slot_of, step.arguments or ()))
        actions.append(Action(kind, name, owner, function, slots, step.items))
    return plan._replace(actions=actions, values=values, stops=_stops(plan.candidate, actions))


def construction(program: Program, owner: tuple[str, ...]) -> Action:
    """Return the action that makes an object by the class's simplest constructor."""
    name = "".join(owner[-1:])
    function, parameters = _simplest_constructor(program, name)
    needed = [parameter for parameter in parameters if not parameter.is_optional]
    takers = grid_takers(program, function, needed)
    slots = tuple(GRID_SLOT if place in takers else None for place in range(len(needed)))
    return Action("reuse", name, owner, function, slots)


def _simplest_constructor(program: Program, name: str) -> tuple[Function | None, list[Parameter]]:
    """It may be inherited, or implied by the class's fields, and then there is no function."""
    grammar, lineage = program.project.grammar, [name]
    classes = {path[-1]: node for o in program.outlines[::-1] for path, node in o.classes.items()}
    for name in lineage:
        own = [f for f in program.named(name) if f.is_constructor or not f.owner]
        if own:
            simplest = min(own, key=lambda f: (f.outline is not own[0].outline, len(f.parameters)))
            return simplest, simplest.parameters
        if name in classes and (implied := grammar.implied_parameters(classes[name])):
            return None, implied
        if not grammar.is_typed:
            head = re.split("[:{]", text_of(classes.get(name)), maxsplit=1)[0]
            lineage += [w for w in re.findall(r"\w+", head) if w in classes and w not in lineage]
    return None, []


def _stops(candidate: Candidate, actions: list[Action]) -> dict[Function, int | None]:
    called, grids = [a.function for a in actions if a.kind == "call"], (GRID, Word("lines"))
    return {
        function: next((n for n, a in enumerate(step.arguments or ()) if a in grids), None)
        for step, *_, function in candidate.steps
        if function and function in called
    }
