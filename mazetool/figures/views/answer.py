"""A learner's answer as they gave it, with its first wrong step ringed."""

from collections.abc import Sequence

from mazetool.engine.board import CODES, Board
from mazetool.figures.descriptions import of_maze
from mazetool.figures.parts.captions import TEXT_SIZE
from mazetool.figures.parts.cells import Snapshot
from mazetool.figures.parts.layout import Block, Page, above, beside, padded
from mazetool.figures.parts.legend import Sign, marks_present
from mazetool.figures.parts.lettering import lettering_for
from mazetool.figures.parts.page import INDENT, described, finish
from mazetool.figures.parts.panel import panel
from mazetool.figures.style import Style, scale_for
from mazetool.figures.themes import COLOR
from mazetool.maze import BY_STEP, PATH, TO_MARKS, Cell, Maze, show_cell
from mazetool.wording.phrases import Lang, phrase


def answer_page(
    maze: Maze,
    grid: bytes | None,
    route: Sequence[Cell],
    wrong: Cell | None,
    expected: Sequence[str],
    lang: Lang = "en",
) -> Page:
    is_labelled = grid and max(maze.rows, maze.cols) <= 30
    style = Style(
        COLOR.fitted_to(maze),
        labels="marks" if is_labelled else "none",
        lettering=lettering_for(lang),
    )
    size = style.size_for(maze)
    scale = scale_for(maze, size)

    def captioned(caption: str, picture: Block) -> Block:
        text = style.lettering.line(caption, round((TEXT_SIZE + 2) * scale), style.theme.ink)
        return above([padded(text, round(INDENT * scale)), picture], 4)

    answer = Snapshot.of_grid(maze, grid) if grid else _of_route(maze, route)
    pictures = [captioned(phrase("your answer"), panel(answer, size, style, wrong))]
    entries = _entries(answer, size, style)
    told = [phrase("Your answer, drawn on the maze."), of_maze(maze)]
    if expected:
        model = Snapshot.of_grid(maze, "".join(expected).encode().translate(TO_MARKS))
        pictures.append(captioned(phrase("expected"), panel(model, size, style)))
        entries += _entries(model, size, style)
        told.append(phrase("The expected answer stands beside it."))
    if wrong:
        entries.append(Sign.WRONG_STEP)
        told.append(phrase("A ring marks the first wrong step, at {cell}.", cell=show_cell(wrong)))
    shown = tuple(dict.fromkeys(entries))
    page = finish(beside(pictures, round(24 * scale)), shown, style, size, scale)
    return described(page, style, told)


def _entries(snapshot: Snapshot, size: int, style: Style) -> list[Sign]:
    """List the legend's signs. A grid does not show turns, so every dead end has a cross."""
    entries = list(marks_present(snapshot, size, style.has_digits(size)))
    if Sign.TURNED_BACK in entries:
        entries.remove(Sign.TURNED_BACK)
        entries[entries.index(Sign.DEAD_END)] = Sign.CROSSED_DEAD_END
    return entries


def _of_route(maze: Maze, route: Sequence[Cell]) -> Snapshot:
    """The route is drawn as far as it can be: step by step, on the grid, and never twice."""
    board = Board(maze, ())
    places: list[int] = []
    for number, cell in enumerate(route):
        before = route[number - 1]
        way = BY_STEP.get((cell[0] - before[0], cell[1] - before[1])) if number else None
        if not maze.is_open(cell) or board.marks[board.place(cell)] or (number and not way):
            break
        if way and maze.has_wall(before, way):
            break
        places.append(board.place(cell))
        board.marks[places[-1]] = PATH
        board.entered[places[-1]] = CODES[way] if way else 0
    return Snapshot(maze, board, board.marks, places)
