"""All that depends only on the maze. Each part is worked out once, when first needed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from mazetool.engine import Result, search
from mazetool.engine.all_paths import all_paths
from mazetool.engine.board import Board
from mazetool.grading.diagnosis.mistakes import PERMITTED, Mistake, catalogue
from mazetool.grading.diagnosis.witnesses import Witnesses
from mazetool.grading.diagnosis.wrong_solver import WrongSolver
from mazetool.grading.verdicts import MOST_CAUSES, Fault, Suspect
from mazetool.maze import in_short, path_of, transpose, walls_of
from mazetool.spec import Spec

# Some 300 wrong solvers are run on the maze, which takes a few seconds at this size.
LARGEST_DIAGNOSED = 50_000
_SEEN_AT_A_GLANCE = {"not-solved", "walls-changed", "transposed"}


class Diagnosis(NamedTuple):
    suspects: Sequence[Suspect] = ()  # the simplest first
    strategies: Sequence[str] = ()  # every order that gives this answer
    departure: Fault | None = None  # where the walk of the simplest cause goes astray
    was_skipped: bool = False

    @property
    def causes(self) -> list[str]:
        return list(dict.fromkeys(suspect.cause for suspect in self.suspects))[:MOST_CAUSES]


class AnswerKey:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.maze = spec, spec.maze
        self._grids: dict[WrongSolver, bytes] = {}

    @property
    def has_wrong_solvers(self) -> bool:
        """They all backtrack, through blocks and to one exit."""
        return self.spec.method.recurses and self.maze.is_classic

    @property
    def wants_shortest(self) -> bool:
        """Without costs, the cheapest path is the shortest."""
        accept = self.spec.accept
        return accept == "shortest" or (accept == "cheapest" and not self.maze.costs)

    @cached_property
    def result(self) -> Result:
        return self.spec.search()

    @cached_property
    def shortest(self) -> Result:
        method = self.spec.method
        if method.frontier == "queue" or (method.counts_costs and not self.maze.costs):
            return self.result
        return search(self.maze, self.spec.strategy, "bfs")

    @cached_property
    def cheapest(self) -> Result:
        if not self.maze.costs:
            return self.shortest
        if self.spec.method.counts_costs:
            return self.result
        return search(self.maze, self.spec.strategy, "dijkstra")

    @property
    def model(self) -> Result:
        """A result that would be judged correct."""
        if self.spec.accept == "cheapest":
            return self.cheapest
        return self.shortest if self.spec.accept == "shortest" else self.result

    @cached_property
    def model_grid(self) -> list[str]:
        """A grid that would be judged correct."""
        return self.model.grid

    @cached_property
    def path_count(self) -> int:
        """Of simple paths. An assignment refuses a maze that has too many."""
        return sum(1 for _ in all_paths(self.maze, self.spec.strategy))

    @cached_property
    def for_paths(self) -> AnswerKey:
        """For an answer that cannot show dead ends, of which `exact` can ask only the path."""
        return AnswerKey(replace(self.spec, accept="path")) if self.spec.accept == "exact" else self

    @cached_property
    def other_directions(self) -> list[tuple[Suspect, AnswerKey]]:
        """The keys to which solvers with the wrong set of directions would be right."""
        if len(self.maze.walls) > LARGEST_DIAGNOSED or not self.maze.is_classic:
            return []
        strategy = self.spec.strategy
        orders = {
            Suspect(mistake.cause, mistake.variant): mistake.solver.order
            for mistake in catalogue(strategy)
            if mistake.cause == "diagonal-step"
        }
        for way in strategy:
            others = tuple(other for other in strategy if other is not way)
            orders[Suspect("missing-direction", f"no {way.word}")] = others
        straight = tuple(way for way in strategy if not way.is_diagonal)
        if straight != strategy:
            orders[Suspect("missing-direction", "no diagonals")] = straight
        return [
            (suspect, AnswerKey(replace(self.spec, strategy=order)))
            for suspect, order in reversed(orders.items())
            if order
        ]

    @cached_property
    def blank(self) -> Board:
        return Board(self.maze, ())

    def grid_of(self, solver: WrongSolver) -> bytes:
        if solver not in self._grids:
            self._grids[solver] = solver.run(self.maze, self.blank)
        return self._grids[solver]

    def is_transposed(self, grid: bytes) -> bool:
        """For a grid of the maze's own size, which can be its transpose only if it is square."""
        maze = self.maze
        if maze.rows != maze.cols:
            return False
        turned = transpose(grid, maze.cols)
        if walls_of(grid) != maze.walls:
            return walls_of(turned) == maze.walls
        return grid != turned == self.result.marks

    def diagnose(self, grid: bytes, is_path_only: bool) -> Diagnosis:
        """The mistakes that give this grid, or that give the path that is marked in it."""
        is_blank = grid == self.maze.walls and not is_path_only
        obvious = [Suspect("transposed")] if self.is_transposed(grid) else []
        if is_blank:
            obvious = [Suspect("not-solved")]
        if walls_of(grid) != self.maze.walls:
            return Diagnosis(obvious or [*self._overwriters(grid), Suspect("walls-changed")])
        if not self.has_wrong_solvers:
            return Diagnosis(obvious)
        if len(grid) > LARGEST_DIAGNOSED:
            return Diagnosis(obvious, was_skipped=not is_blank)
        matches = (self._by_path if is_path_only else self._by_grid).get(grid, [])
        suspects = [*obvious, *(m.suspect for m in matches if not m.also)]
        shown = [s for s in suspects if s.cause not in PERMITTED[self.spec.accept]]
        is_about_steps = self.spec.accept in ("exact", "path") and not (is_path_only or obvious)
        departure = self._witnesses.departure(grid) if is_about_steps else None
        return Diagnosis(shown, self._orders_among(matches), departure)

    def _overwriters(self, grid: bytes) -> list[Suspect]:
        """A solver that has lost its own cell may write its 3 on a wall."""
        if not self.has_wrong_solvers or len(grid) > LARGEST_DIAGNOSED:
            return []
        drifting = [m for m in catalogue(self.spec.strategy) if m.solver.drifts]
        return [m.suspect for m in self._outputs(drifting).get(grid, [])]

    def _orders_among(self, matches: list[Mistake]) -> list[str]:
        """An order that lacks a direction is named only if no full one fits."""
        causes = ("other-strategy", "missing-direction")
        orders = [m.solver.order for m in matches if m.cause in causes and m.solver.order]
        longest = max(map(len, orders), default=0)
        return [in_short(order) for order in orders if len(order) == longest]

    def _outputs(self, mistakes: list[Mistake]) -> dict[bytes, list[Mistake]]:
        outputs = defaultdict(list)
        for mistake in mistakes:
            if mistake.cause not in _SEEN_AT_A_GLANCE:
                outputs[self.grid_of(mistake.solver)].append(mistake)
        return dict(outputs)

    @cached_property
    def _witnesses(self) -> Witnesses:
        return Witnesses(self.result, self.blank)

    @cached_property
    def _by_grid(self) -> dict[bytes, list[Mistake]]:
        return self._outputs(catalogue(self.spec.strategy))

    @cached_property
    def _by_path(self) -> dict[bytes, list[Mistake]]:
        paths = {m: path_of(grid) for grid, matches in self._by_grid.items() for m in matches}
        by_path = defaultdict(list)
        for mistake in catalogue(self.spec.strategy):
            if mistake in paths and mistake.cause != "path-not-marked":  # not the same as "no path"
                by_path[paths[mistake]].append(mistake)
        return dict(by_path)
