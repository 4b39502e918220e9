"""Solve, check and draw the backtracking maze exercise. docs/python.md describes these names."""

# Each is loaded when it is first used, so that a command pays only for what it needs.
lazy from mazetool.assignment.loader import load_assignment as load_assignment
lazy from mazetool.assignment.model import Assignment as Assignment
lazy from mazetool.auditing.coverage import Audit as Audit
lazy from mazetool.batch.jobs import Outcome as Outcome
lazy from mazetool.batch.jobs import Summary as Summary
lazy from mazetool.commands.assign import assign as assign
lazy from mazetool.commands.audit import audit as audit
lazy from mazetool.commands.check import check as check
lazy from mazetool.commands.check import check_batch as check_batch
lazy from mazetool.commands.compare import compare as compare
lazy from mazetool.commands.draw import draw as draw
lazy from mazetool.commands.draw import draw_batch as draw_batch
lazy from mazetool.commands.draw import worksheet as worksheet
lazy from mazetool.commands.generate import generate as generate
lazy from mazetool.commands.generate import generate_batch as generate_batch
lazy from mazetool.commands.grade import Graded as Graded
lazy from mazetool.commands.grade import grade as grade
lazy from mazetool.commands.importing import import_batch as import_batch
lazy from mazetool.commands.paths import paths as paths
lazy from mazetool.commands.solve import Solution as Solution
lazy from mazetool.commands.solve import solve as solve
lazy from mazetool.commands.solve import solve_batch as solve_batch
lazy from mazetool.commands.validate import validate as validate
lazy from mazetool.comparison import Comparison as Comparison
lazy from mazetool.figures.figure import Figure as Figure
lazy from mazetool.grading.sheets import Report as Report
lazy from mazetool.grading.verdicts import Judgement as Judgement
lazy from mazetool.importers import import_maze as import_maze
lazy from mazetool.maze import Direction as Direction
lazy from mazetool.maze import Maze as Maze
lazy from mazetool.pages.player import Player as Player
lazy from mazetool.problems import MazetoolError as MazetoolError
lazy from mazetool.problems import Problem as Problem
lazy from mazetool.problems import SpecError as SpecError
lazy from mazetool.reports.destinations import write_reports as write_reports
lazy from mazetool.spec import Spec as Spec
lazy from mazetool.spec import load as load
lazy from mazetool.spec.schema import schema as schema
lazy from mazetool.spec.writer import Written as Written
lazy from mazetool.spec.writer import dump as dump

__version__ = "0.3.0"
