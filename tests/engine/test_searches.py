"""Every search, on every kind of maze, against plain solvers and networkx."""

from itertools import count
from random import Random

import networkx as nx
import pytest

from mazetool.engine import search
from mazetool.engine.all_paths import all_paths
from mazetool.engine.events import event_count, events
from mazetool.engine.replay import replay
from mazetool.maze import DEAD, PATH, has_diagonals
from tests.engine.kinds import KINDS, any_maze

SEARCHES = [("backtracking", "nearest"), ("stack", "nearest"), ("bfs", "nearest")]
SEARCHES += [("dijkstra", "nearest"), ("astar", "nearest"), ("astar", "oldest")]


def recursive(maze, graph):
    visits = []

    def solve(cell):
        visits.append(cell)
        if cell in maze.exits:
            return [cell]
        paths = (solve(other) for other in graph[cell] if other not in visits)
        return next(([cell, *path] for path in paths if path), [])

    return solve(maze.start), visits


def with_a_frontier(maze, strategy, graph, algorithm, ties):
    def left(cell):
        measure = max if has_diagonals(strategy) else sum
        steps = (measure([abs(cell[0] - row), abs(cell[1] - col)]) for row, col in maze.exits)
        return min(steps, default=0) if algorithm == "astar" else 0

    def rank(cell):
        cost, age, _ = waiting[cell]
        cheapest = cost + left(cell), left(cell) * (ties == "nearest"), age
        return {"stack": -age, "bfs": age}.get(algorithm, cheapest)

    waiting, visits, clock = {maze.start: (0, 0, [maze.start])}, [], count(1)
    while waiting:
        visits.append(cell := min(waiting, key=rank))
        cost, _, path = waiting.pop(cell)
        if cell in maze.exits:
            return path, visits
        for other, edge in graph[cell].items():
            total = cost + edge["weight"]
            is_cheaper = (
                algorithm in ("dijkstra", "astar")
                and other in waiting
                and total < waiting[other][0]
            )
            if other not in visits and (other not in waiting or is_cheaper):
                waiting[other] = total, next(clock), [*path, other]
    return [], visits


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("algorithm", "ties"), SEARCHES)
def test_a_search_is_its_plain_solver(algorithm, ties, kind):
    for seed in range(60):
        maze, strategy, graph = any_maze(Random(seed), kind)
        result = search(maze, strategy, algorithm, ties)
        if algorithm == "backtracking":
            path, visits = recursive(maze, graph)
        else:
            path, visits = with_a_frontier(maze, strategy, graph, algorithm, ties)
        assert (seed, result.path, result.visits) == (seed, path, visits)
        assert result.end == (path[-1] if path else None)
        assert result.cost == (nx.path_weight(graph, path, "weight") if path else None)
        marked = {divmod(at, maze.cols): mark for at, mark in enumerate(result.marks) if mark > 1}
        assert marked == dict.fromkeys(visits, DEAD) | dict.fromkeys(path, PATH)

        weight = None if algorithm == "bfs" else "weight"
        best = nx.shortest_path_length(graph, maze.start, weight=weight)
        least = min((best[exit] for exit in maze.exits if exit in best), default=None)
        assert result.solved == (least is not None)
        if algorithm not in ("backtracking", "stack"):
            assert least == (result.cost if weight else result.moves)

        told = list(events(result))
        assert [e.cell for e in told if e.kind in ("start", "call", "visit")] == visits
        assert event_count(result) == len(told)
        if algorithm != "backtracking":
            moments = replay(result, range(1, len(visits)))
            assert [result.board.cell(moment.frontier[0]) for moment in moments] == visits[1:]


@pytest.mark.parametrize("kind", KINDS)
def test_every_path_ends_at_the_first_exit_that_it_meets(kind):
    for seed in range(80):
        maze, strategy, graph = any_maze(Random(seed), kind)
        if len(graph) <= 12 and not has_diagonals(strategy):
            graph.remove_edges_from(list(graph.out_edges(maze.exits)))
            paths = nx.all_simple_paths(graph, maze.start, list(maze.exits))
            assert list(map(len, all_paths(maze, strategy))) == [len(path) - 1 for path in paths]
