"""Whether a part's mazes suit it: one right program must be able to answer them all."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from mazetool import limits
from mazetool.assignment.deliveries import Delivery, deliveries
from mazetool.assignment.model import Case, Part, Slip
from mazetool.engine.all_paths import all_paths
from mazetool.maze import SIDES, Cell, Maze, Strategy, has_diagonals, in_short, show_cell
from mazetool.wording import counted

_AGREE = "the specs must agree; `mazetool audit --write-mazes` makes such a set"
WORDS_FOR = {"start": ("row", "col"), "exit": ("exit_row", "exit_col")}


def maze_slips(part: Part) -> Iterator[Slip]:
    ordered = [case for case in part.cases if case.spec.accept in ("exact", "path")]
    if unnamed := [case for case in ordered if not case.spec.names_strategy]:
        id, accept = unnamed[0].id, unnamed[0].spec.accept
        message = f"accept: {accept} judges the order of directions, but {id} has no strategy"
        hint = "add one, such as strategy: [down, right, up, left], or use accept: valid"
        if part.form.kind == "visits":
            message = f"the visits depend on the order of directions, but {id} has no strategy"
            hint = hint.removesuffix(", or use accept: valid")
        yield Slip(("accept" if part.accept else _list_of(unnamed[0]),), message, hint)
    searches = {(case.spec.algorithm, case.spec.ties): case.id for case in part.cases}
    if part.form.kind == "visits" and part.takes_programs and len(searches) > 1:
        one, other, *_ = searches.values()
        message = f"{one} and {other} differ in algorithm or ties, which the program is not told"
        yield Slip(("answer",), message, "give each search a part of its own")
    for delivery in deliveries(part) if part.cases else ():
        for message, hint in _untold(part, delivery, [] if unnamed else ordered):
            yield Slip((part.giving_key,), message, hint)
    if part.form.kind == "count" or part.form.all_paths:
        yield from islice(_too_many_paths(part), 1)


def _list_of(case: Case) -> str:
    return "hidden" if case.is_hidden else "mazes"


def _untold(part: Part, delivery: Delivery, ordered: list[Case]) -> Iterator[tuple[str, str]]:
    """Report what differs between the mazes although the program is not told it."""
    words = delivery.words
    if not words & {"grid", "lines", "walls"}:
        if part.calls:
            yield "the call never receives the maze", "pass grid, lines or walls, or use set"
        else:
            yield "the program never receives the maze", "add {grid}, {lines} or {walls}"
        return
    if "strategy" in delivery.passed:
        for case in [case for case in part.cases if has_diagonals(case.spec.strategy)][:1]:
            message = f"strategy is passed as letters, and the diagonals of {case.id} have none"
            yield message, "leave it out of the call, or write {strategy} in a template"
    if "strategy" not in words:
        for case in [c for c in ordered if c.spec.strategy != ordered[0].spec.strategy][:1]:
            mine, theirs = in_short(ordered[0].spec.strategy), in_short(case.spec.strategy)
            message = f"{ordered[0].id} has the strategy {mine}, and {case.id} has {theirs}"
            yield message, f"the program is not told the strategy, so {_AGREE}"
    for end in WORDS_FOR:
        if is_told(part, words, end):
            continue
        if end == "exit" and any(case.spec.maze.listed_exits is not None for case in part.cases):
            mazes = [case.spec.maze for case in part.cases]
            differ = len({frozenset(maze.exits) for maze in mazes}) > 1
            if differ and not all(map(exits_by_border, mazes)):
                message = "the mazes have different exits, and the program is not told them"
                yield message, "give it exits, or use exits: border in every spec"
        elif message := _disagreement(part.cases, words, end):
            yield message, f"the program is not told the {end}, so {_AGREE}"


def is_told(part: Part, words: set[str], end: str) -> bool:
    cells = part.notation.cells
    is_marked = end in cells and cells[end] != cells.get("open")
    drawings = ("".join(case.spec.maze.drawing) for case in part.cases)
    is_drawn = "lines" in words and all(end[0].upper() in drawing for drawing in drawings)
    is_named = end in words or f"{end}s" in words
    return is_named or is_drawn or (is_marked and bool(words & {"grid", "lines"}))


def exits_by_border(maze: Maze) -> bool:
    """Say whether the exits are all the ways out, which a program can find for itself."""
    ring = filter(maze.is_on_border, product(range(maze.rows), range(maze.cols)))
    ways_out = {
        cell
        for cell in filter(maze.is_open, ring)
        if any(way.beyond(cell) not in maze and not maze.has_wall(cell, way) for way in SIDES)
    }
    return ways_out - {maze.start} == set(maze.exits) - {maze.start}


def _disagreement(cases: tuple[Case, ...], words: set[str], end: str) -> str:
    untold = [axis for axis, word in enumerate(WORDS_FOR[end]) if word not in words]

    def cell(case: Case) -> Cell:
        return case.spec.maze.start if end == "start" else case.spec.maze.exit

    def place(case: Case, corner: Cell) -> tuple[int, ...]:
        size = case.spec.maze.rows, case.spec.maze.cols
        return tuple(cell(case)[axis] - corner[axis] * size[axis] for axis in untold)

    def at(case: Case, otherwise: str) -> str:
        return otherwise if case.is_hidden else f"at {show_cell(cell(case))}"

    corners = [(0, 0), (1, 1), *([(0, 1), (1, 0)] if end == "start" else [])]
    if any(len({place(case, corner) for case in cases}) == 1 for corner in corners):
        return ""
    first = cases[0]
    other = next(case for case in cases if place(case, (0, 0)) != place(first, (0, 0)))
    here, there = at(first, "in one place"), at(other, "in another place")
    return f"{first.id} has its {end} {here}, and {other.id} {there}"


def _too_many_paths(part: Part) -> Iterator[Slip]:
    for case in part.cases:
        maze = case.spec.maze
        most = max(1, min(limits.PATHS, limits.PATHS_TIMES_CELLS // len(maze.walls)))
        if _has_more_paths(maze, case.spec.strategy, most):
            message = f"{case.id} has more than {counted(most, 'path')}, which is the limit"
            message += "" if most == limits.PATHS else " for a maze of its size"
            key = "all_paths" if part.form.all_paths else "answer"
            yield Slip((key,), message, "add walls, or use a smaller maze")


@lru_cache(maxsize=256)  # a part is checked as it is loaded, and again once options have changed it
def _has_more_paths(maze: Maze, strategy: Strategy, most: int) -> bool:
    return next(islice(all_paths(maze, strategy), most, None), None) is not None
