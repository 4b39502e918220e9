"""The calls by which driver/watch.js sees each function start, wait and end."""

from collections.abc import Iterator

from tree_sitter import Node

from mazetool.runners.find.outline import matches, parse, without_comments
from mazetool.runners.languages.javascript.syntax import GRAMMAR

_WATCHED = """
[(arrow_function) (function_expression) (function_declaration) (method_definition)
 (generator_function) (generator_function_declaration) (await_expression) (yield_expression)] @it
"""


def watched(code: str, numbers: Iterator[int]) -> str | None:
    """Return the code with each function watched under the next number, if it can be parsed."""
    text = code.encode()
    root = parse(text, GRAMMAR)
    if root.has_error:
        return None
    insertions = []  # at one place, inner ends come first, and then outer starts
    for parts in matches(GRAMMAR, _WATCHED, root):
        size = parts["it"].end_byte - parts["it"].start_byte
        for start, end, before, after in _wrappings(parts["it"], numbers):
            insertions += [(start, 1, -size, before), (end, 0, size, after)]
    for place, *_, words in sorted(insertions, reverse=True):
        text = text[:place] + words.encode() + text[place:]
    return "const $frame = $mazetool.Frame.running;" + text.decode()


def _wrappings(node: Node, numbers: Iterator[int]) -> Iterator[tuple[int, int, str, str]]:
    """Yield where to start and end, and what goes before and after."""
    if body := node.child_by_field_name("body"):
        enter = f"const $frame = $mazetool.Frame.enter({next(numbers)}); try {{"
        leave = "} finally { $frame.leave(); }"
        if body.type != "statement_block":
            yield *body.byte_range, f"{{ {enter} return (", f") {leave} }}"
        elif body.named_children:
            yield body.start_byte + 1, body.end_byte - 1, enter, leave
        return
    keyword = [child for child in node.children if not child.is_named][-1]
    how = "delegate" if keyword.type == "*" else "suspend"
    if without_comments(node.named_children):
        yield *node.byte_range, "$frame.resume(", ")"
        yield keyword.end_byte, node.end_byte, f" $frame.{how}(", ")"
    else:
        yield *node.byte_range, "$frame.resume(", " $frame.suspend())"
