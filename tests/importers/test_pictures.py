import random

import pytest
from PIL import Image, ImageFilter, ImageOps

import mazetool
from tests.helpers import write
from tests.importers.drawing import paint, random_picture

# No wall runs along any inner vertical line.
WINDING = ["#S#####", "#.....#", "#####.#", "#.....#", "#.#####", "#.....#", "#####E#"]
INNER_ENDS = ["#######", "#E..#.#", "###.#.#", "#....S#", "#######"]


def maze_of(rows):
    return mazetool.load({"grid": rows}).maze


def imported(image, **options):
    image.save("maze.png", compress_level=0)
    return mazetool.import_maze("maze.png", **options).maze


def test_a_random_picture_gives_its_maze_or_a_refusal():
    read = 0
    # The last two have thin walls that a coloured cell bleeds over.
    for seed in [*range(150), 313, 363, 39, 361]:
        rows, image, style = random_picture(random.Random(seed))
        try:
            maze = imported(image)
        except mazetool.SpecError:
            continue
        assert maze == maze_of(rows), (seed, style)
        read += 1
    assert read >= 130


@pytest.mark.parametrize("rows", [WINDING, INNER_ENDS])
@pytest.mark.parametrize(("line", "room"), [(1, 1), (7, 7), (1, 12), (2, 14)])
def test_the_grid_is_found_inside_a_margin(rows, line, room):
    image = ImageOps.expand(paint(rows, line, room, wall="grey"), 5, "white")
    assert imported(image) == maze_of(rows)


def test_light_walls():
    assert imported(paint(WINDING, 2, 14, "white", "black"), invert=True) == maze_of(WINDING)


def test_given_ends_count_cells():
    maze = imported(paint(WINDING, 2, 14), start=(1, 1), exit=(5, 5))
    assert (maze.walls, maze.start, maze.exit) == (maze_of(WINDING).walls, (1, 1), (5, 5))


def test_one_pixel_a_cell_with_given_ends_keeps_its_margin():
    image = ImageOps.expand(paint(WINDING, 1, 1), 1, "white")
    maze = imported(image, start=(0, 0), exit=(8, 8))
    assert (maze.rows, maze.cols) == (9, 9)


def test_green_in_the_second_gap_of_the_border_is_asked_about():
    image = paint(WINDING, 5, 5)
    image.paste("red", (5, 0, 10, 5))
    image.paste("green", (25, 30, 30, 35))
    with pytest.raises(mazetool.SpecError, match="--start 0,1 or --start 6,5"):
        imported(image)
    assert imported(image, start=(0, 1)) == maze_of(WINDING)


def test_ends_of_which_neither_is_green_need_a_start():
    image = paint(INNER_ENDS, 5, 5)
    image.paste("blue", (25, 15, 30, 20))
    with pytest.raises(mazetool.SpecError, match="--start 1,1 or --start 3,5"):
        imported(image)
    assert imported(image, start=(3, 5)) == maze_of(INNER_ENDS)


@pytest.mark.parametrize(("line", "room"), [(3, 3), (2, 14)])
def test_a_frame_is_not_taken_for_the_outer_wall(line, room):
    image = ImageOps.expand(paint(INNER_ENDS, line, room), room, "white")
    with pytest.raises(mazetool.SpecError, match="may be a frame"):
        imported(ImageOps.expand(image, line, "black"))


def test_a_thick_frame_does_not_make_the_grid_coarser():
    image = ImageOps.expand(paint(INNER_ENDS, 2, 2), 5, "white")
    with pytest.raises(mazetool.SpecError, match="no even grid"):
        imported(ImageOps.expand(image, 4, "black"))


def test_a_map_of_few_walls_is_one_pixel_a_cell():
    image = Image.new("L", (30, 20), "white")
    for pixel in [(4, 3), (17, 9), (25, 16)]:
        image.putpixel(pixel, 0)
    ends = {"start": (0, 0), "exit": (19, 29)}
    assert imported(image, **ends) == imported(image, cell_size=1, **ends)


def test_a_photo_is_refused_as_one():
    noise = Image.frombytes("RGB", (20, 15), random.Random(0).randbytes(900))
    with pytest.raises(mazetool.SpecError, match="looks like a photo"):
        imported(noise.resize((400, 300)).filter(ImageFilter.BLUR))


@pytest.mark.parametrize("name", ["maze.svg", "maze.png"])
def test_an_svg_is_refused_as_one(name):
    with pytest.raises(mazetool.SpecError, match="SVG"):
        mazetool.import_maze(write(name, '<svg viewBox="0 0 9 9">\n<path d="M0 0H9"/>\n</svg>\n'))
