"""What the player and the feedback pages show of rooms, costs, exits and every search."""

import base64
import json
import subprocess
from io import BytesIO
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

import mazetool
from mazetool.engine import search
from mazetool.engine.algorithms import METHODS
from mazetool.engine.events import events
from mazetool.figures.narration import listing, narrate
from mazetool.figures.themes import COLOR, DARK
from mazetool.maze import SIDES
from mazetool.pages.player import player_page
from mazetool.wording.phrases import translated
from tests.benchmarks import inputs
from tests.figures.reading import svg_texts
from tests.figures.test_kinds import EXITS, ROOMS
from tests.helpers import POCKET, needs, write
from tests.pages.browsing import digits, said, serious_findings, stack_of

SCHEMES = pytest.mark.parametrize(("scheme", "theme"), [("light", COLOR), ("dark", DARK)])
FIELD = {"grid": "S..F.\n.F...\n...F.\n.#..E\n", "costs": {"F": 3}}
SEARCHES = [
    FIELD | {"algorithm": "stack"},
    FIELD | {"algorithm": "dijkstra"},
    FIELD | {"algorithm": "astar"},
    FIELD | {"algorithm": "astar", "ties": "oldest"},
    ROOMS | {"algorithm": "bfs"},
    EXITS | {"algorithm": "stack"},
]
EVERY_STEP = """() => {
  const slider = document.querySelector("[type=range]");
  return Array.from({ length: slider.max }, (_, at) => {
    slider.value = at + 1;
    slider.dispatchEvent(new Event("input"));
    const parts = [".sentence", ".stack code", ".code .is-current"];
    return parts.map((part) => document.querySelector(part)?.textContent);
  });
}"""
NOTE_TEXTS = """() => {
  const pen = document.querySelector("canvas").getContext("2d"), texts = [];
  pen.fillText = (...written) => texts.push(written);
  window.texts = texts;
}"""


class Shown:
    """A player's canvas, read by cell. Whole numbers are the centres of cells."""

    def __init__(self, page, maze):
        address = page.evaluate("document.querySelector('canvas').toDataURL()")
        self.image = Image.open(BytesIO(base64.b64decode(address.partition(",")[2])))
        width, height = self.image.size
        fit = min(width / (maze.cols + 1), height / (maze.rows + 1))
        self.size = int(fit) if fit > 18 else fit
        self.left = (width - self.size * maze.cols) / 2
        self.top = (height - self.size * maze.rows) / 2

    def at(self, row, col):
        x, y = self.left + (col + 0.5) * self.size, self.top + (row + 0.5) * self.size
        return self.image.getpixel((int(x), int(y)))[:3]

    def cell_at(self, x, y):
        return (y - self.top) // self.size, (x - self.left) // self.size


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def contrast(*colours):
    def luminance(colour):
        linear = [v / 3294.6 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("spec", [*SEARCHES, ROOMS])
def test_each_step_has_the_slides_sentence_and_line_and_the_next_cell_is_first(visit, spec):
    result = mazetool.solve(spec)
    page = visit(player_page(result, "", code="cpp", lang="zh"))
    seen, steps, code = page.evaluate(EVERY_STEP), list(events(result)), listing(result, "cpp")
    assert [step[0] for step in seen] == [translated(narrate(e, result), "zh") for e in steps]
    for at, event in enumerate(steps):
        if event.kind == "visit":
            assert seen[at - 1][1] == str(list(event.cell))
        if event.kind in ("visit", "add", "wall"):
            assert seen[at][2].split("//")[0] == code.lines[code.line_of(event)].split("//")[0]
    assert digits(page) == result.grid


@pytest.mark.parametrize(
    ("spec", "heading", "reason"),
    [
        (SEARCHES[0], "Stack", "was pushed after"),
        (SEARCHES[1], "Frontier", "least cost goes first"),
        (SEARCHES[3], "Frontier", "least sum goes first, then the oldest"),
    ],
)
def test_practice_follows_the_searchs_own_rule(visit, spec, heading, reason):
    result = mazetool.solve(spec)
    page = visit(player_page(result, ""))
    assert page.locator(".stack h2").all_text_contents() == [heading]
    assert serious_findings(page) == []
    page.click("[data-do=practise]")
    for cell in result.visits:
        choices, right = page.locator(".choices button"), str(list(cell))
        if cell == result.visits[1]:
            choices.filter(has_not_text=right).first.click()
            assert reason in said(page)
        choices.filter(has_text=right).click()
    assert "Wrong choices: 1." in page.text_content(".practice")


def test_practice_in_rooms_names_a_thin_wall(visit):
    page = visit(player_page(mazetool.solve(ROOMS), ""))
    page.click("[data-do=practise]")
    page.click(".choices >> text=down")
    assert said(page) == "No: a wall is in the way."


@SCHEMES
@pytest.mark.parametrize("side", [5, 41])
def test_rooms_have_their_walls_and_doors_and_a_path_through_the_centres(
    visit, scheme, theme, side
):
    result = mazetool.solve(inputs.rooms.__wrapped__(1, side))
    maze = result.maze
    page = visit(player_page(result, ""), "#step=999999", color_scheme=scheme)
    shown = Shown(page, maze)
    for cell, way in product(product(range(side), repeat=2), SIDES):
        if cell not in (maze.start, maze.exit):  # a letter may cover these walls
            colours = [
                shown.at(cell[0] + way.down * reach, cell[1] + way.right * reach)
                for reach in (0.5 - 0.5 / shown.size, 0.5 + 0.5 / shown.size)
            ]
            assert (rgb(theme.wall) in colours) == maze.has_wall(cell, way)
    if side == 41:
        assert {shown.at(*cell) for cell in result.path[2:-2]} == {rgb(theme.path)}


def test_costs_are_numbered_and_every_exit_is_marked(visit):
    maze = mazetool.solve({"grid": "S.FE\n.W..\nE..E\n", "costs": {"F": 5, "W": 12}}).maze
    page = visit(player_page(search(maze, mazetool.solve(POCKET).strategy, "dijkstra"), ""))
    page.evaluate(NOTE_TEXTS)
    page.set_viewport_size({"width": 1600, "height": 900})
    page.wait_for_function("() => texts.length > 0")
    shown = Shown(page, maze)
    texts = {(text, shown.cell_at(x, y)) for text, x, y in page.evaluate("texts")}
    assert {("5", (0, 2)), ("12", (1, 1))} <= texts
    assert {cell for text, cell in texts if text == "E"} == set(maze.exits)
    plain, dear, dearest = (sum(shown.at(*cell)) for cell in [(0, 1), (0, 2), (1, 1)])
    assert plain > dear > dearest


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("side", [7, 101])
@pytest.mark.parametrize("costs", [{}, {"costs": {"F": 9}}])
def test_a_dead_end_differs_from_a_wall_by_3_to_1(visit, scheme, side, costs):
    floor = "F" if costs else "."
    rows = ["S" + floor * (side - 1), *[floor * side] * 3, *["#" * side] * (side - 5)]
    result = mazetool.solve({"grid": "\n".join([*rows, "#" * (side - 1) + "E"]), **costs})
    page = visit(player_page(result, ""), "#step=999999", color_scheme=scheme)
    shown = Shown(page, result.maze)
    assert contrast(shown.at(1.7, 3.3), shown.at(4.7, 3.3)) >= 3


DEAR_CORNER = {"grid": "S.F\n..E\n", "costs": {"F": 3}, "algorithm": "dijkstra"}
ALONG_THE_TOP = """def go(maze, i, j):
    if j == 2: return [(0, 2), (1, 2)]
    return [(i, j)] + go(maze, i, j + 1)
"""


def feedback_on(spec, word, program=ALONG_THE_TOP):
    write("maze.yaml", json.dumps(spec))
    call = f"call: go({word}, row, col)"
    write("a.yaml", f"assignment: A\nmazes: maze.yaml\nanswer: cells\n{call}\n")
    write("class/top.py", program)
    mazetool.grade("a.yaml", "class", out="out")
    return Path("out/feedback/top.html").read_bytes()


def test_a_replay_takes_no_cost_for_a_mark(visit):
    page = visit(feedback_on(DEAR_CORNER, "grid"))
    page.locator(".player").scroll_into_view_if_needed()
    page.click("[data-do=last]")
    assert digits(page) == ["???", "000"]


@SCHEMES
def test_a_sketch_shades_and_numbers_costs(visit, scheme, theme):
    program = "def go(maze, i, j): return [(0, 0), (0, 1), (0, 2), (1, 2)]"
    page = visit(feedback_on(DEAR_CORNER, "grid", program), color_scheme=scheme)
    assert "3" in page.locator(".sketch text").all_text_contents()
    sketch = Image.open(BytesIO(page.locator(".sketch svg").screenshot())).convert("RGB")
    shade = [0.66 * one + 0.34 * 0x74 for one in rgb(theme.floor)]
    colours = sketch.getcolors(1 << 24)
    assert sum(n for n, colour in colours if colour == pytest.approx(shade, abs=1)) > 400


def test_a_feedback_page_replays_calls_in_rooms(visit):
    page = visit(feedback_on(ROOMS, "lines"))
    page.locator(".player").scroll_into_view_if_needed()
    page.click("[data-do=first]")
    page.click("[data-do=next]")
    assert stack_of(page) == ["go(0, 1)", "go(0, 0)"]
    shown = Shown(page, mazetool.solve(ROOMS).maze)
    assert shown.at(0.5, 0) == rgb(COLOR.wall) != shown.at(0.5, 2)


@pytest.mark.parametrize("algorithm", METHODS)
@pytest.mark.parametrize("spec", [POCKET, ROOMS, EXITS])
def test_cpp_compiles_and_fits_a_slide(algorithm, spec):
    needs("g++")
    result = mazetool.solve(spec, algorithm=algorithm)
    given = """#include <queue>\n#include <stack>\nusing namespace std;
    struct Cell {}; struct ByCost { bool operator()(Cell, Cell); }; using BySum = ByCost;
    int grid[9][9], wallD[9][9], wallR[9][9], wallU[9][9], wallL[9][9];
    bool isOutside(int, int), isExit(int, int), isExit(Cell), isNew(Cell);
    vector<Cell> pathTo(Cell), openBeside(Cell); void add(Cell, Cell), keepShorter(Cell, Cell);"""
    lines = listing(result, "cpp").lines
    subprocess.run(["g++", "-fsyntax-only", write("a.cpp", "\n".join([given, *lines]))], check=True)
    slide = mazetool.draw(result, "slides", code="cpp", step=1)
    assert lines[0] in svg_texts(slide)
