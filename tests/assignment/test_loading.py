import json
from pathlib import Path

import pytest

import mazetool
from mazetool.assignment.loader import is_assignment
from mazetool.grading.diagnosis.mistakes import EXPLANATIONS
from tests.assignment.course import ROOM, assignment, parts
from tests.helpers import ROOT, write


@pytest.mark.parametrize(
    ("keys", "position", "words"),
    [
        ("cal: f", (3, 1), "did you mean 'call'"),
        ("version: 2\nnew: 1", (3, 10), "upgrade"),
        ("answer: cell", (3, 9), "did you mean 'cells'"),
        ("call: f(gird)", (3, 7), "did you mean 'grid'"),
        ("call: [f(grid, row)]", (3, 8), "split this at the comma"),
        ("parts: [{name: a, axes: x,y}]", (3, 25), "split this at the comma"),
        ("parts: [{name: a, call: f(grid, row, col)}]", (3, 25), "split this at the comma"),
        ("cells:\n  wall: #", (4, 8), "quotes"),
        ("input: {grid}", (3, 8), "double quotes"),
        ("input: '{rows}\\n{grid}'", (3, 8), "double quotes"),
        ('input: "{grid"', (3, 8), "not one of a pair"),
        ("credit: {no-recursoin: 1}", (3, 10), "did you mean 'no-recursion'"),
        ("credit: {transposed: 70}", (3, 22), "from 0 to 1"),
        ("parts: [{name: a}, {name: A}]", (3, 27), "already"),
        ("parts: [{name: a, strategy: DRUD}]", (3, 29), "down twice"),
        ("hidden: gone", (3, 9), "no such file"),
        ("hidden: mazes/a.yaml", (3, 9), "both an open maze and a hidden one"),
        ("points: 3\nparts: [{name: a, points: 4}, {name: b}]", (3, 9), "add up to 4"),
        ('files: {../m.txt: "{grid}"}', (3, 19), "inside the working folder"),
        ('files: {/m.txt: "{grid}"}', (3, 17), "inside the working folder"),
        ("timeout: 0", (3, 10), "more than 0"),
        ("call: f\nrun: x {}", (4, 6), "not both"),
        ("set: {m: grid}", (3, 6), "no call"),
        ("run: x {}\nrequire: recursion", (4, 10), "under run"),
        ('input: "{grid}"\nrequire: result', (4, 10), "no call"),
        ("run: cc {} && ./a.out", (3, 6), "sh -c"),
        ("answer: count\nall_paths: true", (4, 12), "does not go with"),
        ("call: [f, 'g(row, col)']", (3, 7), "never receives the maze"),
        ("cells: {open: 1}", (3, 8), "wall has no symbol"),
        ("cells: {path: 3}", (3, 8), "dead has no symbol"),
        ("cells: {wall: 01, open: 1}", (3, 25), "same symbol"),
        ("call: f(lines)\ncells: {wall: XX}", (4, 15), "longer than one"),
        ('run: x {}\ncells: {open: " "}', (4, 15), "lost among the spaces"),
        ("call: f(grid, strategy)\nstrategy: [northeast]", (3, 7), "diagonals"),
    ],
)
def test_a_slip_is_named_where_it_was_typed(keys, position, words):
    with pytest.raises(mazetool.SpecError) as raised:
        mazetool.load_assignment(assignment(keys))
    (problem,) = raised.value.problems
    assert (problem.line, problem.col) == position
    assert words in str(problem)


def test_text_stays_as_typed():
    keys = "parts: [{name: 1.10, no_path: [NO, -1, null], cells: {wall: 01}}]"
    (part,) = parts(keys)
    assert (part.name, part.form.no_path) == ("1.10", ("NO", "-1", "null"))
    assert part.notation.cells == {"wall": "01"}


def test_ids_are_paths_and_open_mazes_come_first():
    write("course/exam/a.yml", ROOM)
    (part,) = parts("hidden: [./exam/]")
    found = [(case.id, case.is_hidden) for case in part.cases]
    assert found == [("mazes/a", False), ("mazes/b", False), ("exam/a", True)]


def test_call_and_run_displace_each_other():
    first, second = parts("call: f\nparts: [{name: a}, {name: b, run: 'x {}'}]")
    assert (bool(first.calls), first.run, second.calls, second.run) == (True, None, (), "x {}")
    assert parts("run: x {}\nparts: [{name: a, call: f}]")[0].run is None


def test_parts_share_the_points_that_are_left():
    keys = "points: 18\nparts: [{name: a, points: 8}, {name: b}, {name: c, mazes: mazes/a.yaml}]"
    found = parts(keys, a=ROOM, b=f"{ROOM}points: 3")
    assert [[case.spec.points for case in part.cases] for part in found] == [[2, 6], [2, 6], [2]]


def test_every_cause_can_earn_credit():
    causes = mazetool.schema("assignment")["properties"]["credit"]["propertyNames"]["enum"]
    assert set(causes) >= {*EXPLANATIONS, "no-recursion", "wrong-result"}


def test_the_reference_names_every_key():
    page = (ROOT / "docs/assignment-format.md").read_text("utf-8")
    assert [k for k in mazetool.schema("assignment")["properties"] if f"`{k}`" not in page] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mazes: m\r\nassignment: A", True),
        (json.dumps({"assignment": "A"}), True),
        ("call: 'f\nassignment: A", True),
        ("description: |\n  assignment: 5\nname: assignment\ngrid: SE", False),
    ],
)
def test_an_assignment_is_told_from_a_spec(text, expected, encoding):
    Path("a.yaml").write_bytes(text.encode(encoding))
    assert is_assignment("a.yaml") == expected


def test_validate_reports_a_bad_maze_once_and_at_its_own_file(cli):
    path = assignment("call: f", a="grid: [S.E]\nstrategy: rigth")
    for given in (path, "course"):
        ran = cli("validate", given)
        assert (ran.code, ran.err.count("a.yaml:2:11"), "invalid" in ran.out) == (1, 1, True)


def test_other_commands_pass_over_an_assignment_unless_it_is_named(cli):
    path = assignment("call: f")
    assert "2 specs: " in cli("solve", "course", "--format", "txt").out
    for command in ("solve", "draw", "paths"):
        ran = cli(command, path)
        assert (ran.code, "this is an assignment" in ran.err) == (2, True)
