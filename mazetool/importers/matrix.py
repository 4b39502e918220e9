"""0 and 1: a CSV file, spaced or compact digits, or an array literal in a program."""

import re
from itertools import islice

from mazetool.importers.sketch import Line, Sketch, Source
from mazetool.maze import Cell

_SYMBOLS = {"0": ".", "1": "#"} | dict.fromkeys("SsAa", "S") | dict.fromkeys("EeFfBb", "E")
_TO_SYMBOLS = str.maketrans(_SYMBOLS)
_HINT = "a cell is 0 or 1, and the ends are S and E, S and F, or A and B"

_AS_SPACES = str.maketrans("\"'\xa0\u3000，；", "    ,;")
_SEPARATORS = " \t,;"
_WITHOUT_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_CELL = re.compile(f"[^{_SEPARATORS}]+")
_TOUCHING_CELLS = re.compile(f"[^{_SEPARATORS}]{{2}}")
_EMPTY_CELL = re.compile(r"[,;][ \t]*[,;]")
_EMPTY_TAB_CELL = re.compile(r"\t *\t")
_DECIMALS = re.compile(
    r"(?<![^ \t,;])([01])(?:[.]0*)?(?:[eE][-+]?0+)?(?![^ \t,;])"
)  # as NumPy saves them
_PRINTED_LIST = re.compile(r"\s*[\[{(]([^\[\]{}()]*)[\]})][\s,]*")

# A quoted # is no comment.
_COMMENT = re.compile(r"""//.*|(?<!["'])#.*|/\*(?s:.*?)(?:\*/|\Z)""")
_ROW = r"""[\[{(](\s*["']?(?:-?\d|[SEFAB]\b|[#.]["'])[^\[\]{}()]*)[\]})]"""
_ARRAY = re.compile(rf"[\[{{(]\s*(?:(?:new \w+ ?\[\]\s*)?{_ROW}[\s,]*)+[\]}})]")


def read_matrix(source: Source) -> Sketch:
    lines = _array_rows(source)
    if not lines and source.path.lower().endswith((".java", ".py")):
        hint = "it takes a literal such as {{1, 0}, {0, 1}}; or import what the program prints"
        raise source.error(None, "this program holds no array of 0 and 1", hint)
    lines = lines or _table_rows(source)
    if not lines:
        raise source.error(0, "the file has no cells")
    is_compact = all(_CELL.fullmatch(line.text) and "." not in line.text for line in lines)
    if "." not in (top := lines[0].text):  # a first look, as reading a huge row takes seconds
        source.check_size(len(lines), len(top.translate(_WITHOUT_SEPARATORS)))
    first = _cells(source, lines[0], is_compact)
    source.check_size(len(lines), len(first))
    rows = [first, *(_cells(source, line, is_compact) for line in lines[1:])]
    hint = "a spreadsheet drops the zeros that a row starts with" if is_compact else ""
    source.check_widths(lines, list(map(len, rows)), hint)

    def locate(cell: Cell) -> int:
        offset, text = lines[cell[0]]
        if is_compact:
            return offset + cell[1]
        return offset + next(islice(_CELL.finditer(text), cell[1], None)).start()

    return Sketch(source, len(first), "".join(rows).encode(), locate)


def _array_rows(source: Source) -> list[Line]:
    """The rows of the one array of arrays in a program, if there is one."""
    if not any(bracket in source.text for bracket in "[{("):
        return []
    source.check_count(sum(map(source.text.count, ["[", "{", "(", "/*"])) - 1, "brackets")
    source.check_count(source.text.strip().count("\n") + 1, "lines")
    code = _COMMENT.sub(lambda comment: " " * len(comment[0]), source.text)
    arrays = list(islice(_ARRAY.finditer(code), 2))
    if len(arrays) > 1:
        raise source.error(arrays[1].start(), "a second array begins here", "keep only the maze")
    rows = (row for found in arrays for row in re.compile(_ROW).finditer(code, *found.span()))
    return [_trimmed(row.start(1), row[1].replace("\n", " ").replace("\t", " ")) for row in rows]


def _table_rows(source: Source) -> list[Line]:
    lines, margins = [], []
    for offset, text in source.lines():
        if printed := _PRINTED_LIST.fullmatch(text):
            offset, text = offset + printed.start(1), printed[1]
        line = _trimmed(offset, text)
        if line.text and line.text != "sep=":  # which tells Excel the separator
            lines.append(line)
            margin = text[: line.offset - offset]
            margins.append(sum(map(margin.count, ",;\t" if "\t" in line.text else ",;")))
    # A table may start in any column of its sheet, but in the same one all the way down.
    fewest = min(margins, default=0)
    for line, margin_cells in zip(lines, margins, strict=True):
        if margin_cells > fewest:
            raise source.error(line.offset - 1, "a cell is empty", "write 0 for an open cell")
    return lines


def _trimmed(offset: int, text: str) -> Line:
    """Quotes become spaces, so that every position stays as it is in the file."""
    text = text.translate(_AS_SPACES).rstrip(_SEPARATORS)
    cells = text.lstrip(_SEPARATORS)
    return Line(offset + len(text) - len(cells), cells)


def _cells(source: Source, line: Line, is_compact: bool) -> str:
    """A row in a spec's symbols."""
    offset, text = line
    has_commas = "," in text or ";" in text
    if empty := (_EMPTY_CELL if has_commas else _EMPTY_TAB_CELL).search(text):
        raise source.error(
            offset + empty.start() + 1, "a cell is empty", "write 0 for an open cell"
        )
    if not is_compact and ("." in text or "e" in text.lower()):
        text = _DECIMALS.sub(lambda number: number[1].ljust(len(number[0])), text)
    cells = text.translate(_WITHOUT_SEPARATORS)
    if cells.strip("".join(_SYMBOLS)) or (not is_compact and _TOUCHING_CELLS.search(text)):
        found = re.finditer(".", text) if is_compact else _CELL.finditer(text)
        unknown = next(cell for cell in found if cell[0] not in _SYMBOLS)
        raise source.unknown(offset + unknown.start(), unknown[0], _HINT)
    return cells.translate(_TO_SYMBOLS)
