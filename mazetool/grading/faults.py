"""Is a claim right, at the spec's `accept` level? Each function gives the fault, or None."""

from collections.abc import Sequence

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.departure import grid_departure, route_departure
from mazetool.grading.validity import cost_of_marks, marks_fault, route_fault
from mazetool.grading.verdicts import Fault
from mazetool.maze import PATH, WALL, Cell, path_of, walls_of
from mazetool.records import NoAnswerError
from mazetool.wording.phrases import phrase, plural, sentence


def fault_in_grid(grid: bytes, key: AnswerKey) -> Fault | None:
    maze, accept = key.maze, key.spec.accept
    if (walls := walls_of(grid)) != maze.walls:
        index = next(index for index, mark in enumerate(walls) if mark != maze.walls[index])
        cell = divmod(index, maze.cols)
        if walls[index] == WALL:
            return Fault(sentence("{cell} is open in the maze, but a wall in your grid"), cell)
        return Fault(sentence("{cell} is a wall in the maze, but not in your grid"), cell)
    if grid == maze.walls:
        return None if _may_be_unmarked(key) else Fault(phrase("no cell is marked"), maze.start)
    if accept in ("exact", "path"):
        is_same = _equals_key(grid, key)
        return None if is_same else grid_departure(grid, key.result, accept == "exact")
    if not (cells := grid.count(PATH)):
        return fault_in_solved(False, key)
    fault = marks_fault(grid, maze, key.spec.strategy) or _too_long(cells - 1, key)
    return fault or (_too_dear(cost_of_marks(grid, maze), key) if maze.costs else None)


def passes(grid: bytes, key: AnswerKey) -> bool:
    """The verdict alone, without the cost of putting a fault into words."""
    if grid == key.maze.walls:
        return _may_be_unmarked(key)
    if key.spec.accept in ("exact", "path"):
        return _equals_key(grid, key)
    try:
        return fault_in_grid(grid, key) is None
    except NoAnswerError:
        return False


def _may_be_unmarked(key: AnswerKey) -> bool:
    """With no path to keep, a solver that resets its dead ends leaves the maze as it was."""
    return key.spec.accept != "exact" and not key.result.solved


def _equals_key(grid: bytes, key: AnswerKey) -> bool:
    if key.spec.accept == "path":
        return path_of(grid) == path_of(key.result.marks)
    return grid == key.result.marks


def fault_in_route(route: Sequence[Cell], key: AnswerKey) -> Fault | None:
    if not route:
        return fault_in_solved(False, key)
    if fault := route_fault(route, key.maze, key.spec.strategy):
        return fault
    if key.spec.accept in ("exact", "path") and key.result.path != route:
        return route_departure(route, key.result)
    return _too_long(len(route) - 1, key) or _too_dear(key.maze.cost_of(route), key)


def fault_in_solved(solved: bool, key: AnswerKey) -> Fault | None:
    if solved == key.result.solved:
        return None
    if solved:
        return Fault(phrase("the answer says that there is a path, but the exit cannot be reached"))
    return Fault(phrase("the answer has no path, but the exit can be reached"))


def fault_in_moves(moves: int, shown: int | None, key: AnswerKey) -> Fault | None:
    """`shown` is the length of the answer's own path, if it gives one."""
    if shown is not None:
        right = shown
        said = plural(
            "the answer says {count:,} move, which is not the length of its path",
            "the answer says {count:,} moves, which is not the length of its path",
            moves,
        )
    elif key.wants_shortest:
        right = key.shortest.moves or 0
        said = plural(
            "the answer says {count:,} move, which is not the length of the shortest path",
            "the answer says {count:,} moves, which is not the length of the shortest path",
            moves,
        )
    else:
        right = key.model.moves or 0
        said = plural(
            "the answer says {count:,} move, which is not the length of the search's path",
            "the answer says {count:,} moves, which is not the length of the search's path",
            moves,
        )
    if moves != right:
        return Fault(said)
    return fault_in_solved(True, key)


def fault_in_cost(cost: int, shown: int | None, key: AnswerKey) -> Fault | None:
    """`shown` is the cost of the answer's own path, if it gives one."""
    if shown is not None:
        right, said = shown, sentence("the answer says a cost of {cost}, but its path costs {own}")
    elif key.spec.accept == "cheapest":
        right = key.cheapest.cost or 0
        said = sentence("the answer says a cost of {cost}, which is not that of the cheapest path")
    else:
        right = key.model.cost or 0
        said = sentence("the answer says a cost of {cost}, which is not that of the search's path")
    if fault := fault_in_solved(True, key):
        return fault
    return None if cost == right else Fault(said).about(cost=cost, own=right)


def _too_dear(cost: int | None, key: AnswerKey) -> Fault | None:
    if key.spec.accept == "cheapest" and cost != key.cheapest.cost:
        return Fault(phrase("the path costs {cost}, and there is a cheaper one", cost=cost))
    return None


def _too_long(moves: int, key: AnswerKey) -> Fault | None:
    if key.wants_shortest and moves != key.shortest.moves:
        return Fault(
            plural(
                "the path takes {count:,} move, and there is a shorter one",
                "the path takes {count:,} moves, and there is a shorter one",
                moves,
            )
        )
    return None
