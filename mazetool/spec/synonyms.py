"""How other tools write a maze's keys, so that a hint can give the very text to type."""

import re
from typing import Any, NamedTuple

# The words for each half of a pair: down, then across.
_SIZE = ("rows", "height", "h"), ("cols", "columns", "width", "w")
_CELL = ("y", "row", "r", "i"), ("x", "col", "column", "c", "j")
_ALGORITHMS = {
    "backtracking": r"dfs|depthfirst.*|recurs.*|backtrack.*",
    "bfs": r"breadthfirst.*|queue|fifo|shortest.*",
    "dijkstra": r"dijkstra.*|ucs|uniformcost.*|cheapest.*",
    "stack": r".*stack.*|lifo|iterativedfs",
    "astar": r"a\*|astar.*",
}
_LAYOUT_KEYS = {"grid", "rooms", "dimensions"}


class Pair(NamedTuple):
    keys: list[str]  # as typed, in the file's order
    text: str
    is_size: bool


def named_pair(mapping: Any) -> Pair | None:
    """Two keys that make a size or a cell, such as width and height, or x and y."""
    if not isinstance(mapping, dict):
        return None
    keys = {str(key).lower(): key for key, value in mapping.items() if type(value) is int}
    for halves in (_SIZE, _CELL):
        found = [keys[word] for words in halves for word in words if word in keys]
        if len(found) == 2 and all(keys.keys() & words for words in halves):
            text = str([mapping[key] for key in found])
            return Pair([key for key in mapping if key in found], text, halves is _SIZE)
    return None


def algorithm_called(name: str) -> str:
    """Return our name for an algorithm, by meaning: by spelling, DFS would be a slip for bfs."""
    word = re.sub(r"[\s_-]", "", name[:40].lower())
    return next((ours for ours, theirs in _ALGORITHMS.items() if re.fullmatch(theirs, word)), "")


def count_mazes(data: Any, depth: int = 2) -> int:
    """Count the mazes in a list, under names of their own, or under a key such as `mazes`."""
    if isinstance(data, dict) and not _LAYOUT_KEYS.isdisjoint(data):
        return 1
    if depth == 0 or not isinstance(data, dict | list):
        return 0
    items = data.values() if isinstance(data, dict) else data
    return sum(count_mazes(item, depth - 1) for item in items)
