"""Spec -> YAML that a person would be glad to edit."""

import os
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from mazetool.folders.folder import Notice, OutputFolder
from mazetool.maze import TO_DIGITS, in_words, show_cell, split_rows, symbol_rows
from mazetool.problems import MazetoolError, Problem
from mazetool.spec.model import Expect, Spec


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
    if spec.names_accept:
        text += f"accept: {spec.accept}\n"
    if spec.points != 1:
        text += f"points: {spec.points:.12f}".rstrip("0").rstrip(".") + "\n"
    if maze.exit == maze.start:  # the S hides the E
        text += f"exit: {show_cell(maze.exit)}\n"
    if spec.expect:
        text += yaml.safe_dump({"expect": _expect(spec.expect, maze.cols)}, default_flow_style=None)
    return text + "grid: |\n  " + b"\n  ".join(symbol_rows(maze.walls, maze)).decode() + "\n"


def _free_text(key: str, text: str) -> str:
    # Only escapes keep every kind of line break as it is.
    return yaml.safe_dump({key: text}, allow_unicode=text.isprintable(), width=88)


def _expect(expect: Expect, cols: int) -> dict[str, Any]:
    solved, moves, path, directions, grid, *_ = expect
    values = {
        "solved": solved,
        "moves": moves,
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
