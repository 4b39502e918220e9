"""The thin walls of rooms in pixels. They go into the cells, as painting them after is slow."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain

from PIL import Image, ImageChops

from mazetool.figures.parts.geometry import wall_thickness
from mazetool.maze import SIDES, Direction, Maze

# A room's corner is filled too where a wall of the room diagonally beyond it ends.
_CORNERS = {
    Direction.NORTHWEST: (1, SIDES[Direction.DOWN] | SIDES[Direction.RIGHT]),
    Direction.NORTHEAST: (32, SIDES[Direction.DOWN] | SIDES[Direction.LEFT]),
    Direction.SOUTHWEST: (64, SIDES[Direction.UP] | SIDES[Direction.RIGHT]),
    Direction.SOUTHEAST: (128, SIDES[Direction.UP] | SIDES[Direction.LEFT]),
}
_BITS = SIDES | {way: bit for way, (bit, _) in _CORNERS.items()}


@cache
def _table(bits: int, value: int) -> bytes:
    """Make a table that gives `value` for a byte with any of these bits, and else 0."""
    return bytes(value * bool(byte & bits) for byte in range(256))


def wall_bits(maze: Maze, corners: Iterable[Direction] = _CORNERS) -> bytes:
    """Give each room a byte, with a bit for each side that is wall, and each of these corners."""
    size = maze.cols, maze.rows
    bits = Image.frombytes("L", size, maze.sides)
    for way in corners:
        bit, ending = _CORNERS[way]
        beyond = Image.frombytes("L", size, maze.sides.translate(_table(ending, bit)))
        area = way.right, way.down, maze.cols + way.right, maze.rows + way.down
        bits = ImageChops.add_modulo(bits, beyond.crop(area))
    return bits.tobytes()


class WalledTiles(dict[int, bytes]):
    """Tiles with walls. A key is a plain tile's kind, followed by a byte of `wall_bits`."""

    def __init__(self, plain: Callable[[int], bytes], size: int, color: int) -> None:
        self.plain, self.size, self.color = plain, size, color

    def __missing__(self, key: int) -> bytes:
        size, thickness = self.size, wall_thickness(self.size)
        tile = Image.frombytes("L", (size, size), self.plain(key >> 8))
        spans = {-1: (0, (thickness + 1) // 2), 0: (0, size), 1: (size - thickness // 2, size)}
        for way, bit in _BITS.items():
            if key & bit:
                (left, right), (top, bottom) = spans[way.right], spans[way.down]
                tile.paste(self.color, (left, top, right, bottom))
        self[key] = tile.tobytes()
        return self[key]


def flat_rooms(cells: Image.Image, maze: Maze, size: int, color: int) -> bytes:
    """Enlarge a picture with a pixel for each room. Its top and left pixels are its walls."""
    walls = wall_bits(maze, [Direction.NORTHWEST])

    def walled(*ways: Direction) -> bytes:
        mask = walls.translate(_table(sum(_BITS[way] for way in ways), 255))
        picture = cells.copy()
        picture.paste(color, mask=Image.frombytes("L", cells.size, mask))
        return picture.tobytes()

    def lines(first: bytes, rest: bytes) -> list[memoryview]:
        pixels = bytearray(len(first) * size)
        for pixel in range(size):
            pixels[pixel::size] = rest if pixel else first
        whole, width = memoryview(pixels), maze.cols * size
        return [whole[start : start + width] for start in range(0, len(whole), width)]

    tops = lines(walled(Direction.UP, Direction.LEFT, Direction.NORTHWEST), walled(Direction.UP))
    others = lines(walled(Direction.LEFT), cells.tobytes())
    rows = zip(tops, *[others] * (size - 1), strict=True)
    return b"".join(chain.from_iterable(rows))
