"""A CellLayer as pixels. Each kind of cell is painted once and then only copied."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from PIL import Image

from mazetool.engine.board import CODES
from mazetool.figures.formats.painter import palette_of
from mazetool.figures.formats.walls import WalledTiles, flat_rooms, wall_bits
from mazetool.figures.parts.cells import CURRENT, SMALLEST_WITH_LINES, CellLayer, Step, cell_shapes
from mazetool.figures.parts.pixels import canvas_on, pixels_of
from mazetool.figures.parts.shading import with_shades
from mazetool.figures.themes import Theme
from mazetool.maze import DEAD, PATH

_ROWS_IN_A_BAND = 32  # enlarging a little at a time spares a second copy of the picture
# A tile's kind is its mark and shade, plus a bit for each step that shows in it. A step shows in
# the cells that it leaves and enters, and a diagonal one also clips the two beside them.
_MARK_BITS = 7
_STEPS_SEEN = [
    Step(source, way, mark)
    for way in CODES
    for mark in (PATH, DEAD)
    for source in dict.fromkeys([(0, 0), (-way.down, -way.right), (-way.down, 0), (0, -way.right)])
]


class _TileSet(dict[int, bytes]):
    def __init__(self, size: int, theme: Theme, backtracks: bool, is_ruled: bool) -> None:
        self.size, self.theme, self.look = size, theme, (backtracks, is_ruled)

    def __missing__(self, kind: int) -> bytes:
        mark = kind % (1 << _MARK_BITS)
        steps = [step for bit, step in enumerate(_STEPS_SEEN, _MARK_BITS) if kind >> bit & 1]
        shapes = cell_shapes([bytes([mark])], steps, self.size, self.theme, *self.look)
        ground = Image.new("L", (self.size, self.size))
        self[kind] = pixels_of(palette_of(self.theme).paint(shapes, ground))
        return self[kind]


_tile_set = lru_cache(maxsize=16)(_TileSet)
_walled_tiles = lru_cache(maxsize=16)(WalledTiles)


def strips(layer: CellLayer) -> Iterator[tuple[int, int, Image.Image]]:
    """The layer in pieces, each with its left and top. A piece lasts only until the next."""
    snapshot, size, theme = layer
    maze, width = snapshot.maze, snapshot.board.width
    if size < SMALLEST_WITH_LINES:
        grid, colors = layer.flat()
        index = palette_of(theme).index
        table = bytes.maketrans(bytes(colors), bytes(index[color] for color in colors.values()))
        cells = _image(grid.translate(table), maze.cols, maze.rows)
        if maze.sides:
            pixels = flat_rooms(cells, maze, size, index[layer.wall_color()])
            yield 0, 0, _image(pixels, maze.cols * size, maze.rows * size)
            return
        for top in range(0, maze.rows, _ROWS_IN_A_BAND):
            band = cells.crop((0, top, maze.cols, min(top + _ROWS_IN_A_BAND, maze.rows)))
            enlarged = band.width * size, band.height * size
            yield 0, top * size, band.resize(enlarged, Image.Resampling.NEAREST)
        return
    kinds = _kinds(layer)
    tile: Callable[[int], bytes]
    tile = _tile_set(size, theme, snapshot.backtracks, not maze.sides).__getitem__
    if maze.sides:
        walls = snapshot.board.laid_out(wall_bits(maze))
        kinds = [kind << 8 | bits for kind, bits in zip(kinds, walls, strict=True)]
        tile = _walled_tiles(tile, size, palette_of(theme).index[layer.wall_color()]).__getitem__
    memory = memoryview(bytearray(size * size * maze.rows))
    column = canvas_on(memory, (size, maze.rows * size))
    for col in range(maze.cols):
        # Tiles laid end to end in memory are already an image, one cell wide.
        memory[:] = b"".join(map(tile, kinds[width + 1 + col : -width : width]))
        yield col * size, 0, column


def _image(pixels: bytes, width: int, height: int) -> Image.Image:
    return Image.frombuffer("L", (width, height), pixels, "raw", "L", 0, 1)


def _kinds(layer: CellLayer) -> list[int]:
    maze, board, marks, visits, _ = layer.snapshot
    cells = board.laid_out(with_shades(board.without_ring(marks), maze)) if maze.costs else marks
    kinds, entered, touches = list(cells), board.entered, _touches(board.width)
    for place in visits[1:]:
        for offset, bit in touches[marks[place]][entered[place]]:
            kinds[place + offset] |= bit
    return kinds


@lru_cache(maxsize=64)
def _touches(width: int) -> dict[int, list[list[tuple[int, int]]]]:
    """Map a place's mark and way in to the tiles that show its step, and its bit in each."""
    touches: dict[int, list[list[tuple[int, int]]]] = {
        mark: [[] for _ in range(len(CODES) + 1)] for mark in (PATH, DEAD)
    }
    for bit, (source, way, mark) in enumerate(_STEPS_SEEN, _MARK_BITS):
        row, col = way.beyond(source)
        touches[mark][CODES[way]].append((-row * width - col, 1 << bit))
    return touches | {CURRENT: touches[PATH]}
