"""The views of one whole maze. A puzzle and its solution have the same size and geometry."""

from mazetool import limits
from mazetool.engine import Result
from mazetool.figures.descriptions import NO_PATH, length_of, of_puzzle, of_solution
from mazetool.figures.parts.cells import CellLayer, Snapshot
from mazetool.figures.parts.layout import Block, Page
from mazetool.figures.parts.legend import Entries, Sign, marks_present
from mazetool.figures.parts.page import described, finish, numbers_remark
from mazetool.figures.parts.panel import panel
from mazetool.figures.style import Style, scale_for

_FULLEST_LEGENDS: list[Entries] = [
    (Sign.START, Sign.EXIT, Sign.PATH, Sign.DEAD_END, Sign.TURNED_BACK),
    (Sign.START, Sign.EXIT, Sign.DEAD_END, Sign.TURNED_BACK, NO_PATH),
]


def solution_page(result: Result, style: Style) -> Page:
    return described(_page(result, Snapshot.finished(result), style), style, of_solution(result))


def puzzle_page(result: Result, style: Style) -> Page:
    return described(
        _page(result, Snapshot.untouched(result.maze), style), style, of_puzzle(result.maze)
    )


def _page(result: Result, snapshot: Snapshot, style: Style) -> Page:
    maze = snapshot.maze
    size = style.size_for(maze)
    is_huge = (maze.rows + 100) * (maze.cols + 100) > limits.PIXELS // 2
    if is_huge and style.cell_size is None and not maze.sides:
        # A strip so long that its margins alone would pass the limit goes without them.
        cells = CellLayer(snapshot, 1, style.theme)
        return Page(Block(maze.cols, maze.rows, [(0, 0, cells)]), style.theme)
    numbers = numbers_remark(style, size, maze)
    present = marks_present(snapshot, size, style.has_digits(size))
    outcome = (length_of(result),) if maze.costs or not result.solved else ()
    entries = present + (outcome + numbers if snapshot.visits else ())
    costs = (Sign.COSTLY,) if maze.costs else ()
    room_for = [fullest + costs + numbers for fullest in _FULLEST_LEGENDS]
    if costs:
        solved = marks_present(Snapshot.finished(result), size, style.has_digits(size))
        room_for.append(solved + outcome + numbers)
    return finish(
        panel(snapshot, size, style), entries, style, size, scale_for(maze, size), room_for
    )
