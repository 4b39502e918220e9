"""The assignment file as the YAML loader sees it, and the slips that YAML invites in it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mazetool.spec.document import Document
from mazetool.spec.formats import Format, Where
from mazetool.wording import shorten

_TEXTS = "assignment name mazes hidden call set input files support run cells no_path strategy"


def _value_hint(where: Where, value: Any) -> str:
    if value is None:
        return 'if it starts with #, put it in quotes, as in "#", or YAML reads a comment'
    if isinstance(value, dict) and {"input", "files", "run"} & set(where):
        return "put text that starts with { in double quotes"
    return ""


ASSIGNMENT = Format(
    name="assignment",
    noun="assignment",
    version=1,
    subject="assignment",
    outline="an assignment is a set of keys such as assignment, mazes and call",
    kept_as_typed=set(_TEXTS.split()),
    other_words={
        **dict.fromkeys(["title", "name"], "assignment"),
        **dict.fromkeys(["function", "method"], "call"),
        **dict.fromkeys(["symbols", "marks"], "cells"),
        **dict.fromkeys(["end", "goal"], "exit"),
        "specs": "mazes",
        "stdin": "input",
        "command": "run",
        "output": "answer",
        "order": "strategy",
        "visited": "dead",
    },
    hint_if_empty="an assignment needs a title and mazes",
    hint_if_no_keys="begin with a title, as in assignment: Week 5",
    hints_if_missing={"assignment": "add a title, as in assignment: Week 5"},
    value_hint=_value_hint,
)


def check_commas(document: Document) -> None:
    """Raise if a comma inside [ ] or { } has cut a value in two."""
    splits = list(_splits(document, (), document.data))
    for where, text in splits:
        message = f"YAML has split this at the comma after '{shorten(text)}'"
        document.report(where, message, "inside [ ] or { }, put text that holds a comma in quotes")
    if splits:
        raise document.error()


def _splits(document: Document, where: Where, value: Any) -> Iterator[tuple[Where, str]]:
    if isinstance(value, dict):
        for (key, text), (after, nothing) in pairwise(value.items()):
            if isinstance(text, str) and nothing is None and _ends(document, (*where, after)):
                yield (*where, key), text
        for key, inner in value.items():
            yield from _splits(document, (*where, key), inner)
    elif isinstance(value, list):
        for number, item in enumerate(value):
            is_open = isinstance(item, str) and item.count("(") > item.count(")")
            if is_open and number + 1 < len(value) and _ends(document, (*where, number)):
                yield (*where, number), item
            yield from _splits(document, (*where, number), item)


def _ends(document: Document, where: Where) -> bool:
    """Whether a comma or a brace comes straight after this key or item, and it has no quotes."""
    node = document.node(where, at_key=True)
    if node is None or getattr(node, "style", None):
        return False
    return bool(re.compile(r"\s*[,}]").match(document.text, node.end_mark.index))
