"""What `import` works out with no format named, and what it refuses to guess."""

import re
import shlex

import pytest
from openpyxl import Workbook

import mazetool
from tests.helpers import write

ROWS = ["#####", "#S#E#", "#.#.#", "#...#", "#####"]
MAZE = mazetool.load({"grid": ROWS}).maze
DRAWN = "\n".join(ROWS)
ENDS = {"start": (1, 1), "exit": (1, 3)}


def drawn(symbols, between=""):
    table = dict(zip("#.SE", symbols, strict=True))
    return "\n".join(between.join(table[symbol] for symbol in row) for row in ROWS)


def imported(text, format=None, **options):
    return mazetool.import_maze(write("maze.txt", text), format, **options).maze


@pytest.mark.parametrize(
    "text",
    [
        drawn("% P."),
        drawn("10me"),
        drawn("BESG"),
        drawn("x SE").replace("xxxxx", "XXXXX"),
        "```text\n" + drawn("１０SE", "，") + "\n```",
        drawn(["True", "False", "S", "E"], ","),
        "5\n" + DRAWN,
        "The garden maze\n\n" + DRAWN,
        "# Maze 1\n5 5\n" + drawn("10SE", " "),
        "Practice,,,,\n" + drawn("#.SE", ","),
        drawn("* 12"),
        drawn("#.MC"),
        drawn("#*SE"),
        "┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘",
        "+-------+\n| S | E |\n|   +   |\n|       |\n+-------+",
        "+--+---+\n|S | E |\n+  +   +\n|      |\n+--+---+",
        "+--+--+\n|  |E |\n|S |  |\n+  +  +\n|     |\n|     |\n+--+--+",
        "rows: 5\ncols: 5\n" + DRAWN,
        "+--+--+\n|s |e |\n+  +  +\n|     |\n+--+--+",
        "2 2\n+-+-+\n|A|B|\n+ + +\n|   |\n+-+-+",
        f'"""Solve it."""\nMAZE = """\n{DRAWN}\n"""\nWAYS = ["up", "down", "left", "right"]',
        f"maze = {[list(row) for row in ROWS]}\ndef go(r, c):\n    maze[r][c] = '+'",
    ],
)
def test_one_maze_with_no_option(text):
    assert imported(text) == MAZE


def test_ends_in_a_header_are_taken_where_one_reading_fits():
    maze = imported("5 5\n2 2\n4 4\n" + drawn("1000", " "))
    assert (maze.start, maze.exit) == ((1, 1), (3, 3))


@pytest.mark.parametrize("text", [drawn("#.?!"), " ___\n| | |\n|___|"])
def test_with_the_ends_given(text):
    assert imported(text, **ENDS) == MAZE


def test_with_no_border_custom_and_the_only_way_through_name_the_wall():
    assert imported("sox\nxox\nxoe") == mazetool.load({"grid": ["S.#", "#.#", "#.E"]}).maze


def test_spaces_around_a_maze_with_no_border_are_cells_on_request():
    text = " S#  \n  #E \n #   "
    with pytest.raises(mazetool.SpecError, match="add --cell-size 1"):
        imported(text)
    assert imported(text, cell_size=1) == mazetool.load({"grid": [".S#..", "..#E.", ".#..."]}).maze


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("######\n#S*x.#\n##*###\n#.**E#\n######", {}),
        ("111111\n122301\n112111\n102221\n111111", {"start": (1, 1), "exit": (3, 4)}),
    ],
)
def test_the_marks_of_a_search_are_open(text, ends):
    grid = ["######", "#S...#", "##.###", "#...E#", "######"]
    assert imported(text, **ends) == mazetool.load({"grid": grid}).maze


def test_the_marks_of_a_search_that_found_no_path_are_open():
    text = "######\n#Sx#.#\n#xx#E#\n######"
    assert imported(text) == mazetool.load({"grid": text.replace("x", ".")}).maze


def test_a_maze_with_no_path_needs_no_option_behind_its_border():
    rows = ["#####", "#S#E#", "#.#.#", "#####"]
    assert imported("\n".join(rows)) == mazetool.load({"grid": rows}).maze


def test_a_stray_letter_is_not_taken_for_the_exit():
    with pytest.raises(mazetool.SpecError, match=re.escape("unknown symbol '.'")):
        imported("B" + drawn("% P."), cells={"open": "space", "start": "P"})


def test_a_lay_file_in_other_symbols_is_worked_out():
    assert mazetool.import_maze(write("a.lay", drawn("# P."))).maze == MAZE


def test_a_second_cells_adds_to_the_first(cli):
    cells = ["--cells", "start=p", "--cells", "exit=q"]
    assert cli("import", write("a.txt", drawn("#.pq")), "-o", "out", *cells).code == 0
    assert mazetool.load("out/a.yaml").maze == MAZE


def test_a_large_maze_is_not_searched_for_its_line():
    file = write("a.txt", "\n".join(["001" * 200] * 600))
    written = mazetool.import_batch(file, "out", start=(0, 0), exit=(0, 1))
    assert written.readings == ["600 x 600; wall '1', open '0'; [0, 0] to [0, 1]"]


def test_a_second_open_symbol():
    assert imported(drawn("# SE").replace("#   #", "#++ #"), cells={"path": "+"}) == MAZE


def test_a_workbook_with_a_margin_and_empty_open_cells():
    book = Workbook()
    for row, symbols in enumerate(ROWS, start=3):
        for col, symbol in enumerate(symbols, start=2):
            book.active.cell(row, col, {"#": "x", ".": None}.get(symbol, symbol))
    book.save("maze.xlsx")
    assert mazetool.import_maze("maze.xlsx").maze == MAZE
    with pytest.raises(mazetool.SpecError, match="damaged"):
        imported(b"PK\x03\x04 and no more")


def test_a_ragged_cs50_maze_needs_no_option():
    text = "#    B\n# ###\nA   #"
    assert imported(text) == imported(text, "cs50")


def test_cs50_keeps_a_row_of_spaces_that_a_walk_can_reach():
    assert imported("   \nA#B\n", "cs50") == mazetool.load({"grid": ["...", "S#E"]}).maze


@pytest.mark.parametrize(
    ("format", "text", "message"),
    [
        (None, "5 6\n" + DRAWN, "gives the size as 5 x 6, but the grid is 5 x 5"),
        (None, "Here 0 is a wall\n" + drawn("01SE"), "this row has"),
        (None, "Mauer: 0\n" + drawn("01SE"), "this row has"),
        (None, "210\n010\n013", "either '1' or '0'"),
        (None, "ooooo\nS##oo\noo##E\nooooo", "either '#' or 'o'"),
        (None, "######\n#S...#\n#.x.x#\n#...E#\n######", "unknown symbol 'x'"),
        (None, "######\n#S*..#\n#.***#\n#.*.E#\n######", "unknown symbol '*'"),
        (None, "######\n#S---#\n#--- #\n#  -E#\n######", "unknown symbol '-'"),
        (None, drawn("#.XE").replace("...", ".$."), "unknown symbol"),
        (None, "xx-xx\nSxxxE\nx---x\nx-x-x\nxxxxx", "either 'x' or '-'"),
        (None, "Sxo\nxxo\nooE", "either"),
        (None, "Sxx\noox\nooE", "either"),
        (None, "1220\n0020\n0223", "either '2' or '0'"),
        (None, "+--+--+\n|S |E |\n|     |\n+--+--+", "does not continue the rooms"),
        (None, "+-+-+\n|S| |\n+- -+\n|  E|\n+-+-+", "where a post belongs"),
        (None, "**S**\n*****\n**-**\n*****\n**E**", "either '*' or '-'"),
        (None, "OOOO\nOXSO\nOXEO\nOOOO", "either 'X' or 'O' could be the wall"),
        (None, drawn("# SE").replace("# # #", "# ##"), "this row has 4 cells"),
        (None, DRAWN.replace("...", ".k."), "unknown symbol 'k' at [3, 2]"),
        (None, "m = [['S', 0], [0, 'E']]\nm[0][1] = 1", "changes the array"),
        (None, "m = [['S', 0], [0, 'E']]\nfor i in range(2):\n  m[i][i] = 1", "changes the array"),
        (None, drawn("#.SE", " ").replace("# . . . #", "# . . #"), "this row has 4 cells"),
        (None, drawn("# SE", " ").replace("# S #", "#  S#"), "and this one has not"),
        (None, ",,,\nS,x,,\n,x,,E\n", "open cells or a margin"),
        (None, "x,x,x,x\nx,S,,x\n,,,\nx,E,,x\nx,x,x,x", "cuts through the border"),
        (None, "S#E\n # \n   \n", "the line of spaces beside this row"),
        ("ascii", drawn("* SE"), "no wall at all"),
        ("ascii", drawn("#.SE", " "), "a space after every cell"),
        ("pacman", drawn("# P."), "no wall at all"),
        ("cs50", drawn("#.AB"), "nothing but wall"),
        ("cs50", "5 5\n" + drawn("# AB"), "a size, and not a row"),
    ],
)
def test_what_could_be_misread_is_refused(format, text, message):
    with pytest.raises(mazetool.SpecError, match=re.escape(message)):
        imported(text, format)


@pytest.mark.parametrize(
    "text",
    [
        drawn("#.pq"),
        drawn(".#SE").replace("#", "~"),
        drawn(["##", "  ", "S ", " E"]),
        "5 5\n1 1\n1 3\n" + drawn("1000"),
    ],
)
def test_an_option_of_a_hint_can_be_pasted(cli, text):
    refused = cli("import", write("a.txt", text), "-o", "specs")
    options = re.findall(r'--cells "[^"]*"|--cell-size \d|--start \S+ --exit \d+,\d+', refused.err)
    assert refused.code == 2
    mazes = []
    for option in options:
        cli("import", "a.txt", "-o", "specs", "--force", *shlex.split(option))
        mazes.append(mazetool.load("specs/a.yaml").maze)
    assert MAZE in mazes


def test_a_line_says_what_was_read(cli):
    ran = cli("import", write("a.txt", drawn("@ pg")), "-o", "out", "--cells", "start=p,exit=g")
    assert ran.out.splitlines()[0].endswith(
        "a.yaml: 5 x 5; wall '@', open ' ', start 'p', exit 'g'; [1, 1] to [1, 3]; "
        "shortest path 6 moves"
    )


@pytest.mark.parametrize("cells", ["wall", "floor=.", "wall=x,open=x"])
def test_a_slip_in_cells(cli, cells):
    ran = cli("import", write("a.txt", DRAWN), "-o", "out", "--cells", cells)
    assert (ran.code, "cells" in ran.err) == (2, True)
