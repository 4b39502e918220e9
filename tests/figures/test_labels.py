"""What the numbers in the cells say, what a worksheet asks for, and the fonts of a PDF."""

import random
from io import BytesIO

import networkx
import pytest
from PIL import ImageFont
from pypdf import PdfReader

import mazetool
from mazetool.engine import search
from mazetool.engine.words import WORDS
from mazetool.figures.options import Options
from mazetool.figures.parts.shapes import Group, Text
from mazetool.figures.views import figure_of
from tests.engine.kinds import KINDS, any_maze
from tests.figures.reading import pdf_texts, picture, svg_root, svg_texts
from tests.figures.test_kinds import COSTS, cells_of
from tests.figures.test_words import VIEWS
from tests.helpers import POCKET


def numbers_in(figure):
    """The number in the middle of each cell, which must be large."""
    left, top, layer = cells_of(figure.pages[0])
    found = {}
    for x, y, part in figure.pages[0].block.parts:
        for text in part.shapes if isinstance(part, Group) and (x, y) == (left, top) else ():
            if isinstance(text, Text) and text.anchor == "middle" and text.text.isdigit():
                assert text.size >= 0.39 * layer.size
                found[text.y // layer.size, text.x // layer.size] = int(text.text)
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_dijkstras_distances_are_the_cheapest(kind):
    for seed in range(10):
        maze, strategy, graph = any_maze(random.Random(seed), kind)
        result = search(maze, strategy, "dijkstra")
        cheapest = networkx.single_source_dijkstra_path_length(graph, maze.start)
        figure = figure_of(result, "", Options(labels="distance"))
        assert numbers_in(figure) == {cell: cheapest[cell] for cell in result.visits}


def test_the_tree_gives_distances():
    texts = svg_texts(mazetool.draw({"grid": "S..E"}, "tree", labels="distance"))
    spans = [text.removeprefix("distance ") for text in texts if text.startswith("distance")]
    assert (spans[0][0], spans[-1][-1]) == ("0", "3")


@pytest.mark.parametrize("algorithm", WORDS)
@pytest.mark.parametrize(
    ("labels", "asked"),
    [("none", "path 2"), ("marks", "path 2"), ("visits", "S is 1"), ("distance", "S is 0")],
)
def test_the_key_shows_what_the_sheet_asks_for(algorithm, labels, asked):
    result = mazetool.solve(POCKET, algorithm=algorithm)
    sheet, key = mazetool.worksheet([result], labels=labels)
    text, shown = " ".join(svg_texts(sheet)), numbers_in(key)
    assert asked in text
    assert ("visited when it is taken" in text) == (algorithm != "backtracking")
    assert not numbers_in(sheet)
    assert set(shown) == set(result.visits)
    if labels == "visits":
        assert [shown[cell] for cell in result.visits] == list(range(1, len(shown) + 1))
    elif labels == "distance":
        assert [shown[cell] for cell in result.path] == list(range(len(result.path)))
    else:
        assert shown == {cell: 2 if cell in result.path else 3 for cell in shown}


def test_cells_too_small_for_numbers_are_not_asked_for_them():
    sheet, key = mazetool.worksheet([POCKET], labels="visits", cell_size=12)
    assert "Draw the path" in " ".join(svg_texts(sheet))
    assert not numbers_in(key)


def test_a_worksheet_has_the_teachers_words_above_its_mazes():
    words = {"heading": "Week 4 <b>", "instruction": "Use a pencil.\n" + "Take care. " * 40}
    sheet, key = mazetool.worksheet([POCKET], **words)
    (text,), (answers,) = (pdf_texts(figure.to_bytes("pdf")) for figure in (sheet, key))
    assert text.startswith("Week 4 <b>\nName\nUse a pencil.\nTake care.")
    assert "Search from S" not in text
    assert answers.startswith("Week 4 <b>\nAnswer key")
    top = cells_of(sheet.pages[0])[1]
    assert (
        top == cells_of(key.pages[0])[1] > cells_of(mazetool.draw(POCKET, "worksheet").pages[0])[1]
    )


@pytest.mark.parametrize("view", ["solution", "puzzle", "steps", "slides", "worksheet"])
def test_the_legend_and_the_axes_can_be_left_out(view):
    def texts(**options):
        return set(svg_texts(mazetool.draw(POCKET, view, **options)))

    assert {"start", "exit"} <= texts() - texts(legend=False)
    assert {"0", "4"} <= texts() - texts(axes=False)


def test_a_bare_figure_has_only_its_markers_and_an_even_margin():
    bare = mazetool.draw(POCKET, legend=False, axes=False)
    assert svg_texts(bare) == ["S", "E"]
    left, top, layer = cells_of(bare.pages[0])
    assert picture(bare).size == (2 * left + 5 * layer.size, 2 * top + 5 * layer.size)


@pytest.mark.parametrize("view", VIEWS)
def test_a_pdf_holds_its_fonts(view):
    page = PdfReader(BytesIO(mazetool.draw(POCKET, view).to_bytes("pdf")), strict=True).pages[0]
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert len(fonts) == (2 if view == "slides" else 1)
    for font in fonts:
        held = ImageFont.truetype(BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()), 1000)
        assert font["/Widths"][ord("W") - font["/FirstChar"]] == round(held.getlength("W"))
    assert any(len(set(font["/Widths"])) == 1 for font in fonts) == (view == "slides")


def test_code_in_an_svg_slide_is_monospaced():
    texts = svg_root(mazetool.draw(COSTS, "slides", step=1)).iterfind(".//{*}text")
    families = [text.get("font-family", "") for text in texts if text.text.endswith(";")]
    assert families
    assert all(family.endswith("monospace") for family in families)
