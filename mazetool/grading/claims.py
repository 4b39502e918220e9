"""Are all of an answer's claims right? If not, what is the fault, and what could cause it?"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, starmap, zip_longest
from operator import ne
from typing import NamedTuple

from mazetool.grading.answer_key import AnswerKey, Diagnosis
from mazetool.grading.faults import (
    fault_in_cost,
    fault_in_grid,
    fault_in_moves,
    fault_in_route,
    fault_in_solved,
)
from mazetool.grading.numbers import fault_in_number, suspects_of_number
from mazetool.grading.paths import fault_as_given, fault_in_all, is_swapped
from mazetool.grading.reading.alphabets import WITHOUT_ENDS
from mazetool.grading.reading.answers import Answer
from mazetool.grading.reading.ends import settle_ends
from mazetool.grading.validity import cost_of_marks, marked
from mazetool.grading.verdicts import Fault, Shown, Suspect
from mazetool.grading.visits import fault_in_visits
from mazetool.maze import DEAD, PATH, Cell, path_of, walls_of
from mazetool.notation import Form
from mazetool.spec import Expect
from mazetool.wording.phrases import phrase


class Findings(NamedTuple):
    fault: Fault | None
    shows: Shown
    diagnosis: Diagnosis = Diagnosis()
    grid: bytes | None = None
    route: Sequence[Cell] = ()


def examine(answer: Answer, key: AnswerKey, form: Form) -> Findings:
    """Raises NoAnswerError if it cannot be told."""
    if form.kind == "marks":
        return _one_path(answer, key, form)
    if form.kind == "visits":
        cells = answer.claims.visits or ()
        is_a_search = len(cells) > 1 and cells[0] == key.maze.start
        fault = fault_in_visits(cells, key, form.first or key.result.visited)
        return Findings(fault, "path" if is_a_search else "statement")
    if answer.paths:
        fault, culprit = fault_in_all(answer.paths, key, form)
        count = Answer(Expect(), path_count=len(answer.paths))
        suspects = suspects_of_number(count, key) if fault and not culprit else []
        grid, route = (culprit.grid, culprit.path or ()) if culprit else (None, ())
        return Findings(
            fault, "unmarked" if answer.is_untouched else "path", Diagnosis(suspects), grid, route
        )
    if answer.claims.path or answer.claims.grid:
        return _one_path(answer, key.for_paths, form)
    shows: Shown = "statement" if answer.claims.solved is False else "path"
    if (fault := fault_in_number(answer, key, form)) is None:
        return Findings(None, shows)
    suspects = suspects_of_number(answer, key)
    if shows == "statement":  # a search that gives up early says so too
        suspects += key.for_paths.diagnose(key.maze.walls, is_path_only=True).suspects
    return Findings(fault, shows, Diagnosis(list(dict.fromkeys(suspects))))


def _one_path(answer: Answer, key: AnswerKey, form: Form) -> Findings:
    claims = answer.claims
    grid = claims.grid and settle_ends(claims.grid, key, claims.cost)
    routes = _routes(claims, key.maze.start)
    route = routes[0] if routes else ()
    if answer.is_transposed or (grid and _has_transposed_walls(grid, key)):
        fault: Fault | None = Fault(phrase("the grid is printed with rows and columns swapped"))
    else:
        fault = None if form.kind == "marks" else fault_as_given(claims, key, form)
        fault = fault or next(filter(None, _faults(claims, grid, routes, key)), None)
    shows: Shown = "unmarked" if answer.is_untouched else _shown(claims, grid, route, key)
    if fault is None:
        return Findings(None, shows)
    if form.kind != "marks" and is_swapped(claims, key, form):
        diagnosis = Diagnosis([Suspect("transposed")])
    elif form.kind == "matrix" and grid:
        diagnosis = key.diagnose(grid, is_path_only=True)
    else:
        diagnosis = _diagnose(answer, grid, route, key)
    return Findings(diagnosis.departure or fault, shows, diagnosis, grid, route)


def _shown(claims: Expect, grid: bytes | None, route: Sequence[Cell], key: AnswerKey) -> Shown:
    if not route and claims.grid and claims.grid.translate(WITHOUT_ENDS) == key.maze.walls:
        # Neighbouring ends count as a path, but the learner has marked nothing.
        return "dead ends" if grid and DEAD in grid else "unmarked"
    if route or (grid and PATH in grid) or (claims.solved and not grid):
        return "path"
    if grid and grid != key.maze.walls:
        return "dead ends"
    return "unmarked" if grid else "statement"


def _has_transposed_walls(grid: bytes, key: AnswerKey) -> bool:
    return walls_of(grid) != key.maze.walls and key.is_transposed(grid)


def _routes(claims: Expect, start: Cell) -> list[Sequence[Cell]]:
    routes = [] if claims.path is None else [claims.path]
    if claims.directions is not None:
        walk = partial(accumulate, claims.directions, lambda at, way: way.beyond(at), initial=start)
        if not routes or any(starmap(ne, zip_longest(walk(), routes[0]))):  # a path can be huge
            routes.append(list(walk()))
    return routes


def _faults(
    claims: Expect, grid: bytes | None, routes: list[Sequence[Cell]], key: AnswerKey
) -> Iterator[Fault | None]:
    """Every claim must be right, and they must agree with each other."""
    if grid:
        yield fault_in_grid(grid, key)
    yield from (fault_in_route(route, key) for route in routes)
    paths = {path_of(marked(route, key.maze)) for route in routes}
    if len(paths | {path_of(grid)} if grid else paths) > 1:
        yield Fault(phrase("the parts of the answer give different paths"))
    if claims.solved is not None:
        yield fault_in_solved(claims.solved, key)
    if claims.moves is not None:
        cells = len(routes[0]) if routes else grid.count(PATH) if grid else None
        yield fault_in_moves(claims.moves, None if cells is None else cells - 1, key)
    if claims.cost is not None:
        shown = key.maze.cost_of(routes[0]) if routes else cost_of_marks(grid or b"", key.maze)
        yield fault_in_cost(claims.cost, shown, key)
    if claims.visits is not None:
        yield fault_in_visits(claims.visits, key)


def _diagnose(
    answer: Answer, grid: bytes | None, route: Sequence[Cell], key: AnswerKey
) -> Diagnosis:
    if answer.is_transposed:
        return Diagnosis([Suspect("transposed")])
    if grid and grid != key.result.marks:
        return key.diagnose(grid, is_path_only=False)
    is_about_the_path = (route or answer.claims.solved is False) and fault_in_route(route, key)
    if grid or not is_about_the_path or not all(map(key.maze.is_open, route)):
        return Diagnosis()
    if route and route[0] != key.maze.start:  # no solver in the catalogue starts elsewhere
        return Diagnosis()
    return key.diagnose(marked(route, key.maze), is_path_only=True)
