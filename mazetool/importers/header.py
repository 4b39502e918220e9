"""The lines around a grid: a title, its size, and perhaps its start and exit."""

import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from mazetool.engine import search
from mazetool.importers.sketch import Grid, Line, Source, as_options
from mazetool.maze import DEFAULT_STRATEGY, Cell, Maze

_LABEL = "rows?|cols?|columns?|width|height|size|start|exit|end|goal|finish"
_NUMBERS = re.compile(
    rf"[ \t,;]*+(?:(?:(?:{_LABEL})[ \t:=,]*+)?\(?(?:0|[1-9]\d{{0,3}})(?!\d)"
    r"(?: ?[x×] ?(?=[1-9]\d*\s*$)|[ \t,;)]*+)){1,6}",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]{3,}")
_TOKEN = re.compile(r"\d+|[^\s\d=:,;'\"()]+")
_SERIAL = re.compile(
    r"(?:maze|lab|labyrinth|level|map|test|case|example|week)[ #]*\d+", re.IGNORECASE
)
_EXPLAINS = re.compile(rf"\b(?:{_LABEL}|walls?|open|free|paths?|blocked)\b", re.IGNORECASE)


class Header(NamedTuple):
    offset: int = 0
    numbers: tuple[int, ...] = ()

    def check(self, source: Source, rows: int, cols: int) -> None:
        """Either side may come first, and a size may count only the rooms between the walls."""
        sizes = [(rows, cols), (cols, rows)]
        sizes += [(down // 2, across // 2) for down, across in sizes if down % 2 and across % 2]
        stated = self.numbers[:2]
        is_one_side = len(self.numbers) % 2 and (rows == cols or len(self.numbers) == 1)
        if self.numbers and not any(
            size[0] == stated[0] if is_one_side else size == stated for size in sizes
        ):
            size = " x ".join(map(str, stated))
            message = f"this line gives the size as {size}, but the grid is {rows} x {cols}"
            raise source.error(self.offset, message, "correct the line, or the grid")

    def padded(self, source: Source, lines: list[Line]) -> Grid | None:
        """The lines, filled up with spaces, if they fit the stated rows and columns."""
        rows, cols, *_ = *self.numbers, 0, 0
        if len(self.numbers) % 2 or len(lines) != rows or max(len(x.text) for x in lines) >= cols:
            return None
        source.check_size(rows, cols)
        texts = [text.ljust(cols) for _, text in lines]
        return Grid(source, texts, lambda cell: lines[cell[0]].offset + cell[1])

    def ends(self, source: Source, maze: Maze) -> tuple[Cell, Cell] | None:
        """Four numbers after the size. They may count from 0 or 1, and put the column first."""
        if len(self.numbers) not in (5, 6):
            return None
        a, b, c, d = self.numbers[-4:]
        is_row_first = self.numbers[:-4] == (maze.rows, maze.cols) != (maze.cols, maze.rows)
        readings = [
            ((row - base, col - base), (exit_row - base, exit_col - base))
            for row, col, exit_row, exit_col in ((a, b, c, d), (b, a, d, c))
            for base in (0, 1)
        ]
        fits = sorted(
            ends for ends in {*readings} if all(end in maze and maze.is_open(end) for end in ends)
        )
        if not fits:
            return None
        as_the_size = [ends for ends in fits if is_row_first and ends in readings[:2]]
        start, exit = (likely := as_the_size or fits)[0]
        found = search(replace(maze, start=start, exit=exit), DEFAULT_STRATEGY, "bfs")
        if len(likely) == 1 and found.solved:
            return start, exit
        message = "the ends given here could count from 0 or 1, with the row or the column first"
        hint = "add " + ", or ".join(as_options(*ends) for ends in fits)
        raise source.error(self.offset, message, hint)


def split_header(source: Source, lines: list[Line], pads: bool) -> tuple[Header, list[Line]]:
    lines = [line for line in lines if not line.text.startswith("sep=")]
    texts = [text for _, text in lines]
    lines = lines[title_length(texts, texts) :]
    filled = [line for line in lines if line.text.strip(" \t,;")]
    if not filled:
        raise source.error(0, "the file has no cells")
    # In a grid of digits, a line of numbers that has the shape of the rows is one of them.
    sample = [line.text for line in filled[-20:]]
    drawn = [text for text in sample if not _NUMBERS.fullmatch(text)]
    usual = Counter(map(_shape, drawn or reversed(sample))).most_common(1)[0][0]
    digits = re.findall(r"\d", "".join(text[:1000] for text in drawn))
    has_digits = not drawn or sorted(digits) not in ([], ["2", "3"])  # a lone 2 and 3 are the ends

    def is_header(line: Line) -> bool:
        return bool(
            _NUMBERS.fullmatch(line.text) and (_shape(line.text) != usual or not has_digits)
        )

    above = list(takewhile(is_header, filled))
    below = list(takewhile(is_header, reversed(filled)))[::-1] if above else []
    if not above or len(above) == len(filled):
        return Header(), lines
    numbers = tuple(int(n) for line in above + below for n in re.findall(r"\d+", line.text))
    if len(numbers) > 2 and max(numbers[:2]) < 2:  # short rows of a 0/1 grid
        return Header(), lines
    first, last = filled[len(above)].offset, filled[-1 - len(below)].offset
    spaced = [x for x in lines if above[-1].offset < x.offset <= last and x.text]
    if pads and len(numbers) > 1 and len(spaced) == numbers[0]:  # lines of spaces are rows too
        first = spaced[0].offset
    return Header(above[0].offset, numbers), [x for x in lines if first <= x.offset <= last]


def title_length(texts: list[str], grid: list[str]) -> int:
    """How many of `texts` are a title above `grid`. One that might say how to read it is none."""
    filled = [text for text in grid if text.strip()]
    symbols = set("".join(filled[len(filled) // 2 :])) - set(" \t,;")

    def is_title(text: str) -> bool:
        is_prose = any(len(set(word) - symbols) > 2 for word in _WORD.findall(text))
        words = _SERIAL.sub("", text).strip(" \t#/*=-:.,;")
        quotes_symbol = any(set(word) <= symbols for word in _TOKEN.findall(words))
        is_framed = {text.strip()[:1], text.strip()[-1:]} <= symbols  # as a row is
        return is_prose and not (is_framed or quotes_symbol or _EXPLAINS.search(words))

    above = list(takewhile(lambda text: not text.strip() or is_title(text), texts))
    is_wanted = any(map(str.strip, above)) and len(texts) - len(above) > 2
    return len(above) if is_wanted else 0


def _shape(text: str) -> tuple[int, int]:
    words = re.findall(r"[^\s,;]+", text[:100])
    return len(words), len(words[0]) if len(words) == 1 else 0
