import json

import mazetool
from tests.helpers import POCKET, POCKET_GRID, spaced


def test_text_styles():
    result = mazetool.solve(POCKET)
    assert result.to_text() == spaced(POCKET_GRID)
    assert result.to_text("symbols").split() == ["S***#", "x##*#", "x#**#", "##*#.", "..*E."]
    assert mazetool.solve({"grid": ["S#", "E."]}).to_text("textbook") == (
        "0   1   \n0   0   \n===========走过的地图=============\n2   1   \n2   0   \n"
    )


def test_json():
    assert json.loads(mazetool.solve({"name": '"迷"', "grid": ["SE", ".#"]}).to_json()) == {
        "version": 1,
        "name": '"迷"',
        "rows": 2,
        "cols": 2,
        "start": [0, 0],
        "exit": [0, 1],
        "strategy": ["down", "right", "up", "left"],
        "algorithm": "backtracking",
        "solved": True,
        "moves": 1,
        "path": [[0, 0], [0, 1]],
        "directions": "R",
        "visited": 3,
        "dead_ends": 1,
        "grid": ["22", "31"],
    }


def test_a_long_path_is_streamed_whole():
    result = json.loads(mazetool.solve({"grid": "S" + "." * 120_000 + "E"}).to_json())
    assert result["path"] == [[0, col] for col in range(120_002)]


def test_diagonals_have_no_letters():
    result = mazetool.solve({"grid": ["S#", "#E"], "strategy": "southeast"})
    assert (result.moves, result.directions) == (1, None)
