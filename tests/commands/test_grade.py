"""`grade`, on downloads laid out as each course site lays them out."""

import csv
import json
import os
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import openpyxl
import pytest
from jsonschema import validate

import mazetool
from tests.commands.downloads import (
    BLACKBOARD,
    BRIGHTSPACE,
    CANVAS,
    CHAOXING,
    GRADESCOPE,
    MOODLE,
    PLAIN,
    RIGHT,
    WRONG,
    in_gbk,
    zipped,
)
from tests.helpers import write

PART = 7  # what WRONG earns


@pytest.fixture(autouse=True)
def _an_assignment(mazes):
    keys = "mazes: mazes\ncall: setWay\npoints: 10\ncredit: {no-dead-end-marks: 0.7}"
    write("a.yaml", f"assignment: Week 5\n{keys}")


def table(path):
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines(keepends=True)))


def marks():
    heading, *rows = table("graded/grades.csv")
    return {row[0]: row[heading.index("total")] for row in rows}


def grade(files, roster=None, **options):
    roster = roster and write("roster.csv", roster)
    download = write("download.zip", files if isinstance(files, bytes) else zipped(files))
    return mazetool.grade("a.yaml", download, roster=roster, **options)


@pytest.mark.parametrize("is_unpacked", [False, True], ids=["zip", "folder"])
@pytest.mark.parametrize(
    ("layout", "files", "expected", "strays"),
    [
        ("Canvas", CANVAS, {"4021": 10, "4022": PART, "4023": 10, "4024": "", "Ab3x9": 10}, 1),
        ("Moodle", MOODLE, {"101": 10, "102": PART, "103": 10, "104": ""}, 0),
        ("Blackboard", BLACKBOARD, {"l_one": 10, "ltwo": PART, "lthree": ""}, 0),
        ("Brightspace", BRIGHTSPACE, {"201": 10, "202": PART}, 0),
        (
            "Gradescope",
            GRADESCOPE,
            {"0012345": 10, "two@example.org": 10, "x77": PART, "x78": "", "submission_57": 10},
            0,
        ),
        ("Chaoxing", CHAOXING, {"2023010101": 10, "2023010102": PART, "2023010103": ""}, 0),
        ("plain", PLAIN, {"one": 10, "l.two": PART, "empty": ""}, 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_site_gives_the_right_marks_to_the_right_learners(
    cli, layout, files, expected, strays, is_unpacked
):
    handins = write("download.zip", in_gbk(files) if layout == "Chaoxing" else zipped(files))
    if is_unpacked:
        ZipFile(BytesIO(zipped(files))).extractall("unpacked")
        handins = "unpacked/class" if layout == "plain" else "unpacked"
    ran = cli("grade", "a.yaml", handins)
    assert (ran.code, marks()) == (0, {id: str(mark) for id, mark in expected.items()})
    assert f"Layout: {layout}. {len(expected)} learners" in ran.out
    assert ran.err.count("fits no learner") == strays
    assert len(os.listdir("graded/feedback")) == len(expected)
    validate(
        report := json.loads(Path("graded/report.json").read_bytes()), mazetool.schema("report")
    )
    assert {result["submission"] for result in report["results"]} == set(expected)


def test_there_is_no_upload_without_the_roster():
    graded = grade(CANVAS)
    assert not Path("graded/upload/grades.csv").exists()
    assert graded.notes[-1] == "to upload the marks, add --roster with Canvas's own sheet"
    assert [row[0] for row in table("graded/grades.csv") if row[2] == "late"] == ["id", "4022"]


def test_a_canvas_roster_is_scaled_and_its_other_columns_are_left_out():
    roster = "Student,ID,SIS User ID,Section,Quiz (1),Week 5 (77)\n    Points Possible,,,,5,20.00\n"
    roster += '"One, Learner",4021,4022,A,4.5,\n"Two, Learner",4022,9,A,-1,\n'
    roster += '"Gone, Learner",5000,8,A,,\n'
    graded = grade({name: CANVAS[name] for name in list(CANVAS)[:3]}, roster)
    assert table("graded/upload/grades.csv") == [
        ["Student", "ID", "SIS User ID", "Section", "Week 5 (77)"],
        ["    Points Possible", "", "", "", "20.00"],
        ["One, Learner", "4021", "4022", "A", "20"],
        ["Two, Learner", "4022", "9", "A", "14"],
    ]
    assert [(s.id, s.name) for s in graded.sheets][-1] == ("5000", "Gone, Learner")


@pytest.mark.parametrize(
    ("headings", "word", "most", "part"),
    [
        (
            "Identifier,Full name,Status,Grade,Maximum grade,Modified,Feedback comments",
            "Participant ",
            "100.00",
            "70",
        ),
        (
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert,Feedback",
            "Teilnehmer/in",
            '"5,00"',
            "3,5",
        ),
        ("标识符,全名,状态,成绩,最高成绩,最后修改,反馈评语", "参与者", "10.00", "7"),
    ],
    ids=["en", "de", "zh"],
)
def test_moodles_worksheet_is_filled_in(headings, word, most, part):
    rows = [
        f'{word}{id},Learner {id},x,,{most},-,"{"a" + chr(10) + "- b" if id == 101 else ""}"'
        for id in range(101, 106)
    ]
    grade(MOODLE, "\ufeff" + "\n".join([headings, *rows]))
    _, one, two, three = table("graded/upload/grades.csv")
    assert (two[3], three[0], one[5:]) == (part, f"{word}103", ["-", "a\n- b"])
    assert (marks()["104"], marks()["105"]) == ("", "")
    with ZipFile("graded/upload/feedback.zip") as archive:
        assert archive.namelist()[:2] == [
            "Learner A_101_assignsubmission_file/feedback.html",
            "Learner A_102_assignsubmission_file_/feedback.html",
        ]
        assert archive.read(archive.namelist()[1]) == Path("graded/feedback/102.html").read_bytes()


def test_blackboards_and_brightspaces_sheets_are_filled_in():
    roster = "Last Name\tFirst Name\tUsername\tLab [Total Pts: 5] |1\tWeek 5 [Total Pts: 50] |2\n"
    grade(
        BLACKBOARD, (roster + "Two\tLearner\tltwo\t1\t\nOne\tLearner\tl_one\t2\t").encode("utf-16")
    )
    assert [row[3:] for row in table("graded/upload/grades.csv")[1:]] == [["35"], ["50"]]
    roster = "OrgDefinedId,Last Name,First Name,Maze Points Grade <Numeric MaxPoints:20>,"
    roster += "End-of-Line Indicator\n"
    roster += "#9001,One,Learner,,#\n#9002,Two,Renamed,,#"
    graded = grade(BRIGHTSPACE, roster, out="other", column="Maze")
    assert table("other/upload/grades.csv")[1:] == [["#9001", "One", "Learner", "20", "#"]]
    assert any(note.endswith("decisions.csv: 202,,,,ROSTER-ID") for note in graded.notes)


def test_a_column_that_cannot_be_told_is_asked_for_before_any_work():
    roster = "学号,姓名,第一次,第二次\n2023010101,学生甲,,\n".encode("gbk")
    with pytest.raises(mazetool.MazetoolError, match=r"--column; the headings are .*第二次"):
        grade(CHAOXING, roster)
    assert not list(Path().glob("graded/*"))
    grade(CHAOXING, roster, column="第二次")
    assert table("graded/upload/grades.csv")[1] == ["2023010101", "学生甲", "10"]


def test_names_and_ids_stay_text_and_stay_in_the_folder():
    names = ["0012345", "=1+1", "Same", "same", "<b>\x07"]
    graded = grade({f"{name}.py": RIGHT for name in names} | {"../out.py": RIGHT})
    ids = [cell.value for cell in openpyxl.load_workbook("graded/grades.xlsx").active["A"][1:]]
    kinds = {cell.data_type for cell in openpyxl.load_workbook("graded/grades.xlsx").active["A"]}
    assert (ids, kinds) == (["0012345", "<b>\\x07", "=1+1", "Same", "same"], {"s"})
    assert "'=1+1" in marks()
    assert len({name.casefold() for name in os.listdir("graded/feedback")}) == 5
    assert graded.notes == [".. fits no learner, and was not graded"]


def test_a_bad_zip_is_that_learners_review_note():
    link = ZipInfo("maze.py")
    link.external_attr = 0o120777 << 16
    locked = bytearray(zipped({"maze.py": RIGHT}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    files = {
        "cut.zip": zipped({"maze.py": RIGHT})[:80],
        "climbs.zip": zipped({"../maze.py": RIGHT}),
        "link.zip": zipped({link: "/etc/passwd"}),
        "locked.zip": bytes(locked),
        "huge.py": RIGHT + " " * 2**20,
        "fine.py": RIGHT,
    }
    reasons = {sheet.id: sheet.review for sheet in grade(files).sheets}
    words = {
        "cut": "damaged",
        "climbs": "leads out",
        "link": "a link",
        "locked": "encrypted",
        "huge": "limit",
    }
    assert all(words[id] in reasons[id] for id in words)
    assert marks() == dict.fromkeys(words, "") | {"fine": "10"}


def test_a_link_to_a_classmate_is_not_followed():
    write("class/one/maze.py", RIGHT)
    os.mkdir("class/two")
    os.symlink("../one/maze.py", "class/two/maze.py")
    mazetool.grade("a.yaml", "class", "class/graded")
    graded = mazetool.grade("a.yaml", "class", "class/graded")
    assert {sheet.id: sheet.earned() for sheet in graded.sheets} == {"one": 10, "two": None}


def test_an_edited_gradebook_is_kept_and_all_else_is_the_same_again(cli):
    grade(CANVAS)
    first = {path: path.read_bytes() for path in Path("graded").rglob("*") if path.is_file()}
    assert cli("grade", "a.yaml", "download.zip", "--jobs", 1).code == 0
    assert first == {p: p.read_bytes() for p in Path("graded").rglob("*") if p.is_file()}
    write("graded/grades.csv", edited := first[Path("graded/grades.csv")] + b"x,y\r\n")
    ran = cli("grade", "a.yaml", "download.zip")
    assert (ran.code, "--force" in ran.err, Path("graded/grades.csv").read_bytes()) == (
        2,
        True,
        edited,
    )
    assert cli("grade", "a.yaml", "download.zip", "--force").code == 0


def test_late_work_in_a_second_download_counts_once():
    first = write("first.zip", zipped({"a_1_10_maze.py": WRONG, "b_2_11_maze.py": RIGHT}))
    mazetool.grade("a.yaml", [first, write("second.zip", zipped({"a_LATE_1_12_maze.py": RIGHT}))])
    assert marks() == {"1": "10", "2": "10"}


def test_learners_folders_named_one_by_one_are_refused(cli):
    folders = [write(f"class/{name}/maze.py", RIGHT).parent for name in ("one", "two")]
    ran = cli("grade", "a.yaml", *folders)
    assert (ran.code, "name the class's folder" in ran.err) == (2, True)


def test_marks_are_never_left_unscaled_for_a_maximum_that_cannot_be_read():
    roster = "Maximum grade,Identifier,Grade\n{},Participant 101,\n100,Participant 103,\n9,Total,"
    with pytest.raises(mazetool.MazetoolError, match="'Grade' is not one number"):
        grade(MOODLE, roster.format("n/a"))
    grade(MOODLE, roster.format(100))
    assert table("graded/upload/grades.csv")[1] == ["100", "Participant 101", "100"]


@pytest.mark.parametrize("slip", ["mazes", "mazes/maze-1.yaml", "download.zip"])
def test_something_else_in_the_assignments_place_is_one_problem(cli, slip):
    ran = cli("grade", slip, write("download.zip", zipped(PLAIN)))
    assert (ran.code, ran.err.splitlines()[:-1]) == (2, [f"{slip}: this is not an assignment file"])


def test_a_missing_or_invalid_assignment_keeps_its_own_problem(cli):
    assert "No such file" in cli("grade", "b.yaml", "class").err
    write("b.yaml", "assignment: Week 5\nmazes: mazes\npionts: 10")
    assert "did you mean 'points'?" in cli("grade", "b.yaml", "class").err
