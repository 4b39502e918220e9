"""Other people's maze files -> Spec. Where a guess could give another maze, none is made.

Each format's reader makes a Sketch (sketch.py), which then becomes a Maze in one way for all.
"""

import os
from pathlib import PurePath
from typing import Literal, get_args

from mazetool.files import AnyPath, decode_loosely, read_bytes, read_text, with_plain_newlines
from mazetool.importers.drawn import read_ascii, read_cs50, read_movingai, read_pacman
from mazetool.importers.matrix import read_matrix
from mazetool.importers.sketch import Sketch, Source
from mazetool.importers.thin import read_thin
from mazetool.maze import Cell
from mazetool.problems import SpecError, check_choice, check_range, printable
from mazetool.spec import Spec

Format = Literal["matrix", "ascii", "cs50", "pacman", "movingai", "thin", "image"]

_BY_SUFFIX: dict[str, Format] = {
    **dict.fromkeys([".csv", ".tsv", ".java", ".py", ".json"], "matrix"),
    **dict.fromkeys([".png", ".gif", ".bmp", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"], "image"),
    **dict.fromkeys([".pbm", ".pgm"], "image"),
    ".lay": "pacman",
    ".map": "movingai",
}
_READERS = {
    "ascii": read_ascii,
    "cs50": read_cs50,
    "pacman": read_pacman,
    "movingai": read_movingai,
    "thin": read_thin,
}
_FROM_HINT = "if this is no 0/1 matrix, add --from ascii, cs50, pacman, movingai, thin or image"


def import_maze(
    file: AnyPath,
    format: Format | None = None,
    *,
    start: Cell | None = None,
    exit: Cell | None = None,
    invert: bool = False,
    cell_size: int | None = None,
) -> Spec:
    """Read a maze in another format. `start` and `exit` take the place of the file's own."""
    if format is not None:
        check_choice("format", format, get_args(Format))
    check_range("cell_size", cell_size, 1)
    path = PurePath(file)
    format = format or _BY_SUFFIX.get(path.suffix.lower())
    try:
        sketch = _read(os.fspath(file), format or "matrix", cell_size)
    except SpecError as error:
        if format is None:
            raise SpecError(*(p._replace(hint=_FROM_HINT) for p in error.problems)) from None
        raise
    description = printable(f"Imported from {path.name}.")
    maze = sketch.to_maze(start, exit, invert)
    return Spec(maze, printable(path.stem), description, names_strategy=False)


def _read(path: str, format: Format, cell_size: int | None) -> Sketch:
    if format == "image":
        from mazetool.importers.image import read_image

        return read_image(path, cell_size or 1)
    if format == "matrix":  # a program's comments may be in any encoding
        return read_matrix(Source(path, with_plain_newlines(decode_loosely(read_bytes(path)))))
    return _READERS[format](Source(path, read_text(path)))
