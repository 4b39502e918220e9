"""Whether two files hold the same."""

import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import sha256
from io import BytesIO
from itertools import zip_longest
from pathlib import Path

lazy from PIL import Image, ImageSequence


class Checksum:
    """It leaves line ends aside, as Git changes them on Windows."""

    def __init__(self) -> None:
        self._hash, self.size = sha256(), 0

    def add(self, piece: bytes) -> bytes:
        self._hash.update(piece.replace(b"\r", b""))
        self.size += len(piece)
        return piece

    def __str__(self) -> str:
        return self._hash.hexdigest()[:32]


def checksum(pieces: Iterable[bytes]) -> str:
    total = Checksum()
    for piece in pieces:
        total.add(piece)
    return str(total)


def checksum_of(path: str, size: int | None = None) -> str | None:
    """Return a file's checksum, or None unless it is a plain file, readable, and of that size."""
    try:
        status = os.lstat(path)
        if not stat.S_ISREG(status.st_mode) or size not in (None, status.st_size):
            return None
        with open(path, "rb", buffering=0) as file:
            return checksum(iter(partial(file.read, 1 << 16), b""))
    except OSError, ValueError:
        return None


def looks_the_same(path: str, content: Callable[[], bytes]) -> bool:
    """Whether a picture differs only in its compression, which varies between zlib builds."""
    unpack = {".png": _frames, ".gif": _frames, ".pdf": _streams}.get(os.path.splitext(path)[1])
    if unpack is None or not os.path.isfile(path):
        return False
    try:
        pairs = zip_longest(unpack(Path(path).read_bytes()), unpack(content()))
        return all(old == new for old, new in pairs)
    except Exception:  # a decoder can raise anything at a damaged file
        return False


def _frames(data: bytes) -> Iterator[object]:
    with Image.open(BytesIO(data), formats=["PNG", "GIF"]) as image:
        yield image.size  # first, so that a huge picture is never decoded
        for frame in ImageSequence.Iterator(image):
            yield frame.info.get("duration"), frame.convert("RGBA").tobytes()


def _streams(data: bytes) -> Iterator[object]:
    """A PDF with its streams inflated, and without the numbers that follow from their sizes."""
    parts = re.split(rb"(?s)\nstream\n(.*?)\nendstream", data)
    for text in parts[::2]:
        yield re.sub(rb"(?s)/Length \d+|\nxref\n.*?%%EOF", b"", text)
    for before, stream in zip(parts[::2], parts[1::2], strict=False):
        yield (
            zlib.decompress(stream) if b"/FlateDecode" in before.rpartition(b" obj")[2] else stream
        )
