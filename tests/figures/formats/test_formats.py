import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

import mazetool
from mazetool.figures.parts import fonts
from tests.figures.reading import pdf_texts, picture, svg_root, svg_texts
from tests.helpers import COMMAND, POCKET, ROOT, TEXTBOOK, needs, write

VIEWS = ["solution", "puzzle", "steps", "tree", "strategies", "worksheet"]
CHINESE_FONT = "wqy-microhei.ttc"


@pytest.mark.parametrize("view", VIEWS)
def test_a_second_run_gives_the_same_bytes(cli, view):
    names = ["backtracking", "diagonals", "unsolvable"]
    formats = "png,svg,pdf" + ",gif" * (view == "steps")
    arguments = ["draw", *(ROOT / f"specs/{name}.yaml" for name in names), "--view", view]
    arguments += ["--format", formats, "--title", "--labels", "visits"]
    assert cli(*arguments, "-o", "one").code == 0
    subprocess.run([*COMMAND, *arguments, "-o", "two", "-j", "2"], check=True, capture_output=True)
    one, two = (
        {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("[!.]*.*")}
        for folder in ("one", "two")
    )
    assert len(one) == len(formats.split(",")) * (2 if view == "worksheet" else 3)
    assert one == two


@pytest.mark.parametrize("view", VIEWS)
def test_a_pdf_looks_like_its_png(view):
    needs("pdftoppm")
    figure = mazetool.draw(POCKET, view)
    figure.save("a.pdf")
    resolution = "144" if view == "worksheet" else "96"
    subprocess.run(["pdftoppm", "-r", resolution, "-png", "-singlefile", "a.pdf", "a"], check=True)
    expected = picture(figure)
    with Image.open("a.png") as printed:
        assert printed.size == expected.size
        difference = ImageChops.difference(printed.reduce(8), expected.reduce(8)).convert("L")
    assert ImageStat.Stat(difference).mean[0] < 4
    assert difference.getextrema()[1] < 110  # the two set their labels in different fonts


def test_an_svg_has_the_walls_the_path_and_words_for_a_screen_reader():
    root = svg_root(mazetool.draw(POCKET | {"name": "Pocket"}, cell_size=20))
    walls = root.findall(".//{*}path[@fill='#2B2F36']")[4].get("d")  # after the frame
    runs = [[int(n) // 20 for n in run] for run in re.findall(r"M(\d+) (\d+)h(\d+)", walls)]
    assert {(row, col + n) for col, row, length in runs for n in range(length)} == {
        (row, col) for row in range(5) for col in range(5) if POCKET["grid"][row][col] == "#"
    }
    path = root.find(".//{*}path[@stroke='#0072B2']").get("d")
    ends = [(int(y) // 20, int(x) // 20) for x, y in re.findall(r"L(\d+) (\d+)", path)]
    assert ends == mazetool.solve(POCKET).path[1:]
    assert root.findtext("{*}title") == "Pocket: solution"
    assert "Result: 9 moves. The path: [0, 0] [0, 1]" in root.findtext("{*}desc")


def test_a_name_stays_text():
    name = '</text><script>) Tj \\ "&amp;'
    figure = mazetool.draw(POCKET | {"name": name + "\0"}, title=True)
    assert name + r"\x00" in svg_texts(figure)
    assert name in pdf_texts(figure.to_bytes("pdf"))[0]
    assert PdfReader(BytesIO(figure.to_bytes("pdf"))).metadata.title.startswith(name)


def test_a_long_title_wraps():
    assert picture(mazetool.draw(POCKET, title="long " * 500)).width < 560


def test_a_title_finds_a_font_that_covers_it():
    needs(CHINESE_FONT, fonts._find)
    figure = mazetool.draw(POCKET, title="迷宫 maze")
    assert "迷宫 maze" in pdf_texts(figure.to_bytes("pdf"))[0]
    assert figure.to_bytes("pdf") == mazetool.draw(POCKET, title="迷宫 maze").to_bytes("pdf")
    assert picture(figure) != picture(mazetool.draw(POCKET, title="回溯 maze"))  # not two boxes
    with pytest.raises(mazetool.MazetoolError, match=r"cannot draw .*: 𓂀 \(U\+13080\)\n"):
        mazetool.draw(POCKET, title="迷𓂀", font=CHINESE_FONT)


def test_without_such_a_font_only_a_title_fails(cli, monkeypatch):
    monkeypatch.setattr(fonts, "_SYSTEM_FONTS", ())
    spec = write("a.yaml", TEXTBOOK + "name: 迷 maze")
    assert cli("draw", spec, "--format", "png,svg,pdf").code == 0
    ran = cli("draw", spec, "--title")
    assert (ran.code, "of the title: 迷 (U+8FF7)\n" in ran.err) == (2, True)


def test_strategies_has_each_grid_and_the_shortest_path():
    texts = svg_texts(mazetool.draw(write("a.yaml", TEXTBOOK), "strategies"))
    moves = [text.removesuffix(" moves") for text in texts if text.endswith(" moves")]
    assert moves == ["9", "9", "9", "13", "21", "21", "21", "27", "shortest: 9"]
    assert len(set(re.findall("[DRUL]{4}", " ".join(texts)))) == 24


def test_solve_writes_vectors_too(cli):
    assert cli("solve", write("a.yaml", TEXTBOOK), "--format", "svg,pdf").code == 0
    assert Path("out/a.svg").read_bytes() == mazetool.draw("a.yaml").to_bytes("svg")
    assert Path("out/a.pdf").read_bytes() == mazetool.draw("a.yaml").to_bytes("pdf")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--format gif", "only the whole steps view is a GIF"),
        ("--format jpg", "a format must be png, svg, pdf or gif, not 'jpg'"),
        ("--step 3", "--step is for the steps or slides view"),
        ("--title --font a.yaml", "a.yaml: this is no font that can be read"),
    ],
)
def test_options_that_cannot_work_are_refused_before_anything_is_drawn(cli, options, message):
    ran = cli("draw", write("a.yaml", TEXTBOOK), *options.split())
    assert (ran.code, message in ran.err, Path("out").exists()) == (2, True, False)


def test_without_isal_as_in_windows_on_arm_a_png_has_the_same_pixels():
    program = "import sys; sys.modules['isal'] = None; import mazetool; "
    program += "figure = mazetool.draw(sys.argv[1]); figure.save('a.png'); figure.save('a.pdf')"
    spec = write("maze.yaml", TEXTBOOK)
    subprocess.run([sys.executable, "-c", program, spec], check=True)
    with Image.open("a.png") as saved:
        assert saved.convert("RGB").tobytes() == picture(mazetool.draw(spec)).tobytes()
    assert "start" in PdfReader("a.pdf").pages[0].extract_text()
