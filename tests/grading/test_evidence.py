"""The rule of evidence, row by row, for a called function, a whole program and a command."""

import re
import sys
from pathlib import Path

import pytest

import mazetool
from mazetool.handins.sources import Source
from mazetool.runners.find.project import Project
from mazetool.runners.languages import language_of
from tests.helpers import needs, write
from tests.runners.solvers import PYTHON, examples

MAZES = {
    "d": "S.../..../..../...E",
    "a": "S.../##../..../...E",
    "b": "S.#./..#./###./...E",
    "c": "S.#../...#./##.../....E",
}
SEARCH = """
def solve(grid, r=0, c=0):
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c]:
        return False
    grid[r][c] = 2
    if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
        return True
    return any(solve(grid, r + a, c + b) for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1)))
"""
WRAPPED = SEARCH.replace("solve", "search") + "def solve(grid):\n    "
MAIN = "\nprint(solve([list(map(int, line.split())) for line in open(0)]))"
ROWS = {
    "right": (SEARCH, 4),
    "one answer": (WRAPPED + "return search(grid) or True", "one answer"),
    "unreadable": (WRAPPED + "return search(grid) and 'perhaps'", "could not be read"),
    "one size": (WRAPPED + "return search(grid) if len(grid[0]) == 4 else False", "one size"),
    "own error": (WRAPPED + "if not search(grid): raise KeyError\n    return True", "raises an"),
    "right on some": (WRAPPED + "return search(grid) and grid[1][0] == 1", 2),
    "always crashes": (WRAPPED + "return search(grid) / 0", "right on no maze"),
}
WAYS = {
    "call": ("call: solve(grid)", ""),
    "program": ('input: "{grid}"', MAIN),
    "run": (f'input: "{{grid}}"\nrun: {sys.executable} {{}}', MAIN),
}


def sheets(keys, sources):
    for name, grid in MAZES.items():
        write(f"mazes/{name}.yaml", "grid: |\n  " + grid.replace("/", "\n  "))
    write("a.yaml", f"assignment: Week 5\nmazes: mazes\nanswer: solved\n{keys}")
    paths = [write(f"{name}.py", source) for name, source in sources.items()]
    return dict(zip(sources, mazetool.check_batch("a.yaml", paths).sheets, strict=True))


@pytest.mark.parametrize("way", WAYS)
def test_each_row(way):
    keys, main = WAYS[way]
    for name, sheet in sheets(keys, {name: row[0] + main for name, row in ROWS.items()}).items():
        if isinstance(expected := ROWS[name][1], str):
            assert (name, sheet.earned(), expected in sheet.review) == (name, None, True)
            assert "wrong" not in {judgement.verdict for judgement in sheet.shown}
        else:
            assert (name, sheet.earned()) == (name, expected)


@pytest.mark.parametrize(
    ("way", "source", "earned"),
    [
        ("call", "def solve(grid):\n    return True", 0),
        ("call", "def solve(grid):\n    print(grid[0][0] == 5)", 0),
        ("call", "walk = lambda grid: True\ndef solve(grid):\n    return walk(grid)", None),
        ("program", "print('yes')", 0),
        ("run", "print('yes')", None),
    ],
)
def test_a_stub_earns_nothing(way, source, earned):
    assert sheets(WAYS[way][0], {"a": source})["a"].earned() == earned


def test_a_crash_under_review_keeps_its_line_on_open_mazes_alone():
    write("hidden.yaml", "grid: S.E")
    sheet = sheets("call: solve(grid)\nhidden: hidden.yaml", {"a": ROWS["always crashes"][0]})["a"]
    first, *_, hidden = sheet.shown
    assert (first.verdict, first.message.endswith("(a.py, line 10)")) == ("crashed", True)
    assert (hidden.review, hidden.message) == (True, sheet.review)


def test_recursion_is_what_the_run_shows():
    loop = """
def solve(grid):
    if False: solve(grid)
    seen = [(0, 0)]
    for r, c in seen:
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and not grid[a][b]:
                grid[a][b] = 2
                seen.append((a, b))
    return (len(grid) - 1, len(grid[0]) - 1) in seen
"""
    token = loop.replace("(grid):", "(grid, n=2):").replace(
        "False: solve(grid", "n: solve([[0]], n - 1"
    )
    found = sheets("call: solve(grid)\nrequire: [recursion]", {"a": SEARCH, "b": loop, "c": token})
    assert [sheet.earned() for sheet in found.values()] == [4, 0, None]
    assert found["b"].shown[0].causes == ["no-recursion"]


def test_a_stub_beside_a_filled_in_copy_is_passed_over(mazes):
    write("work/a.py", "def setWay(grid, row, col):\n    return False")
    write("work/b.py", PYTHON)
    assert mazetool.check_batch("mazes", ["work"], call="setWay").all_correct


def renamed(path):
    """Return a program in which each variable, parameter and helper has another name."""
    text = path.read_text("latin-1")
    project = Project(
        [source := Source(path.name, path.suffix, text)], language_of(path.suffix).grammar
    )
    outline = project.outline(source)
    names = {p.name for f in outline.functions for p in f.parameters} | project.top_level(
        outline
    ).assigns
    names |= {f.name for f in outline.functions if not f.is_constructor}
    names |= set(re.findall(r"(?m)(?:^ +|int )(\w+) = ", text))
    others = set(re.findall(r"(?<!self)(?<!this)\.(\w+)|[\"'](\w+)[\"']|(\w+)=\w", text))
    names -= {
        "setWay",
        "SetWay",
        "findWay",
        "main",
        "self",
        "",
        *(name for trio in others for name in trio),
    }
    new = {name: f"v{n}" for n, name in enumerate(sorted(names)) if not name.startswith("_")}
    return re.sub(r"(?<![\\%])\b\w+\b", lambda found: new.get(found[0], found[0]), text)


@pytest.mark.parametrize("suffix", [".py", ".java", ".js", ".c", ".cpp"])
def test_no_verdict_depends_on_the_learners_names(mazes, suffix):
    needs({".java": "javac", ".js": "node", ".c": "gcc", ".cpp": "g++"}.get(suffix, sys.executable))
    kinds = ["right", "wrong", "review", "javascript/right", "native/right"]
    paths = [
        path
        for kind in kinds
        for path in examples(kind, f"*{suffix}")
        if path.read_bytes().isascii()
    ]
    copies = [write(Path(str(n), path.name), renamed(path)) for n, path in enumerate(paths)]
    assert all(
        copy.read_text() != path.read_text() for copy, path in zip(copies, paths, strict=True)
    )
    found = mazetool.check_batch("mazes", paths + copies, call="setWay,findWay").sheets
    verdicts = [(Path(s.id).name, [(j.status, j.causes) for j in s.shown]) for s in found]
    assert verdicts[len(paths) :] == verdicts[: len(paths)]
