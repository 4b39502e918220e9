"""Reading a drawn grid: a block of text, a list of rows, or a list of lists."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

from mazetool import limits
from mazetool.maze import size_complaint
from mazetool.spec.document import Document, Where, name_of
from mazetool.spec.hints import typing_hint
from mazetool.wording import counted, listed, shorten

_SEPARATORS = " \t,"
_AS_SHAPE = {code: "x" for code in range(128) if chr(code) not in _SEPARATORS}
_LONG_NUMBER = re.compile("[0-9]{2,}")
_DIGITS_OF_A_COST = len(str(limits.COST))
_SPACE_HINT = "write . for an open cell, or use `mazetool import` for a drawing made with spaces"


class GridText:
    """The rows of a grid, a symbol a cell. `rows` is empty if a problem was reported.

    With `numbers`, a cell between separators may have several digits. `number_lines` then has
    the rows with one space between cells, and `rows` has one digit for each number.
    """

    def __init__(
        self, document: Document, where: Where, value: Any, symbols: str, numbers: bool = False
    ) -> None:
        self._document, self._where, self._symbols = document, where, symbols
        self._name = name_of(where)
        self._is_list = isinstance(value, list)
        self._typed: list[str] = []
        self.rows: list[str] = []
        self.number_lines: list[str] = []
        known = len(document.problems)
        if self._fits(value, _DIGITS_OF_A_COST if numbers else 1):
            lines = map(_row_text, value) if self._is_list else str(value).split("\n")
            self._typed = [line for line in lines if self._is_list or line.strip()]
            self._short = self._typed  # with one character for each cell
            if numbers:
                self._read_numbers(self._is_list and any(isinstance(row, list) for row in value))
            rows = list(map(_without_separators, self._short))
            self._check(rows)
            if len(document.problems) == known:
                self.rows = rows

    def report(self, row: int, col: int | None, message: str, hint: str = "") -> None:
        """Report a problem at one cell, or at the start of its row."""
        self._document.report_at(self._locate(row, col or 0), message, hint)

    def _read_numbers(self, has_lists: bool) -> None:
        lines = [" ".join(line.replace(",", " ").split()) for line in self._typed]
        if has_lists or any(" " in line for line in lines):
            self.number_lines = lines
            self._short = [_LONG_NUMBER.sub(_one_digit, line) for line in self._typed]

    def _fits(self, value: Any, cell_width: int) -> bool:
        """Whether the grid is within the limits, checked before any work that grows with it."""
        texts = [row for row in (value if self._is_list else [value]) if isinstance(row, str)]
        if sum(map(len, texts)) <= limits.CELLS:
            return True
        blanks = _SEPARATORS + "\n"
        cells = sum(len(text) - sum(map(text.count, blanks)) for text in texts) // cell_width
        if cells > limits.CELLS:
            message = f"{self._name} has {cells:,} cells; the limit is {limits.CELLS:,}"
            self._document.report_key(str(self._where[0]), message)
        return cells <= limits.CELLS

    def _check(self, rows: list[str]) -> None:
        if not any(rows):
            self._document.report(self._where, f"{self._name} has no rows")
            return
        width = Counter(map(len, rows)).most_common(1)[0][0]
        if complaint := size_complaint(len(rows), width):
            self._document.report(self._where, complaint)
            return
        self._check_comments(width)
        # One slip tends to trip the later checks too, so the first kind found is the one told.
        for check in (self._unknown_symbols(rows), self._spacing(rows), _ragged(rows, width)):
            problems = list(islice(check, 5 * limits.PROBLEMS_PER_FILE))
            for row, col, message, hint in problems:
                self.report(row, col, f"row {row} of {self._name} {message}", hint)
            if problems:
                return

    def _unknown_symbols(self, rows: list[str]) -> Iterator[tuple[int, int, str, str]]:
        if not "".join(rows).encode(errors="replace").translate(None, self._symbols.encode()):
            return
        without_known = str.maketrans("", "", self._symbols)
        for number, row in enumerate(rows):
            if unknown := row.translate(without_known)[:1]:
                hint = typing_hint(unknown) or f"the symbols are {listed(self._symbols)}"
                if unknown in "[{":
                    hint = "to read an array from a program, use `mazetool import`"
                elif unknown in "+|":
                    hint = "a drawing with thin walls goes under rooms, in place of grid"
                elif unknown.isascii() and unknown.isalnum() and self._where == ("grid",):
                    costs = "numbers" if unknown.isdigit() else f"{{{unknown}: 5}}"
                    hint += f"; if it stands for a cost, add costs: {costs}"
                yield number, row.index(unknown), f"has the unknown symbol '{unknown}'", hint

    def _spacing(self, rows: list[str]) -> Iterator[tuple[int, int, str, str]]:
        """Find the slips in spacing: either every row is compact, or every row has separators."""
        bare = [line.strip(" \t").rstrip(_SEPARATORS) for line in self._short]
        separated = [number for number, row in enumerate(rows) if len(row) < len(bare[number])]
        if not separated:
            # Rows that line up only with their outer spaces counted use those as cells.
            indents = [len(line) - len(line.lstrip(" ")) for line in self._typed]
            if len(set(indents)) > 1 and len(set(map(len, self._typed))) == 1:
                yield indents.index(max(indents)), 0, "uses a space as a cell", _SPACE_HINT
            return
        for number in separated:
            if "," in bare[number] and re.search(r"(^|,)[ \t]*,", bare[number]):
                yield number, 0, "has an empty cell between its commas", "write 0 for an open cell"
        if any("xx" in line.translate(_AS_SHAPE) for line in bare):
            mixed = (n for n in separated if "xx" in bare[n].translate(_AS_SHAPE))
            number = next(mixed, separated[0])
            if self.number_lines and re.search(r"[0-9]\.[0-9]", self._typed[number]):
                yield number, 0, "has a fraction", "a cost is a whole number; scale them all up"
            elif "#" in "".join(rows) and " " in bare[number]:
                yield number, 0, "uses a space as a cell", _SPACE_HINT
            else:
                hint = "put a space or a comma between all cells of all rows, or between none"
                yield number, 0, "has separators where others have none", hint

    def _check_comments(self, width: int) -> None:
        """Refuse walls that YAML took for a comment: the maze would silently be another."""
        text = self._document.text
        start, end = self._document.spans.get(str(self._where[0]), (0, 0))
        lines = text[start:end].rstrip().split("\n")
        if lines[0] == "grid: |" and len(lines) == 1 + len(self._typed):  # every line is a row
            return
        if not text or text.count("#", start, end) <= sum(line.count("#") for line in self._typed):
            return
        key = self._document.node(self._where, at_key=True)
        assert key is not None
        for found in self._comments(key.start_mark.index, end):
            cells = _without_separators(found[0])
            if cells.strip(self._symbols):
                continue
            before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
            cut_short = re.fullmatch(r"[-\s]*[.SE][.SE\s]*", before) and not cells.strip("#.SE")
            if cut_short or (len(cells) == width and not before.strip(" -")):
                message = f"YAML reads '{shorten(found[0])}' as a comment, not as part of the grid"
                hint = "put each row in quotes, or start with 'grid: |' and indent every row alike"
                self._document.report_at(found.start(), message, hint)

    def _comments(self, start: int, end: int) -> Iterator[re.Match[str]]:
        comment = re.compile("#.*")
        for scalar in _scalars(self._document.node(self._where)):
            yield from comment.finditer(self._document.text, start, scalar.start_mark.index)
            start = max(start, scalar.end_mark.index)
        yield from comment.finditer(self._document.text, start, end)

    def _locate(self, row: int, col: int) -> int | None:
        node = self._document.node((*self._where, row, col) if self._is_list else self._where)
        if node is None:
            return None
        text, index, end = self._document.text, node.start_mark.index, node.end_mark.index
        for line in self._typed[row : row + 1] if self._is_list else self._typed[: row + 1]:
            found = text.find(line.strip(), index, end)
            if found < 0:  # a list of cells, or text with escapes
                return int(node.start_mark.index)
            index = found + len(line.strip())
        number = "[0-9]+|" if self.number_lines else ""
        cells = re.compile(f"{number}[^{_SEPARATORS}]").finditer(text, found, index)
        return next((cell.start() for cell in islice(cells, col, None)), found)


def _without_separators(line: str) -> str:
    return line.replace(" ", "").replace("\t", "").replace(",", "")  # far faster than translate


def _one_digit(number: re.Match[str]) -> str:
    return max(number[0])  # which is 0, a wall, only if the number is


def _row_text(row: Any) -> str:
    return ",".join(map(str, row)) if isinstance(row, list) else str(row).strip("\n")


def _ragged(rows: list[str], width: int) -> Iterator[tuple[int, int, str, str]]:
    for number, row in enumerate(rows):
        if len(row) != width:
            hint = "every row needs the same number of cells, and a space is never a cell"
            yield number, 0, f"has {counted(len(row), 'cell')}; the others have {width}", hint


def _scalars(node: yaml.Node | None) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _scalars(item)
    elif node is not None:
        yield node
