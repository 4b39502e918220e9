"""What a figure shows, in words for a caption or a screen reader. Long lists are cut short."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mazetool.engine import Result
from mazetool.maze import Cell, Maze, Strategy, show_cell, split_rows
from mazetool.wording.phrases import Lang, phrase, plural, sentence, series, translated

MOST_CELLS_DESCRIBED = 101 * 101
_MOST_CELLS_LISTED = 60
_WALLS = re.compile(b"\1{3,}|\1")
_SEARCHES = {
    "backtracking": sentence("Backtracking tries {ways}."),
    "bfs": sentence("Breadth-first search tries {ways}."),
    "astar": sentence("A* search tries {ways}."),
}
NO_PATH = phrase("no path")


def moves_or_no_path(moves: int | None) -> str:
    return NO_PATH if moves is None else plural("{count:,} move", "{count:,} moves", moves)


def ways_of(strategy: Strategy) -> str:
    return series(phrase(way.word) for way in strategy)


def prose(sentences: Iterable[str], lang: Lang) -> str:
    return (" " if lang == "en" else "").join([translated(text, lang) for text in sentences])


def of_maze(maze: Maze) -> str:
    return phrase(
        "A maze of {rows:,} by {cols:,} cells, from {start} to {exit}.",
        rows=maze.rows,
        cols=maze.cols,
        start=show_cell(maze.start),
        exit=show_cell(maze.exit),
    )


def of_search(result: Result) -> str:
    return phrase(_SEARCHES[result.algorithm], ways=ways_of(result.strategy))


def of_task(result: Result) -> list[str]:
    return [of_maze(result.maze), of_search(result)]


def of_outcome(result: Result) -> str:
    found = moves_or_no_path(result.moves)
    return phrase("Cells visited: {count:,}. Result: {found}.", count=result.visited, found=found)


def of_solution(result: Result) -> list[str]:
    path = [phrase("The path: {cells}.", cells=listing(result.path))] if result.solved else []
    return [*of_task(result), of_outcome(result), *path]


def of_puzzle(maze: Maze) -> Iterator[str]:
    """Describe a maze fully enough to solve it, and say nothing of any search."""
    yield of_maze(maze)
    if len(maze.walls) > MOST_CELLS_DESCRIBED:
        yield phrase("It is too large for its walls to be listed.")
        return
    yield phrase("A cell is [row, column], from 0. All cells are open but these walls.")
    for row, cells in enumerate(split_rows(maze.walls, maze.cols)):
        spans = [(run.start(), run.end() - 1) for run in _WALLS.finditer(cells)]
        columns = ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in spans) or phrase("none")
        yield phrase("Row {row}, columns: {columns}.", row=row, columns=columns)


def listing(cells: Sequence[Cell]) -> str:
    shown = " ".join(map(show_cell, cells[:_MOST_CELLS_LISTED]))
    if len(cells) > _MOST_CELLS_LISTED:
        return phrase(
            "{cells} and {count:,} more", cells=shown, count=len(cells) - _MOST_CELLS_LISTED
        )
    return shown or phrase("none")
