"""A toolchain that does not work is the teacher's problem, and only for its own language."""

import json
import os
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from mazetool.problems import MazetoolError
from mazetool.runners.languages.native import toolchain
from mazetool.sandbox.confinement import macos
from mazetool.sandbox.confinement.grants import runtime_of
from tests.helpers import write
from tests.runners.solvers import PYTHON

SOURCES = {
    "a.c": "int setWay(int m[][7], int i, int j) { return 0; }\nint main() { return 0; }",
    "a.js": "function setWay(m, i, j) { return false; }",
    "A.java": "class A { static boolean setWay(int[][] m, int i, int j) { return false; }\n"
    "public static void main(String[] a) {} }",
}
FAILS = "#!/bin/sh\nexit 1\n"


def install(folder, programs, script=FAILS):
    for program in programs.split():
        write(f"{folder}/bin/{program}", script).chmod(0o755)
    return os.path.abspath(folder)


def check_beside_python(cli, monkeypatch, source, how):
    monkeypatch.setenv("PATH", f"{os.path.abspath('kit/tools/bin')}:{os.environ['PATH']}")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    learners = [write(source, SOURCES[source]), write("b.py", f"{PYTHON}\nprint(0)")]
    task = write("task.yaml", f"assignment: A\nmazes: two\n{how}")
    ran = cli("check", task, *learners, "--json", "r.json")
    results = json.loads(Path("r.json").read_bytes())["results"]
    assert ran.code == 2
    assert len(results) == 4
    for result in results:
        assert ("not set up" in result["message"]) == (result["submission"] == source)
        assert result["review"] or result["submission"] != source
    return ran.err


@pytest.mark.parametrize("how", ["call: setWay", "input: '{grid}'"])
@pytest.mark.parametrize("script", [FAILS, "#!/bin/sh\necho hello\n", "#!/absent\n"])
@pytest.mark.parametrize(
    ("source", "programs"),
    [("a.c", "gcc"), ("a.js", "node"), ("A.java", "javac"), ("A.java", "javac java")],
)
def test_a_stub_costs_only_its_own_language(cli, monkeypatch, source, programs, script, how):
    install("kit/tools", programs, script)
    assert "internal error" not in check_beside_python(cli, monkeypatch, source, how)


@pytest.mark.skipif(not shutil.which("gcc") and "CI" not in os.environ, reason="needs gcc")
@pytest.mark.parametrize(
    ("fails_on", "words"), [("-lm", "a trivial C program"), ("driver.c", "does not work")]
)
def test_a_compiler_that_half_works_is_not_the_learners_fault(cli, monkeypatch, fails_on, words):
    script = (
        f'#!/bin/sh\ncase "$*" in *{fails_on}*) exit 1;; esac\nexec {shutil.which("gcc")} "$@"\n'
    )
    install("kit/tools", "gcc", script)
    told = check_beside_python(cli, monkeypatch, "a.c", "call: setWay")
    assert told.count(words) == 1


def test_a_compiler_may_read_its_own_sysroot_but_not_its_whole_prefix():
    prefix = install("kit/tools", "gcc")
    write("kit/tools/x86_64-conda-linux-gnu/sysroot/a.h", "")
    granted = runtime_of(f"{prefix}/bin/gcc")[1]
    assert (f"{prefix}/x86_64-conda-linux-gnu" in granted, prefix in granted) == (True, False)


def test_only_the_compilers_in_a_macs_usr_bin_are_stubs(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        assert macos.is_a_stub("/usr/bin/gcc")
        assert not macos.is_a_stub("/opt/homebrew/bin/gcc")
        patch.setattr("sys.platform", "linux")
        assert not macos.is_a_stub("/usr/bin/gcc")


def test_xcrun_names_the_compiler_and_the_sdk_to_grant(monkeypatch):
    real, sdk = install("kit/Xcode/usr", "clang++"), install("kit/MacOSX.sdk", "unused")
    monkeypatch.setenv("PATH", install("kit/stubs", "g++ xcrun") + "/bin")
    monkeypatch.setattr(toolchain, "is_a_stub", lambda _: True)
    with pytest.raises(MazetoolError, match="xcode-select --install"):
        toolchain.locate(toolchain.CPP)
    install("kit/stubs", "xcrun", f"#!/bin/sh\n[ $1 = --find ] && echo {real}/bin/$2 || echo {sdk}")
    tools = toolchain.locate(toolchain.CPP)
    assert (tools.program, tools.options) == (f"{real}/bin/clang++", ["-isysroot", sdk])
    assert {sdk, f"{real}/bin"} <= set(tools.runtime)


def test_java_home_names_the_jdk_to_grant(monkeypatch):
    java = import_module("mazetool.runners.languages.java.builder")
    real = install("kit/Home", "java javac")
    monkeypatch.setenv("JAVA_HOME", install("kit/stubs", "java javac"))
    monkeypatch.setattr(java, "is_a_stub", lambda _: True)
    monkeypatch.setattr(java, "ask", {"/usr/libexec/java_home": real}.get)
    tools = java.locate(None)
    assert (tools.program, f"{real}/bin" in tools.runtime) == (f"{real}/bin/java", True)
    monkeypatch.setattr(java, "ask", lambda _: None)
    with pytest.raises(MazetoolError, match="no JDK"):
        java.locate(None)
