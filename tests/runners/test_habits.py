"""Right work in the ways that learners really write it passes, or at worst goes to review."""

from pathlib import Path

import pytest

import mazetool
from tests.helpers import needs, write

TOOLS = {".java": "javac", ".js": "node", ".c": "gcc", ".py": "python3"}
MAZES = {"small": ["S.", "#E"], "large": ["S..", "##.", "##E"], "shut": ["S.#", "###", "##E"]}
# Each of those paths runs along the top and down the right side.
ROUTE = """
def route(g):
    n = len(g)
    cells = [(0, c) for c in range(n)] + [(r, n - 1) for r in range(1, n)]
    return [] if any(g[r][c] for r, c in cells) else cells
"""
CELLS = "call: f(grid)\nanswer: cells"
SOLVED = "call: f(grid, row, col)\nanswer: solved"
WALK = "r < N && c < N && !g[r][c] && (r + c == 2 * N - 2 || f(g, r, c + 1) || f(g, r + 1, c))"


def outcomes(keys, source, name="a.py"):
    needs(TOOLS[Path(name).suffix])
    for maze, rows in MAZES.items():
        write(f"mazes/{maze}.yaml", "grid: |\n" + "".join(f"  {row}\n" for row in rows))
    assignment = write("a.yaml", f"assignment: Habits\nmazes: mazes\n{keys}\n")
    results = mazetool.check_batch(assignment, write(name, source)).results
    return {"review" if j.review else j.verdict for j in results}


@pytest.mark.parametrize(
    "body",
    [
        "return {'found': bool(route(g)), 'path': route(g)}",
        "return route(g) or 'Sorry, the rat is stuck'",
        "print(*route(g)); return 'Done' if route(g) else 'No path'",
        "print('at', (0, 0), (0, 1)); return route(g) or None",
    ],
)
def test_ways_to_return_a_path(body):
    assert outcomes(CELLS, f"{ROUTE}def f(g): {body}") == {"correct"}
    assert "wrong" in outcomes(
        CELLS, f"{ROUTE.replace('else cells', 'else cells[::2]')}def f(g): {body}"
    )


def test_a_java_result_may_have_named_parts():
    source = """class A {
        static class Result { boolean found; int moves; }
        Result f(int[][] g) {
            Result result = new Result();
            result.found = g[0][g.length - 1] == 0;
            result.moves = 2 * g.length - 2;
            return result;
        }
    }"""
    assert outcomes("call: f(grid)\nanswer: moves", source, "A.java") == {"correct"}


def test_a_total_of_no_paths():
    source = f"{ROUTE}def f(g): print(*route(g)); print('Total:', int(bool(route(g))))"
    assert outcomes(f"{CELLS}\nall_paths: true", source) == {"correct"}


@pytest.mark.parametrize(
    ("before", "type", "test"),
    [
        ("", "", "end['x'] == len(g) - 1"),
        ("", "", "end.copy() + [0] == end + [0]"),
        ("", ": dict", "end.get('y') == len(g) - 1"),
        ("import typing\nclass P(typing.TypedDict):\n x: int\n y: int", ": P", "end['x'] > 0"),
        ("class P:\n def __init__(self, x, y): self.x = x", "", "type(end) is P and end.x > 0"),
    ],
)
def test_a_python_cell_is_what_the_code_takes_it_for(before, type, test):
    source = f"{ROUTE}{before}\ndef f(g, end{type}): return bool(route(g)) and {test}"
    assert outcomes("call: f(grid, exit)\nanswer: solved\naxes: x,y", source) == {"correct"}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", f"const N = 2; function f(g, r, c) {{ return {WALK}; }}"),
        ("a.c", f"#define N 3\nint f(int g[N][N], int r, int c) {{ return {WALK}; }}"),
        ("b.c", f"#define N 9\nint f(int g[N][N], int r, int c) {{ return {WALK}; }}"),
    ],
)
def test_a_size_that_is_built_in_goes_to_review(name, source):
    assert outcomes(SOLVED, source, name) - {"correct"} == {"review"}


@pytest.mark.parametrize("size", [3, 50])
def test_a_size_that_suits_is_no_excuse(size):
    source = f"#define N {size}\nint f(int g[N][N], int r, int c) {{ return g[1][1]; }}"
    assert outcomes(SOLVED, source, "a.c") == {"correct", "wrong"}


@pytest.mark.parametrize(
    "source",
    [
        "g = [[0]]\nseen = [[0] for row in g]\ndef f(): seen[1][1] = 1; return route(g)",
        "class A:\n def __init__(self): self.g = [[0]]; self.n = len(self.g)\n"
        " def f(self): return route(self.g[: self.n])",
    ],
)
def test_what_was_made_from_its_own_maze_goes_to_review(source):
    assert outcomes("set: {g: grid}\ncall: f()\nanswer: cells", ROUTE + source) == {"review"}


def test_an_answer_that_is_left_in_a_global_goes_to_review():
    assert outcomes(CELLS, f"{ROUTE}path = []\ndef f(g): path.extend(route(g))") == {
        "review",
        "correct",
    }
    assert outcomes(CELLS, "path = []\ndef f(g): pass") == {"wrong"}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "open('C:/maze.txt')"),
        ("a.js", "require('fs').readFileSync('input.txt')"),
        (
            "A.java",
            "class A { public static void main(String[] a) throws Exception {"
            ' new java.io.FileReader("in"); } }',
        ),
    ],
)
def test_a_file_that_is_not_there_goes_to_review(name, source):
    assert outcomes('input: "{grid}"\nanswer: solved', source, name) == {"review"}


def test_it_is_compiled_as_by_an_online_judge():
    source = """#include <stdio.h>
    int main() {
    #ifndef ONLINE_JUDGE
        freopen("in.txt", "r", stdin);
    #endif
        int n = 0, cell = 1;
        for (scanf("%d", &n); n--;) scanf("%d", &cell);
        puts(cell ? "No" : "Yes");
    }"""
    assert outcomes('input: "{cols}\\n{grid}"\nanswer: solved', source, "a.c") == {"correct"}
