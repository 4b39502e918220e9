import pickle

from hypothesis import given, settings

import mazetool
from tests.helpers import (
    ORDERS,
    POCKET,
    POCKET_GRID,
    TEXTBOOK,
    TEXTBOOK_GRID,
    recursive,
    specs,
    write,
)


def test_both_textbook_grids():
    spec = mazetool.load(write("maze.yaml", TEXTBOOK))
    assert mazetool.solve(spec).grid == TEXTBOOK_GRID
    up_first = "1111111 1222221 1000021 1110021 1000021 1000021 1000021 1111111".split()
    assert mazetool.solve(spec, strategy="URDL").grid == up_first


def test_a_result_counts_its_work():
    result = mazetool.solve(POCKET)
    assert result.grid == POCKET_GRID
    assert (result.moves, result.directions) == (9, "RRRDDLDDR")
    assert (result.visited, result.dead_ends) == (12, 2)
    assert (result.path[0], result.path[-1], result.path[1:3]) == ((0, 0), (4, 3), [(0, 1), (0, 2)])
    assert pickle.loads(pickle.dumps(result)).grid == POCKET_GRID


def test_a_start_that_is_the_exit_takes_no_moves():
    result = mazetool.solve({"grid": "0", "start": [0, 0], "exit": [0, 0]})
    assert (result.solved, result.moves, result.directions, result.grid) == (True, 0, "", ["2"])


def test_no_path_is_a_result():
    result = mazetool.solve({"grid": "S.#E"})
    assert (result.solved, result.moves, result.path, result.directions) == (False, None, [], None)
    assert result.grid == ["3310"]


@settings(max_examples=60)
@given(specs())
def test_all_24_orders_equal_the_recursion(spec):
    for order in ORDERS:
        assert mazetool.solve(spec, order).grid == recursive(spec | {"strategy": order})[0]


@settings(max_examples=300)
@given(specs())
def test_any_strategy_equals_the_recursion(spec):
    grid, stacks = recursive(spec)
    result = mazetool.solve(spec)
    assert (result.grid, result.path) == (grid, stacks[-1])


def test_depth_has_no_limit():
    sealed = [{"from": [497, 497], "to": [497, 498]}, [498, 497]]
    room = {"dimensions": [500, 500], "walls": sealed, "start": [1, 1], "exit": [498, 498]}
    assert mazetool.solve(room).dead_ends == 498 * 498 - 4
