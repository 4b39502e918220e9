"""A printed path is read alike whether the assignment asks for marks or for that kind of list."""

import pytest

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.reading.alphabets import parse_marks
from mazetool.grading.reading.printouts import read_printed
from mazetool.maze import Maze
from mazetool.notation import Form
from mazetool.records import NoAnswerError
from mazetool.spec import Spec

KEY = AnswerKey(Spec(Maze(3, 3, bytes([0, 0, 0, 0, 1, 0, 0, 0, 0]), (0, 0), (2, 2))))
OVER = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
UNDER = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
NO_PATH = None


def listed(template, between, path=OVER):
    return between.join(template.format(*cell) for cell in path)


def read(printed, kind):
    return read_printed(printed, KEY, Form(kind), parse_marks(None))


@pytest.mark.parametrize(
    ("kind", "printed", "path"),
    [
        ("cells", "The path is " + listed("({}, {})", " "), OVER),
        ("cells", "{" + listed("r{}c{}", ", ") + "}", OVER),
        ("cells", "Solution {" + listed("r{}c{}", ", ") + "}\nVisited {r0c0, r1c0}", OVER),
        ("cells", listed("Point {{ x: {}, y: {} }}", "\n"), OVER),
        ("cells", listed("col={1}, row={0}", "\n"), OVER),
        ("cells", "3 3\n" + listed("{} {}", "\n"), OVER),
        ("cells", f"{OVER}\n3 3", OVER),
        ("cells", f"mine: {OVER}\nTrying (0, 0) (1, 0)", OVER),
        ("directions", "RRDD\nPlay again? n", OVER),
        ("directions", "Play again? n\nR\nR\nD\nD", OVER),
        ("directions", "Which maze? R\nR\nD\nD", OVER),
        ("cells", "3, 3\n" + listed("({}, {})", " "), OVER),
        ("cells", "3 3\n0 0 0\n0 1 0\n0 0 0\n" + listed("{} {}", "\n"), OVER),
        ("cells", listed("({}, {})", "\n\n"), OVER),
        ("cells", f"{OVER}\nMoved (0, 0) (1, 0)", OVER),
        ("directions", "RRDD (4 moves)", OVER),
        ("directions", "YES\n4\nRRDD", OVER),
        # Of two paths, the last counts, even if it is the worse.
        ("cells", f"{UNDER}\n{OVER}", OVER),
        ("cells", listed("{} {}", "\n") + "\n\n" + listed("{} {}", "\n", UNDER), UNDER),
        ("cells", f"Path: {OVER}\nPath: {UNDER[:3]}", UNDER[:3]),
        ("directions", "RRDD\nDDRR", UNDER),
        ("directions", "mine: DDRR\nmine: RRDD", OVER),
        # "No path" counts if it comes after the path, and leaves no doubt.
        ("directions", "No path\nRRDD", OVER),
        ("directions", "RRDD\nNo path", NO_PATH),
        ("directions", "RRDD\nfalse", NO_PATH),
        ("directions", "RRDD\nNone", OVER),
        ("directions", "RRDD\nparent: -1", OVER),
        ("cells", f"{OVER[:2]}\nFound: false", NO_PATH),
        *(("cells", words, NO_PATH) for words in ("NO", "None", "[]", "[-1]", "Result: -1")),
    ],
)
def test_a_path_is_read_alike_by_default_and_when_asked_for(kind, printed, path):
    for claims in (read(printed, "marks").claims, read(printed, kind).claims):
        assert (claims.path, claims.solved is False) == (path, path is NO_PATH)


def test_lines_keep_their_numbers_after_a_flood():
    flood = ("." * 999 + "?\n") * 2000
    assert read(flood + "RRDD", "marks").lines == (2001, 2001)


def test_a_stray_nul_in_a_caption_does_not_hide_the_path():
    assert read("Done\0\nRRDD", "marks").claims.path == OVER


def read_with_no(printed, kind):
    return read_printed(printed, KEY, Form(kind, no_path=("NO",)), parse_marks(None))


@pytest.mark.parametrize("both", ["NO\n{}", "{}\nno", "Answer: NO\n\n{}\n"])
@pytest.mark.parametrize(
    ("kind", "path"),
    [
        ("directions", "4\nRRDD"),
        ("cells", OVER),
        ("marks", "RRDD"),
        ("marks", "2 2 2\n0 1 2\n0 0 2"),
        ("matrix", "1 1 1\n0 0 1\n0 0 1"),
    ],
)
def test_the_assignments_no_beside_a_path_is_unreadable(kind, path, both):
    assert read_with_no(f"YES\n{path}", kind).reaches_the_exit(KEY.maze)
    with pytest.raises(NoAnswerError, match="and also gives one") as raised:
        read_with_no(both.format(path), kind)
    assert raised.value.verdict == "unreadable"


@pytest.mark.parametrize(("kind", "tried"), [("cells", OVER[:3]), ("marks", "3 3 3\n3 1 0\n3 0 0")])
def test_a_search_that_stops_short_may_stand_beside_a_no(kind, tried):
    assert not read_with_no(f"{tried}\nNO", kind).reaches_the_exit(KEY.maze)
