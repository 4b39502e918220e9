"""mazetool's own Java is built once, and a cache that fails changes no verdict."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import mazetool
from mazetool.runners.languages.cache import CachedFile
from mazetool.runners.languages.java import launcher, own_code
from mazetool.runners.languages.language import Tools
from tests.helpers import needs, write
from tests.runners.solvers import JAVA, PYTHON


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MAZETOOL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def verdicts(*files):
    report = mazetool.check_batch("two", files or [write("Plain.java", JAVA)], call="setWay")
    assert not report.problems
    return [result.verdict for result in report.results]


def identities(folder):
    return {file.name: (file.stat().st_ino, file.stat().st_mtime_ns) for file in folder.iterdir()}


def test_a_file_counts_only_for_what_it_was_made_from():
    assert CachedFile("a", 1).read() is None
    CachedFile("a", 1).write(b"one\ntwo")
    assert CachedFile("a", 1).read() == b"one\ntwo"
    assert CachedFile("a", 2).read() is None


@pytest.mark.parametrize("kept", [0, 10, 65, -1])
def test_a_file_that_is_cut_short_is_not_read(cache, kept):
    CachedFile("a", 1).write(b"content")
    write(cache / "a", (cache / "a").read_bytes()[:kept])
    assert CachedFile("a", 1).read() is None


@pytest.mark.parametrize("in_the_way", ["cache", "cache/a/b"])
def test_a_cache_that_cannot_be_written_is_done_without(in_the_way):
    write(in_the_way, "")
    CachedFile("a", 1).write(b"content")
    assert CachedFile("a", 1).read() is None


def test_runs_that_race_read_only_whole_files(cache):
    def write_and_read(number):
        CachedFile("a", 1).write(bytes([number]) * 200_000)
        return CachedFile("a", 1).read()

    with ThreadPoolExecutor(4) as pool:
        for content in pool.map(write_and_read, range(40)):
            assert content == content[:1] * 200_000
    assert os.listdir(cache) == ["a"]


@pytest.mark.parametrize("changed", ["jdk/release", "jdk/lib/modules", "own/driver/A.java"])
def test_another_jdk_or_source_is_built_afresh(monkeypatch, changed):
    for name in ("jdk/release", "jdk/lib/modules", "own/driver/A.java", "own/Builder.java"):
        write(name, "old")
    monkeypatch.setattr(own_code, "BUILDER", Path("own/Builder.java"))
    tools = Tools("jdk/bin/java", [])
    own_code.cached(tools, "classes").write(b"built")
    assert own_code.cached(tools, "classes").read() == b"built"
    write(changed, "newer")
    assert own_code.cached(tools, "classes").read() is None
    assert own_code.cached(Tools("manager/shims/java", []), "classes") is None


def test_a_later_run_starts_from_the_cache_and_mends_it(cache, monkeypatch):
    needs("javac")
    monkeypatch.setattr(launcher, "_WORTH_AN_ARCHIVE", 1)
    # A JVM passes over an archive that does not fit, unless it is told to insist.
    monkeypatch.setattr(launcher, "_FOR_A_SHORT_RUN", [*launcher._FOR_A_SHORT_RUN, "-Xshare:on"])
    assert verdicts() == ["correct"] * 2
    assert len(first := identities(cache)) == 2
    assert verdicts() == ["correct"] * 2
    assert identities(cache) == first
    [classes] = cache.glob("*-classes")
    write(classes, classes.read_bytes().replace(b"Driver", b"Drivel"))
    assert verdicts() == ["correct"] * 2
    assert b"Drivel" not in classes.read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="programs are not confined on Windows")
def test_a_program_cannot_write_to_the_cache(cache):
    CachedFile("a", 1).write(b"content")
    before = identities(cache)
    attempts = "".join(
        f"try:\n    open({str(cache / name)!r}, 'w').write('x')\nexcept OSError:\n    pass\n"
        for name in "ab"
    )
    source = (
        f"{PYTHON}\nsolve = setWay\ndef setWay(m, i, j):\n    global setWay\n    setWay = solve\n"
    )
    source += "".join(f"    {line}\n" for line in [*attempts.splitlines(), "return solve(m, i, j)"])
    assert verdicts(write("a.py", source)) == ["correct"] * 2
    assert identities(cache) == before


@pytest.mark.parametrize("package", ["mazetool", "week5"])
def test_a_learners_class_may_share_a_name_with_mazetools_own(package):
    needs("javac")
    source = f"package {package};\n{JAVA.replace('Plain', 'Builder')}"
    assert verdicts(write("Builder.java", source)) == ["correct"] * 2
