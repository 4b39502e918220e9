"""The badges that stand on single cells."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, pi, sin

from mazetool.figures.parts.shapes import Box, Disc, Group, Polygon, Shape, Stroke, Text
from mazetool.figures.themes import Theme


class Marker(Enum):
    START = auto()
    EXIT = auto()
    START_AND_EXIT = auto()
    CURRENT = auto()
    WRONG_STEP = auto()
    REFUSED = auto()


def marker_shapes(marker: Marker, x: float, y: float, radius: float, theme: Theme) -> list[Shape]:
    def letter(text: str, color: str) -> Text:
        return Text(x, y, text, round(1.3 * radius), color)

    def diamond(reach: float, color: str) -> Polygon:
        return Polygon(((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)), color)

    def disc(share: float, color: str) -> Disc:
        return Disc(x, y, share * radius, color)

    start: list[Shape] = [disc(1, theme.ink), disc(0.82, theme.paper), letter("S", theme.ink)]
    if marker is Marker.START:
        return start
    if marker is Marker.START_AND_EXIT:
        return [diamond(1.7 * radius, theme.ink), *start]
    if marker is Marker.EXIT:  # the pale edge keeps it apart from the path, and from walls
        edge = diamond(1.25 * radius + 1.5, theme.paper)
        return [edge, diamond(1.25 * radius, theme.ink), letter("E", theme.paper)]
    if marker is Marker.CURRENT:
        return [disc(0.9, theme.on_current), disc(0.7, theme.current), disc(0.45, theme.on_current)]
    if marker is Marker.REFUSED:  # the road sign for no entry
        bar = Box(
            x - 0.62 * radius, y - 0.18 * radius, 1.24 * radius, 0.36 * radius, theme.paper, 1
        )
        return [disc(1.15, theme.paper), disc(1, theme.wrong), bar]
    return _wrong_ring(x, y, radius, theme)


def _wrong_ring(x: float, y: float, radius: float, theme: Theme) -> list[Shape]:
    """An open ring, so that the mark under it stays in view, with '!' on its shoulder."""
    angles = [pi / 2 * (part / 9) for part in range(37)]  # nine strokes to a quarter
    points = [(x + 1.6 * radius * cos(angle), y + 1.6 * radius * sin(angle)) for angle in angles]
    ring = [Stroke(start, end, 0.26 * radius, theme.wrong) for start, end in pairwise(points)]
    x, y = x + 1.2 * radius, y - 1.2 * radius
    badge = Disc(x, y, 0.62 * radius, theme.wrong)
    return [*ring, badge, Text(x, y, "!", round(1.05 * radius), theme.paper)]


@lru_cache(maxsize=128)
def marker_group(marker: Marker, radius: float, cell_size: int, theme: Theme) -> Group:
    """Draw a marker in a square that centres on its cell in whole pixels."""
    reach = {Marker.START_AND_EXIT: 1.7, Marker.WRONG_STEP: 1.85}.get(marker, 1.25) * radius + 2
    side = 2 * ceil(reach) + cell_size % 2
    return Group(side, side, marker_shapes(marker, side / 2, side / 2, radius, theme), True)
