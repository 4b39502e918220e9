"""What a Java file defines, and which other files it needs."""

import re
from pathlib import PurePosixPath

from tree_sitter import Node

from mazetool.handins.sources import Source
from mazetool.runners.find.outline import Function, Grammar, Outline, Parameter, text_of
from mazetool.runners.find.project import Program, Project, nearest_first
from mazetool.runners.languages.language import Role

_DEFINITIONS = """
([(class_declaration name: (_) @name) (interface_declaration name: (_) @name)
  (enum_declaration name: (_) @name) (record_declaration name: (_) @name)] @class)
(method_declaration type: (_) @returns name: (_) @name parameters: (_) @parameters
  body: (_) @body) @function
(constructor_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function
"""
_USES = """
(method_invocation object: (_)? @receiver name: (_) @call arguments: (_) @arguments)
(object_creation_expression type: (type_identifier) @call arguments: (_) @arguments)
(method_reference (identifier) @passed .)
(identifier) @variable
(field_access field: (_) @member)
(variable_declarator name: (_) @declared value: (_)? @value)
(enhanced_for_statement name: (_) @declared)
(assignment_expression left: (_) @assigned)
(update_expression (_) @assigned)
"""
_NOT_CODE = re.compile(r'//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*"')
_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+([\w$]+)")
_PACKAGE = re.compile(r"\bpackage\s+([\w$.]+)\s*;")
_MOST_FILES = 100


def _parameters(definition: Node) -> list[Parameter]:
    """Return the parameters of a method, a constructor or a record."""
    listed, found = definition.child_by_field_name("parameters"), []
    for node in listed.named_children if listed else ():
        if node.type == "formal_parameter":
            name, type, brackets = map(node.child_by_field_name, ("name", "type", "dimensions"))
            found.append(
                Parameter(text_of(name), "".join(text_of(type).split() + text_of(brackets).split()))
            )
        elif node.type == "spread_parameter":
            *_, type, name = node.named_children
            found.append(Parameter(text_of(name), text_of(type) + "[]"))
    return found


GRAMMAR = Grammar(
    "tree_sitter_java",
    _DEFINITIONS,
    _USES,
    lambda function: _parameters(function.node),
    has_type_aliases=False,
    implied_parameters=_parameters,
)


def role_of(function: Function, _: Program) -> Role:
    modifiers = [text_of(node) for node in function.node.children if node.type == "modifiers"]
    return "function" if "static" in "".join(modifiers).split() else "method"


def code_of(source: Source) -> str:
    return _NOT_CODE.sub(" ", source.text)


def package_of(source: Source) -> str:
    found = _PACKAGE.search(code_of(source))
    return found[1] if found else ""


def beside(support: Source, learners: Source) -> Source:
    """Put a file with no package in the learner's, since nothing could import it."""
    if package_of(support) or not (package := package_of(learners)):
        return support
    return support._replace(text=f"package {package}; {support.text}")


def is_compact(outline: Outline) -> bool:
    """Whether it is one of JDK 25's files with no class around its methods."""
    return any(not function.owner for function in outline.functions)


def used_by(project: Project, source: Source) -> list[Source]:
    """Return a file and those that it needs. Of two that define a class, the nearer is taken."""
    used = [source]
    for user in used if len(project.sources) > 1 else ():
        code, package = code_of(user), package_of(user)
        wanted = set(re.findall(r"[\w$]+", code)) - set(_TYPE.findall(code))
        for name in sorted(wanted & project.index(_types_in).keys()):
            visible = [
                other
                for other in nearest_first(project.index(_types_in)[name], source)
                if (theirs := package_of(other)) == package
                or (theirs and (f"{theirs}.{name}" in code or f"{theirs}.*" in code))
            ]
            if visible and not set(visible) & set(used) and len(used) < _MOST_FILES:
                used.append(min(visible, key=lambda other: _rank(other, visible[0], name)))
    return used


def _rank(source: Source, nearest: Source, name: str) -> tuple[bool, bool]:
    path = PurePosixPath(source.name)
    return path.parent != PurePosixPath(nearest.name).parent, path.stem != name


def _types_in(source: Source) -> list[str]:
    return _TYPE.findall(source.text)
