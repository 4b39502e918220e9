"""A mark goes to a row of the roster only on proof."""

import random
from pathlib import Path

import openpyxl
import pytest

import mazetool
from tests.gradebook.classes import decide, grade, rows, uploaded

MOODLE = "Identifier,Full name,Group,Maximum grade,Grade\n"
TEAMS = ["Red", "Blue", "Green"]
CANVAS = "Student,ID,Section,Week 5 (7)\n"


def test_a_name_that_fits_two_rows_is_asked_about_until_the_teacher_says():
    roster = "id,name,grade\n1,Wei Li,\n2,Li Wei,\n3,José Peña,\n"
    work = {"Wei Li": 10, "pena_jose": 5}
    graded = grade(work, roster)
    assert uploaded() == {"3": "5"}
    assert "it may be 1 (Wei Li), 2 (Li Wei)" in graded.notes[0]
    assert rows("graded/decisions.csv") == [["Wei Li", "", "", "", ""]]
    decide("Wei Li,,,,2")
    grade(work, roster)
    assert uploaded() == {"2": "10", "3": "5"}


def test_two_learners_with_one_name_are_not_matched():
    grade({"Sam Lee": 10, "Ada Ray": 5}, "id,name,grade\n1,Sam Lee,\n2,Sam Lee,\n3,Ada Ray,\n")
    assert uploaded() == {"3": "5"}


def test_two_hand_ins_for_one_row_are_not_matched():
    grade({"Sam Lee": 10, "1": 0, "3": 5}, "id,name,grade\n1,Sam Lee,\n3,Ada Ray,\n")
    assert uploaded() == {"3": "5"}


@pytest.mark.parametrize(
    ("entry", "id"),
    [("0123", "0123"), ("123", "123"), ("77", "077"), ("AB9", "ab9"), ("maze_123", None)],
)
def test_an_exact_id_comes_before_a_loose_one(entry, id):
    grade({entry: 10, "5": 0}, "id,grade\n0123,\n123,\n077,\nab9,\n5,\n")
    assert uploaded() == {"5": "0"} | ({id: "10"} if id else {})


def test_a_column_is_never_the_ids_because_its_numbers_fit():
    roster = "Seat,Number,grade\n2,1,\n1,2,\n"
    with pytest.raises(mazetool.MazetoolError, match="--id-column"):
        grade({"1": 10, "2": 5}, roster)
    grade({"1": 10, "2": 5}, roster, id_column="number")
    assert uploaded() == {"1": "10", "2": "5"}


def test_a_moodle_teams_mark_goes_to_its_members_and_not_to_its_number():
    roster = MOODLE + "".join(
        f"Participant {n},Learner {n},{team},10,\n" for n, team in enumerate("AABC", start=1)
    )
    work = {"A_3_assignsubmission_file": 10, "B_1_assignsubmission_file": 5}
    grade(work, roster)
    assert list(uploaded().items()) == [
        (f"Participant {n}", m) for n, m in [(1, "10"), (2, "10"), (3, "5")]
    ]
    decide(",,-2,,2")
    grade(work, roster)
    assert list(uploaded().values()) == ["10", "8", "5"]


def test_github_classroom_repositories_are_placed_by_user_name():
    roster = "identifier,github_username,github_id,name\ns1,a-b,11,One\ns2,b,12,Two\ns3,,,Three\n"
    graded = grade({"week-5-a-b": 10, "week-5-b": 5}, roster)
    assert (graded.layout, uploaded()) == ("GitHub Classroom", {"s1": "10", "s2": "5"})


def test_the_absent_get_a_mark_only_when_all_the_work_is_placed():
    roster, work = "id,grade\n1,\n2,\n", {"1": 10, "someone": 5}
    grade(work, roster)
    assert uploaded() == {"1": "10"}
    with pytest.raises(mazetool.MazetoolError, match="no row is known for someone"):
        grade(work, roster, absent=0)
    decide("someone,,,,-")
    grade(work, roster, absent=0)
    assert uploaded() == {"1": "10", "2": "0"}


def test_a_canvas_file_under_another_name_may_be_a_teams():
    roster = CANVAS + '"Ray, Ada",1,A,\n"Lee, Sam",2,A,\n'
    with pytest.raises(mazetool.MazetoolError, match="as a team's do"):
        grade({"group4_1": 10, "leesam_2": 5}, roster, absent=0)


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "Jürgen Müller"), ("gbk", "学生甲"), ("utf-16", "Łucja Żak")]
)
def test_a_roster_as_excel_saves_it(encoding, name):
    roster = f"id;name;grade\n1001.0;{name};\n1002.0;Ada Ray;\nTotal;;12\n".encode(encoding)
    graded = grade({name: 10, "1002": 5}, roster)
    assert rows() == [["1001.0", name, "10"], ["1002.0", "Ada Ray", "5"]]
    assert len(graded.sheets) == 2


def test_the_roster_may_be_on_a_later_sheet():
    book = openpyxl.Workbook()
    book.active.append(["Marks for the autumn term"])
    sheet = book.create_sheet()
    for row in ["Week 5"], ["id", "grade"], [1001], [1002]:
        sheet.append(row)
    book.save("roster.xlsx")
    grade({"1001": 10, "1002": 5}, Path("roster.xlsx"))
    assert uploaded() == {"1001": "10", "1002": "5"}


def _random_class(chance):
    """Return a roster, a download, and what each row's owner earned and the teacher entered."""
    site = chance.choice(["plain", "Moodle", "teams", "Canvas"])
    first = ["Wei", "Li", "Ana", "Sam"]
    ids = chance.sample(["1", "2", "3", "4", "12"] + ["01", "02", "012"] * (site == "plain"), 5)
    names = {id: " ".join(chance.sample(first, 2)) for id in ids}
    teams = {id: chance.choice(TEAMS) for id in ids}
    owners = teams if site == "teams" else {id: id for id in ids}
    earned = {owner: chance.choice([10, 5, 0, "review", None]) for owner in sorted(owners.values())}
    earned[owners[ids[0]]] = 10
    entered = {
        id: chance.choice(["", "", "", "", "7", "EX"] if id in ids[:2] else [""]) for id in ids
    }
    work = {}
    for id in chance.sample(ids, len(ids)):
        entry = {
            "plain": chance.choice([id, names[id], f"{id}_{names[id]}"]),
            "Moodle": f"{names[id]}_{id}_assignsubmission_file",
            "teams": f"{teams[id]}_{TEAMS.index(teams[id]) + 1}_assignsubmission_file",
            "Canvas": f"{names[id].replace(' ', '').lower()}_{id}",
        }[site]
        if earned[owners[id]] is not None:
            work[f"{id}_{names[id]}" if site == "plain" and entry in work else entry] = earned[
                owners[id]
            ]
    lines = {
        "plain": lambda id: f"{id},{names[id]},",
        "Moodle": lambda id: f"Participant {id},{names[id]},,10,",
        "teams": lambda id: f"Participant {id},{names[id]},{teams[id]},10,",
        "Canvas": lambda id: f"{names[id]},{id},A,",
    }[site]
    top = {"plain": "id,name,grade\n", "Canvas": CANVAS}.get(site, MOODLE)
    roster = top + "".join(f"{lines(id)}{entered[id]}\n" for id in chance.sample(ids, len(ids)))
    return site, roster, work, {id: earned[owners[id]] for id in ids}, entered


@pytest.mark.parametrize("seed", range(60))
def test_no_mark_lands_on_another_row_and_none_of_the_teachers_is_lost(seed):
    site, roster, work, earned, entered = _random_class(random.Random(seed))
    grade(work, roster)
    found = {row[site == "Canvas"].removeprefix("Participant "): row[-1] for row in rows()}
    due = {id: str(mark) for id, mark in earned.items() if mark in (0, 5, 10) and not entered[id]}
    assert found.items() <= due.items()
    assert site == "plain" or found == due  # only a typed name can leave a doubt
