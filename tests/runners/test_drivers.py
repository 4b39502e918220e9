"""One table of cases for all the drivers. Each language's program defines the same functions."""

from contextlib import closing

import pytest

import mazetool
from mazetool.assignment.calls import parse_calls
from mazetool.assignment.model import Part
from mazetool.assignment.words import Word
from mazetool.handins.sources import Source
from mazetool.runners.driver import Driver
from mazetool.runners.find.candidates import find_candidates
from mazetool.runners.find.project import Project
from mazetool.runners.jobs import Jobs
from mazetool.runners.languages import language_of
from mazetool.runners.plan import plan_for
from mazetool.sandbox.workspace import workspace
from tests.helpers import ROOT, needs, write

TOOLS = {".py": None, ".js": "node", ".java": "javac", ".c": "gcc", ".cpp": "g++"}
MAZE = 'grid: ["S.#", "..E"]\n'
GRID = [[0, 0, 1], [0, 0, 0]]
# The call, the variable that is set to the number of rows, and the value, the grid and the zeros.
FUNCTIONS = [
    ("corner(grid, 1, cols)", "", (1, GRID, None)),
    ("mark(grid, zeros)", "", (None, [[0, 0, 1], [2, 0, 0]], [[0, 5, 0], [0, 0, 0]])),
    ("pair(7)[0]", "height", (7, None, None)),
    ("pair(7)[1]", "height", (2, None, None)),
    ("walk(exit_col); trail[1]", "", (2, None, None)),
]
CLASSES = [
    ("at(0, 2)", "", (1, GRID, None)),
    ("Solver(10, grid); at(0, 2)", "", (11, GRID, None)),
    ("Solver(10, grid); twice(1); at(0, 2)", "", (11, GRID, None)),
    ("tall()", "depth", (2, GRID, None)),
    ("twice(cols)", "", (6, None, None)),
    ("paint(Board(grid, cols), Board(zeros, 4))", "", (7, [[0, 0, 1], [2, 0, 0]], [[0] * 3] * 2)),
    ("Solver(10, grid); beside(Board(zeros, rows))", "", (12, GRID, [[0] * 3] * 2)),
]


def candidates(text, suffix, call):
    boards = (ROOT / "tests/programs/drivers").glob(f"board{suffix}")
    support = [Source(file.name, suffix, file.read_text(), is_support=True) for file in boards]
    sources = [Source(f"cases{suffix}", suffix, text), *support]
    project = Project(sources, language_of(suffix).grammar)
    return find_candidates([project], parse_calls(call), Part().notation)


@pytest.mark.parametrize("suffix", TOOLS)
def test_every_driver_takes_the_same_steps(suffix):
    if TOOLS[suffix]:
        needs(TOOLS[suffix])
    spec, language = mazetool.load(write("small.yaml", MAZE)), language_of(suffix)
    text = (ROOT / f"tests/programs/drivers/cases{suffix}").read_text()
    tools, cases, found = language.locate(None), FUNCTIONS + CLASSES * (suffix != ".c"), []
    with workspace("none") as space, language.builder(space, tools) as builder:
        for call, name, _ in cases:
            part, folder = Part(set=((name, Word("rows")),) * bool(name)), space.new_folder()
            plan = plan_for(candidates(text, suffix, call)[0], language, part)
            build = builder.build(plan, folder)
            jobs = Jobs(plan, build, part)
            with closing(Driver(space, tools.runtime, build, [folder])) as driver:
                record, reply = driver.run(jobs.job(spec, from_entry=False), {}, None, 20)
            found.append(
                (call, name, record.failure or (record.value, *jobs.grid_and_zeros(reply)))
            )
    assert found == cases


PY_METHOD = "\n    def solve(self):\n        return self.kept[0][0]\n"
JS_METHOD = "solve() { return this.kept[0][0]; }"


@pytest.mark.parametrize("name", ["maze", "layout", "n"])
@pytest.mark.parametrize(
    ("suffix", "text", "slots"),
    [
        (".py", "class S:\n    def __init__(self, X): self.kept = X", (0,)),
        (".py", "class S:\n    def __init__(self, X): self.kept = pad(X)", (0,)),
        (".py", "class S:\n    def __init__(self, X): self.kept = [[0] * X]", (None,)),
        (".py", "class S:\n    def __init__(s, m, X): s.m, s.kept = m, X", (None, 0)),
        (".py", "class S:\n    def __init__(s, m, X, d=1): s.kept = deepcopy(X)", (None, 0)),
        (".py", "class B:\n    def __init__(s, m, X): s.kept = X\nclass S(B):", (None, 0)),
        (".py", "@dataclass\nclass S:\n    X: str\n    kept: list\n    d: int = 1", (None, 0)),
        (".js", "class S { constructor(m, X) { this.kept = X; } METHOD }", (None, 0)),
        (".js", "class S { constructor(X) { this.kept = new Array(X); } METHOD }", (None,)),
        (
            ".js",
            "class B { constructor(m, X) { this.kept = X; } }\nclass S extends B { METHOD }",
            (None, 0),
        ),
        (
            ".js",
            "function S(m, X) { this.kept = X; }\nS.prototype.solve = function METHOD",
            (None, 0),
        ),
        (".java", "record S(int m, int[][] X) { int solve() { return 0; } }", (None, 0)),
    ],
)
def test_a_constructor_gets_the_grid_whatever_it_calls_it(suffix, text, slots, name):
    text = text.replace("X", name).replace("METHOD", JS_METHOD) + PY_METHOD * (suffix == ".py")
    (candidate,) = candidates(text, suffix, "solve()")
    first, _ = plan_for(candidate, language_of(suffix), Part()).actions
    assert (first.kind, first.slots) == ("reuse", slots)


@pytest.mark.parametrize("names", [("start", "end"), ("a", "b")])
@pytest.mark.parametrize(
    ("body", "call"),
    [
        ("return near(g, A) or (1, 1) == B", "f(grid, start, exit)"),
        ("at = A; r, c = at; return at == B", "f(grid, start, exit)"),
        ("return step(g, A, B)", "f(grid, row, col)"),
        ("n = [len(A) for A in g]; return step(g, A, B)", "f(grid, row, col)"),
    ],
)
def test_a_cell_is_told_from_a_number_by_its_use(names, body, call):
    text = (
        f"def near(g, p): return g[p[0]]\ndef step(g, p, q): return g[p][q]\ndef f(g, A, B): {body}"
    )
    text = text.replace("A", names[0]).replace("B", names[1])
    calls = ["f(grid, start, exit)", "f(grid, row, col)"]
    assert [each for each in calls if candidates(text, ".py", each)] == [call]


@pytest.mark.parametrize("copy", ["row => row.map(Number)", "(row) => [...row]"])
def test_a_callbacks_parameter_says_nothing_of_the_solvers(copy):
    text = f"function f(g, row, col) {{ return search(g.map({copy}), [[row, col]]); }}"
    assert candidates(text, ".js", "f(grid, row, col)")
