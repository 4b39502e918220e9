"""A second `grade` runs only what is new, and gives what a first one would."""

import shutil
import sys
from pathlib import Path
from random import Random

import pytest

import mazetool
from mazetool import limits
from mazetool.handins.sources import Source
from mazetool.runners import inputs, toolchains
from mazetool.runners.messages import faults
from mazetool.sandbox.workspace import Workspace
from tests.helpers import TEXTBOOK, needs, write
from tests.runners.solvers import JAVA, PROGRAMS, PYTHON

STORE = Path("graded/.mazetool-runs")
KEYS = {"mazes": "open", "hidden": "hidden", "call": "setWay", "support": "support", "lang": "zh"}
WORK = [
    "from marks import DEAD\n" + PYTHON.replace("= 3", "= DEAD"),
    PYTHON.replace("= 3", "= 2"),
    PYTHON.replace("m[i][j] = 2", "print('\\xe9', i)"),  # it never stops recursing
    PYTHON.replace("m[6][5]", "m[60][5]"),
    PYTHON.replace("== 2:", "== 2："),
    "DEAD = int(open('dead.txt').read())\n" + PYTHON.replace("= 3", "= DEAD"),
]
OTHER_KEYS = [
    {"points": 7},
    {"lang": "en"},
    {"feedback": "full"},
    {"require": "[recursion]"},
    {"strategy": "up-right-down-left"},
    {"call": "'setWay(grid, col, exit_col)'"},
    {"cells": "{wall: 9}"},
    {"mazes": "hidden", "hidden": "open"},
]


def assign(**keys):
    lines = (f"{key}: {value}\n" for key, value in (KEYS | keys).items() if value)
    write("a.yaml", "assignment: Week 5\n" + "".join(lines))


def maze(wall):
    return TEXTBOOK.replace("[3, 2]]", f"[3, 2], {wall}]")


def set_the_course():
    write("open/a.yaml", maze([6, 4]))  # it has dead ends, so their mark matters
    write("hidden/b.yaml", maze([5, 4]))
    write("support/marks.py", "DEAD = 3\n")
    assign()


def hand_in_the_work():
    for number, source in enumerate(WORK):
        write(f"class/{number}/solver.py", source)
    write("class/5/dead.txt", "3")


@pytest.fixture(autouse=True)
def _a_course():
    set_the_course()


@pytest.fixture
def started(monkeypatch):
    """List the command of each process that is started, and "sandbox" as that is opened."""
    commands, start, workspace = [], Workspace.start, toolchains.workspace
    monkeypatch.setattr(
        toolchains, "workspace", lambda *a: commands.append("sandbox") or workspace(*a)
    )
    monkeypatch.setattr(Workspace, "start", lambda *a, **k: commands.append(a[1]) or start(*a, **k))
    return commands


def graded(out="graded", **options):
    names = mazetool.grade("a.yaml", "class", out, **options).files
    return {name: Path(out, name).read_bytes() for name in names}


def runs_again(started, **options):
    started.clear()
    graded(**options)
    return bool(started)


def change_a_hand_in(random):
    write(f"class/{random.randrange(len(WORK))}/solver.py", random.choice(WORK))


def change_a_data_file(random):
    write("class/5/dead.txt", random.choice("024"))


def change_a_maze(random):
    write(random.choice(["open/a.yaml", "hidden/b.yaml"]), maze([random.randint(4, 6), 3]))


def change_a_key(random):
    assign(**random.choice(OTHER_KEYS))


def change_the_support(random):
    write("support/marks.py", random.choice(["DEAD = 2\n", "DEAD = 0\n", "DEAD = (\n"]))


def damage_the_store(random):
    files = sorted(STORE.iterdir())
    for file, other in zip(files, [file.read_bytes() for file in reversed(files)], strict=True):
        data = file.read_bytes()
        damaged = [b"", b"\xff", b"[]\n[]\n", data[:-9], data.replace(b"2,", b"3,"), other]
        file.write_bytes(random.choice(damaged))


CHANGES = [
    change_a_hand_in,
    change_a_data_file,
    change_a_maze,
    change_a_key,
    change_the_support,
    damage_the_store,
]


@pytest.mark.parametrize("seed", range(2))
def test_after_any_change_a_second_run_equals_a_first(seed):
    random = Random(seed)
    hand_in_the_work()
    graded("before")
    for change in CHANGES:
        set_the_course()
        hand_in_the_work()
        shutil.copytree("before", "graded")
        change(random)
        assert graded() == graded("fresh"), change.__name__
        assert {file.name for file in STORE.iterdir()} == {
            file.name for file in Path("fresh", STORE.name).iterdir()
        }
        shutil.rmtree("fresh")
        shutil.rmtree("graded")


def test_nothing_is_started_unless_a_run_is_new(started):
    needs("javac")
    hand_in_the_work()
    write("class/java/Plain.java", JAVA)
    write("class/uncompiled/FullWidth.java", (PROGRAMS / "review/FullWidth.java").read_bytes())
    first = graded()
    started.clear()
    assert (graded(), started) == (first, [])
    assign(points=3, lang="en", feedback="none")
    write("graded/decisions.csv", "id,mark\n1,2\n")
    assert not runs_again(started)
    write("class/0/solver.py", PYTHON)
    assert runs_again(started)
    assert len(started) == 4  # the sandbox, its test, and a driver for each kind of maze


def test_force_a_limit_or_another_tool_runs_everything_again(started, monkeypatch):
    write("class/one/solver.py", PYTHON)
    write("libraries/extra.py", "")
    assert runs_again(started)
    assert runs_again(started, force=True)
    assert not runs_again(started)
    monkeypatch.setattr(limits, "PROGRAM_OUTPUT_BYTES", limits.PROGRAM_OUTPUT_BYTES + 1)
    assert runs_again(started)
    monkeypatch.setattr(inputs, "software_stamp", lambda _: "edited")
    assert runs_again(started)
    assert runs_again(started, allow_read=["libraries"])
    assert not runs_again(started, allow_read=["libraries"])
    write("libraries/extra.py", "VERSION = 2")
    assert runs_again(started, allow_read=["libraries"])


def test_an_upgraded_toolchain_runs_its_programs_again(started, monkeypatch):
    needs("node")
    script = f'#!/bin/sh\nexec {shutil.which("node")} "$@"\n'
    (node := write("tools/node", script).resolve()).chmod(0o755)
    monkeypatch.setenv("PATH", str(node.parent), prepend=":")
    write("class/one/solver.js", "function setWay(m, i, j) { m[i][j] = 2; return true; }")
    assert runs_again(started, unconfined=True)
    assert not runs_again(started, unconfined=True)
    write(node, script + "# a later release\n")
    assert runs_again(started, unconfined=True)


@pytest.mark.parametrize("line", ["while True: pass", "import no_such_library"])
def test_a_timeout_or_a_missing_library_is_not_kept(started, line):
    assign(timeout=0.2, hidden=None, support=None)
    write("class/one/solver.py", PYTHON.replace("    m[i][j] = 2", f"    {line}"))
    assert runs_again(started)
    assert runs_again(started)


def test_a_compilers_own_failure_or_a_missing_header_is_not_kept():
    source = Source("a.c", ".c", "")
    told = ["expected ';'", "gmp.h: No such file or directory", "package org.junit does not exist"]
    errors = [faults.uncompiled(faults.compiler_error(text, source, 1)) for text in told]
    errors += [faults.compiler_gave_up(), faults.uncompiled("No space left on device")]
    assert [error.will_recur for error in errors] == [True, False, False, False, False]


def test_a_command_is_run_again_if_its_adapter_or_any_file_changes(started):
    assign(call=None, support=None, run=f"'{sys.executable} adapter.py {{}}'")
    write("adapter.py", "print('no path')")
    write("class/one/a.rb", "")
    write("class/one/notes.md", "")
    assert runs_again(started)
    assert not runs_again(started)
    for name in ("class/one/notes.md", "adapter.py"):
        write(name, "raise SystemExit(1)")
        assert runs_again(started)
    assert runs_again(started)  # a command that fails may lack a tool


def test_no_program_may_read_the_store():
    write("class/one/solver.py", PYTHON)
    graded()
    assert STORE.stat().st_mode & 0o777 == 0o700
    write("class/one/solver.py", f"import os\ndef setWay(m, i, j): os.listdir('{STORE.resolve()}')")
    assert b"PermissionError" in graded()["report.json"]


def test_a_store_that_cannot_be_written_only_costs_time():
    write("class/one/solver.py", PYTHON)
    write(STORE, "a file in the folder's place")
    assert graded() == graded("fresh")
