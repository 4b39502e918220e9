"""The edits that let the driver take over a learner's program, and the facts that it is told."""

import re
from collections import defaultdict
from typing import Any

from mazetool.runners.actions import construction
from mazetool.runners.find.edits import Edit, edited, replacing
from mazetool.runners.find.outline import Function, Outline, matches, text_of
from mazetool.runners.languages.java.counting import are_all_counted, counters
from mazetool.runners.languages.java.syntax import GRAMMAR, is_compact, package_of, role_of
from mazetool.runners.languages.language import Action, Plan

_IMPLICIT_CLASS = "Program"
_SLEEP = re.compile(rb"(?<![\w.])(?:Thread|TimeUnit\.[A-Z]+)\.sleep\(")
_FINAL_FIELDS = """
(field_declaration (modifiers "final" @final) declarator: (variable_declarator name: (_) @name))
"""
_HEADER = re.compile(r"package_declaration|import_declaration")


def watched(plan: Plan) -> list[Function]:
    return [f for f in dict.fromkeys([*plan.stops, *plan.recorded]) if not f.is_nested]


def with_hooks(outline: Outline, plan: Plan) -> bytes:
    inserted: defaultdict[int, str] = defaultdict(str)
    for number, function in enumerate(watched(plan)):
        if function.outline is outline:
            inserted[function.parts["body"].start_byte + 1] = _hook(function, number, plan)
    # A counter stands after the hook, which makes the call again and must not count twice.
    file = plan.program.outlines.index(outline)
    for at, counter in () if outline.source.is_support else counters(outline, file):
        inserted[at] += counter
    edits = [Edit(at, at, code) for at, code in inserted.items()]
    if names := [name for name, _ in plan.set]:  # a constant would be compiled into its users
        fields = matches(GRAMMAR, _FINAL_FIELDS, outline.root)
        edits += [replacing(field["final"]) for field in fields if text_of(field["name"]) in names]
    text = outline.source.text.encode(errors="replace")
    if is_compact(outline):  # as a plain class, it compiles on any JDK
        heads = [node for node in outline.root.children if _HEADER.match(node.type)]
        first = heads[-1].end_byte if heads else 0
        edits += [
            Edit(first, first, f"class {_IMPLICIT_CLASS} {{"),
            Edit(len(text), len(text), "\n}"),
        ]
    return _SLEEP.sub(b"mazetool.Hook.sleep(", edited(text, edits))


def facts(plan: Plan) -> dict[str, Any]:
    outline, main = plan.candidate.outline, plan.entry and plan.entry.main
    return {
        "main": main and class_name(main.outline, main.owner),
        "classes": [class_name(outline, owner) for owner in outline.classes],
        "watched": [
            _named(f.outline, f.owner, f)
            | {"name": f.name, "grid": plan.stops.get(f)}
            | {"stops": f in plan.stops, "recorded": f in plan.recorded}
            for f in watched(plan)
        ],
        "counted": are_all_counted(plan.program.learners.outlines),
        "steps": [_step(action, plan) for action in plan.actions],
    }


def _step(action: Action, plan: Plan) -> dict[str, Any]:
    """Return an action's class and types, and how to make the `outer` object of an inner class."""
    outline = action.home or plan.candidate.outline
    step = _named(outline, action.owner, action.function) | {"values": action.slots}
    if action.kind in ("new", "reuse") and action.owner:
        step["outer"] = _step(construction(plan.program, action.owner[:-1]), plan)
    return step


def class_name(outline: Outline, owner: tuple[str, ...]) -> str:
    classes = (_IMPLICIT_CLASS, *owner) if is_compact(outline) else owner
    return ".".join(filter(None, [package_of(outline.source), "$".join(classes)]))


def _named(outline: Outline, owner: tuple[str, ...], function: Function | None) -> dict[str, Any]:
    declared = [parameter.type for parameter in function.parameters] if function else []
    erased = [re.sub(r"<.*>", "", type).rpartition(".")[2] for type in declared]
    return {"class": class_name(outline, owner), "types": erased}


def _hook(function: Function, number: int, plan: Plan) -> str:
    owner = "this" if role_of(function, plan.program) == "method" else "null"
    arguments = ", ".join(parameter.name for parameter in function.parameters)
    call = f"mazetool.Hook.take({number}, {owner}, new Object[] {{{arguments}}})"
    brackets = text_of(function.node.child_by_field_name("dimensions"))
    returns = " ".join(text_of(function.parts["returns"]).split()) + brackets
    action = f"{{ {call}; return; }}" if returns == "void" else f"return ({returns}) {call};"
    return f"if (mazetool.Hook.wants({number})) {action}"
