"""Which mistakes each kind of answer can show, and whether it does on one maze."""

from functools import lru_cache, partial
from itertools import islice

from mazetool import limits
from mazetool.engine import search
from mazetool.engine.all_paths import all_paths
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import EXPLANATIONS, Mistake
from mazetool.grading.diagnosis.wrong_solver import WrongSolver
from mazetool.grading.faults import passes
from mazetool.maze import DEAD, PATH, Direction, Maze, Strategy, in_short, orders_of, transpose
from mazetool.notation import Form

_OF_MARKING = {"walls-changed", "no-dead-end-marks", "dead-ends-erased"}
_OF_ORDER = {"other-strategy", "switches-strategy"}
# The rest are slips in a search that stops at its first path, which the other exercises are not.
_OF_ANY_SEARCH = {"not-solved", "missing-direction", "diagonal-step"}
# Searches that are right in themselves, but give the first path where the shortest is wanted.
DEPTH_FIRST = ("first-path", "stack-for-queue")
CAUSES = [*EXPLANATIONS, *DEPTH_FIRST]


def depth_first_searches(strategy: Strategy) -> list[Mistake]:
    orders = orders_of(strategy)
    return [Mistake(cause, in_short(o), WrongSolver(o)) for cause in DEPTH_FIRST for o in orders]


def wants_every_path(form: Form) -> bool:
    return form.all_paths or form.kind == "count"


def can_show(mistake: Mistake, key: AnswerKey, form: Form) -> bool:
    if mistake.cause in DEPTH_FIRST:
        shows_a_length = form.kind != "solved" and not wants_every_path(form)
        return key.spec.accept == "shortest" and shows_a_length
    if form.kind == "marks":
        return True
    solver = mistake.solver
    # After ++j in the last call there is no step left to go astray: only a mark is misplaced.
    is_only_a_mark = solver.drifts == solver.order[-1:] != () and not solver.drifts_late
    return not is_only_a_mark and mistake.cause in _causes_shown(form, key)


def _causes_shown(form: Form, key: AnswerKey) -> set[str]:
    if wants_every_path(form) or key.spec.accept == "shortest":
        return _OF_ANY_SEARCH
    if form.kind == "solved":
        return set(EXPLANATIONS) - _OF_MARKING - _OF_ORDER - {"transposed"}
    # A path has no mark for a dead end, but one that is never taken off the path shows in it.
    return set(EXPLANATIONS) - _OF_MARKING | {"no-dead-end-marks"}


def would_pass(mistake: Mistake, key: AnswerKey, form: Form) -> bool:
    solver, maze = mistake.solver, key.maze
    if not can_show(mistake, key, form):
        return True
    if mistake.cause == "first-path":
        return search(maze, solver.order, "backtracking").moves == key.shortest.moves
    if mistake.cause == "stack-for-queue":
        return _moves_with_a_stack(solver.order, key) == key.shortest.moves
    if form.kind == "marks":
        is_misshapen = solver.transposes and maze.rows != maze.cols
        return not is_misshapen and passes(solver.run(maze, key.blank), key)
    if not solver.is_called or not solver.stops:  # it never reports a path
        return not key.result.solved
    if wants_every_path(form):
        return _finds_every_path(solver, key, form)
    if key.spec.accept == "shortest":
        return _finds_a_shortest_path(solver, key, form)
    return _finds_a_path(solver, key, form)


def _moves_with_a_stack(order: Strategy, key: AnswerKey) -> int | None:
    """Run a breadth-first search that takes the newest cell in place of the oldest.

    It marks a cell on pushing it. One that marks on popping is recursion, in the reverse order.
    """
    board = key.blank
    seen, exit = bytearray(board.marks), board.place(key.maze.exit)
    offsets = [way.down * board.width + way.right for way in order]
    stack = [(start := board.place(key.maze.start), 0)]
    seen[start] = PATH
    while stack:
        here, moves = stack.pop()
        if here == exit:
            return moves
        for offset in offsets:
            if not seen[here + offset]:
                seen[here + offset] = PATH
                stack.append((here + offset, moves + 1))
    return None


def _finds_a_path(solver: WrongSolver, key: AnswerKey, form: Form) -> bool:
    maze = key.maze
    grid = solver._replace(dead_mark=DEAD, transposes=False).run(maze, key.blank)
    is_solved = grid[maze.index(maze.exit)] == PATH
    if form.kind == "solved" or not is_solved:
        return is_solved == key.result.solved
    if solver.dead_mark == PATH:
        if form.kind != "matrix" and DEAD in grid:  # the list jumps back from the dead end
            return False
        grid = solver.run(maze, key.blank)
    if solver.transposes:
        if maze.rows != maze.cols:
            return False
        grid = transpose(grid, maze.cols)
    path = bytes(PATH if m == PATH else wall for m, wall in zip(grid, maze.walls, strict=True))
    return passes(path, key)


def _finds_a_shortest_path(solver: WrongSolver, key: AnswerKey, form: Form) -> bool:
    found = search(key.maze, solver.order, "bfs")
    if form.is_a_number or not found.solved:
        return found.moves == key.shortest.moves
    return passes(found.marks, key)


def _finds_every_path(solver: WrongSolver, key: AnswerKey, form: Form) -> bool:
    right, wrong = frozenset(key.spec.strategy), frozenset(solver.order)
    wanted = _count(key.maze, limits.PATHS, right)
    count = partial(_count, key.maze, wanted)
    # As many paths are the same paths only if none takes a step that the other search lacks.
    return count(wrong) == wanted and (form.kind == "count" or count(right & wrong) == wanted)


@lru_cache(maxsize=256)
def _count(maze: Maze, most: int, ways: frozenset[Direction]) -> int:
    """Count the paths, stopping at one more than `most`."""
    return sum(1 for _ in islice(all_paths(maze, tuple(ways)), most + 1))
