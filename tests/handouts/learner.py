"""What a learner does with a starter."""

import re

_BRACES = """
    if (grid[row][col] != 0) return false;
    grid[row][col] = 2;
    if (row == 6 && col == 5) return true;
    if (setWay(grid, row + 1, col) || setWay(grid, row, col + 1)) return true;
    if (setWay(grid, row - 1, col) || setWay(grid, row, col - 1)) return true;
    grid[row][col] = 3;
"""
_PYTHON = """
    if grid[row][col] != 0:
        return False
    grid[row][col] = 2
    if (row, col) == (6, 5):
        return True
    for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
        if setWay(grid, row + down, col + right):
            return True
    grid[row][col] = 3
"""


def solved(starter, dead_mark=3):
    """The starter of the textbook's homework, with its function written."""
    body = (_PYTHON if starter.suffix == ".py" else _BRACES).replace("= 3", f"= {dead_mark}")
    return re.sub(r"\n.*TODO.*\n", body, starter.read_text("utf-8"))
