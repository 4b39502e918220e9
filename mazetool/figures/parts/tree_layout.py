"""The recursion tree of a search, and where each of its nodes stands."""

from dataclasses import dataclass, field

from mazetool import limits
from mazetool.engine import Result
from mazetool.problems import refusal

_DEEPEST_IN_FULL = 12  # a tree this shallow keeps a node for each call


@dataclass(eq=False)
class Node:
    """One call, or a corridor of calls that each led only to the next."""

    first: int  # places
    last: int
    first_visit: int
    last_visit: int
    level: int
    cells: int = 1
    children: list[Node] = field(default_factory=list)
    y: float = 0  # its centre, in node heights


def tree_of(result: Result) -> list[Node]:
    """The nodes in the order entered, so the root comes first, and a parent before its child."""
    nodes = _nodes(result, collapses=True)
    if result.visited <= limits.TREE_NODES:
        in_full = _nodes(result, collapses=False)
        if max(node.level for node in in_full) < _DEEPEST_IN_FULL:
            nodes = in_full
    _place(nodes)
    return nodes


def _nodes(result: Result, collapses: bool) -> list[Node]:
    board, visits = result.board, result.order
    child_counts = bytearray(len(board.marks))
    for parent in map(board.parent, visits[1:]):
        child_counts[parent] += 1
    nodes = [Node(visits[0], visits[0], 1, 1, 0)]
    by_last = {visits[0]: nodes[0]}
    for number, place in enumerate(visits[1:], start=2):
        caller = board.parent(place)
        node = by_last[caller]
        if collapses and child_counts[caller] == 1:
            del by_last[caller]
            node.last, node.last_visit, node.cells = place, number, node.cells + 1
        elif len(nodes) < limits.TREE_NODES:
            node.children.append(Node(place, place, number, number, node.level + 1))
            node = node.children[-1]
            nodes.append(node)
        else:
            message = f"the tree is too large to read: it has over {limits.TREE_NODES} nodes"
            hint = (
                f"any search that visits at most {limits.TREE_NODES} cells fits, and most mazes of "
                f"corridors up to 41 x 41 do; this one visits {result.visited:,}"
            )
            raise refusal(message, hint)
        by_last[place] = node
    return nodes


def _place(nodes: list[Node]) -> None:
    """Place subtrees as close as their outlines allow, and a parent midway between its children."""
    # For each level from a node on, how far its subtree reaches up and down.
    outlines: dict[Node, list[tuple[float, float]]] = {}
    for node in reversed(nodes):
        # A leaf keeps a place after it, for its cross or the exit's marker.
        beyond: list[tuple[float, float]] = [] if node.children else [(0, 0)]
        for child in node.children:
            own = outlines.pop(child)
            clear = (ends[1] + 1 - top for ends, (top, _) in zip(beyond, own, strict=False))
            child.y = max(clear, default=0)
            for level, (top, bottom) in enumerate(own):
                if level == len(beyond):
                    beyond.append((top + child.y, 0))
                beyond[level] = beyond[level][0], bottom + child.y
        middle = node.children[-1].y / 2 if node.children else 0
        for child in node.children:
            child.y -= middle
        outlines[node] = [(0, 0), *((top - middle, bottom - middle) for top, bottom in beyond)]
    nodes[0].y = 0.5 - min(top for top, _ in outlines[nodes[0]])
    for node in nodes:  # so far each stands relative to its parent
        for child in node.children:
            child.y += node.y
