"""A tar is read as a zip is, under the same limits and checks."""

import gzip
import io
import random
import tarfile

import pytest

from mazetool import limits
from mazetool.handins.contents import File, read_files
from tests.commands.downloads import RIGHT, tarred, zipped
from tests.helpers import ROOT, write


def read(data, name="hw.tar.gz"):
    return read_files({name: lambda: io.BytesIO(data)}, lambda name: name.endswith(".py"))


def member(name, **fields):
    info = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(info, field, value)
    return info


@pytest.mark.parametrize("name", ["hw.tar.gz", "hw.TGZ", "hw.tar"])
@pytest.mark.parametrize("unpack", [bytes, gzip.decompress])
def test_a_tar_holds_what_its_zip_would(name, unpack):
    files = {"./": "", "./迷宫/a.py": "a", "._a.py": "", "in.zip": zipped({"b.py": "b"})}
    files |= {member("c.py", mode=0o755): "c", "c.py": "c", member(".v/x", type=b"2"): ""}
    expected = [("c.py", b"c", True), ("in.zip/b.py", b"b", False), ("迷宫/a.py", b"a", False)]
    named = [File(f"{name}/{inner}", *rest) for inner, *rest in expected]
    assert read(unpack(tarred(files)), name) == (named, [])


def test_names_in_gbk():
    name = "张三/迷宫作业.py"
    data = tarred({name: ""}, encoding="gbk", format=tarfile.GNU_FORMAT)
    assert read(data).files[0].name == f"hw.tar.gz/{name}"


PLAIN = gzip.decompress(tarred({"a.py": "x", "b.py": "y"}))
REFUSED = [
    ("damaged", b"not a tar"),
    ("damaged", PLAIN[:1024]),
    ("damaged", PLAIN[:1024] + b"?" + PLAIN[1025:]),
    ("damaged", tarred({"a" * 10**5: ""})),
    ("link", tarred({member("a.py", type=tarfile.SYMTYPE, linkname="../key"): ""})),
    ("link", tarred({member("a.py", type=tarfile.LNKTYPE, linkname="../key"): ""})),
    ("two different", tarred({member("a.py"): "1", "a.py": "2"})),
    ("limit of 1 MiB", tarred({"a.py": "x" * (limits.SOURCE_BYTES + 1)})),
    *[("leads out", tarred({name: ""})) for name in ["../a.py", "/a.py", "a\\..\\..\\a.py"]],
]


@pytest.mark.parametrize(("reason", "data"), REFUSED, ids=[reason for reason, _ in REFUSED])
def test_a_bad_tar_is_named(reason, data):
    files, (sentence,) = read(data)
    assert (files, reason in sentence) == ([], True)


@pytest.mark.parametrize(
    ("limit", "value"), [("UNPACKED_BYTES", 50_000), ("SUBMISSION_ENTRIES", 5), ("ZIP_DEPTH", 1)]
)
def test_all_of_a_tar_counts_towards_the_limits(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    inner = tarred({f"{n}.pdf": "x" * 10_000 for n in range(9)} | {"a.py": ""})
    files, (sentence,) = read(tarred({"in.tgz": inner}))
    assert (files, "over the limit" in sentence) == ([], True)


def test_damage_never_crashes_or_changes_a_file():
    rng, whole = random.Random(1), tarred({"a.py": "x" * 50})
    for _ in range(500):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        assert {file.data for file in read(bytes(data)).files} <= {b"x" * 50}


@pytest.mark.usefixtures("_in_a_scratch_folder")
def test_check_runs_a_program_in_a_tar(cli):
    work = write("hw.tar.gz", tarred({"src/maze.py": RIGHT}))
    assert cli("check", ROOT / "specs/textbook.yaml", work, "--call", "setWay").code == 0
