from pathlib import Path

import pytest

import mazetool
from tests.helpers import write

MAZE = mazetool.load({"grid": ["S.#", "#..", "##E"]}).maze
ENDS = {"start": (0, 0), "exit": (2, 2)}
THIN = "o---o---o\n| S | G |\no   o   o\n| G     |\no---o---o\n"


def imported(text, format, **options):
    return mazetool.import_maze(write("maze.txt", text), format, **options).maze


@pytest.mark.parametrize(
    ("format", "text"),
    [
        (None, "S,0,1\n1,0,0\n1,1,E\n"),
        ("matrix", "\ufeffS;0;1;\r\n;;;\r\n1;0;0;\r\n\r\n1;1;F;\r\n;;;\r\n"),
        ("matrix", "A\t0\t1\t\t\n1\t0\t0\t\t\n1\t1\tB\t\t\n".encode("utf-16")),
        ("matrix", 'sep=,\n,,\n,"s","0","1"\n,"1","0","0"\n,"1","1","e"'),
        ("matrix", "S, 0, 1\r1, 0, 0\r1, 1, E"),
        ("matrix", "  S  0  1\n  1\xa00 0\n\t1 1 E \n"),
        ("matrix", "S01\n100\n11E\n"),
        ("matrix", "[S, 0, 1]\n[1, 0, 0]\n[1, 1, E]\n"),
        ("matrix", "S,0.0,1.0\n1.000e+00,0.,0E+00\n1,1,E"),
        ("matrix", "maze = [  # 3 by 3\n ['S', 0, 1],\n [1, 0,\n 0], # [0, 0]\n (1, 1, 'E'),\n]"),
        (
            "matrix",
            "char m[3][3] = {{'S',0,1}, /* 墙 */ {1,0,0}, {1,1,'E'}}; // {{1}}".encode("gbk"),
        ),
        ("ascii", "S+#\n#*.\n##E\n"),
        ("ascii", "\n\nS #  \r\n#..\r\n##E\r\n\r\n"),
        ("cs50", "A █\nx\n##B\n\n"),
        ("pacman", " Po% \n%G1\n\n%%.\n"),
    ],
)
def test_one_maze_in_many_forms(format, text):
    assert imported(text, format) == MAZE


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("matrix", "np.array([[0, 0, 1], [1, 0, 0], [1, 1, 0]])"),
        ("matrix", "[[0 0 1]\n [1 0 0]\n [1 1 0]]"),
        ("matrix", "class A { int[][] m = new int[][] {new int[] {0,0,1}, {1,0,0}, {1,1,0}}; }"),
        ("matrix", "E,S,1\n1,S,0\n1,1,0"),
        ("movingai", "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\n.G@\r\nTS.\r\nWO.\r\n"),
    ],
)
def test_with_the_ends_given(format, text):
    assert imported(text, format, **ENDS) == MAZE


def test_invert_leaves_the_ends_open():
    assert imported("S,1,0\n0,1,1\n0,0,E", "matrix", invert=True) == MAZE


def test_a_margin_that_no_walk_can_reach_is_dropped():
    assert imported("  ####  \n  #SE# \n  #### ", "ascii") == imported("####\n#SE#\n####", "ascii")


def test_spaces_at_the_end_of_a_cs50_line_are_cells_only_where_a_walk_can_reach_them():
    assert imported("A#  \nB#", "cs50") == imported("A#\nB#", "cs50")
    assert imported("A \n#\nB", "cs50").walls == bytes([0, 0, 1, 0, 0, 0])


def test_thin_walls_and_the_goal_nearest_on_foot():
    expected = mazetool.load({"grid": ["#####", "#S#.#", "#.#.#", "#E..#", "#####"]}).maze
    assert imported(THIN, "thin") == expected
    assert imported("  +--+--+\n  |S | G|\n  +  +  +\n  |G    |\n  +--+--+", "thin") == expected
    assert imported(THIN.replace("o   o   o", "o---o   o"), "thin").exit == (1, 3)


@pytest.mark.parametrize(
    ("format", "text", "position", "message"),
    [
        ("matrix", "S,0,1\n1, 2,E", (2, 4), "unknown symbol '2'"),
        ("matrix", "S,0,1\n1,10,E", (2, 3), "unknown symbol '10'"),
        ("matrix", "S01\n1xE", (2, 2), "unknown symbol 'x'"),
        ("matrix", "int[][] m = {\n {0, 1},\n {2, 0}};", (3, 3), "unknown symbol '2'"),
        ("matrix", "[[0, 1], [0, 0]", (1, 1), "unknown symbol '[[0'"),
        ("matrix", "a = [[0, 1]]\nb = [[1, 1]]", (2, 5), "a second array"),
        ("matrix", "S,,1\n1,0,E", (1, 3), "a cell is empty"),
        ("matrix", "S\t\t1\n1\t\tE", (1, 3), "a cell is empty"),
        ("matrix", "S,1,\n,0,E", (1, 5), "a cell is empty"),
        ("matrix", "S,0,1\n1,0\n1,1,E", (2, 1), "this row has 2 cells; the others have 3"),
        ("matrix", "S,0\nE,S", (2, 3), "a second start is here; the first is at [0, 0]"),
        ("matrix", "S,0\n0,0", (None, None), "no exit\n  hint: add --exit"),
        ("matrix", "0,0\n0,0", (None, None), "add --start ROW,COL and --exit"),
        ("matrix", ",,\n", (1, 1), "no cells"),
        ("ascii", "#S#\n#x#\n#E#", (2, 2), "unknown symbol 'x'"),
        ("ascii", "#S#\n#\n#E#", (2, 1), "write . for those open cells"),
        ("ascii", "S#E \n.#. \n", (2, 3), "could be cells or a margin"),
        ("ascii", " \n", (1, 1), "the file is empty"),
        ("cs50", "A\tB", (1, 2), r"unknown symbol '\t'"),
        ("pacman", "%P.%\n%%.%", (2, 3), "a second exit"),
        ("movingai", "height 1\nmap\n.", (1, 1), "not the header"),
        ("movingai", "type octile\nheight 3\nwidth 2\nmap\n..\n..", (2, 8), "says 3 rows"),
        ("movingai", "type octile\nheight 1\nwidth 3\nmap\n..", (3, 7), "says 3 columns"),
        ("thin", THIN.replace("| G     |", "| G  x  |"), (4, 6), "unknown symbol 'x'"),
        ("thin", THIN.replace("o   o   o", "o - o   o"), (3, 2), "a whole wall or a gap"),
        ("thin", THIN.replace("G |", "G |  |"), (2, 12), "outside the maze's posts"),
        ("thin", THIN[:-10], (4, 1), "must end with a line of posts"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_place(format, text, position, message):
    with pytest.raises(mazetool.SpecError) as caught:
        imported(text, format)
    (problem,) = caught.value.problems
    assert (problem.line, problem.col) == position
    assert message in str(problem)


def test_a_batch_goes_on_and_writes_over_nothing(cli):
    good = "S,0,1\n1,0,0\n1,1,E"
    for name in ("in/a.csv", "in/deep/b.csv", "in/twin.csv", "in/Twin.tsv", "in/kept.csv"):
        write(name, good)
    write("in/bad.csv", "?")
    write("specs/kept.yaml", "mine")
    ran = cli("import", "in", "missing.csv", "-o", "specs")
    assert (ran.code, ran.err.count("\n") - ran.err.count("hint")) == (2, 5)
    assert ran.out.splitlines()[-1] == "Wrote 2 specs to specs"
    assert mazetool.load("specs/deep/b.yaml").maze == MAZE
    assert Path("specs/kept.yaml").read_text() == "mine"
    assert cli("import", write("own.yaml", good), "-o", ".", "--force").code == 2


@pytest.mark.parametrize(
    ("start", "message"),
    [("0,2", "[0, 2], is in a wall"), ("3,0", "outside the maze"), ("-1,0", "takes ROW,COL")],
)
def test_a_bad_start(cli, start, message):
    ran = cli("import", write("a.csv", "0,0,1\n0,0,0\n0,0,E"), "-o", "specs", "--start", start)
    assert (ran.code, message in ran.err) == (2, True)


def test_a_program_without_an_array_says_so():
    with pytest.raises(mazetool.SpecError, match="holds no array"):
        mazetool.import_maze(write("A.java", "package a;\nint[][] map = new int[8][7];"))
