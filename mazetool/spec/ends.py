"""The start and the exits of a spec, from its keys and from the letters in its drawing."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from mazetool import limits
from mazetool.maze import NOWHERE, SIDES, Cell, Maze, show_cell
from mazetool.spec.document import Where, as_cell, name_of

if TYPE_CHECKING:
    from mazetool.spec.layout import Layout

_LETTERS = {"start": "S", "exit": "E"}


def with_ends(layout: Layout, maze: Maze) -> Maze | None:
    """Give a maze its start and exits. Return None if one of them is missing or misplaced."""
    start = _only(layout, maze, "start")
    if "exits" in layout.unusable:
        return None
    has_second = layout.symbols.find("E") != layout.symbols.rfind("E")
    if "exits" not in layout.data and (not has_second or "exit" in layout.data):
        exit = _only(layout, maze, "exit")
        return replace(maze, start=start, exit=exit) if start and exit else None
    if _has_too_many(layout, maze):
        return None
    drawn = [divmod(found.start(), maze.cols) for found in re.finditer("E", layout.symbols)]
    maze = replace(maze, start=start or NOWHERE)
    exits = _several(layout, maze, drawn)
    return replace(maze, exit=(*exits, NOWHERE)[0], listed_exits=exits) if start else None


def border_exits(maze: Maze) -> tuple[Cell, ...]:
    """List the open cells of the outer ring, or the rooms that have a door, less the start."""
    ring = {(row, col) for row in (0, maze.rows - 1) for col in range(maze.cols)}
    ring |= {(row, col) for row in range(maze.rows) for col in (0, maze.cols - 1)}
    return tuple(
        cell
        for cell in sorted(ring - {maze.start})
        if maze.is_open(cell)
        and any(way.beyond(cell) not in maze and not maze.has_wall(cell, way) for way in SIDES)
    )


def _has_too_many(layout: Layout, maze: Maze) -> bool:
    """Count the exits before they are listed, which takes far more memory than their cells."""
    typed = layout.data.get("exits", ())
    ring = maze.rows * maze.cols - max(maze.rows - 2, 0) * max(maze.cols - 2, 0)
    most = max(layout.symbols.count("E"), ring - 1 if typed == "border" else len(typed))
    if most > limits.EXITS:
        message = f"the maze has up to {most:,} exits; the limit is {limits.EXITS:,}"
        layout.document.report_key("exits" if typed else layout.key, message)
    return most > limits.EXITS


def _only(layout: Layout, maze: Maze, key: str) -> Cell | None:
    """Find the start or the one exit, by its key or by its letter."""
    document, letter, source = layout.document, _LETTERS[key], layout.source
    first = layout.symbols.find(letter)
    drawn = divmod(first, maze.cols) if first >= 0 else None
    if drawn and (second := layout.symbols.find(letter, first + 1)) >= 0:
        message = f"the {source} has a second {letter}; the first is at {show_cell(drawn)}"
        hint = "a maze has one start" if key == "start" else "for several exits, leave out exit"
        layout.report_drawn(divmod(second, maze.cols), message, hint)
    if key not in layout.data:
        if drawn:
            layout.check_open(None, f"the {key}", drawn, maze)
        elif key not in layout.unusable:
            hint = f"put {letter} in the {source}, or add {key}: [row, col]"
            document.report((layout.key,), f"the maze has no {key}", hint, at_key=True)
        return drawn
    cell = as_cell(layout.data[key])
    if drawn and drawn != cell:
        message = f"{key} is {show_cell(cell)}, but the {source} has {letter} at {show_cell(drawn)}"
        document.report((key,), message, "rows and columns count from 0; keep just one")
        return None
    if not layout.is_inside((key,), cell):
        return None
    layout.check_open((key,), f"the {key}", cell, maze)
    return cell


def _several(layout: Layout, maze: Maze, drawn: list[Cell]) -> tuple[Cell, ...]:
    typed = layout.data.get("exits")
    if typed is None:
        for cell in drawn:
            layout.check_open(None, "the exit", cell, maze)
        return tuple(drawn)
    exits = dict.fromkeys(border_exits(maze) if typed == "border" else ())
    for number, cell in enumerate(map(as_cell, [] if typed == "border" else typed)):
        where: Where = ("exits", number)
        if cell in exits:
            layout.document.report(where, f"exits has {show_cell(cell)} twice")
        elif layout.is_inside(where, cell):
            layout.check_open(where, name_of(where), cell, maze)
        exits[cell] = None
    if stray := next((cell for cell in drawn if cell not in exits), None):
        message = f"the {layout.source} has E at {show_cell(stray)}, which is not one of the exits"
        layout.report_drawn(
            stray, message, "draw every exit as E and leave out exits, or draw none"
        )
    return tuple(exits)
