import pytest
from hypothesis import given

import mazetool
from mazetool.engine.events import event_count, events
from mazetool.figures.narration import listing, narrate
from mazetool.wording.phrases import translated
from tests.helpers import POCKET, STEPS, specs


def told_by_recursion(spec):
    grid, told = [list(row) for row in spec["grid"]], []

    def solve(row, col, depth):
        def tell(kind):
            told.append((kind, (row, col), depth))

        if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
            return tell("outside")
        if grid[row][col]:
            return tell({1: "wall", 2: "on_path", 3: "tried"}[grid[row][col]])
        grid[row][col] = 2
        tell("call" if depth else "start")
        if [row, col] == spec["exit"]:
            return tell("exit") or True
        for down, right in map(STEPS.get, spec["strategy"]):
            if solve(row + down, col + right, depth + 1):
                return tell("true") or True
        grid[row][col] = 3
        return tell("dead_end") or tell("false")

    solve(*spec["start"], 0)
    return told


@given(specs())
def test_the_events_are_what_the_recursive_function_does(spec):
    result = mazetool.solve(spec)
    *told, last = events(result)
    assert [(e.kind, e.cell, e.moves) for e in told] == told_by_recursion(spec)
    assert last.kind == ("found" if result.solved else "no_path")
    assert event_count(result) == len(told) + 1
    assert event_count(result, most=len(told)) > len(told)


@pytest.mark.parametrize("algorithm", ["bfs", "astar"])
@given(spec=specs())
def test_a_visit_takes_the_best_cell_of_the_frontier(algorithm, spec):
    result, waiting = mazetool.solve(spec, algorithm=algorithm), {}
    for when, event in enumerate(events(result)):
        if event.kind in ("seed", "add", "shorten"):
            assert (event.cell in waiting) == (event.kind == "shorten")
            left = event.estimate or 0
            waiting[event.cell] = event.moves + left, left, when
        elif event.kind == "visit":
            assert event.cell == min(waiting, key=waiting.get)
            del waiting[event.cell]
        elif event.kind == "arrive":
            assert event.moves == result.moves
    assert event_count(result) == when + 1


def test_an_event_has_a_sentence_and_a_line():
    result = mazetool.solve(POCKET)
    wall = next(event for event in events(result) if event.kind == "wall")
    assert narrate(wall, result) == "Try down: [3, 0] is a wall, so that call returns false."
    assert translated(narrate(wall, result), "zh") == "向下试探：[3, 0] 是墙，这次调用返回 false。"
    java = listing(result, "java", "setWay")
    assert java.lines[java.line_of(wall)] == "  if (setWay(i + 1, j)) return true; // down"
    assert listing(result, "none").line_of(wall) is None


@given(specs())
def test_the_python_listing_runs_and_gives_the_same_grid(spec):
    result, grid = mazetool.solve(spec), [list(row) for row in spec["grid"]]
    names = {"grid": grid, "is_outside": lambda *cell: cell not in result.maze}
    exec("\n".join(listing(result, "python").lines), names)
    assert names["solve"](*spec["start"]) == result.solved
    assert ["".join(map(str, row)) for row in grid] == result.grid
