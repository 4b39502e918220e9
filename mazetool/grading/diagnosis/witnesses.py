"""A grid hides the order of its marks. The solvers that give it show that order, if all agree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from mazetool.engine import Result
from mazetool.engine.board import CODES, Board
from mazetool.grading.diagnosis.departure import illegal_step, needs_a_stray_step, walk_departure
from mazetool.grading.diagnosis.mistakes import catalogue, diagonals
from mazetool.grading.diagnosis.wrong_solver import Calls, WrongSolver
from mazetool.grading.verdicts import Fault
from mazetool.maze import DEAD, PATH, Strategy, orders_of, path_of

_LARGEST = 2_500  # cells; some 3,000 solvers are run on the maze
_DEAD_ENDS_LEFT = bytes.maketrans(bytes([DEAD]), bytes([PATH]))


class Witnesses:
    def __init__(self, result: Result, blank: Board) -> None:
        self.result, self.blank = result, blank
        self._agreed: dict[bytes, Fault | None] = {}
        self._by_grid: dict[object, dict[bytes, list[WrongSolver]]] = {}
        start = blank.place(result.maze.start)
        self._exits = tuple(
            w for w in result.strategy if not blank.marks[start + blank.offsets[CODES[w]]]
        )

    def departure(self, grid: bytes) -> Fault | None:
        """The first wrong step, if it is the same for every solver that gives this grid."""
        if len(grid) > _LARGEST:
            return None
        if grid not in self._agreed:
            self._agreed[grid] = self._first_wrong_step(grid)
        return self._agreed[grid]

    def _first_wrong_step(self, grid: bytes) -> Fault | None:
        result, agreed = self.result, None
        for walk in self._walks_to(grid):
            steps = ((self.blank.cell(here), self.blank.cell(there)) for here, there in walk)
            found = walk_departure(steps, result, DEAD not in grid)
            if found is None or (agreed and found != agreed):
                return None
            agreed = found
        if agreed is None:
            return None
        # A diagonal can mimic too many straight walks to be believed without proof.
        is_stray = agreed.taken and illegal_step(agreed.taken, result)
        return None if is_stray and not needs_a_stray_step(grid, result) else agreed.fault

    def _walks_to(self, grid: bytes) -> Iterator[Calls]:
        """Yield each walk that gives a grid. The many solvers run only once the few have agreed."""
        seen = set()
        for solvers in (_catalogued, _with_several_slips):
            if solvers not in self._by_grid:
                self._by_grid[solvers] = self._grids_of(solvers(self.result.strategy, self._exits))
            for solver in self._by_grid[solvers].get(grid, ()):
                if (walk := solver.walk(self.result.maze, self.blank)) not in seen:
                    seen.add(walk)
                    yield walk

    def _grids_of(self, solvers: Iterable[WrongSolver]) -> dict[bytes, list[WrongSolver]]:
        """Each solver is listed for each thing that it might do with its dead ends."""
        maze, alike = self.result.maze, defaultdict(list)
        by_grid: dict[bytes, list[WrongSolver]] = defaultdict(list)
        for solver in solvers:
            alike[solver.marks(maze, self.blank), solver.dead_mark].append(solver)
        for (marks, _), group in alike.items():
            output = group[0].printed(marks, maze, self.blank)
            for grid in {output, path_of(output), output.translate(_DEAD_ENDS_LEFT)}:
                by_grid[grid] += group
        return by_grid


def _catalogued(strategy: Strategy, ways_out: Strategy) -> list[WrongSolver]:
    solvers = (mistake.solver for mistake in catalogue(strategy))
    return [s for s in solvers if s.is_called and s.path_mark == PATH and not s.transposes]


@lru_cache(maxsize=64)
def _with_several_slips(strategy: Strategy, ways_out: Strategy) -> list[WrongSolver]:
    """Far more than the catalogue, since a learner may make several slips at once."""
    return list(dict.fromkeys(_several_slips(strategy, ways_out)))


def _several_slips(strategy: Strategy, ways_out: Strategy) -> Iterator[WrongSolver]:
    orders = orders_of(strategy)
    for order in orders:
        yield WrongSolver(order, stops=False)
        first = tuple(way for way in order if way in ways_out)  # it is used only at the start
        for then in orders:
            yield WrongSolver(first, then)
            yield WrongSolver(first, then, when_stuck="give up")
        yield from (mistake.solver for mistake in diagonals(order[:-1]))
        shortened = (WrongSolver(order[:length]) for length in range(1, len(order) + 1))
        for solver in (*shortened, *(mistake.solver for mistake in diagonals(order))):
            yield solver
            yield solver._replace(when_stuck="stop")
            yield solver._replace(when_stuck="give up")
