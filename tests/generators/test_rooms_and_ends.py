import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazetool
from mazetool.maze import SIDES, Direction
from tests.generators.test_generate import PERFECT, SEEDS


@settings(max_examples=40)
@given(st.sampled_from(PERFECT), st.integers(1, 7), st.integers(2, 7), SEEDS, st.booleans())
def test_rooms_have_the_walls_of_the_same_maze_in_blocks(generator, rows, cols, seed, doors):
    same = {"seed": seed, "doors": doors, "min_dead_ends": 0}
    rooms = mazetool.generate(generator, rows=rows, cols=cols, rooms=True, **same).maze
    blocks = mazetool.generate(generator, rows=2 * rows + 1, cols=2 * cols + 1, **same).maze
    assert (rooms.rows, rooms.cols, rooms.exit) == (rows, cols, (rows - 1, cols - 1))
    for row, col in (divmod(room, cols) for room in range(rows * cols)):
        for way in SIDES:
            beside = way.beyond((2 * row + 1, 2 * col + 1))
            assert rooms.has_wall((row, col), way) != blocks.is_open(beside)


def test_doors_are_beside_the_chosen_ends():
    maze = mazetool.generate(rows=7, cols=9, start=(3, 1), exit=(1, 5), doors=True, seed=1).maze
    cells = [divmod(cell, 9) for cell in range(63)]
    assert (maze.start, maze.exit) == ((3, 1), (1, 5))
    assert [c for c in cells if maze.is_on_border(c) and maze.is_open(c)] == [(0, 5), (3, 0)]


@pytest.mark.parametrize("extra", ["", "--unsolvable", "--loops 2"])
def test_a_batch_of_rooms_loads_and_can_be_made_again(cli, extra):
    options = "--rooms --rows 4 --cols 5 --start 2,0 --exit 0,4 --doors --count 5 --seed 3"
    assert cli("generate", "-o", "a", *options.split(), *extra.split()).code == 0
    specs = [mazetool.load(path) for path in sorted(Path("a").glob("*.yaml"))]
    assert len({spec.maze for spec in specs}) == 5
    assert {spec.search().solved for spec in specs} == {extra != "--unsolvable"}
    assert not specs[0].maze.has_wall((2, 0), Direction.LEFT)
    cli(*shlex.split(specs[0].description.partition("mazetool ")[2]), "-o", "b")
    assert mazetool.load("b/maze-001.yaml") == specs[0]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--start 0,1", "is not inside the outer wall"),
        ("--rooms --exit 21,0", "rows run from 0 to 20"),
        ("--start 2,2", "is on a line of walls"),
        ("--start 3,3 --doors", "is not beside the outer wall"),
        ("--exit 1,1", "are both [1, 1]"),
        ("--start top", "takes ROW,COL"),
        ("--rooms --density 0.2", "made of blocks"),
        ("--rooms --strategy down,northeast", "no diagonal"),
    ],
)
def test_what_makes_no_sense_is_refused(cli, options, reason):
    ran = cli("generate", "-o", "a", *options.split())
    assert (ran.code, reason in ran.err) == (2, True)
