import json

import pytest

from mazetool.handins.contents import File
from mazetool.handins.sources import as_source, source_suffix
from mazetool.records import NoAnswerError

SOLVER = "def f():\n    return 1\n"


def notebook(*cells, **metadata):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    document = {"cells": [{"cell_type": "markdown", "source": "x"}, *code], "metadata": metadata}
    return as_source(File("a.ipynb", json.dumps(document).encode()))


@pytest.mark.parametrize(
    ("name", "suffix"),
    [
        ("Maze.java.txt", ".java"),
        ("MAZE.JAVA", ".java"),
        ("a.ipynb", ".py"),
        ("a.ipynb.txt", ".py"),
        ("hw.zip/notes.txt", ".txt"),
        ("hw.zip/Makefile", ""),
    ],
)
def test_suffixes(name, suffix):
    assert source_suffix(name) == suffix


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_text_as_it_is_saved(encoding, newline):
    text = "// 迷宫问题，递归回溯\nclass Maze {}\n"
    data = text.replace("\n", newline).encode(encoding)
    assert as_source(File("Maze.java.txt", data))[:3] == ("Maze.java.txt", ".java", text)


@pytest.mark.parametrize("encoding", ["big5", "shift_jis"])
def test_code_survives_another_encoding(encoding):
    text = as_source(File("a.py", f'print("成功")\n{SOLVER}'.encode(encoding))).text
    assert text.endswith(f'")\n{SOLVER}')
    assert "\\" not in text


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("%matplotlib inline\n!pip install x\nx = 1", "pass\npass\nx = 1"),
        ("if f():\n    names = !ls\nlen?", "if f():\n    pass\npass"),
        ("%cd here\n!echo it's", "pass\npass"),
        ("%%time\nx = 1", "x = 1"),
        ("%time x = f()", "x = f()"),
        ("  x = 1\n  y = 2", "x = 1\ny = 2"),
        ("!ls\nx = (5\n  % 2\n  != 0)", "pass\nx = (5\n  % 2\n  != 0)"),
        ('x = """\n!#\n%#\n"""', 'x = """\n!#\n%#\n"""'),
    ],
)
def test_magics(cell, code):
    assert notebook(SOLVER, cell).text == f"{SOLVER}\n{code}\n"


@pytest.mark.parametrize("cell", ["%%bash\nls", "pip install x", "def g(:", "return 1", "\0"])
def test_a_cell_that_is_not_python_is_left_out(cell):
    assert notebook(cell, SOLVER).text == SOLVER


def test_a_broken_solver_is_kept_for_its_error():
    assert notebook("x = 1", "def f(:").text == "x = 1\n\ndef f(:\n"


def test_another_kernel():
    info = {"name": "Java", "file_extension": ".jshell"}
    assert notebook("%jars x\nint x;", language_info=info)[1:3] == (".java", "\nint x;\n")
    assert notebook("x <- 1", kernelspec={"language": "R"}).suffix == ".r"


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b'{"cells": [1]}', b"[" * 5000], ids=len)
def test_a_damaged_notebook_is_for_review(data):
    with pytest.raises(NoAnswerError, match="damaged") as raised:
        as_source(File("a.ipynb", data))
    assert raised.value.review
