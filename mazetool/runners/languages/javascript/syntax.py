"""JavaScript's many ways to define a function, and how the driver gets at each."""

import re

from tree_sitter import Node

from mazetool.runners.find.outline import Function, Grammar, Parameter, text_of, without_comments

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
_USES = """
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
(for_in_statement left: (_) @declared)
(formal_parameters [(identifier) (array_pattern)] @declared)
(arrow_function parameter: (_) @declared)
(assignment_expression left: (_) @assigned)
(augmented_assignment_expression left: (_) @assigned)
(update_expression argument: (_) @assigned)
(subscript_expression object: (identifier) @indexed)
((member_expression object: (identifier) @indexed property: (_) @part)
  (#match? @part "^(x|y|row|col|length)$"))
(variable_declarator name: [(array_pattern) (object_pattern)] value: (identifier) @indexed)
(spread_element (identifier) @indexed)
(binary_expression left: (identifier) @counted operator: ["+" "-"] right: (number))
(subscript_expression object: (subscript_expression index: (identifier) @counted)
  index: (identifier))
(subscript_expression object: (subscript_expression) index: (identifier) @counted)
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
    """The older way to give a default: `seen = seen || []`."""
    word = re.escape(name)
    default = rf"(?<![\w.]){word}\s*(=\s*{word}\s*(\|\||\?\?)|\|\|=|\?\?=)"
    return bool(name and re.search(default, text_of(function.parts["body"])))


def place_of(function: Function) -> dict[str, str | bool]:
    """`holder` is an expression for the object that has it as `key`, or "" for a variable."""
    node, holder, key = function.node, "", function.name
    if left := node.child_by_field_name("left"):
        holder = text_of(left.child_by_field_name("object"))
        key = text_of(left.child_by_field_name("property") or left)
    elif node.parent and node.parent.type == "object":
        holder = _name_given_to(node.parent)
    elif node.parent and node.parent.type == "class_body":
        is_static = any(child.type == "static" for child in node.children)
        holder = class_of(node.parent) + ("" if is_static else ".prototype")
    fills_this = not holder and "this." in text_of(function.parts["body"])
    return {"holder": holder, "key": key, "constructs": key[:1].isupper() and fills_this}


def class_of(body: Node) -> str:
    """An expression for the class that has this body."""
    whole = body.parent or body
    return _name_given_to(whole) if whole.type == "class" else _field(whole, "name")


def _name_given_to(value: Node) -> str:
    return _field(value.parent, "name") or _field(value.parent, "left") or DEFAULT


def _field(node: Node | None, name: str) -> str:
    return text_of(node and node.child_by_field_name(name))


GRAMMAR = Grammar(
    "tree_sitter_javascript", _DEFINITIONS, _USES, _parameters, "constructor", is_typed=False
)
