"""Page -> palette image."""

from functools import lru_cache

from PIL import Image

from mazetool.figures.formats.painter import Palette, box_corners, palette_of
from mazetool.figures.formats.tiles import strips
from mazetool.figures.parts.geometry import outer_walls
from mazetool.figures.parts.layout import Page
from mazetool.figures.parts.pixels import canvas_on, pixels_of
from mazetool.figures.parts.shapes import Box, Group, check_pixels

_LARGEST_KEPT_GROUP = 100_000  # pixels


def render(page: Page) -> Image.Image:
    """An 'L' image whose values index the theme's palette."""
    return _drawn(page)[0]


def png_rows(page: Page) -> memoryview:
    """The same pixels with a zero before each row, which in a PNG means no filter."""
    return _drawn(page)[1]


def _drawn(page: Page) -> tuple[Image.Image, memoryview]:
    width, height, parts = page.block
    check_pixels(width, height)
    palette = palette_of(page.theme)
    paper = palette.index[page.theme.paper]
    rows = memoryview(bytearray(b"\0" + bytes([paper]) * width) * (height + 1))
    canvas = canvas_on(rows[1:-width], (width, height))
    for left, top, part in parts:
        if isinstance(part, Box):
            canvas.paste(palette.index[part.color], box_corners(part, left, top))
        elif isinstance(part, Group):
            area = left, top, left + part.width, top + part.height
            ground = pixels_of(canvas.crop(area)) if part.is_overlay else paper
            paint = _paint_once if part.width * part.height <= _LARGEST_KEPT_GROUP else _paint
            canvas.paste(paint(part, ground, palette), area)
        else:
            for x, y, strip in strips(part):
                canvas.paste(strip, (left + x, top + y))
            for box in outer_walls(part.snapshot.maze, part.size, part.wall_color()):
                canvas.paste(palette.index[box.color], box_corners(box, left, top))
    return canvas, rows[: -width - 1]


def _paint(group: Group, ground: bytes | int, palette: Palette) -> Image.Image:
    size = group.width, group.height
    if isinstance(ground, int):
        return palette.paint(group.shapes, Image.new("L", size, ground))
    return palette.paint(group.shapes, Image.frombytes("L", size, ground))


_paint_once = lru_cache(maxsize=512)(_paint)
