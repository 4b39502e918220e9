"""What a learner's page says of their program, and what it earns."""

import html
import re

import pytest

import mazetool
from mazetool.grading.diagnosis.mistakes import EXPLANATIONS

MAZES = {
    "open": "1111111 1000001 1000001 1110001 1000001 1000001 1000001 1111111",
    "pocket": "1111111 1000001 1010101 1110101 1000101 1011101 1000101 1111111",
    "column": "1111111 1001111 1011111 1011111 1011111 1011111 1000001 1111111",
    "fork": "1111111 1000001 1011101 1011101 1011101 1011101 1001001 1111111",
}
DOWN, RIGHT = "    if go(m, i + 1, j): return True\n", "    if go(m, i, j + 1): return True\n"
TWO, THREE = "    m[i][j] = 2\n", "    m[i][j] = 3\n"
SOLVER = f"""def go(m, i, j):
    if m[6][5] == 2: return True
    if m[i][j] != 0: return False
{TWO}{DOWN}{RIGHT}    if go(m, i - 1, j): return True
    if go(m, i, j - 1): return True
{THREE}    return False
"""
BY_PLACE = SOLVER.replace("m[6][5] == 2", "(i, j) == (6, 5)")
SEEN = BY_PLACE.replace("!= 0", "!= 0 or (i, j) in seen").replace(TWO, "    seen.add((i, j))\n")
SWAPPED = SOLVER.replace(DOWN + RIGHT, RIGHT + DOWN)
PROGRAMS = {
    "exit.py": BY_PLACE,
    "overflows.py": BY_PLACE.replace(TWO, ""),
    "only3.py": "seen = set()\n" + SEEN,
    "nodown.py": SOLVER.replace(DOWN, ""),
    "two.py": SWAPPED.replace(THREE, ""),
    "noexit.py": BY_PLACE.replace(THREE, ""),
    "erratic.py": SOLVER.replace(THREE, "    m[i][j] = 2 if i == 2 else 3\n"),
    "colon.py": SOLVER.replace("!= 0:", "!= 0"),
    "crash.py": SOLVER.replace(THREE, "    m[i][j + 40] = 3 < 4\n"),
    "empty.py": "\n",
    "typed.ts": "function go(m: number[][]) {}\n",
}


def graded(folder, keys, programs):
    for name, rows in MAZES.items():
        spec = f"grid: {rows.split()}\nstart: [1, 1]\nexit: [6, 5]\nstrategy: DRUL\n"
        (folder / f"{name}.yaml").write_text(spec)
    mazes = "mazes: [open.yaml, pocket.yaml, column.yaml]\nhidden: fork.yaml"
    (folder / "a.yaml").write_text(f"assignment: A\n{mazes}\npoints: 10\n{keys}\n")
    (folder / "class").mkdir()
    for name, code in programs.items():
        (folder / "class" / name).write_text(code)
    mazetool.grade(folder / "a.yaml", folder / "class", out=folder / "out")
    pages = {page.stem: page.read_text("utf-8") for page in folder.glob("out/feedback/*.html")}
    return {name: text_of(page) for name, page in pages.items()}


def text_of(page):
    markup = re.sub(r"(?s)<script.*?</script>", "", page[page.index("<main") :])
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())


CREDIT = "call: go\ncredit: {no-dead-end-marks: 0.7, other-strategy: 0.6}"


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return graded(tmp_path_factory.mktemp("feedback"), CREDIT, PROGRAMS)


@pytest.mark.parametrize(
    ("name", "causes", "points"),
    [
        ("exit", {"exit-not-marked"}, 0),
        ("overflows", {"path-not-marked"}, 0),
        ("only3", {"path-not-marked"}, 0),
        ("nodown", {"missing-direction"}, 0),
        ("two", {"no-dead-end-marks", "other-strategy"}, 4.2),
        ("noexit", {"no-dead-end-marks", "exit-not-marked"}, 0),
        ("erratic", set(), 5),
    ],
)
def test_a_page_names_the_slips_that_the_code_has_and_no_other(pages, name, causes, points):
    assert {cause for cause, told in EXPLANATIONS.items() if told in pages[name]} == causes
    assert f" {points} / 10 " in pages[name][:40]
    assert ("Partial credit" in pages[name]) == (name == "two")


def test_credit_is_the_same_without_feedback_but_its_cause_is_kept_back(tmp_path):
    page = graded(tmp_path, CREDIT + "\nfeedback: none", {"two.py": PROGRAMS["two.py"]})["two"]
    assert "This earns 4.2 of 10" in page
    assert not any(told in page for told in EXPLANATIONS.values())


def test_an_error_is_told_once_with_its_line_and_the_next_step(pages):
    assert pages["colon"].count("does not compile") == 1
    assert "line 3) if m[i][j] != 0 return False Next," in pages["colon"]
    assert "Maze 2 (pocket) · stopped with an error" in pages["crash"]
    assert "line 9) m[i][j + 40] = 3 < 4 Next," in pages["crash"]


def test_a_page_says_why_there_was_nothing_to_call(pages):
    assert "empty.py is empty" in pages["empty"]
    assert "the teacher needs to set run" in pages["typed"]


def test_a_constructor_that_does_not_fit_is_named(tmp_path):
    code = "class Maze:\n    def __init__(self, a, b, c): pass\n    def go(self, i, j): pass\n"
    page = graded(tmp_path, "call: Maze(grid); go(row, col)", {"made.py": code})["made"]
    assert re.search(r"the constructor \w+\(self, a, b, c\) does not fit .* line 2", page)
