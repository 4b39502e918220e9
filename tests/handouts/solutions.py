"""The documented exercises, solved. Their mazes are 5 by 5, and go from corner to corner."""

import re
import textwrap
from pathlib import Path

_MARKING = {
    "braces": """
if (row < 0 || col < 0 || row > 4 || col > 4 || {grid}[row][col] != {0!r}) return false;
{grid}[row][col] = {1!r};
if (row == 4 && col == 4) return true;
if (%s || %s || %s || %s) return true;
{grid}[row][col] = {2!r};""",
    ".py": """
if not (0 <= row < 5 and 0 <= col < 5 and {grid}[row][col] == {0!r}): return False
{grid}[row][col] = {1!r}
if row == 4 and col == 4: return True
if (%s or %s or %s or %s): return True
{grid}[row][col] = {2!r}""",
}
_HEADING = re.compile(r"(?m)^(?:\S.*?| {4}public.*?) (\w+)\(.*[:{]$")
_WAYS = {"D": "row + 1, col", "R": "row, col + 1", "U": "row - 1, col", "L": "row, col - 1"}
_MARKERS = {
    "explore": ("explore(", "DRUL", "cells", " *-"),
    "setWay": ("setWay(grid, ", "DRUL", "grid", (0, 2, 3)),
    "setWay2": ("setWay2(grid, ", "URDL", "grid", (0, 2, 3)),
}

# The others list every path, as letters, through a grid in which 1 is open.
_LISTING = """{
    if (r < 0 || c < 0 || r > 4 || c > 4 || g[r][c] == 0) return;
    if (r == 4 && c == 4) { found.ADD(way); return; }
    g[r][c] = 0;
    ways(g, r + 1, c, way + "D", found); ways(g, r, c + 1, way + "R", found);
    ways(g, r - 1, c, way + "U", found); ways(g, r, c - 1, way + "L", found);
    g[r][c] = 1;
}
"""
_HELPERS = {
    ".java": "static void ways(int[][] g, int r, int c, String way, List<String> found)"
    + _LISTING.replace("ADD", "add"),
    ".cpp": "using namespace std;\n"
    "void ways(vector<vector<int>>& g, int r, int c, string way, vector<string>& found)"
    + _LISTING.replace("ADD", "push_back"),
    ".py": """
def ways(g, r=0, c=0, way=""):
    if not (0 <= r < 5 and 0 <= c < 5 and g[r][c]): return []
    if r == c == 4: return [way]
    g[r][c] = 0
    steps = zip("DRUL", [r + 1, r, r - 1, r], [c, c + 1, c, c - 1])
    found = [w for letter, a, b in steps for w in ways(g, a, b, way + letter)]
    g[r][c] = 1
    return found
""",
}
_JAVA = 'List<String> all = new ArrayList<>(); ways(grid, 0, 0, "", all);'
_CPP = 'vector<string> all; ways(grid, 0, 0, "", all);'
_JAVA_GRID, _CPP_GRID = "int[][] %s = new int[5][5];", "vector %s(5, vector<int>(5));"
_READ = "for (int n = 0; n < 25; n++) grid[n / 5][n %% 5] = lines[n / 5]%s == '#' ? 0 : 1;"
_FEWEST = "int best = -1; for (%s w : all) if (best < 0 || w.length() < best) best = w.length();"
_DRAW = """int r = 0, c = 0;
if (all.size() > 0) { m[0][0] = 1; for (char k : %s) {
    m[r += k == 'D' ? 1 : k == 'U' ? -1 : 0][c += k == 'R' ? 1 : k == 'L' ? -1 : 0] = 1;
} return m; }"""
_BODIES = {
    ("findPaths", ".java"): [_JAVA, "if (all.size() > 0) return all;"],
    ("findPaths", ".cpp"): [_CPP, "return all;"],
    ("findPaths", ".py"): ["return ways(grid)"],
    ("solveMaze", ".java"): [_JAVA, _JAVA_GRID % "m", _DRAW % "all.get(0).toCharArray()"],
    ("solveMaze", ".cpp"): [_CPP, _CPP_GRID % "m", _DRAW % "all[0]"],
    ("solveMaze", ".py"): [
        "for w in ways(grid):",
        "    ends = [w[:n].count for n in range(len(w) + 1)]",
        "    on = [(n('D') - n('U'), n('R') - n('L')) for n in ends]",
        "    return [[int((r, c) in on) for c in range(5)] for r in range(5)]",
    ],
    ("main", ".java"): [
        *(_JAVA_GRID % "grid", _READ % ".charAt(n % 5)", _JAVA, _FEWEST % "String"),
        "System.out.println(best);",
    ],
    ("main", ".cpp"): [
        *(_CPP_GRID % "grid", _READ % "[n % 5]", _CPP, _FEWEST % "string"),
        "cout << best;",
    ],
    ("main", ".py"): [
        "print(min(map(len, ways([[s != '#' for s in line] for line in lines])), default=-1))"
    ],
}


def filled_in(name, source):
    """Write a solution in the place of each TODO, and change nothing else."""
    suffix = Path(name).suffix

    def body(todo):
        function = _HEADING.findall(source[: todo.start()])[-1]
        if function in _MARKERS:
            call, order, grid, marks = _MARKERS[function]
            text = _MARKING.get(suffix, _MARKING["braces"]).format(*marks, grid=grid)
            return textwrap.indent(text % tuple(f"{call}{_WAYS[way]})" for way in order), todo[1])
        return textwrap.indent("\n".join(_BODIES[function, suffix]), todo[1])

    source = re.sub(r"( +)\S+ TODO.*", body, source)
    top = {".java": r"public class .*\n", ".cpp": r"#include <vector>\n", ".py": r"\A"}[suffix]
    return re.sub(top, lambda found: found[0] + _HELPERS[suffix], source)
