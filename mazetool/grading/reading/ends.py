"""The marks that the letters S and E hide, which are inferred from the other cells."""

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.validity import cost_of_marks, marks_fault, ways_from
from mazetool.maze import DEAD, EXIT, OPEN, PATH, START, Cell, path_of


def settle_ends(grid: bytes, key: AnswerKey, cost: int | None = None) -> bytes:
    """Replace S and E with their marks. `cost` is what the answer says that its path costs."""
    if START not in grid and EXIT not in grid:
        return grid
    maze = key.maze
    near = ways_from(maze.start, maze, key.spec.strategy)
    if not (PATH in grid or any(map(maze.is_exit, [maze.start, *near]))):
        return _with_ends(grid, DEAD if DEAD in grid or not near else OPEN, OPEN)
    if len(maze.exits) == 1:
        return _with_ends(grid, PATH, PATH)
    hidden = [exit for exit in maze.exits if grid[maze.index(exit)] == EXIT]
    return _to_the_best_exit(_with_ends(grid, PATH, OPEN), hidden, key, cost)


def _with_ends(grid: bytes, start: int, exit: int) -> bytes:
    return grid.translate(bytes.maketrans(bytes([START, EXIT]), bytes([start, exit])))


def _to_the_best_exit(grid: bytes, hidden: list[Cell], key: AnswerKey, cost: int | None) -> bytes:
    """Mark the exit that the path leads to. If it may be any of several, favour the learner."""
    maze, strategy = key.maze, key.spec.strategy

    def is_marked(cell: Cell) -> bool:
        return cell in maze and grid[maze.index(cell)] == PATH

    def ending_at(exit: Cell) -> bytes:
        return grid[: maze.index(exit)] + bytes([PATH]) + grid[maze.index(exit) + 1 :]

    if any(map(is_marked, maze.exits)):
        return grid
    so_far, right = cost_of_marks(grid, maze) or 0, key.model.end
    is_the_model = right in hidden and path_of(ending_at(right)) == path_of(key.model.marks)

    def rank(exit: Cell) -> tuple[bool, bool, int]:
        total = so_far + maze.cost_of([maze.start, exit])
        return total != cost, not (is_the_model and exit == right), total

    beside = [
        (row, col)
        for row, col in hidden
        if any(is_marked((row - way.down, col - way.right)) for way in strategy)
    ]
    beside.sort(key=rank)
    valid = (one for one in map(ending_at, beside) if not marks_fault(one, maze, strategy))
    return next(valid, ending_at(beside[0]) if beside else grid)
