"""The teacher has the last word, and a second run loses nothing."""

import os
from pathlib import Path

import pytest

import mazetool
from mazetool.folders.folder import OutputFolder
from tests.gradebook.classes import decide, download, grade, rows, set_assignment, uploaded
from tests.helpers import write

WORK = {"1": 10, "2": 5, "3": "review"}


def roster(*cells):
    return "id,grade\n" + "".join(f"{id},{cell}\n" for id, cell in enumerate(cells, start=1))


def outputs():
    return {path: path.read_bytes() for path in Path("graded").rglob("*") if path.is_file()}


def test_work_that_is_partly_under_review_has_no_total():
    parts = "[{name: answers, mazes: mazes}, {name: program, mazes: mazes, call: solve}]"
    write("a.yaml", f"assignment: Week 5\naccept: valid\nparts: {parts}")
    sheet = grade({"1": 10, "2": 5}, roster("", "")).sheets[0]
    assert (sheet.earned("answers"), sheet.earned("program"), sheet.earned()) == (2, None, None)
    assert (uploaded(), rows("graded/decisions.csv")[0]) == ({}, ["1", "", "", "", ""])


def test_a_decision_reaches_the_gradebook_the_upload_and_the_page():
    decide("3,8,,Right on paper,", "1,,-1.5,,", "2,,\uff17,,")
    typed = Path("graded/decisions.csv").read_bytes()
    grade(WORK, roster("", "", ""))
    assert uploaded() == {"1": "8.5", "2": "10", "3": "8"}
    totals = [(row[3], row[-2]) for row in rows("graded/grades.csv")]
    assert totals == [("8.5", "10"), ("10", "5"), ("8", "")]
    assert "Right on paper" in Path("graded/feedback/3.html").read_text()
    assert Path("graded/decisions.csv").read_bytes() == typed


def test_another_files_filled_cells_replace_the_old_and_are_told():
    decide("3,8,,Keep this,")
    graded = grade(WORK, decisions=write("desk.csv", 'id;mark;comment\n3;"6,5";\n2;;=Good'))
    assert rows("graded/decisions.csv") == [
        ["3", "6,5", "", "Keep this", ""],
        ["2", "", "", "'=Good", ""],
    ]
    assert graded.changes == ["3: mark '8' is now '6,5'"]
    assert [(s.earned(), s.comment) for s in grade(WORK).sheets[1:]] == [
        (5, "=Good"),
        (6.5, "Keep this"),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("9,5,,,", "no one hand-in has the id '9'"),
        ("1,5,1,,", "both a mark and an adjustment"),
        ("1,eight,,,", "mark must be a number from 0 to 10"),
        ("1,11,,,", "mark must be a number from 0 to 10"),
        ("2,6,,,", "an earlier line gives this learner another mark"),
        ("1,5,,Good, but slow,", "no one row of the roster"),
    ],
)
def test_a_bad_line_is_a_problem_and_nothing_is_written(line, words):
    decide("2,5,,,", line)
    before = outputs()
    with pytest.raises(mazetool.MazetoolError, match=f"decisions.csv:3:1: .*{words}"):
        grade(WORK, roster("", "", ""))
    assert outputs() == before


def test_late_work_loses_its_share_before_any_adjustment():
    set_assignment(more="late_penalty: 0.2")
    decide("4,,1,,")
    graded = grade({"1": 10, "2": 5}, late=download({"4": 10, "5": 5}, "late.zip"))
    assert {sheet.id: sheet.earned() for sheet in graded.sheets} == {
        "1": 10,
        "2": 5,
        "4": 9,
        "5": 4,
    }


def test_only_mazetools_own_marks_are_replaced():
    work = {"1": 5, "2": 5, "3": 5, "4": 5}
    graded = grade(work, roster("", "9", "EX", ""))
    assert uploaded() == {"1": "5", "4": "5"}
    assert graded.notes == [
        f"{id} keeps your {c} on the site, and is not given 5" for id, c in [(2, 9), (3, "EX")]
    ]
    work, site = dict.fromkeys(work, 10), roster("5.00", "9", "EX", "6")
    assert grade(work, site).changes[0] == "1: 5 is now 10"
    assert uploaded() == {"1": "10"}
    grade(work, site, replace_marks=True)
    assert uploaded() == {"1": "10", "2": "10", "4": "10"}


def test_a_decision_replaces_what_it_saw_and_a_later_appeal_stands():
    decide("1,8,,,", "2,8,,,", "3,,1,,")
    work = {"1": 5, "2": 5, "3": 5}
    grade(work, roster("3", "EX", "EX"))
    assert uploaded() == {"1": "8", "2": "8"}
    grade(work, roster("9", "8", "EX"))
    assert uploaded() == {"2": "8"}


def test_a_decision_on_work_that_has_changed_is_told_and_stands():
    decide("2,8,,,")
    grade(WORK)
    graded = grade(WORK | {"2": 10})
    assert graded.changes == ["2: the work has changed since your decision, which stands"]
    assert graded.sheets[1].earned() == 8


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("id,Midterm\n1,55\n", "no column is named 'Week 5'"),
        ("id,grade\n1,A\n2,B+\n", "takes words or ticks"),
    ],
)
def test_a_column_that_may_be_for_other_work_is_not_filled(text, words):
    with pytest.raises(mazetool.MazetoolError, match=words):
        grade(WORK, text)


def test_one_edited_output_stops_them_all():
    grade(WORK, roster("", "", ""))
    write("graded/upload/grades.csv", "id,grade\n1,3\n")
    before = outputs()
    with pytest.raises(mazetool.MazetoolError, match=r"Put your marks in decisions\.csv"):
        grade(WORK | {"2": 10}, roster("", "", ""), decisions=write("d.csv", "id,mark\n3,4"))
    assert outputs() == before


@pytest.mark.parametrize(("title", "path"), [("Week 6", "a.yaml"), ("Week 5", "b.yaml")])
def test_another_assignments_folder_is_refused_even_by_force(title, path):
    grade(WORK)
    set_assignment(title, path=path)
    with pytest.raises(mazetool.MazetoolError, match="its own folder, with -o"):
        mazetool.grade(path, "download.zip", force=True)


def test_a_folder_from_before_there_was_a_history_is_still_mazetools_own():
    with OutputFolder("graded", "grade", []) as folder:
        folder.write("grades.csv", b"id,name,late,total,out of,review,comment\n1,,,5,10,,\n")
        folder.write("class.html", b"<title>Week 5: the class</title>")
    set_assignment("Week 6")
    with pytest.raises(mazetool.MazetoolError, match="another assignment, 'Week 5'"):
        grade(WORK)
    set_assignment()
    assert grade(WORK, roster("5", "4", "")).changes[0] == "1: 5 is now 10"
    assert uploaded() == {"1": "10"}
    assert os.path.exists("graded/.mazetool-marks")
