"""The player as a lecturer and a learner handle it: keys after clicks, phones, the address."""

import re

import pytest

import mazetool
from mazetool.pages.player import embed_calls
from tests.helpers import POCKET
from tests.pages.browsing import said, step_of
from tests.pages.test_embeds import ONWARD, holding
from tests.pages.test_feedback import PROGRAMS, graded
from tests.pages.test_player import SOLVED, centre_of, page_of, sample

LAPTOP = {"width": 1280, "height": 720}
PHONES = [(390, 664), (375, 553), (844, 340), (667, 331), (932, 400)]
CONTROLS = (
    ":is(.player :is(button, select, input, label, summary, canvas, ol, .view), "
    ".stack li:last-child, .tree g:last-child rect):not([data-do=practise]):visible"
)
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
  .filter((part) => part.checkVisibility() && part.textContent)
  .map((part) => parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1)))"""
SETTINGS = """() => [...document.querySelectorAll("select, [type=checkbox], details")]
  .map((control) => [control.selectedIndex, control.checked, control.open])"""


def is_playing(page):
    return page.get_attribute("[data-do=play]", "aria-label") == "Pause"


def focused(page):
    return page.locator(".choices :focus").text_content()


@pytest.mark.parametrize("is_replay", [False, True])
def test_the_step_keys_step_after_a_click_on_any_control(visit, is_replay):
    replay = holding(embed_calls(SOLVED.maze, ONWARD, wrong=3))
    page = visit(replay if is_replay else page_of(), viewport=LAPTOP)
    controls = page.locator(CONTROLS)
    assert controls.count() >= 20
    for at in range(controls.count()):
        control = controls.nth(at).element_handle()
        name = control.evaluate("(control) => control.outerHTML")
        control.click(force=True)
        if "<select" in name:
            page.keyboard.press("ArrowDown")
            page.keyboard.press("Enter")
        settings, was_playing = page.evaluate(SETTINGS), is_playing(page)
        page.keyboard.press("Space")
        assert is_playing(page) != was_playing, name
        for key, step in ("Home", 1), ("ArrowRight", 2), ("PageDown", 3), ("ArrowLeft", 2):
            page.keyboard.press(key)
            assert step_of(page) == step, (name, key)
        assert page.evaluate(SETTINGS) == settings, name
        if "checkbox" in name or name.startswith("<summary"):
            control.click()


def test_a_control_reached_by_tab_keeps_its_keys(visit):
    page = visit(page_of())
    page.click(".count")
    for key in "Tab", "ArrowDown", "Tab", "Space":
        page.keyboard.press(key)
    page.wait_for_url(re.compile("#step=1&order=2&hide=code$"))


def test_practice_by_keyboard_alone_and_another_go(visit):
    page = visit(page_of())
    page.press("[data-do=practise]", "Enter")
    for key in "Enter", "ArrowDown", "t":
        page.keyboard.press(key)
    assert said(page) == "No: [2, 0] is not the exit."
    arrows = {"D": "ArrowDown", "R": "ArrowRight", "L": "ArrowLeft"}
    for key in "f", "F", *map(arrows.get, SOLVED.directions), "t":
        page.keyboard.press(key)
    assert page.text_content(".practice p") == "Finished. Wrong choices: 1."
    assert focused(page) == "Try again"
    page.keyboard.press("Enter")
    assert (step_of(page), focused(page)) == (1, "↓ down")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    assert (step_of(page), page.is_hidden(".practice")) == (2, True)


def test_arrows_move_among_the_cells_of_a_frontier(visit):
    page = visit(page_of(mazetool.solve(POCKET, algorithm="bfs")))
    page.click("[data-do=practise]")
    page.keyboard.press("Enter")
    assert focused(page) == "[0, 1]"
    page.keyboard.press("ArrowRight")
    assert focused(page) == "[1, 0]"


@pytest.mark.parametrize(
    ("algorithm", "why"),
    [("backtracking", "no move leads from [0, 0] to {}"), ("bfs", "{} is not waiting for a visit")],
)
def test_a_click_on_a_far_cell_gets_its_reason(visit, algorithm, why):
    page = visit(page_of(mazetool.solve(POCKET, algorithm=algorithm)))
    page.click("[data-do=practise]")
    page.click("canvas", position=centre_of(page, row=2, col=3))
    assert said(page) == f"No: {why.format([2, 3])}."


def assert_in_view_together(page, *parts):
    """Each is whole on the screen, and none lies over another."""
    boxes = [page.locator(part).first.bounding_box() for part in parts]
    for part, box in zip(parts, boxes, strict=True):
        for start, size in ("x", "width"), ("y", "height"):
            assert -1 <= box[start] <= page.viewport_size[size] - box[size] + 1, part
        for other in boxes[: boxes.index(box)]:
            assert any(
                min(box[start] + box[size], other[start] + other[size])
                <= max(box[start], other[start]) + 1
                for start, size in (("x", "width"), ("y", "height"))
            ), part


def test_a_phone_shows_the_maze_the_sentence_and_the_buttons_together(visit, tmp_path):
    graded(tmp_path, "call: go", {"two.py": PROGRAMS["two.py"]})
    feedback = next(tmp_path.glob("out/feedback/*.html")).read_bytes()
    player = page_of(sample("diagonals"))
    for width, height in PHONES:
        screen = {"width": width, "height": height}
        page = visit(player, "#step=9", screen)
        assert_in_view_together(page, "canvas", ".says", ".controls", "[data-do=practise]")
        page.click("[data-do=practise]")
        assert_in_view_together(page, "canvas", ".says", ".practice", "[data-do=practise]")
        page = visit(feedback, viewport=screen)
        page.locator(".player").first.evaluate("(player) => player.scrollIntoView()")
        assert_in_view_together(page, "canvas", ".says", ".controls")


@pytest.mark.parametrize("algorithm", ["backtracking", "astar"])
def test_on_a_laptop_text_is_large_and_code_is_whole(visit, algorithm):
    content = page_of(sample("diagonals", algorithm=algorithm), function="findTheWayOutOfTheMaze")
    page = visit(content, "#step=40", LAPTOP)
    assert page.evaluate(SMALLEST_TEXT) >= 13.99
    assert page.locator(".code ol").evaluate("(code) => code.scrollWidth <= code.clientWidth")


@pytest.mark.parametrize(
    ("name", "algorithm", "step", "start", "size", "share"),
    [
        ("backtracking", "backtracking", 48, "x", "width", 0.9),  # too wide, and still growing
        ("diagonals", "astar", 999, "x", "width", 0.9),
        ("backtracking", "backtracking", 999, "y", "height", 0.7),
    ],
)
def test_the_tree_uses_its_room(visit, name, algorithm, step, start, size, share):
    page = visit(page_of(sample(name, algorithm=algorithm)), f"#step={step}", LAPTOP)
    view = page.locator(".view").bounding_box()
    nodes = [node.bounding_box() for node in page.locator(".view rect").all()]
    assert max(node[start] + node[size] for node in nodes) - view[start] > share * view[size]


def test_the_address_follows_fast_play(visit):
    page = visit(page_of(sample("backtracking")))
    page.select_option(".speed", "16")
    page.keyboard.press("Space")
    page.wait_for_url(re.compile(r"#step=\d\d$"))
    assert is_playing(page)


def test_a_reload_and_back_restore_the_panels_with_their_boxes(visit):
    page = visit(page_of(), "#step=4")
    page.uncheck("[data-shows=tree]")
    page.wait_for_url(re.compile("#step=4&hide=tree$"))
    for leave_and_return in page.reload, lambda: (page.goto("about:blank"), page.go_back()):
        leave_and_return()
        assert step_of(page) == 4
        for panel, is_shown in ("tree", False), ("code", True):
            assert page.is_checked(f"[data-shows={panel}]") == is_shown
            assert page.is_visible(f".{panel}") == is_shown


def test_a_disabled_control_says_why(visit):
    page = visit(page_of(mazetool.solve({"grid": ["S" + "." * 230 + "E"]})))
    for control, why in [
        ("[data-do=back]", "This is the first step."),
        ("[data-do=dead]", "No dead end comes after this step."),
        (".order select", "Other orders are offered only on a small maze."),
    ]:
        page.click(control, force=True)
        assert said(page) == page.get_attribute(control, "title") == why
    page.keyboard.press("Escape")
    page.click("[data-do=last]")
    assert said(page).startswith("The search is over")
    assert page.get_attribute("[data-do=back]", "title") == "Step back (←)"
