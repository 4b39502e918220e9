"""The names that a piece of code calls, reads and writes.

A grammar's `uses` query captures:

@call           the name that is called; with @arguments, and @receiver if it is another's method
@variable       any plain name
@member         a name after a dot
@passed         a name that is handed on as an argument, and so may be called
@declared       what a declaration introduces; with @value if it is given one
@macro          a name that the preprocessor replaces, with its @value
@assigned       the target of an assignment or of ++
@global         a name that is not local, though it is declared here
@indexed        a variable or field that is used as a sequence: subscripted, unpacked, measured
@counted        one that is used as a number
@looped         a loop's variable, which may hide a parameter of the same name
@same           one that is given the value of @other, or is compared with it
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from mazetool.runners.find.outline import Function, Outline, matches, text_of, without_comments

MEASURES = re.compile(r"\b(len|length|size|shape|input|argv)\b")
_MEMBER_FIELDS = ("attribute", "field", "property")
_ARRAY_FIELDS = ("array", "value", "object", "argument", "declarator")


class CallSite(NamedTuple):
    name: str
    arity: int | None  # None if that cannot be told
    is_on_another: bool = False
    arguments: tuple[str, ...] = ()  # as `_holder` names them


@dataclass
class Uses:
    calls: list[CallSite] = field(default_factory=list)
    reads: set[str] = field(default_factory=set)  # other than its own variables, as the next two
    assigns: set[str] = field(default_factory=set)
    alters: set[str] = field(default_factory=set)  # assigns, or assigns an item of
    indexed: set[str] = field(default_factory=set)
    counted: set[str] = field(default_factory=set)
    same: list[set[str]] = field(default_factory=list)
    constants: dict[str, str] = field(default_factory=dict)  # of top-level code, with their text


def uses_of(function: Function) -> Uses:
    grammar = function.outline.grammar
    found = matches(grammar, grammar.uses, function.node)
    own = _variables_of(function, found)
    for outer in function.outline.functions if function.is_nested else ():
        if outer.node.start_byte < function.node.start_byte < outer.node.end_byte:
            own |= _variables_of(outer, matches(grammar, grammar.uses, outer.node))
    return _gathered(found, own - _names(found, "global"))


def _variables_of(function: Function, found: list[dict[str, Node]]) -> set[str]:
    declared = {t.name for parts in found for t in _targets(parts.get("declared")) if t.is_plain}
    return declared | {parameter.name for parameter in function.parameters}


def top_level_uses(outline: Outline) -> Uses:
    """Return the uses outside every function: by fields, globals and a script's statements."""
    spans = [function.node.byte_range for function in outline.functions]
    found = [
        parts
        for parts in matches(outline.grammar, outline.grammar.uses, outline.root)
        for at in [min(node.start_byte for node in parts.values())]
        if not any(start <= at < end for start, end in spans)
    ]
    uses, fixed = _gathered(found, set()), dict[str, str]()
    for parts in found:
        for target in _targets(
            parts.get("declared") or parts.get("assigned") or parts.get("macro")
        ):
            has_value = "value" in parts and not MEASURES.search(text_of(parts["value"]))
            is_fixed = (
                has_value and target.name not in fixed and not _is_conditional(parts["value"])
            )
            fixed[target.name] = text_of(parts["value"]).strip() if is_fixed else ""
    uses.constants = {name: text for name, text in fixed.items() if text}
    return uses


def _is_conditional(node: Node) -> bool:
    while parent := node.parent:
        if (node := parent).type.startswith(("if_", "for_", "while_")):
            return True
    return False


def _gathered(found: list[dict[str, Node]], own: set[str]) -> Uses:
    indexed = _names(found, "indexed") - _names(found, "looped")
    uses = Uses(indexed=indexed, counted=_names(found, "counted"))
    uses.same = [{_holder(p["same"]), _holder(p["other"])} for p in found if "same" in p]
    uses.reads = _names(found, "member") | (_names(found, "variable") - own)
    uses.calls = [_call_site(parts) for parts in found if "call" in parts]
    uses.calls += [CallSite(name, None) for name in _names(found, "passed") - own]
    for parts in found:
        for target in _targets(parts.get("declared") or parts.get("assigned")):
            if target.is_member or target.name not in own:
                uses.alters.add(target.name)
                if not target.is_item:
                    uses.assigns.add(target.name)
    return uses


def _names(found: list[dict[str, Node]], capture: str) -> set[str]:
    return {_holder(parts[capture]) for parts in found if capture in parts}


def _holder(node: Node) -> str:
    """Return a variable's name, or for a field of any object, a dot and the field's name."""
    member = node.child_count and _first_field(node, _MEMBER_FIELDS)
    return f".{text_of(member)}" if member else text_of(node)


def _call_site(parts: dict[str, Node]) -> CallSite:
    listed = parts.get("arguments")
    arguments = without_comments(listed.named_children) if listed else []
    is_plain = listed and not any(re.search("splat|spread", node.type) for node in arguments)
    is_on_another = text_of(parts.get("receiver")) not in ("", "this", "self", "cls")
    arity = len(arguments) if is_plain else None
    return CallSite(text_of(parts["call"]), arity, is_on_another, tuple(map(_holder, arguments)))


class _Target(NamedTuple):
    name: str
    is_member: bool
    is_item: bool

    @property
    def is_plain(self) -> bool:
        return not (self.is_member or self.is_item)


def _targets(top: Node | None) -> Iterator[_Target]:
    """Yield the variables that are assigned to in `x`, `this.x`, `x[i][j]` or `x, y`."""
    waiting = [(top, False)] if top else []
    while waiting:
        node, is_item = waiting.pop()
        if node.type.endswith(("identifier", "identifier_pattern")):
            yield _Target(text_of(node), False, is_item)
        elif member := _first_field(node, _MEMBER_FIELDS):
            yield _Target(text_of(member), True, is_item)
        elif array := _first_field(node, _ARRAY_FIELDS):
            waiting.append((array, is_item or node.type.startswith(("subscript", "array_access"))))
        else:
            waiting += [(child, is_item) for child in node.named_children]


def _first_field(node: Node, names: tuple[str, ...]) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)
