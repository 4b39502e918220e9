"""Files that hold more than a maze: results, routes, trails, titles and other sheets."""

import json
from pathlib import Path

import pytest
from openpyxl import Workbook

import mazetool
from tests.helpers import write

ROWS = ["#######", "#S..#E#", "#.#.#.#", "#.#...#", "#######"]
MAZE = mazetool.load({"grid": ROWS}).maze
ENDS = {"start": (1, 1), "exit": (1, 5)}
DIGITS = [[int(symbol == "#") for symbol in row] for row in ROWS]
ROOMS = {"rooms": "+--+--+--+\n|S    |E |\n+  +  +  +\n|  |     |\n+--+--+--+"}
COSTED = {"grid": ["S.F#", ".FFE"], "costs": {"F": 12}}
UPRIGHT = {"grid": ["S", "F", "E"], "costs": {"F": 12}}


def solved(cli, spec, *options):
    """Solve a spec into out/a.txt and out/a.json, and return its maze."""
    cli("solve", write("a.yaml", json.dumps(spec)), "-o", "out", "--format=txt,json", *options)
    return mazetool.load(spec).maze


def imported(text, **options):
    return mazetool.import_maze(write("maze.txt", text), **options).maze


def facts(maze):
    return maze.cols, maze.walls, maze.sides, maze.costs, maze.start, maze.exits


@pytest.mark.parametrize(
    "spec",
    [{"grid": ROWS}, {"grid": ["S#E"]}, {"grid": ["E.S#E"]}, ROOMS, COSTED, UPRIGHT],
)
def test_a_json_result_gives_its_maze(cli, spec):
    maze = solved(cli, spec)
    assert cli("import", "out/a.json", "-o", "back").code == 0
    assert facts(mazetool.load("back/a.yaml").maze) == facts(maze)


def test_a_json_result_takes_other_ends_and_no_other_walls(cli):
    solved(cli, {"grid": ["E.S#E"]})
    assert mazetool.import_maze("out/a.json", exit=(0, 1)).maze.exits == ((0, 1),)
    for options, message in ({"start": (0, 3)}, "wall"), ({"invert": True}, "leave out --invert"):
        with pytest.raises(mazetool.SpecError, match=message):
            mazetool.import_maze("out/a.json", **options)
    with pytest.raises(mazetool.SpecError, match="not valid JSON"):
        imported(Path("out/a.json").read_text()[:-20])


@pytest.mark.parametrize("style", ["digits", "symbols", "textbook"])
def test_a_text_result_gives_its_maze(cli, style):
    solved(cli, {"grid": ROWS}, "--text", style)
    assert mazetool.import_maze("out/a.txt", **ENDS).maze == MAZE


@pytest.mark.parametrize("style", ["digits", "symbols", "textbook"])
def test_a_text_result_with_costs_is_refused(cli, style):
    solved(cli, COSTED, "--text", style)
    with pytest.raises(mazetool.SpecError, match="does not hold each cell's cost"):
        mazetool.import_maze("out/a.txt", start=(0, 0), exit=(1, 3))


def test_a_text_result_of_rooms(cli):
    maze = solved(cli, ROOMS)
    assert facts(mazetool.import_maze("out/a.txt", rooms=True).maze) == facts(maze)


def test_a_route_beside_a_maze_is_passed_over_and_more_walls_are_not():
    cells = [[1, 1], [1, 2], [1, 3]]
    assert imported(json.dumps({"route": cells, "maze": DIGITS}), **ENDS) == MAZE
    with pytest.raises(mazetool.SpecError, match="a second array"):
        imported(json.dumps({"walls": cells, "maze": DIGITS}), **ENDS)


@pytest.mark.parametrize(("mark", "cells"), [("o", None), ("*", None), ("~", {"path": "~"})])
def test_a_trail_between_thin_walls_is_open(mark, cells):
    text = "+--+--+--+\n|S????|E |\n+  +??+??+\n|  |?????|\n+--+--+--+"
    assert imported(text.replace("?", mark), cells=cells) == MAZE


def test_a_trail_symbol_can_be_named_as_an_end():
    assert imported(ROOMS["rooms"].replace("E", "*"), cells={"exit": "*"}) == MAZE


def test_a_stated_size_fills_up_short_rows():
    maze = imported("3 4\n0 0\n2 1\n \n* *\n*\n", cells={"wall": "*", "open": "space"})
    assert maze == mazetool.load({"grid": ["S...", "#.#.", "#E.."]}).maze


def workbook(*sheets):
    book = Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save("maze.xlsx")
    return mazetool.import_maze("maze.xlsx", **ENDS).maze


@pytest.mark.parametrize(
    "sheets",
    [
        [[["Homework 4: the garden"], [], *DIGITS]],
        [[], DIGITS],
        [[[]] * 2, [["Garden"], *DIGITS], [["Answers"]]],
        [[["Spring term"], ["Turn to the next sheet"]], DIGITS],
    ],
)
def test_a_title_and_earlier_sheets_are_passed_over(sheets):
    assert workbook(*sheets) == MAZE


@pytest.mark.parametrize("sheets", [[[["Mauer", 0]], DIGITS], [[["0 is a wall"], *DIGITS]]])
def test_words_that_may_explain_the_symbols_are_not(sheets):
    with pytest.raises(mazetool.SpecError):
        workbook(*sheets)
