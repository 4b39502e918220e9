import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import mazetool
from tests.helpers import ROOT, TEXTBOOK, TEXTBOOK_GRID, spaced, write


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def statuses():
    return {
        s["id"]: s["status"] for s in json.loads(Path("out/_summary.json").read_text())["specs"]
    }


def test_a_folder_is_solved_past_its_bad_files(cli, tmp_path):
    write("specs/a.yaml", "start: oops")
    write("specs/week 1/迷宫 [b].v2.yml", TEXTBOOK)
    write("specs/c.yaml", "grid: S#E")
    write("specs/.hidden/d.yaml", TEXTBOOK)
    write("specs/notes.txt", "")
    ran = cli("solve", tmp_path / "specs")
    assert (ran.code, "a.yaml:1:8: start must be a cell" in ran.err) == (2, True)
    assert "3 specs: 1 invalid, 1 unsolvable, 1 solved" in ran.out
    written = contents("out")
    assert len(written) == 8
    assert written["week 1/迷宫 [b].v2.txt"].decode() == spaced(TEXTBOOK_GRID)
    assert str(tmp_path).encode() not in written["_summary.json"]


def test_outputs_are_the_same_for_any_jobs_and_under_spawn(cli):
    assert cli("solve", ROOT / "specs", "-o", "one", "--jobs", 1).code == 0
    script = "import multiprocessing as m, mazetool.cli as c; m.set_start_method('spawn'); c.main()"
    arguments = ["solve", ROOT / "specs", "-o", "two", "--jobs", "2"]
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    assert contents("one") == contents("two")


def test_ids_must_differ(cli):
    for name in ["a.yaml", "A.yml", "_summary.yaml", "b.yaml"]:
        write(f"specs/{name}", TEXTBOOK)
    assert cli("solve", "specs", "specs/b.yaml").code == 2
    assert statuses() == {"A": "invalid", "a": "invalid", "_summary": "invalid", "b": "solved"}
    assert cli("validate", "specs").code == 1


def test_validate_takes_one_name_in_two_folders(cli):
    assert cli("validate", write("one/a.yaml", TEXTBOOK), write("two/a.yaml", TEXTBOOK)).code == 0


def test_an_input_is_never_written_over(cli):
    spec = write("maze.json", '{"grid": "SE"}')
    ran = cli("solve", spec, "-o", ".")
    assert (ran.code, spec.read_text()) == (2, '{"grid": "SE"}')
    assert "would be written over" in ran.err


def test_a_write_that_fails_costs_only_that_file(cli):
    write("specs/a.yaml", TEXTBOOK)
    write("specs/b.yaml", TEXTBOOK)
    os.makedirs("out/a.json")
    ran = cli("solve", "specs")
    assert (ran.code, statuses()) == (2, {"a": "failed", "b": "solved"})
    assert "a.json: cannot write this file" in ran.err
    assert sorted(contents("out")) == [
        ".mazetool-files",
        "_summary.json",
        "a.png",
        "a.txt",
        "b.json",
        "b.png",
        "b.txt",
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nowhere"], "no such file or folder"),
        (["empty"], "no *.yaml"),
        (["a.yaml", "--format", "doc"], "a format must be"),
        (["a.yaml", "--strategy", "DX"], "not a direction"),
        (["a.yaml", "-o", "a.yaml"], "cannot write to this folder"),
        (["a.yaml", "-o", "-", "--format", "png"], "txt or json"),
        (["a.yaml", "--cell-size", "0"], "cell-size"),
    ],
)
def test_a_job_that_cannot_be_done_exits_2(cli, arguments, words):
    os.mkdir("empty")
    write("a.yaml", TEXTBOOK)
    ran = cli("solve", *arguments)
    assert (ran.code, words in ran.err) == (2, True)


def test_printing_writes_no_file(cli):
    write("a.yaml", TEXTBOOK)
    assert cli("solve", "*.yaml", "-o", "-").out == spaced(TEXTBOOK_GRID)
    assert json.loads(cli("solve", "a.yaml", "-o", "-", "--format", "json").out)["moves"] == 9
    assert os.listdir() == ["a.yaml"]


def test_a_long_batch_closes_with_counts_alone(cli):
    for number in range(21):
        write(f"specs/{number}.yaml", TEXTBOOK)
    assert (
        cli("solve", "specs", "--format", "txt").out
        == "21 specs: 21 solved. 21 files up to date in out\n"
    )


def test_from_python():
    summary = mazetool.solve_batch(write("a.yaml", TEXTBOOK), formats=["txt"], strategy="LURD")
    assert summary.outcomes == [mazetool.Outcome("a", "solved", 21, ["a.txt"], [])]
    assert mazetool.validate("a.yaml").problems == []
