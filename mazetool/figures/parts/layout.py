"""How shapes and cells are put together into a page. Lengths are in pixels."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from mazetool.figures.parts.cells import CellLayer
from mazetool.figures.parts.shapes import Box, Group
from mazetool.figures.themes import Theme

Part = tuple[int, int, Group | CellLayer | Box]


class Block(NamedTuple):
    """A rectangle of a layout: parts, each with its left and top, drawn in order."""

    width: int
    height: int
    parts: Sequence[Part] = ()

    def at(self, left: int, top: int) -> list[Part]:
        return [(left + x, top + y, part) for x, y, part in self.parts]


class Page(NamedTuple):
    block: Block
    theme: Theme
    points_per_pixel: float = 0.75
    notes: tuple[str, ...] = ()  # what it leaves out
    description: str = ""  # for screen readers


def as_block(group: Group) -> Block:
    return Block(group.width, group.height, [(0, 0, group)])


def above(blocks: Iterable[Block], gap: int = 0) -> Block:
    """Stack blocks one below the other, flush left."""
    parts: list[Part] = []
    width, top = 0, 0
    for block in blocks:
        parts += block.at(0, top)
        width, top = max(width, block.width), top + block.height + gap
    return Block(width, max(top - gap, 0), parts)


def beside(blocks: Iterable[Block], gap: int = 0) -> Block:
    """Put blocks side by side, flush at the top."""
    parts: list[Part] = []
    height, left = 0, 0
    for block in blocks:
        parts += block.at(left, 0)
        height, left = max(height, block.height), left + block.width + gap
    return Block(max(left - gap, 0), height, parts)


def padded(block: Block, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> Block:
    return Block(left + block.width + right, top + block.height + bottom, block.at(left, top))


def wrapped(blocks: Iterable[Block], width: int, gap: int, row_gap: int) -> Block:
    """Put blocks side by side, starting a new row where `width` runs out."""
    rows: list[list[Block]] = []
    used = 0
    for block in blocks:
        if not rows or used + block.width > width:
            rows.append([])
            used = 0
        rows[-1].append(block)
        used += block.width + gap
    return above([beside(row, gap) for row in rows], row_gap)


def gallery(blocks: Sequence[Block], gap: int) -> Block:
    """Arrange blocks in even rows and columns, as near to a slide's shape as they can be."""
    width, height = max(block.width for block in blocks), max(block.height for block in blocks)

    def slide_width(columns: int) -> float:
        return max(columns * (width + gap), 1.6 * ceil(len(blocks) / columns) * (height + gap))

    columns = min(range(1, len(blocks) + 1), key=slide_width)
    evened = (block._replace(width=width) for block in blocks)
    return wrapped(evened, columns * (width + gap) - gap, gap, gap)
