"""The recursion tree as a picture: the root on the left, and children downwards as tried."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil

from mazetool.engine import Result
from mazetool.engine.board import CODES
from mazetool.figures.descriptions import NO_PATH, of_outcome, of_task
from mazetool.figures.parts.cells import Snapshot, cross, dashes, path_line
from mazetool.figures.parts.layout import Page, as_block, padded
from mazetool.figures.parts.legend import Entries, Sign, marks_present
from mazetool.figures.parts.markers import Marker, marker_shapes
from mazetool.figures.parts.numbers import distances
from mazetool.figures.parts.page import INDENT, described, finish
from mazetool.figures.parts.shapes import Group, Point, Shape, card
from mazetool.figures.parts.tree_layout import Node, tree_of
from mazetool.figures.style import Style
from mazetool.maze import PATH, show_cell
from mazetool.wording.phrases import phrase, series

_USUAL_SIZE = 56  # the tree has no cells, so --cell-size scales it against this
_USUAL_SCALE = 1.5
_TEXT_SIZE, _SMALL_SIZE, _LINE = 16, 14, 19


def tree_page(result: Result, style: Style) -> Page:
    scale = max(0.75, _USUAL_SCALE * (style.cell_size or _USUAL_SIZE) / _USUAL_SIZE)
    picture = _TreePicture(result, style, scale)
    body = padded(as_block(picture.group()), round(INDENT * scale))
    entries: Entries = marks_present(Snapshot.finished(result), _USUAL_SIZE)
    entries = tuple(entry for entry in entries if entry is not Sign.COSTLY)  # it has no cells
    if not result.solved:
        entries = (*(entry for entry in entries if entry is not Sign.EXIT), NO_PATH)
    page = finish(body, entries, style, _USUAL_SIZE, scale)
    heading = phrase("The tree of the search, from left to right.")
    return described(page, style, [heading, *of_task(result), of_outcome(result), *picture.told()])


class _TreePicture:
    def __init__(self, result: Result, style: Style, scale: float) -> None:
        self.result, self.style, self.theme, self.scale = result, style, style.theme, scale
        self.nodes, self.lettering = tree_of(result), style.lettering
        self.lines = {node: self._lines(node) for node in self.nodes}
        self.text_size, self.small_size = round(_TEXT_SIZE * scale), round(_SMALL_SIZE * scale)
        self.height = round((8 + _LINE * max(map(len, self.lines.values()))) * scale)
        self.pitch = self.height + round(34 * scale)
        self.stem = round(9 * scale)  # from a card to where its edges part
        depth = max(node.level for node in self.nodes) + 1
        levels = [[node for node in self.nodes if node.level == n] for n in range(depth)]
        self.widths = [max(map(self._card_width, level)) for level in levels]
        gaps = [max(map(self._edge_width, level)) for level in levels[1:]]
        strides = map(sum, zip(self.widths, gaps, strict=False))
        self.lefts = list(accumulate(strides, initial=round(42 * scale)))  # after the start marker

    def group(self) -> Group:
        width = self.lefts[-1] + self.widths[-1] + round(48 * self.scale)
        height = ceil((max(node.y for node in self.nodes) + 0.5) * self.pitch)
        cards = (shape for node in self.nodes for shape in self._card(node))
        return Group(width, height, [*self._edges(), *self._ends(), *cards])

    def told(self) -> Iterator[str]:
        for node in (node for node in self.nodes if node.children):
            branches = series(
                phrase("{way} to {cells}", way=self._way(child), cells=self.lines[child][0])
                for child in node.children
            )
            cell = show_cell(self.result.board.cell(node.last))
            yield phrase("From {cell}: {branches}.", cell=cell, branches=branches)

    @cached_property
    def distances(self) -> dict[int, int]:
        return distances(self.result.maze, self.result.board, self.result.order)

    def _lines(self, node: Node) -> list[str]:
        board = self.result.board
        first, last = (show_cell(board.cell(place)) for place in (node.first, node.last))
        lines, visits = [first], phrase("visit {number:,}", number=node.first_visit)
        if node.cells > 1:
            lines = [
                phrase("{first} to {last}", first=first, last=last),
                phrase("{count:,} cells", count=node.cells),
            ]
            visits = phrase(
                "visits {first:,} to {last:,}", first=node.first_visit, last=node.last_visit
            )
        if self.style.labels == "visits":
            lines.append(visits)
        elif self.style.labels == "distance":
            ends = dict.fromkeys(self.distances[place] for place in (node.first, node.last))
            lines.append(phrase("distance {span}", span="-".join(map(str, ends))))
        elif self.style.labels == "marks":
            lines.append(phrase("mark {mark}", mark=board.marks[node.first]))
        return lines

    def _way(self, node: Node) -> str:
        return phrase(list(CODES)[self.result.board.entered[node.first] - 1].word)

    def _card_width(self, node: Node) -> int:
        widest = max(self.lettering.width(text, self.text_size) for text in self.lines[node])
        return widest + round(10 * self.scale)

    def _edge_width(self, node: Node) -> int:
        """Return an edge's length. Its label may overhang the card, which keeps the tree short."""
        overhang = self.lettering.width(self._way(node), self.small_size) - self.widths[node.level]
        return self.stem + max(overhang + self.stem, round(12 * self.scale))

    def _left(self, node: Node) -> Point:
        return self.lefts[node.level], round(node.y * self.pitch)

    def _right(self, node: Node) -> Point:
        x, y = self._left(node)
        return x + self.widths[node.level], y

    def _is_on_path(self, node: Node) -> bool:
        return self.result.board.marks[node.first] == PATH

    def _edge(self, node: Node, *corners: Point) -> Iterator[Shape]:
        for start, end in pairwise(dict.fromkeys(corners)):
            if self._is_on_path(node):
                yield path_line(start, end, 30 * self.scale, self.theme)
            else:
                yield from dashes(start, end, 36 * self.scale, self.theme)

    def _edges(self) -> Iterator[Shape]:
        for node in self.nodes:
            x, y = self._right(node)
            for child in sorted(node.children, key=self._is_on_path):  # the path is drawn on top
                (end_x, end_y), fork = self._left(child), x + self.stem
                yield from self._edge(child, (x, y), (fork, y), (fork, end_y), (end_x, end_y))
                place = fork + 4 * self.scale, end_y - self.height / 2 - 9 * self.scale
                way = self._way(child)
                yield self.lettering.text(*place, way, self.small_size, self.theme.ink, "start")

    def _ends(self) -> Iterator[Shape]:
        """S before the root, E after the exit, and a cross where the search turned back."""
        root, radius = self.nodes[0], 12 * self.scale
        x, y = self._left(root)
        yield from self._edge(root, (x - 2 * radius, y), (x, y))
        yield from marker_shapes(Marker.START, x - 2.3 * radius, y, radius, self.theme)
        for leaf in (node for node in self.nodes if not node.children):
            x, y = self._right(leaf)
            if self._is_on_path(leaf):
                yield from self._edge(leaf, (x, y), (x + 2 * radius, y))
                yield from marker_shapes(Marker.EXIT, x + 2.3 * radius, y, radius, self.theme)
            elif self.result.method.recurses:
                yield from cross((x + 1.1 * radius, y), 44 * self.scale, self.theme)

    def _card(self, node: Node) -> Iterator[Shape]:
        theme, lines, (x, y) = self.theme, self.lines[node], self._left(node)
        colors, width = (theme.path, theme.path_tint), self.widths[node.level]
        edge, fill = colors if self._is_on_path(node) else (theme.dead, theme.dead_tint)
        yield from card(x, y - self.height // 2, width, self.height, edge, fill)
        for number, text in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * _LINE * self.scale
            size = self.small_size if number else self.text_size
            yield self.lettering.text(x + width / 2, y + down, text, size, theme.ink)
