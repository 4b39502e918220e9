"""Shapes -> smooth pixels, in a palette of 256 colours."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import ceil, dist, floor

from PIL import Image, ImageDraw

from mazetool.figures.parts.cells import grounds
from mazetool.figures.parts.fonts import load_font
from mazetool.figures.parts.pixels import pixels_of
from mazetool.figures.parts.shapes import Box, Disc, FontFile, Point, Polygon, Shape, Stroke, Text
from mazetool.figures.themes import Theme

Rgb = tuple[int, ...]

_OVERSAMPLING = 4
# Pillow matches colours coarsely, and a blend this near a pure colour would be taken for it.
_LEAST_DISTANCE = 13


class Palette:
    """A theme's colours and the blends along their edges.

    It is fixed for the theme, so a picture never depends on which ones were drawn before it.
    """

    def __init__(self, theme: Theme) -> None:
        pure = list(dict.fromkeys(filter(None, [*theme, *grounds(theme).values()])))
        self.index = {color: index for index, color in enumerate(pure)}
        colors = list(map(_rgb, pure))
        solids = list(colors)
        for back, front in _edges(theme):
            ends = list(zip(_rgb(back), _rgb(front), strict=True))
            for step in range(1, 9):
                blend = tuple([one + (other - one) * step // 9 for one, other in ends])
                if min([dist(blend, solid) for solid in solids]) >= _LEAST_DISTANCE:
                    colors.append(blend)
        self.colors = b"".join(map(bytes, list(dict.fromkeys(colors))[:256]))
        self._holder = Image.new("P", (1, 1))
        self._holder.putpalette(self.colors)

    def paint(self, shapes: Iterable[Shape], ground: Image.Image) -> Image.Image:
        """`ground` with the shapes on it. Both images are 'L' images of palette indices."""
        ground.putpalette(self.colors)
        image = ground.convert("RGB")
        for shape in shapes:
            _paint(image, shape)
        indexed = image.quantize(palette=self._holder, dither=Image.Dither.NONE)
        return Image.frombytes("L", indexed.size, pixels_of(indexed))


palette_of = cache(Palette)


def _edges(theme: Theme) -> list[tuple[str, str]]:
    """The pairs of colours that meet, the commonest first."""
    floors = theme.floor, theme.path_tint, theme.dead_tint
    return [
        (theme.paper, theme.ink),
        (theme.paper, theme.muted),
        *((ground, front) for front in (theme.ink, theme.path) for ground in floors),
        *((ground, front) for front in (theme.dead, theme.wrong) for ground in floors),
        *((theme.current, front) for front in (theme.on_current, theme.path, theme.dead)),
        *((theme.frontier_tint, front) for front in (theme.frontier, theme.ink)),
        *((theme.wall, front) for front in (theme.paper, theme.path, theme.wrong)),
        *((theme.paper, front) for front in (theme.path, theme.dead, theme.dead_tint)),
    ]


@cache
def _rgb(color: str) -> Rgb:
    return tuple(bytes.fromhex(color[1:]))


def _paint(image: Image.Image, shape: Shape) -> None:
    color = _rgb(shape.color)
    if isinstance(shape, Text):
        mask, left, top = _text_mask(shape.text, shape.size, shape.anchor, shape.font)
        image.paste(color, (floor(shape.x + 0.5) + left, floor(shape.baseline + 0.5) + top), mask)
    elif isinstance(shape, Box) and not shape.radius:
        image.paste(color, box_corners(shape))
    else:
        mask, left, top = _shape_mask(shape)
        image.paste(color, (left, top), mask)


def box_corners(box: Box, left: int = 0, top: int = 0) -> tuple[int, int, int, int]:
    x, y = left + round(box.x), top + round(box.y)
    return x, y, x + round(box.width), y + round(box.height)


@lru_cache(maxsize=4096)
def _text_mask(
    text: str, size: int, anchor: str, file: FontFile | None
) -> tuple[Image.Image, int, int]:
    font, origin = load_font(size, file), {"start": "ls", "middle": "ms", "end": "rs"}[anchor]
    left, top, right, bottom = map(int, font.getbbox(text, anchor=origin))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, origin)
    return mask, left, top


@lru_cache(maxsize=1024)
def _shape_mask(shape: Box | Stroke | Polygon | Disc) -> tuple[Image.Image, int, int]:
    """How much of each pixel the shape covers, found by drawing it large and shrinking it."""
    corners, reach = _skeleton(shape)
    xs, ys = zip(*corners, strict=True)
    left, top = floor(min(xs) - reach), floor(min(ys) - reach)
    size = ceil(max(xs) + reach) - left, ceil(max(ys) + reach) - top
    mask = Image.new("L", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    draw = ImageDraw.Draw(mask)
    points = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in corners]
    reach *= _OVERSAMPLING
    if isinstance(shape, Box):
        (x, y), (far_x, far_y) = points
        draw.rounded_rectangle((x, y, far_x - 1, far_y - 1), shape.radius * _OVERSAMPLING, 255)
    elif isinstance(shape, Polygon):
        draw.polygon(points, 255)
    else:
        # An even width lies evenly about the centre line, whichever way the line runs.
        reach = max(round(reach), 1)
        points = [(round(x), round(y)) for x, y in points]
        for x, y in points:
            draw.ellipse((x - reach, y - reach, x + reach - 1, y + reach - 1), 255)
        if len(points) == 2:
            draw.polygon(_shaft(points[0], points[1], reach), 255)
    return mask.reduce(_OVERSAMPLING), left, top


def _shaft(start: Point, end: Point, reach: float) -> list[Point]:
    """The corner pixels of a thick line. Pillow's own lines lean to one side."""
    first, last = complex(*start) - (0.5 + 0.5j), complex(*end) - (0.5 + 0.5j)
    side = 1j * (last - first) / (abs(last - first) or 1) * (reach - 0.5)
    corners = first + side, last + side, last - side, first - side
    return [(round(corner.real), round(corner.imag)) for corner in corners]


def _skeleton(shape: Box | Stroke | Polygon | Disc) -> tuple[list[Point], float]:
    """Points, and how far the shape reaches beyond them."""
    if isinstance(shape, Box):
        return [(shape.x, shape.y), (shape.x + shape.width, shape.y + shape.height)], 0
    if isinstance(shape, Polygon):
        return list(shape.points), 0
    if isinstance(shape, Disc):
        return [(shape.x, shape.y)], shape.radius
    return [shape.start, shape.end], shape.width / 2
