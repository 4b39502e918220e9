"""What a C or C++ file defines."""

import re
from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from mazetool.handins.sources import Source
from mazetool.runners.find.outline import (
    Function,
    Grammar,
    Outline,
    Parameter,
    matches,
    text_of,
    without_comments,
)
from mazetool.runners.find.project import Program
from mazetool.runners.languages.language import Role

_C_DECLARATOR = "(function_declarator declarator: (identifier) @name parameters: (_) @parameters)"
_CPP_DECLARATOR = """(function_declarator declarator: [
  (identifier) @name (field_identifier) @name
  (qualified_identifier scope: (namespace_identifier) @owner name: (identifier) @name)
  (qualified_identifier name: (qualified_identifier scope: (_) @owner name: (identifier) @name))
] parameters: (_) @parameters)"""
# A declarator lies one level deeper for each * or & in the type that is returned.
_FUNCTIONS = """
(function_definition declarator: {0} body: (_) @body) @function
(function_definition declarator: (_ {0}) body: (_) @body) @function
(function_definition declarator: (_ (_ {0})) body: (_) @body) @function
"""
_CLASSES = """
(class_specifier name: (type_identifier) @name body: (_)) @class
(struct_specifier name: (type_identifier) @name body: (_)) @class
"""
_C_USES = """
(call_expression function: (identifier) @call arguments: (_) @arguments)
(identifier) @variable
(field_expression field: (_) @member)
(init_declarator declarator: (_) @declared value: (_) @value)
(declaration declarator: [(identifier) (array_declarator) (pointer_declarator)] @declared)
(preproc_def name: (_) @macro value: (_) @value)
(assignment_expression left: (_) @assigned)
(update_expression argument: (_) @assigned)
(pointer_expression operator: "&" argument: (_) @assigned)
"""
_CPP_USES = """
(call_expression function: (field_expression argument: (_) @receiver field: (_) @call)
  arguments: (_) @arguments)
(call_expression function: (qualified_identifier name: (_) @call) arguments: (_) @arguments)
(new_expression type: (type_identifier) @call)
(declaration type: (type_identifier) @call)
(for_range_loop declarator: (_) @declared)
(field_initializer (field_identifier) @assigned)
(binary_expression operator: ">>" right: (_) @assigned)
"""
_DECLARED = "(declaration declarator: (_) @it) (field_declaration declarator: (_) @it)"
_NOT_CODE = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*\"""")


def is_header(source: Source) -> bool:
    return bool(re.search(r"\.h(pp)?(\.txt)?$", source.name, re.IGNORECASE))


def code_of(text: str) -> str:
    return _NOT_CODE.sub(" ", text)


def around(node: Node) -> Iterator[Node]:
    while parent := node.parent:
        yield (node := parent)


def name_in(declarator: Node | None) -> Node | None:
    while declarator and not declarator.type.endswith("identifier"):
        inner = (n for n in declarator.named_children if re.search("declarator|identif", n.type))
        is_nameless = declarator.type.startswith("abstract")
        declarator = (
            None
            if is_nameless
            else declarator.child_by_field_name("declarator") or next(inner, None)
        )
    return declarator


def declarators(outline: Outline) -> Iterator[tuple[str, Node]]:
    """Yield each global, field and prototype, by name."""
    for parts in matches(outline.grammar, _DECLARED, outline.root):
        node = parts["it"]
        is_local = any(outer.type == "compound_statement" for outer in around(node))
        if not is_local and (name := name_in(node)):
            yield text_of(name), node


def is_prototype(declarator: Node) -> bool:
    name = name_in(declarator)
    return bool(name and name.parent and name.parent.type == "function_declarator")


def declared_as(function: Function, name: str) -> list[tuple[str, str]]:
    """Return each parameter's own name, and its declaration with `name` in the place of that."""
    listed = [n for n in function.parts["parameters"].named_children if not n.is_extra]
    old_style = {  # f(m, i) int m[][7]; { ... }
        text_of(name_in(declarator)): f"{text_of(node.child_by_field_name('type'))} "
        + text_of(declarator)
        for node in function.node.children
        if node.type == "declaration"
        for declarator in node.children_by_field_name("declarator")
    }
    found = []
    for node in listed:
        declarator = node.child_by_field_name("declarator")
        end = (declarator or node.child_by_field_name("type") or node).end_byte - node.start_byte
        own, text = text_of(name_in(declarator)), (node.text or b"")[:end].decode(errors="replace")
        if node.type == "identifier":
            own, text = text, old_style.get(text, f"int {text}")
        if text != "void":
            text = re.sub(r"\b(register|static)\b", "", code_of(text))
            before, *after = re.split(rf"\b{re.escape(own)}\b(?=[^\w>]*(?:\[|$))", text, maxsplit=1)
            if not own:
                before, *after = re.split(r"(?=\[)", text, maxsplit=1)
            found.append((own, " ".join(f"{before} {name} {''.join(after)}".split())))
    return found


def _parameters(function: Function) -> list[Parameter]:
    declared = declared_as(function, "")
    optional = max(
        sum(node.type == "optional_parameter_declaration" for node in listed.named_children)
        for listed in (function.parts["parameters"], *_prototypes(function, len(declared)))
    )
    return [
        Parameter(name, re.sub(r"\[[^]]*\]", "[]", type), number >= len(declared) - optional)
        for number, (name, type) in enumerate(declared)
    ]


def _prototypes(function: Function, count: int) -> Iterator[Node]:
    """Yield the parameters of the prototypes, here or in a header, that may give it defaults."""
    own = function.outline
    has_default = re.compile(rf"\b{re.escape(function.name)}\s*\([^;{{}}]*=").search
    for source in own.beside:
        is_seen = source == own.source or is_header(source)
        if is_seen and own.grammar is CPP_GRAMMAR and has_default(source.text):
            outline = own if source == own.source else Outline(source, own.grammar)
            for parts in matches(own.grammar, _CPP_DECLARATOR, outline.root):
                listed = without_comments(parts["parameters"].named_children)
                if text_of(parts["name"]) == function.name and len(listed) == count:
                    yield parts["parameters"]


def is_template(function: Function) -> bool:
    has_auto = any(re.search(r"\bauto\b", parameter.type) for parameter in function.parameters)
    return has_auto or any(outer.type == "template_declaration" for outer in around(function.node))


def class_bodies(program: Program, owner: tuple[str, ...]) -> list[str]:
    """Return the definitions of this class. A namespace has none."""
    classes = [pair for outline in program.outlines for pair in outline.classes.items()]
    return [text_of(n) for c, n in classes if c[-1:] == owner[-1:] and n.type.endswith("specifier")]


def role_of(function: Function, program: Program) -> Role:
    bodies = class_bodies(program, function.owner)
    is_static = re.compile(rf"\bstatic\b[^;{{}}()]*\b{re.escape(function.name)}\s*\(").search
    return "method" if bodies and not any(map(is_static, bodies)) else "function"


def _with_int(names: str, text: str) -> str:
    """Put `int` before each of these functions that has no return type, as in old code."""

    def typed(found: re.Match[str]) -> str:
        before = re.sub(r"(?m)^\s*#.*|'\\?.'", "", code_of(text[: found.start()])).strip()
        is_at_the_top = before[-1:] in ("", ";", "}") and before.count("{") == before.count("}")
        return "int " if is_at_the_top else ""

    text = re.sub(r"\b_tmain\b", "main", text)
    return re.sub(rf"(?m)^(?=(?:{names})[ \t]*\([^(){{}};]*\)\s*[{{\w/])", typed, text)


C_GRAMMAR = Grammar(
    "tree_sitter_c",
    _FUNCTIONS.format(_C_DECLARATOR),
    _C_USES,
    _parameters,
    mended=partial(_with_int, r"\w+"),
)
CPP_GRAMMAR = Grammar(
    "tree_sitter_cpp",
    _FUNCTIONS.format(_CPP_DECLARATOR) + _CLASSES,
    _C_USES + _CPP_USES,
    _parameters,
    mended=partial(_with_int, "main"),
)
