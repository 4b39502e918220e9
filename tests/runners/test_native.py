import re
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import mazetool
from mazetool.assignment.calls import parse_calls
from mazetool.assignment.model import Part
from mazetool.assignment.words import Word
from mazetool.handins.sources import Source
from mazetool.runners.driver import Driver
from mazetool.runners.find.candidates import Candidate, find_candidates
from mazetool.runners.find.project import Project
from mazetool.runners.languages import language_of
from mazetool.runners.plan import plan_for
from mazetool.sandbox.workspace import workspace
from tests.helpers import ROOT, needs, write

PROGRAMS = ROOT / "tests/programs/native"


@pytest.fixture(autouse=True)
def _compilers():
    needs("gcc")
    needs("g++")


def judged(kind):
    paths = sorted((PROGRAMS / kind).iterdir())
    report = mazetool.check_batch("two", paths, call="setWay")
    found = {Path(name): judgements for name, judgements in report.by_submission().items()}
    assert list(found) == paths != []
    return found


def test_right_solvers_pass():
    found = judged("right")
    assert not {p.name: j.message for p in found for j in found[p] if j.verdict != "correct"}


def test_each_failure_is_named():
    for path, (first, _) in judged("failing").items():
        outcome, words = re.match(r"// (\w+): (.*)", path.read_text()).groups()
        assert words in first.message, path.name
        assert first.review, path.name  # it fails on every maze, so nothing shows it was understood
        assert outcome in ("review", first.verdict), path.name


BODY = """{
    if (m[6][5] == 2) return true;
    if (m[i][j]) return false;
    m[i][j] = 2;
    if (setWay(m, i + 1, j) || setWay(m, i, j + 1) || setWay(m, i - 1, j)) return true;
    m[i][j] = 3;
    return false;
}"""
HEAD = "setWay(int m[][7], int i, int j"


def finding(files):
    for name, text in files.items():
        write(f"work/ann/{name}", text)
    (found,) = (
        mazetool.check_batch("textbook.yaml", ["work/ann"], call="setWay").by_submission().values()
    )
    return found[0]


@pytest.mark.parametrize(
    "files",
    [
        {"a.cpp": f"bool {HEAD}, int d = 0);\nbool {HEAD}, int d) {BODY}"},
        {
            "a.h": f"class A {{ bool {HEAD}, int = 0); }};",
            "a.cpp": f'#include "a.h"\nbool A::{HEAD}, int d) {BODY}',
        },
    ],
)
def test_a_prototype_may_give_a_default(files):
    assert finding(files).verdict == "correct"


@pytest.mark.parametrize(
    ("name", "head", "words"),
    [
        ("a.cpp", "template <class G> bool setWay(G &m, int i, int j)", "`run`"),
        ("a.cpp", "bool setWay(auto &m, int i, int j)", "`run`"),
        ("a.c", f'#include "maze.h"\nAPI int {HEAD})', "maze.h"),
        ("a.c", '#include "maze.h"\nFUNCTION setWay TAKES GRID AND CELL', "maze.h"),
        ("a.c", '#include "stdio.h"\nFUNCTION setWay TAKES GRID AND CELL', "syntax error"),
    ],
)
def test_what_cannot_be_built_is_told_why(name, head, words):
    found = finding({name: head + BODY})
    assert found.review
    assert words in found.message


def test_the_compiler_reads_no_file_of_the_teachers():
    secret = write("key.h", "#error the secret\n").resolve()
    solver = (PROGRAMS / "right/pointers.c").read_text()
    write("peek.c", f'#include "{secret}"\n{solver}')
    report = mazetool.check_batch("textbook.yaml", ["peek.c"], call="setWay")
    assert "the secret" not in report.by_submission()["peek.c"][0].message


@contextmanager
def built(name, call=None, set=()):
    path = PROGRAMS / "values" / name
    language, part = language_of(path.suffix), Part(set=set)
    source = Source(name, path.suffix, path.read_text("utf-8"))
    project, tools = Project([source], language.grammar), language.locate(None)
    candidate = Candidate(project, project.outline(source))
    if call:
        (candidate,) = find_candidates([project], parse_calls(call), part.notation)
    with workspace("none") as space, language.builder(space, tools) as builder:
        folder = space.new_folder()
        yield (
            space,
            tools.runtime,
            builder.build(plan_for(candidate, language, part), folder),
            [folder],
        )


def replied(name, call, values, set=()):
    """`values` has the grid, and then each other argument in the order in which it is used."""
    job = {"values": values, "wall": 1}
    with built(name, call, tuple(set)) as made, closing(Driver(*made)) as driver:
        record, reply = driver.run(made[2].facts | job, {}, None, 10)
    assert record.failure is None
    return reply


ROWS = [[0, 1, 0], [0, 0, 1]]
A = {"cell": [1, 2], "named": {"row": 1, "col": 2}}
B = {"cell": [3, 4], "named": {"row": 3, "col": 4}}
BOTH = {"cells": [{"fields": {"col": 2, "row": 1}}, {"fields": {"col": 4, "row": 3}}], "name": "é"}


@pytest.mark.parametrize(
    ("name", "call", "values", "value"),
    [
        ("shapes.c", "corner(rows, cols, grid)", [2, 3], 4),
        ("shapes.c", 'both(start, exit, "é")', [A, B, "é"], {"fields": BOTH}),
        ("shapes.cpp", 'joined(grid, "--", "x")', ["--", "x"], "\0\1\0--x"),
        ("shapes.cpp", "copied(grid)", [], ROWS),
        ("shapes.cpp", "listed(walls)", [[A, B]], [[1, 2], [3, 4]]),
    ],
)
def test_values_follow_the_declared_types(name, call, values, value):
    assert replied(name, call, [ROWS, *values])["value"] == value


def test_zeros_are_padded_with_zeros_and_cut_to_the_maze():
    reply = replied("shapes.c", "fill(zeros)", [ROWS, [[0] * 3] * 2])
    assert (reply["value"], reply["values"]) == (None, [None, [[0, 0, 0], [0, 0, 1]]])


def test_globals_are_set_but_a_macro_is_not():
    set = [("maze", Word("lines")), ("height", Word("rows")), ("N", Word("rows"))]
    reply = replied("shapes.c", "last_line()", [ROWS, ["#.", ".#"], 2, 2], set)
    assert (reply["value"], reply["values"][1]) == (".#", ["#.", ".#"])


def test_steps_reach_a_class_and_its_private_fields():
    call, values = "Walker(lines); walk(start, exit); trail[0]", [ROWS, ["#.", ".#"], 9, A, B]
    reply = replied("shapes.cpp", call, values, [("height", Word("rows"))])
    assert reply["value"] == [{"fields": {"x": 1, "y": 2}}, {"fields": {"x": 3, "y": 9}}]


def test_a_whole_program_has_a_deep_stack():
    with built("deep.c") as (space, _, build, _):
        ending = space.run(build.command, 10, stdin=b"depth 2000000")
    assert (ending.status, ending.output) == (0, b"depth 2000000")


def test_what_is_compiled_once_for_a_class_changes_no_verdict(monkeypatch):
    early = {"streams.hpp": 1, "grids.hpp": 1}
    monkeypatch.setattr("mazetool.runners.languages.native.toolchain._WORTH_PRECOMPILING", early)
    solver = (PROGRAMS / "right/private_method.cpp").read_text()
    write("a.cpp", f"#include <iostream>\nusing namespace std;\n{solver}")
    report = mazetool.check_batch("textbook.yaml", ["a.cpp"], call="setWay")
    assert report.by_submission()["a.cpp"][0].verdict == "correct"
