"""A page of 16:9 for each event: its sentence, the grid, the code, and the stack or frontier."""

from collections.abc import Iterator
from dataclasses import replace

from mazetool import limits
from mazetool.engine import Result
from mazetool.engine.events import REFUSALS, event_count
from mazetool.figures import descriptions
from mazetool.figures.narration import listing, narrate
from mazetool.figures.options import Code
from mazetool.figures.parts.captions import TEXT_SIZE, paragraph
from mazetool.figures.parts.layout import Block, Page, Part
from mazetool.figures.parts.legend import Sign, legend
from mazetool.figures.parts.page import described, numbers_remark
from mazetool.figures.parts.panel import INDEX_SIZE, panel, refusal_sign
from mazetool.figures.style import Style
from mazetool.figures.views.scenes import Scene, scenes
from mazetool.figures.views.slide_panels import SMALLEST_TEXT, CodePanel, RowsPanel
from mazetool.figures.views.steps import check_step, every_entry
from mazetool.maze import DEAD, PATH
from mazetool.problems import refusal
from mazetool.wording.phrases import phrase

# Lengths are in pixels at 144 to the inch, which makes the usual slide of 13.33 by 7.5 inches.
_WIDTH, _HEIGHT, _POINTS_PER_PIXEL = 1920, 1080, 0.5
_MARGIN, _GAP, _BODY_TOP, _BODY_HEIGHT, _FOOT_TOP = 48, 28, 206, 750, 976
_SENTENCE_SIZE = 48
_INDICES = 64  # what they add to the grid's width and height
_LARGEST_CELL, _CELL_WITH_DIGITS, _SMALLEST_CELL = 130, 50, 24
_GRID_WIDTH = 620


def slide_pages(result: Result, style: Style, code: Code, step: int | None) -> list[Page]:
    """Make every slide, or only the one with this number."""
    deck = _Deck(result, style, code)
    check_step(step or 1, deck.count)
    numbered = enumerate(scenes(result), start=1)
    return [deck.page(number, scene) for number, scene in numbered if step in (None, number)]


def _count(result: Result) -> int:
    if (count := event_count(result, limits.SLIDES)) > limits.SLIDES:
        cells = (limits.SLIDES - 2) // (len(result.strategy) + 2)  # were every cell a dead end
        hint = f"any maze with at most {cells} open cells fits; for this one, try --view player"
        raise refusal(f"the search needs more than {limits.SLIDES} slides", hint)
    return count


class _Deck:
    """The layout is settled once, so that nothing moves from one page to the next."""

    def __init__(self, result: Result, style: Style, code: Code) -> None:
        self.result, self.count = result, _count(result)
        self.rows = RowsPanel(result, style, _BODY_HEIGHT)
        self.rows_left = _WIDTH - _MARGIN - self.rows.width
        self.listing = listing(result, code, style.function, style.lettering.lang)
        room = self.rows_left - _MARGIN - _GRID_WIDTH - 2 * _GAP
        self.code = CodePanel(self.listing.lines, style, room, _BODY_HEIGHT)
        self.code_left = self.rows_left - _GAP - self.code.width
        self.grid_width = self.code_left - _GAP - _MARGIN
        self.size = self._cell_size(style.cell_size or _LARGEST_CELL)
        self.style = style
        if style.labels == "none" and self.size >= _CELL_WITH_DIGITS and self.rows.is_stack:
            self.style = replace(style, labels="marks", digits=(PATH, DEAD))  # the sentences' own

    def _cell_size(self, largest: int) -> int:
        maze, height, width = self.result.maze, _BODY_HEIGHT - _INDICES, self.grid_width - _INDICES
        if (fitting := min(height // maze.rows, width // maze.cols)) < _SMALLEST_CELL:
            most = f"{height // _SMALLEST_CELL} x {width // _SMALLEST_CELL}"
            hint = f"a maze of up to {most} fits; for this one, try --view player"
            raise refusal(f"{maze.rows:,} x {maze.cols:,} is too large for a slide", hint)
        return min(fitting, largest)

    def page(self, number: int, scene: Scene) -> Page:
        style, inner = self.style, _WIDTH - 2 * _MARGIN
        said = narrate(scene.event, self.result, style.function)
        sentence = style.lettering.paragraph(said, _SENTENCE_SIZE, style.theme.ink, inner)
        grid = self._grid(scene)
        line = self.listing.line_of(scene.event)
        parts = [
            *sentence.at(_MARGIN, _MARGIN + 4),
            *grid.at(_MARGIN + max(0, self.grid_width - grid.width) // 2, _BODY_TOP),
            *self.code.block(line).at(self.code_left, _BODY_TOP),
            *self.rows.block(scene.rows).at(self.rows_left, _BODY_TOP),
            *self._margins(number),
        ]
        block = Block(_WIDTH, _HEIGHT, parts)
        page = Page(block, style.theme, _POINTS_PER_PIXEL, style.notes_on(self.size))
        return described(page, style, self._told(number, said, scene))

    def _grid(self, scene: Scene) -> Block:
        grid = panel(scene.snapshot, self.size, self.style, index_scale=SMALLEST_TEXT / INDEX_SIZE)
        if scene.event.kind in REFUSALS:
            return refusal_sign(grid, scene.rows[0].cell, scene.event.cell)
        return grid

    def _margins(self, number: int) -> Iterator[Part]:
        """The title above, and the legend and the page's number below."""
        style, inner = self.style, _WIDTH - 2 * _MARGIN
        theme, lettering = style.theme, style.lettering
        if style.title:
            title = paragraph(style.title, SMALLEST_TEXT, theme.muted, inner, style.title_font)
            yield from title.at(_MARGIN, 14)[:1]  # it has room for one line
        entries = (
            *every_entry(self.result, style, self.size),
            *([Sign.REFUSED] if self.rows.is_stack else []),
            *numbers_remark(style, self.size, self.result.maze),
        )
        entries = entries if style.has_legend else ()
        symbols = legend(entries, inner - 160, theme, lettering, SMALLEST_TEXT / TEXT_SIZE)
        is_one_row = symbols.height < 3 * SMALLEST_TEXT
        yield from symbols.at(_MARGIN, _FOOT_TOP if is_one_row else _BODY_TOP + _BODY_HEIGHT)
        counter = lettering.line(f"{number} / {self.count}", SMALLEST_TEXT, theme.muted)
        yield from counter.at(_WIDTH - _MARGIN - counter.width, _FOOT_TOP + 5)

    def _told(self, number: int, said: str, scene: Scene) -> Iterator[str]:
        yield phrase(
            "step {number:,} of {total:,}: {what}", number=number, total=self.count, what=said
        )
        cells = descriptions.listing([row.cell for row in scene.rows])
        yield phrase("{heading}: {details}.", heading=self.rows.heading, details=cells)
        if number == 1:
            yield descriptions.of_search(self.result)
            yield from descriptions.of_puzzle(self.result.maze)
