"""Spec -> YAML that a person would be glad to edit."""

import os
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from mazetool.folders.folder import Notice, OutputFolder
from mazetool.maze import TO_DIGITS, Maze, in_words, show_cell, split_rows, symbol_rows
from mazetool.problems import MazetoolError, Problem
from mazetool.spec.costs import cost_rows, costs_drawn
from mazetool.spec.ends import border_exits
from mazetool.spec.model import Expect, Spec
from mazetool.spec.rooms import drawing_of


class Written(NamedTuple):
    """What a command that writes specs has done."""

    files: list[str]
    problems: list[Problem]
    seed: int | None = None
    notices: Sequence[Notice] = ()
    readings: Sequence[str] = ()  # for each imported file, the maze that it was taken for

    def add(self, folder: OutputFolder, name: str, content: bytes) -> None:
        """Write a file and list it, or list why it could not be written."""
        try:
            folder.write(name, content)
            self.files.append(folder.locate(name))
        except MazetoolError as error:
            self.problems.extend(error.problems)


def dump(spec: Spec) -> str:
    """The spec as YAML, which loads back equal. Defaults are left out."""
    maze = spec.maze
    text = _free_text("name", spec.name)
    if spec.description:
        text += _free_text("description", spec.description)
    if spec.names_strategy:
        text += f"strategy: [{in_words(spec.strategy)}]\n"
    if spec.algorithm != "backtracking":
        text += f"algorithm: {spec.algorithm}\n"
    if spec.ties != "nearest" and spec.method.estimates:
        text += f"ties: {spec.ties}\n"
    if spec.names_accept:
        text += f"accept: {spec.accept}\n"
    if spec.points != 1:
        text += f"points: {spec.points:.12f}".rstrip("0").rstrip(".") + "\n"
    text += _ends(maze)
    if spec.expect:
        text += yaml.safe_dump({"expect": _expect(spec.expect, maze.cols)}, default_flow_style=None)
    return text + _drawing(maze)


def _ends(maze: Maze) -> str:
    """Write the keys for the ends that S and E in the drawing would not give back."""
    has_letters = not maze.costs  # a letter would hide its cell's cost
    text = "" if has_letters else f"start: {show_cell(maze.start)}\n"
    is_drawn = has_letters and not maze.is_exit(maze.start)  # the S hides an E
    exits = maze.listed_exits
    if exits is None:
        return text if is_drawn else f"{text}exit: {show_cell(maze.exit)}\n"
    if exits == border_exits(maze):
        return f"{text}exits: border\n"
    if is_drawn and len(exits) > 1 and list(exits) == sorted(exits):
        return text
    return f"{text}exits: [{', '.join(map(show_cell, exits))}]\n"


def _drawing(maze: Maze) -> str:
    if maze.sides:
        return _block("rooms", [line.rstrip() for line in drawing_of(maze)])
    if not maze.costs:
        return _block("grid", [row.decode() for row in symbol_rows(maze.walls, maze)])
    if costs := costs_drawn(maze):
        return yaml.safe_dump({"costs": costs}, default_flow_style=None) + _block(
            "grid", maze.drawing
        )
    if maze.cols == 1:  # with no separator in a row, 12 would be two cells
        return f"costs: numbers\ngrid: {cost_rows(maze)}\n"
    between = " " if max(maze.cost_grid) > 9 else ""
    rows = [between.join(map(str, row)) for row in cost_rows(maze)]
    return "costs: numbers\n" + _block("grid", rows)


def _block(key: str, lines: Sequence[str]) -> str:
    return f"{key}: |\n  " + "\n  ".join(lines) + "\n"


def _free_text(key: str, text: str) -> str:
    # Only escapes keep every kind of line break as it is.
    return yaml.safe_dump({key: text}, allow_unicode=text.isprintable(), width=88)


def _expect(expect: Expect, cols: int) -> dict[str, Any]:
    solved, moves, path, directions, grid, cost, visits = expect
    values = {
        "solved": solved,
        "moves": moves,
        "cost": cost,
        "visits": None if visits is None else [list(cell) for cell in visits],
        "path": None if path is None else [list(cell) for cell in path],
        "directions": None if directions is None else in_words(tuple(directions)),
        "grid": grid and [row.decode() for row in split_rows(grid.translate(TO_DIGITS), cols)],
    }
    return {key: value for key, value in values.items() if value is not None}


def sweep_set(folder: OutputFolder, names: list[str]) -> None:
    """Remove the numbered mazes of an earlier set, and point out those that have to stay."""
    folder.sweep(["yaml"])
    known = {*map(folder.locate, names), *(notice.path for notice in folder.notices)}
    for name in sorted(os.listdir(folder.path or ".")):
        if re.fullmatch(r"maze-\d+\.yaml", name) and folder.locate(name) not in known:
            folder.notices.append(Notice("left over", folder.locate(name), "it is not of this set"))
