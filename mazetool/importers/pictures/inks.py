"""Which pixels are wall, and which are of a third colour."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple, cast

from PIL import Image, ImageChops
from PIL.ImageStat import Stat

from mazetool.importers.pictures import UnclearError

Rgb = tuple[int, int, int]

_LEAST_CONTRAST = 32
_THIRD_COLOUR = 56  # how far off, in one channel, from every blend of wall and floor
_WALL = 96  # under half, since a line of one pixel may be shared between two


class Inks(NamedTuple):
    """Planes of one size. In `walls` and `marks`, 255 is yes."""

    picture: Image.Image
    darkness: Image.Image  # from 0 for the floor to 255 for the walls
    walls: Image.Image
    marks: Image.Image

    def crop(self, box: tuple[int, int, int, int]) -> Inks:
        return Inks(*(plane.crop(box) for plane in self))


def at_least(plane: Image.Image, level: int) -> Image.Image:
    return plane.point([0] * level + [255] * (256 - level))


def separate(drawn: Image.Image, invert: bool) -> Inks:
    picture = ImageChops.invert(drawn) if invert else drawn
    grey = picture.convert("L")
    darkest, lightest = cast(tuple[int, int], grey.getextrema())
    if lightest - darkest < _LEAST_CONTRAST and darkest < 255:  # plain white is an open field
        raise UnclearError("the picture is all of one shade, so it shows no walls")
    light = at_least(grey, lightest - (lightest - darkest) // 4)
    marks = _marks(picture, grey, light) if picture.mode == "RGB" else Image.new("L", grey.size)
    floor = _quantile(grey.histogram(light), 0.5)
    wall = _quantile(grey.histogram(ImageChops.invert(ImageChops.lighter(light, marks))), 0.1)
    shades = [_clipped(255 * (floor - level) / max(floor - wall, 1)) for level in range(256)]
    darkness = ImageChops.subtract(grey.point(shades), marks)
    return Inks(drawn, darkness, at_least(darkness, _WALL), marks)


def is_photo(picture: Image.Image) -> bool:
    """A drawing is mostly of a few flat shades, and a photo is not."""
    counts = sorted(picture.convert("L").histogram())
    return sum(counts[-12:]) < sum(counts) / 2


def _marks(picture: Image.Image, grey: Image.Image, light: Image.Image) -> Image.Image:
    floor = Stat(picture, light).median
    outermost = list(_outermost(picture, light)) or [(0, 0, 0)]
    wall = [sorted(channel)[len(channel) // 2] for channel in zip(*outermost, strict=True)]
    top, span = _brightness(floor), max(_brightness(floor) - _brightness(wall), 1)
    errors = []
    for channel, low, high in zip(picture.split(), wall, floor, strict=True):
        blend = [_clipped(high + (low - high) * (top - level) / span) for level in range(256)]
        errors.append(ImageChops.difference(channel, grey.point(blend)))
    return at_least(reduce(ImageChops.lighter, errors), _THIRD_COLOUR)


def _outermost(picture: Image.Image, light: Image.Image) -> Iterator[Rgb]:
    """The colours first met from the left. They are the walls', whatever is drawn inside."""
    for y in range(0, light.height, light.height // 64 + 1):
        if (first := light.crop((0, y, light.width, y + 1)).tobytes().find(0)) >= 0:
            near = range(first, min(first + 2, light.width))  # the very first may be blurred
            yield min((cast(Rgb, picture.getpixel((x, y))) for x in near), key=_brightness)


def _brightness(colour: Sequence[int]) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _quantile(counts: list[int], share: float) -> int:
    wanted = sum(counts) * share
    return next(level for level, seen in enumerate(accumulate(counts)) if seen >= wanted)


def _clipped(level: float) -> int:
    return max(0, min(255, round(level)))
