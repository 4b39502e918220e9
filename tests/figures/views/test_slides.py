from io import BytesIO
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

import mazetool
from mazetool.engine.events import events
from mazetool.engine.replay import replay
from mazetool.figures.narration import narrate
from mazetool.figures.parts.cells import FRONTIER, CellLayer
from mazetool.figures.views.scenes import scenes
from tests.figures.reading import pdf_texts, svg_texts
from tests.helpers import POCKET, recursive, specs, write

ALGORITHMS = st.sampled_from(["backtracking", "bfs", "astar"])


@given(specs(longest=6), ALGORITHMS)
def test_the_last_slide_has_the_grid_of_solve(spec, algorithm):
    result = mazetool.solve(spec, algorithm=algorithm)
    *_, last = scenes(result)
    marks = last.snapshot.marks.replace(bytes([FRONTIER]), b"\0")  # such cells are still open
    assert result.board.without_ring(marks) == result.marks


@given(specs(longest=6))
def test_the_stack_is_the_recursions(spec):
    calls = (s for s in scenes(mazetool.solve(spec)) if s.event.kind in ("start", "call"))
    entered = {}
    for stack in filter(None, recursive(spec)[1]):
        entered.setdefault(stack[-1], list(stack))
    assert [[row.cell for row in scene.rows[::-1]] for scene in calls] == list(entered.values())


@given(specs(longest=6), st.sampled_from(["bfs", "astar"]))
def test_the_frontier_stands_in_the_order_of_the_search(spec, algorithm):
    result = mazetool.solve(spec, algorithm=algorithm)
    shown = list(scenes(result))
    before = [one for one, then in pairwise(shown) if then.event.kind == "visit"]
    for scene, moment in zip(before[1:], replay(result, range(1, result.visited)), strict=True):
        assert [row.cell for row in scene.rows] == list(map(result.board.cell, moment.frontier))


def test_a_page_for_each_event_with_its_sentence_and_the_code():
    result = mazetool.solve(POCKET)
    data = mazetool.draw(result, "slides", code="python", function="<b>&").to_bytes("pdf")
    for text, event in zip(pdf_texts(data), events(result), strict=True):
        assert narrate(event, result, "<b>&") in text.replace("\n", " ")
        assert "def <b>&(i, j):" in text
    assert {tuple(page.mediabox) for page in PdfReader(BytesIO(data)).pages} == {(0, 0, 960, 540)}
    assert "return" not in "".join(svg_texts(mazetool.draw(result, "slides", code="none")))


@settings(max_examples=10)
@given(specs(longest=5), ALGORITHMS, st.sampled_from(["java", "python", "pseudo", "none"]))
def test_the_grid_stays_put_and_no_text_overlaps_or_leaves_the_page(spec, algorithm, code):
    result, grids = mazetool.solve(spec, algorithm=algorithm), set()
    for page in mazetool.draw(result, "slides", code=code, function="findTheWayOut").pages[::5]:
        areas = []
        for x, y, part in page.block.parts:
            if isinstance(part, CellLayer):
                grids.add((x, y, part.size))
                areas.append(
                    (x, y, x + result.maze.cols * part.size, y + result.maze.rows * part.size)
                )
            elif not getattr(part, "is_overlay", True):
                areas.append((x, y, x + part.width, y + part.height))
        assert all(right <= 1920 and bottom <= 1080 for _, _, right, bottom in areas)
        for a, b in combinations(areas, 2):
            assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])
    assert len(grids) == 1


def test_too_much_is_refused_with_a_size_that_works():
    def walled_in(cells):
        text = ("S" + "." * (cells - 2)).ljust(108, "#") + "#" * 11 + "E"
        return {"grid": [text[first : first + 12] for first in range(0, 120, 12)]}

    assert len(mazetool.draw(walled_in(83), "slides", step=494).pages) == 1
    with pytest.raises(mazetool.MazetoolError, match="at most 83 open cells"):
        mazetool.draw(walled_in(85), "slides")
    with pytest.raises(mazetool.MazetoolError, match="1 x 99 is too large for a slide"):
        mazetool.draw({"grid": ["SE" + "." * 97]}, "slides")


def test_old_pages_are_swept_unless_their_spec_only_failed(cli):
    def draw(row, *flags):
        spec = write("a.yaml", f"grid: ['{row}']\nstrategy: R")
        code = cli("draw", spec, "--view", "slides", "--format", "svg,pdf", *flags).code
        return code, sorted(path.name for path in Path("out").glob("a.*"))

    def deck(count):
        return [*(f"a.slides-{n:03}.svg" for n in range(1, count + 1)), "a.slides.pdf"]

    assert draw("S.E") == draw("S.E", "--check") == (0, deck(7))
    assert draw("SE", "--check") == (1, deck(7))
    assert draw("S" + "." * 600 + "E") == (2, deck(7))
    assert draw("SE") == (0, deck(5))
    assert draw("S?") == (2, [])
