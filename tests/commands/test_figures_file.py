"""One file lists a course's figures, and one command draws or checks them all."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mazetool
from tests.figures_schema import figures_schema
from tests.helpers import COMMAND, ROOT, write

FILE = "course/figures.yaml"
PUZZLES = "{specs: mazes, view: puzzle, format: [svg, pdf]}"
FLOOD = "{specs: mazes/a.yaml, algorithm: bfs, labels: distance, legend: false, name: flood}"


@pytest.fixture(autouse=True)
def _a_course():
    Path("course/mazes").mkdir(parents=True)
    shutil.copy(ROOT / "specs/textbook.yaml", "course/mazes/a.yaml")
    shutil.copy(ROOT / "specs/backtracking.yaml", "course/mazes/b.yaml")


def listing(*entries, path=FILE):
    write(path, "figures:\n" + "".join(f"  - {entry}\n" for entry in entries))
    return path


def drawn():
    return {path.relative_to("img").as_posix() for path in Path("img").glob("**/[!.]*.*")}


def notices(**options):
    summary = mazetool.draw_batch(FILE, "img", **options)
    return {(notice.state, Path(notice.path).name) for notice in summary.notices}


def test_the_schema_has_the_options_of_draw():
    made = figures_schema()
    assert mazetool.schema("figures") == made, "run: python -m tests.figures_schema"


def test_an_entry_draws_what_its_options_draw(cli):
    sheet = "{specs: mazes, view: worksheet, name: 007, strategy: [up, left, down, right]}"
    assert cli("draw", listing(PUZZLES, FLOOD, sheet), "-o", "img").code == 0
    puzzles = {f"{id}.puzzle.{format}" for id in "ab" for format in ("svg", "pdf")}
    assert drawn() == {*puzzles, "flood.png", "007.pdf", "key/007.pdf"}
    cli("draw", "course/mazes", "--algorithm", "bfs", "--labels", "distance", "--no-legend")
    cli("draw", "course/mazes", "--view", "worksheet", "--strategy", "ULDR")
    assert Path("img/flood.png").read_bytes() == Path("out/a.solution.png").read_bytes()
    assert Path("img/key/007.pdf").read_bytes() == Path("out/key/worksheet.pdf").read_bytes()


def test_a_check_finds_what_is_missing_stale_or_left_over(cli):
    mazetool.draw_batch(listing(PUZZLES, FLOOD), "img")
    assert cli("draw", FILE, "-o", "img", "--check").code == 0
    before = drawn()
    listing(
        "{specs: mazes/a.yaml, view: puzzle, format: svg, theme: dark}", "{specs: mazes/b.yaml}"
    )
    gone = ["a.puzzle.pdf", "b.puzzle.pdf", "b.puzzle.svg", "flood.png"]
    expected = {("stale", "a.puzzle.svg"), ("missing", "b.solution.png")}
    assert notices(check=True) == expected | {("left over", name) for name in gone}
    assert cli("draw", FILE, "-o", "img", "--check").code == 1
    assert drawn() == before
    assert notices() == {("removed", name) for name in gone}
    assert drawn() == {"a.puzzle.svg", "b.solution.png"}


def test_the_folder_may_be_shared_and_checked_from_anywhere(monkeypatch):
    mazetool.draw_batch(listing("{specs: a.yaml}", path="course/mazes/figures.yaml"), "img")
    mazetool.draw_batch("course/mazes/b.yaml", "img")
    mazetool.draw_batch(listing(FLOOD), "img")
    assert drawn() == {"a.solution.png", "b.solution.png", "flood.png"}
    write(FILE, "figures: []")
    monkeypatch.chdir("course")
    summary = mazetool.draw_batch("figures.yaml", "../img", check=True)
    assert [notice.path for notice in summary.notices] == [os.path.join("../img", "flood.png")]
    assert len(summary.unchecked) == 2


def test_a_plain_check_says_what_it_passed_over(cli):
    cli("draw", "course/mazes")
    assert "not checked" not in cli("draw", "course/mazes", "--check").out
    cli("draw", "course/mazes", "--view", "puzzle")
    ran = cli("draw", "course/mazes", "--check")
    assert ran.code == 0
    assert "not checked: 2 files" in ran.out
    assert "a.puzzle.png" in ran.out


def test_an_invalid_spec_is_told_once_and_the_rest_are_drawn():
    mazetool.draw_batch(listing(PUZZLES, FLOOD, "{specs: mazes, view: worksheet, name: w}"), "img")
    write("course/mazes/a.yaml", "grid: [S.E]\nstrategy: 7\n")
    for summary in mazetool.validate(FILE), mazetool.draw_batch(FILE, "img"):
        assert [(Path(p.path).name, p.line) for p in summary.problems] == [("a.yaml", 2)]
    assert drawn() == {"b.puzzle.svg", "b.puzzle.pdf", "w.pdf", "key/w.pdf"}


def test_a_drawing_that_fails_keeps_its_old_pages():
    write("course/c.yaml", "grid: [S.E]")
    entry = "{specs: c.yaml, view: slides, format: png%s}"
    mazetool.draw_batch(listing(entry % ""), "img")
    before = drawn()
    summary = mazetool.draw_batch(listing(entry % ", title: \U0010fffd", FLOOD), "img")
    assert summary.counts == {"failed": 1, "solved": 1}
    assert len(before) > 1
    assert drawn() == before | {"flood.png"}


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{specs: mazes, veiw: tree}", "did you mean 'view'?"),
        ("{specs: mazes, cell-size: 9}", "did you mean 'cell_size'?"),
        ("{specs: mazes, view: puzle}", "did you mean 'puzzle'?"),
        ("{specs: mazes, step: 3}", "add view: steps"),
        ("{specs: mazes, format: jpg}", "must be png, svg, pdf or gif"),
        ("{specs: mazes, strategy: DDUL}", "twice"),
        ("{specs: mazes, font: none.ttf, title: true}", "none.ttf"),
        ("{specs: course/mazes}", "from this file's folder"),
        ("{view: tree}", "has no specs"),
        ("{specs: mazes/a.yaml, name: ../x}", "within the output folder"),
        ("{specs: mazes/a.yaml, name: /x}", "within the output folder"),
        ("{specs: mazes/a.yaml, name: x.png}", "no suffix"),
        ("{specs: mazes, name: x}", "two of these specs would write x.png"),
        ("{specs: mazes/b.yaml, name: Flood}", "this and item 1 would write Flood.png"),
        ("{specs: mazes/b.yaml, view: slides, format: png, step: 2}", "b.slides-002.png"),
    ],
)
def test_a_slip_is_told_by_its_line_and_nothing_is_drawn(cli, entry, said):
    listing(FLOOD, entry, "{specs: mazes/b.yaml, view: slides, format: png}")
    (problem,) = mazetool.validate(FILE).problems
    assert (problem.path, problem.line) == (FILE, 3)
    assert said in str(problem)
    assert cli("draw", FILE, "-o", "img").code == 2
    assert not os.path.exists("img")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_a_name_that_the_locale_cannot_spell_is_refused():
    command = [*COMMAND, "draw", listing("{specs: mazes/a.yaml, name: 迷宫}")]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    ran = subprocess.run(command, env=ascii_only, capture_output=True, text=True)
    assert "figures.yaml:2:33: this system's locale cannot spell this name" in ran.stderr


def test_other_commands_pass_over_it():
    listing(FLOOD)
    assert [outcome.id for outcome in mazetool.validate("course").outcomes][-1] == FILE
    for batch in mazetool.solve_batch, mazetool.draw_batch:
        summary = batch("course")
        assert (summary.counts, summary.problems) == ({"solved": 2}, [])
    for read in mazetool.load, mazetool.solve_batch:
        with pytest.raises(mazetool.MazetoolError, match="this is a figures file"):
            read(FILE)


def test_options_beside_a_figures_file_are_refused():
    with pytest.raises(mazetool.MazetoolError, match="put the key 'format' in its entries"):
        mazetool.draw_batch(listing(FLOOD), formats="svg")
