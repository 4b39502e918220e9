"""JUnit tells a wrong answer, a failure, from a program that gave none, an error."""

import json
import shlex
import sys

import pytest
from junitparser import Error, Failure, JUnitXml

import mazetool
from tests.helpers import POCKET, POCKET_GRID, spaced, write

WRONG_GRID = spaced(POCKET_GRID).replace("3", "2")


@pytest.mark.parametrize(
    ("program", "seconds", "verdict", "kind"),
    [
        ("import time; time.sleep(60)", 1, "timeout", Error),
        ("raise ValueError", 60, "crashed", Error),
        (f"print({WRONG_GRID!r})", 60, "wrong", Failure),
    ],
    ids=["timeout", "crashed", "wrong"],
)
def test_each_verdict_has_its_kind(cli, program, seconds, verdict, kind):
    write("mazes/pocket.yaml", json.dumps(POCKET))
    # It is right on a second maze of that size, which shows that it was understood.
    other = POCKET | {"strategy": "RDUL"}
    write("mazes/other.yaml", json.dumps(other))
    right = f"print({mazetool.solve(other).to_text()!r}); quit()"
    write("solver.py", f"if 'right down' in open(0).read(): {right}\n{program}")
    running = "--run", shlex.quote(sys.executable) + " {}", "--timeout", seconds
    cli("check", "mazes", "solver.py", *running, "--junit", "r.xml")
    report = JUnitXml.fromfile("r.xml")
    (result,) = (result for suite in report for case in suite for result in case.result)
    assert (type(result), result.type) == (kind, verdict)
    assert (report.errors, report.failures) == ((1, 0) if kind is Error else (0, 1))
