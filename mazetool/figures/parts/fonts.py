"""Measuring text, and finding a font that can draw it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from math import ceil
from typing import cast

from PIL import ImageFont
lazy import fontpkg_ibm_plex_mono  # type: ignore[import-untyped]

from mazetool.figures.parts.shapes import FontFile
from mazetool.problems import refusal

# An SVG sets our own labels in Helvetica or the like, which runs a little wider.
_ALLOWANCE = 1.04
_MOST_FACES = 40
_TITLE_HINT = "name a font that has them with --font FILE, or leave out --title"
# File names on Linux, Windows and macOS. The small fonts come first.
_SYSTEM_FONTS = (
    *("LiberationSans-Regular.ttf", "arial.ttf", "Arial.ttf", "NotoSans-Regular.ttf"),
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "NotoSansCJKsc-Regular.otf"),
    *("wqy-microhei.ttc", "wqy-zenhei.ttc", "msyh.ttc", "YuGothR.ttc", "malgun.ttf"),
    *("Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Arial Unicode.ttf"),
)


@lru_cache(maxsize=64)
def load_font(size: int, file: FontFile | None = None) -> ImageFont.FreeTypeFont:
    if file:
        return ImageFont.truetype(file.path, size, file.face)
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont), "Pillow was built without FreeType"
    return font


@cache
def monospaced() -> FontFile:
    """The font for code. It is as wide as Courier, so an SVG's stand-in for it fits too."""
    return FontFile(str(fontpkg_ibm_plex_mono.ROOT / "files" / "IBMPlexMono-Regular.ttf"))


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, file: FontFile | None = None) -> int:
    return ceil(load_font(size, file).getlength(text) * _ALLOWANCE) + 2


def font_for(
    text: str, chosen: str | None = None, what: str = "the title", hint: str = _TITLE_HINT
) -> FontFile | None:
    """A font that has every character of `text`. None stands for the built-in one."""
    if chosen is None and text.isascii():
        return None
    fewest = [character for character in dict.fromkeys(text) if not character.isascii()]
    for file in candidate_fonts(chosen):
        missing = _missing_from(file, text)
        if not missing:
            return file
        fewest = missing if chosen else min(fewest, missing, key=len)
    lacks = f"the font {chosen} cannot" if chosen else "no font was found that can"
    names = " ".join(f"{character} (U+{ord(character):04X})" for character in fewest[:8])
    raise refusal(f"{lacks} draw these characters of {what}: {names}", hint)


def candidate_fonts(chosen: str | None) -> Iterable[FontFile]:
    return [check_font(chosen)] if chosen else filter(None, map(_find, _SYSTEM_FONTS))


def check_font(name: str) -> FontFile:
    if file := _find(name):
        return file
    raise refusal("this is no font that can be read", "name a .ttf, .otf or .ttc file", name)


@cache
def _find(name: str) -> FontFile | None:
    """Find a font by path or file name. Of a collection, take the Simplified Chinese face."""
    try:
        path = os.fsdecode(cast(str, ImageFont.truetype(name).path))
    except OSError:
        return None
    with suppress(OSError):  # past the last face
        for face in range(_MOST_FACES):
            if (ImageFont.truetype(path, index=face).getname()[0] or "").endswith(" SC"):
                return FontFile(path, face)
    return FontFile(path)


def _missing_from(file: FontFile, text: str) -> list[str]:
    """Find the characters that a font lacks, for all of which it draws the same box."""
    font = load_font(24, file)
    box = bytes(font.getmask("\U0010ffff"))
    shown = (character for character in dict.fromkeys(text) if not character.isspace())
    return [character for character in shown if bytes(font.getmask(character)) == box]
