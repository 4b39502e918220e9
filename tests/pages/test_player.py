import itertools
import math
import re

import pytest

import mazetool
from mazetool.engine.events import events
from mazetool.figures.narration import narrate
from mazetool.pages.player import in_notebook, player_page
from mazetool.problems import MazetoolError
from mazetool.wording.phrases import translated
from tests.helpers import POCKET, ROOT
from tests.pages.browsing import PHONE, PROJECTOR, digits, said, serious_findings, stack_of, step_of

SOLVED = mazetool.solve(POCKET)
EVERY_STEP = """(key) => {
  const seen = [], slider = document.querySelector("[type=range]");
  const parts = [".sentence", ".code ol", ".stack ol", ".tree svg"];
  for (let count = 0; count < slider.max; count++) {
    const shown = parts.map((part) => document.querySelector(part).innerHTML);
    seen.push([...shown, document.querySelector("canvas").toDataURL()]);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  return seen;
}"""


def page_of(result=SOLVED, **options):
    return player_page(result, "Pocket", **options)


def sample(name, **options):
    return mazetool.solve(ROOT / f"specs/{name}.yaml", **options)


@pytest.mark.parametrize(("algorithm", "lang"), [("backtracking", "en"), ("astar", "zh")])
def test_each_step_is_told_and_looks_the_same_on_the_way_back(visit, algorithm, lang):
    result = mazetool.solve(POCKET, algorithm=algorithm)
    page = visit(page_of(result, lang=lang), viewport={"width": 900, "height": 600})
    forwards = page.evaluate(EVERY_STEP, "ArrowRight")
    told = [translated(narrate(event, result), lang) for event in events(result)]
    assert [seen[0] for seen in forwards] == told
    assert len({seen[-1] for seen in forwards}) > len(told) / 2
    assert page.evaluate(EVERY_STEP, "ArrowLeft") == forwards[::-1]


@pytest.mark.parametrize("algorithm", ["backtracking", "bfs", "astar"])
@pytest.mark.parametrize("name", ["backtracking", "diagonals", "unsolvable"])
def test_the_last_step_is_the_grid_that_solve_gives(visit, name, algorithm):
    result = sample(name, algorithm=algorithm)
    assert digits(visit(page_of(result), "#step=99999")) == result.grid


def test_the_address_opens_a_step_with_its_line_and_its_stack(visit):
    page = visit(page_of(function="setWay"), "#step=4")
    assert said(page) == "Try down: [3, 0] is a wall, so that call returns false."
    assert stack_of(page) == ["setWay(2, 0)", "setWay(1, 0)", "setWay(0, 0)"]
    assert "map[i][j] != 0" in page.text_content(".code .is-current")
    assert "// down" in page.text_content(".code .is-path")
    assert page.get_attribute(".stack .try", "aria-label") == "down: refused"
    page.keyboard.press("PageDown")
    page.wait_for_url(re.compile("#step=5$"))
    assert step_of(visit(page_of(), "#step=soon")) == 1


def test_keys_buttons_and_clicks_go_where_they_say(visit):
    page = visit(page_of())
    page.keyboard.press("d")
    assert said(page).startswith("Every direction from [2, 0] has failed")
    page.keyboard.press("Home")
    page.keyboard.press("PageDown")
    page.click("text=Step over")
    assert said(page).startswith("solve(1, 0) returns false")
    page.click("canvas", position=centre_of(page, row=2, col=3))
    assert stack_of(page)[0] == "solve(2, 3)"
    page.click(".stack >> text=solve(0, 1)")
    assert stack_of(page) == ["solve(0, 1)", "solve(0, 0)"]
    page.uncheck("[data-shows=tree]")
    assert page.is_hidden(".tree")


def centre_of(page, row, col):
    box = page.locator("canvas").bounding_box()
    size = min(box["width"], box["height"]) / 6
    return {"x": box["width"] / 2 + (col - 2) * size, "y": box["height"] / 2 + (row - 2) * size}


def test_space_plays_to_the_end(visit):
    page = visit(page_of())
    page.select_option(".speed", "256")
    page.keyboard.press("Space")
    page.wait_for_selector("text=The search is over")
    assert page.get_attribute("[data-do=play]", "aria-label") == "Play"


def test_another_order_changes_the_walk_and_the_code(visit):
    page = visit(page_of(sample("textbook")), "#step=99999")
    assert page.locator(".order option").count() == 24
    page.select_option(".order select", label="up, right, down, left")
    assert digits(page) == sample("textbook", strategy="URDL").grid
    assert page.locator(".code i").all_text_contents() == [
        "// up",
        "// right",
        "// down",
        "// left",
    ]


def test_practice_gives_the_reason_for_a_wrong_choice(visit):
    page = visit(page_of())
    page.click("text=Practise")
    assert page.locator("canvas").evaluate("(canvas) => canvas.height === canvas.clientHeight")
    stuck, last = "Dead end: return false", "Return true"
    for choice, why in [
        ("↑ up", "[-1, 0] is off the grid."),
        ("→ right", "[0, 1] is open, but so is down, which is tried earlier."),
        (stuck, "a call returns false only when no direction is left open."),
        (last, "[0, 0] is not the exit."),
        ("↓ down", ""),
        ("→ right", "[1, 1] is a wall."),
        ("↑ up", "[0, 0] is already on the path."),
        *[("↓ down", ""), (stuck, "")],
        ("↓ down", "[2, 0] is a known dead end."),
        (stuck, ""),
    ]:
        before = step_of(page)
        page.click(f".choices >> text={choice}")
        assert (said(page) == f"No: {why}", step_of(page) == before) == (bool(why), bool(why))
    for letter in SOLVED.directions:
        page.keyboard.press({"D": "ArrowDown", "R": "ArrowRight", "L": "ArrowLeft"}[letter])
    page.keyboard.press("ArrowRight")
    assert said(page) == "No: [4, 3] is the exit, so the search stops here."
    page.click(f".choices >> text={last}")
    assert page.text_content(".practice p") == "Finished. Wrong choices: 8."


def test_practice_on_a_frontier_asks_for_each_visit(visit):
    result = mazetool.solve(POCKET, algorithm="bfs")
    page = visit(page_of(result))
    page.click("text=Practise")
    assert page.is_hidden(".stack ol")
    for count, event in enumerate(e for e in events(result) if e.kind == "visit"):
        if count == 1:
            page.click(".choices >> text=[0, 1]")
            assert said(page) == "No: another cell has waited longer than [0, 1]."
        page.click(f".choices >> text={list(event.cell)}")
    assert page.text_content(".practice p") == "Finished. Wrong choices: 1."


@pytest.mark.parametrize(
    ("viewport", "scheme", "lang", "algorithm"),
    [
        (PROJECTOR, "light", "en", "backtracking"),
        (PROJECTOR, "dark", "zh", "astar"),
        (PHONE, "dark", "en", "backtracking"),
        (PHONE, "light", "zh", "bfs"),
    ],
)
def test_it_fits_and_axe_finds_nothing_serious(visit, viewport, scheme, lang, algorithm):
    content = page_of(sample("diagonals", algorithm=algorithm), lang=lang)
    page = visit(content, "#step=9", viewport, color_scheme=scheme)
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    assert serious_findings(page) == []
    page.click("[data-do=practise]")
    assert serious_findings(page) == []


def test_markup_stays_text_on_the_page_and_in_a_notebook(visit):
    markup = "</script><b id=x>\"'&amp;{cell}$&"
    content = player_page(SOLVED, markup, function=markup)
    notebook = visit("<meta charset=utf-8>" + in_notebook(content, markup))
    for page in visit(content), notebook.frame_locator("iframe"):
        assert page.locator("h1").text_content() == markup
        assert said(page) == f"Call {markup}(0, 0): the start is open, so mark it 2."
        assert page.locator("#x").count() == 0


def test_without_scripts_there_is_a_still_picture(visit):
    page = visit(page_of(), java_script_enabled=False)
    assert page.is_visible(".still")
    line = page.get_attribute('.still path[stroke="var(--path)"]', "d")
    size = int(re.search(r"v(\d+)", page.get_attribute('.still [fill="var(--floor)"]', "d"))[1])
    size //= SOLVED.maze.rows
    cells = [(int(y) // size, int(x) // size) for x, y in re.findall(r"(\d+) (\d+)", line)]
    assert [cells[0], *cells[1::2]] == list(SOLVED.path)


def test_with_no_code_the_file_holds_none(visit):
    content = page_of(code="none")
    assert b"map[i][j]" in page_of()
    assert not re.search(rb'\[i\]\[j\]|mark the cell|"lines":', content)
    assert visit(content).is_hidden(".code")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_textbook_player_is_small(lang):
    assert len(page_of(sample("textbook"), lang=lang)) < 100_000


def test_a_long_search_is_refused_with_a_size_that_works():
    def shut_room(side):
        grid = ["S" + "." * (side - 1), *["." * side] * (side - 3)]
        return mazetool.solve({"grid": [*grid, "." * (side - 1) + "#", "." * (side - 2) + "#E"]})

    with pytest.raises(MazetoolError, match="200,000 steps") as refused:
        page_of(shut_room(300))
    assert refused.value.problems[0].hint == "any maze of up to 182 x 182 fits"
    assert page_of(shut_room(182)).startswith(b"<!doctype html>")


@pytest.mark.parametrize(
    "strategy",
    ["DURL", ["southwest", "east", "south", "west", "north"]],
    ids=["square", "slanting"],
)
def test_among_small_cells_a_line_follows_every_move_of_the_path(visit, strategy):
    room = {"dimensions": [45, 45], "start": [1, 1], "exit": [43, 43], "strategy": strategy}
    result = mazetool.solve(room)
    page = visit(page_of(result), "#step=99999", viewport=PROJECTOR)
    # The cells of the path are blue, and the middle of its line is white.
    moves = itertools.pairwise(result.path)
    spots = [
        spot for a, b in moves for spot in (a, [(3 * p + q) / 4 for p, q in zip(a, b, strict=True)])
    ]
    ends = room["start"], room["exit"]  # their letters cover the line
    reds = page.evaluate(
        """(spots) => {
          const canvas = document.querySelector("canvas"), { width, height } = canvas;
          const size = Math.min(width, height) / 46;
          const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
          const pixel = (at, length) =>
            Math.floor(Math.round((length - 45 * size) / 2) + (at + 0.5) * size);
          return spots.map(([r, c]) => data[4 * (pixel(r, height) * width + pixel(c, width))]);
        }""",
        [list(spot) for spot in spots if min(math.dist(spot, end) for end in ends) > 1.5],
    )
    assert len(reds) > 100
    assert min(reds) > 200
