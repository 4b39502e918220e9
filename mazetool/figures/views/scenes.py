"""How a search stands at each of its events, for the slides."""

from collections.abc import Iterator
from typing import NamedTuple

from mazetool.engine import Result
from mazetool.engine.board import Board
from mazetool.engine.events import REFUSALS, Event, events
from mazetool.figures.parts.cells import CURRENT, FRONTIER, Snapshot
from mazetool.maze import DEAD, PATH, Cell
from mazetool.wording.phrases import phrase


class Row(NamedTuple):
    """A call, with the direction that it is trying or its value. Or a cell of the frontier."""

    cell: Cell
    remark: str = ""


class Scene(NamedTuple):
    event: Event
    snapshot: Snapshot
    rows: list[Row]  # the top of the stack, or the front of the frontier, comes first


def scenes(result: Result) -> Iterator[Scene]:
    return _calls(result) if result.method.recurses else _expansions(result)


def _calls(result: Result) -> Iterator[Scene]:
    """Yield the scenes of a recursive search. A call is still shown as it returns."""
    place, marks = result.board.place, Board(result.maze, ()).marks
    stack: list[Row] = []
    visited = 0
    for event in events(result):
        if event.direction and event.kind in (*REFUSALS, "call"):
            stack[-1] = Row(stack[-1].cell, phrase(event.direction.word))
        if event.kind in ("start", "call"):
            marks[place(event.cell)], visited = PATH, visited + 1
            stack.append(Row(event.cell))
        elif event.kind == "dead_end":
            marks[place(event.cell)], stack[-1] = DEAD, Row(event.cell)
        rows = stack[::-1]
        if event.kind in ("false", "exit", "true"):
            rows[0] = Row(stack.pop().cell, "false" if event.kind == "false" else "true")
        shown = marks.copy()
        if rows and shown[place(rows[0].cell)] == PATH:
            shown[place(rows[0].cell)] = CURRENT
        yield Scene(event, Snapshot(result.maze, result.board, shown, result.order[:visited]), rows)


def _expansions(result: Result) -> Iterator[Scene]:
    board, marks = result.board, Board(result.maze, ()).marks
    waiting: dict[Cell, Event] = {}  # in the order found
    visited = 0
    for event in events(result):
        if event.kind in ("seed", "add", "shorten"):
            waiting.pop(event.cell, None)
            waiting[event.cell], marks[board.place(event.cell)] = event, FRONTIER
        elif event.kind == "visit":
            del waiting[event.cell]
            marks[board.place(event.cell)], visited = DEAD, visited + 1
        shown, visits = marks.copy(), result.order[:visited]
        if visits and event.kind != "no_path":
            for place in board.trail(visits[0], visits[-1]):
                shown[place] = PATH
            shown[visits[-1]] = PATH if event.kind == "found" else CURRENT
        rows = [Row(one.cell, cost_remark(one, result)) for one in _ranked(waiting, result)]
        yield Scene(event, Snapshot(result.maze, board, shown, visits, backtracks=False), rows)


def _ranked(waiting: dict[Cell, Event], result: Result) -> list[Event]:
    def rank(event: Event) -> tuple[int, int]:
        left = event.estimate or 0
        return event.moves + left, left if result.ties == "nearest" else 0

    oldest_first = list(waiting.values())
    return (
        oldest_first[::-1] if result.method.frontier == "stack" else sorted(oldest_first, key=rank)
    )


def cost_remark(event: Event, result: Result) -> str:
    if not result.method.counts_costs:
        return ""
    return str(event.moves) if event.estimate is None else f"{event.moves} + {event.estimate}"
