"""Result -> text grid or JSON."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from mazetool.engine import Result
from mazetool.files import json_bytes
from mazetool.maze import TEXTBOOK_CAPTION, TO_DIGITS, split_rows, symbol_rows
lazy from mazetool.spec.costs import cost_rows
lazy from mazetool.spec.rooms import drawing_of

TextStyle = Literal["digits", "symbols", "textbook"]
RESULT_VERSION = 1

_CELLS_PER_PIECE = 50_000


def text_grid(result: Result, style: TextStyle = "digits") -> bytes:
    maze = result.maze
    if maze.sides:
        return "\n".join([*drawing_of(maze, result.marks), ""]).encode()
    cost = f"cost: {result.cost if result.solved else 'none'}\n" if maze.costs else ""
    return _blocks(result, style) + cost.encode()


def _blocks(result: Result, style: TextStyle) -> bytes:
    maze = result.maze
    if style == "symbols":
        return b"\n".join([*symbol_rows(result.marks, maze), b""])
    if style == "digits":
        return digit_rows(result.marks, maze.cols)
    before, after = (digit_rows(grid, maze.cols) for grid in (maze.walls, result.marks))
    return TEXTBOOK_CAPTION.encode().join(
        grid.replace(b" ", b"   ").replace(b"\n", b"   \n") for grid in (before, after)
    )


def digit_rows(grid: bytes, cols: int) -> bytes:
    """Lines of digits with one space between them."""
    text = bytearray(b" " * (2 * cols - 1) + b"\n") * (len(grid) // cols)
    text[::2] = grid.translate(TO_DIGITS)
    return bytes(text)


def result_json(result: Result, name: str) -> Iterator[bytes]:
    """The JSON in pieces, as a path can have millions of cells. Grid rows get a line each."""
    maze = result.maze
    has_exits = maze.listed_exits is not None
    has_ties = result.method.estimates and result.ties != "nearest"
    head = {
        "version": RESULT_VERSION,
        "name": name,
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        **({"exit": result.end, "exits": maze.exits} if has_exits else {"exit": maze.exit}),
        "strategy": [direction.word for direction in result.strategy],
        "algorithm": result.algorithm,
        **({"ties": result.ties} if has_ties else {}),
        "solved": result.solved,
        "moves": result.moves,
        **({"cost": result.cost} if maze.costs else {}),
        "directions": result.directions,
        "visited": result.visited,
        "dead_ends": result.dead_ends,
    }
    yield json_bytes(head).removesuffix(b"\n}\n") + b',\n  "path": ['
    for first in range(0, len(result.path), _CELLS_PER_PIECE):
        cells = result.path[first : first + _CELLS_PER_PIECE]
        text = b", [%d, %d]" * len(cells) % tuple(chain.from_iterable(cells))
        yield text if first else text.removeprefix(b", ")
    yield b'],\n  "grid": [\n    "'
    yield b'",\n    "'.join(split_rows(result.marks.translate(TO_DIGITS), maze.cols))
    yield b'"\n  ]'
    if maze.costs:
        yield _list_of_lines("costs", map(str, cost_rows(maze)))
    if maze.sides:
        yield _list_of_lines("rooms", (f'"{line}"' for line in drawing_of(maze)))
    yield b"\n}\n"


def _list_of_lines(key: str, items: Iterable[str]) -> bytes:
    lines = ",\n    ".join(items)
    return f',\n  "{key}": [\n    {lines}\n  ]'.encode()
