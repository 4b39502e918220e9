"""Measuring text, and finding a font that can draw a title."""

from functools import lru_cache
from math import ceil

from PIL import ImageFont

from mazetool.figures.shapes import FontFile

# SVG and PDF set our own labels in Helvetica or the like, which runs a little wider.
_ALLOWANCE = 1.04


@lru_cache(maxsize=64)
def load_font(size: int, file: FontFile | None = None) -> ImageFont.FreeTypeFont:
    if file:
        return ImageFont.truetype(file.path, size, file.face)
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont), "Pillow was built without FreeType"
    return font


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, file: FontFile | None = None) -> int:
    return ceil(load_font(size, file).getlength(text) * _ALLOWANCE) + 2
