"""Lines -> cells, which may be separated, spaced out or side by side. An empty cell is a space."""

import re
from collections.abc import Sequence

from mazetool.importers.sketch import Grid, Line, Source
from mazetool.importers.spacing import split_drawing
from mazetool.maze import Cell

_LOOKALIKES = str.maketrans("\xa0\u3000，；０１２３", "  ,;0123")
_PRINTED_LIST = re.compile(r"\s*[\[{(]([^\[\]{}()]*)[\]})][\s,]*")
_DECIMAL = re.compile(r"(\d)(?:[.]0*)?(?:[eE][-+]?0+)?")  # as NumPy saves a digit
_ONE_CELL = re.compile(r"""["']?(?:\S|-\d|(?i:true|false)|\d[.]0*(?:[eE][-+]?0+)?)["']?""")
_EMOJI_STYLE = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d.")


def split_lines(source: Source, lines: list[Line], pads: bool, cell_size: int | None) -> Grid:
    """With `pads`, short lines are known to end in open cells."""
    lines = [_plain(line) for line in lines]
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        raise source.error(0, "the file has no cells")
    for separator in ",\t":
        if 2 * sum(separator in _commas(text).strip() for _, text in filled) > len(filled):
            source.check_size(len(filled), _commas(filled[0].text).count(separator) or 1)
            return _separated(source, lines, separator)
    source.check_size(len(filled), len(filled[0].text.split(None, 10**7)))
    if _are_words(filled):
        rows = [text.split() for _, text in filled]
        source.check_widths(filled, list(map(len, rows)))
        return table(source, rows, filled)
    return split_drawing(source, lines, pads, cell_size)


def table(
    source: Source, as_typed: list[list[str]], lines: Sequence[Line] = (), has_margins: bool = True
) -> Grid:
    """Cells as they were typed on `lines` -> symbols, without the empty cells around them."""
    rows, symbols = as_typed, {typed: _symbol(typed) for typed in set().union(*as_typed)}
    if any(typed != symbol for typed, symbol in symbols.items()):
        rows = [[symbols[typed] for typed in row] for row in rows]
    if not (kept := [number for number, row in enumerate(rows) if any(map(" ".__ne__, row))]):
        raise source.error(None, "the file has no cells", "a cell's colour is not read")
    left, right = 0, len(rows[0])
    if has_margins:
        left = min(_blanks(rows[number]) for number in kept)
        right = max(len(rows[number]) - _blanks(rows[number][::-1]) for number in kept)
        if " " in symbols.values() and any(" " in rows[number][left:right] for number in kept):
            kept = list(range(kept[0], kept[-1] + 1))
    else:
        kept = list(range(len(rows)))
    source.check_size(len(kept), right - left)
    cells = [(rows[number] + [" "] * (right - len(rows[number])))[left:right] for number in kept]
    if has_margins:
        is_cropped = kept[0] > 0 or left > 0 or len(rows[-1]) > right or kept[-1] < len(rows) - 1
        _check_empty_cells(source, cells, is_cropped)

    def locate(cell: Cell) -> int:
        (offset, text), at, end = lines[kept[cell[0]]], 0, 0
        for typed in as_typed[kept[cell[0]]][: left + cell[1] + 1]:
            at = max(end, text.find(typed, end))
            end = at + len(typed) + 1
        return offset + len(text) - len(text[at:].lstrip(" "))

    return Grid(source, cells, locate if lines else lambda cell: None)


def _check_empty_cells(source: Source, cells: list[list[str]], is_cropped: bool) -> None:
    """Empty rows and columns are open cells in a grid with no border, and strays in one with."""
    sides = [*cells[0], *cells[-1], *(row[end] for row in cells for end in (0, -1))]
    gaps, hint = sides.count(" "), "remove them, or write . in each open cell"
    if is_cropped and gaps > 2:
        message = "the empty cells around this grid could be open cells or a margin"
        raise source.error(None, message, hint)
    if 0 < gaps <= min(4, len(sides) // 6) and any(
        set(line) == {" "} for line in (*cells, *zip(*cells, strict=True))
    ):
        raise source.error(None, "a line of empty cells cuts through the border", hint)


def _plain(line: Line) -> Line:
    offset, text = line
    if not text.isascii():
        text = _EMOJI_STYLE.sub("", text.translate(_LOOKALIKES))
    if printed := _PRINTED_LIST.fullmatch(text):
        return Line(offset + printed.start(1), printed[1])
    return Line(offset, text)


def _symbol(typed: str) -> str:
    text = _EMOJI_STYLE.sub("", typed.translate(_LOOKALIKES)).strip().strip("\"'").strip()
    if digit := _DECIMAL.fullmatch(text):
        return digit[1]
    return text.lower() if text.lower() in ("true", "false") else text or " "


def _blanks(row: list[str]) -> int:
    return next(number for number, symbol in enumerate(row) if symbol != " ")


def _commas(text: str) -> str:
    return text.replace(";", ",")


def _separated(source: Source, lines: list[Line], separator: str) -> Grid:
    rows = [_commas(text).split(separator) for _, text in lines]
    if any("0" in row for row in rows) and any("1" in row for row in rows):
        filled = [line for line in lines if line.text.strip(" \t,;")]
        texts = [separator + _commas(text).replace(" ", "") for _, text in filled]
        if not any(2 * separator in text for text in texts):  # no cell is empty, so none is lacking
            source.check_widths(filled, [text.rstrip("\t,").count(separator) for text in texts])
    return table(source, rows, lines)


def _are_words(lines: list[Line]) -> bool:
    """Whether each word is a cell. It is not so where spaces are the open cells."""
    words: set[str] = set()
    for _, text in lines:
        words.update(found := text.split())
        if len(found) < 2 or len(words) > 100:
            return False
    symbols = set(map(_symbol, words))
    if {"0", "1"} <= symbols:
        return True
    is_even = len({len(text.split()) for _, text in lines}) == 1
    kinds = {symbol.upper() for symbol in symbols} - set("SEFGAB")
    is_plain = len(kinds) > 1 or (is_even and kinds <= {"0", "1", "."})
    return is_plain and all(map(_ONE_CELL.fullmatch, words))
