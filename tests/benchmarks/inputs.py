"""Inputs made from a seed. Each is written once, into the current folder."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from zipfile import ZipFile

from PIL import Image

import mazetool
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import catalogue
from mazetool.maze import in_words
from mazetool.output import digit_rows
from tests.helpers import ORDERS, ROOT, TEXTBOOK, write

SLIPS = [
    ("] = 3", "] = 2"),
    ("i - 1, j", "i + 1, j"),
    ("i, j - 1", "i - 1, j - 1"),
    ("[6][5]", "[7][6]"),
]
ANY = {"min_dead_ends": 0, "allow_repeats": True}
PERFECT = ["backtracker", "prim", "kruskal", "wilson", "division"]


def textbook():
    return write("textbook/maze.yaml", TEXTBOOK).parent


@cache
def mixed(seed, count):
    """6x6 to 31x31, a third perfect and the rest scattered. Half are lists of walls."""
    random = Random(seed)
    for number in range(count):
        rows, cols = random.randint(6, 31), random.randint(6, 31)
        options = {"rows": rows, "cols": cols, "strategy": random.choice(ORDERS)}
        kind = "scatter" if number % 3 else random.choice(PERFECT)
        spec = mazetool.generate(kind, seed=seed, number=number, **options, **ANY)
        text = _as_wall_list(spec) if number % 2 else mazetool.dump(replace(spec, description=""))
        file = write(f"mixed-{count}/{number}.yaml", text)
    return file.parent


def _as_wall_list(spec):
    maze = spec.maze
    inside = ((row, col) for row in range(1, maze.rows - 1) for col in range(1, maze.cols - 1))
    walls = "".join(f"\n  - {list(cell)}" for cell in inside if not maze.is_open(cell))
    return (
        f"dimensions: {{rows: {maze.rows}, cols: {maze.cols}}}\nwalls: {walls or []}\n"
        f"start: {list(maze.start)}\nexit: {list(maze.exit)}\n"
        f"strategy: [{in_words(spec.strategy)}]\n"
    )


@cache
def square(seed, side):
    """A perfect maze, as a spec alone in its folder."""
    spec = mazetool.generate("kruskal", rows=side, cols=side, seed=seed)
    return write(f"square-{side}-{seed}/maze.yaml", mazetool.dump(spec))


@cache
def rooms(seed, side):
    spec = mazetool.generate("kruskal", rows=side, cols=side, seed=seed, rooms=True)
    return write(f"rooms-{side}/maze.yaml", mazetool.dump(spec))


def costed(seed, side):
    """An open field with a cost from 1 to 9 in each cell, inside a ring of wall."""
    random, wall = Random(seed), [0] * side
    inside = [[0, *random.choices(range(1, 10), k=side - 2), 0] for _ in range(side - 2)]
    ends = {"start": [1, 1], "exit": [side - 2] * 2}
    return {"grid": [wall, *inside, wall], "costs": "numbers", "algorithm": "dijkstra", **ends}


def snake(side):
    """An open room whose path covers nearly every cell."""
    text = f"dimensions: [{side}, {side}]\nstart: [1, 1]\nexit: {[side - 2] * 2}\nstrategy: DURL"
    return write(f"snake-{side}.yaml", text)


@cache
def picture(seed, side):
    maze = mazetool.load(square(seed, side)).maze
    image = Image.frombytes("L", (side, side), maze.walls).point([255] + [0] * 255)
    image.putpixel((1, 0), 255)
    image.putpixel((side - 2, side - 1), 255)
    image.convert("1").save(name := f"picture-{side}.png")
    return name


@cache
def table(seed, side):
    walls = mazetool.load(square(seed, side)).maze.walls
    return write(f"table-{side}.csv", digit_rows(walls, side).replace(b" ", b","))


@cache
def course(seed, submissions):
    """Ten mazes, and a folder of answers for each learner. A third have a bug."""
    files = mazetool.generate_batch(
        "ten", "scatter", count=10, rows=12, cols=12, seed=seed, force=True
    )
    keys, random = [AnswerKey(mazetool.load(file)) for file in files.files], Random(seed)
    for number in range(submissions):
        bug = random.choice(catalogue(keys[0].spec.strategy)) if number % 3 == 0 else None
        for maze, key in enumerate(keys, start=1):
            grid = bug.solver.run(key.maze, key.blank) if bug else key.result.marks
            printed = digit_rows(key.maze.walls, 12) + b"after:\n" + digit_rows(grid, 12)
            write(f"class-{submissions}/{number}/maze-{maze:03}.txt", printed)
    return "ten", f"class-{submissions}/*"


@cache
def assignment(seed):
    """Five mazes of the textbook's size."""
    options = {"count": 5, "rows": 8, "cols": 7, "min_dead_ends": 2, "seed": seed, "force": True}
    mazetool.generate_batch("five", "scatter", **options)
    return write("five.yaml", "assignment: Week 5\nmazes: five\ncall: setWay\n")


def keys(seed):
    """Those mazes and their answers, for the plain script."""
    assignment(seed)
    results = map(mazetool.solve, sorted(Path("five").glob("*.yaml")))
    lines = ("".join([*map(str, r.maze.walls), " ", *r.grid, "\n"]) for r in results)
    return write("keys.txt", "".join(lines))


def program(suffix, number, random):
    """A learner's usual work, with a main that solves a maze of its own. A third have a bug."""
    source = (ROOT / f"tests/benchmarks/learners/Maze{suffix}").read_text()
    if number % 3 == 0:
        source = source.replace(*random.choice(SLIPS))
    return re.sub(r"\bmap\b", f"map{random.randrange(10**6)}", source)  # no two are the same


@cache
def programs(seed, suffix, count):
    random = Random(seed)
    names = (f"class{suffix}/{number}/Maze{suffix}" for number in range(count))
    return [write(name, program(suffix, n, random)) for n, name in enumerate(names)]


@cache
def download(seed, count):
    """As Canvas zips it: half Java, and half Python."""
    random = Random(seed)
    with ZipFile(name := f"canvas-{count}.zip", "w") as archive:
        for number in range(count):
            suffix = ".java" if number % 2 else ".py"
            source = program(suffix, number, random)
            archive.writestr(f"learner_{number + 1}_{number + 9000}_Maze{suffix}", source)
    return name
