"""The symbols that an answer may use for its marks."""

import re
from collections.abc import Mapping

from mazetool.maze import (
    DIGITS,
    ENDS,
    EXIT,
    MARK_NAMES,
    OPEN,
    PATH,
    START,
    SYMBOLS,
    Alphabet,
)
from mazetool.notation import Form, Notation
from mazetool.problems import check_choice, refusal
from mazetool.wording import shorten

MarksLike = str | Mapping[str, str | int]

MARKS_EXAMPLE = "--marks wall=-1,open=0,path=1,dead=2"
WITHOUT_ENDS = bytes.maketrans(bytes(ENDS.values()), bytes([OPEN] * len(ENDS)))

# What may stand between cells. The range is the box-drawing characters.
FILLER = " \t\v,;|'\"[]{}()，、\xa0\u3000" + "".join(map(chr, range(0x2500, 0x2580)))


def parse_marks(marks: MarksLike | None) -> list[Alphabet]:
    """Return the alphabets to try. A mark that is not named keeps its digit, if that is free."""
    if marks is None:
        return [DIGITS | ENDS, SYMBOLS | ENDS]
    if isinstance(marks, str):
        pairs = [part.partition("=")[::2] for part in marks.split(",")]
    else:
        pairs = [(name, str(symbol)) for name, symbol in marks.items()]
    named: Alphabet = {}
    for name, symbol in ((name.strip(), symbol.strip()) for name, symbol in pairs):
        check_choice("a name in --marks", name, list(MARK_NAMES))
        if not symbol or symbol in named or re.search(f"[{re.escape(FILLER)}]", symbol):
            message = f"{name} needs a symbol of its own in --marks, not '{shorten(symbol)}'"
            raise refusal(message, f"for example, {MARKS_EXAMPLE}")
        named[symbol] = MARK_NAMES[name]
    kept = {symbol: mark for symbol, mark in DIGITS.items() if mark not in named.values()}
    return [kept | ENDS | named]


def alphabet_of(notation: Notation) -> Alphabet:
    named = {"start": START, "exit": EXIT}
    ends = {notation.cells[end]: mark for end, mark in named.items() if end in notation.cells}
    return ENDS | ends | {symbol: mark for mark, symbol in notation.symbols.items()}


def matrix_alphabet(form: Form) -> Alphabet:
    """Return the symbols of a matrix, in which all that is not the path or an end is open."""
    others = dict.fromkeys([*"0123456789.#*-_xXoO", "false", "False"], OPEN)
    own = {s: m if m in (START, EXIT) else OPEN for s, m in alphabet_of(form.notation).items()}
    return others | own | dict.fromkeys([form.symbols[PATH], "true", "True"], PATH)
