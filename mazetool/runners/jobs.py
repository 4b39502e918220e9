"""The job that a driver is given for each maze, and the grids that its reply holds."""

from collections.abc import Mapping
from typing import Any

from mazetool.assignment.model import Part
from mazetool.assignment.words import GRID, Argument, Word, value_of
from mazetool.maze import WALL
from mazetool.runners.find.outline import line_of
from mazetool.runners.languages.language import Build, Plan
from mazetool.spec import Spec


class Jobs:
    """Makes the jobs of one plan. languages/language.py gives their format."""

    def __init__(self, plan: Plan, build: Build, part: Part) -> None:
        self._plan, self._build, self._part = plan, build, part
        self._arguments: list[Argument] = [GRID]
        self._steps = [self._step(number) for number in range(len(plan.candidate.steps))]
        self._set = [(name, self._index(argument)) for name, argument in plan.set]

    def job(self, spec: Spec, from_entry: bool, record: bool = False) -> dict[str, Any]:
        """Return the job for one maze."""
        notation, maze = self._part.notation, spec.maze
        wall = notation.symbols[WALL]
        return self._build.facts | {
            "values": [value_of(argument, spec, notation) for argument in self._arguments],
            "steps": self._steps,
            "set": self._set,
            "entry": from_entry,
            "record": record,
            "start": maze.start,
            "cells": len(maze.walls),
            "wall": int(wall) if notation.is_numeric else wall,
        }

    def grid_and_zeros(self, reply: Mapping[str, Any]) -> tuple[Any, Any]:
        """Return the maze and the grid of zeros as the solver left them; None for one it lacks."""
        values = reply.get("values")
        made = dict(zip(self._arguments, values if isinstance(values, list) else (), strict=False))
        return made.get(GRID) or made.get(Word("lines")), made.get(Word("zeros"))

    def _step(self, number: int) -> dict[str, Any]:
        step, kind, name, owner, function = self._plan.candidate.steps[number]
        return {
            "kind": kind,
            "name": name,
            "owner": owner,
            "types": [parameter.type for parameter in function.parameters] if function else [],
            "line": function and line_of(function.node),
            "values": [self._index(argument) for argument in step.arguments or ()],
            "items": step.items,
        } | (self._build.facts["steps"][number] if "steps" in self._build.facts else {})

    def _index(self, argument: Argument) -> int:
        """The maze is one and the same wherever it is named. All else is made anew."""
        if argument == GRID:
            return 0
        self._arguments.append(argument)
        return len(self._arguments) - 1
