"""The language of a figure, with a font that can draw it."""

from functools import lru_cache
from typing import NamedTuple

from mazetool.figures.parts.captions import paragraph, text_line
from mazetool.figures.parts.fonts import font_for, text_width
from mazetool.figures.parts.layout import Block
from mazetool.figures.parts.shapes import Anchor, FontFile, Text
from mazetool.wording.phrases import Lang, catalogue, translated

_HOW_TO_GET_A_FONT = (
    "install the package fonts-wqy-microhei (Debian, Ubuntu) or wqy-microhei-fonts (Fedora), "
    "or, on draw, solve and assign, name a font with --font FILE"
)


class Lettering(NamedTuple):
    """Each method takes a phrase, or text that is the same in every language."""

    lang: Lang = "en"
    font: FontFile | None = None

    def say(self, text: str) -> str:
        return translated(text, self.lang)

    def width(self, text: str, size: int) -> int:
        text, font = self._set(text)
        return text_width(text, size, font)

    def text(
        self, x: float, y: float, text: str, size: int, color: str, anchor: Anchor = "middle"
    ) -> Text:
        text, font = self._set(text)
        return Text(x, y, text, size, color, anchor, font)

    def line(self, text: str, size: int, color: str) -> Block:
        text, font = self._set(text)
        return text_line(text, size, color, font)

    def paragraph(self, text: str, size: int, color: str, width: int) -> Block:
        text, font = self._set(text)
        return paragraph(text, size, color, width, font)

    def _set(self, text: str) -> tuple[str, FontFile | None]:
        """Translate text and choose its font. Numbers and code keep the built-in one."""
        text = self.say(text)
        return text, None if text.isascii() else self.font


ENGLISH = Lettering()


@lru_cache(maxsize=8)
def lettering_for(lang: Lang, font: str | None = None, function: str = "") -> Lettering:
    """Choose a font that has all of a language's phrases, so that no batch fails halfway."""
    if lang == "en" and function.isascii():
        return ENGLISH
    characters = function + ("" if lang == "en" else "".join(catalogue(lang).values()))
    return Lettering(lang, font_for(characters, font, "the figure", _HOW_TO_GET_A_FONT))
