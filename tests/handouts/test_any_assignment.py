import json
import re
import shutil
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

import mazetool
from mazetool.maze import TO_DIGITS
from tests.handouts.learner import solved
from tests.handouts.test_assign import contents
from tests.helpers import ROOT, write

BLOCKS = {"grid": ["S..#", ".#..", "..#.", "#..E"], "strategy": "DRUL"}
WIDER = {"grid": ["S...#", ".##..", "...#E"], "strategy": "DRUL"}
COSTS = {"grid": ["S.F.", ".#F.", "...E"], "costs": {"F": 5}, "algorithm": "dijkstra"}
ROOMS = {"rooms": "+--+--+\n|S    |\n+--+  +\n|    E|\n+--+--+\n", "strategy": "DRUL"}
EXITS = {"grid": ["#.##", "#S..", "#.##"], "exits": "border", "strategy": "DRUL"}


def assigned(keys, maze=BLOCKS, **others):
    """Write a handout, and return its task."""
    for name, spec in ({"one": maze} | others).items():
        write(f"w/{name}.yaml", json.dumps(spec))
    write("w/a.yaml", json.dumps({"assignment": "A", "mazes": "one.yaml"} | keys))
    assert not mazetool.assign("w/a.yaml").problems
    return Path("w/handout/README.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("maze", "keys", "said"),
    [
        (BLOCKS, {"cells": {"wall": "`", "open": ".", "path": "*", "dead": "x"}}, '`` "`" ``'),
        (BLOCKS, {"answer": "matrix"}, "with `1` along the path"),
        (BLOCKS, {"answer": "cells", "axes": "x,y", "origin": 1}, "row `4`, column `4`"),
        (BLOCKS, {"answer": "cells", "backwards": True}, "from the exit to the start"),
        (BLOCKS, {"answer": "directions", "all_paths": True}, "List every path"),
        (BLOCKS, {"answer": "length", "no_path": "NO"}, "no path, answer `NO`"),
        (BLOCKS, {"answer": "count"}, "the number of paths"),
        (BLOCKS | {"algorithm": "bfs"}, {"answer": "visits", "first": 4}, "with a queue"),
        (COSTS, {"answer": "cost"}, "`F = 5`"),
        (ROOMS, {"answer": "moves"}, "between the cells"),
        (EXITS, {"answer": "solved"}, "through the border"),
    ],
)
def test_the_worked_example_is_a_right_answer(cli, maze, keys, said):
    task = assigned({"input": "{lines}"} | keys, maze)
    assert said in task
    answer = re.search(r"A right answer is:\s+(`{3,})\n(.*?)\n\1", task, re.S)[2]
    program = write("program.py", f"print({answer!r})")
    assert cli("check", "w/handout/assignment.yaml", program).code == 0


@pytest.mark.parametrize("answer", ["matrix", "cells", "directions", "moves"])
@pytest.mark.parametrize("way_in", [{"input": "{grid}"}, {"call": "f(grid)"}])
def test_the_words_for_no_path_are_a_right_answer(cli, way_in, answer):
    shut = BLOCKS | {"grid": ["S..#", ".#..", "..##", "#.#E"]}
    task = assigned(way_in | {"answer": answer, "hidden": "shut.yaml"}, shut=shut)
    some = re.search(r"A right answer is:\s+```\n(.*?)\n```", task, re.S)[1]
    none = re.search(r"no path, answer `(.*?)`", task)[1]
    source = f"import sys\nprint({none!r} if sys.stdin.read().count('1') > 4 else {some!r})"
    if "call" in way_in:
        source = f"def f(grid):\n    return {none} if grid[2][3] else {some!r}"
    assert cli("check", "w/a.yaml", write("program.py", source)).code == 0


@pytest.mark.parametrize("maze", [BLOCKS, COSTS, ROOMS])
def test_a_maze_that_is_answered_by_hand_is_not_solved_in_the_handout(maze):
    assert "Answer in the file `one.txt`" in assigned({"answer": "cells"}, maze)
    own = {name for name in contents("w/handout") if "example" not in name}
    assert own == {"README.md", "index.html", "figures/maze-1-puzzle.svg"}


def test_no_test_for_learners_shows_an_answer_that_is_asked_by_hand(cli):
    parts = [{"name": "hand"}, {"name": "code", "call": "f", "mazes": ["one.yaml", "two.yaml"]}]
    two = BLOCKS | {"grid": ["S...", ".##.", ".#..", "##.E"]}
    assigned({"parts": parts, "feedback": "full"}, two=two)
    for name in "maze.py", "Maze.java", "maze.cpp":
        starter = Path("w/handout", name).read_text()
        assert re.findall(r"Maze \d \(\w+\)", starter)[0] == "Maze 2 (two)"
        assert len(re.findall("rightAnswer =", starter)) == 1
    wrong = write("wrong.py", "def f(grid, row, col):\n    grid[row][col] = 2\n    return True\n")
    assert "expected:" in cli("check", "w/a.yaml", wrong).out
    assert "expected:" not in cli("check", "w/handout/assignment.yaml", wrong).out


def test_a_maze_has_one_name_in_the_task_the_starter_and_check(cli):
    parts = [{"name": "hand"}, {"name": "code", "call": "f", "mazes": ["two.yaml", "maze-3.yaml"]}]
    task = assigned(
        {"parts": parts},
        **{"two": BLOCKS | {"grid": ["S...", "#...", "....", "...E"]}, "maze-3": BLOCKS},
    )
    wrong = write("wrong.py", "def f(grid, row, col):\n    grid[row][col] = 2\n    return True\n")
    printed = cli("check", "w/handout/assignment.yaml", wrong).out
    for name in "Maze 2 (two)", "Maze 3":
        assert f"### {name}\n" in task
        assert f'"code: {name}: "' in Path("w/handout/maze.py").read_text()
        assert f"(code: {name})" in printed


def test_the_task_holds_for_the_hidden_mazes_and_states_the_marking():
    parts = [
        {"name": "*down*", "call": "f(grid)", "points": 6, "credit": {"other-strategy": 0.5}},
        {"name": "up", "call": "g(grid)", "strategy": "URDL", "mazes": [], "require": "result"},
    ]
    keys = {"hidden": "wider.yaml", "points": 10, "late_penalty": 0.2, "parts": parts}
    _, down, up = re.split(r"(?m)^## (?:\\\*down\\\*|up)$", assigned(keys, wider=WIDER))
    assert "The exit is in row `rows - 1`, column `cols - 1`" in down
    assert "Every maze has" not in down
    for text in "Points: 6,", "order: down, right", "50%: the directions are tried":
        assert (text in down, text in up) == (True, False)
    for text in "Points: 4,", "order: up, right", "must return whether", "loses 20%":
        assert (text in down, text in up) == (False, True)


def test_an_edit_makes_it_stale_and_assign_changes_no_input(cli):
    assigned({"call": "f", "mazes": "."})
    assert cli("assign", "w/a.yaml", "--check").code == 0
    write("w/a.yaml", Path("w/a.yaml").read_text().replace('"f"', '"g", "points": 20'))
    before = contents("w")
    ran = cli("assign", "w/a.yaml", "--check")
    assert (ran.code, contents("w")) == (1, before)
    assert all(name in ran.out for name in ("index.html", "maze.py", "gradescope.zip"))
    assert cli("assign", "w/a.yaml").code == cli("assign", "w/a.yaml", "--check").code == 0
    assert all(contents("w")[name] == before[name] for name in ("a.yaml", "one.yaml"))


def test_the_copies_hold_all_that_the_assignment_names_outside_its_folder(cli):
    shutil.copytree(ROOT / "docs/examples/assignments/adapter", "course")
    text = Path("course/assignment.yaml").read_text().replace("adapter.py", "../adapter.py")
    write("course/week/a.yaml", text.replace(": mazes", f": {Path('course/mazes').resolve()}"))
    assert cli("assign", "course/week/a.yaml", "-o", "given").code == 0
    with ZipFile("given/gradescope.zip") as archive:
        archive.extractall("grader")
    shutil.move("course/solution.py", "solution.py")
    shutil.rmtree("course")
    for folder in "grader", "given/handout":
        assert cli("check", f"{folder}/assignment.yaml", "solution.py").code == 0


def test_support_files_are_in_the_handout_and_the_autograder():
    write("w/given/course.py", "class Course: ...\n")
    assert "[course.py](course.py)" in assigned({"call": "f", "support": "given"})
    with ZipFile("w/gradescope.zip") as archive:
        archive.extractall("grader")
    for folder in "grader", "w/handout":
        (part,) = mazetool.load_assignment(f"{folder}/assignment.yaml").parts
        assert part.support == (("course.py", Path("w/handout/course.py").read_bytes()),)


def texts_in(files):
    """Every text in these files, in the archives among them, and in the pictures of their pages."""
    for name, data in files.items():
        if name.endswith((".zip", ".whl")):
            with ZipFile(BytesIO(data)) as archive:
                yield from texts_in({inner: archive.read(inner) for inner in archive.namelist()})
        else:
            yield data.decode(errors="replace")
            for held in re.findall(rb"base64,([\w+/=]+)", data):
                yield b64decode(held).decode(errors="replace")


def test_learners_are_given_no_hidden_maze_and_no_seed(cli):
    seed = "918273645"
    assert cli("assign", ROOT / "specs/textbook.yaml", "-o", "w", "--seed", seed).code == 0
    with open("w/assignment.yaml", "a") as file:
        file.write("feedback: full\n")
    assert cli("assign", "w/assignment.yaml", "--classroom").code == 0
    starter = Path("w/handout/maze.py")
    write("class/right.py", solved(starter))
    write("class/wrong.py", solved(starter, dead_mark=2))
    write("class/nosy.py", "def setWay(grid, row, col):\n    raise ValueError(grid)\n")
    assert cli("grade", "w/assignment.yaml", "class").code == 0

    def found_in(files):
        text = "\n".join(texts_in(files))
        walls = re.sub(r'[][\s",]|\\n', "", text).translate(str.maketrans("23.SE#", "000001"))
        return {name for name, digits in mazes.items() if digits in walls} | {
            word for word in (seed, "mazes/maze-", "hidden/maze-") if word in text
        }

    mazes = {
        f"{kind} {file.stem}": mazetool.load(file).maze.walls.translate(TO_DIGITS).decode()
        for kind in ("mazes", "hidden")
        for file in Path("w", kind).iterdir()
    }
    shown = {name for name in mazes if name.startswith("mazes")}
    assert found_in(contents("w")) == {*mazes, seed, "mazes/maze-", "hidden/maze-"}
    assert found_in(contents("w/handout")) == found_in(contents("w/classroom")) == shown
    assert set() < found_in(contents("graded/feedback")) <= shown
    assert "Maze 2" in Path("graded/feedback/wrong.html").read_text("utf-8")
