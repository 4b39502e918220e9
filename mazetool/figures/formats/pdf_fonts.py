"""Our own two fonts in a PDF. They are embedded whole, as cutting them down is slow."""

from functools import cache
from pathlib import Path
from typing import Any

from fpdf.fonts import PDFFontDescriptor
from fpdf.output import OutputProducer
from fpdf.syntax import Name, PDFContentStream

from mazetool.figures.formats.deflate import compress
from mazetool.figures.parts.fonts import load_font, monospaced
from mazetool.figures.parts.shapes import FontFile

_EM = 1000  # a PDF measures glyphs in thousandths
_ASCII = range(32, 127)
_NOT_SYMBOLS: Any = 32  # a flag that fpdf2 has no name for


@cache
def widths_of(file: FontFile | None) -> dict[str, int]:
    return {chr(code): round(load_font(_EM, file).getlength(chr(code))) for code in _ASCII}


@cache
def _packed(file: FontFile | None) -> tuple[bytes, int]:
    """Return a font's file, compressed, and its length before that."""
    whole = Path(file.path).read_bytes() if file else load_font(_EM).font_bytes
    return compress(whole, 1), len(whole)


class Embedder(OutputProducer):
    """Puts our fonts in the place of Helvetica and Courier, which fpdf2 writes quickly."""

    def _add_fonts(self, *args: Any, **kwargs: Any) -> Any:
        fonts = super()._add_fonts(*args, **kwargs)
        for family, font in self.fpdf.fonts.items():
            if family in ("helvetica", "courier"):
                self._embed(fonts[font.i], monospaced() if family == "courier" else None)
        return fonts

    def _embed(self, entry: Any, file: FontFile | None) -> None:
        font, (packed, length) = load_font(_EM, file), _packed(file)
        stream: Any = PDFContentStream(packed)
        stream.filter, stream.length1 = Name("FlateDecode"), length
        ascent, descent = font.getmetrics()
        descriptor: Any = PDFFontDescriptor(
            ascent=ascent,
            descent=-descent,
            cap_height=-font.getbbox("H", anchor="ls")[1],
            flags=_NOT_SYMBOLS,
            font_b_box=f"[{-_EM // 4} {-descent} {_EM} {ascent}]",
            italic_angle=0,
            stem_v=80,
            missing_width=0,
        )
        name = Name("-".join(map(str, font.getname())).replace(" ", ""))
        descriptor.font_name, descriptor.font_file2 = name, stream
        entry.subtype, entry.base_font, entry.font_descriptor = Name("TrueType"), name, descriptor
        entry.first_char, entry.last_char = _ASCII[0], _ASCII[-1]
        entry.widths = f"[{' '.join(map(str, widths_of(file).values()))}]"
        self._add_pdf_obj(stream, "fonts")
        self._add_pdf_obj(descriptor, "fonts")
