"""Every order of a strategy's directions, grouped by the grid that it leaves."""

from dataclasses import dataclass, field
from hashlib import sha256
from math import factorial
from typing import Any, NamedTuple

from mazetool.engine import Result, search
from mazetool.maze import Algorithm, Maze, Strategy, Ties, in_short, orders_of

COMPARISON_VERSION = 1
_MOST_VISITS = 30_000_000  # by all orders together: some ten seconds


class OrderGroup(NamedTuple):
    """The orders that leave one grid."""

    orders: list[Strategy]
    moves: int | None
    visited: int
    dead_ends: int
    cost: int | None  # its moves, if the maze has no costs


@dataclass(frozen=True)
class Comparison:
    algorithm: Algorithm
    groups: list[OrderGroup]  # the cheapest first
    shortest: Result = field(repr=False)
    notes: list[str]  # which orders were left out, and why
    cheapest: Result = field(repr=False)  # the shortest, if the maze has no costs

    @property
    def best_orders(self) -> list[Strategy]:
        """The orders that find a cheapest path. There may be none."""
        best = [group for group in self.groups if group.cost == self.cheapest.cost]
        return [order for group in best for order in group.orders if self.shortest.solved]

    def to_dict(self) -> dict[str, Any]:
        found: dict[str, Any] = {
            "version": COMPARISON_VERSION,
            "algorithm": self.algorithm,
            "orders_tried": sum(len(group.orders) for group in self.groups),
            "shortest_moves": self.shortest.moves,
            "shortest_directions": self.shortest.directions,
            "best_orders": list(map(in_short, self.best_orders)),
            "notes": self.notes,
            "groups": [
                group._asdict() | {"orders": list(map(in_short, group.orders))}
                for group in self.groups
            ],
        }
        if self.cheapest.maze.costs:
            found["cheapest_cost"] = self.cheapest.cost
            found["cheapest_directions"] = self.cheapest.directions
        else:
            for group in found["groups"]:
                del group["cost"]
        return found


def compare_orders(maze: Maze, strategy: Strategy, algorithm: Algorithm, ties: Ties) -> Comparison:
    orders, notes = orders_of(strategy), []
    if (possible := factorial(len(strategy))) > len(orders):
        limit = "only the first four change places"
        notes.append(f"{len(strategy)} directions have {possible:,} orders, so {limit}")
    by_grid: dict[bytes, OrderGroup] = {}
    visits = 0
    for done, order in enumerate(orders):
        if visits > _MOST_VISITS:
            skipped = f"{len(orders) - done} of {len(orders)} orders were skipped"
            notes.append(f"{skipped}, as the others visited over {_MOST_VISITS:,} cells")
            break
        result = search(maze, order, algorithm, ties)
        visits += result.visited
        group = OrderGroup([], result.moves, result.visited, result.dead_ends, result.cost)
        by_grid.setdefault(sha256(result.board.marks).digest(), group).orders.append(order)
    groups = sorted(by_grid.values(), key=lambda group: (group.cost or 0, group.visited))
    shortest = search(maze, strategy, "bfs")
    cheapest = search(maze, strategy, "dijkstra") if maze.costs else shortest
    return Comparison(algorithm, groups, shortest, notes, cheapest)
