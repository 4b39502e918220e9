"""A search, or a learner's record, as the rows of numbers that the player's script reads."""

from collections.abc import Iterable, Iterator, Sequence

from mazetool.engine import Result
from mazetool.engine.events import events
from mazetool.maze import BY_STEP, DEAD, PATH, WALL, Cell, Direction, Maze
from mazetool.pages.words import KINDS
lazy from mazetool.records import Call

# Indexes into KINDS and the directions, with a cell between them. Next is astar's estimate, the
# found path's cost or, in a learner's record, the mark that was seen. NONE stands for any that is
# missing. Last, where the player shows them, are the event's moves.
Row = tuple[int, ...]
NONE = -1

WAYS: dict[Direction | None, int] = {None: NONE} | {way: at for at, way in enumerate(Direction)}
_KINDS = {kind: at for at, kind in enumerate(KINDS)}
_PUSHES = {_KINDS[kind] for kind in ("start", "call", "own_call")}
_POPS = {_KINDS[kind] for kind in ("false", "own_true", "own_false", "own_end")}
_REFUSALS = {WALL: "wall", PATH: "on_path", DEAD: "tried"}
_ENDINGS = {True: "own_true", False: "own_false", None: "own_end"}


def _row(kind: str, cell: Cell, way: Direction | None, number: int | None) -> Row:
    return _KINDS[kind], cell[0], cell[1], WAYS[way], NONE if number is None else number


def rows_of(result: Result) -> Iterator[Row]:
    for kind, cell, way, moves, estimate in events(result):
        row = _row(kind, cell, way, result.cost if kind == "found" else estimate)
        yield (*row, moves) if kind in ("seed", "add", "shorten", "found") else row


def rows_of_calls(maze: Maze, calls: Sequence[Call], count: int) -> tuple[list[Row], list[int]]:
    """The first `count` calls, and the step at which each of them is made."""
    rows: list[Row] = []
    steps: list[int] = []
    stack: list[Call] = []

    def endings(depth: int) -> Iterator[Row]:
        while stack and stack[-1].depth >= depth:
            ended = stack.pop()
            yield _row(_ENDINGS[ended.returned], ended.cell, None, ended.after)

    for at, call in enumerate(calls[:count]):
        rows += endings(call.depth)
        row, col = stack[-1].cell if stack else call.cell
        way = BY_STEP.get((call.cell[0] - row, call.cell[1] - col))
        is_leaf = at + 1 == len(calls) or calls[at + 1].depth <= call.depth
        refusal = _refusal(maze, call) if way and is_leaf else None
        rows.append(_row(refusal or "own_call", call.cell, way, call.before))
        steps.append(len(rows))
        if not refusal:
            stack.append(call)
    if count >= len(calls):  # a call that was never seen to return stays on the stack
        unfinished = [call.depth for call in stack if call.returned is None]
        rows += endings(max(unfinished, default=-1) + 1)
    return rows, steps


def _refusal(maze: Maze, call: Call) -> str | None:
    if call.returned is not False or call.before != call.after:
        return None
    if call.cell not in maze:
        return "outside"
    return _REFUSALS.get(call.before or 0) if maze.is_open(call.cell) else "wall"


def step_of_return(rows: Sequence[Row], step: int) -> int:
    """Of the call made at `step`. It is `step` itself if that call is refused or never ends."""
    depth = 0
    for at, (kind, *_) in enumerate(rows[step - 1 :], start=step):
        depth += (kind in _PUSHES) - (kind in _POPS)
        if depth == 0:
            return at
    return step


def trail_after(rows: Iterable[Row]) -> list[Cell]:
    """The cells of the calls that have not failed."""
    trail: list[Cell] = []
    for kind, row, col, *_ in rows:
        if kind in _PUSHES:
            trail.append((row, col))
        elif kind in _POPS:
            trail.pop()
    return trail


def packed(walks: Iterable[Iterable[Row]]) -> dict[str, object]:
    """Orders share most of their events, so each is written once, and a walk lists indexes."""
    table: dict[Row, int] = {}
    indexes = [[table.setdefault(row, len(table)) for row in walk] for walk in walks]
    return {"events": list(table), "walks": indexes}
