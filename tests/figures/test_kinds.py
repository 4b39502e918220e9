"""What pictures say about rooms, costs and several exits, read back from them."""

import random
import re
from io import BytesIO
from itertools import pairwise, product

import pytest
from PIL import Image

import mazetool
from mazetool.engine import search
from mazetool.figures.formats.painter import box_corners
from mazetool.figures.formats.png import png_bytes
from mazetool.figures.options import Options
from mazetool.figures.parts import fonts
from mazetool.figures.parts.cells import CellLayer
from mazetool.figures.parts.geometry import inner_walls, outer_walls
from mazetool.figures.parts.layout import Block, Page
from mazetool.figures.themes import COLOR, THEMES
from mazetool.figures.views import figure_of
from mazetool.figures.views.answer import answer_page
from mazetool.figures.views.scenes import scenes
from mazetool.maze import SIDES
from tests.engine.kinds import KINDS, any_maze
from tests.figures.reading import pdf_texts, picture, svg_root, svg_texts
from tests.figures.test_words import VIEWS
from tests.helpers import POCKET, needs

ROOMS = {"rooms": "+  +--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+\n"}
COSTS = {"grid": "S.FF.\n..FW.\n....E\n", "costs": {"F": 5, "W": 12}, "algorithm": "dijkstra"}
EXITS = {"grid": "E..#\n#S..\n..#E\n"}


class Drawn:
    def __init__(self, seed, kind, size, view="solution", theme="color"):
        self.maze, strategy, self.graph = any_maze(random.Random(seed), kind)
        self.result, self.size = search(self.maze, strategy, "dijkstra"), size
        self.figure = figure_of(self.result, "", Options(view=view, cell_size=size, theme=theme))
        self.image = picture(self.figure)
        self.left, self.top, self.layer = cells_of(self.figure.pages[0])
        self.cells = list(product(range(self.maze.rows), range(self.maze.cols)))

    def color(self, row, col):
        """Whole numbers are the centres of cells."""
        x, y = self.left + (col + 0.5) * self.size, self.top + (row + 0.5) * self.size
        return color_at(self.image, x, y)

    def texts(self):
        """Each text of the SVG that stands in a cell, with that cell."""
        for group in svg_root(self.figure).iterfind("{*}g"):
            left, top = map(float, re.findall(r"[-\d.]+", group.get("transform")))
            for text in group.iterfind("{*}text"):
                x, y = left + float(text.get("x")), top + float(text.get("y"))
                cell = int((y - self.top) // self.size), int((x - self.left) // self.size)
                if cell in self.maze:
                    yield text.text, cell


def cells_of(page):
    """The left, the top and the layer of a page's first maze."""
    return next(placed for placed in page.block.parts if isinstance(placed[2], CellLayer))


def color_at(image, x, y):
    return "#" + bytes(image.getpixel((int(x), int(y)))).hex().upper()


@pytest.mark.parametrize(("seed", "size"), list(enumerate([2, 5, 8, 13, 40, 100])))
@pytest.mark.parametrize("theme", THEMES)
def test_a_line_stands_where_a_room_has_a_wall_and_nowhere_else(theme, seed, size):
    drawn, wall = Drawn(seed, "rooms", size, "puzzle", theme), THEMES[theme].wall
    ends = {drawn.maze.start, *drawn.maze.exits}
    badges = ends if size > 13 else {(r + y, c + x) for r, c in ends for y, x in near(13 // size)}
    boxes = {
        (x, y)
        for box in drawn.layer.shapes()
        if box.color == wall
        for x in range(box.x, box.x + box.width)
        for y in range(box.y, box.y + box.height)
    }
    for cell, way in product(drawn.cells, SIDES):
        row, col = cell[0] + way.down / 2, cell[1] + way.right / 2
        is_shut = drawn.maze.has_wall(cell, way)
        assert ((int((col + 0.5) * size), int((row + 0.5) * size)) in boxes) == is_shut
        if size > 13 or cell not in badges:
            assert (drawn.color(row, col) == wall) == is_shut
    if size > 13:  # the PNG has its walls in its tiles, and the SVG and PDF from these boxes
        assert {color_at(drawn.image, drawn.left + x, drawn.top + y) for x, y in boxes} == {wall}


def near(reach):
    return product(range(-reach, reach + 1), repeat=2)


@pytest.mark.parametrize("seed", range(6))
def test_the_path_runs_from_centre_to_centre_of_the_rooms(seed):
    drawn = Drawn(seed, "rooms and exits", 60)
    steps = set(map(frozenset, pairwise(drawn.result.path)))
    for cell, way in product(drawn.cells, SIDES):
        between = drawn.color(cell[0] + way.down / 2, cell[1] + way.right / 2)
        assert (between == COLOR.path) == ({cell, way.beyond(cell)} in steps)


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS * 3)))
def test_every_exit_is_lettered_and_every_cost_over_1_is_written(seed, kind):
    drawn = Drawn(seed, kind, 60)
    costs = zip(drawn.maze.cost_grid, drawn.cells, strict=False)
    expected = [("S", drawn.maze.start), *(("E", cell) for cell in drawn.maze.exits)]
    expected += [(str(cost), cell) for cost, cell in costs if cost > 1]
    assert sorted(drawn.texts()) == sorted(expected)


@pytest.mark.parametrize("size", [4, 60])
@pytest.mark.parametrize("theme", THEMES)
def test_a_dearer_cell_is_further_from_the_floors_colour(theme, size):
    spec = {"grid": "S.......159.......E".replace(".", "1"), "costs": "numbers"}
    figure = mazetool.draw(spec, "puzzle", theme=theme, cell_size=size)
    (left, top, _), image = cells_of(figure.pages[0]), picture(figure)
    shades = [image.getpixel((left + col * size + size // 2, top + 2)) for col in (8, 9, 10)]
    floor = bytes.fromhex(THEMES[theme].floor[1:])
    cheap, middling, dear = (abs(sum(shade) - sum(floor)) for shade in shades)
    assert 0 == cheap < middling < dear


def test_a_wrong_answer_stops_at_the_wall_that_it_goes_through():
    maze = mazetool.load(ROOMS).maze
    page = answer_page(maze, None, [(0, 0), (0, 1), (0, 2), (1, 2)], (0, 2), ())
    left, top, layer = cells_of(page)
    image, size = Image.open(BytesIO(png_bytes(page))).convert("RGB"), layer.size
    assert color_at(image, left + size, top + size / 2) == COLOR.path
    assert color_at(image, left + 2.5 * size, top + size) == COLOR.floor


@pytest.mark.parametrize("spec", [ROOMS | {"algorithm": "stack"}, ROOMS, COSTS, EXITS])
@pytest.mark.parametrize("view", VIEWS)
def test_every_view_draws_them_in_chinese_in_every_format(view, spec):
    needs("wqy-microhei.ttc", fonts._find)
    more = {"code": "pseudo", "step": 4} if view == "slides" else {}
    figure = mazetool.draw(spec | {"name": "口袋"}, view, lang="zh", **more)
    text = " ".join(svg_root(figure).itertext())
    assert set(re.findall("[A-Za-z]*[a-z]{2,}", text)) <= {"solve", "true", "false", "Dijkstra"}
    assert "出口" in pdf_texts(figure.to_bytes("pdf"))[0]
    assert picture(figure).width == figure.pages[0].block.width


def test_a_stack_is_never_called_a_queue():
    needs("wqy-microhei.ttc", fonts._find)
    spec = {"grid": "S.#E\n..#.\n", "algorithm": "stack"}
    figure = mazetool.draw(spec, "slides", code="pseudo", lang="zh")
    text = " ".join(t for page in range(len(figure.pages)) for t in svg_texts(figure, page + 1))
    assert ("栈" in text, "队列" in text) == (True, False)


@pytest.mark.parametrize(
    "spec",
    [POCKET | {"algorithm": "stack"}, COSTS, COSTS | {"algorithm": "astar", "ties": "oldest"}],
)
def test_a_slide_lists_first_the_cell_that_is_taken_next(spec):
    result = mazetool.solve(spec)
    shown = pairwise(scenes(result))
    firsts = [now.rows[0].cell for now, then in shown if then.event.kind == "visit"]
    assert firsts == list(result.visits)


def test_a_solution_states_its_cost():
    assert "6 moves, cost 6" in svg_texts(mazetool.draw(COSTS))


@pytest.mark.parametrize("size", [2, 3, 7, 8, 12, 50])
def test_a_png_has_exactly_the_walls_of_the_vector_formats(size):
    layer = Drawn(5, "rooms", size, "puzzle").layer
    maze, area = layer.snapshot.maze, (9 * size, 9 * size)
    expected = Image.new("RGB", area, COLOR.floor)
    for walls in inner_walls, outer_walls:
        for box in walls(maze, size, COLOR.wall):
            expected.paste(box.color, box_corners(box, size, size))
    page = Page(Block(*area, [(size, size, layer)]), COLOR)
    assert Image.open(BytesIO(png_bytes(page))).convert("RGB").tobytes() == expected.tobytes()
