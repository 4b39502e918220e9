import json
import os
import site
import subprocess
import sys
import venv
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.handouts.learner import solved
from tests.helpers import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")


@pytest.fixture
def installed(week):
    """As setup.sh leaves things, but with this environment's libraries. Gives site-packages."""
    with ZipFile(week / "gradescope.zip") as archive:
        archive.extractall("autograder/source")
    venv.create("opt", symlinks=True)
    (packages,) = Path("opt").glob("lib/*/site-packages")
    with ZipFile(next(Path("autograder/source").glob("*.whl"))) as wheel:
        wheel.extractall(packages)
    write(packages / "libraries.pth", "\n".join(site.getsitepackages()))
    return packages


def run_autograder(source):
    write("autograder/submission/maze.py", source)
    script = Path("autograder/source/run_autograder").read_text("utf-8")
    script = script.replace("/autograder", os.path.abspath("autograder"))
    subprocess.run(
        ["bash", "-c", script.replace("/opt/mazetool", os.path.abspath("opt"))], check=True
    )
    assert Path("autograder").stat().st_mode & 0o777 == 0o700
    return json.loads(Path("autograder/results/results.json").read_bytes())


@pytest.mark.parametrize(("dead_mark", "score"), [(3, 10), (2, 7), (1, None)])
def test_a_submission_is_scored(week, installed, dead_mark, score):
    tests = run_autograder(solved(week / "handout/maze.py", dead_mark))["tests"]
    assert [test["name"] for test in tests] == [
        *(f"Maze {number}" for number in (1, 2, 3)),
        *(f"Hidden maze {number}" for number, _ in enumerate(week.glob("hidden/*"), start=1)),
    ]
    total = sum(test["score"] for test in tests)
    assert total == pytest.approx(score) if score else total < 5


@pytest.mark.parametrize("fault", ["import absent", "import os; os.kill(os.getpid(), 9)"])
def test_there_are_results_when_mazetool_fails_or_is_killed(week, installed, fault):
    write(installed / "mazetool/__init__.py", fault)
    results = run_autograder(solved(week / "handout/maze.py"))
    assert results["score"] == 0
    assert "this score is not your mark" in results["output"]


def test_the_wheel_is_whole_and_its_libraries_are_pinned(week, installed):
    (about,) = installed.glob("*.dist-info/METADATA")
    assert f"Requires-Dist: jinja2=={version('jinja2')}\n" in about.read_text()
    assert (installed / "mazetool/schemas/assignment.schema.json").is_file()
    assert not list(installed.rglob("*.pyc"))
    (wheel,) = Path("autograder/source").glob("*.whl")
    assert f"/autograder/source/{wheel.name}\n" in wheel.with_name("setup.sh").read_text()
