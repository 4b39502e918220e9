from hypothesis import given
from hypothesis import strategies as st

import mazetool
from mazetool.engine.replay import replay, step_count
from tests.helpers import POCKET, neighbours, recursive, specs


def every_moment(result):
    return list(replay(result, range(1, step_count(result) + 1)))


@given(specs())
def test_each_stack_equals_the_recursions(spec):
    result = mazetool.solve(spec)
    moments = every_moment(result)
    assert [list(map(result.board.cell, m.trail)) for m in moments] == recursive(spec)[1]
    assert moments[-1].marks == result.board.marks


def test_steps_can_be_skipped():
    result = mazetool.solve(POCKET)
    assert list(replay(result, [2, 3, 9])) == [every_moment(result)[n] for n in (1, 2, 8)]


@given(specs(), st.sampled_from(["bfs", "astar"]))
def test_the_frontier_is_what_borders_the_visited_cells_and_its_first_is_next(spec, algorithm):
    result = mazetool.solve(spec, algorithm=algorithm)
    cells = list(map(result.board.cell, result.order))
    for moment in every_moment(result)[:-1]:
        seen = set(cells[: moment.number])
        bordering = {other for cell in seen for other in neighbours(spec, cell)} - seen
        assert set(map(result.board.cell, moment.frontier)) == bordering
        assert moment.frontier[0] == result.order[moment.number]
