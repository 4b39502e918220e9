"""Other people's maze files -> Spec. Where a guess could give another maze, none is made.

Each format's reader makes a Sketch (sketch.py), which then becomes a Maze in one way for all.
"""

import os
from pathlib import PurePath
from typing import Literal, get_args

from mazetool.files import AnyPath, read_text
from mazetool.importers.drawn import read_ascii, read_cs50, read_movingai, read_pacman
from mazetool.importers.grid import read_grid
from mazetool.importers.legend import Cells, named_symbols
from mazetool.importers.sketch import Source
from mazetool.maze import Cell
from mazetool.problems import check_choice, check_range, printable, refusal
from mazetool.spec import Spec
lazy from mazetool.importers.image import read_image

Format = Literal["matrix", "ascii", "cs50", "pacman", "movingai", "thin", "image"]

_BY_SUFFIX: dict[str, Format] = {
    **dict.fromkeys([".png", ".gif", ".bmp", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"], "image"),
    **dict.fromkeys([".pbm", ".pgm", ".ppm", ".svg", ".heic", ".avif"], "image"),
    ".lay": "pacman",
}
_READERS = {
    "ascii": read_ascii,
    "cs50": read_cs50,
    "pacman": read_pacman,
    "movingai": read_movingai,
}


def import_maze(
    file: AnyPath,
    format: Format | None = None,
    *,
    start: Cell | None = None,
    exit: Cell | None = None,
    invert: bool = False,
    cell_size: int | None = None,
    cells: Cells | None = None,
    rooms: bool = False,
) -> Spec:
    """Read a maze in another format. `start` and `exit` take the place of the file's own.

    `cells` names symbols, as in {"wall": "@", "open": "-"}. The others are worked out.
    With `rooms`, thin walls stay thin, every exit is kept, and `start` and `exit` count rooms.
    """
    return import_with_reading(file, format, start, exit, invert, cell_size, cells, rooms)[0]


def import_with_reading(
    file: AnyPath,
    format: Format | None,
    start: Cell | None,
    exit: Cell | None,
    invert: bool,
    cell_size: int | None,
    cells: Cells | None,
    rooms: bool,
) -> tuple[Spec, str]:
    """The spec, and how the file's symbols were understood."""
    if format is not None:
        check_choice("format", format, get_args(Format))
    check_range("cell_size", cell_size, 1)
    path, named = PurePath(file), named_symbols(cells or {})
    by_suffix = _BY_SUFFIX.get(path.suffix.lower())
    format = format or (None if named and by_suffix != "image" else by_suffix)
    if format in (None, "matrix", "thin"):
        given_ends = [end for end in (start, exit) if end is not None]
        if rooms:
            given_ends = [(2 * row + 1, 2 * col + 1) for row, col in given_ends]
        sketch = read_grid(os.fspath(file), format, named, given_ends, cell_size)
    elif named:
        raise refusal(f"--cells does not go with the format {format}", "leave one of the two out")
    elif format == "image":
        sketch = read_image(os.fspath(file), cell_size)
    else:
        sketch = _READERS[format](Source(os.fspath(file), read_text(file)))
    maze = sketch.to_maze(start, exit, invert, rooms)
    description = printable(f"Imported from {path.name}.")
    spec = Spec(maze, printable(path.stem), description, names_strategy=False)
    return spec, sketch.reading + ", inverted" * invert
