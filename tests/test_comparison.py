import json
from collections import defaultdict
from itertools import permutations
from pathlib import Path

from hypothesis import given, settings

import mazetool
from tests.helpers import STEPS, TEXTBOOK, distance, recursive, specs, write


def test_the_textbook_maze(cli):
    ran = cli("compare", write("a.yaml", TEXTBOOK), "--json", "a.json")
    found = json.loads(Path("a.json").read_bytes())
    assert [group["moves"] for group in found["groups"]] == [9, 9, 9, 13, 21, 21, 21, 27]
    assert found["groups"][0]["orders"] == ["DRUL", "DRLU"]
    assert (found["orders_tried"], found["shortest_moves"]) == (24, 9)
    assert (ran.code, "24 orders, 8 grids." in ran.out) == (0, True)


def test_sometimes_no_order_finds_the_shortest_path(cli):
    harder = write("a.yaml", TEXTBOOK.replace("[3, 2]]", "[3, 2], [2, 3], [3, 5]]"))
    out = cli("compare", harder).out
    assert "The shortest path takes 9 moves" in out
    assert "No order finds it: the best takes 11." in out


@settings(max_examples=40)
@given(specs(directions=4))
def test_groups_are_those_of_the_recursion(spec):
    by_grid = defaultdict(set)
    for order in permutations(spec["strategy"]):
        by_grid[tuple(recursive(spec | {"strategy": order})[0])].add(order)
    found = mazetool.compare(spec)
    groups = [{tuple(way.word for way in order) for order in g.orders} for g in found.groups]
    assert sorted(map(sorted, groups)) == sorted(map(sorted, by_grid.values()))
    assert found.shortest.moves == distance(spec)


def test_it_says_which_orders_it_leaves_out(monkeypatch):
    room = {"dimensions": [9, 9], "start": [1, 1], "exit": [7, 7], "strategy": list(STEPS)}
    limit = "8 directions have 40,320 orders, so only the first four change places"
    assert mazetool.compare(room).notes == [limit]
    monkeypatch.setattr("mazetool.comparison._MOST_VISITS", 20)
    assert mazetool.compare(room, "DRUL").notes[0].startswith("22 of 24 orders were skipped")


def test_the_report_never_replaces_the_spec(cli):
    assert cli("compare", write("a.yaml", TEXTBOOK), "--json", "a.yaml").code == 2
    assert Path("a.yaml").read_text() == TEXTBOOK


MARSH = "costs: {F: 5}\ngrid: [SFE, ...]\n"


def test_orders_are_held_to_the_cheapest_path(cli):
    out = cli("compare", write("a.yaml", MARSH), "--json", "a.json").out
    found = json.loads(Path("a.json").read_bytes())
    assert (found["cheapest_cost"], found["shortest_moves"]) == (4, 2)
    assert {(g["cost"], g["moves"]) for g in found["groups"]} == {(4, 4), (6, 2), (8, 4)}
    assert found["best_orders"] == found["groups"][0]["orders"]
    assert out.split()[0] == "cost"
    assert "The cheapest path costs 4 (DRRU)." in out
    assert "No order finds it: the best costs 6." in cli("compare", "a.yaml", "--algorithm=bfs").out
    assert len(mazetool.compare("a.yaml", algorithm="dijkstra").best_orders) == 24


def test_a_maze_without_costs_reports_none():
    assert "cost" not in json.dumps(mazetool.compare({"grid": ["S.", ".E"]}).to_dict())


def test_each_path_has_its_cost(cli):
    out = cli("paths", write("a.yaml", MARSH)).out
    assert out == "DRRU\tcost 4\nDRUR\tcost 8\nRDRU\tcost 8\nRR\tcost 6\n"


def test_rooms_and_several_exits():
    rooms = {"rooms": "+-+-+-+\n|S  |E|\n+ + + +\n|  E  |\n+-+-+-+\n"}
    assert list(mazetool.paths(rooms)) == ["DR", "RD"]
    assert len(mazetool.compare(rooms, algorithm="stack").best_orders) == 24
    assert list(mazetool.paths({"grid": ["E.SE"]})) == ["R", "LL"]
