"""One maze, typed in many ways."""

from pathlib import Path

import pytest
import yaml

import mazetool
from tests.helpers import write

ENDS = "start: [1, 1]\nexit: [2, 3]\n"
CLEAN = "dimensions: {rows: 4, cols: 5}\nwalls: [[1, 2]]\n" + ENDS
ROWS = ["11111", "10101", "10001", "11111"]


def block(header, separator="", end=""):
    return header + "".join(f"\n  {separator.join(row)}{end}" for row in ROWS) + "\n" + ENDS


FORMS = {
    "crlf and bom": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a bom": CLEAN.encode("utf-16-be"),
    "document marks": f"---\n{CLEAN}...\n---\n",
    "dimensions as a pair": "dimensions: [4, 5]\nwalls: [[1, 2]]\n" + ENDS,
    "leading zeros": "dimensions: [04, 005]\nwalls: [[01, 2.0]]\n" + ENDS,
    "empty keys": CLEAN + "openings:\ndescription:\nborder: Yes\n",
    "ranges and openings": "dimensions: [4, 5]\nborder: no\nwalls: [{from: [3, 4], to: [0, 0]}]\n"
    "openings: [{from: [2, 1], to: [2, 3]}, [1, 1], [1, 3]]\n" + ENDS,
    "aliases": "dimensions: [4, 5]\nwalls: [&a [1, 2], *a]\n" + ENDS,
    "digits": block("grid: |"),
    "spaces": block("grid: |", "  ", " "),
    "tabs": block("grid: |", "\t"),
    "commas": block("grid: |", ", ", ","),
    "folded": block("grid: >", " "),
    "no block sign": "name: 迷宫\n" + block("grid:", " "),
    "unquoted rows": "grid:\n"
    + "".join(f"  - {row}  # {n}\n" for n, row in enumerate(ROWS))
    + ENDS,
    "lists": f"grid: {[list(map(int, row)) for row in ROWS]}\n" + ENDS,
    "symbols": "grid: |\n  #####\n  #S#.#\n\n  #..E#\n  #####\n# ----\n# a remark\n",
    "quoted symbols": "grid: ['#####', '#S#.#', '#..E#', '#####']\ndimensions: [4, 5]\n" + ENDS,
    "a border over a grid": "border: true\ngrid: |\n  .....\n  .S#..\n  ...E.\n  .....\n",
    "json with tabs": '{\n\t"dimensions": [4, 5],\n\t"walls": [[1, 2]],\n'
    '\t"start": [1, 1],\n\t"exit": [2, 3]\n}',
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_maze(form):
    maze = mazetool.load(write("maze.yaml", FORMS[form])).maze
    assert maze == mazetool.Maze(4, 5, bytes(map(int, "".join(ROWS))), (1, 1), (2, 3))


def test_an_unquoted_row_keeps_its_zeros():
    spec = write("maze.yaml", "grid:\n- 0010\n- 0000\nstart: [0, 0]\nexit: [0, 3]\n")
    assert mazetool.solve(spec).grid == ["2012", "2222"]


@pytest.mark.parametrize("name", ["no", "2024", "1.10", "2024-13-01", "0010", "../../up", "迷宫"])
def test_a_name_is_kept_as_typed(name):
    assert mazetool.load(write("maze.yaml", f"name: {name}\n{CLEAN}")).name == name


@pytest.mark.parametrize(
    "typed",
    [
        "URDL",
        "nesw",
        "up right down left",
        "Up, Right, Down, Left",
        "up-right-down-left",
        "north-east-south-west",
        "上->右->下->左",
        "上右下左",
        "up → right → down → left",
        "[N, e, South, 左]",
        "[URDL]",
    ],
)
def test_strategies(typed):
    spec = mazetool.load(write("maze.yaml", f"{CLEAN}strategy: {typed}\n"))
    assert [direction.word for direction in spec.strategy] == ["up", "right", "down", "left"]


def test_defaults():
    spec = mazetool.load(write("week 1.yaml", CLEAN))
    assert (spec.name, spec.accept, spec.points, spec.names_strategy) == (
        "week 1",
        "exact",
        1,
        False,
    )
    assert mazetool.load({"grid": "SE", "algorithm": "bfs"}).accept == "shortest"


def test_a_dict_may_hold_tuples():
    spec = {"grid": ((0, 0), (1, 0)), "start": (0, 0), "exit": (1, 1)}
    assert mazetool.solve(spec).directions == "RD"


def test_a_mapping_may_take_the_keys_of_another():
    text = "grid: S...E\nwalls: [&a {from: [0, 1], to: [0, 1]}, {<<: *a, to: [0, 2]}]"
    assert list(mazetool.load(write("maze.yaml", text)).maze.walls) == [0, 1, 1, 0, 0]


def test_merged_keys_are_those_that_pyyaml_gives():
    text = "<<: [{name: a, points: 2}, {name: b, accept: valid, points: 3}]\npoints: 4\ngrid: S.E"
    assert mazetool.load(write("maze.yaml", text)) == mazetool.load(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("<<:\n  - {name: a}\n  - {points: many}\ngrid: S.E", (3, 14), "points"),
        ("<<:\n  grid: |\n    S.?E", (3, 7), "unknown symbol"),
        ("grid: S.E\n<<: 3", (2, 1), "takes the keys of other mappings"),
    ],
)
def test_a_slip_in_merged_keys_is_told_where_it_was_typed(text, place, words):
    (problem,) = mazetool.validate(write("maze.yaml", text)).problems
    assert ((problem.line, problem.col), words in problem.message) == (place, True)


def test_assignments_and_figures_files_take_merged_keys():
    write("a.yaml", "grid: S.E\naccept: valid")
    parts = "[&one {name: a, mazes: a.yaml, points: 3}, {<<: *one, name: b}]"
    work = mazetool.load_assignment(write("work.yaml", f"assignment: A\nparts: {parts}"))
    assert [(part.name, part.points) for part in work.parts] == [("a", 3), ("b", 3)]
    figures = "figures: [&one {specs: a.yaml, format: svg, name: x}, {<<: *one, name: y}]"
    mazetool.draw_batch(write("figures.yaml", figures), "img")
    assert sorted(path.name for path in Path("img").glob("*.svg")) == ["x.svg", "y.svg"]
