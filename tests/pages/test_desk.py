"""The desk on the class page: what it shows, what it keeps, and the file that it saves."""

from pathlib import Path

import pytest

import mazetool
from mazetool import limits
from mazetool.grading.sheets import Decision
from mazetool.pages.classroom import class_pages
from mazetool.pages.feedback import feedback_page
from tests.commands.downloads import RIGHT, WRONG
from tests.helpers import ROOT, write
from tests.pages.browsing import PHONE, serious_findings
from tests.pages.test_marks import HIDDEN, MARKUP, OPEN, maze

ASSIGNMENT = "assignment: Week 5\nmazes: open.yaml\nhidden: secret.yaml\ncall: setWay\npoints: 10\n"
NEEDS_A_LIBRARY = (ROOT / "tests/programs/review/needs a library.py").read_text()
PROGRAMS = {
    "ann.py": "# a first line\n"
    + NEEDS_A_LIBRARY.replace("show(m)", f"print('loading' + {MARKUP!r}); show(m)"),
    "bo.py": NEEDS_A_LIBRARY,
    "cy.rb": "puts 'in another language'",
    "di.py": RIGHT + "# the end of a right one",
    "ed.py": WRONG + "#" * limits.SHOWN_SOURCE_CHARACTERS,
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    write(folder / "open.yaml", maze(OPEN))
    write(folder / "secret.yaml", maze(HIDDEN))
    for name, program in PROGRAMS.items():
        write(folder / "class" / name, program)
    found = mazetool.grade(write(folder / "a.yaml", ASSIGNMENT), folder / "class", folder / "out")
    return folder / "out", {sheet.id: sheet for sheet in found.sheets}


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(offline=True), []
    page.set_default_timeout(15_000)
    page.on("pageerror", faults.append)
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def show(graded, page):
    """Write the class page as a new run would, with changes to some sheets, and open it."""

    def rewritten(title="Week 5", **changes):
        sheets = [sheet._replace(**changes.get(id, {})) for id, sheet in graded[1].items()]
        for name, content in class_pages(title, sheets, []):
            write(name, content)
        page.goto(Path("class.html").resolve().as_uri())

    return rewritten


def field(page, id, name="mark"):
    found = page.locator(f".decision:is([data-id='{id}'], [data-roster-id='{id}']) [name={name}]")
    if not found.is_visible():
        found.locator("xpath=ancestor::details[1]/summary").click()
    return found


def saved(page):
    with page.expect_download() as download:
        page.click("#saving button")
    download.value.save_as(name := download.value.suggested_filename)
    assert f"--decisions {name}" in page.inner_text("#saving")
    return Path(name)


def saved_rows(page):
    heading, *rows = saved(page).read_text("utf-8").splitlines()
    assert heading == "\ufeffid,mark,adjust,comment,roster id"
    return rows


def test_one_reason_stands_together_with_the_source_and_the_output_as_text(show, page):
    show()
    groups = [group.locator("h3").all_inner_texts() for group in page.locator(".reason").all()]
    assert groups == [["ann", "bo"], ["cy"]]
    assert page.inner_text("#desk-ann code") == PROGRAMS["ann.py"]
    assert page.inner_text("#desk-ann samp").strip() == "loading" + MARKUP
    assert "(ann.py, line 3)" in page.inner_text("#desk-ann")
    assert page.inner_text("#desk-cy code") == PROGRAMS["cy.rb"]
    assert page.locator("img").count() == 0
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert serious_findings(page) == []


def test_any_source_is_a_click_away_and_a_long_one_is_cut(show, page):
    for id, end in (("di", "a right one"), ("ed", "too long to show]")):
        show()
        page.click(f"tr:has([data-id={id}]) :text-is('source')")
        assert page.inner_text("code").endswith(end)
        assert len(page.inner_text("code")) < limits.SHOWN_SOURCE_CHARACTERS + 100


def test_source_and_output_reach_only_the_teachers_pages(graded):
    out, sheets = graded
    files = [path for path in out.rglob("*") if path.is_file()]
    for text in (b"loading&lt;", b"loading<", b"another language"):
        holders = {path.relative_to(out).parts[0] for path in files if text in path.read_bytes()}
        assert holders == (set() if text == b"loading<" else {"class.html", "source"})
    shown = [item.shown for sheet in sheets.values() for item in sheet.items]
    assert [j for j in shown if hasattr(j, "printed")] == []


def test_typing_survives_a_reload_and_is_saved(show, page):
    absent = {"is_handin": False, "items": [], "page": "", "id": "007"}
    show(ed=absent)
    page.fill(".stroke [name=mark]", "7,5")
    page.click(".stroke button")
    field(page, "bo", "comment").fill('=1+1, "迷宫"')
    field(page, "di", "adjust").fill("-1")
    field(page, "007").fill("0")
    page.fill("[type=search]", "ann")
    page.reload()
    assert page.inner_text("[role=status]") == "4 to save, 1 left to review."
    rows = ["ann,7.5,,,", 'bo,7.5,,"\'=1+1, ""迷宫""",', "di,,-1,,", ",0,,,007"]
    assert saved_rows(page) == rows


def test_a_stroke_asks_before_it_replaces_a_mark(show, page):
    show()
    field(page, "ann").fill("3")
    page.fill(".stroke [name=mark]", "5")
    for answer, marks in (("dismiss", ["3", ""]), ("accept", ["5", "5"])):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        page.click(".stroke button")
        assert [field(page, id).input_value() for id in ("ann", "bo")] == marks


def test_nothing_is_saved_while_a_mark_is_faulty(show, page):
    show()
    for mark, adjust, fault in [
        *((text, "", "from 0 to 10") for text in ("11", "-1", "ten", "1e1", "1,2,3")),
        ("", "-11", "from -10 to 10"),
        ("5", "1", "not both"),
    ]:
        field(page, "di").fill(mark)
        field(page, "di", "adjust").fill(adjust)
        page.click("#saving button")
        status = page.inner_text("[role=status]")
        assert (status.startswith("Not saved. di"), fault in status) == (True, True)


def test_typing_belongs_to_one_assignment_one_handin_and_one_decision(show, page):
    show()
    field(page, "ann").fill("8")
    for title, change, mark in [
        ("Week 6", {}, ""),
        ("Week 5", {"checksum": "of other work"}, ""),
        ("Week 5", {}, "8"),
        ("Week 5", {"decision": Decision(9)}, "9"),  # typed into decisions.csv since
    ]:
        show(title, ann=change)
        assert field(page, "ann").input_value() == mark
    assert "Settled: 9 / 10" in page.inner_text("#desk-ann")
    field(page, "ann", "comment").fill("Good")
    assert saved_rows(page) == ["ann,,,Good,"]


def test_a_mark_that_is_changed_after_saving_outlasts_the_run(show, page):
    show()
    field(page, "ann").fill("8")
    saved(page)
    field(page, "ann").fill("6")
    show(ann={"decision": Decision(8)})
    assert saved_rows(page) == ["ann,6,,,"]


def test_the_search_finds_names_reasons_and_causes_and_is_back_after_back(show, page):
    show(di={"name": "Siân O’Neil"}, bo={"name": "D'Arcy"})
    ids = page.locator("tbody td:first-child").all_inner_texts
    searches = {"d’arcy": ["bo"], "library": ["ann", "bo"], "dead end": ["ed"]}
    for words, found in (searches | {"O’Neil": ["di"], "sian o'neil": ["di"]}).items():
        page.fill("[type=search]", words)
        assert ids() == found
    write("feedback/di.html", "<h1>Feedback</h1>")
    page.click("tbody a:text('O’Neil')")
    page.wait_for_url("**/feedback/di.html")
    page.go_back()
    page.wait_for_selector("output:text('1 of 5')")
    assert ids() == ["di"]


@pytest.mark.parametrize(
    ("lang", "told", "waits"),
    [
        ("en", ["20% was taken off", "by -1.5"], "will look"),
        ("zh", ["扣除 20%", "-1.5 分"], "复核"),
    ],
)
def test_the_learner_sees_the_decision(graded, lang, told, waits):
    def html(id, *decision):
        sheet = graded[1][id]._replace(lang=lang, penalty=0.2, decision=Decision(*decision))
        return feedback_page("Week 5", sheet).decode()

    adjusted, marked = html("di", None, -1.5, "a <b> c"), html("ann", 7)
    assert [text for text in [*told, "<b>6.5</b>", "a &lt;b&gt; c"] if text not in adjusted] == []
    assert ("<b>7</b>" in marked, waits in html("ann")) == (True, True)
    untrue = [*told, waits, "Well done", "做得好", "Not marked", "尚未"]
    assert [text for text in untrue if text in marked] == []
