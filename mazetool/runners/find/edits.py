"""Changing a copy of a learner's source, with every line left where it was."""

from collections.abc import Iterable
from typing import NamedTuple

from tree_sitter import Node


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def replacing(node: Node, text: str = "") -> Edit:
    return Edit(node.start_byte, node.end_byte, text)


def opening(body: Node, text: str) -> Edit:
    """Return the edit that puts text just inside a block's opening brace."""
    return Edit(body.start_byte + 1, body.start_byte + 1, text)


def edited(source: bytes, edits: Iterable[Edit]) -> bytes:
    """Return the source with the edits made. One that lies within an earlier one is dropped."""
    pieces, done = [], 0
    for start, end, text in sorted(set(edits), key=lambda edit: (edit.start, -edit.end)):
        if start >= done:
            pieces += [source[done:start], text.encode(), b"\n" * source.count(b"\n", start, end)]
            done = end
    return b"".join([*pieces, source[done:]])
