"""A course's own classes, in the four languages that have classes."""

import re
import shutil
from glob import glob
from pathlib import Path
from typing import NamedTuple

import pytest

import mazetool
from tests.helpers import ROOT, needs, write

EXAMPLE = ROOT / "docs/examples/assignments/course-class"
SEARCH = """if (!maze.isOpen(row, col)) return false;
maze.markPath(row, col);
if (maze.isExit(row, col)) return true;
if (solve(maze, row + 1, col) || solve(maze, row, col + 1)) return true;
if (solve(maze, row - 1, col) || solve(maze, row, col - 1)) return true;
maze.markDead(row, col);
return false;"""
PYTHON_SEARCH = """if not maze.is_open(row, col): return False
    maze.mark_path(row, col)
    if maze.is_exit(row, col): return True
    for down, across in (1, 0), (0, 1), (-1, 0), (0, -1):
        if solve(maze, row + down, col + across): return True
    maze.mark_dead(row, col)
    return False"""


class Course(NamedTuple):
    tool: str
    support: str
    solver: str
    head: str
    function: str
    search: str = SEARCH
    stub: str = "maze.isOpen(row, col); return false;"

    @property
    def theirs(self):
        return Path("course/support", self.support).read_text()

    @property
    def pasted(self):
        text = self.theirs.replace("public class", "class").replace("#pragma once", "")
        return text.replace("module.exports = { Maze };", "").replace("\n\n", "\n\n\n")

    def written(self, body=None, head=None):
        return f"{head or self.head}\n{self.function.replace('BODY', body or self.search)}\n"


COURSES = {
    "java": Course(
        "javac",
        "Maze.java",
        "Solver.java",
        "",
        "public class Solver { boolean solve(Maze maze, int row, int col) { BODY } }",
    ),
    "python": Course(
        "sh",
        "maze.py",
        "solver.py",
        "from maze import Maze",
        "def solve(maze: Maze, row, col):\n    BODY",
        PYTHON_SEARCH,
        "maze.is_open(row, col); return False",
    ),
    "javascript": Course(
        "node",
        "maze.js",
        "solver.js",
        'const { Maze } = require("./maze");',
        "function solve(maze, row, col) { if (!(maze instanceof Maze)) return 0; BODY }",
    ),
    "cpp": Course(
        "g++",
        "maze.h",
        "solver.cpp",
        '#include "maze.h"',
        "bool solve(Maze &maze, int row, int col) { BODY }",
    ),
}
JAVA, PYTHON = COURSES["java"], COURSES["python"]


@pytest.fixture(autouse=True)
def _a_course(_in_a_scratch_folder):
    shutil.copytree(EXAMPLE, "course")


@pytest.fixture(params=COURSES)
def course(request):
    needs(COURSES[request.param].tool)
    return COURSES[request.param]


def edit(name, old, new):
    text = Path("course", name).read_text()
    assert old in text
    write(f"course/{name}", text.replace(old, new))


def checked(**hand_ins):
    for learner, files in hand_ins.items():
        for name, text in files.items():
            write(f"class/{learner}/{name}", text)
    return mazetool.check_batch("course/assignment.yaml", glob("class/*"))


def outcomes(report):
    """Each learner's verdicts, with "review" for those that are set aside."""
    return {
        Path(name).name: {"review" if one.review else one.verdict for one in results}
        for name, results in report.by_submission().items()
    }


def told(report, learner):
    return " ".join(one.message for one in report.by_submission()[f"class/{learner}"])


def test_the_teachers_class_takes_the_place_of_the_learners(course):
    def spoilt(text):
        return text.replace("= 3", "= 0")

    right = course.written()
    report = checked(
        alone={course.solver: right},
        spoilt={
            f"hw/src/{course.solver}": right,
            f"hw/src/{course.support}": spoilt(course.theirs),
        },
        pasted={course.solver: course.written(head=course.pasted)},
        altered={course.solver: course.written(head=spoilt(course.pasted))},
        stub={course.solver: course.written(course.stub), course.support: course.theirs},
        idle={course.support: course.theirs},
    )
    assert not report.problems
    assert outcomes(report) == {
        **{name: {"correct"} for name in ("alone", "spoilt", "pasted")},
        **{name: {"review"} for name in ("altered", "idle")},
        "stub": {"wrong"},
    }
    assert "a class Maze of its own, which differs" in told(report, "altered")
    assert "it does not search" in told(report, "stub")
    assert "there is no function solve(Maze(grid), row, col)" in told(report, "idle")


def test_the_teachers_search_is_neither_a_candidate_nor_the_learners_recursion(course):
    if course is PYTHON:
        method = "    def solve(maze, row, col):\n    " + course.search.replace("\n", "\n    ")
        method = method.replace("solve(maze, row + ", "maze.solve(row + ").replace(
            "    if not", "        if not", 1
        )
        edit("support/maze.py", "    def is_exit", f"{method}\n    def is_exit")
    else:
        body = SEARCH.replace("solve(maze, ", "maze.solve(")
        body = body.replace("maze.", "this->" if course.tool == "g++" else "this.")
        heads = {
            "javac": "public boolean solve(int row, int col)",
            "g++": "bool solve(int row, int col)",
        }
        last = re.search(r".*markDead", course.theirs)[0]
        edit(
            f"support/{course.support}",
            last,
            f"{heads.get(course.tool, 'solve(row, col)')} {{ {body} }}\n{last}",
        )
    body = "return maze.solve(row, col);"
    report = checked(
        passed_on={course.solver: course.written(body)},
        pasted={course.solver: course.written(body, head=course.pasted)},
    )
    for results in report.by_submission().values():
        assert {(one.review, *one.causes) for one in results} == {(False, "no-recursion")}
    edit("assignment.yaml", "solve(Maze(grid), row, col)", "Maze(grid); solve(row, col)")
    assert outcomes(checked()) == {"passed_on": {"review"}, "pasted": {"review"}}


def test_a_support_file_that_does_not_compile_is_the_teachers_problem(course):
    edit(f"support/{course.support}", "= 3", "= = 3")
    report = checked(ann={course.solver: course.written()}, bo={course.solver: course.written()})
    (problem,) = report.problems
    assert re.search(rf"support folder.*does not compile.*{course.support}, line", problem.message)
    assert outcomes(report) == {"ann": {"review"}, "bo": {"review"}}
    assert "the course's own files do not compile" in told(report, "ann")


def test_a_solver_may_lie_in_a_package_or_have_the_name_of_the_teachers_file():
    needs("javac")
    own_main = "\nif __name__ == '__main__':\n    solve(Maze([[0, 0]]), 0, 0)"
    report = checked(
        package={"src/hw/Solver.java": JAVA.written(head="package hw;")},
        apart={
            "hw/Solver.java": JAVA.written(head="package hw; import lib.Maze;"),
            "lib/Maze.java": "package lib; public class Maze {}",
        },
        named={"maze.py": PYTHON.written(head=PYTHON.pasted) + own_main},
        below={"a.py": PYTHON.written(head="from lib.maze import Maze"), "lib/maze.py": "?"},
    )
    assert outcomes(report) == {n: {"correct"} for n in ("package", "apart", "named", "below")}


def test_the_marks_in_a_copy_of_the_grid_count_only_if_they_are_returned_or_printed():
    edit("support/maze.py", "self._cells = cells", "self._cells = [row[:] for row in cells]")
    edit("assignment.yaml", "[recursion, result]", "[recursion]")
    search = PYTHON.written().replace("solve", "walk")
    start = f"{search}def solve(maze, row, col):\n    walk(maze, row, col)\n    "
    report = checked(
        returned={"a.py": start + "return maze._cells"},
        printed={"a.py": start + "for line in maze._cells: print(*line)"},
        kept={"a.py": PYTHON.written()},
    )
    assert outcomes(report) == {"returned": {"correct"}, "printed": {"correct"}, "kept": {"review"}}


def test_a_whole_program_may_use_the_teachers_files():
    edit("assignment.yaml", "call: solve(Maze(grid), row, col)", 'input: "{grid}"')
    edit("assignment.yaml", "[recursion, result]", "[recursion]")
    write("course/support/demo.py", "print(input())")
    main = "import sys\ng = [[*map(int, line.split())] for line in sys.stdin]\n"
    main += "solve(Maze(g), 0, 0)\nfor line in g: print(*line)"
    report = checked(ann={"a.py": PYTHON.written() + main}, idle={"demo.py": "print(input())"})
    assert outcomes(report) == {"ann": {"correct"}, "idle": {"review"}}
    assert "no program to start" in told(report, "idle")


def test_a_language_that_the_course_has_no_class_in_goes_to_review():
    Path("course/support/maze.py").unlink()
    report = checked(ann={"a.py": PYTHON.written(head=" ").replace(": Maze", "")})
    assert outcomes(report) == {"ann": {"review"}}
    assert "cannot make Maze(grid) in Python" in told(report, "ann")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("support: support", "", "no support file has a class Maze.*support: support"),
        ("Maze(grid)", "Mase(grid)", "class Mase.*they have Maze"),
        ("Maze(grid)", "Maze(Grid(grid))", "made from another object"),
        ("Maze(grid)", "Maze(rows)", "grid"),
        ("support: support", "support: support/Maze.java", "is not a folder.*put your classes"),
        ("support: support", "support: mazes", "holds no source file"),
        ("support: support", "support: .", "holds the assignment itself.*learners"),
        ("support: support", "support: support\nset: {m: Maze(grid)}", "set cannot make an object"),
        ("call: solve(Maze(grid), row, col)", "run: sh {}", "builds none.*use call"),
    ],
)
def test_slips_are_reported_with_hints(old, new, message):
    edit("assignment.yaml", old, new)
    with pytest.raises(mazetool.SpecError) as caught:
        mazetool.load_assignment("course/assignment.yaml")
    assert any(re.search(message, f"{p.message} {p.hint}") for p in caught.value.problems)


CPP, JS = COURSES["cpp"], COURSES["javascript"]
CPP_MAIN = "int main() { std::vector<std::vector<int>> g{{0}}; Maze m(g); solve(m, 0, 0); }"


def test_a_class_may_be_split_into_a_header_and_its_code():
    needs("g++")
    head, rest = re.search(r"(Maze\(std.*?\))( : .*)", CPP.theirs).groups()
    edit("support/maze.h", rest, ";")
    write("course/support/maze.cpp", code := f'#include "maze.h"\nMaze::{head}{rest}\n')
    write(
        "course/support/main.cpp", f'#include "maze.h"\nbool solve(Maze &, int, int);\n{CPP_MAIN}'
    )
    report = checked(
        alone={"a.cpp": CPP.written()},
        with_main={"a.cpp": CPP.written() + CPP_MAIN, "lib/maze.cpp": "?"},
        pasted={"a.cpp": CPP.written(head=CPP.pasted + code.partition("\n")[2]) + CPP_MAIN},
    )
    assert outcomes(report) == {name: {"correct"} for name in ("alone", "with_main", "pasted")}


def test_the_teachers_files_may_be_modules_that_import_each_other():
    needs("node")
    edit("support/maze.js", "module.exports = { Maze };", 'import { DEAD } from "./marks.js";')
    edit("support/maze.js", "class Maze", "export default class Maze")
    edit("support/maze.js", "= 3", "= DEAD")
    write("course/support/marks.js", "export const DEAD = 3;")
    report = checked(
        imports={"a.js": JS.written(head='import Maze from "./maze.js";')},
        bare={"a.js": f"function solve(maze, row, col) {{ {SEARCH} }}"},
    )
    assert outcomes(report) == {"imports": {"correct"}, "bare": {"correct"}}


def test_the_teachers_files_may_lie_in_a_package_and_call_the_solver():
    needs("javac")
    write("course/support/course/Maze.java", f"package course;\n{JAVA.theirs}")
    Path("course/support/Maze.java").unlink()
    main = (
        "public static void main(String[] a) { new Solver().solve(new Maze(new int[2][2]), 0, 0); }"
    )
    write("course/support/Main.java", f"import course.*; class Main {{ {main} }}")
    right = JAVA.written(head="import course.Maze;")
    own_main = right.replace("{ boolean", f"{{ {main} boolean")
    slip = right.replace("maze.markDead(row, col);", "")
    report = checked(ann={"Solver.java": right}, bo={"Solver.java": own_main}, cy={"S.java": slip})
    assert not report.problems
    assert outcomes(report)["ann"] == outcomes(report)["bo"] == {"correct"}
    assert "wrong" in outcomes(report)["cy"]
