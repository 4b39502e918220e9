"""Reading and writing what the cells of a grid cost."""

import re
from array import array
from typing import Any

from mazetool import limits
from mazetool.maze import Maze
from mazetool.spec.document import Document
from mazetool.spec.grid_text import GridText
from mazetool.wording import shorten

_PLAIN = {"0": 1, "1": 0, "#": 0, ".": 1, "S": 1, "E": 1}  # a wall's cost is 0
_NUMBERS = _PLAIN | {str(digit): digit for digit in range(10)}


def cost_by_symbol(document: Document, typed: Any) -> dict[str, int] | None:
    """Give each symbol that the grid may hold its cost. Return None if one was refused."""
    if typed == "numbers":
        return _NUMBERS
    refused = [key for key in typed if key in _PLAIN or not re.fullmatch(r"[!-+\--~]", key)]
    for key in refused:
        hint = "use one ASCII letter or sign that is not 0, 1, #, ., S, E or a comma"
        if key.isdigit():
            hint = "if the grid's numbers are the costs, write costs: numbers"
        document.report(("costs", key), f"'{shorten(key)}' cannot have a cost", hint, at_key=True)
    return None if refused else _PLAIN | {key: int(cost) for key, cost in typed.items()}


def read_costs(grid: GridText, by_symbol: dict[str, int]) -> bytes:
    """Pack the grid's costs as a Maze keeps them."""
    costs = array("I")
    for row, line in enumerate(grid.number_lines):
        words = line.split()
        for word in set(words) - by_symbol.keys():
            if len(word) > 18 or int(word) > limits.COST:
                message = f"the cost {shorten(word)} is over the limit of {limits.COST:,}"
                grid.report(row, words.index(word), message)
                return b""
        costs.extend([by_symbol[word] if word in by_symbol else int(word) for word in words])
    if costs:
        return costs.tobytes()
    table = array("I", [by_symbol.get(chr(code), 0) for code in range(256)]).tobytes()
    symbols = "".join(grid.rows).encode()
    packed = bytearray(4 * len(symbols))
    for byte in range(4):
        packed[byte::4] = symbols.translate(table[byte::4])
    return bytes(packed)


def cost_rows(maze: Maze) -> list[list[int]]:
    costs = maze.cost_grid
    return [list(costs[first : first + maze.cols]) for first in range(0, len(costs), maze.cols)]


def costs_drawn(maze: Maze) -> dict[str, int]:
    """Return the cost of each symbol in the maze's drawing. It is empty if that has numbers."""
    symbols = "".join(maze.drawing)
    used = set(symbols)
    if used <= {*_NUMBERS, " "}:
        return {}
    return {key: maze.cost_grid[symbols.index(key)] for key in sorted(used - _PLAIN.keys())}
