"""Templates for standard input and for files, such as "{rows} {cols}\\n{grid}"."""

import re

from mazetool.assignment.calls import unknown_word
from mazetool.assignment.words import KINDS, Word, value_of
from mazetool.notation import Notation
from mazetool.problems import refusal
from mazetool.spec import Spec

USUAL_INPUT = "{rows} {cols}\n{start}\n{exit}\n{strategy}\n{grid}"

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


def words_in(template: str) -> list[str]:
    """Return the words that a template uses, or raise if it cannot be filled."""
    words = []
    for piece in _PIECE.finditer(template):
        if piece[0] in ("{", "}"):
            hint = f"write {piece[0] * 2} for the sign itself"
            raise refusal(f"the template has a {piece[0]} that is not one of a pair", hint)
        if piece[1] is not None:
            words.append(word := piece[1].strip())
            if word not in KINDS:
                raise unknown_word(word)
            if word == "zeros":
                raise refusal("the word zeros is for calls, and a template cannot hold it")
    return words


def filled(template: str, spec: Spec, notation: Notation) -> bytes:
    def replacement(piece: re.Match[str]) -> str:
        return piece[0][0] if piece[1] is None else _text(piece[1].strip(), spec, notation)

    text = _PIECE.sub(replacement, template)
    return (text if text.endswith("\n") else text + "\n").encode(errors="replace")


def _text(word: str, spec: Spec, notation: Notation) -> str:
    if word == "strategy":
        return " ".join(direction.word for direction in spec.strategy)
    value = value_of(Word(word), spec, notation)
    return "\n".join(map(_line, value)) if isinstance(value, list) else _line(value)


def _line(value: object) -> str:
    """Write a cell's two numbers, or a row's symbols, with spaces between."""
    value = value["cell"] if isinstance(value, dict) else value
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
