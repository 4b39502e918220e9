"""A file as the driver runs it: the body of a function, with every line left where it was.

Imports and exports are taken out and listed, so that one loader serves both kinds of module. In
the code, `$mazetool` is the file's Hooks, which driver/loader.js describes.
"""

import json
from collections.abc import Iterator
from typing import Any

from tree_sitter import Node

from mazetool.runners.find.edits import Edit, edited, opening, replacing
from mazetool.runners.find.outline import Function, Outline, matches, text_of, without_comments
from mazetool.runners.languages.javascript.syntax import DEFAULT, GRAMMAR
from mazetool.runners.languages.javascript.watching import watched
from mazetool.runners.languages.language import Plan

_SHOW_SCOPE = "$mazetool.scope = ($code, $value) => eval($code);"
_SHOW_PRIVATE = "$mazetool($code, $value) { return eval($code); }"
_FUNCTIONS = ("arrow_function", "function_expression", "generator_function", "class")
_HOISTED = ("function_declaration", "generator_function_declaration")


def module_of(outline: Outline, plan: Plan, numbers: Iterator[int]) -> Any:
    """Return a file as the driver's Module. Its functions are watched under the `numbers`."""
    to_set = {name for name, _ in plan.set}
    solvers = [function for function in plan.candidate.functions if function.outline is outline]
    root, links = outline.root, _Links(outline.root)
    first = text_of(next(iter(_statements(root)), None))
    is_module = links.is_module or outline.source.name.lower().endswith(".mjs") or _awaits(root)
    head = '"use strict";' if is_module or first[1:].startswith("use strict") else ""
    head += _SHOW_SCOPE
    hooks: list[Edit] = []
    if plan.actions and not (root.has_error or outline.source.is_support):
        hooks += [edit for f in solvers if f in plan.stops for edit in _arrival(f, plan)]
        hooks += [edit for solver in solvers for edit in _unwrapping(solver, to_set)]
        for parts in matches(GRAMMAR, "(class_body) @body", root):
            hooks.append(opening(parts["body"], f"{_SHOW_PRIVATE} static {_SHOW_PRIVATE}"))
        hooks += [edit for node in _statements(root) for edit in _guard(node, to_set)]
    hooked = _applied(outline, [*hooks, *links.edits])
    counting = hooked if outline.source.is_support else watched(hooked, numbers)
    return {
        "plain": head + _applied(outline, links.edits),
        "hooked": head + hooked if hooks else None,
        "watched": counting and head + counting,
        "isModule": is_module,
        "imports": links.imports,
        "exports": links.exports,
    }


class _Links:
    def __init__(self, root: Node) -> None:
        self.imports: list[tuple[str, str, str]] = []  # from where, its name there, its name here
        self.exports: list[tuple[str, str]] = []  # its name outside, its name here
        self.edits = [replacing(node) for node in root.children if node.type == "hash_bang_line"]
        statements = [
            node
            for node in root.children
            if node.type in ("import_statement", "export_statement") and not node.has_error
        ]
        self.is_module = bool(statements)
        for node in statements:
            (self._import if node.type == "import_statement" else self._export)(node)
        for node in _found("(import) @it (meta_property) @it", root):
            if text_of(node).startswith("import"):
                self.edits.append(replacing(node, f"$mazetool.{text_of(node).split('.')[-1]}"))

    def _import(self, node: Node) -> None:
        source = _source(node)
        self.edits.append(replacing(node, ";"))
        self.imports.append((source, "", ""))
        for name in _found("(import_clause (identifier) @it)", node):
            self.imports.append((source, "default", text_of(name)))
        for name in _found("(namespace_import (identifier) @it)", node):
            self.imports.append((source, "*", text_of(name)))
        self.imports += [(source, *_renaming(n)) for n in _found("(import_specifier) @it", node)]

    def _export(self, node: Node) -> None:
        declaration, source = node.child_by_field_name("declaration"), _source(node)
        if declaration:
            self.edits.append(Edit(node.start_byte, declaration.start_byte, ";"))
            is_default = any(child.type == "default" for child in node.children)
            self.exports += [("default" if is_default else n, n) for n in _declared(declaration)]
        elif value := node.child_by_field_name("value"):
            self.edits.append(Edit(node.start_byte, value.start_byte, f"var {DEFAULT} = "))
            self.exports.append(("default", DEFAULT))
        else:
            self.edits.append(replacing(node, ";"))
            pairs = list(map(_renaming, _found("(export_specifier) @it", node)))
            pairs += [("*", text_of(n)) for n in _found("(namespace_export (_) @it)", node)]
            if source and not pairs:
                self.imports.append((source, "*", "*"))
            for name, outside in pairs:
                if source:
                    self.imports.append((source, name, name := f"$passed{len(self.imports)}"))
                self.exports.append((outside, name))


def _arrival(solver: Function, plan: Plan) -> Iterator[Edit]:
    """Yield the edits that tell the driver of the program's own first call."""
    body, own = solver.parts["body"], f"[this, {plan.grid_name(solver)}]"
    is_async = any(child.type == "async" for child in (body.parent or body).children)
    hook = f"await $mazetool.arrive({own}, true)" if is_async else f"$mazetool.arrive({own})"
    if body.type == "statement_block":
        yield opening(body, f"$mazetool.isSettingUp && {hook};")
    else:
        yield from _around(body, f"($mazetool.isSettingUp && {hook}, ", ")")


def _unwrapping(solver: Function, to_set: set[str]) -> Iterator[Edit]:
    """Yield edits that show the driver the variables of a function that wraps the script."""
    block = solver.node.parent
    while block and block.type != "statement_block":
        block = block.parent
    if block:
        yield opening(block, _SHOW_SCOPE)
        for node in block.children:
            if node.type == "lexical_declaration" and to_set & {*_declared(node)}:
                yield replacing(node.children[0], "let")


def _guard(statement: Node, to_set: set[str]) -> Iterator[Edit]:
    """Yield edits that let the script go on if this statement fails."""
    node = statement.child_by_field_name("declaration") or statement
    if node.type in (*_HOISTED, "import_statement", "export_statement"):
        return
    names = _declared(node)
    lost = names or list(map(text_of, _found("(assignment_expression left: (_) @it)", node)))
    end = f"}} catch ($error) {{ $mazetool.lose({json.dumps(lost)}, $error); }}"
    if node.type == "class_declaration":
        yield from _around(node, f"try {{ var {names[0]} = ", end)
    elif not node.type.endswith("_declaration"):
        yield from _around(node, "try { if ($mazetool.isSettingUp) ", end)
    elif _can_stay_constant(node, names, to_set):
        for name, declarator in zip(names, _declarators(node), strict=True):
            value = declarator.child_by_field_name("value")
            if value and value.type not in _FUNCTIONS:
                yield from _around(value, f"$mazetool.attempt({json.dumps(name)}, () => (", "))")
    else:
        yield from _around(node, "try { ", end)
        yield replacing(node.children[0], "var")


def _can_stay_constant(node: Node, names: list[str], to_set: set[str]) -> bool:
    """Return whether a `const` can stay one, so that assigning to it still fails."""
    is_plain = names == [text_of(d.child_by_field_name("name")) for d in _declarators(node)]
    return (
        node.children[0].type == "const" and is_plain and not (to_set & {*names} or _awaits(node))
    )


def _declared(node: Node) -> list[str]:
    query = "[(identifier) (shorthand_property_identifier_pattern)] @it"
    patterns = (each.child_by_field_name("name") for each in _declarators(node) or [node])
    return [text_of(name) for pattern in patterns if pattern for name in _found(query, pattern)]


def _declarators(node: Node) -> list[Node]:
    return [child for child in node.children if child.type == "variable_declarator"]


def _awaits(top: Node) -> bool:
    """Return whether there is an `await` outside any function."""
    for keyword in _found('"await" @it', top):
        node: Node | None = keyword
        while node and node.type not in (*_FUNCTIONS, *_HOISTED, "method_definition"):
            node = node.parent
        if node is None:
            return True
    return False


def _statements(root: Node) -> list[Node]:
    return [n for n in without_comments(root.named_children) if n.type != "hash_bang_line"]


def _source(node: Node) -> str:
    return text_of(node.child_by_field_name("source"))[1:-1]


def _renaming(specifier: Node) -> tuple[str, str]:
    words = text_of(specifier).split()
    return words[0], words[-1]


def _found(query: str, node: Node) -> list[Node]:
    return [parts["it"] for parts in matches(GRAMMAR, query, node)]


def _around(node: Node, before: str, after: str) -> list[Edit]:
    start, end = node.byte_range
    return [Edit(start, start, before), Edit(end, end, after)]


def _applied(outline: Outline, edits: list[Edit]) -> str:
    """Return the edited text. Of edits at one place, the insertions come first, in order."""
    joined: dict[int, Edit] = {}
    for start, end, text in sorted(edits, key=lambda edit: edit.end > edit.start):
        joined[start] = Edit(start, end, joined[start].text + text if start in joined else text)
    return edited(outline.source.text.encode(errors="replace"), joined.values()).decode()
