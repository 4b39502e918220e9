import json
from pathlib import Path

import pytest

import mazetool
from mazetool.engine.board import Board
from mazetool.output import digit_rows
from tests.helpers import ORDERS, TEXTBOOK, write


def with_walls(walls):
    return TEXTBOOK.replace("[[3, 1], [3, 2]]", str(walls))


def missed(found):
    return {mistake.cause for mistake in found.given[0].missed if mistake.audit == "required"}


def test_the_textbook_maze_misses_much(cli):
    ran = cli("audit", write("textbook.yaml", TEXTBOOK), "--json", "audit.json")
    assert ran.code == 1
    assert all(
        words in ran.out for words in ["no-dead-end-marks", "no-backtracking", "no up", "DRLU"]
    )
    report = json.loads(Path("audit.json").read_bytes())
    assert {"cause": "other-strategy", "variant": "DRLU", "decides": True} in report["given"][0][
        "missed"
    ]


@pytest.mark.parametrize("order", ORDERS, ids="-".join)
def test_written_mazes_miss_nothing(cli, order):
    spec = write("t.yaml", TEXTBOOK.replace("down, right, up, left", ", ".join(order)))
    assert cli("audit", spec, "--write-mazes", "new", "--seed", 7).code == 0
    assert cli("audit", "new").code == 0
    results = [mazetool.solve(path) for path in Path("new").glob("*.yaml")]
    assert len(results) <= 5
    assert [result.solved for result in results].count(False) == 1
    shapes = {(r.maze.rows, r.maze.cols, r.maze.start, r.maze.exit, r.strategy) for r in results}
    assert shapes == {(8, 7, (1, 1), (6, 5), mazetool.load(spec).strategy)}


def test_check_names_the_cause_of_every_variant_that_an_audit_counts_as_caught():
    found = mazetool.audit(write("t.yaml", TEXTBOOK), write_mazes="new", seed=1)
    specs = [mazetool.load(path) for path in found.written.specs]
    assert all("to catch" in spec.description for spec in specs)
    for mistake in set(found.written.tried) - set(found.written.missed):
        grids = [mistake.solver.run(spec.maze, Board(spec.maze, ())) for spec in specs]
        printed = [digit_rows(grid, 8 if mistake.solver.transposes else 7) for grid in grids]
        found_causes = (j.causes for j in map(mazetool.check, specs, printed, strict=True))
        # Of two slips, one may give the same answers by itself, and is then named alone.
        assert any({mistake.cause, mistake.also} & set(own) for own in found_causes), mistake


def test_two_known_mazes_tell_all_24_orders_apart():
    write("pair/a.yaml", with_walls([[1, 2], [3, 1], [3, 2], [5, 2], [6, 4]]))
    write("pair/b.yaml", with_walls([[2, 2], [2, 4], [3, 1], [3, 3], [5, 4], [5, 5]]))
    found = mazetool.audit("pair").given[0].missed
    assert not [m for m in found if m.cause == "other-strategy" and len(m.solver.order) == 4]


def test_what_accept_permits_is_no_mistake():
    exact, path, valid = (
        missed(mazetool.audit(write("t.yaml", f"{TEXTBOOK}accept: {accept}")))
        for accept in ["exact", "path", "valid"]
    )
    assert exact - path == {"dead-ends-erased"}
    assert path - valid == {"other-strategy", "switches-strategy"}


def test_a_seed_decides_everything_and_nothing_is_written_over(cli):
    command = ["audit", write("t.yaml", TEXTBOOK), "--write-mazes", "new", "--seed", 3]
    cli(*command)
    first = Path("new/maze-1.yaml").read_text()
    write("new/maze-1.yaml", "edited")
    assert (cli(*command).code, Path("new/maze-1.yaml").read_text()) == (2, "edited")
    assert (cli(*command, "--force").code, Path("new/maze-1.yaml").read_text()) == (0, first)


def test_a_maze_too_small_to_expose_everything(cli):
    spec = write("t.yaml", "dimensions: [4, 4]\nstart: [1, 1]\nexit: [2, 2]\nstrategy: DRUL")
    ran = cli("audit", spec, "--write-mazes", "new", "--seed", 1)
    assert (ran.code, "none found in" in ran.out, "larger size" in ran.out) == (1, True, True)


def test_a_deep_maze_gets_a_warning():
    room = {"dimensions": [41, 41], "start": [1, 1], "exit": [39, 39], "strategy": "DULR"}
    assert "1,521 calls deep" in mazetool.audit(room).warnings[0]


def test_a_maze_left_from_a_larger_set_is_pointed_out():
    spec = write("up.yaml", TEXTBOOK.replace("down, right, up", "up, right, down"))
    write("mazes/maze-5.yaml", TEXTBOOK)
    found = mazetool.audit(spec, write_mazes="mazes", seed=1, force=True)
    assert len(found.written.specs) < 5
    assert "maze-5.yaml (it is not of this set)" in found.warnings[-1]
