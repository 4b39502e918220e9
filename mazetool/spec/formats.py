"""What sets one kind of YAML file apart from another, for the loader that they share."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from mazetool.spec.hints import typing_hint

SchemaName = Literal["spec", "assignment", "figures", "result", "summary", "report"]
# The way to a value, such as ("walls", 2, "from").
Where = tuple[str | int, ...]


class Format(NamedTuple):
    name: SchemaName
    noun: str  # what such a file is called
    version: int
    subject: str  # what one file holds
    outline: str
    kept_as_typed: set[str]  # the keys whose values, and all within them, are text
    other_words: dict[str, str]  # what people call a key, and its real name
    hint_if_empty: str
    hint_if_no_keys: str
    hints_if_missing: dict[str, str]
    value_hint: Callable[[Where, Any], str]  # for a value that the schema refuses


_EXAMPLES: dict[str | int, str] = {
    "exits": "exits: [[0, 3], [4, 1]], or exits: border",
    "costs": "costs: {F: 5}, or costs: numbers",
    "rooms": "'rooms: |' and, below it, lines such as +--+--+ and |S    |",
}


def _spec_value_hint(where: Where, value: Any) -> str:
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        return typing_hint(value[0]) or "put a comma between the numbers"
    if "grid" in where and value is None:
        if where[-1] == "grid":
            return "start the drawing with 'grid: |', or YAML reads a row of # as a comment"
        return 'put the row in quotes, as in - "####", or YAML reads it as a comment'
    if where[0] in ("walls", "openings") and len(where) <= 2:
        return f"for example, {where[0]}: [[3, 1], {{from: [5, 1], to: [5, 4]}}]"
    is_several = value == "border" or (isinstance(value, list) and len(where) == 2)
    if where[0] == "exit" and is_several:
        return "for more than one exit, the key is exits"
    if where[0] == "costs" and ":" in str(where[-1])[1:]:
        return "put a space after the colon"
    if where[0] in _EXAMPLES:
        return f"for example, {_EXAMPLES[where[0]]}"
    if where[0] in ("start", "exit") and len(where) == 1:
        return f"for example, {where[0]}: [1, 1]"
    return ""


SPEC = Format(
    name="spec",
    noun="spec",
    version=1,
    subject="maze",
    outline="a spec is a set of keys such as grid, start and exit",
    kept_as_typed={"name", "description", "grid", "rooms", "strategy", "directions"},
    hint_if_empty="a spec needs a grid, or dimensions, start and exit",
    hint_if_no_keys="for a bare grid, use `mazetool import`",
    value_hint=_spec_value_hint,
    other_words={
        **dict.fromkeys(["end", "goal", "finish", "target"], "exit"),
        **dict.fromkeys(["size", "rows", "cols", "width", "height"], "dimensions"),
        **dict.fromkeys(["maze", "map"], "grid"),
        **dict.fromkeys(["order", "directions"], "strategy"),
        **dict.fromkeys(["ends", "goals", "targets"], "exits"),
        **dict.fromkeys(["weights", "terrain"], "costs"),
        **dict.fromkeys(["tiebreak", "tie_break"], "ties"),
        "obstacles": "walls",
        "title": "name",
    },
    hints_if_missing={
        "dimensions": "give the size, as in dimensions: {rows: 8, cols: 7}, or draw a grid",
        "start": "add a cell, as in start: [1, 1]",
        "exit": "add a cell, as in exit: [6, 5]",
    },
)
