"""What a figure shows, in words for a caption or a screen reader. Long lists are cut short."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mazetool.engine import Result
from mazetool.engine.words import WORDS
from mazetool.maze import SIDES, Cell, Maze, Strategy, show_cell, split_rows
from mazetool.wording.phrases import Lang, phrase, plural, series, translated

MOST_CELLS_DESCRIBED = 101 * 101
_MOST_CELLS_LISTED = 60
_WALLS = re.compile(b"\1{3,}|\1")
NO_PATH = phrase("no path")


def moves_or_no_path(moves: int | None) -> str:
    return NO_PATH if moves is None else plural("{count:,} move", "{count:,} moves", moves)


def length_of(result: Result) -> str:
    """Give the path's moves, and its cost if the maze has costs."""
    moves = moves_or_no_path(result.moves)
    if result.solved and result.maze.costs:
        return phrase("{moves}, cost {cost:,}", moves=moves, cost=result.cost)
    return moves


def ways_of(strategy: Strategy) -> str:
    return series(phrase(way.word) for way in strategy)


def prose(sentences: Iterable[str], lang: Lang) -> str:
    return (" " if lang == "en" else "").join([translated(text, lang) for text in sentences])


def of_maze(maze: Maze) -> str:
    exits = listing(maze.exits)
    return phrase(
        "A maze of {rows:,} by {cols:,} cells, from {start} to {exit}.",
        rows=maze.rows,
        cols=maze.cols,
        start=show_cell(maze.start),
        exit=phrase("any of {cells}", cells=exits) if len(maze.exits) > 1 else exits,
    )


def of_search(result: Result) -> str:
    return phrase(WORDS[result.algorithm].description, ways=ways_of(result.strategy))


def of_task(result: Result) -> list[str]:
    return [of_maze(result.maze), of_search(result)]


def of_outcome(result: Result) -> str:
    found = length_of(result)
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
    if maze.sides:
        yield phrase("A cell is a room, [row, column] from 0. Walls stand between rooms.")
        for way in SIDES:
            yield phrase("These rooms have a wall when going {way}.", way=phrase(way.word))
            yield from _rows(bytes(bool(sides & SIDES[way]) for sides in maze.sides), maze.cols)
        return
    yield phrase("A cell is [row, column], from 0. All cells are open but these walls.")
    yield from _rows(maze.walls, maze.cols)
    for row in range(maze.rows if maze.costs else 0):
        costs = " ".join(map(str, maze.cost_grid[row * maze.cols : (row + 1) * maze.cols]))
        yield phrase("Row {row}, costs: {costs}.", row=row, costs=costs)


def _rows(walls: bytes, cols: int) -> Iterator[str]:
    for row, cells in enumerate(split_rows(walls, cols)):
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
