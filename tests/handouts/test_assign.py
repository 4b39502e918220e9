import csv
import json
import re
import subprocess
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt

import mazetool
from mazetool.figures.parts import fonts
from mazetool.figures.parts.lettering import lettering_for
from mazetool.maze import TO_DIGITS
from tests.commands.downloads import zipped
from tests.handouts.learner import solved
from tests.helpers import needs, write

FILES = ["Maze.java", "maze.py", "maze.cpp"]
ROOM = {"grid": ["S.....", *["......"] * 5, ".....E"], "strategy": "DRUL"}


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def run_as_told(handout, name, source):
    """By the commands in the handout's README."""
    readme = (handout / "README.md").read_text("utf-8")
    commands = re.search(rf"\({name}\)\s+```sh\n(.*?)```", readme, re.S)[1]
    write(name, source)
    ran = subprocess.run(["sh", "-ec", commands], encoding="utf-8", stdout=subprocess.PIPE)
    assert ran.returncode == (0 if ran.stdout.endswith(" 3/3\n") else 1)
    return ran.stdout


def test_from_one_maze_to_the_upload_sheet(week, cli):
    needs("javac")
    needs("g++")
    download = {}
    for number, name in enumerate(FILES, start=1):
        starter = week / "handout" / name
        works = {1: solved(starter), 2: solved(starter, dead_mark=2), 3: starter.read_text()}
        for kind, right in (1, 3), (2, 1), (3, 0):
            printed = run_as_told(starter.parent, name, works[kind])
            assert printed.endswith(f"Correct mazes: {right}/3\n")
            assert printed.count(": correct\n") == right
            download[f"learner_4{kind}{number}_99{kind}{number}_{name}"] = works[kind]
    rows = (f"learner,{name.split('_')[1]},A,\n" for name in download)
    roster = write("roster.csv", "Student,ID,Section,Lab\n" + "".join(rows))
    handins = write("class.zip", zipped(download))
    ran = cli("grade", week / "assignment.yaml", handins, "--roster", roster, "--column", "Lab")
    assert ran.code == 0
    with open("graded/upload/grades.csv", encoding="utf-8-sig") as file:
        marks = {row[1]: row[-1] for row in csv.reader(file) if row[1].isdigit()}
    worth = {1: 10, 2: 7, 3: 0}  # a grade under review would be blank
    expected = {f"4{kind}{number}": worth[kind] for kind in worth for number in (1, 2, 3)}
    assert {id: float(mark) for id, mark in marks.items()} == expected


def test_the_mazes_teach_and_the_hidden_ones_alone_catch_every_mistake(week):
    own, detour, blocked = (mazetool.solve(file) for file in sorted(week.glob("mazes/*.yaml")))
    assert own.name == "Textbook maze"
    assert detour.solved
    assert "3" in "".join(detour.grid)
    assert not blocked.solved
    assert mazetool.audit(week / "hidden").passed


def test_the_handout_holds_no_hidden_maze_and_no_solver(week):
    def mazes_in(text):
        walls = re.sub(r"[23]", "0", re.sub(r'[\s",{}[\]]', "", text))
        return {name for name, digits in mazes.items() if digits in walls}

    mazes = {
        f"{file.parent.name}/{file.stem}": mazetool.load(file)
        .maze.walls.translate(TO_DIGITS)
        .decode()
        for file in [*week.glob("mazes/*"), *week.glob("hidden/*")]
    }
    texts = {name: data.decode() for name, data in contents(week / "handout").items()}
    for name in FILES:
        assert mazes_in(texts[name]) == {"mazes/maze-1", "mazes/maze-2", "mazes/maze-3"}
        assert texts[name].count("setWay(") == 4  # its heading, and a call for each maze
    for number in 1, 2, 3:
        page, spec = texts[f"maze-{number}.html"], week / f"mazes/maze-{number}.yaml"
        assert mazes_in(page) == {f"mazes/maze-{number}"}
        assert '"code":' not in page
        assert '"code":' in mazetool.draw(spec, "player").to_bytes().decode()
        for view in "puzzle", "solution":
            named = replace(mazetool.load(spec), name=f"Maze {number}")
            drawn = mazetool.draw(named, view, labels="marks").to_bytes("svg").decode()
            assert texts[f"figures/maze-{number}-{view}.svg"] == drawn
    assert mazes_in(re.sub(r"[][]", "", texts["README.md"])) == {"mazes/maze-1"}
    linked = set(re.findall(r"\]\((.*?)\)", texts["README.md"]))
    checker = {"assignment.yaml", "maze-1.spec", "maze-2.spec", "maze-3.spec"}
    assert linked == set(texts) - {"README.md", "index.html"} - checker
    on_page = set(re.findall(r'<a href="(.*?)"', texts["index.html"]))
    assert on_page == {name for name in linked if not name.startswith("figures/")}


def test_a_seed_decides_every_byte_and_no_work_is_lost(cli):
    command = ["assign", write("maze.yaml", json.dumps(ROOM)), "--seed", 5, "-o"]
    assert cli(*command, "a").code == cli(*command, "b").code == 0
    assert contents("a") == contents("b")

    write("a/hidden/maze-2.yaml", "mine")
    Path("a/assignment.yaml").unlink()
    before = contents("a")
    ran = cli(*command, "a")
    assert (ran.code, contents("a")) == (2, before)
    assert "maze-2.yaml: this file exists already\n  hint: nothing was written" in ran.err

    write("a/hidden/extra.yaml", json.dumps(ROOM))
    ran = cli(*command, "a", "--force", "--starter", "python")
    with ZipFile("a/gradescope.zip") as archive:
        assert (ran.code, "hidden/extra.yaml" in archive.namelist()) == (0, True)
    assert set(contents("a")) ^ set(contents("b")) == {
        "hidden/extra.yaml",
        "handout/Maze.java",
        "handout/maze.cpp",
    }


def test_setting_a_homework_twice_says_how_to_keep_its_mazes(cli):
    command = ["assign", write("maze.yaml", json.dumps(ROOM)), "-o", "a", "--seed"]
    assert cli(*command, 5).code == 0
    before = contents("a")
    ran = cli(*command, 6)
    assert (ran.code, contents("a")) == (2, before)
    assert "run assign on assignment.yaml. --force replaces it and its mazes" in ran.err


def test_a_run_with_other_options_says_what_it_removed(week, cli):
    command = "assign", week / "assignment.yaml", "-o", "w", "--starter"
    assert "had --starter cpp,python --classroom." in cli(*command, "cpp,python", "--classroom").out
    ran = cli(*command, "python")
    assert re.findall("removed: (.*)", ran.out) == [
        "19 files in w/classroom/, as this run has no --classroom",
        "w/handout/maze.cpp",
    ]
    assert "its own --starter" in ran.out
    assert not Path("w/classroom").exists()


def test_a_folder_is_refused(week, cli):
    ran = cli("assign", week / "mazes", "-o", "w")
    assert (ran.code, "name one spec" in ran.err) == (2, True)


def test_a_chinese_handout_in_which_the_name_stays_text():
    needs("wqy-microhei.ttc", fonts._find)
    name = '*/ "a" \\u000a <b>[x](y) {{ 1 }} `c` 迷宫 #'
    mazetool.assign(ROOM | {"name": name + "\n#"}, "w", lang="zh", call="go", seed=5)
    assignment = mazetool.load_assignment("w/assignment.yaml")
    assert assignment.title == name + " #"
    heading = MarkdownIt().parse(Path("w/handout/README.md").read_text("utf-8"))[1]
    assert [(t.type, t.content) for t in heading.children] == [("text", name + " #")]
    assert mazetool.load_assignment("w/handout/assignment.yaml").title == name + " #"
    shown = [data for file, data in contents("w/handout").items() if file != "assignment.yaml"]
    assert b"<b>[x]" not in b"".join(shown)
    source = Path("w/handout/maze.py").read_bytes()
    assert run_as_told(Path("w/handout"), "maze.py", source).endswith("答对的迷宫： 0/3\n")


def test_the_font_that_the_hint_asks_for_can_be_named(cli, monkeypatch):
    needs("wqy-microhei.ttc", fonts._find)
    monkeypatch.setattr(fonts, "_SYSTEM_FONTS", ())
    lettering_for.cache_clear()
    spec = write("maze.yaml", json.dumps(ROOM))
    command = ["assign", spec, "-o", "w", "--lang", "zh", "--seed", 5]
    ran = cli(*command)
    assert (ran.code, "--font FILE" in ran.err, Path("w").exists()) == (2, True, False)
    assert cli(*command, "--font", "wqy-microhei.ttc").code == 0
    assert "通路" in Path("w/handout/figures/maze-1-solution.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        ({"grid": ["S" + "." * 2500 + "E"], "strategy": "DRUL"}, [], "has 2,502 cells"),
        ({"grid": ["S" + "." * 950 + "E"], "strategy": "DRUL"}, [], "952 calls deep"),
        (ROOM | {"algorithm": "bfs"}, [], "the algorithm is bfs"),
        (ROOM | {"accept": "valid"}, [], "has accept: valid"),
        ({"grid": ROOM["grid"]}, [], "there is no strategy"),
        ({"grid": ["SE"], "strategy": "DRUL"}, [], "that expose every mistake"),
        (ROOM, ["--check"], "--check is for an assignment"),
        ({"assignment": "A"}, [], "--call, --lang and --seed are for a spec"),
        (ROOM, ["--font", "a.ttf"], "add --lang zh"),
        (ROOM, ["--starter", "rust"], "a starter must be"),
        (ROOM, ["--starter", ","], "a starter must be"),
        (ROOM, ["--call", "f(grid)"], "must be a function's name"),
        (ROOM, ["--call", "main"], "'main' already has a meaning in Maze.java"),
        (ROOM, ["--call", "lambda"], "'lambda' already has a meaning in maze.py"),
    ],
)
def test_what_cannot_be_set(cli, spec, options, message):
    ran = cli("assign", write("maze.yaml", json.dumps(spec)), "-o", "w", "--seed", 5, *options)
    assert (ran.code, Path("w").exists()) == (2, False)
    assert message in ran.err
