import io
import json
import os
from pathlib import Path

import pytest

import mazetool
from tests.helpers import ROOT, TEXTBOOK, TEXTBOOK_GRID, spaced, write

RIGHT = spaced(TEXTBOOK_GRID)
WRONG = RIGHT.replace("2", "0")


@pytest.fixture(autouse=True)
def _two_specs(_in_a_scratch_folder):
    write("specs/a.yaml", TEXTBOOK)
    write("specs/week 2/b.yaml", TEXTBOOK + "points: 2.5\n")


def verdicts():
    results = json.loads(Path("report.json").read_bytes())["results"]
    return {(result["submission"], result["spec"]): result["verdict"] for result in results}


def test_one_maze_and_a_class_with_every_kind_of_bad_file(cli):
    key = write("key.txt", RIGHT)
    write("class/right.txt", RIGHT)
    write("class/deep/wrong.txt", WRONG)
    write("class/empty.txt", "")
    write("class/binary.class", b"\xca\xfe\xba\xbe\0\0")
    write("class/spec.yaml", TEXTBOOK)
    os.truncate(write("class/huge.txt", RIGHT), 129 * 2**20)
    os.symlink(key.absolute(), "class/link.txt")
    os.symlink(".", "class/loop")
    os.mkfifo("class/pipe")
    ran = cli("check", "specs/a.yaml", "class", "--json", "report.json")
    found = {Path(submission).stem: verdict for (submission, _), verdict in verdicts().items()}
    assert (ran.code, found.pop("right"), found.pop("wrong")) == (1, "correct", "wrong")
    assert found == dict.fromkeys(
        ["binary", "empty", "huge", "link", "loop", "pipe", "spec"], "unreadable"
    )
    assert "limit of 128 MiB" in ran.out
    assert "1  not-solved" in ran.out
    assert cli("check", "specs/a.yaml", "class/link.txt").code == 1


def test_many_mazes(cli):
    for path in ["one/a.txt", "one/week 2/B.out", "two/a.txt", "two/a.log", "three/own"]:
        write(path, RIGHT)
    os.symlink("own", "three/a.txt")
    os.mkdir("three/week 2")
    os.symlink("../../one/a.txt", "three/week 2/b.txt")
    assert cli("check", "specs", "one", "two/", "three", "--json", "report.json").code == 1
    assert verdicts() == {
        ("one", "a"): "correct",
        ("one", "week 2/b"): "correct",
        ("two/", "a"): "unreadable",
        ("two/", "week 2/b"): "missing",
        ("three", "a"): "correct",
        ("three", "week 2/b"): "unreadable",
    }


def test_standard_input_and_exit_zero(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(RIGHT.encode())))
    assert cli("check", "specs/a.yaml", "-").code == 0
    assert cli("check", "specs/a.yaml", write("w.txt", WRONG), "--exit-zero").code == 0
    assert cli("check", "specs/a.yaml", "nowhere.txt", "w.txt", "--exit-zero").code == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["specs/a.yaml", "specs/week 2/b.yaml"], "this is a spec"),
        (["specs", "class"], "class/*"),
        (["specs", "class/one/a.txt"], "each submission is a folder"),
        (["specs/a.yaml", "empty"], "no submissions"),
        (["specs/a.yaml", "class/*.out"], "no submissions"),
        (["specs"], "no spec has an expect"),
        (["unordered.yaml", "class"], "no strategy"),
        (["broken.yaml", "class"], "broken.yaml:1:"),
    ],
)
def test_the_teachers_slips_mark_no_one_wrong(cli, arguments, words):
    write("class/one/a.txt", RIGHT)
    write("class/two/a.txt", RIGHT)
    write("unordered.yaml", "grid: S.E")
    write("broken.yaml", "grid: S.")
    os.mkdir("empty")
    ran = cli("check", *arguments, "--exit-zero")
    assert (ran.code, ran.out, words in ran.err) == (2, "", True)


def test_an_invalid_spec_costs_only_its_own_maze(cli):
    write("specs/week 2/b.yaml", "grid: [")
    write("one/a.txt", RIGHT)
    assert cli("check", "specs", "one", "--json", "report.json").code == 2
    assert verdicts() == {("one", "a"): "correct"}


@pytest.mark.parametrize(
    ("expect", "code"),
    [
        ("{solved: yes, moves: 9, directions: DRRDDDDRR}", 0),
        (f"{{grid: [{', '.join(TEXTBOOK_GRID)}]}}", 0),
        ("{directions: RRRRDDDDD, moves: 9}\naccept: shortest", 0),
        ("{directions: RRRRDDDDD}", 1),
        ("{moves: 10}", 1),
        ("{moves: null}", 1),
        ("{solved: false}", 1),
        ("{path: [[1, 1], [2, 1]]}", 1),
        (f"{{grid: [{', '.join(TEXTBOOK_GRID)}], directions: RRRRDDDDD}}\naccept: valid", 1),
    ],
)
def test_expect(cli, expect, code):
    write("specs/a.yaml", f"{TEXTBOOK}expect: {expect}\n")
    ran = cli("check", "specs")
    assert (ran.code, "line 6" in ran.out, "1 spec with no expect" in ran.out) == (code, True, True)


def test_the_examples_meet_their_own_expectations(cli):
    assert cli("check", ROOT / "specs").code == 0


def test_a_report_never_replaces_an_input(cli):
    answer = write("a.txt", RIGHT)
    ran = cli("check", "specs/a.yaml", answer, "--json", answer, "--csv", "grades.csv")
    assert (ran.code, answer.read_text(), Path("grades.csv").exists()) == (2, RIGHT, False)


def test_source_code_is_not_taken_for_output():
    spec, source = write("maze.yaml", TEXTBOOK), write("a.py", spaced(TEXTBOOK_GRID))
    (result,) = mazetool.check_batch(spec, source).results
    assert (result.verdict, "--call" in result.message) == ("unreadable", True)


@pytest.mark.parametrize("specs", ["specs", "a.yaml"])
def test_an_answer_in_a_folder_below_is_found_with_or_without_an_assignment(specs):
    write("a.yaml", "assignment: Week 5\nmazes: specs")
    for name in "ab":
        write(f"alice/out/{name}.txt", mazetool.solve("specs/a.yaml").to_text())
    report = mazetool.check_batch(specs, ["alice"])
    assert (report.all_correct, report.results[0].file) == (True, "alice/out/a.txt")
