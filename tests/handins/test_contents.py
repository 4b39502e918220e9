import io
import os
import random
import stat
import sys
import zipfile

import pytest

from mazetool import limits
from mazetool.handins.contents import Contents, File, read_contents, read_files

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes and modes")


def wanted(name):
    return name.endswith((".py", ".java"))


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def read_zip(data):
    return read_files({"hw.zip": lambda: io.BytesIO(data)}, wanted)


def names(contents):
    return [file.name for file in contents.files]


def patched(data, offset, value):
    """With a field of the first directory record changed."""
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def test_a_lone_file_is_its_base_name(tmp_path):
    (tmp_path / "a.py").write_bytes(b"x")
    assert read_contents(str(tmp_path / "a.py"), wanted) == Contents([File("a.py", b"x")], [])


def test_a_folder_and_its_zip_hold_the_same_files(tmp_path):
    clutter = ".git/a.py __MACOSX/a.py src/._a.py e/pyvenv.cfg e/bin/a.py x/site-packages/a.py"
    clutter += " node_modules/a.py __pycache__/a.py report.pdf"
    entries = dict.fromkeys(["src/Maze.java", "a.py", *clutter.split()], b"x")
    entries["in.zip"] = zipped({"b.py": "y"})
    for name, data in entries.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    files = [File("a.py", b"x"), File("in.zip/b.py", b"y"), File("src/Maze.java", b"x")]
    assert read_contents(str(tmp_path), wanted) == (files, [])
    in_zip = [file._replace(name=f"hw.zip/{file.name}") for file in files]
    assert read_zip(zipped(entries)) == (in_zip, [])


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
@pytest.mark.parametrize("name", ["迷宫.py", "张三/MiGong - 副本.java", "作业/a.py", "李玥/a.py"])
def test_names_without_the_utf8_flag(name, encoding):
    raw = name.encode(encoding)
    stand_in = "Q" * len(raw)
    data = zipped({stand_in: "x"}).replace(stand_in.encode(), raw)
    assert names(read_zip(data)) == [f"hw.zip/{name}"]


def test_backslashes_and_dots_in_names():
    data = zipped({"src\\": "", "src\\a.py": "", "./b.py": "", link(".venv/bin/python"): "/x"})
    assert names(read_zip(data)) == ["hw.zip/b.py", "hw.zip/src/a.py"]


REFUSED = [
    ("damaged", b"not a zip"),
    ("damaged", patched(zipped({"a.py": "x" * 10**6}), 24, b"\5\0\0\0")),
    ("password", patched(zipped({"a.py": "x"}), 8, b"\1")),
    ("Deflate", zipped({"a.py": "x"}, zipfile.ZIP_BZIP2)),
    ("link", zipped({"b.py": "", link("a.py"): "../key"})),
    ("no file can have", zipped({"a" * 300 + ".py": ""})),
    ("two different", zipped({"a.py": "1", "./a.py": "2"})),
    *[("leads out", zipped({n: ""})) for n in ["../a.py", "a\\..\\..\\a.py", "/a.py", "C:a.py"]],
]


@pytest.mark.parametrize(("reason", "data"), REFUSED, ids=[reason for reason, _ in REFUSED])
def test_a_bad_zip_is_named_and_its_neighbour_is_read(reason, data):
    contents = read_zip(zipped({"bad.zip": data, "good.py": "x"}))
    assert names(contents) == ["hw.zip/good.py"]
    (sentence,) = contents.unread
    assert sentence.startswith("hw.zip/bad.zip was not read")
    assert reason in sentence


def test_a_large_source_and_a_rar_are_left_out():
    full = b"x" * limits.SOURCE_BYTES
    contents = read_zip(zipped({"a.py": full, "b.py": full + b"x", "c.RAR": ""}))
    assert names(contents) == ["hw.zip/a.py"]
    assert contents.unread == [
        "hw.zip/b.py was not read: it is over the limit of 1 MiB",
        "hw.zip/c.RAR was not read: only zip, tar and tar.gz archives are opened",
    ]


@pytest.mark.parametrize(("limit", "value"), [("UNPACKED_BYTES", 9000), ("SUBMISSION_ENTRIES", 8)])
def test_zips_in_a_zip_share_the_limits(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    inner = zipped({f"{n}.py": "x" * 1000 for n in range(5)})
    contents = read_zip(zipped({"a.zip": inner, "b.zip": inner}))
    assert names(contents) == [f"hw.zip/a.zip/{n}.py" for n in range(5)]
    assert "over the limit" in contents.unread[0]


def test_the_depth_of_zips():
    data = zipped({"a.py": ""})
    for _ in range(limits.ZIP_DEPTH - 1):
        data = zipped({"z.zip": data})
    assert len(read_zip(data).files) == 1
    assert "zips in one another" in read_zip(zipped({"z.zip": data})).unread[0]


def test_damage_never_crashes_or_changes_a_file():
    rng, whole = random.Random(1), zipped({"a.py": "x" * 50})
    for _ in range(2000):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        assert {file.data for file in read_zip(bytes(data)).files} <= {b"x" * 50}


@posix_only
def test_links_pipes_and_modes(tmp_path):
    work = tmp_path / "work"
    work.mkdir()
    (tmp_path / "key.py").write_text("key")
    (work / "a.py").write_text("x")
    (work / "a.py").chmod(0o755)
    (work / "b.py").symlink_to("a.py")
    (work / "out.py").symlink_to("../key.py")
    (work / "up").symlink_to("..")
    os.mkfifo(work / "pipe.py")
    contents = read_contents(str(work), wanted)
    assert contents.files == [File("a.py", b"x", True), File("b.py", b"x", True)]
    assert [sentence.split()[0] for sentence in contents.unread] == ["out.py", "pipe.py", "up"]
    assert read_contents(str(work / "out.py"), wanted).files == []
