"""Solve, check and draw the backtracking maze exercise. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

if TYPE_CHECKING:
    from mazetool.assignment.loader import load_assignment as load_assignment
    from mazetool.assignment.model import Assignment as Assignment
    from mazetool.auditing.coverage import Audit as Audit
    from mazetool.batch.jobs import Outcome as Outcome
    from mazetool.batch.jobs import Summary as Summary
    from mazetool.commands.assign import assign as assign
    from mazetool.commands.audit import audit as audit
    from mazetool.commands.check import check as check
    from mazetool.commands.check import check_batch as check_batch
    from mazetool.commands.compare import compare as compare
    from mazetool.commands.draw import draw as draw
    from mazetool.commands.draw import draw_batch as draw_batch
    from mazetool.commands.draw import worksheet as worksheet
    from mazetool.commands.generate import generate as generate
    from mazetool.commands.generate import generate_batch as generate_batch
    from mazetool.commands.grade import Graded as Graded
    from mazetool.commands.grade import grade as grade
    from mazetool.commands.importing import import_batch as import_batch
    from mazetool.commands.paths import paths as paths
    from mazetool.commands.solve import Solution as Solution
    from mazetool.commands.solve import solve as solve
    from mazetool.commands.solve import solve_batch as solve_batch
    from mazetool.commands.validate import validate as validate
    from mazetool.comparison import Comparison as Comparison
    from mazetool.figures.figure import Figure as Figure
    from mazetool.grading.sheets import Report as Report
    from mazetool.grading.verdicts import Judgement as Judgement
    from mazetool.importers import import_maze as import_maze
    from mazetool.maze import Direction as Direction
    from mazetool.maze import Maze as Maze
    from mazetool.pages.player import Player as Player
    from mazetool.problems import MazetoolError as MazetoolError
    from mazetool.problems import Problem as Problem
    from mazetool.problems import SpecError as SpecError
    from mazetool.reports.destinations import write_reports as write_reports
    from mazetool.spec import Spec as Spec
    from mazetool.spec import load as load
    from mazetool.spec.schema import schema as schema
    from mazetool.spec.writer import Written as Written
    from mazetool.spec.writer import dump as dump

if not TYPE_CHECKING:  # so that a type checker still catches a misspelt name
    # The imports above run only when a name is first used, so a command pays for what it needs.
    _MODULES = {
        words[-1]: words[1]
        for words in map(str.split, __loader__.get_data(__file__).decode().splitlines())
        if words[:1] == ["from"] and words[1].startswith("mazetool.")
    }
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'mazetool' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(_MODULES[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__
