"""The rows of marks in a printout, and the blocks that they form.

The rule: a row is a line, or a pair of brackets, that holds only marks and what may stand between
them. A block is a run of rows of one width. Any other text ends a block; blank and ruled lines
do not.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mazetool.grading.reading.alphabets import FILLER
from mazetool.grading.reading.statements import after_prompt
from mazetool.maze import Alphabet, Maze

_UNKNOWN = 255
_FILLER_TO_SPACE = str.maketrans(dict.fromkeys(FILLER, " "))
_BRACKETS = re.compile(r"[\[{]([^\[\]{}]*)[\]}]")
_QUOTED = re.compile(r"""['"]([^'"])['"]""")
_RULED = re.compile(r"[-=+_~\s]*")
_CELL = re.compile(r"\( *[0-9]+ *[,，] *[0-9]+ *\)")
_NUMBER = re.compile(r"-?[0-9]+")
_ZERO_FRACTION = re.compile(r"(?<=[0-9])\.0*(?![0-9])")
_ROW_BREAK, _WRAP = "\x1e", "\v"


class Row(NamedTuple):
    marks: bytes
    first_symbol: str
    unknown: list[str]  # numbers that are not marks
    is_compact: bool
    line: int
    last_line: int


def lines_of(lines: list[str], maze: Maze) -> list[str]:
    """Return the lines with each bracketed row fenced off and gathered on the line it opens."""

    def gather(found: re.Match[str]) -> str:
        inside = found[1]
        width = len(_QUOTED.findall(inside) or inside.translate(_FILLER_TO_SPACE).split())
        wraps = inside.count("\n")
        if width < 2 or (wraps and width not in (maze.rows, maze.cols)):
            return found[0]
        return _ROW_BREAK + inside.replace("\n", _WRAP) + _ROW_BREAK + "\n" * wraps

    text = "\n".join(lines)
    if maze.cols != 2:  # so that four cells are not a row of eight marks
        text = _CELL.sub("\N{OBJECT REPLACEMENT CHARACTER}", text)
    return _BRACKETS.sub(gather, text).split("\n")


def symbols_in(text: str, alphabet: Alphabet, width: int = 0) -> tuple[list[str], bool]:
    """Split text into cells, and tell whether nothing stood between them."""
    if width:  # the row is packed, has one space after each cell, or has each cell in quotes
        is_double = len(text) > width and len(text) in (2 * width - 1, 2 * width)
        row = text[::2] if is_double and not text[1::2].strip() else text
        if 0 < len(row) <= width and set(row) <= alphabet.keys():
            return list(row.ljust(width) if " " in alphabet else row), True
        if quoted := _QUOTED.findall(text):
            return quoted, False
    words = text.translate(_FILLER_TO_SPACE).split()
    if len(words) != 1:
        return words, False
    if long := [re.escape(symbol) for symbol in alphabet if len(symbol) > 1]:
        return re.findall("|".join([*sorted(long, key=len, reverse=True), "."]), words[0]), True
    return list(words[0]), True


def blocks_from_the_end(
    lines: list[str], maze: Maze, alphabet: Alphabet, skipped: int = 0
) -> Iterator[list[Row]]:
    """Yield the last block first, so that a long printout is read no further than need be."""
    # Where a mark may be taken for spacing, as ' ' and '|' may, a row is told by its width.
    width = 0 if alphabet.keys().isdisjoint(FILLER) else maze.cols
    block: list[Row] = []
    for line, piece in _pieces_from_the_end(lines, skipped):
        row = _row(piece, line, alphabet, width)
        if not row or len(row.marks) != maze.cols:
            if _RULED.fullmatch(piece.translate(_FILLER_TO_SPACE)):
                continue
            lacks_one = (len(block) + 1) % maze.rows == 0 and not piece.endswith(")")
            row = row or _after_words(piece, line, alphabet, width, maze.cols * lacks_one)
        if block and not (row and _shape(row) == _shape(block[0])):
            yield block[::-1]
            block = []
        if row:
            block.append(row)
    if block:
        yield block[::-1]


def _shape(row: Row) -> tuple[int, bool]:
    return len(row.marks), row.is_compact


def _pieces_from_the_end(lines: list[str], skipped: int) -> Iterator[tuple[int, str]]:
    for line in range(len(lines), skipped, -1):
        pieces = lines[line - 1].split(_ROW_BREAK)
        if len(pieces) == 3 and not after_prompt(pieces[0].rstrip()):
            del pieces[0]  # as in 'row 3: [1, 0, 1]'
        for piece in filter(None, reversed(pieces)):
            yield line, piece


def _after_words(text: str, line: int, alphabet: Alphabet, width: int, lacking: int) -> Row | None:
    """Read a row after a label. Where a grid lacks a row of so many cells, any words will do."""
    if lacking:
        rest = re.split("[:：?>]", text)[-1]  # '=' may be a mark
        words = rest.split()
        for end in (rest.removeprefix(" "), " ".join(words[-lacking:]), "".join(words[-1:])):
            row = _row(end, line, alphabet, width)
            if row and len(row.marks) == lacking and not row.unknown:
                return row
    rest = after_prompt(text)  # as in 'row 3: 1 0 1'
    row = _row(rest, line, alphabet, width) if rest != text else None
    return row if row and len(row.marks) > 2 and not row.is_compact else None


def _row(text: str, line: int, alphabet: Alphabet, width: int) -> Row | None:
    if "." in text and "." not in alphabet:
        text = _ZERO_FRACTION.sub("", text)  # NumPy prints 1 as '1.'
    symbols, is_compact = symbols_in(text, alphabet, width)
    unknown = [symbol for symbol in set(symbols) if symbol not in alphabet]
    if not unknown:
        marks = bytes(map(alphabet.__getitem__, symbols))
    elif len(symbols) > 4 and symbols == list(map(str, range(len(symbols)))):
        return None  # the numbers of the columns
    elif any(map(_NUMBER.fullmatch, alphabet)) and all(map(_NUMBER.fullmatch, unknown)):
        marks = bytes([alphabet.get(symbol, _UNKNOWN) for symbol in symbols])
    else:
        return None
    return Row(marks, "".join(symbols[:1]), unknown, is_compact, line, line + text.count(_WRAP))
