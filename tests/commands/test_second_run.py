"""`solve` and `draw` skip what has not changed, and nobody can tell but by the time."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import mazetool
from mazetool.batch import drawings, jobs, stamps
from mazetool.figures.parts.fonts import monospaced
from mazetool.folders.contents import checksum
from tests.helpers import TEXTBOOK, write

OTHER = TEXTBOOK.replace("down, right, up", "up, right, down")
RECORD = Path("out/.mazetool-files")
FIGURES = """figures:
- {specs: specs, view: puzzle, format: [svg, png], theme: %s}
- {specs: specs, view: worksheet, format: svg, per_page: 2}
"""
# Each command line, and the options that may be added to it.
_DRAWN = ["--strategy URDL", "--theme dark", "--no-legend", "--cell-size 20", "--title"]
COMMANDS = {
    "solve specs": ["--strategy URDL", "--algorithm bfs", "--text symbols", "--cell-size 20"],
    "draw specs --format png,svg": [*_DRAWN, "--labels visits"],
    "draw specs --view slides --format svg": ["--strategy URDL", "--code python"],
    "draw specs --view worksheet --format svg": [*_DRAWN[:2], "--per-page 1", "--heading Week"],
    "draw figures.yaml": [],
}
CHANGES = ["spec", "option"] * 4 + ["add", "rename", "remove", "edit", "delete"] * 2


@pytest.fixture(autouse=True)
def _two_specs(_in_a_scratch_folder):
    write("specs/a.yaml", TEXTBOOK)
    write("specs/b.yaml", TEXTBOOK)
    write("figures.yaml", FIGURES % "color")


@pytest.fixture
def loaded(monkeypatch):
    """A function that returns the specs loaded since it was last called."""
    stems = set()

    def load(path):
        stems.add(Path(path).stem)
        return mazetool.load(path)

    def since():
        found = "".join(sorted(stems))
        stems.clear()
        return found

    monkeypatch.setattr(jobs, "load", load)
    monkeypatch.setattr(drawings, "load", load)
    return since


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def any_spec(random):
    maze = mazetool.generate(rows=5, cols=5, seed=random.randrange(1000), min_dead_ends=0)
    walled_in = "grid: ['010']\nstart: [0, 0]\nexit: [0, 2]\n"
    return random.choice([mazetool.dump(maze)] * 4 + [walled_in, "grid: ["])


def change_one_input(change, random, options, possible):
    """Make a change. An edited output is returned, since it is the user's from then on."""
    specs = sorted(Path("specs").rglob("*.yaml"))
    spec, new = random.choice(specs), Path(f"specs/{random.randrange(10**6)}.yaml")
    outputs = sorted(path for path in Path("out").rglob("[!.]*") if path.is_file())
    match change:
        case "spec":
            write(spec, any_spec(random))
        case "add":
            write(new, any_spec(random))
        case "rename":
            spec.rename(new)
        case "remove" if len(specs) > 1:
            spec.unlink()
        case "option" if possible:
            options ^= {random.choice(possible)}
        case "option":
            write("figures.yaml", FIGURES % random.choice(["color", "dark", "print"]))
        case "edit" if outputs:
            edited = random.choice(outputs)
            return write(edited, b"?" + edited.read_bytes()[1:])
        case "delete" if outputs:
            random.choice(outputs).unlink()
    return None


@pytest.mark.parametrize("command", COMMANDS)
def test_after_any_change_a_second_run_equals_a_first(cli, command):
    random, options = Random(command), set()
    for name in "ab":
        write(
            f"specs/{name}.yaml",
            mazetool.dump(mazetool.generate(rows=5, cols=5, seed=1, min_dead_ends=0)),
        )
    cli(*command.split())
    for change in random.sample(CHANGES, len(CHANGES)):
        edited = change_one_input(change, random, options, COMMANDS[command])
        line = " ".join([command, *sorted(options)]).split()
        if edited:
            ran = cli(*line)
            assert (ran.code, edited.name in ran.err) == (2, True)
            edited.unlink()
        second, files = cli(*line), contents("out")
        os.rename("out", "used")
        first = cli(*line)
        said = [text for text in second.out.splitlines() if not text.startswith("removed: ")]
        assert (second.code, second.err, said) == (first.code, first.err, first.out.splitlines())
        assert files == contents("out")
        shutil.rmtree("out")
        os.rename("used", "out")


@pytest.mark.parametrize("command", ["solve specs", "draw specs", "draw specs --view player"])
def test_only_a_changed_spec_is_loaded_unless_forced_or_checked(cli, loaded, command):
    def run(*options):
        assert cli(*command.split(), *options).code == 0
        return loaded()

    assert (run(), run()) == ("ab", "")
    write("specs/b.yaml", OTHER)
    assert (run(), run("--force"), run("--check"), run()) == ("b", "ab", "ab", "")


@pytest.mark.parametrize("command", [*COMMANDS, "draw specs --view steps --format png"])
def test_an_unchanged_run_says_the_same_and_touches_no_output(cli, loaded, command):
    def identities():
        return {path: path.stat().st_ino for path in Path("out").rglob("[!_]*")}

    first, before, _ = cli(*command.split()), identities(), loaded()
    assert (cli(*command.split()), identities(), loaded()) == (first, before, "")


def test_a_kept_figure_has_its_notes():
    first, second = (mazetool.draw_batch("specs", labels="visits", cell_size=4) for _ in "12")
    assert first.outcomes[0].notes
    assert second == first


def test_a_picture_whose_line_ends_were_converted_is_drawn_again(cli):
    cli("solve", "specs")
    before = contents("out")
    write("out/a.png", before[Path("a.png")].replace(b"\r\n", b"\n"))
    assert (cli("solve", "specs").code, contents("out")) == (0, before)


def test_a_file_that_another_run_replaced_is_not_kept(cli):
    cli("solve", "specs")
    before = contents("out")
    cli("solve", "specs", "--format", "json", "--strategy", "URDL")
    assert (cli("solve", "specs").code, contents("out")) == (0, before)


def test_another_font_library_or_edit_of_mazetool_draws_again(cli, loaded, monkeypatch):
    shutil.copy(monospaced().path, font := os.path.abspath("font.ttf"))
    write("code/figures/style.py", "GAP = 1")
    os.makedirs("libraries/pillow-13.1.dist-info")
    monkeypatch.syspath_prepend("libraries")
    monkeypatch.setattr(jobs, "software", stamps.software.__wrapped__)
    monkeypatch.setattr("mazetool.folders.software._PACKAGE", "code")

    def run():
        assert cli("draw", "specs", "--title", "--font", font).code == 0
        return loaded()

    assert (run(), run()) == ("ab", "")
    write(font, Path(font).read_bytes() + bytes(4))
    assert (run(), run()) == ("ab", "")
    os.rename("libraries/pillow-13.1.dist-info", "libraries/pillow-99.0.dist-info")
    assert (run(), run()) == ("ab", "")
    write("code/figures/style.py", "GAP = 2")
    assert (run(), run()) == ("ab", "")


def test_a_folder_with_the_first_form_of_the_record_opens_whole(cli, loaded):
    """Version 0.2.0 wrote lines of four fields."""
    for id in "abc":
        write(f"out/{id}.txt", "old")
    lines = ([f"{id}.txt", checksum([b"old"]), "solve", f"../specs/{id}.yaml"] for id in "abc")
    write(RECORD, "".join(json.dumps(line) + "\n" for line in lines))
    write("out/b.txt", "my notes")
    ran = cli("solve", "specs", "--format", "txt")
    assert ("a.txt" in ran.err, "b.txt" in ran.err, "removed: " in ran.out) == (False, True, True)
    texts = {path.stem: path.read_text() for path in Path("out").glob("*.txt")}
    assert texts == {"a": mazetool.solve("specs/a.yaml").to_text(), "b": "my notes"}
    assert loaded() == "ab"
    cli("solve", "specs", "--format", "txt")
    assert loaded() == "b"


@pytest.mark.parametrize("command", ["solve specs", "draw specs --view worksheet"])
@pytest.mark.parametrize("damage", [None, 7, [{}, []], [[], None], "size", "report", "moves"])
def test_a_damaged_receipt_is_only_a_slower_run(cli, command, damage):
    first, before = cli(*command.split()), contents("out")
    lines = [json.loads(line) for line in RECORD.read_text().splitlines()]
    for line in (line for line in lines if line[5]):
        sizes, report = line[5]
        damaged = {
            "size": [dict.fromkeys(sizes, "?"), report],
            "report": [sizes, report[1:]],
            "moves": [sizes, [*report[:-2], ["?", "?"], report[-1]]],
        }
        line[5] = damaged.get(str(damage), damage)
    write(RECORD, "\n".join(map(json.dumps, lines)))
    assert (cli(*command.split()), contents("out")) == (first, before)


@pytest.mark.parametrize("command", ["solve", "draw"])
def test_an_unchanged_run_loads_no_library_and_starts_no_pool(cli, command):
    cli(command, "specs")
    line = [sys.executable, "-X", "importtime", "-m", "mazetool", command, "specs", "--jobs", "2"]
    ran = subprocess.run(line, capture_output=True, text=True, check=True)
    imported = {text.rpartition("|")[2].strip().split(".")[0] for text in ran.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"PIL", "yaml", "jsonschema_rs", "multiprocessing", "concurrent"}
