"""A random maze in random symbols, spacing and header comes back the same, or is asked about."""

import json
import os
import re
import shlex
from random import Random

import pytest

import mazetool
from tests.helpers import write

ROUNDS = int(os.getenv("FUZZ_ROUNDS", "600"))
WALLS = ["#", "X", "x", "*", "@", "%", "W", "+", "█", "🧱", "⬛\ufe0f", "B"]
OPENS = [" ", ".", "-", "_", "O", "o", "0", "⬜\ufe0f"]
ENDS = ["SE", "se", "SF", "SG", "sg", "AB", "23", "pq", "!`"]
HINTED = re.compile(r"""--cells (?:"[^"]*"|'[^']*')|--cell-size \d""")


def random_rows(random):
    """Walls all round, some inside, and an exit that may be a gap in the border."""
    height, width = random.randint(4, 9), random.randint(4, 12)
    rows = [["#"] * width for _ in range(height)]
    inside = [(row, col) for row in range(1, height - 1) for col in range(1, width - 1)]
    opened = random.sample(inside, max(4, len(inside) * random.randint(4, 9) // 10))
    for (row, col), symbol in zip(opened, "SE" + "." * len(inside), strict=False):
        rows[row][col] = symbol
    if random.random() < 0.3:
        rows[opened[0][0]][-1] = "."
    return ["".join(row) for row in rows]


def solvable_rows(random):
    """A maze with a path, whose border is a wall, a part of the maze, or an open way round."""
    while True:
        rows = random_rows(random)
        inside = [row[1:-1] for row in rows[1:-1]]
        if len(inside) > 2 and len(inside[0]) > 2 and "#" in "".join(inside):
            lane = ["." * len(rows[0])]
            rows = random.choice([rows, inside, lane + [f".{row}." for row in inside] + lane])
        if mazetool.solve(mazetool.load({"grid": rows})).solved:
            return rows


def random_symbols(random):
    return random.choice([("1", "0"), *[(random.choice(WALLS), random.choice(OPENS))] * 4])


def random_text(random, rows, wall, floor):
    ends = random.choice([pair for pair in ENDS if wall not in pair])
    symbols = dict(zip("#.SE", (wall, floor, *ends), strict=True))
    cells = [[symbols[symbol] for symbol in row] for row in rows]
    form = random.choice(["", "", " ", "  ", ",", ", ", ";", "\t", "json", "java", "strings"])
    if form == "json":
        return json.dumps({"maze": cells}, ensure_ascii=False)
    if form == "java":
        body = ",\n".join("{'" + "', '".join(row) + "'}" for row in cells)
        return f"int[][] d = {{{{0, 1}}, {{-1, 0}}}};\nchar[][] maze = {{ // it's\n{body}\n}};"
    if form == "strings":
        return "maze = [\n" + "".join(f'    "{"".join(row)}",\n' for row in cells) + "]"
    lines = [form.join(row) for row in cells]
    if random.random() < 0.5:
        lines = [line.rstrip(" ") for line in lines]
    header = random.choice(["", "", "{} {}\n", "{1} {0}\n", "{}\n{}\n", "{},{}\n", "{}x{}\n\n"])
    return header.format(len(rows), len(rows[0])) + "\n".join(lines) + random.choice(["", "\n"])


def test_a_maze_comes_back_the_same_or_is_refused():
    random, refused = Random(os.getenv("FUZZ_SEED", "0")), 0
    for _ in range(ROUNDS):
        rows = random_rows(random)
        text = random_text(random, rows, *random_symbols(random))
        # No custom says which of these is the start.
        cells = next(({"start": s, "exit": e} for s, e in ("pq", "!`") if e in text), None)
        try:
            maze = mazetool.import_maze(write("maze.txt", text), cells=cells).maze
        except mazetool.SpecError:  # a maze with no path is asked about if another reading has one
            refused += mazetool.solve({"grid": rows}).solved
            continue
        assert maze == mazetool.load({"grid": rows}).maze, text
    assert refused < 0.08 * ROUNDS


def test_a_hint_has_the_right_reading_among_its_choices(cli):
    def mazes_by(*options):
        """What the file gives with these options, or with each that a hint then offers."""
        ran = cli("import", "maze.txt", "-o", "out", "--force", *options)
        if ran.code == 0:
            return [mazetool.load("out/maze.yaml").maze]
        assert len(options) < 8, "the hints go in a circle"
        choices = HINTED.findall(ran.err)
        return [maze for choice in choices for maze in mazes_by(*options, *shlex.split(choice))]

    random, read, asked = Random(os.getenv("FUZZ_SEED", "0")), 0, 0
    for _ in range(rounds := ROUNDS // 5):
        rows, (wall, floor) = solvable_rows(random), random_symbols(random)
        # Against a convention, a path both ways or an open border would be past telling.
        swapped = [row.translate(str.maketrans("#.", ".#")) for row in rows]
        is_plain = not mazetool.solve(mazetool.load({"grid": swapped})).solved and "#" in rows[0]
        if is_plain and floor != " ":
            wall, floor = random.sample([wall, floor], 2)
        write("maze.txt", text := random_text(random, rows, wall, floor))
        if mazes := mazes_by():
            assert mazetool.load({"grid": rows}).maze in mazes, text
            read, asked = read + 1, asked + (len(mazes) > 1)
    assert read > 0.85 * rounds
    assert asked > 0.1 * rounds


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("3 7\n. # #\nB # #\n# . #\n# # #\n# # #\n# . #\n# # A\n", '"wall=.,open=#"'),
        ("          %\n        % 3\n    2 %    \n", "write . for each cell"),
        ('maze = [\n"     ",\n" #S  ",\n"  #E ",\n"     ",\n]', "write . for each cell"),
        ("1,1,1,1\n1,i,0,s\n1,0,0,1\n1,1,1,1\n", "start=i,exit=s"),
    ],
)
def test_a_doubt_is_asked_about_with_no_choice_that_misleads(text, offered):
    with pytest.raises(mazetool.SpecError, match=re.escape(offered)):
        mazetool.import_maze(write("maze.txt", text))


def test_a_size_line_is_no_row_of_a_drawing_whose_ends_are_digits():
    text = "5,6\n######\n#   2#\n# ##3#\n#   ##\n######\n"
    assert mazetool.import_maze(write("maze.txt", text)).maze.start == (1, 4)
