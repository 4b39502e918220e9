"""JavaScript's many ways to define a function, and how the driver gets at each."""

import re

from tree_sitter import Node

from mazetool.runners.find.outline import Function, Grammar, Parameter, text_of, without_comments
from mazetool.runners.find.project import Program
from mazetool.runners.languages.language import Role

_FUNCTION = """[
  (arrow_function parameters: (_) @parameters body: (_) @body)
  (arrow_function parameter: (_) @parameters body: (_) @body)
  (function_expression parameters: (_) @parameters body: (_) @body)
  (generator_function parameters: (_) @parameters body: (_) @body)]"""
_REST = "name: (_) @name parameters: (_) @parameters body: (_) @body"
_METHOD = f"""[(method_definition {_REST})
  (pair key: (property_identifier) @name value: {_FUNCTION})] @function"""
_DEFINITIONS = f"""
(class_declaration name: (_) @name) @class
(variable_declarator name: (identifier) @name value: (class)) @class
(assignment_expression right: (class name: (_) @name)) @class
(function_declaration {_REST}) @function
(generator_function_declaration {_REST}) @function
(variable_declarator name: (identifier) @name value: {_FUNCTION}) @function
(class_body (method_definition {_REST}) @function)
(field_definition property: (_) @name value: {_FUNCTION}) @function
(variable_declarator name: (identifier) @owner value: (object {_METHOD}))
(assignment_expression right: (object {_METHOD}))
(export_statement value: (object {_METHOD}))
(assignment_expression left: (identifier) @name right: {_FUNCTION}) @function
((assignment_expression left: (member_expression object: (_) @holder property: (_) @name)
  right: {_FUNCTION}) @function (#not-match? @holder "^module$|[.]prototype$"))
((assignment_expression left: (member_expression
    object: (member_expression object: (_) @owner property: (_) @holder) property: (_) @name)
  right: {_FUNCTION}) @function (#eq? @holder "prototype"))
((assignment_expression left: (_) @holder right: (function_expression {_REST})) @function
  (#eq? @holder "module.exports"))
"""
_HOLDER = "[(identifier) (member_expression)]"
_USES = f"""
(call_expression function: (identifier) @call arguments: (_) @arguments)
(call_expression function: (member_expression object: (_) @receiver property: (_) @call)
  arguments: (_) @arguments)
((call_expression function: (member_expression object: (identifier) @call property: (_) @how))
  (#match? @how "^(call|apply|bind)$"))
(new_expression constructor: (identifier) @call)
[(identifier) (shorthand_property_identifier)] @variable
(member_expression property: (_) @member)
(object_pattern (shorthand_property_identifier_pattern) @member)
(arguments (identifier) @passed)
(arguments (member_expression property: (_) @passed))
(variable_declarator name: (_) @declared value: (_)? @value)
(field_definition property: (_) @declared value: (_)? @value)
(for_in_statement left: (_) @declared @looped)
(arguments (arrow_function parameter: (_) @looped))
(arguments (_ parameters: (_ (identifier) @looped)))
(formal_parameters [(identifier) (array_pattern)] @declared)
(arrow_function parameter: (_) @declared)
(assignment_expression left: (_) @assigned)
(augmented_assignment_expression left: (_) @assigned)
(update_expression argument: (_) @assigned)
(subscript_expression object: {_HOLDER} @indexed)
((member_expression object: {_HOLDER} @indexed property: (_) @part)
  (#match? @part "^(x|y|row|col|length|map|forEach)$"))
(variable_declarator name: [(array_pattern) (object_pattern)] value: {_HOLDER} @indexed)
(spread_element {_HOLDER} @indexed)
(for_in_statement right: {_HOLDER} @indexed)
(binary_expression left: {_HOLDER} @counted operator: ["+" "-"] right: (number))
(binary_expression operator: ["<" "<=" ">" ">=" "*"] right: {_HOLDER} @counted)
([(call_expression function: (_) @how arguments: (_ {_HOLDER} @counted))
  (new_expression constructor: (_) @how arguments: (_ {_HOLDER} @counted))] (#eq? @how "Array"))
(subscript_expression object: (subscript_expression index: {_HOLDER} @counted)
  index: [(number) {_HOLDER}])
(subscript_expression object: (subscript_expression) index: {_HOLDER} @counted)
(assignment_expression left: {_HOLDER} @same right: {_HOLDER} @other)
(variable_declarator name: (identifier) @same value: {_HOLDER} @other)
((assignment_expression left: {_HOLDER} @same
  right: (call_expression function: (_) @how arguments: (_ . (_) @other))) (#match? @how "Clone$"))
"""
_ANY_NUMBER = 9  # stands for ...rest
DEFAULT = "$default"  # the variable that holds what `export default` was given


def _parameters(function: Function) -> list[Parameter]:
    listed, found = function.parts["parameters"], list[Parameter]()
    for node in without_comments(listed.named_children) if listed.children else [listed]:
        if node.type == "rest_pattern":
            return found + [Parameter("", "", True)] * _ANY_NUMBER
        left = node.child_by_field_name("left")
        name = text_of(left or node) if (left or node).type == "identifier" else ""
        found.append(Parameter(name, "", left is not None or _is_defaulted(name, function)))
    return found


def _is_defaulted(name: str, function: Function) -> bool:
    """Return whether a parameter is given a default in the body, as in `seen = seen || []`."""
    word = re.escape(name)
    default = rf"(?<![\w.]){word}\s*(=\s*{word}\s*(\|\||\?\?)|\|\|=|\?\?=)"
    return bool(name and re.search(default, text_of(function.parts["body"])))


def holder_of(function: Function) -> str:
    """Return an expression for the object that has the function, or "" for a variable."""
    node = function.node
    if left := node.child_by_field_name("left"):
        is_exported = text_of(left) == "module.exports"
        return "" if is_exported else text_of(left.child_by_field_name("object"))
    if node.parent and node.parent.type == "object":
        return _name_given_to(node.parent)
    if node.parent and node.parent.type == "class_body":
        is_static = any(child.type == "static" for child in node.children)
        return class_of(node.parent) + ("" if is_static else ".prototype")
    return ""


def role_of(function: Function, _: Program) -> Role:
    if holder := holder_of(function):
        return "method" if holder.endswith(".prototype") else "static"
    fills_this = "this." in text_of(function.parts["body"])
    return "constructor" if function.name[:1].isupper() and fills_this else "function"


def class_of(body: Node) -> str:
    """Return an expression for the class that has this body."""
    whole = body.parent or body
    return _name_given_to(whole) if whole.type == "class" else _field(whole, "name")


def _name_given_to(value: Node) -> str:
    return _field(value.parent, "name") or _field(value.parent, "left") or DEFAULT


def _field(node: Node | None, name: str) -> str:
    return text_of(node and node.child_by_field_name(name))


GRAMMAR = Grammar(
    "tree_sitter_javascript", _DEFINITIONS, _USES, _parameters, "constructor", is_typed=False
)
