"""The maze in a program or in JSON: an array of arrays, an array of strings, or a long string."""

import re

from mazetool.importers.cells import table
from mazetool.importers.sketch import Grid, Line, Source

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_LONG_STRING = r'''"""(?s:.*?)"""|\'\'\'(?s:.*?)\'\'\'|`[^`]*+`'''
_STRING_OR_COMMENT = re.compile(rf"({_LONG_STRING}|{_STRING})|//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)")
_VALUE = rf"{_STRING}|-?\d[\w.+]*+|(?i:true|false)\b|[A-Za-z_]\b"
_ROW = rf"[\[{{(]\s*+((?:(?:{_VALUE})[\s,]*+)++)[\]}})]"
_OF_ROWS = re.compile(rf"[\[{{(]\s*+(?:(?:new \w+ ?\[\]\s*)?{_ROW}[\s,]*+)++[\]}})]")
_OF_STRINGS = re.compile(
    rf"[\[{{(]\s*+(?:(?:list\((?:{_STRING})\)|(?:{_STRING})(?:\.toCharArray\(\))?)[\s,]*+){{2,}}+[\]}})]"
)
_NAME = re.compile(r"(\w+)(?:\s*\[[^\[\]]*\])*\s*(?::[^=\n]*)?=[^=;]*$")
_WORD = re.compile(r"[a-z]{2}(?<!xx|oo|ww)[a-z](?<!xx|oo|ww)|(?i:left|down|east)|%[sd]")
_ROUTE = re.compile(r"(?i:route|path|solution|trail)\w*\W*$")
_MOST_SYMBOLS = 10  # a string with more is prose


def array_in(source: Source) -> Grid | list[Line]:
    """The cells of an array of arrays, or the lines that strings hold. Empty if there is none."""
    text = source.text
    if not any(opener in text for opener in ("[", "{", "(", '"""', "'''", "`")):
        return []
    source.check_count(sum(map(text.count, ["[", "{", "(", "/*"])) - 1, "brackets")
    source.check_count(text.strip().count("\n") + 1, "lines")
    code = _STRING_OR_COMMENT.sub(lambda found: found[1] or " " * len(found[0]), text)
    arrays = [found for found in _OF_ROWS.finditer(code) if not _is_steps(found)]
    strings = [
        found
        for found in (*_OF_STRINGS.finditer(code), *re.finditer(_LONG_STRING, code))
        if _is_drawing(_lines(found))
    ]
    if not (mazes := sorted(arrays + strings, key=re.Match.start)):
        return []
    if len(mazes) > 1:
        raise source.error(mazes[1].start(), "a second array begins here", "keep only the maze")
    _check_unchanged(source, code, mazes[0])
    if arrays:
        return _cells(source, arrays[0])
    lines = _lines(strings[0])
    if blank := next((line for line in (lines[0], lines[-1]) if line.text.isspace()), None):
        message = "this row of spaces could be open cells or a margin"
        raise source.error(blank.offset, message, "remove it, or write . for each cell")
    return lines


def _is_steps(array: re.Match[str]) -> bool:
    """Pairs that are directions, as in {{0, 1}, {-1, 0}}, or are named as a route."""
    before = array.string[max(0, array.start() - 40) : array.start()]
    return len(re.findall(_VALUE, array[1])) == 2 and bool(
        "-1" in array[0] or _ROUTE.search(before)
    )


def _is_drawing(lines: list[Line]) -> bool:
    text = "\n".join(line.text for line in lines)
    is_large = len(lines) > 1 and len(text) >= 4 * len(lines) - 1
    return is_large and len(set(text)) <= _MOST_SYMBOLS and not _WORD.search(text)


def _lines(found: re.Match[str]) -> list[Line]:
    if found.re is _OF_STRINGS:
        strings = re.compile(_STRING).finditer(found.string, *found.span())
        return [Line(string.start() + 1, string[0][1:-1]) for string in strings]
    quotes = 1 if found[0][0] == "`" else 3
    lines = re.compile(".+").finditer(found.string, found.start() + quotes, found.end() - quotes)
    return [Line(line.start(), line[0]) for line in lines if line[0].strip(" \\")]


def _cells(source: Source, array: re.Match[str]) -> Grid | list[Line]:
    found = re.compile(_ROW).finditer(array.string, *array.span())
    lines = [Line(row.start(1), row[1]) for row in found]
    source.check_size(len(lines), lines[0].text.count(",") or 1)
    rows = [re.findall(_VALUE, text) for _, text in lines]
    if all(len(row) == 1 and row[0][0] in "\"'" for row in rows):  # each row is one string
        return [Line(at + 1, row[0][1:-1]) for (at, _), row in zip(lines, rows, strict=True)]
    source.check_widths(lines, list(map(len, rows)))
    return table(source, rows, lines, has_margins=False)


def _check_unchanged(source: Source, code: str, array: re.Match[str]) -> None:
    """A solver marks the cell that it stands on. A numbered cell or a loop builds the maze."""
    if not (name := _NAME.search(code[max(0, array.start() - 200) : array.start()])):
        return
    index, assigned = r"\[[^\[\]\n]*\]", r"\s*[-+^|]?=(?!=)"
    numbered = rf"(?:{index})?\[[-\d:, ]+\](?:{index})?{assigned}"
    resized = rf"(?:{index})?\.(?:append|insert|extend|push|push_back|pop|reverse)\("
    looped = rf"\bfor\b.*(?:range\(|\+\+).*\s*{name[1]}(?:{index})+{assigned}"
    change = re.compile(rf"\b{name[1]}(?:{numbered}|{resized})|{looped}")
    if found := change.search(code, array.end()):
        hint = "import what the program prints, or remove this line if it is no part of the maze"
        raise source.error(found.start(), "the program changes the array here", hint)
