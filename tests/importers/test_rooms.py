from random import Random

import pytest

import mazetool
from mazetool.maze import SIDES
from tests.helpers import write
from tests.importers.drawing import carve, paint

DRAWING = """\
o---o---o---o
| S     | G |
o---o   o   o
| G         |
o---o---o   o
"""
DOORS = "+--+  +\n|     |\n+  +--+\n|      \n+--+--+\n"


def test_a_drawing_keeps_its_rooms_and_all_its_exits(cli):
    out = cli("import", write("a.txt", DRAWING), "--rooms", "-o", "out").out
    assert "2 x 3 rooms" in out
    assert "[0, 0] to 2 exits; shortest path 3 moves" in out
    maze = mazetool.load("out/a.yaml").maze
    assert maze.exits == ((0, 2), (1, 0))
    assert maze == mazetool.import_maze("a.txt", rooms=True).maze
    assert mazetool.import_maze("a.txt", rooms=True, exit=(1, 2)).maze.exits == ((1, 2),)


def test_hints_count_rooms(cli):
    ran = cli("import", write("a.txt", DOORS), "--rooms", "-o", "out")
    assert "--start 0,1 --exit 1,1" in ran.err
    assert "rows run from 0 to 1" in cli("import", "a.txt", "--rooms", "--start=3,3", "-oout").err


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("#####\n#S.E#\n#.###\n#####\n", "not walls between rooms"),
        ("#####\n#S.E#\n#.###\n#..##\n#####\n", "not walls between rooms"),
        ("#####\n#S..#\n##.##\n#..E#\n#####\n", "not walls between rooms"),
        ("#####\n#SE.#\n#####\n", "between two rooms"),
    ],
)
def test_what_rooms_cannot_hold_is_refused(cli, text, reason):
    ran = cli("import", write("a.txt", text), "--rooms", "-o", "out")
    assert (ran.code, reason in ran.err) == (2, True)


@pytest.mark.parametrize("seed", range(5))
def test_a_picture_keeps_its_walls_and_doors(tmp_path, seed):
    grid, _ = carve(Random(seed), 5, 6)
    grid[0][1] = grid[10][11] = "."
    paint(grid, 2, 14).save(file := tmp_path / "a.png")
    maze = mazetool.import_maze(file, rooms=True).maze
    assert (maze.rows, maze.cols, maze.start, maze.exits) == (5, 6, (0, 0), ((4, 5),))
    for row, col in (divmod(room, 6) for room in range(30)):
        for way in SIDES:
            beside = grid[2 * row + 1 + way.down][2 * col + 1 + way.right]
            assert maze.has_wall((row, col), way) == (beside == "#")
    grid[5][0] = "."
    paint(grid, 2, 14).save(file)
    assert mazetool.import_maze(file, rooms=True, start=(0, 0)).maze.exits == ((2, 0), (4, 5))
    grid[3][3], grid[7][9] = "ES"
    paint(grid, 2, 14).save(file)
    maze = mazetool.import_maze(file, rooms=True).maze
    assert (maze.start, maze.exits) == ((3, 4), ((1, 1),))
