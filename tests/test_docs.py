"""The examples in the docs give what they show."""

import doctest
import os
import re
import shutil
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

import mazetool
from tests.helpers import ROOT, needs, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    return [token.content for token in tokens if token.type == "fence" and token.info == language]


def shell(line):
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.run(line, shell=True, env=os.environ | {"PATH": path}, **options)


@pytest.fixture(autouse=True)
def _with_the_examples():
    shutil.copytree(ROOT / "specs", "specs")
    shutil.copytree(ROOT / "docs", "docs", ignore=shutil.ignore_patterns("images", "__pycache__"))


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_commands_print_what_is_shown(page):
    for example in re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]:
        line, _, shown = example.partition("\n")
        if "--call" in line:
            needs("javac")
        if line.endswith(".js"):
            needs("node")
        pattern = "(?s:.*)".join(map(re.escape, shown.split("...\n")))
        assert re.fullmatch(pattern, printed := shell(line).stdout), f"{line}\n{printed}"


def test_python_examples():
    found = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert found.attempted
    assert not found.failed


def test_the_two_ways_to_write_a_spec_give_one_maze():
    texts = blocks(ROOT / "docs/spec-format.md", "yaml")[:2]
    listed, drawn = (mazetool.load(write("maze.yaml", text)) for text in texts)
    assert listed == drawn


def test_the_figures_file_in_the_gallery_is_valid():
    write("mazes/a.yaml", "grid: [S.E]")
    (text,) = blocks(ROOT / "docs/gallery.md", "yaml")
    assert not mazetool.validate(write("figures.yaml", text)).problems


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
