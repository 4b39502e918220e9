"""Values of the right shape -> Spec, with the checks that a schema cannot make."""

from typing import Any

from mazetool.engine import METHODS
from mazetool.files import position_in
from mazetool.maze import DEFAULT_STRATEGY, TO_MARKS, Maze, Strategy, has_diagonals
from mazetool.spec.directions import NO_DIAGONALS, StrategyError, parse_strategy, read_directions
from mazetool.spec.document import Document, Where, as_cell
from mazetool.spec.grid_text import GridText
from mazetool.spec.layout import Layout
from mazetool.spec.model import Expect, Spec
from mazetool.wording import shorten


def build_spec(document: Document, unusable: set[str], default_name: str) -> Spec | None:
    """Build the spec and report its problems. Return None if too little of it is usable."""
    data = {key: value for key, value in document.data.items() if key not in unusable}
    strategy = read_strategy(document, data["strategy"]) if "strategy" in data else DEFAULT_STRATEGY
    maze = Layout(document, data, unusable).build()
    algorithm = data.get("algorithm", "backtracking")
    if "ties" in data and not METHODS[algorithm].estimates and "algorithm" not in unusable:
        hint = "add algorithm: astar, or leave out ties"
        document.report(("ties",), f"ties is for astar, not for {algorithm}", hint, at_key=True)
    if "rooms" in data and has_diagonals(strategy):
        document.report(("strategy",), *NO_DIAGONALS)
    if maze is None:
        return None
    expect_span = document.spans.get("expect")
    return Spec(
        maze,
        name=default_name if data.get("name") is None else str(data["name"]),
        description="" if data.get("description") is None else str(data["description"]),
        strategy=strategy,
        names_strategy="strategy" in data,
        algorithm=algorithm,
        expect=_expect(document, data["expect"], maze) if "expect" in data else None,
        accept=data.get("accept", METHODS[algorithm].default_accept(maze)),
        states_accept="accept" in data,
        points=data.get("points", 1),
        ties=data.get("ties", "nearest"),
        expect_line=position_in(document.text, expect_span[0])[0] if expect_span else None,
    )


def read_strategy(document: Document, typed: str | list[str], within: Where = ()) -> Strategy:
    try:
        return parse_strategy(typed)
    except StrategyError as error:
        item = error.item if isinstance(typed, list) and len(typed) > 1 else 0
        document.report(
            (*within, "strategy", item), error.problems[0].message, error.problems[0].hint
        )
    return DEFAULT_STRATEGY


def _expect(document: Document, typed: dict[str, Any], maze: Maze) -> Expect:
    solved, moves, cost = typed.get("solved"), typed.get("moves"), typed.get("cost")
    for key in ("moves", "cost"):
        if key in typed and typed[key] is None:
            if typed.get("solved"):
                message = f"expect.{key} is empty, which means no path, but solved is true"
                document.report(("expect", key), message, at_key=True)
            solved = False
    directions = read_directions(typed["directions"]) if "directions" in typed else None
    if "directions" in typed and directions is None:
        message = f"expect.directions cannot be read: '{shorten(typed['directions'])}'"
        document.report(("expect", "directions"), message, "use letters, such as DRRD, or words")
    return Expect(
        solved=solved,
        moves=None if moves is None else int(moves),
        path=tuple(map(as_cell, typed["path"])) if "path" in typed else None,
        directions=None if directions is None else tuple(directions),
        grid=_expected_grid(document, typed["grid"], maze) if "grid" in typed else None,
        cost=None if cost is None else int(cost),
        visits=tuple(map(as_cell, typed["visits"])) if "visits" in typed else None,
    )


def _expected_grid(document: Document, typed: Any, maze: Maze) -> bytes:
    where = ("expect", "grid")
    rows = GridText(document, where, typed, "0123.#*xSE").rows
    if rows and (len(rows), len(rows[0])) != (maze.rows, maze.cols):
        sizes = f"{len(rows)} x {len(rows[0])}, but the maze is {maze.rows} x {maze.cols}"
        document.report(where, f"expect.grid is {sizes}", at_key=True)
    return "".join(rows).encode().translate(TO_MARKS)
