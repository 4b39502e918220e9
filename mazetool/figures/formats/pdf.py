"""Pages -> PDF."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from fpdf import FPDF
from fpdf.drawing_primitives import color_from_hex_string

from mazetool.figures.formats.pdf_fonts import Embedder, widths_of
from mazetool.figures.formats.vectors import runs, traced
from mazetool.figures.parts.fonts import monospaced
from mazetool.figures.parts.layout import Page
from mazetool.figures.parts.shapes import Box, Disc, FontFile, Polygon, Stroke, Text
from mazetool.problems import printable

_LARGEST_PAGE = 14_400  # points; readers refuse more
_SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}
_color = cache(color_from_hex_string)


def pdf_bytes(pages: Sequence[Page], title: str, lang: str) -> bytes:
    document = _Document(unit="pt")
    document.set_title(printable(title))
    document.set_lang(lang)
    document.set_creation_date(datetime.fromtimestamp(0, UTC))  # the same bytes on every run
    for page in pages:
        document.draw(page)
    return bytes(document.output(output_producer_class=Embedder))


class _Document(FPDF):
    def draw(self, page: Page) -> None:
        width, height, _ = page.block
        self.scale = min(page.points_per_pixel, _LARGEST_PAGE / max(width, height))
        self.add_page(format=(width * self.scale, height * self.scale))
        with self._marked_sequence(alt_text=page.description):  # as fpdf2 tags its own images
            self._draw_run(0, 0, [Box(0, 0, width, height, page.theme.paper)])
            for left, top, run in runs(page):
                self._draw_run(left, top, run)

    def _draw_run(self, left: int, top: int, run: list[Any]) -> None:
        first, scale = run[0], self.scale
        self.set_fill_color(_color(first.color))
        if isinstance(first, Stroke):
            self.set_draw_color(_color(first.color))
            path = traced(run, "%.2f %.2f m ", "%.2f %.2f l ", "")
            self._draw_path(left, top, f"1 J {first.width:.2f} w {path}S")
        elif isinstance(first, Polygon):
            self._draw_path(left, top, traced(run, "%.2f %.2f m ", "%.2f %.2f l ", "h ") + "f")
        elif isinstance(first, Disc):
            for x, y, radius, _ in run:
                self.circle((left + x) * scale, (top + y) * scale, radius * scale, "F")
        elif isinstance(first, Text):
            for (font, size), texts in groupby(run, attrgetter("font", "size")):
                self.set_font(self._family(font), size=size * scale)
                self._draw_texts(left, top, texts)
        elif first.radius:
            for x, y, width, height, _, radius in run:
                box = (left + x) * scale, (top + y) * scale, width * scale, height * scale
                self.rect(*box, "F", round_corners=True, corner_radius=radius * scale)
        else:
            boxes = [f"{x} {y} {width} {height} re " for x, y, width, height, _, _ in run]
            self._draw_path(left, top, "".join(boxes) + "f")

    def _draw_path(self, left: int, top: int, operators: str) -> None:
        """Write a path's operators directly, as fpdf2's objects are too slow for every wall."""
        scale = self.scale
        origin = f"{left * scale:.3f} {self.h - top * scale:.3f}"
        self._out(f"q {scale:.6f} 0 0 {-scale:.6f} {origin} cm {operators} Q")

    def _draw_texts(self, left: int, top: int, texts: Iterable[Text]) -> None:
        """Write texts in the current font, again directly, as a key has one in every cell."""
        font, size, scale = self.current_font, self.font_size_pt, self.scale
        assert font
        operators, last_x, last_y = [self._set_font_for_page(font, size), "BT"], 0.0, 0.0
        for text in texts:
            if text.font:
                width = self.get_string_width(text.text)
            else:  # fpdf2 would measure Helvetica
                width = sum(map(widths_of(None).__getitem__, text.text)) * size / 1000
            x = round((left + text.x) * scale - _SHARE_BEFORE_ANCHOR[text.anchor] * width, 2)
            y = round(self.h - (top + text.baseline) * scale, 2)
            # Steps from one text to the next repeat, so they compress well.
            operators.append(f"{x - last_x:.2f} {y - last_y:.2f} Td {font.encode_text(text.text)}")
            last_x, last_y = x, y
        self._out("\n".join([*operators, "ET"]))

    def _family(self, font: FontFile | None) -> str:
        if font is None:
            return "helvetica"
        if font == monospaced():
            return "courier"
        family = f"{font.path}:{font.face}".lower()
        if family not in self.fonts:
            self.add_font(family, fname=font.path, collection_font_number=font.face)
        return family
