"""The formats that draw a character a cell. Their symbols clash, so each has its own table."""

import re

from mazetool.importers.sketch import Line, Sketch, Source

_MOVINGAI_HEADER = re.compile(
    r"\s*type .*\n\s*height +(\d{1,9}) *\n\s*width +(\d{1,9}) *\n\s*map *\n", re.IGNORECASE
)
# A tab could stand for any number of cells, and the others only look like a space or like nothing.
_BLANK_BUT_NO_SPACE = r"[^\S ]|[\x00-\x1f\u200b\ufeff]"


def read_ascii(source: Source) -> Sketch:
    lines = _without_margins(source, source.lines())
    hint = "if spaces were trimmed from the end of the line, write . for those open cells"
    source.check_widths(lines, [len(line.text) for line in lines], hint)
    return _sketch(source, lines, {".": " .+*", "#": "#", "S": "S", "E": "E"})


def read_cs50(source: Source) -> Sketch:
    lines = source.lines()
    width = max(len(line.text.rstrip()) for line in lines)
    # Spaces past the drawing are cells in this format, but behind a solid wall they are strays.
    if any(text[width - 1 : width] in ("", " ", "A", "B") for _, text in lines):
        width = max(len(line.text) for line in lines)
    source.check_size(len(lines), width)
    padded = [Line(offset, text[:width].ljust(width)) for offset, text in lines]
    return _sketch(source, padded, {".": " ", "S": "A", "E": "B"}, otherwise="#")


def read_pacman(source: Source) -> Sketch:
    lines = _stripped(source.lines())
    source.check_widths(lines, [len(line.text) for line in lines])
    return _sketch(source, lines, {"#": "%", "S": "P", "E": "."}, otherwise=".")


def read_movingai(source: Source) -> Sketch:
    if not (header := _MOVINGAI_HEADER.match(source.text)):
        hint = "it has four lines: type octile, height N, width N, map"
        raise source.error(0, "this is not the header of a Moving AI map", hint)
    rows, cols = map(int, header.groups())
    source.check_size(rows, cols)
    lines = _stripped([line for line in source.lines() if line.offset >= header.end()])
    if not lines or len(lines) != rows:
        message = f"the header says {rows:,} rows, but the map has {len(lines):,}"
        raise source.error(header.start(1), message)
    source.check_widths(lines, [len(line.text) for line in lines])
    if len(lines[0].text) != cols:
        message = f"the header says {cols:,} columns, but the map has {len(lines[0].text):,}"
        raise source.error(header.start(2), message)
    return _sketch(source, lines, {".": ".GS"}, otherwise="#")


def _stripped(lines: list[Line]) -> list[Line]:
    return [
        Line(offset + len(text) - len(text.lstrip()), text.strip())
        for offset, text in lines
        if text.strip()
    ]


def _without_margins(source: Source, lines: list[Line]) -> list[Line]:
    """Spaces beside the drawing are dropped. Where a walk could get at them, they are in doubt."""
    drawn = [line for line in lines if line.text.strip()]
    left = min(len(text) - len(text.lstrip(" ")) for _, text in drawn)
    right = max(len(text.rstrip()) for _, text in drawn)
    for edge, is_margin in (
        (left, left > 0),
        (right - 1, all(len(text) > right for _, text in drawn)),
    ):
        for offset, text in drawn if is_margin else ():
            if text[edge : edge + 1] in (" ", ".", "+", "*") and len(text) >= right:
                message = "the spaces beside this open cell could be cells or a margin"
                raise source.error(offset + edge, message, "remove them, or write . for each cell")
    return [Line(offset + left, text[left:right]) for offset, text in lines]


def _sketch(
    source: Source, lines: list[Line], table: dict[str, str], otherwise: str = ""
) -> Sketch:
    """`table` gives the file's characters for each of our symbols. Lines have one length."""
    cols = len(lines[0].text)
    source.check_size(len(lines), cols)
    text, known = "".join(line.text for line in lines), "".join(table.values())

    def locate(cell: tuple[int, int]) -> int:
        return lines[cell[0]].offset + cell[1]

    refused = _BLANK_BUT_NO_SPACE if otherwise else f"[^{re.escape(known)}]"
    if found := re.search(refused, text):
        hint = "use spaces" if otherwise else "the symbols are # . + * S E and a space"
        raise source.unknown(locate(divmod(found.start(), cols)), found[0], hint)
    symbols = {
        character: symbol for symbol, characters in table.items() for character in characters
    }
    # Every character of ours is ASCII, and the rest become '?', one byte each.
    to_symbols = bytes(ord(symbols.get(chr(code), otherwise or "#")) for code in range(256))
    return Sketch(source, cols, text.encode("ascii", "replace").translate(to_symbols), locate)
