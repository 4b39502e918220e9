import os
import re
import sys
from glob import glob
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

import mazetool
from mazetool.runners.driver import call_function
from tests.helpers import ROOT, TEXTBOOK, needs, write
from tests.runners.solvers import JAVA, PROGRAMS, PYTHON, examples


def check(specs, sources, call="setWay,findWay", **options):
    if any(name.endswith(".java") for name in sources):
        needs("javac")
    for name, source in sources.items():
        write(f"class/{name}", source)
    report = mazetool.check_batch(specs, glob("class/*"), call=call, **options)
    return {Path(name).stem: results for name, results in report.by_submission().items()}


@pytest.fixture(scope="module")
def exercises(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exercises")
    mazetool.audit(ROOT / "specs/textbook.yaml", write_mazes=folder, seed=5)
    return folder


def judged(specs, kind, **options):
    """Each example of a kind, with its judgements."""
    needs("javac")
    report = mazetool.check_batch(specs, examples(kind), call="setWay,findWay", **options)
    found = {Path(name): judgements for name, judgements in report.by_submission().items()}
    assert list(found) == examples(kind) != []
    return found


def test_right_solvers_pass(exercises, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    found = judged(exercises, "right")
    assert not {
        path.name: j.message for path in found for j in found[path] if j.verdict != "correct"
    }


def test_wrong_solvers_fail_by_name(exercises):
    for path, judgements in judged(exercises, "wrong").items():
        assert path.stem in {cause for j in judgements for cause in j.causes}, path.name


def test_a_program_that_misbehaves_loses_only_that_maze(monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    monkeypatch.setattr("mazetool.limits.PROGRAM_MEMORY_BYTES", 200 * 2**20)
    for path, (first, second) in judged("two", "misbehaving", timeout=2).items():
        verdict, words = re.match(r"\W+(\w+): (.*)", path.read_text()).groups()
        assert (path.name, first.verdict, second.verdict) == (path.name, verdict, "correct")
        assert words in first.message
    assert not Path("litter").exists()


@pytest.mark.parametrize(
    ("suffix", "right", "broken"),
    [
        (".py", PYTHON, "def setWay(:\n"),
        pytest.param(".java", JAVA, "class A { int x = }"),
    ],
    ids=["python", "java"],
)
def test_code_that_cannot_be_called(suffix, right, broken):
    sources = {
        f"broken{suffix}": broken,
        f"named{suffix}": right.replace("setWay", "walk"),
        "notes.txt": "",
    }
    write(f"key{suffix}", right)
    os.mkdir("class")
    os.symlink(f"../key{suffix}", f"class/link{suffix}")
    results = {name: found[0] for name, found in check("textbook.yaml", sources).items()}
    verdicts = {"broken": "crashed", "named": "missing", "notes": "missing", "link": "unreadable"}
    assert {name: result.verdict for name, result in results.items()} == verdicts
    assert "does not compile" in results["broken"].message
    assert f"(broken{suffix}, line 1)" in results["broken"].message
    assert results["named"].message.endswith("walk")
    assert check("textbook.yaml", {}, call="auto")["named"][0].verdict == "correct"


@pytest.mark.parametrize(
    ("name", "source"),
    [("deep.py", PYTHON), pytest.param("Deep.java", JAVA)],
    ids=["python", "java"],
)
def test_a_right_answer_may_recurse_deeply(name, source):
    write("room.yaml", "dimensions: [301, 301]\nstart: [1, 1]\nexit: [299, 299]\nstrategy: DULR")
    source = (
        source.replace("[6][5]", "[299][299]")
        .replace("i, j + 1", "?")
        .replace("i - 1, j", "i, j + 1")
    )
    source = (
        source.replace("?", "i - 1, j")
        .replace("j + 1", "j @ 1")
        .replace("j - 1", "j + 1")
        .replace("@", "-")
    )
    assert mazetool.solve("room.yaml").moves > 80_000
    (results,) = check("room.yaml", {name: source}).values()
    assert results[0].verdict == "correct"


def test_what_cannot_be_judged_is_for_review(exercises):
    for path, judgements in judged(exercises, "review", feedback="full").items():
        first = min(path.rglob("*.py")) if path.is_dir() else path
        words = first.read_text().partition("\n")[0].lstrip("#/ ")
        for judgement in judgements:
            assert (path.name, judgement.review) == (path.name, True)
            assert judgement.verdict not in ("wrong", "correct")
            assert words in judgement.message


def test_review_does_not_depend_on_the_feedback_level(exercises):
    learners = [PROGRAMS / "review/asks for its exit.py", PROGRAMS / "wrong/never-stops.py"]
    for level in ("none", "hint"):
        report = mazetool.check_batch(exercises, learners, call="setWay", feedback=level)
        assert [any(j.review for j in js) for js in report.by_submission().values()] == [
            True,
            False,
        ]


def test_zips_are_opened_and_a_broken_one_is_for_review():
    with ZipFile(inner := BytesIO(), "w") as archive:
        archive.writestr("src/maze.py", PYTHON)
    with ZipFile(outer := BytesIO(), "w") as archive:
        archive.writestr("week 5/project.zip", inner.getvalue())
    found = check("textbook.yaml", {"good.zip": outer.getvalue(), "cut.zip": outer.getvalue()[:99]})
    assert (found["good"][0].verdict, found["cut"][0].review) == ("correct", True)


def test_auto_grades_the_function_that_does_best_and_says_which(exercises):
    helper = "def mark(m, i, j):\n    m[i][j] = 2\n"
    other = (PROGRAMS / "wrong/other-strategy.py").read_text().replace("setWay", "other")
    sources = {"all.py": helper + other + PYTHON, "wrong.py": helper + other, "helper.py": helper}
    found = check(exercises, sources, call="auto")
    assert {(j.verdict, j.called) for j in found["all"]} == {("correct", "setWay")}
    assert ("wrong", "other") in {(j.verdict, j.called) for j in found["wrong"]}
    assert all(j.review for j in found["helper"])


def test_a_class_name_picks_one_of_two(exercises):
    source = JAVA + JAVA.replace("public class Maze", "class Draft").replace("= 3", "= 2")
    verdicts = {
        call: {(j.verdict, j.review) for j in check(exercises, {"A.java": source}, call)["A"]}
        for call in ("Maze.setWay", "Draft.setWay", "setWay")
    }
    assert verdicts["Maze.setWay"] == {("correct", False)}
    assert ("wrong", False) in verdicts["Draft.setWay"]
    assert verdicts["setWay"] == {("unreadable", True)}


@pytest.mark.parametrize("suffix", [".py", ".java"])
def test_the_first_wrong_step_comes_from_the_learners_own_calls(suffix):
    source = (PYTHON if suffix == ".py" else JAVA).replace("i + 1, j", "i - 1, j", 1)
    ((judgement,),) = check("textbook.yaml", {f"a{suffix}": source}).values()
    assert judgement.calls[:3] == [
        ((1, 1), 0, 0, 3, False),
        ((0, 1), 1, 1, 1, False),
        ((1, 2), 1, 0, 3, False),
    ]
    assert judgement.message.startswith("at [1, 1] you went right")


def test_nothing_carries_over_in_a_file():
    source = PYTHON.replace("setWay", "walk") + (
        "def setWay(m, i, j):\n    open('seen', 'x').close()\n    return walk(m, i, j)\n"
    )
    assert [j.verdict for j in check("two", {"a.py": source})["a"]] == ["correct"] * 2


def test_a_teacher_names_a_python_with_the_courses_libraries():
    source = "import networkx\n" + PYTHON.replace("= 3", "= len(networkx.path_graph(3))")
    source = source.replace("m[i][j] = 2", "m[i][j] = len(networkx.path_graph(2))")
    assert check("textbook.yaml", {"a.py": source})["a"][0].review
    assert check("textbook.yaml", {}, python=sys.executable)["a"][0].verdict == "correct"


def test_a_lone_submission_with_no_source_still_gets_its_report(cli):
    ran = cli("check", "two", write("a/a.pdf", "").parent, "--call", "f", "--gradescope", "g.json")
    assert (ran.code, "no source file" in Path("g.json").read_text()) == (1, True)


def test_a_jdk_that_is_too_old_is_named(cli, monkeypatch):
    for program in ("java", "javac"):
        write(f"jdk/bin/{program}", "").chmod(0o755)
    write("jdk/release", 'JAVA_VERSION="1.8.0_392"')
    monkeypatch.setenv("JAVA_HOME", os.path.abspath("jdk"))
    ran = cli("check", "two", write("A.java", JAVA), "--call", "setWay")
    assert (ran.code, "too old: it is version 8" in ran.err) == (2, True)


def test_the_teachers_slips_exit_2(cli):
    def complaint(*arguments):
        ran = cli("check", *arguments)
        assert (ran.code, ran.out) == (2, "")
        return ran.err

    write("a.py", PYTHON)
    assert "no submissions" in complaint("two", "--call", "f")
    assert "not both" in complaint("two", "a.py", "--call", "f", "--run", "{}")
    assert "a source file" in complaint(
        "two", write("a.pdf", ""), write("b.pdf", ""), "--call", "f"
    )
    write("two/a.yaml", TEXTBOOK.replace("down, right", "right, down"))
    assert "RDUL" in complaint("two", "a.py", "--call", "f")
    write("two/a.yaml", TEXTBOOK.replace("[6, 5]", "[6, 4]"))
    assert "exit at [6, 4]" in complaint("two", "a.py", "--call", "f")


@pytest.mark.parametrize(("is_steady", "has_calls"), [(True, True), (False, False)])
def test_calls_are_used_only_if_their_run_gave_the_same_answer(is_steady, has_calls, monkeypatch):
    def call(*arguments, with_calls=False, **options):
        record = call_function(*arguments, with_calls=with_calls, **options)
        if with_calls and not is_steady:  # as from a solver that picks its way at random
            record.grid[1][1] = 0
        return record

    monkeypatch.setattr("mazetool.runners.toolchains.call_function", call)
    source = PYTHON.replace("i + 1, j", "i - 1, j", 1)
    ((judgement,),) = check("textbook.yaml", {"a.py": source}).values()
    assert (judgement.verdict, bool(judgement.calls)) == ("wrong", has_calls)
