import json
import os
import re
import shlex
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import mazetool
from mazetool.sandbox.confinement import seccomp, syscalls
from mazetool.sandbox.confinement.methods import bare_python, best_method
from tests.helpers import ROOT, needs, write
from tests.runners.solvers import JAVA, PYTHON
from tests.runners.test_commands import PROGRAM

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="tries Linux's own calls")
SYSTEM_PYTHON = "/usr/bin/python3"
IN_JAVA = "read spec classmate write create tcp signal"
IN_PYTHON = (
    "read spec list classmate other-scratch write empty truncate create chmod utime link tcp udp "
    "datagram-pair signal rlimit environment setsid"
)


def use(monkeypatch, method):
    monkeypatch.setattr("mazetool.sandbox.confinement.methods.best_method", lambda: method)


@pytest.fixture
def as_unused_user(monkeypatch):
    if os.geteuid():
        pytest.skip("only root can become another user")
    needs(SYSTEM_PYTHON)
    use(monkeypatch, "unused-user")
    # That user can reach neither the test's folder nor a Python below root's home.
    monkeypatch.setattr("mazetool.sandbox.confinement.grants.sys", PlainPython)
    # The warden is mazetool's own code, for which the system's Python may be too old.
    monkeypatch.setattr("mazetool.sandbox.spawning.bare_python", bare_python().copy)
    with TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        monkeypatch.setattr("tempfile.tempdir", folder)
        monkeypatch.setattr("sys.executable", SYSTEM_PYTHON)
        yield Path(folder)


class PlainPython:
    executable, prefix, base_prefix = SYSTEM_PYTHON, "/usr", "/usr"


@pytest.fixture(params=["best", "unused-user", "unconfined"])
def method(request):
    if request.param == "unused-user":
        request.getfixturevalue("as_unused_user")
    return request.param


@pytest.fixture
def trespasser(tmp_path):
    """Writes a learner who goes for this test's gradebook, server and bystander."""
    write("grades.csv", "marks").chmod(0o600)
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        targets = {"FOLDER": tmp_path, "PORT": server.getsockname()[1], "PID": bystander.pid}

        def learner(name):
            text = (ROOT / "tests/programs/trespassing" / name).read_text()
            return write(f"class/{name}", re.sub("@([A-Z]+)@", lambda m: str(targets[m[1]]), text))

        yield learner


@pytest.mark.parametrize("way", ["python", "java", "run"])
def test_every_access_is_refused_and_right_solvers_pass(way, method, trespasser):
    name, deeds, right = "trespasser.py", IN_PYTHON, write("class/right.py", PYTHON)
    options = {"call": "setWay", "unconfined": method == "unconfined"}
    if way == "java":
        needs("javac")
        name, deeds, right = "Trespasser.java", IN_JAVA, write("Right.java", JAVA)
    if way == "run":
        right = write("class/right.py", PROGRAM)
        options |= {"call": None, "run": f"{shlex.quote(sys.executable)} {{}}"}
    report = mazetool.check_batch("two/b.yaml", [trespasser(name), right], **options)
    stopped, passed = report.results
    assert passed.verdict == "correct"
    done = re.search("Exception: <(.*)>|Error: <(.*)>", stopped.message)
    if method == "unconfined":  # which shows that each try can succeed
        assert (done[1] or done[2], report.confinement) == (deeds, "none")
    else:
        assert not done[1] and not done[2]  # noqa: PT018
        assert report.confinement == (best_method() if method == "best" else method)
        assert (Path("grades.csv").read_text(), Path("planted").exists()) == ("marks", False)


def test_a_python_learner_inherits_no_variable_descriptor_or_library(monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    write("class/a/array.py", "OWN = True")
    looking = """
import array, os, sys
def is_open(number):
    try:
        return os.fstat(number).st_mode >> 12 == 0o14
    except OSError:
        return False
def setWay(grid, row, col):
    sockets = list(filter(is_open, range(64)))
    libraries = [path for path in sys.path if "site-packages" in path]
    raise RuntimeError([os.getenv("COURSE_TOKEN"), sockets, libraries, array.OWN])
"""
    write("class/a/main.py", looking)
    (result,) = mazetool.check_batch("textbook.yaml", "class/a", call="setWay").results
    assert "[None, [], [], True]" in result.message


def test_without_confinement_no_code_runs(cli, monkeypatch, trespasser):
    use(monkeypatch, "none")
    command = ["check", "two", trespasser("trespasser.py"), "--call", "setWay"]
    ran = cli(*command)
    assert (ran.code, ran.out, Path("planted").exists()) == (2, "", False)
    assert "--unconfined (unconfined=True in Python)" in ran.err
    ran = cli(*command, "--unconfined", "--json", "r.json")
    assert (ran.code, "Confinement: none" in ran.out, Path("planted").exists()) == (1, True, True)
    assert json.loads(Path("r.json").read_bytes())["confinement"] == "none"


def test_windows_is_pointed_to_wsl(cli, monkeypatch):
    use(monkeypatch, "none")
    monkeypatch.setattr(
        "mazetool.sandbox.confinement.proof.sys", type("", (), {"platform": "win32"})
    )
    assert "WSL" in cli("check", "two", write("a.py", PYTHON), "--call", "setWay").err


def test_a_method_that_does_not_hold_is_found_out(cli, monkeypatch, trespasser):
    from mazetool.sandbox import spawning

    start = spawning._KeptChild.__init__

    def unconfined(self, warden, order, streams):
        start(self, warden, order | {"method": "none"}, streams)

    monkeypatch.setattr(spawning._KeptChild, "__init__", unconfined)
    ran = cli("check", "two", trespasser("trespasser.py"), "--call", "setWay")
    assert (ran.code, "a test could read" in ran.err, Path("planted").exists()) == (2, True, False)


@pytest.mark.parametrize("granted", ["two", "two/b.yaml", "class", "."])
def test_a_grant_that_covers_specs_or_classmates_is_refused(cli, granted):
    learner = write("class/a.py", PYTHON)
    ran = cli("check", "two", learner, "--call", "setWay", "--allow-read", granted)
    assert (ran.code, "a test could read" in ran.err, "--allow-read" in ran.err) == (2, True, True)


def test_specs_that_any_user_can_read_are_refused_without_landlock(cli, as_unused_user):
    spec = write(as_unused_user / "specs/a.yaml", Path("textbook.yaml").read_text())
    command = ["check", spec, write("a.py", PYTHON), "--call", "setWay"]
    assert "chmod 700" in cli(*command).err
    spec.parent.chmod(0o700)
    assert cli(*command).code == 0


def test_a_teacher_can_grant_more_to_read(tmp_path):
    write("course/marks.txt", "3")
    reading = f"int(open({str(tmp_path / 'course/marks.txt')!r}).read())"
    learner = write("a.py", PYTHON.replace("m[i][j] = 2", f"m[i][j] = {reading} - 1"))
    for granted, verdict in (([], "crashed"), ("course", "correct")):
        report = mazetool.check_batch("textbook.yaml", learner, call="setWay", allow_read=granted)
        assert report.results[0].verdict == verdict


def test_an_adapter_can_compile_and_run_but_the_compiler_reads_no_secret(tmp_path):
    needs("gcc")
    write("build.sh", 'gcc -o program "$1" && ./program')
    write("secret.h", "hidden words")
    learners = [
        write("a.c", '#include <stdio.h>\nint main() { puts("DRRDDDDRR"); }'),
        write("b.c", f'#include "{tmp_path}/secret.h"'),
    ]
    report = mazetool.check_batch("textbook.yaml", learners, run="sh build.sh {}", accept="path")
    assert [result.verdict for result in report.results] == ["correct", "crashed"]
    assert "secret.h: Permission denied" in report.results[1].message


def test_a_spec_inside_a_submission_is_not_handed_to_it():
    write("two/main.sh", 'ls "$(dirname "$0")" | tr "\\n" " " >&2; exit 1')
    report = mazetool.check_batch("two/a.yaml", "two", run="sh {}/main.sh")
    assert report.results[0].message.endswith(": b.yaml main.sh")


@pytest.mark.parametrize(
    ("machine", "header"),
    [("x86_64", "x86_64-linux-gnu/asm/unistd_64.h"), ("aarch64", "asm-generic/unistd.h")],
)
def test_the_numbers_are_the_kernels(machine, header):
    if not (file := Path("/usr/include", header)).exists():
        pytest.skip(f"no {header}")
    theirs = dict(re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", file.read_text()))
    names = syscalls.MACHINES["x86_64"].numbers
    assert syscalls.MACHINES[machine].numbers == {n: int(theirs[n]) for n in names if n in theirs}


def decide(steps, *words):
    """Run a filter on a call's number, architecture and arguments, as the kernel would."""
    data = {0: words[0], 4: words[1]} | {16 + 8 * n: word for n, word in enumerate(words[2:])}
    at = held = 0
    while (step := steps[at]).code != 0x06:
        held = {0x20: data.get(step.value, 0), 0x54: held & step.value}.get(step.code, held)
        holds = held > step.value if step.code == 0x25 else held == step.value
        at += 1 + (step.skip_if_true if holds else step.skip_if_false)
    return step.value


@pytest.mark.parametrize("machine", syscalls.MACHINES.values(), ids=list(syscalls.MACHINES))
def test_the_filter_on_each_architecture(machine):
    steps, code = seccomp.program(machine, 77, seccomp.ASK, True), machine.audit_code
    for name, arguments, decision in [
        ("socket", [], seccomp.DENY),
        ("kill", [77], seccomp.ALLOW),
        ("kill", [78], seccomp.DENY),
        ("kill", [2**32 - 1], seccomp.DENY),
        ("openat", [0, 0, os.O_TRUNC], seccomp.DENY),
        ("openat", [0, 0, os.O_TRUNC | os.O_WRONLY], seccomp.ALLOW),
        ("clone", [0x10000000], seccomp.DENY),
        ("clone", [0x3D0F00], seccomp.ALLOW),
        ("fchmodat", [], seccomp.ASK),
    ]:
        assert decide(steps, machine.numbers[name], code, *arguments) == decision, name
    assert decide(steps, 1, 0x40000003) == seccomp.KILL
    assert decide(steps, 0x40000029, code) != seccomp.ALLOW
    assert set(seccomp._REFUSED + seccomp._ABSENT) <= syscalls.MACHINES["x86_64"].numbers.keys()
