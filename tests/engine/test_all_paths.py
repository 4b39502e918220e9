from itertools import pairwise

import pytest
from hypothesis import given

import mazetool
from tests.helpers import STEPS, simple_paths, specs, write

WORDS = {step: word for word, step in STEPS.items()}


def room(side):
    text = f"dimensions: [{side}, {side}]\nborder: false\nstart: [0, 0]\nexit: {[side - 1] * 2}"
    return write("room.yaml", text)


@given(specs(longest=4, directions=4) | specs(longest=3))
def test_paths_come_as_the_recursion_finds_them(spec):
    has_diagonals = any(all(STEPS[word]) for word in spec["strategy"])

    def spelt(path):
        words = [WORDS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)]
        return " ".join(words) if has_diagonals else "".join(word[0].upper() for word in words)

    assert list(mazetool.paths(spec)) == list(map(spelt, simple_paths(spec)))


@pytest.mark.parametrize(("side", "count"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_counts_between_opposite_corners(cli, side, count):
    assert cli("paths", room(side), "--count") == (0, f"{count}\n", "")


def test_dlru_gives_sorted_order(cli):
    lines = cli("paths", room(4), "--strategy", "DLRU").out.split()
    assert (len(lines), lines) == (184, sorted(lines))


def test_a_hall_that_leads_nowhere_is_pruned():
    hall = ["S.E" + "#" * 27, "." + "#" * 29, *["." * 30] * 30]
    assert list(mazetool.paths({"grid": hall})) == ["RR"]


def test_stopping_at_the_limit_is_never_a_count(cli):
    assert cli("paths", room(3), "--count", "--limit", 12) == (0, "12\n", "")
    code, out, err = cli("paths", room(3), "--count", "--limit", 11)
    assert (code, out, "stopped at the limit of 11; there are more" in err) == (2, "", True)
    code, out, err = cli("paths", room(300), "--limit", 2)
    assert (code, len(out.split()), "stopped at the limit of 2" in err) == (0, 2, True)
