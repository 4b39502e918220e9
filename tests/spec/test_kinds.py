"""Specs with several exits, costs or rooms."""

import json
import random
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator

import mazetool
from mazetool import limits
from mazetool.engine import METHODS
from mazetool.spec import Spec
from mazetool.spec.ends import border_exits
from tests.engine.kinds import KINDS, any_maze
from tests.helpers import write
from tests.spec.test_problems import problems_in

ROOMS = "rooms: |\n  +--+--+--+\n  |S    |  |\n  +--+  +  +\n  |       E|\n  +--+--+--+\n"
COSTS = "costs: {F: 5}\ngrid: |\n  S.F\n  #FE\n"
NUMBERS = "costs: numbers\ngrid: |\n  S 1 12\n  0 15 E\n"
RESULT = Draft202012Validator(mazetool.schema("result"))


def loaded(text):
    return mazetool.load(write("maze.yaml", text))


@pytest.mark.parametrize("kind", KINDS)
def test_any_maze_is_written_and_read_back_and_its_result_fits_the_schema(kind):
    chance = random.Random(kind)
    for _ in range(60):
        maze, strategy, _ = any_maze(chance, kind)
        if not maze.exits and border_exits(maze):  # no spec gives such a maze
            continue
        algorithm = chance.choice(list(METHODS))
        spec = Spec(maze, strategy=strategy, algorithm=algorithm, accept="cheapest")
        if algorithm == "astar":
            spec = replace(spec, ties="oldest")
        assert loaded(mazetool.dump(spec)) == spec
        RESULT.validate(json.loads(mazetool.solve(spec).to_json()))


@pytest.mark.parametrize("text", [ROOMS, COSTS, NUMBERS])
def test_a_drawing_and_its_expect_are_written_back(text):
    spec = loaded(text + "expect: {cost: 7, visits: [[0, 0], [0, 1]]}\n")
    assert (spec.expect.cost, spec.expect.visits) == (7, ((0, 0), (0, 1)))
    assert loaded(mazetool.dump(spec)) == spec


@pytest.mark.parametrize(
    "text",
    [
        ROOMS.replace("\n", "  \r\n"),
        ROOMS.replace("rooms: |", "rooms:"),
        ROOMS.replace("rooms: |", "rooms: >"),
        "rooms: ['+-+-+-+', '|S  | |', '+-+ + +', '|    E|', '+-+-+-+']",
        ROOMS.replace("S", " ").replace("E", " ") + "start: [0, 0]\nexit: [1, 2]\n",
    ],
)
def test_rooms_typed_another_way_are_the_same_maze(text):
    assert loaded(text).maze == loaded(ROOMS).maze


@pytest.mark.parametrize(
    ("text", "exits"),
    [
        ("grid: ES.E", [(0, 0), (0, 3)]),
        ("grid: .S..\nexits: [[0, 3], [0, 0]]", [(0, 3), (0, 0)]),
        ("grid: ['#S#', '..#', '#.#']\nexits: border", [(1, 0), (2, 1)]),
        ("rooms: ['+ +-+-+', '|S', '+-+-+-+']\nexits: border", [(0, 2)]),
        ("grid: 'S#'\nexits: border", []),
    ],
)
def test_exits(text, exits):
    assert list(loaded(text).maze.exits) == exits


def test_the_result_of_rooms_is_the_drawing_with_its_marks():
    result = mazetool.solve(loaded(ROOMS))
    assert result.to_text().split("\n")[1::2] == ["|S  * |  |", "|   *  E |", ""]
    found = json.loads(result.to_json())
    assert (found["grid"], found["moves"]) == (["220", "022"], 3)
    assert mazetool.load({"rooms": found["rooms"]}).maze == result.maze


def test_a_result_has_its_cost():
    result = mazetool.solve(loaded(NUMBERS), algorithm="dijkstra")
    assert result.to_text() == "2 2 2\n1 0 2\ncost: 14\n"
    found = json.loads(result.to_json())
    assert (found["cost"], found["costs"]) == (14, [[1, 1, 12], [0, 15, 1]])
    assert mazetool.solve({"costs": "numbers", "grid": "S0E"}).to_text().endswith("cost: none\n")


@pytest.mark.parametrize(("grid", "reached"), [("E#SE", [0, 3]), ("E#S#E", None)])
def test_a_result_names_the_exit_reached(grid, reached):
    found = json.loads(mazetool.solve({"grid": grid}).to_json())
    assert (found["exit"], len(found["exits"])) == (reached, 2)


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        (ROOMS + "grid: SE", "7:1", "grid cannot go with rooms"),
        (ROOMS + "costs: numbers", "7:1", "rooms have no costs"),
        (ROOMS + "walls: [[0, 1]]", "7:1", "draw every wall"),
        (ROOMS + "strategy: [northeast]", "7:11", "diagonal"),
        (ROOMS + "exits: border", "5:10", "not one of the exits"),
        (ROOMS + "dimensions: [5, 10]", "7:13", "the drawing is 2 x 3"),
        (ROOMS.replace("rooms", "grid"), "2:3", "goes under rooms"),
        (ROOMS.replace("S    |", "S   | "), "3:8", "a | goes under a +"),
        (ROOMS.replace("S ", "SE"), "3:5", "'E' in a room"),
        (ROOMS.replace("+  +  +", "+- +  +"), "4:8", "a wall is all -"),
        (ROOMS.replace("+  +  +", "+     +"), "4:9", "at a corner"),
        (ROOMS.removesuffix("  +--+--+--+\n"), "5:3", "a line too few"),
        (COSTS + "border: true", "5:1", "border cannot go with costs"),
        (COSTS.replace("5", "0"), "1:12", "from 1 to 1,000,000"),
        (COSTS.replace("F: 5", "F:5"), "1:12", "space after the colon"),
        (COSTS.replace("F: 5", "1: 5"), "1:9", "costs: numbers"),
        (COSTS.partition("\n")[2], "2:5", "add costs: {F: 5}"),
        (NUMBERS.replace("12", "1.5"), "3:3", "whole number"),
        (NUMBERS.replace("12", "1000001"), "3:7", "limit of 1,000,000"),
        ("costs: numbers\ndimensions: [3, 3]\nstart: [1, 1]\nexit: [1, 1]", "1:1", "needs a grid"),
        ("grid: S.E\nties: oldest", "2:1", "ties is for astar"),
        ("grid: S.E\nalgorithm: UCS", "2:12", "did you mean 'dijkstra'"),
        ("grid: S..\nexit: border", "2:7", "the key is exits"),
        ("grid: S..\nexit: [0, 1]\nexits: border", "2:1", "exit cannot go with exits"),
        ("grid: S..\nexits: [[0, 1], [0, 1]]", "2:17", "twice"),
        ("grid: S.1\nexits: [[0, 2]]", "2:9", "in a wall"),
        ("grid: S..\nexits: [[2, 0]]", "2:9", "did you mean [0, 2]"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(text, position, words):
    problem = str(problems_in(text)[0])
    assert problem.startswith(f"maze.yaml:{position}: ")
    assert words in problem


@pytest.mark.parametrize("keys", [{"grid": "SEEEE"}, {"grid": "S....", "exits": "border"}])
def test_exits_have_a_limit(keys, monkeypatch):
    monkeypatch.setattr(limits, "EXITS", 4)
    assert len(mazetool.load(keys).maze.exits) == 4
    with pytest.raises(mazetool.SpecError, match="the limit is 4"):
        mazetool.load(keys | {"grid": keys["grid"] + keys["grid"][-1]})


def test_an_override_cannot_bring_diagonals_to_rooms():
    with pytest.raises(mazetool.SpecError, match="diagonal"):
        mazetool.solve(loaded(ROOMS), strategy="down northeast")
