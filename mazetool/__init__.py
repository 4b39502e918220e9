"""Solve, check and draw the backtracking maze exercise. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from mazetool.api.checking import check as check
    from mazetool.api.comparing import compare as compare
    from mazetool.api.drawing import draw as draw
    from mazetool.api.drawing import worksheet as worksheet
    from mazetool.api.listing import paths as paths
    from mazetool.api.solving import Solution as Solution
    from mazetool.api.solving import solve as solve
    from mazetool.auditing.coverage import Audit as Audit
    from mazetool.batch.auditing import audit as audit
    from mazetool.batch.checking import check_batch as check_batch
    from mazetool.batch.drawing import draw_batch as draw_batch
    from mazetool.batch.generating import generate as generate
    from mazetool.batch.generating import generate_batch as generate_batch
    from mazetool.batch.importing import import_batch as import_batch
    from mazetool.batch.running import Outcome as Outcome
    from mazetool.batch.running import Summary as Summary
    from mazetool.batch.solving import solve_batch as solve_batch
    from mazetool.batch.validating import validate as validate
    from mazetool.comparison import Comparison as Comparison
    from mazetool.figures.figure import Figure as Figure
    from mazetool.grading.verdicts import Judgement as Judgement
    from mazetool.grading.verdicts import Report as Report
    from mazetool.importers import import_maze as import_maze
    from mazetool.maze import Direction as Direction
    from mazetool.maze import Maze as Maze
    from mazetool.problems import MazetoolError as MazetoolError
    from mazetool.problems import Problem as Problem
    from mazetool.problems import SpecError as SpecError
    from mazetool.reports import write_reports as write_reports
    from mazetool.spec import Spec as Spec
    from mazetool.spec import load as load
    from mazetool.spec.shape import schema as schema
    from mazetool.spec.writing import Written as Written
    from mazetool.spec.writing import dump as dump

# A name is imported when it is first used, so that a command pays only for what it needs.
_NAMES_BY_MODULE = {
    "api.checking": ["check"],
    "api.comparing": ["compare"],
    "api.drawing": ["draw", "worksheet"],
    "api.listing": ["paths"],
    "api.solving": ["Solution", "solve"],
    "auditing.coverage": ["Audit"],
    "batch.auditing": ["audit"],
    "batch.checking": ["check_batch"],
    "batch.drawing": ["draw_batch"],
    "batch.generating": ["generate", "generate_batch"],
    "batch.importing": ["import_batch"],
    "batch.running": ["Outcome", "Summary"],
    "batch.solving": ["solve_batch"],
    "batch.validating": ["validate"],
    "comparison": ["Comparison"],
    "figures.figure": ["Figure"],
    "grading.verdicts": ["Judgement", "Report"],
    "importers": ["import_maze"],
    "maze": ["Direction", "Maze"],
    "problems": ["MazetoolError", "Problem", "SpecError"],
    "reports": ["write_reports"],
    "spec": ["Spec", "load"],
    "spec.shape": ["schema"],
    "spec.writing": ["Written", "dump"],
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

if not TYPE_CHECKING:  # so that a type checker still catches a misspelt name
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'mazetool' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"mazetool.{_MODULES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
