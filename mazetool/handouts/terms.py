"""What a right program must be told of a part's mazes, the hidden ones included."""

from collections.abc import Iterable
from typing import NamedTuple

from mazetool.assignment.deliveries import deliveries
from mazetool.assignment.maze_checks import WORDS_FOR, exits_by_border, is_told
from mazetool.assignment.model import Part
from mazetool.maze import Accept, Cell, Direction, Maze, Strategy, Ties
from mazetool.spec import Spec


class Rule(NamedTuple):
    """How a maze is to be searched."""

    accept: Accept
    ways: Strategy  # none, if the program is given them
    search: str = ""  # the algorithm, if the answer depends on it
    ties: Ties | None = None


class Terms(NamedTuple):
    worth: float
    hidden: int  # how many mazes
    size: Cell | None  # if all have the same
    kinds: set[str]  # of "blocks", "costs" and "rooms"
    signs: list[tuple[str, int]]  # those that draw mazes with costs, and what each costs
    rules: dict[Rule, list[str]]  # with the names of their mazes
    # The row and column of "start" and "exit", such as ("1", "cols - 2"), unless they are given.
    places: dict[str, tuple[str, str]]
    exits: tuple[Cell, ...]  # if there are several that are not given, and not the border
    has_border_exits: bool


def terms_of(part: Part) -> Terms:
    """Sum up a part that has been prepared."""
    mazes = [case.spec.maze for case in part.cases]
    given = [delivery.words for delivery in deliveries(part)]
    rules: dict[Rule, list[str]] = {}
    is_given = bool(given) and all("strategy" in words for words in given)
    for case in part.cases:
        rules.setdefault(_rule(case.spec, is_given), []).append(case.name)
    untold = [
        end
        for end, axes in WORDS_FOR.items()
        if not all(is_told(part, words, end) or words >= set(axes) for words in given)
    ]
    several = "exit" in untold and any(maze.listed_exits is not None for maze in mazes)
    by_border = several and all(map(exits_by_border, mazes))
    return Terms(
        sum(case.spec.points for case in part.cases),
        sum(case.is_hidden for case in part.cases),
        _shared((maze.rows, maze.cols) for maze in mazes),
        {"rooms" if maze.sides else "costs" if maze.costs else "blocks" for maze in mazes},
        sorted({sign for maze in mazes for sign in _signs(maze)}),
        rules,
        {
            end: (_place(part, mazes, end, 0), _place(part, mazes, end, 1))
            for end in untold
            if end == "start" or not several
        },
        mazes[0].exits if several and not by_border else (),
        by_border,
    )


def _rule(spec: Spec, is_given: bool) -> Rule:
    ways = () if is_given else spec.strategy
    if spec.accept in ("exact", "path"):
        return Rule(spec.accept, ways, spec.algorithm, spec.ties if spec.method.estimates else None)
    return Rule(spec.accept, tuple(way for way in Direction if way in ways))


def _signs(maze: Maze) -> Iterable[tuple[str, int]]:
    signs = "".join(maze.drawing)
    return zip(signs, maze.cost_grid, strict=True) if len(signs) == len(maze.cost_grid) else ()


def _place(part: Part, mazes: list[Maze], end: str, axis: int) -> str:
    """Write an end's row or column: as a number, from the far side, or as its word."""
    size, origin = ("rows", "cols")[axis], part.notation.origin
    if (at := _shared(getattr(maze, end)[axis] + origin for maze in mazes)) is not None:
        return str(at)
    gap = _shared(getattr(maze, size) - getattr(maze, end)[axis] - origin for maze in mazes)
    return WORDS_FOR[end][axis] if gap is None else f"{size} - {gap}".removesuffix(" - 0")


def _shared[Value](values: Iterable[Value]) -> Value | None:
    first, *others = set(values)
    return None if others else first
