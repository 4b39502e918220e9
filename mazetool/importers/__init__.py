"""Other people's maze files -> Spec. Where a guess could give another maze, none is made.

Each format's reader makes a Sketch (sketch.py), which then becomes a Maze in one way for all.
"""

import os
from contextlib import suppress
from pathlib import PurePath
from typing import Literal, get_args

from mazetool.files import AnyPath, read_text
from mazetool.importers.drawn import READERS, MisfitError, read_pacman
from mazetool.importers.grid import read_grid
from mazetool.importers.legend import Cells, named_symbols
from mazetool.importers.sketch import Request, Sketch, Source
from mazetool.maze import Cell
from mazetool.problems import check_choice, check_range, printable, refusal
from mazetool.spec import Spec
lazy from mazetool.importers.image import read_image

Format = Literal["matrix", "ascii", "cs50", "pacman", "movingai", "thin", "image"]

_PICTURES = {".png", ".gif", ".bmp", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"}
_PICTURES |= {".pbm", ".pgm", ".ppm", ".svg", ".heic", ".avif"}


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
    request = Request(start, exit, invert, cell_size, named_symbols(cells or {}), rooms)
    return import_with_reading(file, format, request)[0]


def import_with_reading(file: AnyPath, format: Format | None, request: Request) -> tuple[Spec, str]:
    """The spec, and how the file's symbols were understood."""
    if format is not None:
        check_choice("format", format, get_args(Format))
    check_range("cell_size", request.cell_size, 1)
    start, exit = (end and (int(end[0]), int(end[1])) for end in (request.start, request.exit))
    path, sketch = PurePath(file), _sketch(os.fspath(file), format, request)
    maze = sketch.to_maze(start, exit, request.invert, request.rooms)
    description = printable(f"Imported from {path.name}.")
    spec = Spec(maze, printable(path.stem), description, names_strategy=False)
    return spec, sketch.reading + ", inverted" * request.invert


def _sketch(path: str, format: Format | None, request: Request) -> Sketch:
    suffix = PurePath(path).suffix.lower()
    format = format or ("image" if suffix in _PICTURES else None)
    if request.cells and format in (*READERS, "image"):
        raise refusal(f"--cells does not go with the format {format}", "leave out --cells")
    if format == "image":
        return read_image(path, request.cell_size)
    if format in READERS:
        return READERS[format](Source(path, read_text(path)))
    if suffix == ".lay" and not (format or request.cells):
        with suppress(MisfitError):  # then its symbols are worked out
            return read_pacman(Source(path, read_text(path)))
    return read_grid(path, format, request)
