import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazetool
from mazetool.engine.board import Board
from mazetool.grading.diagnosis.mistakes import EXPLANATIONS, catalogue
from mazetool.output import digit_rows
from tests.helpers import (
    ORDERS,
    POCKET,
    POCKET_GRID,
    TEXTBOOK,
    TEXTBOOK_GRID,
    distance,
    recursive,
    simple_paths,
    spaced,
    specs,
    write,
)

MIXED = {
    "grid": [
        "#######",
        "#S#...#",
        "#.....#",
        "###...#",
        "#.....#",
        "#.#...#",
        "#...#E#",
        "#######",
    ],
    "strategy": "DRUL",
}


def marked(spec, cells):
    grid = [list(row) for row in spec["grid"]]
    for row, col in cells:
        grid[row][col] = 2
    return spaced(map(str, row) for row in grid)


@settings(max_examples=300)
@given(specs(), st.sampled_from(["backtracking", "bfs", "astar"]))
def test_every_output_of_solve_passes_its_own_check(spec, algorithm):
    spec |= {"algorithm": algorithm}
    result = mazetool.solve(spec)
    for printed in [*map(result.to_text, ["digits", "symbols", "textbook"]), result.to_json()]:
        for accept in [None, "exact", "path", "valid"]:
            assert mazetool.check(spec, printed, accept=accept).verdict == "correct"


@settings(max_examples=40)
@given(specs(longest=5))
def test_changing_any_one_cell_fails_exact(spec):
    grid = mazetool.solve(spec).grid
    for row, col, mark in product(range(len(grid)), range(len(grid[0])), "0123"):
        if grid[row][col] != mark:
            changed = [*grid[:row], grid[row][:col] + mark + grid[row][col + 1 :], *grid[row + 1 :]]
            judgement = mazetool.check(spec, spaced(changed))
            assert (judgement.verdict, bool(judgement.message)) == ("wrong", True)


@settings(max_examples=60)
@given(specs(longest=3))
def test_valid_and_shortest_agree_with_brute_force_on_every_set_of_cells(spec):
    paths = {frozenset(path) for path in simple_paths(spec)}
    cells = [(r, c) for r, row in enumerate(spec["grid"]) for c, wall in enumerate(row) if not wall]
    loaded, fewest = mazetool.load(spec), distance(spec)
    for choice in product([0, 1], repeat=len(cells)):
        chosen = frozenset(cell for cell, is_in in zip(cells, choice, strict=True) if is_in)
        printed = marked(spec, chosen)
        valid, shortest = (mazetool.check(loaded, printed, accept=a) for a in ("valid", "shortest"))
        is_valid = chosen in paths if paths else not chosen
        is_shortest = is_valid and (not paths or len(chosen) - 1 == fewest)
        assert valid.verdict == ("correct" if is_valid else "wrong")
        assert (shortest.verdict == "correct") == is_shortest


def test_every_path_through_an_open_room_is_valid():
    spec = {"grid": [[0] * 4] * 4, "start": [0, 1], "exit": [2, 2], "strategy": ORDERS[0]}
    verdicts = {
        mazetool.check(spec, marked(spec, p), accept="valid").verdict for p in simple_paths(spec)
    }
    assert verdicts == {"correct"}


def test_a_search_that_runs_out_is_unreadable(monkeypatch):
    spec = {"grid": [[0] * 5] * 5, "start": [1, 1], "exit": [3, 1]}
    printed = spaced(["22222"] * 5)
    assert mazetool.check(spec, printed, accept="valid").verdict == "correct"
    monkeypatch.setattr("mazetool.grading.validity._SEARCH_STEPS", -40)
    assert mazetool.check(spec, printed, accept="valid").verdict == "unreadable"


@settings(max_examples=25)
@given(specs(directions=4))
def test_each_mistake_is_diagnosed_from_its_own_output(spec):
    spec = mazetool.load(spec)
    maze, right = spec.maze, mazetool.solve(spec).to_text().encode()
    for mistake in catalogue(spec.strategy):
        grid = mistake.solver.run(maze, Board(maze, ()))
        printed = digit_rows(grid, maze.rows if mistake.solver.transposes else maze.cols)
        judgement = mazetool.check(spec, printed)
        if printed != right and (min(maze.rows, maze.cols) > 2 or not mistake.solver.transposes):
            assert judgement.verdict == "wrong"
            # One slip that gives the same grid is named in place of two.
            is_outranked = len(judgement.causes) == 4 or (mistake.also and judgement.causes)
            assert mistake.cause in judgement.causes or is_outranked


def test_the_catalogue_the_explanations_and_the_schema_name_the_same_causes():
    causes = {mistake.cause for mistake in catalogue(mazetool.load(POCKET).strategy)}
    in_schema = mazetool.schema("report")["$defs"]["result"]["properties"]["causes"]["items"][
        "enum"
    ]
    assert causes == set(EXPLANATIONS) - {"no-recursion", "wrong-result"}
    assert causes <= set(in_schema) <= set(EXPLANATIONS)


@settings(max_examples=40)
@given(specs(directions=4))
def test_matching_strategies_are_exactly_the_orders_that_give_the_answer(spec):
    grids = {"".join(w[0] for w in o).upper(): recursive(spec | {"strategy": o})[0] for o in ORDERS}
    for grid in (grid for grid in grids.values() if grid != grids["DRUL"]):
        judgement = mazetool.check(spec | {"strategy": "DRUL"}, spaced(grid))
        assert set(judgement.matching_strategies) == {o for o in grids if grids[o] == grid}


@pytest.mark.parametrize(
    ("order", "cell", "message"),
    [
        (
            "RDUL",
            (1, 1),
            "at [1, 1] you went right; the strategy tries down first, and [2, 1] is open",
        ),
        (
            "DULR",
            (2, 2),
            "at [2, 2] you went up; the strategy tries right first, and [2, 3] is open",
        ),
        (
            "DUL",
            (2, 1),
            "at [2, 1] you went no further; the strategy goes on right, and [2, 2] is open",
        ),
    ],
)
def test_the_first_departure_is_put_in_words(order, cell, message):
    spec = mazetool.load(write("maze.yaml", TEXTBOOK))
    judgement = mazetool.check(spec, mazetool.solve(spec, order).to_text())
    assert (judgement.first_difference, judgement.message) == (cell, message)


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        ("RRRDDD", "at [2, 3] you went down, into a wall"),
        ("UU", "off the grid"),
        ("RRL", "back into [0, 1]"),
        ("RRR", "ends at [0, 3]"),
        ("(0,0) (1,1)", "southeast, which the strategy does not allow"),
        ("(0,0) (4,3)", "jump"),
        ("(4,3) (0,0)", "backwards"),
    ],
)
def test_a_broken_path_is_explained(printed, words):
    judgement = mazetool.check(POCKET, printed, accept="valid")
    assert (judgement.verdict, words in judgement.message) == ("wrong", True)


def test_the_four_levels():
    def verdicts(printed):
        levels = ["exact", "path", "valid", "shortest"]
        return "".join(mazetool.check(MIXED, printed, accept=a).verdict[0] for a in levels)

    right = mazetool.solve(MIXED).to_text()
    assert verdicts(right) == "cccc"
    assert verdicts(right.replace("3", "0")) == "wccc"
    assert verdicts(mazetool.solve(MIXED, "RDUL").to_text()) == "wwcc"
    assert verdicts(mazetool.solve(MIXED, "URDL").to_text()) == "wwcw"
    assert (
        verdicts(right.replace("3", "2")) == "wwcw"
    )  # its dead end is a loop, which can be walked
    assert verdicts(right.replace("1", "0", 1)) == "wwww"


def test_two_slips_at_once_are_both_named():
    printed = mazetool.solve(MIXED, "DLRU").to_text().replace("3", "2")
    assert {"no-dead-end-marks", "other-strategy"} <= set(mazetool.check(MIXED, printed).causes)


def test_a_grid_with_no_marks_means_no_path_unless_marks_are_judged():
    spec = {"grid": "S.#E", "strategy": "DRUL"}
    assert mazetool.check(spec, "0 0 1 0").causes == ["not-solved", "dead-ends-erased"]
    for accept in ["path", "valid", "shortest"]:
        assert mazetool.check(spec, "0 0 1 0", accept=accept).verdict == "correct"


@pytest.mark.parametrize(
    "lie", [{"moves": 8}, {"solved": False}, {"path": []}, {"directions": "R"}]
)
def test_every_part_of_a_json_answer_is_judged(lie):
    printed = json.dumps(json.loads(mazetool.solve(POCKET).to_json()) | lie)
    assert mazetool.check(POCKET, printed).verdict == "wrong"


def test_only_full_feedback_gives_the_key():
    printed = spaced(POCKET_GRID).replace("3", "2")
    hint, full, none = (
        mazetool.check(POCKET, printed, feedback=f) for f in ("hint", "full", "none")
    )
    assert (hint.causes[0], hint.expected_grid) == ("no-dead-end-marks", ())
    assert full.expected_grid == POCKET_GRID
    assert (none.verdict, none.message, none.causes, none.first_difference) == (
        "wrong",
        "",
        (),
        None,
    )


def test_equal_printouts_are_judged_apart_for_each_maze_and_keep_their_own_files():
    write("mazes/a.yaml", TEXTBOOK)
    write("mazes/b.yaml", TEXTBOOK.replace("[3, 2]]", "[3, 2], [1, 5]]"))
    files = [write(f"{who}/{maze}.txt", spaced(TEXTBOOK_GRID)) for who in "xy" for maze in "ab"]
    results = mazetool.check_batch("mazes", ["x", "y"]).results
    assert [result.verdict for result in results] == ["correct", "wrong"] * 2
    assert [result.file for result in results] == list(map(str, files))
