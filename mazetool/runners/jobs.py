"""The job that a driver is given for each maze, and the grids that its reply holds."""

from collections.abc import Mapping
from typing import Any

from mazetool.assignment.model import Part
from mazetool.assignment.words import GRID, Instance, Word, value_of
from mazetool.maze import WALL
from mazetool.runners.languages.language import Action, Build, Plan
from mazetool.spec import Spec


class Jobs:
    """Makes the jobs of one plan. languages/language.py gives their format."""

    def __init__(self, plan: Plan, build: Build, part: Part) -> None:
        self._plan, self._build, self._part = plan, build, part
        named = build.facts.get("steps") or [{}] * len(plan.actions)
        self._steps = [_step(a) | own for a, own in zip(plan.actions, named, strict=True)]

    def job(self, spec: Spec, from_entry: bool, record: bool = False) -> dict[str, Any]:
        """Return the job for one maze."""
        notation, maze = self._part.notation, spec.maze
        wall = notation.symbols[WALL]
        return self._build.facts | {
            "values": [value_of(argument, spec, notation) for argument in self._plan.values],
            "steps": self._steps,
            "entry": from_entry,
            "record": record,
            "start": maze.start,
            "cells": len(maze.walls),
            "wall": int(wall) if notation.is_numeric else wall,
        }

    def grid_and_zeros(self, reply: Mapping[str, Any]) -> tuple[Any, Any]:
        """Return the maze and the grid of zeros as the solver left them; None for one it lacks."""
        values = reply.get("values")
        made = dict(
            zip(self._plan.values, values if isinstance(values, list) else (), strict=False)
        )
        return made.get(GRID) or made.get(Word("lines")), made.get(Word("zeros"))

    def is_copied(self, grid: Any, job: Mapping[str, Any]) -> bool:
        """Say whether the maze went into an object and is unchanged, as if that made a copy."""
        objects = [value for value in self._plan.values if isinstance(value, Instance)]
        givers = [w for w in (GRID, Word("lines")) if any(w in o.arguments for o in objects)]
        given = (job["values"][self._plan.values.index(word)] for word in givers)
        return any(_symbols(grid) == _symbols(rows) for rows in given)


def _symbols(grid: Any) -> str:
    return "".join(map(_symbols, grid)) if isinstance(grid, list) else str(grid)


def _step(action: Action) -> dict[str, Any]:
    told = {key: getattr(action, key) for key in ("kind", "name", "owner", "items", "into")}
    return told | {"values": action.slots}
