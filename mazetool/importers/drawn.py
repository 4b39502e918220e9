"""The formats that draw a character a cell. Their symbols clash, so each has its own table."""

import re

from mazetool.importers.legend import Legend, describe
from mazetool.importers.sketch import Grid, Line, Sketch, Source
from mazetool.importers.spacing import spacing, without_margins
from mazetool.problems import SpecError

MOVINGAI_HEADER = re.compile(
    r"\s*type .*\n\s*height +(\d{1,9}) *\n\s*width +(\d{1,9}) *\n\s*map *\n", re.IGNORECASE
)
_MISFIT_HINT = "leave out --from, and the symbols are worked out"


class MisfitError(SpecError):
    """A file is plainly not in the format that it was read in."""


def read_ascii(source: Source) -> Sketch:
    lines = without_margins(source, source.lines(), set(" .+*"))
    _check_fit(source, lines, "#")
    hint = "if spaces were trimmed from the end of the line, write . for those open cells"
    source.check_widths(lines, [len(line.text) for line in lines], hint)
    table = {"#": "wall", "S": "start", "E": "exit"} | dict.fromkeys(" .+*", "open")
    return _sketch(source, lines, table, "")


def read_cs50(source: Source) -> Sketch:
    lines = _with_rows_of_spaces(source, source.lines())
    _check_fit(source, lines, "[^ AB]")
    width = max(len(line.text.rstrip()) for line in lines)
    # Spaces past the drawing are cells in this format, but behind a solid wall they are strays.
    if any(text[width - 1 : width] in ("", " ", "A", "B") for _, text in lines):
        width = max(len(line.text) for line in lines)
    source.check_size(len(lines), width)
    padded = [Line(offset, text[:width].ljust(width)) for offset, text in lines]
    return _sketch(source, padded, {" ": "open", "A": "start", "B": "exit"}, "wall")


def read_pacman(source: Source) -> Sketch:
    lines = _stripped(source.lines())
    _check_fit(source, lines, "%")
    return _sketch(source, lines, {"%": "wall", "P": "start", ".": "exit"}, "open")


def read_movingai(source: Source) -> Sketch:
    if not (header := MOVINGAI_HEADER.match(source.text)):
        hint = "it has four lines: type octile, height N, width N, map"
        raise source.error(0, "this is not the header of a Moving AI map", hint)
    rows, cols = map(int, header.groups())
    lines = _stripped([line for line in source.lines() if line.offset >= header.end()])
    if len(lines) != rows:
        message = f"the header says {rows:,} rows, but the map has {len(lines):,}"
        raise source.error(header.start(1), message)
    if not lines or len(lines[0].text) != cols:
        raise source.error(header.start(2), f"the header says {cols:,} columns; the map has not")
    return _sketch(source, lines, dict.fromkeys(".GS", "open"), "wall")


READERS = {"ascii": read_ascii, "cs50": read_cs50, "pacman": read_pacman, "movingai": read_movingai}


def _with_rows_of_spaces(source: Source, lines: list[Line]) -> list[Line]:
    """A first or last line of spaces is a row of open cells, unless a solid wall shuts it out."""
    first, last = lines[0], lines[-1]
    end = last.offset + len(last.text) + 1
    above = source.text[: first.offset].lstrip("\n").splitlines()
    below = source.text[end:].rstrip("\n").splitlines()
    source.check_count(len(above) + len(lines) + len(below), "lines")
    width = max(len(text.rstrip()) for _, text in lines)

    def reached(rows: list[str], edge: Line) -> list[Line]:
        is_open = re.search("[ AB]", edge.text.ljust(width)[:width])
        return [Line(edge.offset, row) for row in rows] if is_open else []

    return reached(above, first) + lines + reached(below, last)


def _stripped(lines: list[Line]) -> list[Line]:
    return [line.stripped() for line in lines if line.text.strip()]


def _check_fit(source: Source, lines: list[Line], wall: str) -> None:
    """These formats take each character for a cell, and each line for a row."""
    first, text = lines[0].text, "".join(line.text for line in lines)
    walls = set(re.findall(wall, "".join(set(text))))
    is_size = re.fullmatch(r"[\s,x]*[1-9][\d\s,x]*", first) and not re.search(r"\d", lines[-1].text)
    misfits = {
        "this line is a size, and not a row": is_size,
        "there is a space after every cell": spacing(lines) > 1,
        "in this format, the file has no wall at all": not walls,
        "in this format, the file is nothing but wall": len(walls) > 1 and " " not in text,
    }
    if message := next(filter(misfits.get, misfits), None):
        raise MisfitError(*source.error(lines[0].offset, message, _MISFIT_HINT).problems)


def _sketch(source: Source, lines: list[Line], table: Legend, otherwise: str) -> Sketch:
    rows = [line.text for line in lines]
    source.check_widths(lines, list(map(len, rows)))
    source.check_size(len(rows), len(rows[0]))
    grid = Grid(source, rows, lambda cell: lines[cell[0]].offset + cell[1])
    legend = {symbol: table.get(symbol, otherwise) for symbol in sorted(set().union(*rows))}
    # A tab could stand for any number of cells, and the others only look like a space.
    if unknown := [symbol for symbol in legend if not (legend[symbol] and symbol.isprintable())]:
        raise grid.unknown(unknown[0], _MISFIT_HINT)
    return Sketch(source, len(rows[0]), grid.spelled(legend), grid.locate, describe(legend))
