"""The code with which a starter reads a part's `input` and `files` into variables."""

import re
from collections.abc import Iterable, Iterator

from mazetool.assignment.model import Part
from mazetool.assignment.templates import words_in
from mazetool.assignment.words import KINDS
from mazetool.handouts.dialects import Dialect, Type
from mazetool.handouts.signatures import symbol_type

# The words that fill several lines, and the word that says how many.
_COUNTS = {"grid": "rows", "lines": "rows", "walls": "wall_count", "exits": "exit_count"}
_NUMBER_OR_WORD = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|([0-9]+)")
_NUMBERS: Type = ("array", "int")


def reading_of(part: Part, dialect: Dialect, parameters: Iterable[str] = ()) -> list[str]:
    """Return statements that take lines off the list `text`. What they cannot read stays there."""
    sources = [] if part.input is None else [(dialect.write("lines"), part.input)]
    for name, template in part.files:
        sources.append((dialect.write("file", name=dialect.value(name, ("text",))), template))
    reader, statements = _Reader(part, dialect, set(parameters)), []
    for opening, template in sources:
        statements += [opening, *reader.read(template.removesuffix("\n").split("\n"))]
    return statements


class _Reader:
    def __init__(self, part: Part, dialect: Dialect, known: set[str]) -> None:
        self.part, self.dialect, self.known = part, dialect, known  # the variables so far

    def read(self, lines: list[str]) -> Iterator[str]:
        while lines:
            words = words_in(line := lines.pop(0))
            if not _COUNTS.keys() & words:
                yield from self._line(line, words)
            elif "".join(line.split()) == f"{{{words[0]}}}" and (n := self._count(words[0], lines)):
                yield self._rows(words[0], n)
            else:
                return

    def _count(self, word: str, later: list[str]) -> str:
        """Return code for the number of a word's lines, if that can be told."""
        is_drawn = word == "lines" and any(case.spec.maze.drawing for case in self.part.cases)
        if _COUNTS[word] in self.known and not is_drawn:
            return _COUNTS[word]
        if _COUNTS.keys() & words_in("\n".join(later)):
            return ""
        return self.dialect.write("left", after=len(later)).removesuffix(" - 0")

    def _rows(self, word: str, count: str) -> str:
        write, symbol = self.dialect.write, symbol_type(self.part)
        type: Type = ("text",)
        row = write("line")
        if KINDS[word] == "cells" or (word == "grid" and symbol == "int"):
            type, row = _NUMBERS, write("numbers", line=row)
        elif word == "grid" and symbol == "char":
            row = write("packed", line=row)
        base, brackets = self.dialect.type(type[-1:]), "[]" * len(type[1:])
        name = self._new(word)
        return write("rows", type, name=name, count=count, row=row, base=base, brackets=brackets)

    def _line(self, line: str, words: list[str]) -> Iterator[str]:
        write, text = self.dialect.write, self.dialect.write("line")
        if not words:
            yield write("statement", text=text)
            return
        if "strategy" in words:
            whole = self._new("strategy" if len(words) == 1 else "line")
            yield write("variable", ("text",), name=whole, value=text)
            text = whole
        if names := list(self._numbers(line)):
            numbers = self._new("numbers")
            yield write("variable", _NUMBERS, name=numbers, value=write("numbers", line=text))
            for place, name in enumerate(names):
                if name:
                    value = f"{numbers}[{place}]"
                    yield write("variable", ("int",), name=self._new(name), value=value)

    def _numbers(self, line: str) -> Iterator[str]:
        """Name each number on a line. One that is typed in the template has no name."""
        for braced, digits in _NUMBER_OR_WORD.findall(line):
            kind = KINDS.get(word := braced.strip())
            if kind == "cell":
                yield from (f"{word}_{axis}" for axis in self.part.notation.axes.split(","))
            elif digits or kind == "number":
                yield word

    def _new(self, wanted: str) -> str:
        name, number = wanted, 1
        while name in self.known:
            name = f"{wanted}{(number := number + 1)}"
        self.known.add(name)
        return name
