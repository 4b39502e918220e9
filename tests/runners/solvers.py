"""Learners' solutions to the textbook exercise (down, right, up, left): right ones, and wrong."""

import os
import shutil

import pytest

# Outside CI a missing JDK skips these tests. In CI it fails them.
needs_java = pytest.mark.skipif(not shutil.which("javac") and not os.getenv("CI"), reason="no JDK")

PYTHON = """\
def setWay(m, i, j):
    if m[6][5] == 2:
        return True
    if m[i][j] != 0:
        return False
    m[i][j] = 2
    if setWay(m, i + 1, j): return True
    if setWay(m, i, j + 1): return True
    if setWay(m, i - 1, j): return True
    if setWay(m, i, j - 1): return True
    m[i][j] = 3
    return False
"""
JAVA_METHOD = """\
    static boolean setWay(int[][] m, int i, int j) {
        if (m[6][5] == 2) return true;
        if (m[i][j] != 0) return false;
        m[i][j] = 2;
        if (setWay(m, i + 1, j)) return true;
        if (setWay(m, i, j + 1)) return true;
        if (setWay(m, i - 1, j)) return true;
        if (setWay(m, i, j - 1)) return true;
        m[i][j] = 3;
        return false;
    }
"""
JAVA_INSTANCE = JAVA_METHOD.replace("static", "private")


def java(members):
    return f"public class Maze {{\n{members}}}\n"


def _reordered(source):
    return source.replace("i - 1, j", "?").replace("i, j - 1", "i - 1, j").replace("?", "i, j - 1")


def _with_bugs(source):
    """One wrong solver for each cause, in whichever language `source` is."""
    is_java = ";" in source
    helper = _reordered(source).replace("setWay", "other")
    greedy = source
    for step in ["i + 1, j", "i, j + 1", "i - 1, j", "i, j - 1"]:
        cell = f"[{step}]".replace(", ", "][")
        call = f"setWay(m, {step})"
        greedy = greedy.replace(f"if {call}: return True", f"if m{cell} == 0: return {call}")
        greedy = greedy.replace(f"if ({call}) return true", f"if (m{cell} == 0) return {call}")
    return {
        "other-strategy": _reordered(source),
        "switches-strategy": source.replace("setWay(m, i +", "other(m, i +").replace(
            "setWay(m, i, j +", "other(m, i, j +"
        )
        + helper,
        "missing-direction": source.replace("i, j - 1", "i, j + 1"),
        "diagonal-step": source.replace("i - 1, j", "i - 1, j - 1"),
        "no-dead-end-marks": source.replace("m[i][j] = 3", "m[i][j] = 2"),
        "dead-ends-erased": source.replace("m[i][j] = 3", "m[i][j] = 0"),
        "no-backtracking": greedy,
        "never-stops": source.replace("m[6][5] == 2", "m[7][6] == 2"),
        "walls-changed": source.replace("m[i][j] = 3", "m[i][j] = 1"),
        "not-solved": source.replace("m[6][5] == 2", "true" if is_java else "True"),
    }


WRONG_PYTHON = _with_bugs(PYTHON)
WRONG_JAVA = {cause: java(source) for cause, source in _with_bugs(JAVA_METHOD).items()}

_PYTHON_WITH_A_FLAG = "done = []\n" + PYTHON.replace(
    "if m[6][5] == 2:\n", "if done or m[6][5] == 2:\n        done.append(True)\n"
)
_OWN_MAZE = "maze = [[1] * 7, *([1, 0, 0, 0, 0, 0, 1] for _ in range(6)), [1] * 7]\n"
_PYTHON_METHOD = (
    PYTHON.replace("(m, i, j):", "(self, m, i, j):")
    .replace("if setWay", "if self.setWay")
    .replace("\n", "\n    ")
)
_JAVA_WITH_FIELDS = JAVA_METHOD.replace("m[6][5]", "m[row][col]")


def _main(statements):
    return (
        f"public static void main(String[] args) {{ int[][] own = new int[8][7]; {statements} }}\n"
    )


RIGHT_PYTHON = {
    "demonstrates.py": _PYTHON_WITH_A_FLAG + _OWN_MAZE + "ok = setWay(maze, 1, 1)\nassert ok\n",
    "asks first.py": "size = int(input())\nrows = [0] * size\n" + PYTHON,
    "quits.py": PYTHON + "quit()\n",
    "annotated.py": "from __future__ import annotations\n"
    + PYTHON.replace("(m, i, j):", "(m: Grid, i, j):"),
    "exit in main.py": PYTHON.replace("[6][5]", "[ROW][5]") + "if __name__ == '__main__': ROW = 6",
    "constructed.py": "class Solver:\n"
    + "    def __init__(self, maze, row): self.maze, self.row = maze, row\n    "
    + _PYTHON_METHOD.replace("m[6][5]", "self.maze[self.row][5]")
    + f"\n{_OWN_MAZE}if __name__ == '__main__': Solver(maze, 6).setWay(maze, 1, 1)",
    "plain.py": PYTHON,
    "prints.py": PYTHON + "print('grid\\n1 1 1', '迷宫')\ninput('press enter')\n",
    "exits.py": PYTHON + "import sys\nsys.exit(0)\n",
    "guarded.py": PYTHON + "if __name__ == '__main__':\n    raise ValueError\n",
    "random.py": "import random\nassert random.random\n" + PYTHON,
    "method.py": "class Solution:\n    " + _PYTHON_METHOD,
    "state.py": """\
seen = set()
def findWay(grid, row, col, depth=0):
    seen.add((row, col))
    grid[row][col] = 2
    if (row, col) == (len(grid) - 2, len(grid[0]) - 2):
        return True
    for r, c in [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]:
        if grid[r][c] != 1 and (r, c) not in seen and findWay(grid, r, c, depth + 1):
            return True
    grid[row][col] = 3
""",
    "folder/main.py": "from marks import DEAD\n" + PYTHON.replace("= 3", "= DEAD"),
    "folder/marks.py": "DEAD = 3\n",
}
RIGHT_JAVA = {
    "ExitInMain.java": java(
        "// 出口\nstatic int row, col;\n"
        + _main("row = 6; col = 5; setWay(own, 1, 1); System.exit(0);")
        + _JAVA_WITH_FIELDS
    ),
    "Constructed.java": java(
        "int row, col; int[][] map;\n"
        + "Maze(int[][] map, int r, int col) { this.map = map; row = r; this.col = col; }\n"
        + _main("new Maze(own, 6, 5).setWay(own, 1, 1);")
        + _JAVA_WITH_FIELDS.replace("static", "").replace("m[row]", "map[row]")
    ),
    "SizedByItsGrid.java": java(
        "int row, col; Maze(int[][] m) { row = m.length - 2; col = m[0].length - 2; }\n"
        + _main("new Maze(new int[3][3]).setWay(own, 1, 1);")
        + _JAVA_WITH_FIELDS.replace("static", "")
    ),
    "MainNotNeeded.java": java(
        "static int[][] m;\n" + _main("m = own; System.exit(1);") + JAVA_METHOD
    ),
    "renamed 迷宫.java": java(JAVA_METHOD),
    "Instance.java": java(JAVA_INSTANCE + "private Maze(int[][] grid, int size) {}\n"),
    "Packaged.java": "\ufeffpackage com.school.recursion;\n" + java(JAVA_METHOD),
    "Second.java": f"public class Second {{}}\nclass T {{\n{JAVA_INSTANCE}}}\n",
    "Inner.java": java(f"class Solver {{\n{JAVA_INSTANCE}}}\n"),
    "Gbk.java": ("// 使用递归回溯来给小球找路\n" + java(JAVA_METHOD)).encode("gbk"),
    "State.java": java(
        'static boolean done;\nstatic { System.out.println("grid\\n1 1 1"); }\n'
        + JAVA_METHOD.replace(
            "if (m[6][5] == 2) return true", "if (done || m[6][5] == 2) return done = true"
        )
    ),
    "project/src/a/Main.java": "package a;\n" + java(JAVA_METHOD.replace("= 3", "= b.Marks.DEAD")),
    "project/src/b/Marks.java": "package b;\npublic class Marks { public static int DEAD = 3; }\n",
}
