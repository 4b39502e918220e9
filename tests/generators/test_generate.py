import shlex
from collections import Counter
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazetool
from mazetool.generators.perfect import wilson
from mazetool.maze import split_rows
from tests.helpers import ORDERS, STEPS, graph_of, write

PERFECT = ["backtracker", "prim", "kruskal", "wilson", "division"]
SEEDS = st.integers(0, 10**6)


def graph(spec, strategy=ORDERS[0]):
    grid = split_rows(spec.maze.walls, spec.maze.cols)
    return graph_of({"grid": grid, "strategy": strategy}).to_undirected()


@pytest.mark.parametrize("generator", PERFECT)
@given(rows=st.integers(3, 16), cols=st.integers(3, 16), seed=SEEDS)
def test_a_perfect_maze_is_connected_without_loops(generator, rows, cols, seed):
    spec = mazetool.generate(generator, rows=rows, cols=cols, seed=seed, min_dead_ends=0)
    maze, cells = spec.maze, graph(spec)
    assert nx.is_tree(cells)
    assert (maze.rows, maze.cols, maze.start, maze.exit) == (
        rows,
        cols,
        (1, 1),
        (rows - 2, cols - 2),
    )
    assert not any(map(maze.is_on_border, cells))
    assert len(cells) >= 2 * ((rows - 1) // 2) * ((cols - 1) // 2) - 1
    assert mazetool.load(write("a.yaml", mazetool.dump(spec))) == spec


def test_wilson_is_uniform():
    random = Random(1).random
    seen = Counter(bytes(wilson(7, 7, random)) for _ in range(192 * 100))
    assert len(seen) == 192  # the spanning trees of a 3 x 3 grid
    # Chi-squared with 191 degrees of freedom passes 257 once in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in seen.values()) < 257


@given(st.sampled_from(PERFECT), st.integers(9, 14), st.integers(1, 9), SEEDS)
def test_loops_are_counted(generator, side, loops, seed):
    spec = mazetool.generate(
        generator, rows=side, cols=side, loops=loops, seed=seed, min_dead_ends=0
    )
    assert len(nx.cycle_basis(graph(spec))) == loops


def test_shares():
    assert len(nx.cycle_basis(graph(mazetool.generate(rows=23, cols=23, loops=0.25)))) == 25
    scattered = mazetool.generate(rows=102, cols=102, density=0.2, seed=1)
    assert len(graph(scattered)) == pytest.approx(8000, abs=150)


@given(st.sampled_from([*PERFECT, "scatter"]), st.sampled_from([4, 8]), st.booleans(), SEEDS)
def test_unsolvable(generator, directions, with_loops, seed):
    strategy, loops = list(STEPS)[:directions], 0.5 * (with_loops and generator != "scatter")
    spec = mazetool.generate(generator, unsolvable=True, loops=loops, strategy=strategy, seed=seed)
    assert not nx.has_path(graph(spec, strategy), spec.maze.start, spec.maze.exit)


@given(SEEDS)
def test_demands_are_met(seed):
    spec = mazetool.generate("scatter", rows=8, cols=7, min_moves=11, min_dead_ends=4, seed=seed)
    result = mazetool.solve(spec)
    assert result.moves >= 11
    assert result.dead_ends >= 4


def test_the_seed_decides_everything_and_each_spec_says_how_to_make_it_again(cli):
    options = "--generator prim --rows 10 --loops 0.2 --min-dead-ends 3 --strategy LURD"
    seed = cli("generate", "-o", "few", "--count", 2, *options.split()).out.split()[-1]
    command = mazetool.load("few/maze-002.yaml").description.partition("mazetool ")[2]
    assert command.endswith(f"--seed {seed}")
    assert cli(*shlex.split(command), "-o", "many", "--count", 40, "--jobs", 2).code == 0
    assert Path("few/maze-002.yaml").read_bytes() == Path("many/maze-002.yaml").read_bytes()
    assert len({mazetool.load(path).maze for path in Path("many").glob("*.yaml")}) == 40


def test_by_default_every_maze_backtracks_and_is_new():
    written = mazetool.generate_batch("set", count=200, rows=9, cols=9, seed=3, jobs=2)
    specs = list(map(mazetool.load, written.files))
    assert len({spec.maze for spec in specs}) == 200
    assert all(mazetool.solve(spec).dead_ends for spec in specs)
    assert mazetool.generate(rows=9, cols=9, seed=3, number=200) == specs[-1]


def test_a_size_that_runs_out_of_mazes_says_so(cli, monkeypatch):
    monkeypatch.setattr("mazetool.generators.recipe._MOST_TRIES", 500)
    command = "generate -o set --rows 5 --cols 7 --count 30 --generator prim --force".split()
    ran = cli(*command)
    assert (ran.code, "unlike the earlier ones" in ran.err) == (2, True)
    assert cli(*command, "--allow-repeats").code == 0


def test_the_mazes_of_the_first_release_can_be_made_again():
    spec = mazetool.generate(rows=7, cols=11, seed=1, number=1, min_dead_ends=0, allow_repeats=True)
    assert mazetool.dump(spec).split()[-6:-4] == ["#S....#...#", "#####.#.#.#"]


@given(SEEDS)
def test_an_exams_variants_are_equally_hard(seed):
    limits = {"min_moves": 16, "max_moves": 20, "min_dead_ends": 4, "max_dead_ends": 6}
    result = mazetool.solve(mazetool.generate("prim", rows=11, cols=11, seed=seed, **limits))
    assert (16 <= result.moves <= 20, 4 <= result.dead_ends <= 6) == (True, True)


def test_no_spec_is_written_over_without_force(cli):
    write("set/maze-002.yaml", "mine")
    assert cli("generate", "-o", "set", "--count", 2).code == 2
    assert Path("set/maze-002.yaml").read_text() == "mine"
    assert cli("generate", "-o", "set", "--count", 2, "--force").code == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            "--min-moves 300 --count 999",
            "no maze with a path of at least 300 moves and at least 1 dead end was found",
        ),
        ("--max-moves 35", "its exit is 36 moves from its start"),
        ("--min-dead-ends 5 --max-dead-ends 4", "max_dead_ends must be at least 5"),
        ("--rows 3", "--min-dead-ends 0 takes a maze"),
        ("--min-moves 361", "no maze of 21 x 21 has"),
        ("--density 1", "no maze with a path and at least 1 dead end was found"),
        ("--density 30", "a share from 0 to 1"),
        ("--density nan", "a share from 0 to 1"),
        ("--generator prim --density 0.1", "--density is for scatter"),
        ("--loops 82", "has room for 81 loops"),
        ("--loops 1.5", "a count, or a share"),
        ("--rows 3 --cols 4 --unsolvable", "no maze with no path"),
        ("--rows 2", "rows must be at least 3"),
        ("--rows 5001 --cols 5000", "the limit is 25,000,000"),
        ("--generator wilson --rows 3 --cols 5001", "sides of at most 5,000"),
    ],
)
def test_what_cannot_be_made_is_refused(cli, monkeypatch, options, message):
    monkeypatch.setattr("mazetool.generators.recipe._MOST_TRIES", 50)
    ran = cli("generate", "-o", "set", "--jobs", 1, *options.split())  # a worker has no patch
    assert (ran.code, message in ran.err, list(Path().glob("set/*"))) == (2, True, [])
