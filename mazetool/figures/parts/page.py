"""A view's body with its title above and its legend below, inside a margin."""

from collections.abc import Iterable, Sequence

from mazetool.figures.descriptions import prose
from mazetool.figures.parts.captions import paragraph
from mazetool.figures.parts.cells import SMALLEST_WITH_LINES
from mazetool.figures.parts.layout import Block, Page, above, padded
from mazetool.figures.parts.legend import Entries, legend
from mazetool.figures.style import Style
from mazetool.maze import Maze
from mazetool.wording.phrases import phrase

INDENT = 20  # text starts about where the cells do
_NARROWEST_LEGEND = 260
_NARROWEST_TITLE = 480


def finish(
    body: Block,
    entries: Entries,
    style: Style,
    size: int,
    scale: float = 1,
    room_for: Sequence[Entries] = (),
) -> Page:
    """Add the title, legend and margin. Leave room for the legends in `room_for` as well."""
    margin, indent = round(12 * scale), round(INDENT * scale)
    width = max(body.width - indent, round(_NARROWEST_LEGEND * scale))
    legends = [
        legend(shown, width, style.theme, style.lettering, scale, size < SMALLEST_WITH_LINES)
        for shown in (entries, *room_for)
    ]
    # Where lines break depends on the entries, so a legend that may vary gets the whole width.
    legend_width = max(width if room_for else 0, legends[0].width)
    room = Block(legend_width, max(block.height for block in legends), legends[0].parts)
    blocks = [body, padded(room, indent)] if style.has_legend else [body]
    if style.title:
        width = max(width, round(_NARROWEST_TITLE * scale))
        title = paragraph(style.title, round(26 * scale), style.theme.ink, width, style.title_font)
        blocks.insert(0, padded(title, indent))
    right = margin + indent // 2 if style.has_axes else margin  # to balance the rows' indices
    page = padded(above(blocks, round(10 * scale)), margin, margin, right, margin)
    return Page(page, style.theme, notes=style.notes_on(size))


def described(page: Page, style: Style, sentences: Iterable[str]) -> Page:
    return page._replace(description=prose(sentences, style.lettering.lang))


def numbers_remark(style: Style, size: int, maze: Maze) -> tuple[str, ...]:
    if style.labels == "marks" or not style.has_digits(size):
        return ()
    if style.labels == "visits":
        return (phrase("numbers: visit order"),)
    if maze.costs:
        return (phrase("large numbers: cost from the start"),)
    return (phrase("numbers: moves from the start"),)
