"""The edits by which each function tells driver/Depth.java that it has begun and ended."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from mazetool.runners.find.outline import Outline, matches
from mazetool.runners.languages.java.syntax import GRAMMAR

_BODIES = """
[(method_declaration body: (_) @body) (constructor_declaration body: (_) @body)
 (compact_constructor_declaration body: (_) @body) (lambda_expression body: (_) @body)]
"""
_CALLS = "[(method_invocation) (object_creation_expression)] @call"
# A lambda that is one of these may return a value or none, so it cannot be made into a block.
_STATEMENTS = (
    "method_invocation",
    "object_creation_expression",
    "assignment_expression",
    "update_expression",
)
_WATCH = "if (mazetool.Depth.watch != null) mazetool.Depth.watch"


def counters(outline: Outline, file: int) -> Iterator[tuple[int, str]]:
    """Yield each text to insert, with its offset. Those at one offset come in their order."""
    bodies = [] if outline.root.has_error else _bodies_that_call(outline)
    for body in sorted(bodies, key=lambda body: -body.start_byte):  # inner ones close first
        name = f'"{file}:{body.start_byte}"'
        enter = f"{_WATCH}.enter({name}); try {{"
        leave = f"}} finally {{ {_WATCH}.leave({name}); }}"
        if body.type in ("block", "constructor_body"):
            first = [n for n in body.children if n.type in ("{", "explicit_constructor_invocation")]
            yield from [(first[-1].end_byte, enter), (body.end_byte - 1, leave)]
        elif body.type not in _STATEMENTS:
            yield from [(body.start_byte, f"{{ {enter} return "), (body.end_byte, f"; {leave} }}")]


def are_all_counted(outlines: Iterable[Outline]) -> bool:
    """Return whether every function that could recurse gets its counter."""
    return not any(
        outline.root.has_error or any(b.type in _STATEMENTS for b in _bodies_that_call(outline))
        for outline in outlines
    )


def _bodies_that_call(outline: Outline) -> list[Node]:
    bodies = (found["body"] for found in matches(GRAMMAR, _BODIES, outline.root))
    return [body for body in bodies if any(matches(GRAMMAR, _CALLS, body))]
