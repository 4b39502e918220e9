from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

import mazetool
from mazetool.figures.formats.raster import render
from mazetool.figures.parts.cells import CellLayer, Snapshot
from mazetool.figures.parts.layout import Block, Page
from mazetool.figures.parts.shapes import Group
from mazetool.figures.themes import COLOR
from tests.figures.reading import TINTS, cell_colors, find_cells, picture, svg_root
from tests.helpers import POCKET, POCKET_GRID, specs


@pytest.mark.parametrize("size", [24, 33, 56, 90])
def test_each_cell_has_the_colour_of_its_mark(size):
    image = picture(mazetool.draw(POCKET, cell_size=size))
    assert cell_colors(image, 5, 5, size, 0.88) == [[TINTS[m] for m in row] for row in POCKET_GRID]
    assert cell_colors(image, 5, 5, size, 0.5)[1][3] == "#0072B2"


@settings(max_examples=25)
@given(specs(longest=5))
def test_tiles_give_the_same_pixels_as_drawing_the_whole_maze(spec):
    result = mazetool.solve(spec)
    layer = CellLayer(Snapshot.finished(result), 32, COLOR)
    width, height = result.maze.cols * 32, result.maze.rows * 32
    tiled, whole = (
        render(Page(Block(width, height, [(0, 0, part)]), COLOR))
        for part in (layer, Group(width, height, list(layer.shapes())))
    )
    different = width * height - ImageChops.difference(tiled, whole).histogram()[0]
    assert different <= width * height // 200  # rounding along the edges of lines


def test_a_huge_maze_keeps_its_path_in_view_when_shrunk():
    room = {"dimensions": [1500, 1500], "start": [700, 1], "exit": [700, 1498], "strategy": "R"}
    small = picture(mazetool.draw(room)).reduce(3)
    column = [small.getpixel((small.width // 2, y)) for y in range(small.height)]
    assert any(blue - red > 90 for red, _, blue in column)


def test_a_result_shows_as_its_picture_in_a_notebook():
    assert Image.open(BytesIO(mazetool.solve(POCKET)._repr_png_())).format == "PNG"


@settings(max_examples=40)
@given(specs(), st.sampled_from(["none", "visits"]), st.sampled_from(["backtracking", "bfs"]))
def test_a_puzzle_has_the_size_of_its_solution(spec, labels, algorithm):
    result = mazetool.solve(spec, algorithm=algorithm)
    puzzle, solution = (
        picture(mazetool.draw(result, view, labels=labels)) for view in ("puzzle", "solution")
    )
    width = 56 * len(spec["grid"][0])
    assert (puzzle.size, find_cells(puzzle, width)) == (solution.size, find_cells(solution, width))


@pytest.mark.parametrize("format", ["png", "svg", "pdf"])
def test_nothing_in_a_puzzle_depends_on_its_answer(format):
    stuck = POCKET | {"strategy": "U", "name": "No way out"}
    one, other = (mazetool.draw(spec, "puzzle").to_bytes(format) for spec in (POCKET, stuck))
    assert one == other


def test_labels():
    root = svg_root(mazetool.draw(POCKET, labels="marks", cell_size=50))
    digits = root.findall(".//{*}text[@font-size='27'][@text-anchor='middle']")
    assert "".join(digit.text for digit in digits) == "".join(POCKET_GRID)
    assert [digit.get("x") for digit in digits[:2]] == ["25", "75"]
    root = svg_root(mazetool.draw(POCKET, labels="visits", cell_size=50))
    numbers = [text.text for text in root.iterfind(".//{*}text[@font-size='27']")]
    assert numbers == [*map(str, range(1, 13))]
    small = mazetool.draw(POCKET, labels="visits", cell_size=16)
    assert small.notes() == ["no labels: cells have 16 px, and labels need 20"]


def test_the_print_theme_is_grey():
    colors = picture(mazetool.draw(POCKET, "steps", theme="print")).getcolors()
    assert all(red == green == blue for _, (red, green, blue) in colors)
