from collections.abc import Iterator
from typing import Any

from mazetool.cli.console import OK, say, table
from mazetool.cli.options import JsonFile, options_of
from mazetool.commands.compare import compare
from mazetool.comparison import Comparison
from mazetool.files import json_bytes
from mazetool.folders.named import json_kind
from mazetool.maze import has_diagonals, in_short
from mazetool.options import (
    Force,
)
from mazetool.wording import counted, shorten

_REPORT = json_kind("a comparison", "version", "orders_tried", "groups")


@options_of(compare)
def command(spec: str, json: JsonFile = None, force: Force = False, **options: Any) -> int:
    """Try every order of the directions, and say which finds the shortest or cheapest path."""
    _REPORT.check(json, [spec], force)
    found = compare(spec, **options)
    if json is not None:
        _REPORT.write(json, json_bytes(found.to_dict()), [spec], force)
    say(*_table(found), "", _count(found), _verdict(found), *(f"Note: {n}." for n in found.notes))
    return OK


def _table(found: Comparison) -> list[str]:
    rows = [("cost", "moves", "visited", "dead ends", "orders"), *_rows(found)]
    if not found.cheapest.maze.costs:
        rows = [row[1:] for row in rows]
    return table(rows, right=list(range(len(rows[0]) - 1)))


def _rows(found: Comparison) -> Iterator[tuple[str, ...]]:
    for orders, moves, visited, dead_ends, cost in found.groups:
        names = list(map(in_short, orders))
        first, *others = names if has_diagonals(orders[0]) else [" ".join(names)]
        yield *("none" if n is None else f"{n:,}" for n in (cost, moves, visited, dead_ends)), first
        yield from (("", "", "", "", name) for name in others)


def _count(found: Comparison) -> str:
    tried = sum(len(group.orders) for group in found.groups)
    return f"{counted(tried, 'order')}, {counted(len(found.groups), 'grid')}."


def _verdict(found: Comparison) -> str:
    ideal, best = found.cheapest, found.best_orders
    if ideal.moves is None:
        return "There is no path."
    route = f" ({shorten(ideal.directions, 60)})" if ideal.directions else ""
    if ideal.maze.costs:
        length, quality, verb = f"The cheapest path costs {ideal.cost:,}", "cheap", "costs"
    else:
        length = f"The shortest path takes {counted(ideal.moves, 'move')}"
        quality, verb = "short", "takes"
    if best:
        return f"{length}{route}. A path that {quality} is found by {counted(len(best), 'order')}."
    return f"{length}{route}. No order finds it: the best {verb} {found.groups[0].cost:,}."
