import shlex
import sys
from pathlib import Path

import pytest

import mazetool
from tests.helpers import TEXTBOOK, write
from tests.runners.solvers import PYTHON

RUN = f"{shlex.quote(sys.executable)} {{}}"
PROGRAM = f"""{PYTHON}
import sys
size, start, exit, strategy, *rows = sys.stdin.read().splitlines()
assert (size, start, exit, strategy) == ("8 7", "1 1", "6 5", "down right up left")
grid = [list(map(int, row.split(" "))) for row in rows]
setWay(grid, 1, 1)
print(*grid, sep="\\n", flush=True)
"""


def run(source, name="answer.py", command=RUN):
    spec = write("maze.yaml", TEXTBOOK)
    return mazetool.check_batch(spec, write(name, source), run=command, timeout=2).results[0]


def test_a_path_is_one_argument_and_never_shell_code():
    assert run(PROGRAM, "a b; touch pwned $(id).py").verdict == "correct"
    assert not Path("pwned").exists()


def test_a_helper_script_is_found_from_the_scratch_folder():
    write("helper.py", "import runpy, sys\nrunpy.run_path(sys.argv[1])")
    assert run(PROGRAM, command=RUN.replace("{}", "helper.py {}")).verdict == "correct"


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (PROGRAM + "sys.exit(3)", "correct", "exit status 3"),
        (PROGRAM + "import subprocess\nsubprocess.Popen(['sleep', '99'])", "correct", ""),
        (PROGRAM + "while True: pass", "timeout", "endless loop"),
        ("1 / 0", "crashed", "ZeroDivisionError"),
        ("import os\nos.abort()", "crashed", "signal 6"),
        ("import sys\nsys.stderr.write('x' * 2**25)", "crashed", "16 MiB"),
        ("print('hello')", "unreadable", "no answer"),
    ],
    ids=["status", "child", "loop", "exception", "signal", "flood", "nonsense"],
)
def test_endings(source, verdict, words):
    result = run(source)
    assert (result.verdict, words in result.message) == (verdict, True)


@pytest.mark.parametrize("command", ["no-such-program {}", "cat", "cat '{}"])
def test_a_bad_command_is_the_teachers_problem(command):
    with pytest.raises(mazetool.MazetoolError, match="--run"):
        run(PROGRAM, command=command)
