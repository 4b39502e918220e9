"""Every search on every kind of maze: its own result passes, and a changed one fails."""

import json
import random
from dataclasses import replace
from itertools import islice

import networkx as nx
import pytest

from mazetool.engine import METHODS
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.reading.answers import Answer
from mazetool.grading.redaction import redacted
from mazetool.grading.requirements import with_its_result
from mazetool.grading.validity import marked
from mazetool.maze import DEAD, OPEN, PATH, WALL, symbol_rows
from mazetool.notation import TEXTBOOK, Form
from mazetool.output import digit_rows, result_json, text_grid
from mazetool.spec import Spec, load
from mazetool.spec.rooms import drawing_of
from tests.engine.kinds import KINDS, any_maze

ROOMS = "+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+\n"
SOLVED = "+--+--+--+\n|S  * |  |\n+--+  +  +\n|   *  E |\n+--+--+--+\n"
COSTS = "costs: {F: 5}\nalgorithm: dijkstra\ngrid: |\n  SFE\n  ...\n"
IN_ROOMS = "accept: valid\nrooms: |\n  " + ROOMS.replace("\n", "\n  ")
OPEN_FIELD = "strategy: DRUL\ngrid: |\n  S..\n  ..E\n"


def judged(spec, text, form=TEXTBOOK):
    return Judge.of(None, form).printed(AnswerKey(spec), text)


def written(grid, maze):
    if maze.sides:
        return "\n".join(drawing_of(maze, grid))
    return b"\n".join(symbol_rows(grid, maze))


@pytest.fixture
def spec_of(tmp_path):
    def spec_of(text):
        (tmp_path / "maze.yaml").write_text("version: 1\n" + text)
        return load(str(tmp_path / "maze.yaml"))

    return spec_of


@pytest.mark.parametrize("algorithm", METHODS)
@pytest.mark.parametrize("kind", KINDS)
def test_each_result_passes_and_a_changed_one_fails(kind, algorithm):
    for seed in range(25):
        chance = random.Random(f"{kind} {algorithm} {seed}")
        maze, strategy, _ = any_maze(chance, kind)
        exact = Spec(maze, strategy=strategy, algorithm=algorithm)
        result = exact.search()
        texts = [text_grid(result, style) for style in ("digits", "symbols", "textbook")]
        as_json = b"".join(result_json(result, "maze"))
        for accept in ("exact", "path", "valid", METHODS[algorithm].default_accept(maze)):
            for text in [*texts, as_json]:
                found = judged(replace(exact, accept=accept), text)
                assert found.verdict == "correct", (seed, accept, text, found.message)

        changed = bytearray(result.marks)
        at = chance.choice([at for at, mark in enumerate(changed) if mark != WALL])
        changed[at] = chance.choice([m for m in (OPEN, PATH, DEAD) if m != changed[at]])
        wrong = [digit_rows(bytes(changed), maze.cols)]
        cell = divmod(at, maze.cols)
        if cell != maze.start and not maze.is_exit(cell):  # else a letter hides the change
            wrong.append(written(bytes(changed), maze))
        data = json.loads(as_json)
        wrong.append(json.dumps(data | {"solved": not result.solved}))
        if maze.costs:
            wrong.append(json.dumps(data | {"cost": 10**6}))
            wrong.append(texts[0].rpartition(b"cost")[0] + b"cost: 1000000\n")
        for text in wrong:
            assert judged(exact, text).verdict == "wrong", (seed, text)


@pytest.mark.parametrize("kind", KINDS)
def test_any_route_is_judged_as_networkx_judges_it(kind):
    for seed in range(25):
        chance = random.Random(f"{kind} {seed}")
        maze, strategy, graph = any_maze(chance, kind)
        costs = nx.single_source_dijkstra_path_length(graph, maze.start)
        least = min((costs[exit] for exit in maze.exits if exit in costs), default=None)
        walkable = nx.grid_2d_graph(maze.rows, maze.cols) if maze.sides else graph
        for exit in (e for e in maze.exits if nx.has_path(walkable, maze.start, e)):
            for route in islice(nx.shortest_simple_paths(walkable, maze.start, exit), 4):
                is_valid = nx.is_path(graph, route) and not any(map(maze.is_exit, route[:-1]))
                is_best = is_valid and nx.path_weight(graph, route, "weight") == least
                for accept, is_right in (("valid", is_valid), ("cheapest", is_best)):
                    spec = Spec(maze, strategy=strategy, algorithm="dijkstra", accept=accept)
                    found = judged(spec, f"Path: {route}", Form("cells"))
                    assert found.verdict == ("correct" if is_right else "wrong"), (seed, route)
                    if is_right:  # a wrong route's marks may be those of a right one
                        grid = written(marked(route, maze), maze)
                        assert judged(spec, grid).verdict == "correct", (seed, route)


@pytest.mark.parametrize(
    ("spec", "answer", "verdict", "said"),
    [
        (IN_ROOMS, "DRR", "wrong", "at [0, 0] you went down, through a wall"),
        (IN_ROOMS, "2 0 0\n2 2 2", "wrong", "breaks off at [0, 0]"),
        (IN_ROOMS, ROOMS, "wrong", "no cell is marked"),
        (IN_ROOMS, f"{ROOMS}\n{SOLVED}", "correct", ""),
        (IN_ROOMS, f"{ROOMS}{ROOMS}RDR", "correct", ""),
        (IN_ROOMS, f"2 2 0\n0 2 2\n{ROOMS}", "correct", ""),
        (IN_ROOMS, "+-+-+-+\n|2|2|0|\n+-+-+-+\n|0|2|2|\n+-+-+-+", "correct", ""),
        (IN_ROOMS, ROOMS + SOLVED.replace("S  *", "S***"), "unreadable", "one mark in each room"),
        (IN_ROOMS, ROOMS + SOLVED[:33], "unreadable", "the drawing cannot be read"),
        (IN_ROOMS, SOLVED.replace("* |", "*  "), "unreadable", "keep the maze's walls"),
        (COSTS, "RR", "wrong", "the path costs 6, and there is a cheaper one"),
        (COSTS, "DRRU\ncost: 4", "correct", ""),
        (COSTS, "DRRU\ncost: 5", "wrong", "a cost of 5, but its path costs 4"),
        ("accept: valid\ngrid: SEE", "RR", "wrong", "[0, 1] is an exit, so the path must end"),
        ("accept: valid\ngrid: |\n  S.E\n  ..E", "S*E\n*.E", "wrong", "[1, 0] is marked as the"),
        (f"algorithm: stack\n{OPEN_FIELD}", "S..\n**E", "wrong", "at [0, 0] you went down; stack"),
        (f"algorithm: dijkstra\naccept: path\n{OPEN_FIELD}", "RRD", "wrong", "you went right"),
    ],
)
def test_what_is_said_of_an_answer(spec_of, spec, answer, verdict, said):
    found = judged(spec_of(spec), answer)
    assert found.verdict == verdict
    assert said in found.message


def test_a_copy_of_the_drawing_is_no_answer(spec_of):
    assert judged(spec_of(IN_ROOMS), f"RDR\n{SOLVED}", Form("directions")).verdict == "correct"
    numbers = spec_of("costs: numbers\nstart: [0, 0]\nexit: [1, 1]\ngrid: |\n  19\n  23\n")
    assert judged(numbers, "5\n19\n23\n", Form("cost")).verdict == "correct"


@pytest.mark.parametrize(("answer", "is_told"), [("RDR", False), ("DRR", True)])
def test_full_feedback_gives_a_right_answer_only_for_a_wrong_one(spec_of, answer, is_told):
    spec = spec_of(IN_ROOMS)
    key = AnswerKey(spec)
    found = with_its_result(judged(spec, answer, Form("directions")), key, claims_a_path=None)
    assert found.verdict == "wrong"
    assert ("a right answer is" in redacted(found, key, "full", "en").message) == is_told


@pytest.mark.parametrize(
    ("expect", "verdict"),
    [
        ("{cost: 4, visits: [[0, 0], [1, 0]]}", "correct"),
        ("{cost: 6}", "wrong"),
        ("{visits: [[0, 0], [0, 1]]}", "wrong"),
    ],
)
def test_a_spec_may_expect_a_cost_and_visits(spec_of, expect, verdict):
    spec = spec_of(f"strategy: DRUL\nexpect: {expect}\n{COSTS}")
    assert Judge.of(None).answer(AnswerKey(spec), Answer(spec.expect)).verdict == verdict
