"""A finished search as all that a lecture says about it: refused tries and returns too."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from mazetool.engine.board import CODES, Board
from mazetool.engine.expansions import Waiting, expansions
from mazetool.engine.result import Result
from mazetool.maze import BY_STEP, DEAD, OPEN, PATH, WALL, Cell, Direction

Kind = Literal[
    # Backtracking. A frame goes on the stack at "start" and "call".
    "start",
    "call",
    "wall",  # this and the next three are refused tries
    "outside",
    "on_path",
    "tried",
    "dead_end",  # the cell is marked 3, and "false" comes next
    "false",  # at this and the next two, the cell's frame leaves the stack
    "exit",
    "true",
    # The searches with a frontier
    "seed",  # the start joins the frontier
    "visit",  # the cell leaves it
    "add",
    "shorten",  # astar finds a shorter way to a cell on the frontier
    "arrive",  # the cell just visited is the exit
    # The last event of any search
    "found",
    "no_path",
]
REFUSALS: tuple[Kind, ...] = ("wall", "outside", "on_path", "tried")
_BY_CODE = {code: way for way, code in CODES.items()}
_BY_MARK: dict[int, Kind] = {WALL: "wall", PATH: "on_path", DEAD: "tried"}


class Event(NamedTuple):
    kind: Kind
    cell: Cell  # the one entered, refused, marked, returned from or added
    direction: Direction | None = None  # of the step to `cell`; for "true", of the step onward
    moves: int = 0  # from the start to `cell`, or its cost where the search counts costs
    estimate: int | None = None  # astar's, of the moves left


def events(result: Result) -> Iterator[Event]:
    yield from _calls(result) if result.method.recurses else _expansions(result)
    if result.end is None:
        yield Event("no_path", result.maze.start)
    else:
        yield Event("found", result.end, moves=len(result.path) - 1)


def event_count(result: Result, most: int | None = None) -> int:
    """Exact up to `most`. Past it the counting may stop, at some number that is over `most`."""
    if most is not None and result.visited > most:
        return result.visited
    if not result.method.recurses:
        return sum(1 for _ in islice(events(result), None if most is None else most + 1))
    steps = (BY_STEP[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(result.path))
    tries = sum(result.strategy.index(step) + 1 for step in steps)
    return 2 + tries + len(result.path) + result.dead_ends * (len(result.strategy) + 2)


def _calls(result: Result) -> Iterator[Event]:
    """A try is the next call exactly when its cell is still open."""
    maze, board = result.maze, Board(result.maze, ())
    board.marks[board.place(maze.start)] = PATH
    stack = [(Event("start", maze.start), iter(result.strategy))]
    yield stack[0][0]
    while stack and not maze.is_exit(stack[-1][0].cell):
        frame, untried = stack[-1]
        if direction := next(untried, None):
            cell = direction.beyond(frame.cell)
            mark = WALL if maze.has_wall(frame.cell, direction) else board.marks[board.place(cell)]
            kind: Kind = (
                "call"
                if mark == OPEN
                else _BY_MARK[mark]
                if cell in maze or maze.has_wall(frame.cell, direction)
                else "outside"
            )
            yield (event := Event(kind, cell, direction, len(stack)))
            if mark == OPEN:
                board.marks[board.place(cell)] = PATH
                stack.append((event, iter(result.strategy)))
        else:
            board.marks[board.place(frame.cell)] = DEAD
            yield frame._replace(kind="dead_end")
            yield stack.pop()[0]._replace(kind="false")
    if stack:
        yield stack[-1][0]._replace(kind="exit")
    for (callee, _), (caller, _) in pairwise(reversed(stack)):
        yield caller._replace(kind="true", direction=callee.direction)


def _expansions(result: Result) -> Iterator[Event]:
    def event(kind: Kind, one: Waiting) -> Event:
        cell = result.board.cell(one.place)
        return Event(kind, cell, _BY_CODE.get(one.direction), one.paid, one.estimate)

    for taken, joined, *_ in expansions(result):
        if taken.place == result.order[0]:
            yield event("seed", taken)
        yield event("visit", taken)
        if taken.place in result.board.exits:
            yield event("arrive", taken)
        yield from (event("add" if one.is_new else "shorten", one) for one in joined)
