import json

import pytest

import mazetool
from tests.helpers import ROOT, needs, write

PROGRAMS = ROOT / "tests/programs/javascript"


@pytest.fixture(autouse=True)
def _node():
    needs("node")


def each(folder):
    return pytest.mark.parametrize(
        "path", sorted((PROGRAMS / folder).iterdir()), ids=lambda p: p.stem
    )


def judged(path, specs="two", call="setWay"):
    (judgements,) = mazetool.check_batch(specs, [path], call=call).by_submission().values()
    return judgements


def verdicts(*arguments, **options):
    return [j.message or j.verdict for j in judged(*arguments, **options)]


@each("right")
def test_a_right_solver_passes_in_any_form(path):
    assert verdicts(path) == ["correct"] * 2


@each("failing")
def test_a_failure_is_named(path):
    (judgement,) = judged(path, "textbook.yaml")
    assert judgement.verdict == "crashed"
    assert path.read_text().splitlines()[0].removeprefix("// ") in judgement.message
    assert judgement.review  # it failed on its only maze, so nothing shows that it was understood


def test_a_right_solver_may_recurse_through_a_large_maze():
    size = 301
    gaps = [(size - 2 if row % 4 == 2 else 1) for row in range(size)]
    walls = [[r, c] for r in range(2, size - 2, 2) for c in range(1, size - 1) if c != gaps[r]]
    grid = (
        [["#"] * size] + [["#", *"." * (size - 2), "#"] for _ in range(size - 2)] + [["#"] * size]
    )
    for row, col in walls:
        grid[row][col] = "#"
    grid[1][1], grid[-2][-2] = "S", "E"
    write("winding.yaml", json.dumps({"grid": list(map("".join, grid)), "strategy": "DRUL"}))
    assert verdicts(PROGRAMS / "right/literal.js", "winding.yaml") == ["correct"]


def assignment(keys):
    return write("assignment.yaml", f"assignment: Mazes\nmazes: two\n{keys}\n")


@each("set")
def test_a_field_or_a_constant_is_set(path):
    keys = "call: walk(row, col)\nset: {grid: grid}"
    assert verdicts(path, assignment(keys), call=None) == ["correct"] * 2


@each("whole")
def test_a_whole_program_reads_its_input_in_any_way(path):
    """Each prints the distance between the inner corners, which no wall of these mazes adds to."""
    keys = 'input: "{rows}\\n{cols}\\n{grid}"\nanswer: moves'
    assert verdicts(path, assignment(keys), call=None) == ["correct"] * 2


def test_a_whole_program_that_throws_is_told_where():
    path = write("throws.js", "const grid = null;\ngrid.length;\n")
    judgement, _ = judged(path, assignment('input: "{grid}"\nanswer: moves'), call=None)
    assert judgement.verdict == "crashed"
    assert "TypeError" in judgement.message
    assert "(throws.js, line 2)" in judgement.message
