from dataclasses import replace

import pytest

import mazetool
from mazetool.assignment.validation import prepared
from tests.assignment.course import ROOM, parts
from tests.helpers import write

NO_STRATEGY = "grid: [S.., .#., ..E]\n"
OTHER_ORDER = ROOM.replace("DRUL", "URDL")
OTHER_EXIT = "strategy: DRUL\ngrid: [S.E, .#., ...]"
OTHER_START = "strategy: DRUL\ngrid: [.S., .#., ..E]"


@pytest.mark.parametrize(
    ("keys", "in_spec", "accept"),
    [
        ("", "", "exact"),
        ("answer: cells", "", "valid"),
        ("answer: cells", "accept: exact", "path"),
        ("answer: cells\naccept: shortest", "accept: path", "shortest"),
        ("answer: length", "accept: exact", "shortest"),
        ("answer: solved", "accept: exact", "valid"),
    ],
)
def test_how_strictly_an_answer_is_judged(keys, in_spec, accept):
    (part,) = parts(keys, a=ROOM + in_spec)
    assert part.cases[0].spec.accept == accept
    assert prepared(part) == part


def test_a_named_accept_survives_dump():
    spec = mazetool.load({"grid": "SE", "accept": "exact"})
    assert mazetool.load(write("a.yaml", mazetool.dump(spec))).names_accept


@pytest.mark.parametrize(
    ("maze", "refused", "words", "accepted"),
    [
        (NO_STRATEGY, "call: f", "no strategy", "call: f\nanswer: cells"),
        (OTHER_ORDER, "call: f", "mazes/b has URDL", "call: f(grid, strategy)"),
        (OTHER_ORDER, 'input: "{grid}"', "mazes/b has URDL", "run: x {}"),
        (OTHER_ORDER, "call: f", "mazes/b has URDL", "call: f\naccept: valid"),
        (OTHER_EXIT, "call: f(grid, exit_col)", "exit at", "call: f(grid, exit_row, exit_col)"),
        (OTHER_EXIT, "call: f", "exit at", "call: f\ncells: {exit: 9}"),
        (OTHER_START, "call: f(grid)", "start at", "call: f(grid, start)"),
        (ROOM, "run: a {} | b", "no shell", "run: sh -c 'a {} | b' --x=\"; >\""),
    ],
)
def test_what_a_program_is_not_told_must_not_vary(maze, refused, words, accepted):
    with pytest.raises(mazetool.MazetoolError, match=words):
        parts(refused, a=ROOM, b=maze)
    assert len(parts(accepted, a=ROOM, b=maze)[0].cases) == 2


def test_the_path_of_a_matrix_takes_no_symbol_from_the_maze():
    (part,) = parts("call: f\nanswer: matrix\ncells: {path: 1}")
    assert part.notation.rows_of(part.cases[0].spec.maze)[1] == [0, 1, 0]


def test_too_many_paths_are_refused_with_the_limit():
    room = "dimensions: [100, 100]\nstart: [1, 1]\nexit: [2, 2]"
    with pytest.raises(mazetool.MazetoolError, match="more than 1,000 paths"):
        parts("call: f\nanswer: count", a=room)


def test_options_are_checked_as_keys_are():
    (part,) = parts("call: f")
    with pytest.raises(mazetool.MazetoolError, match="at most a day"):
        prepared(replace(part, timeout=float("nan")))
