"""The feedback page and the class page, from a small class that is really graded."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pytest

import mazetool
from mazetool.grading.answer_key import AnswerKey
from mazetool.pages.classroom import class_pages
from mazetool.pages.feedback import feedback_page
from mazetool.pages.sketch import answer_sketch
from tests.helpers import ROOT, write
from tests.pages.browsing import PHONE, PROJECTOR, digits, said, serious_findings, stack_of

PROGRAMS = {
    "learner-2": "wrong/other-strategy.py",
    "learner-9": "wrong/no-dead-end-marks.py",
    "learner-10": "right/plain.py",
    "learner #11": "review/needs a library.py",
    "learner-12": "wrong/not-solved.py",
}
OPEN = "1111111 1000011 1010001 1000101 1000101 1101001 1111001 1111111"
HIDDEN = "1111111 1000001 1011101 1010001 1010111 1110001 1111101 1111111"
MARKUP = '</script></title><img src=x onerror="alert(1)">'


def maze(rows):
    return f"grid: {rows.split()}\nstart: [1, 1]\nexit: [6, 5]\nstrategy: DRUL\n"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """The sheets by id, at a level of feedback."""
    folder, made = tmp_path_factory.mktemp("class"), {}
    write(folder / "open.yaml", maze(OPEN))
    write(folder / "secret.yaml", maze(HIDDEN))
    for id, program in PROGRAMS.items():
        write(folder / f"class/{id}.py", (ROOT / "tests/programs" / program).read_bytes())

    def sheets(feedback="hint", lang="en"):
        keys = "assignment: Week 5\nmazes: open.yaml\nhidden: secret.yaml\ncall: setWay\npoints: 10"
        keys += f"\nfeedback: {feedback}\nlang: {lang}"
        if keys not in made:
            work = write(folder / "a.yaml", keys)
            found = mazetool.grade(work, folder / "class", folder / f"graded-{len(made)}")
            made[keys] = {sheet.id: sheet for sheet in found.sheets}
        return made[keys]

    return sheets


def html(sheet):
    return feedback_page("Week 5", sheet).decode()


def class_html(title, sheets, notes):
    return dict(class_pages(title, sheets, notes))["class.html"]


def changed(sheet, **fields):
    items = [
        item._replace(full=replace(item.full, **fields), shown=replace(item.shown, **fields))
        for item in sheet.items
    ]
    return sheet._replace(items=items)


def test_the_player_opens_at_the_first_wrong_call(graded, visit):
    page = visit(html(graded()["learner-2"]))
    assert said(page).startswith("at [3, 3] you went left; the strategy tries up first")
    assert stack_of(page)[:2] == ["setWay(3, 2)", "setWay(3, 3)"]
    text = page.inner_text("main").lower()
    assert (text.count("tried in another order"), text.count("you went left")) == (1, 1)


def test_a_wrong_mark_is_shown_as_its_call_returns_in_the_learners_symbols(graded, visit):
    sheet = graded()["learner-9"]
    form = sheet.items[0].shown.form
    form = replace(form, notation=replace(form.notation, cells={"wall": "#", "path": "*"}))
    page = visit(html(changed(sheet, form=form)))
    assert said(page) == "[5, 2] is marked as the path, but it is a dead end"
    assert digits(page)[5] == "##*#00#"


def cell_under(shape, rows, cols):
    """The cell that a shape of a still picture is centred on."""
    floor = shape.locator("xpath=ancestor::*[name()='svg']").locator('[fill="var(--floor)"]')
    box, maze = shape.bounding_box(), floor.bounding_box()
    y, x = box["y"] + box["height"] / 2 - maze["y"], box["x"] + box["width"] / 2 - maze["x"]
    return int(y / maze["height"] * rows), int(x / maze["width"] * cols)


def test_without_scripts_or_calls_the_wrong_cell_is_ringed(graded, visit):
    sheet = graded()["learner-9"]
    plain = html(changed(sheet, calls=()))
    for page in (visit(html(sheet), java_script_enabled=False), visit(plain)):
        ring = page.locator('.sketch path[stroke="var(--wrong)"]:visible')
        assert cell_under(ring, rows=8, cols=7) == (5, 2)
        assert page.inner_text("main").count("[5, 2] is marked as the path") == 1
    assert "<script" not in plain + html(graded()["learner-10"])


def test_a_large_maze_is_cut_to_the_part_around_the_wrong_cell(graded):
    large = mazetool.load({"dimensions": [90, 90], "start": [1, 1], "exit": [88, 88]}).maze
    wrong = graded()["learner-9"].items[0].shown
    sketch = answer_sketch(
        large, replace(wrong, answer_grid=large.walls, first_difference=(50, 88))
    )
    assert (sketch.maze.rows, sketch.maze.cols, sketch.ring) == (21, 21, (10, 19))
    numbers = {int(text) for text in re.findall(r">(\d\d)</text>", sketch.svg("", "en"))}
    assert numbers == {*range(40, 61), *range(69, 90)}


def test_a_sketch_has_the_learners_own_symbols_as_text(graded):
    item = graded()["learner-9"].items[0]
    form = item.shown.form
    form = replace(form, notation=replace(form.notation, cells={"wall": "<b>"}, origin=1))
    picture = answer_sketch(item.key.maze, replace(item.shown, form=form)).svg("", "en")
    assert picture.count(">&lt;b&gt;</text>") == OPEN.count("1")
    assert ">8</text>" in picture  # the last of 8 rows, counted from 1


def test_work_under_review_is_not_called_wrong(graded):
    page = html(graded()["learner #11"])
    assert "does not mean that it is wrong" in page
    assert (page.count("library no_such_library"), "not right" in page) == (1, False)


@pytest.mark.parametrize("feedback", ["none", "hint", "full"])
def test_a_page_holds_no_hidden_maze_no_code_and_no_other_learner(graded, feedback):
    other = AnswerKey(mazetool.load({"grid": "S.E"}))
    for id, sheet in graded(feedback).items():
        page, (shown, hidden) = html(sheet), sheet.items
        full = replace(hidden.full, message=hidden.shown.message, answer_grid=b"\2\2\2", calls=())
        assert page == html(sheet._replace(items=[shown, hidden._replace(key=other, full=full)]))
        banned = ["secret", HIDDEN.replace(" ", ""), '"code":', "m[i][j]", *PROGRAMS.keys() - {id}]
        assert [text for text in banned if text in page] == []


def test_a_hint_is_the_same_whatever_the_key_does_after_the_first_wrong_step(graded):
    sheet = graded()["learner-2"]
    shown, hidden = sheet.items
    key = AnswerKey(shown.key.spec)
    # A wall at [2, 4] turns the search only after the step up to [2, 3], which the learner missed.
    key.result = mazetool.solve(write("other.yaml", maze(OPEN.replace("1010001", "1010101"))))
    assert key.result.grid != shown.key.result.grid
    assert html(sheet) == html(sheet._replace(items=[shown._replace(key=key), hidden]))


def test_the_level_of_feedback_decides_what_is_told(graded):
    texts = ["not right", "another order", "<svg", "A right answer"]
    told = {
        level: [text in html(graded(level)["learner-2"]) for text in texts]
        for level in ("none", "hint", "full")
    }
    assert told == {"none": [1, 0, 0, 0], "hint": [1, 1, 1, 0], "full": [1, 1, 1, 1]}


@pytest.mark.parametrize(
    ("viewport", "scheme", "feedback", "lang"),
    [(PROJECTOR, "light", "full", "en"), (PHONE, "dark", "hint", "zh")],
)
def test_both_fit_and_axe_finds_nothing_serious(graded, visit, viewport, scheme, feedback, lang):
    sheets = graded(feedback, lang)
    own = html(sheets["learner-2"])
    assert ("可能的原因" in own) == (lang == "zh")
    for content in (own, class_html("Week 5", list(sheets.values()), ["a note"])):
        page = visit(content, "", viewport, color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        assert serious_findings(page) == []


def test_the_class_is_grouped_sorted_and_searched(graded, visit):
    sheets = list(graded().values())
    absent = sheets[0]._replace(id="learner-13", name="Élève", items=[], page="")
    page = visit(class_html("Week 5", [*sheets, absent], ["a note"]))
    order = [section.get_attribute("id") for section in page.locator("section").all()]
    assert order == ["review", "notes", "spread", "causes", "absent", "everyone"]
    link = page.get_attribute("#review a", "href")
    assert ("#" in link, unquote(link)) == (False, graded()["learner #11"].page)
    assert page.locator("#causes .sketch").count() == 3
    assert sum(int(count or 0) for count in page.locator(".bars b").all_text_contents()) == 4
    ids = page.locator("tbody td:first-child").all_inner_texts
    page.click("th:has(:text-is('Id'))")
    assert [id for id in ids() if "-" in id][:3] == ["learner-2", "learner-9", "learner-10"]
    page.click("th.number")
    assert (ids()[0], ids()[-1]) == ("learner #11", "learner-10")
    assert ids()[1] == "learner-13"  # no mark either
    page.click("th.number")
    assert (ids()[0], ids()[-1]) == ("learner-10", "learner-13")
    for words, found in (("OTHER-strat", "learner-2"), ("eleve 13", "learner-13")):
        page.fill("[type=search]", words)
        assert (ids(), page.inner_text("output")) == ([found], "1 of 6")


@pytest.mark.parametrize("id", ["learner-2", "learner #11"])
def test_markup_stays_text(graded, visit, id):
    sheet = changed(graded()[id], message=MARKUP, spec=MARKUP, file=MARKUP)
    sheet = sheet._replace(id=MARKUP, name=MARKUP, page=str(Path("feedback", MARKUP)))
    for content in (feedback_page(MARKUP, sheet), class_html(MARKUP, [sheet], [MARKUP])):
        page = visit(content)
        assert (page.locator("img").count(), page.inner_text("h1")) == (0, MARKUP)
        assert page.inner_text("main").count(MARKUP) >= 3
