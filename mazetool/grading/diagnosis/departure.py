"""Where an answer first leaves the engine's walk, in words that a learner can act on."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from mazetool.engine import Result
from mazetool.grading.diagnosis.wrong_solver import Step
from mazetool.grading.validity import step_fault, ways_from
from mazetool.grading.verdicts import Fault
from mazetool.maze import BY_STEP, DEAD, OPEN, PATH, WALL, Cell, Direction, Maze, path_of
from mazetool.wording.phrases import phrase, sentence

_MOST_FOLLOWED = 50_000  # marked cells; beyond that a hint speaks of marks and not of steps

_NO_FURTHER = sentence(
    "at {cell} you went no further; the strategy goes on {way}, and {there} is open"
)
_NOT_TAKEN = sentence("at {cell} you did not go {way}; the strategy does, and {there} is open")
_OUT_OF_TURN = sentence(
    "at {cell} you went {mine}; the strategy tries {way} first, and {there} is open"
)
_IN_VAIN = sentence(
    "at {cell} you went {mine}; the search has already been to {went}, or finds no way on from it"
)
_OTHER_WAY = sentence("at {cell} you went {mine}; {algorithm} with this strategy takes another way")


class Departure(NamedTuple):
    fault: Fault
    taken: Step | None  # the wrong step; None if the right one was just left out
    right: Step | None


def grid_departure(grid: bytes, result: Result, marks_matter: bool) -> Fault:
    """For a grid that has the maze's walls and differs from the right one."""
    maze = result.maze
    if grid[maze.index(maze.start)] == OPEN:
        return Fault(
            phrase("the start is not marked; the search marks a cell as it enters it"), maze.start
        )
    end = result.end
    if end and grid[maze.index(end)] == OPEN and _lacks_only(end, grid, result):
        return Fault(phrase("the exit is not marked; it is the last cell of the path"), end)
    has_right_path = path_of(grid) == path_of(result.marks) and (result.solved or DEAD not in grid)
    is_backtracking = result.method.recurses
    if is_backtracking and not has_right_path and (turn := _wrong_turn(grid, result, marks_matter)):
        return turn
    is_diagnosed = is_backtracking and maze.is_classic  # the wrong solvers then name the step
    if not (has_right_path or is_diagnosed) and (route := _only_route(grid, result)):
        return route_departure(route, result)
    mine, right = (grid, result.marks) if marks_matter else (path_of(grid), path_of(result.marks))
    for cell in map(result.board.cell, result.order):
        if mine[maze.index(cell)] != right[maze.index(cell)]:
            return Fault(_wrong_mark(cell, grid[maze.index(cell)], result), cell)
    extra = next(index for index, mark in enumerate(mine) if mark != right[index])
    cell = divmod(extra, maze.cols)
    if result.solved:
        return Fault(
            sentence("{cell} is marked, but the search reaches the exit before it gets there"), cell
        )
    return Fault(sentence("{cell} is marked, but the search cannot get there"), cell)


def route_departure(route: Sequence[Cell], result: Result) -> Fault:
    """For a valid path that is not the right one."""
    step = next(
        n for n, pair in enumerate(zip(route, result.path, strict=False)) if pair[0] != pair[1]
    )
    return _turn(route[step - 1], route[step], result.path[step], result)


def walk_departure(steps: Iterable[Step], result: Result, may_erase: bool) -> Departure | None:
    """For a known walk. A solver that erases its dead ends enters them again, unseen in `steps`."""
    callers = set()
    for mine, theirs in zip_longest(steps, _right_steps(result)):
        if mine and mine == theirs:
            callers.add(mine[0])
            continue
        if theirs is None and result.solved:
            return None  # what is called once the exit is reached is no step
        if mine and (fault := illegal_step(mine, result)):
            return Departure(fault, mine, theirs)
        if theirs is None:
            return None
        here, there = theirs
        if mine and mine[0] == here:
            return Departure(_turn(here, mine[1], there, result), mine, theirs)
        template = _NOT_TAKEN if may_erase or here in callers else _NO_FURTHER
        return Departure(_said(template, here, there), None, theirs)
    return None


def illegal_step(step: Step, result: Result) -> Fault | None:
    return step_fault(step, result.maze, result.strategy)


def _right_steps(result: Result) -> Iterable[Step]:
    board = result.board
    return ((board.cell(board.parent(place)), board.cell(place)) for place in result.order[1:])


def _lacks_only(cell: Cell, grid: bytes, result: Result) -> bool:
    completed = bytearray(path_of(grid))
    completed[result.maze.index(cell)] = PATH
    return completed == path_of(result.marks)


def marked_cells(grid: bytes, maze: Maze) -> set[Cell]:
    return {divmod(i, maze.cols) for i, mark in enumerate(grid) if mark not in (OPEN, WALL)}


def needs_a_stray_step(grid: bytes, result: Result) -> bool:
    """Whether some marked cell cannot have been reached in the strategy's directions."""
    marked = marked_cells(grid, result.maze)
    return marked != _reached(marked, result.maze.start, ways=result.strategy)


def _only_route(grid: bytes, result: Result) -> list[Cell] | None:
    """Return the cells marked as the path in their order, if no step to an exit leaves a choice."""
    maze, route, left = result.maze, [result.maze.start], bytearray(grid)
    while left[maze.index(route[-1])] == PATH:
        left[maze.index(route[-1])] = OPEN
        if maze.is_exit(route[-1]):
            return None if PATH in left else route
        ways = [
            c for c in ways_from(route[-1], maze, result.strategy) if left[maze.index(c)] == PATH
        ]
        route += ways if len(ways) == 1 else []
    return None


def _wrong_turn(grid: bytes, result: Result, marks_matter: bool) -> Fault | None:
    """Find the first right step that the answer lacks, and say what the marks alone prove."""
    maze, entered = result.maze, {result.maze.start}
    if grid.count(PATH) + grid.count(DEAD) > _MOST_FOLLOWED:
        return None
    marked = marked_cells(grid, maze)
    for step in _right_steps(result):
        here, there = step
        if there not in marked and (marks_matter or result.marks[maze.index(there)] == PATH):
            break
        entered.add(there)
    else:
        return None
    near = [cell for way in Direction if (cell := way.beyond(here)) in marked]
    reachable = _reached(marked, maze.start)
    for went in (cell for cell in near if cell not in entered):
        if went in reachable and went not in _reached(marked, maze.start, without=(here, went)):
            return illegal_step((here, went), result) or _turn(here, went, there, result)
    is_a_tip = here in reachable and all(
        here not in _reached(marked - {cell}, maze.start) for cell in near
    )
    return _said(_NO_FURTHER, here, there) if is_a_tip and DEAD in grid else None


def _reached(
    cells: set[Cell],
    start: Cell,
    without: Step | None = None,
    ways: Iterable[Direction] = Direction,
) -> set[Cell]:
    """By default in any direction, since a wrong solver need not keep to the strategy's."""
    queue = [start] if start in cells else []
    reached = set(queue)
    offsets = [(way.down, way.right) for way in ways]
    for here in queue:
        for down, right in offsets:
            there = here[0] + down, here[1] + right
            if there in cells and there not in reached and (here, there) != without:
                reached.add(there)
                queue.append(there)
    return reached


def _turn(here: Cell, went: Cell, right: Cell, result: Result) -> Fault:
    words, mine = [way.word for way in result.strategy], _word(here, went)
    if not result.method.recurses:
        template = _OTHER_WAY
    else:
        template = _OUT_OF_TURN if words.index(_word(here, right)) < words.index(mine) else _IN_VAIN
    return _said(template, here, right, mine=mine, went=went, algorithm=result.algorithm)


def _said(template: str, here: Cell, there: Cell, **more: Cell | str) -> Fault:
    return Fault(template, here).about(way=_word(here, there), there=there, **more)


def _wrong_mark(cell: Cell, mark: int, result: Result) -> str:
    if result.marks[result.maze.index(cell)] == PATH:
        if mark == DEAD:
            return sentence("{cell} is marked as a dead end, but it is on the path")
        return sentence("{cell} is not marked, but it is on the path")
    if mark == PATH:
        return sentence("{cell} is marked as the path, but it is a dead end")
    return sentence("{cell} is left open, but it is a dead end")


def _word(here: Cell, there: Cell) -> str:
    return phrase(BY_STEP[there[0] - here[0], there[1] - here[1]].word)
