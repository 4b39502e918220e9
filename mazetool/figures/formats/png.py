"""Page -> PNG. ISA-L deflates these flat pictures faster than Pillow, to the same size."""

import struct

from isal import isal_zlib

from mazetool.figures.formats.painter import palette_of
from mazetool.figures.formats.raster import render
from mazetool.figures.parts.layout import Page

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE_TYPE = 8, 3


def png_bytes(page: Page) -> bytes:
    image = render(page)
    width, height = image.size
    # Each row starts with a zero, for no filter. Pillow can pad the row before it with one.
    rows, deflater = image.tobytes("raw", "L", width + 1), isal_zlib.compressobj(1)
    packed = deflater.compress(b"\0") + deflater.compress(memoryview(rows)[:-1]) + deflater.flush()
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, _BITS, _PALETTE_TYPE),
        b"PLTE": palette_of(page.theme).colors,
        b"iTXt": b"Description" + bytes(5) + page.description.encode(errors="replace"),
        b"IDAT": packed,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(map(_chunk, chunks, chunks.values(), strict=True))


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I4s", len(data), kind) + data + struct.pack(">I", checksum)
