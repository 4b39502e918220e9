"""The edits that let the driver take over a learner's program, and the facts that it is told."""

import re
from typing import Any

from mazetool.runners.find.edits import Edit, edited, opening, replacing
from mazetool.runners.find.outline import Function, Outline, matches, text_of
from mazetool.runners.languages.java.syntax import GRAMMAR, is_compact, package_of
from mazetool.runners.languages.language import Plan

_IMPLICIT_CLASS = "Program"
_SLEEP = re.compile(rb"(?<![\w.])(?:Thread|TimeUnit\.[A-Z]+)\.sleep\(")
_FINAL_FIELDS = """
(field_declaration (modifiers "final" @final) declarator: (variable_declarator name: (_) @name))
"""
_HEADER = re.compile(r"package_declaration|import_declaration")


def watched(plan: Plan) -> list[Function]:
    stops = [bound.function for bound in plan.candidate.steps if bound.kind == "call"]
    return [f for f in dict.fromkeys([*stops, *plan.recorded]) if f and not f.is_nested]


def with_hooks(outline: Outline, plan: Plan) -> bytes:
    hooked = [(n, f) for n, f in enumerate(watched(plan)) if f.outline is outline]
    edits = [opening(function.parts["body"], _hook(function, n)) for n, function in hooked]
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
    outline, methods = plan.candidate.outline, watched(plan)
    main = plan.entry and plan.entry.main
    return {
        "main": main and class_name(main.outline, main.owner),
        "classes": [class_name(outline, owner) for owner in outline.classes],
        "watched": [_named(f.outline, f.owner, f) | {"name": f.name} for f in methods],
        "stops": [n for n, function in enumerate(methods) if function in plan.candidate.functions],
        "recorded": [n for n, function in enumerate(methods) if function in plan.recorded],
        "steps": [_named(outline, bound.owner, bound.function) for bound in plan.candidate.steps],
    }


def class_name(outline: Outline, owner: tuple[str, ...]) -> str:
    classes = (_IMPLICIT_CLASS, *owner) if is_compact(outline) else owner
    return ".".join(filter(None, [package_of(outline.source), "$".join(classes)]))


def _named(outline: Outline, owner: tuple[str, ...], function: Function | None) -> dict[str, Any]:
    declared = [parameter.type for parameter in function.parameters] if function else []
    erased = [re.sub(r"<.*>", "", type).rpartition(".")[2] for type in declared]
    return {"class": class_name(outline, owner), "types": erased}


def _hook(function: Function, number: int) -> str:
    modifiers = [text_of(node) for node in function.node.children if node.type == "modifiers"]
    owner = "null" if "static" in "".join(modifiers).split() else "this"
    arguments = ", ".join(parameter.name for parameter in function.parameters)
    call = f"mazetool.Hook.take({number}, {owner}, new Object[] {{{arguments}}})"
    brackets = text_of(function.node.child_by_field_name("dimensions"))
    returns = " ".join(text_of(function.parts["returns"]).split()) + brackets
    action = f"{{ {call}; return; }}" if returns == "void" else f"return ({returns}) {call};"
    return f"if (mazetool.Hook.wants({number})) {action}"
