import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml

import mazetool
from tests.handouts.learner import solved
from tests.helpers import TEXTBOOK, needs, write


@pytest.fixture(scope="module")
def template(week, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    assert not mazetool.assign(week / "assignment.yaml", folder, classroom=True).problems
    return folder / "classroom"


def files_in(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*") if p.is_file()
    }


def commands_of(template):
    workflow = yaml.safe_load((template / ".github/workflows/mazes.yml").read_bytes())
    return [step["run"].split() for step in workflow["jobs"]["check"]["steps"] if "run" in step]


def test_it_adds_to_the_handout_only_the_workflow_and_the_autograders_wheel(template):
    wheel, files = commands_of(template)[0][-1], files_in(template)
    with ZipFile(template.with_name("gradescope.zip")) as autograder:
        assert files.pop(wheel) == autograder.read(Path(wheel).name)
    del files[".github/workflows/mazes.yml"]
    assert files == files_in(template.with_name("handout"))


@pytest.mark.parametrize("starter", ["maze.py", "Maze.java"])
def test_the_workflow_judges_the_one_starter_that_was_worked_on(
    template, cli, monkeypatch, starter
):
    needs("javac")
    monkeypatch.chdir(shutil.copytree(template, "repository"))
    command = commands_of(template)[1][len("python -I -m mazetool".split()) :]
    write(starter, solved(template / starter))
    assert cli(*command).code == 0
    write(starter, solved(template / starter, dead_mark=2))
    ran = cli(*command)
    assert (ran.code, "no-dead-end-marks" in ran.out) == (1, True)


def test_check_covers_the_template(template, week, cli):
    shutil.copytree(template.parent, "course")
    command = "assign", week / "assignment.yaml", "-o", "course", "--classroom", "--check"
    assert cli(*command).code == 0
    Path("course/classroom/.github/workflows/mazes.yml").unlink()
    ran = cli(*command)
    assert (ran.code, "mazes.yml" in ran.out) == (1, True)


def test_there_must_be_an_open_maze_to_check(cli):
    write("maze.yaml", TEXTBOOK)
    write("assignment.yaml", "assignment: Maze\nhidden: maze.yaml\ncall: setWay(grid, row, col)")
    ran = cli("assign", "assignment.yaml", "--classroom")
    assert (ran.code, "open mazes" in ran.err, Path("handout").exists()) == (2, True, False)
