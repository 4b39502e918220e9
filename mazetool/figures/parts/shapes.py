"""What every format can draw. Lengths are in pixels."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mazetool import limits
from mazetool.problems import refusal

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    color: str
    radius: float = 0


class Stroke(NamedTuple):
    """A straight line with round ends, so that strokes join smoothly."""

    start: Point
    end: Point
    width: float
    color: str


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    color: str


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    color: str


class FontFile(NamedTuple):
    path: str
    face: int = 0


class Text(NamedTuple):
    x: float
    y: float  # halfway up a capital letter
    text: str
    size: int
    color: str
    anchor: Anchor = "middle"
    font: FontFile | None = None

    @property
    def baseline(self) -> float:
        return self.y + 0.36 * self.size


Shape = Box | Stroke | Polygon | Disc | Text


class Group:
    """Shapes in a box of their own. A group that is used again is rasterised only once."""

    def __init__(
        self, width: int, height: int, shapes: Sequence[Shape], is_overlay: bool = False
    ) -> None:
        self.width, self.height, self.shapes = width, height, shapes
        self.is_overlay = is_overlay  # it stands on other parts, not on bare paper


def card(x: float, y: float, width: int, height: int, edge: str, fill: str) -> list[Box]:
    """A rounded box with a thin edge."""
    return [Box(x, y, width, height, edge, 5), Box(x + 1, y + 1, width - 2, height - 2, fill, 4)]


def outline(width: int, height: int, thickness: int, color: str) -> list[Box]:
    """A frame just outside a rectangle whose top left corner is the origin."""
    across = width + 2 * thickness
    return [
        Box(-thickness, -thickness, across, thickness, color),
        Box(-thickness, height, across, thickness, color),
        Box(-thickness, 0, thickness, height, color),
        Box(width, 0, thickness, height, color),
    ]


def check_pixels(width: int, height: int, hint: str = "choose a smaller --cell-size") -> None:
    if width * height > limits.PIXELS:
        message = f"the picture would be {width:,} x {height:,} pixels; the limit is "
        raise refusal(f"{message}{limits.PIXELS:,} in all", hint)
