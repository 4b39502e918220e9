"""The words that stand for a part of the maze, in a call or in a template."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from mazetool.maze import WALL, Cell, Maze, in_short
from mazetool.notation import Notation
from mazetool.spec import Spec

Kind = Literal["grid", "number", "flag", "text", "cell", "cells", "object"]

KINDS: dict[str, Kind] = {
    "grid": "grid",
    "lines": "grid",
    "zeros": "grid",
    "rows": "number",
    "cols": "number",
    "wall_count": "number",
    "exit_count": "number",
    "row": "number",
    "col": "number",
    "exit_row": "number",
    "exit_col": "number",
    "start": "cell",
    "exit": "cell",
    "exits": "cells",
    "walls": "cells",
    "strategy": "text",
}


class Word(NamedTuple):
    name: str


class Instance(NamedTuple):
    """An argument that makes an object, such as `Maze(grid)`."""

    name: str  # of its class
    arguments: tuple[Argument, ...]  # none of them is an Instance


Argument = Word | Instance | bool | int | str
GRID = Word("grid")


def words_of(arguments: Iterable[Argument]) -> set[str]:
    """Return the words among some arguments, with those that an object is made from."""
    plain = (p for a in arguments for p in (a.arguments if isinstance(a, Instance) else [a]))
    return {argument.name for argument in plain if isinstance(argument, Word)}


def kind_of(argument: Argument) -> Kind:
    if isinstance(argument, Word):
        return KINDS[argument.name]
    if isinstance(argument, Instance):
        return "object"
    if isinstance(argument, bool):
        return "flag"
    return "number" if isinstance(argument, int) else "text"


def value_of(argument: Argument, spec: Spec, notation: Notation) -> Any:
    """Return a word's value as plain JSON, which a driver turns into the learner's type."""
    if not isinstance(argument, Word):
        return None if isinstance(argument, Instance) else argument  # a driver makes the object
    maze, origin = spec.maze, notation.origin
    match argument.name:
        case "grid":
            return notation.rows_of(maze)
        case "lines":
            return list(maze.drawing) or ["".join(map(str, row)) for row in notation.rows_of(maze)]
        case "zeros":
            return [[0] * maze.cols] * maze.rows
        case "start" | "exit":
            return _cell(getattr(maze, argument.name), notation)
        case "exits":
            return [_cell(cell, notation) for cell in maze.exits]
        case "walls":
            return [_cell(cell, notation) for cell in _walls(maze)]
        case "strategy":
            return in_short(spec.strategy)
    return {
        "rows": maze.rows,
        "cols": maze.cols,
        "wall_count": maze.walls.count(WALL),
        "exit_count": len(maze.exits),
        "row": maze.start[0] + origin,
        "col": maze.start[1] + origin,
        "exit_row": maze.exit[0] + origin,
        "exit_col": maze.exit[1] + origin,
    }[argument.name]


def _cell(cell: Cell, notation: Notation) -> dict[str, Any]:
    """Give a cell as two numbers in order, and under the field names that say which is which."""
    pair = notation.written(cell)
    named = {"row": cell[0] + notation.origin, "col": cell[1] + notation.origin}
    if notation.axes == "x,y":
        named |= {"x": pair[0], "y": pair[1]}
    return {"cell": pair, "named": named}


def _walls(maze: Maze) -> list[Cell]:
    return [divmod(index, maze.cols) for index, mark in enumerate(maze.walls) if mark == WALL]
