import networkx as nx
import pytest
from hypothesis import given

import mazetool
from tests.helpers import graph_of, specs


@pytest.mark.parametrize("algorithm", ["bfs", "astar"])
@given(spec=specs(longest=12))
def test_the_path_is_as_short_as_that_of_networkx(algorithm, spec):
    result, graph = mazetool.solve(spec, algorithm=algorithm), graph_of(spec)
    distances = nx.single_source_shortest_path_length(graph, tuple(spec["start"]))
    assert result.moves == distances.get(tuple(spec["exit"]))
    assert not result.solved or nx.is_simple_path(graph, list(result.path))
    assert result.solved or result.visited == len(distances)
    marks = "".join(result.grid)
    assert (marks.count("2"), marks.count("3")) == (len(result.path), result.dead_ends)
    assert mazetool.check(spec | {"algorithm": algorithm}, result.to_text()).verdict == "correct"


def test_the_strategy_breaks_ties():
    room = {"grid": ["S..", "...", "..E"]}
    assert mazetool.solve(room, "DR", "bfs").grid == ["233", "233", "222"]
    assert mazetool.solve(room, "RD", "bfs").grid == ["222", "332", "332"]
    assert mazetool.solve(room, "DR", "astar").grid == ["200", "200", "222"]
    assert mazetool.solve(room, "RD", "astar").grid == ["222", "002", "002"]
