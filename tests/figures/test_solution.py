from io import BytesIO

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops

import mazetool
from mazetool.figures.cells import CellLayer, Snapshot
from mazetool.figures.raster import render
from mazetool.figures.shapes import Block, Group, Page
from mazetool.figures.themes import COLOR
from tests.figures.reading import cell_colors, picture
from tests.helpers import POCKET, POCKET_GRID, specs

TINTS = {"0": "#FFFFFF", "1": "#2B2F36", "2": "#E3F1FA", "3": "#F5C98A"}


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
