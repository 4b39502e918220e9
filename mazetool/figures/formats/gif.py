"""Frames -> animated GIF, a frame at a time: Pillow's own writer holds them all in memory."""

from collections.abc import Iterable, Iterator

from PIL import GifImagePlugin, Image, ImageChops

from mazetool.figures.formats.painter import palette_of
from mazetool.figures.formats.raster import render
from mazetool.figures.parts.layout import Page

# In milliseconds. A long search runs faster, so that it takes about as long as a short one.
_WHOLE_FILM, _QUICKEST_FRAME, _SLOWEST_FRAME, _LAST_FRAME = 15_000, 80, 600, 3000
_KEEP_THE_LAST_FRAME = 1
_TRAILER = b";"


def gif_pieces(count: int, frames: Iterable[Page]) -> Iterator[bytes]:
    duration = min(max(_WHOLE_FILM // count, _QUICKEST_FRAME), _SLOWEST_FRAME)
    before: Image.Image | None = None
    for number, page in enumerate(frames, start=1):
        image = render(page)
        if before is None:
            first = image.copy()
            first.putpalette(palette_of(page.theme).colors.ljust(3 * 256, b"\0"))
            info = {"loop": 0, "comment": page.description}
            yield from GifImagePlugin.getheader(first, info=info)[0]
        changed = before and ImageChops.difference(before, image).getbbox()
        area = changed or (0, 0, *image.size)
        yield from GifImagePlugin.getdata(
            image.crop(area),
            area[:2],
            duration=_LAST_FRAME if number == count else duration,
            disposal=_KEEP_THE_LAST_FRAME,
        )
        before = image
    yield _TRAILER
