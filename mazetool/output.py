"""Result -> text grid or JSON."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from mazetool.engine import Result
from mazetool.files import json_bytes
from mazetool.maze import TO_DIGITS, split_rows, symbol_rows

TextStyle = Literal["digits", "symbols", "textbook"]
RESULT_VERSION = 1

_TEXTBOOK_CAPTION = "===========走过的地图=============\n".encode()
_CELLS_PER_PIECE = 50_000


def text_grid(result: Result, style: TextStyle = "digits") -> bytes:
    maze = result.maze
    if style == "symbols":
        return b"\n".join([*symbol_rows(result.marks, maze), b""])
    if style == "digits":
        return digit_rows(result.marks, maze.cols)
    before, after = (digit_rows(grid, maze.cols) for grid in (maze.walls, result.marks))
    return _TEXTBOOK_CAPTION.join(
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
    head = {
        "version": RESULT_VERSION,
        "name": name,
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "exit": maze.exit,
        "strategy": [direction.word for direction in result.strategy],
        "algorithm": result.algorithm,
        "solved": result.solved,
        "moves": result.moves,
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
    yield b'"\n  ]\n}\n'
