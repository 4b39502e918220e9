"""A small picture for each grid that the orders of a strategy leave, and the shortest path."""

from collections.abc import Iterable, Iterator

from mazetool.comparison import Comparison
from mazetool.engine import Result
from mazetool.figures.descriptions import length_of, of_maze, ways_of
from mazetool.figures.parts.captions import TEXT_SIZE
from mazetool.figures.parts.cells import Snapshot
from mazetool.figures.parts.layout import Block, Page, above, gallery, padded
from mazetool.figures.parts.legend import Entries, Sign, in_order, marks_present
from mazetool.figures.parts.lettering import Lettering
from mazetool.figures.parts.page import INDENT, described, finish, numbers_remark
from mazetool.figures.parts.panel import panel
from mazetool.figures.parts.shapes import check_pixels
from mazetool.figures.style import Style, scale_for
from mazetool.maze import Strategy, has_diagonals, in_short, orders_of, path_of
from mazetool.wording.phrases import phrase, plural

_NARROWEST_CAPTION = 150
_CAPTION_SCALE = 2  # a slide holds some ten pictures, so their text must be large


def strategies_page(found: Comparison, results: Iterable[Result], style: Style) -> Page:
    """Draw one result for each group. If that would be too large, refuse before any search."""
    maze, theme = found.shortest.maze, style.theme
    size = style.small_size_for(maze)
    scale, lettering = _CAPTION_SCALE * scale_for(maze, size), style.lettering
    check_pixels(len(found.groups) * maze.cols * size, maze.rows * size)
    present: set[Sign] = set()
    told = [
        phrase("One picture for each result that the orders of the directions give."),
        of_maze(maze),
    ]

    def captioned(snapshot: Snapshot, heading: str, details: str) -> Block:
        present.update(marks_present(snapshot, size, style.has_digits(size)))
        told.append(phrase("{heading}: {details}.", heading=heading, details=details))
        picture = panel(snapshot, size, style, indices=False)
        width = max(picture.width, round(_NARROWEST_CAPTION * scale))
        texts = [
            lettering.line(heading, round((TEXT_SIZE + 3) * scale), theme.ink),
            lettering.paragraph(details, round((TEXT_SIZE - 1) * scale), theme.ink, width),
        ]
        return above([picture, *texts], 2)

    blocks = []
    for group, result in zip(found.groups, results, strict=True):
        heading, details = length_of(result), _orders(group.orders, lettering)
        blocks.append(captioned(Snapshot.finished(result), heading, details))
    if found.shortest.moves is not None:
        board, places = found.shortest.board, found.shortest.path.places
        snapshot = Snapshot(maze, board, path_of(bytes(board.marks)), places)
        finders = len(found.best_orders)
        details = plural("found by {count} order", "found by {count} orders", finders)
        details = details if finders else phrase("found by no order")
        heading = phrase("shortest: {moves}", moves=length_of(found.shortest))
        blocks.append(captioned(snapshot, heading, details))
    body = padded(gallery(blocks, round(14 * scale)), round(INDENT * scale))
    entries: Entries = (*in_order(present), *numbers_remark(style, size, maze), *_left_out(found))
    page = described(finish(body, entries, style, size, scale), style, told)
    return page._replace(notes=(*page.notes, *found.notes))


def _left_out(found: Comparison) -> Iterator[str]:
    strategy = found.shortest.strategy
    if len(strategy) > 4:
        yield phrase("only the first four directions change places")
    tried, total = sum(len(group.orders) for group in found.groups), len(orders_of(strategy))
    if tried < total:
        yield phrase("{count} of {total} orders were skipped", count=total - tried, total=total)


def _orders(orders: list[Strategy], lettering: Lettering) -> str:
    """Write out a group's orders. With diagonals, only the directions that change places."""
    if not has_diagonals(orders[0]):
        if lettering.lang == "en":
            return " ".join(map(in_short, orders))
        words = ([lettering.say(phrase(way.word)) for way in order] for order in orders)
        return " ".join(map("".join, words))
    ways = ways_of(orders[0][:4])
    if len(orders[0]) > 4:
        ways = phrase("{ways}, ...", ways=ways)
    if others := len(orders) - 1:
        return plural(
            "{ways}; and {count} other order", "{ways}; and {count} other orders", others, ways=ways
        )
    return ways
