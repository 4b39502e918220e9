"""Page -> PNG. Pillow's own writer is slower, and its files are no smaller."""

import struct

from mazetool.figures.formats.deflate import compress, crc32
from mazetool.figures.formats.painter import palette_of
from mazetool.figures.formats.raster import png_rows
from mazetool.figures.parts.layout import Page

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE_TYPE = 8, 3


def png_bytes(page: Page) -> bytes:
    width, height, _ = page.block
    packed = compress(png_rows(page), 1)
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, _BITS, _PALETTE_TYPE),
        b"PLTE": palette_of(page.theme).colors,
        b"iTXt": b"Description" + bytes(5) + page.description.encode(errors="replace"),
        b"IDAT": packed,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(map(_chunk, chunks, chunks.values(), strict=True))


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = crc32(data, crc32(kind))
    return struct.pack(">I4s", len(data), kind) + data + struct.pack(">I", checksum)
