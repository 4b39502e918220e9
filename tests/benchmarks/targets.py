"""Each speed target. A row: the work, our figure, the comparison, the target, if it is met."""

import sys
from functools import partial
from pathlib import Path

import mazetool
from mazetool.maze import split_rows
from tests.benchmarks import inputs, rivals
from tests.benchmarks.measuring import RIVAL_SECONDS, call, call_rival, command, process, program
from tests.helpers import ROOT

PLAIN = Path(__file__).with_name("plain.py")


def _ratio(work, ours, rival, theirs, least):
    ratio = theirs / ours
    target = f"{least}x" if least else ""
    return work, f"{ours:.3g} s", f"{ratio:.1f}x {rival} ({theirs:.3g} s)", target, ratio >= least


def _within(work, run, seconds):
    return work, f"{run.seconds:.3g} s", "", f"under {seconds} s", run.seconds < seconds


def _against_plain(specs, size):
    ours = command(f"solve {specs} --cell-size {size}")
    grids = {file.name: file.read_bytes() for file in Path("out").glob("*.txt")}
    theirs = process(sys.executable, PLAIN, specs, "out", size)
    assert grids == {file.name: file.read_bytes() for file in Path("out").glob("*.txt")}
    return ours, theirs


def batch(seed):
    ours, plain = _against_plain(inputs.mixed(seed, 1000), 32)
    yield _ratio("`solve`, 1,000 mixed specs", ours.seconds, "the plain script", plain.seconds, 8)


def large(seed):
    ours, plain = _against_plain(inputs.square(seed, 2001).parent, 2)
    yield _ratio("`solve`, 2001x2001", ours.seconds, "the plain script", plain.seconds, 10)
    memory = f"{ours.megabytes:.0f} MB", f"the plain script: {plain.megabytes:.0f} MB"
    yield "Its memory", *memory, "less", ours.megabytes < plain.megabytes


def single(_):
    ours, plain = _against_plain(inputs.textbook(), 56)
    yield _ratio("`solve`, the textbook maze", ours.seconds, "the plain script", plain.seconds, 1)


def validate(seed):
    specs = inputs.mixed(seed, 1000)
    schema = "--schemafile", ROOT / "schemas/maze.schema.json"
    theirs = process(program("check-jsonschema"), *schema, *specs.iterdir()).seconds
    ours = command(f"validate {specs}").seconds
    yield _ratio("`validate`, 1,000 mixed specs", ours, "check-jsonschema", theirs, 20)


def search(seed):
    maze = mazetool.load(inputs.square(seed, 1001)).maze
    grid = list(map(list, split_rows(maze.walls, maze.cols)))
    spec = {"grid": grid, "start": maze.start, "exit": maze.exit}
    shared = {"python-pathfinding": rivals.pathfinding_bfs, "tcod (C)": rivals.tcod_dijkstra}
    for algorithm, networkx in (
        ("backtracking", rivals.networkx_dfs),
        ("bfs", rivals.networkx_bfs),
    ):
        ours, moves = call(partial(lambda a: mazetool.solve(spec, algorithm=a).moves, algorithm))
        for name, rival in {"networkx": networkx, **shared}.items():
            theirs, their_moves = call(partial(rival, grid, maze.start, maze.exit))
            assert their_moves == moves
            work = f"{algorithm}, 1001x1001, lists to path"
            yield _ratio(work, ours, name, theirs, 0 if "(C)" in name else 20)


def memory(_):
    run = command(f"solve {inputs.snake(4999)}")
    figure = f"{run.megabytes:.0f} MB, {run.seconds:.3g} s"
    yield "`solve`, a snake through 4999x4999", figure, "", "under 1 GB", run.megabytes < 1000


def growth(seed):
    for what, small, large in (
        ("cells", *(f"solve {inputs.snake(side)}" for side in (949, 3001))),
        ("specs", *(f"solve {inputs.mixed(seed, count)}" for count in (1000, 10_000))),
        ("submissions", *("check " + " ".join(inputs.course(seed, n)) for n in (500, 5000))),
    ):
        before, after = (command(line, status=what == "submissions") for line in (small, large))
        times = after.seconds / before.seconds
        sizes = f"memory {before.megabytes:.0f} to {after.megabytes:.0f} MB"
        yield f"Ten times the {what}", f"{times:.1f}x the time", sizes, "at most 12x", times <= 12


def checking(seed):
    run = command("check " + " ".join(inputs.course(seed, 500)), status=1)
    yield _within("`check`, 500 submissions of 10 mazes", run, 5)
    run = command(f"check {' '.join(inputs.java_class(seed, 100))} --call setWay", status=1)
    yield _within("`check --call`, 100 Java submissions, 5 mazes", run, 20)
    audit = f"audit {inputs.textbook()} --write-mazes out --seed {seed}"
    yield _within("`audit --write-mazes`, the textbook maze", command(audit), 3)


def figures(seed):
    run = command(f"draw {inputs.square(seed, 41)} --view steps")
    yield _within("Animation of 41x41", run, 3)
    yield "Its memory", f"{run.megabytes:.0f} MB", "", "under 300 MB", run.megabytes < 300
    run = command(f"draw {inputs.mixed(seed, 100)} --view worksheet")
    yield _within("Worksheet of 100 mixed specs", run, 3)


def generating(seed):
    for name, rival in rivals.MAZELIB.items():
        ours, _ = call(partial(mazetool.generate, name, rows=501, cols=501, seed=seed))
        theirs = call_rival(rival(250, 250).generate)
        against = "mazelib" if theirs else "mazelib, stopped"
        least = 1 if name == "division" else 2
        yield _ratio(f"`{name}`, 501x501", ours, against, theirs or RIVAL_SECONDS, least)
    yield _within(
        "`import`, a 2001x2001 PNG", command(f"import {inputs.picture(seed, 2001)} -o out"), 1
    )


TARGETS = [batch, large, single, validate, search, memory, growth, checking, figures, generating]
