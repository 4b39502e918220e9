"""Plain recursive solvers, right and wrong, that keep their own steps and calls."""

from typing import NamedTuple

from mazetool.records import Call
from tests.helpers import STEPS, spaced


class Run(NamedTuple):
    printed: str
    steps: list
    calls: list


def run(spec, order, *, then=None, dead=3, gives_up=False, tests_first=False, bumps=(), late=False):
    """`then` is the order after the first call. Calls in `bumps` have ++i, or i++ if `late`."""
    grid, steps, calls = [list(row) for row in spec["grid"]], [], []

    def mark(i, j):
        return grid[i][j] if 0 <= i < len(grid) and 0 <= j < len(grid[0]) else 1

    def recorded(i, j, caller, depth):
        at, before = len(calls), mark(i, j)
        calls.append(None)
        found = solve(i, j, caller, depth)
        calls[at] = Call((i, j), depth, before, mark(i, j), found)
        return found

    def solve(i, j, caller, depth):
        if mark(i, j):
            return False
        grid[i][j], own = 2, (i, j)
        if caller:
            steps.append((caller, own))
        if [i, j] == spec["exit"]:
            return True
        for word in then if then and depth else order:
            old, new = (i, j), (i + STEPS[word][0], j + STEPS[word][1])
            if word in bumps:
                i, j = new
            target = old if word in bumps and late else new
            is_open = not mark(*target)
            if (is_open or not tests_first) and recorded(*target, own, depth + 1):
                return True
            if is_open and gives_up:
                break
        if 0 <= i < len(grid) and 0 <= j < len(grid[0]):
            grid[i][j] = dead
        return False

    recorded(*spec["start"], None, 0)
    return Run(spaced(map(str, row) for row in grid), steps, calls)
