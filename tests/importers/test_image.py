import pytest
from PIL import Image

import mazetool
from tests.helpers import write

ROWS = ["#S###", "#...#", "###.E", "#####"]
MAZE = mazetool.load({"grid": ROWS}).maze


def drawn(mode, wall, floor, cell_size=1):
    image = Image.new(mode, (5, 4))
    image.putdata([wall if symbol == "#" else floor for symbol in "".join(ROWS)])
    return image.resize((5 * cell_size, 4 * cell_size), Image.Resampling.NEAREST)


def imported(image, name="maze.png", **options):
    image.save(name)
    return mazetool.import_maze(name, **options).maze


@pytest.mark.parametrize(
    "colors",
    [
        ("1", 0, 255),
        ("L", 90, 170),
        ("I;16", 5000, 60000),
        ("RGB", (0, 0, 160), (255, 255, 0)),
        ("RGBA", (0, 0, 0, 255), (0, 0, 0, 0)),
        ("LA", (0, 255), (0, 0)),
    ],
)
def test_dark_is_wall_and_transparent_is_open(colors):
    assert imported(drawn(*colors)) == MAZE


def test_a_palette_is_read_by_its_colours():
    image = drawn("P", 1, 0)
    image.putpalette([255, 255, 255, 0, 0, 0])
    assert imported(image) == imported(image, "maze.gif") == MAZE
    image.putpalette([0, 0, 0, 9, 9, 9])
    image.info["transparency"] = 0
    assert imported(image) == MAZE


def test_options():
    assert imported(drawn("L", 0, 255, 7), "maze.jpg", cell_size=7) == MAZE
    assert imported(drawn("L", 255, 0), invert=True) == MAZE
    assert imported(drawn("L", 0, 255), start=(2, 4)).exit == (0, 1)


@pytest.mark.parametrize(
    ("cell_size", "message"),
    [(1, "has 12 open cells.*\n.*--cell-size"), (4, "no whole number"), (2, "has 6 open")],
)
def test_a_wrong_cell_size_is_refused(cell_size, message):
    with pytest.raises(mazetool.SpecError, match=message):
        imported(drawn("L", 0, 255, 6), cell_size=cell_size)


def test_cells_that_straddle_the_walls_are_refused():
    with pytest.raises(mazetool.SpecError, match="neither all wall nor all open"):
        imported(drawn("L", 0, 255, 6).crop((3, 0, 27, 24)), cell_size=6)


@pytest.mark.parametrize("cell_size", [None, 1])
def test_pixels_keep_pale_walls_and_a_red_exit(cell_size):
    image = drawn("RGB", (150, 150, 150), (255, 255, 255))
    image.putpixel((0, 3), (60, 60, 60))
    assert imported(image, cell_size=cell_size, start=(0, 1), exit=(2, 4)) == MAZE
    image.putpixel((1, 0), (0, 255, 0))
    image.putpixel((4, 2), (255, 0, 0))
    assert imported(image, cell_size=cell_size) == MAZE


def test_pale_cells_among_black_walls_are_in_doubt():
    image = drawn("L", 0, 255)
    image.putpixel((2, 1), 150)
    with pytest.raises(mazetool.SpecError, match="neither all wall nor all open"):
        imported(image, cell_size=1)


def test_a_white_picture_is_an_open_field():
    assert not any(imported(Image.new("L", (30, 20), 255), start=(0, 0), exit=(9, 9)).walls)


def test_a_damaged_file():
    with pytest.raises(mazetool.SpecError, match="damaged, or is no image"):
        mazetool.import_maze(write("maze.png", b"\x89PNG\r\n\x1a\n"))
