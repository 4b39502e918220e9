"""Random mazes of every kind, each with a plain graph that says the same."""

from array import array
from typing import NamedTuple

import networkx as nx

from mazetool.maze import NOWHERE, SIDES, Direction, Maze

KINDS = ["blocks", "exits", "costs", "costs and exits", "rooms", "rooms and exits"]


class Drawn(NamedTuple):
    maze: Maze
    strategy: tuple
    graph: nx.DiGraph  # a cell's edges are in the strategy's order, and weigh what they cost


def any_maze(chance, kind):
    rows, cols = chance.randint(1, 7), chance.randint(2, 7)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    start, *exits = chance.sample(
        cells, min(chance.randint(1, 4), len(cells)) if "exits" in kind else 2
    )
    is_rooms = "rooms" in kind
    free = [cell for cell in cells if is_rooms or cell in (start, *exits) or chance.random() < 0.75]
    costs = {cell: chance.choice([1, 1, 2, 9, 300]) if "costs" in kind else 1 for cell in free}
    ways = list(Direction)[: 4 if is_rooms else chance.choice([4, 4, 8])]
    strategy = tuple(chance.sample(ways, len(ways) - chance.choice([0, 0, 0, 1])))
    between = sorted({tuple(sorted([cell, way.beyond(cell)])) for cell in cells for way in SIDES})
    shut = {frozenset(pair) for pair in between if is_rooms and chance.random() < 0.35}
    graph = nx.DiGraph()
    graph.add_nodes_from(free)
    for cell in free:
        for other in (way.beyond(cell) for way in strategy):
            if other in costs and {cell, other} not in shut:
                graph.add_edge(cell, other, weight=costs[other])
    sides = [sum(bit for way, bit in SIDES.items() if {c, way.beyond(c)} in shut) for c in cells]
    maze = Maze(
        rows,
        cols,
        bytes(cell not in costs for cell in cells),
        start,
        [*exits, NOWHERE][0],
        tuple(exits) if "exits" in kind else None,
        array("I", [costs.get(cell, 0) for cell in cells]).tobytes() if "costs" in kind else b"",
        bytes(sides) if is_rooms else b"",
    )
    return Drawn(maze, strategy, graph)
