"""Answers as learners really give them, and what they are told."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import explain
from mazetool.grading.judging import Judge
from mazetool.grading.reading.runs import claims_a_path
from mazetool.grading.reading.statements import says_no_path
from mazetool.grading.redaction import redacted
from mazetool.grading.returns import judge_record
from mazetool.maze import TO_MARKS, Direction, Maze
from mazetool.notation import Form, Notation
from mazetool.records import NoAnswerError, Record
from mazetool.spec import Spec


def key_of(*rows, **more):
    walls = "".join(rows).encode().translate(TO_MARKS)
    maze = Maze(len(rows), len(rows[0]), walls, (0, 0), (len(rows) - 1, len(rows[0]) - 1))
    return AnswerKey(Spec(maze, **{"accept": "valid"} | more))


OPEN, SHUT = key_of("000", "010", "100"), key_of("001", "010", "100")
PATH = [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]
MATRIX = [[1, 1, 1], [0, 0, 1], [0, 0, 1]]
ECHO = "3 3\n0 0 0\n0 1 0\n1 0 0\n"
RAT = Notation({"open": "1", "wall": "0"})


def judged(form, key=OPEN, printed="", **returned):
    judge = Judge.of(None, Form(form) if isinstance(form, str) else form)
    return judge_record(judge, key, Record(printed=printed.encode(), **returned))


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("cells", [True, PATH]),
        ("cells", [PATH, 4]),
        ("cells", [f"({row},{col})" for row, col in PATH]),
        ("cells", "(0,0)->(0,1)->(0,2)->(1,2)->(2,2)"),
        ("cells", [{"fields": {"x": row, "y": col}} for row, col in PATH]),
        ("directions", [4, "RRDD"]),
        ("directions", ["R", "R", "D", "D"]),
        ("directions", [["right", "right", "down", "down"], PATH]),
        ("matrix", [[bool(cell) for cell in row] for row in MATRIX]),
        ("matrix", ["111", "001", "001"]),
        ("matrix", [True, MATRIX]),
        ("marks", ["222", "012", "102"]),
        ("moves", 4.0),
        ("length", [5, PATH]),
        ("solved", 1),
        ("solved", "Yes"),
        ("solved", [True, PATH]),
        ("count", "1"),
    ],
)
def test_values_are_read_leniently(kind, value):
    found = judged(kind, value=value)
    assert (found.verdict, found.shows) == ("correct", "path")


@pytest.mark.parametrize(
    ("kind", "printed"),
    [
        ("cells", ECHO + "0 0\n0 1\n0 2\n1 2\n2 2"),
        ("cells", "Start: (0,0)\nExit: (2,2)\n(0,0)\n(0,1)\n(0,2)\n(1,2)\n(2,2)\nDone"),
        ("cells", "".join(f"Step {n}: {cell}\n" for n, cell in enumerate(PATH))),
        ("cells", "".join(f"java.awt.Point[x={row},y={col}]\n" for row, col in PATH)),
        ("cells", f"The path is {PATH} in all\nVisited: (0,0) (1,0)"),
        ("directions", ECHO + "YES\n4\nRRDD"),
        ("directions", "Size? right\nright\ndown\ndown"),
        ("directions", "The way is RRDD (4 moves)"),
        ("matrix", ECHO + "Solution:\n1 1 1\n0 0 1\n0 0 1"),
        ("matrix", f"Solution: {MATRIX}"),
        ("moves", "Row 1: Row 2: Row 3: It takes 4 moves from (0, 0) to (2, 2)."),
        ("count", "1\n" + ECHO[4:]),
        ("solved", ECHO + "Reachable: true"),
        ("solved", "There is a path."),
    ],
)
def test_prompts_captions_and_echoes_are_passed_over(kind, printed):
    assert judged(kind, printed=printed).verdict == "correct"


@pytest.mark.parametrize("kind", ["matrix", "cells", "directions", "moves", "solved", "count"])
@pytest.mark.parametrize(
    "run",
    [
        *({"value": value} for value in (False, -1, [-1], [], "", "no path", "Shut", [False, []])),
        *({"printed": text} for text in ("", "Maze: ", "-1", "Maze: Shut", "Sorry, I am stuck")),
    ],
)
def test_ways_of_saying_no_path(kind, run):
    form = Form(kind, no_path=("Shut",))
    right, wrong = judged(form, SHUT, **run), judged(form, OPEN, **run)
    assert (right.verdict, wrong.verdict) == ("correct", "wrong")
    assert right.shows == wrong.shows == "statement"


@pytest.mark.parametrize("kind", ["marks", "matrix", "cells", "directions", "moves", "count"])
def test_success_without_an_answer_is_never_correct(kind):
    for run in ({"value": True}, {"printed": "Found a path!"}):
        assert judged(kind, SHUT, **run).verdict == "wrong"
        assert judged(kind, OPEN, **run).verdict == "unreadable"


@pytest.mark.parametrize("key", [OPEN, SHUT])
@pytest.mark.parametrize("run", [{"value": [0, 1, 2, 5, 8]}, {"printed": "0 1 2 5 8"}])
def test_what_is_not_understood_is_unreadable(key, run):
    assert judged("cells", key, **run).verdict == "unreadable"


def test_the_value_comes_first_then_what_was_printed_then_the_zeros():
    short = [[1, 1, 1], [0, 0, 0], [0, 0, 0]]
    assert judged("matrix", value=MATRIX, printed=str(short), zeros=short).verdict == "correct"
    assert judged("matrix", value=1, printed=str(MATRIX), zeros=short).verdict == "correct"
    assert judged("matrix", value=True, zeros=MATRIX).verdict == "correct"
    assert judged("matrix", value=0, printed=str(MATRIX)).verdict == "wrong"


def test_all_paths_are_wanted_once_each():
    form, room = Form("directions", all_paths=True), key_of("00", "00")
    assert judged(form, room, value=False, printed="RD DR").verdict == "correct"
    assert judged(form, SHUT, value=False).verdict == "correct"
    assert "path 3 has been given" in judged(form, room, value=["RD", "DR", "RD"]).message
    assert judged(form, room, value=["RD", "DD"]).message.startswith("in path 2: at [1, 0]")


def test_an_echo_is_not_taken_for_a_matrix():
    assert judged(Form("matrix", RAT), SHUT, printed="1 1 0\n1 0 1\n0 1 1").verdict == "correct"


def test_a_path_that_looks_like_the_maze_is_not_taken_for_an_echo():
    key = AnswerKey(Spec(Maze(2, 2, bytes([0, 0, 0, 1]), (0, 0), (0, 1)), accept="valid"))
    assert judged("cells", key, printed="0 0\n0 1").verdict == "correct"
    assert judged(Form("matrix", RAT), key_of("00", "10"), printed="1 1\n0 1").verdict == "correct"


def test_messages_use_the_learners_coordinates_and_symbols():
    form = Form("cells", Notation(axes="x,y", origin=1))
    found = judged(form, value=[[1, 1], [2, 1], [2, 2], [3, 2], [3, 3]])
    assert found.message == "at (2, 1) you went down, into a wall"
    assert (found.first_difference, found.answer_path[1]) == ((0, 1), (0, 1))
    form = Form(notation=Notation({"wall": "#", "open": ".", "path": "x", "dead": "o"}))
    exact = key_of("000", "010", "100", accept="exact")
    found = redacted(judged(form, exact, grid=["xxx", "x#x", "#.x"]), exact, "full", "en")
    assert found.expected_grid == ["xxx", "o#x", "#.x"]
    assert "stays x; it should become o" in explain(found.causes[0], found.form)


def test_slips_in_a_path_are_named():
    assert "leaves out the start, [0, 0]" in judged("cells", value=PATH[1:]).message
    assert "leaves out the exit, [2, 2]" in judged("cells", value=PATH[:-1]).message
    assert "from the exit to the start" in judged(Form("cells", backwards=True), value=PATH).message
    assert judged("cells", value=[cell[::-1] for cell in PATH]).causes == ["transposed"]
    assert "says 7 moves" in judged("directions", printed="YES\n7\nRRDD").message


def test_a_number_is_diagnosed_and_only_full_feedback_gives_it_away():
    room = key_of("000", "000", "000", strategy=tuple(Direction))
    assert judged("length", room, value=5).causes == ["missing-direction"]
    assert "3" not in judged("length", room, value=5).message
    assert redacted(judged("length", room, value=5), room, "full", "en").message.endswith(
        "the right answer is 3"
    )
    assert judged("count", key_of("000", "000"), value=3).causes == ["missing-direction"]
    assert judged("solved", SHUT, value=True).causes == ["diagonal-step"]


def test_what_a_result_or_an_exception_says():
    values = [True, 1, [True, PATH], 0, -1, [], None, MATRIX]
    assert list(map(claims_a_path, values)) == [True] * 3 + [False] * 3 + [None] * 2
    assert says_no_path(Form(no_path=("stuck",)), "stuck\n")
    assert not says_no_path(Form(), "-1")


LEAVES = (
    st.none() | st.booleans() | st.integers(-2, 3) | st.floats() | st.text("01DR(), \n", max_size=9)
)
VALUES = st.recursive(
    LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.fixed_dictionaries({"fields": inner | st.dictionaries(st.sampled_from("xyrc"), inner)})
    ),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(VALUES, st.booleans())
def test_any_value_gets_a_verdict(value, every):
    for kind in ("marks", "matrix", "cells", "directions", "length", "solved", "count"):
        form = Form(kind, all_paths=every and kind in ("matrix", "cells", "directions"))
        for run in ({"value": value}, {"grid": value, "zeros": value}, {"printed": str(value)}):
            assert judged(form, **run).verdict in ("correct", "wrong", "unreadable")


@pytest.mark.parametrize(
    ("ended", "key", "left", "verdict"),
    [
        ("exit", OPEN, {"printed": "RRDD"}, "correct"),
        ("failed", OPEN, {"printed": "RRDD"}, "correct"),
        ("stopped", OPEN, {"printed": "RRDD"}, "crashed"),
        ("exit", OPEN, {"printed": "DDRR"}, "crashed"),
        ("failed", OPEN, {"printed": "DDRR"}, "crashed"),
        ("exit", SHUT, {}, "crashed"),
        ("failed", SHUT, {}, "crashed"),
        ("failed", SHUT, {"printed": "Maze: "}, "crashed"),
        ("failed", SHUT, {"printed": "no path"}, "correct"),
        ("failed", SHUT, {"raised": "no path"}, "correct"),
        ("stopped", SHUT, {"raised": "no path"}, "correct"),
        ("stopped", OPEN, {"raised": "no path"}, "wrong"),
    ],
)
def test_what_counts_after_a_failure(ended, key, left, verdict):
    failure = NoAnswerError("it broke", "crashed")
    assert judged("directions", key, ended=ended, failure=failure, **left).verdict == verdict
