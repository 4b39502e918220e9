"""The edits by which driver/watch.c sees each function start and end."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from mazetool.runners.find.edits import Edit, opening
from mazetool.runners.find.outline import Outline, matches, text_of
from mazetool.runners.find.project import Program
from mazetool.runners.languages.native.syntax import around, code_of

_MOST_WATCHED = 4096  # as in driver.h
_CONSTANT = {"constexpr", "consteval", "constinit", "static_assert"}


def watching(program: Program) -> dict[Outline, list[Edit]]:
    """Return each file's edits. If some recursion could go unseen there are none, and no depth."""
    program = program.learners
    found = [(outline, body) for outline in program.outlines for body in _bodies(outline)]
    bodies = [(outline, body) for outline, body in found if not _is_constant(body)]
    if (
        len(bodies) > _MOST_WATCHED
        or any(map(_hides_functions, program.outlines))
        or any(re.search(r"\w\s*\(", text_of(body)) for _, body in {*found} - {*bodies})
    ):
        return {}
    edits: dict[Outline, list[Edit]] = {outline: [] for outline in program.outlines}
    for number, (outline, body) in enumerate(bodies):
        edits[outline].append(opening(body, f"MT_ENTER({number})"))
        if body.named_children and not body.has_error:
            edits[outline].append(Edit(body.end_byte - 1, body.end_byte - 1, " MT_AT_THE_END "))
    return edits


def _bodies(outline: Outline) -> Iterator[Node]:
    for parts in matches(outline.grammar, "(compound_statement) @it", outline.root):
        outer, *further = around(parts["it"])
        if outer.type == "try_statement":  # it may be the whole of a function
            outer = further[0]
        is_function = "(" in text_of(outer.child_by_field_name("declarator"))
        if outer.type == "lambda_expression" or (
            outer.type == "function_definition" and is_function
        ):
            yield parts["it"]


def _is_constant(body: Node) -> bool:
    """Return whether the compiler may have to run this itself, so that it can hold no hook."""
    words = (
        word for outer in around(body) if outer.type != "if_statement" for word in outer.children
    )
    return any(word.child_count < 2 and text_of(word) in _CONSTANT for word in words)


def _hides_functions(outline: Outline) -> bool:
    """Return whether a function may lie where the parser cannot see it, or be left unseen."""
    unread = matches(outline.grammar, "[(ERROR) (expression_statement)] @it", outline.root)
    return "longjmp" in code_of(outline.source.text) or any(
        all(outer.type != "compound_statement" for outer in around(parts["it"]))
        for parts in unread
        if "(" in text_of(parts["it"])
    )
