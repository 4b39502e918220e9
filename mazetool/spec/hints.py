"""Recognising the usual typing slips, so that a message can name the cause."""

import re
from collections.abc import Iterable
lazy from difflib import get_close_matches

import yaml

from mazetool import limits
from mazetool.wording import shorten

_LOOK_ALIKES = dict(zip("，：【】［］｛｝（）“”‘’–—", ",:[][]{}[]\"\"''--", strict=True))
TOO_DEEP = f"nesting is over the limit of {limits.YAML_DEPTH} levels"

_ODD_SPACES = {
    "\xa0": "a no-break space",
    "\u3000": "a full-width space",
    "\u200b": "a hidden space",
}
_NOT_YAML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def typing_hint(text: str) -> str:
    """What to retype, if the text shows one of the usual slips."""
    for character in text[:200]:
        if character in _LOOK_ALIKES:
            return f"type {_LOOK_ALIKES[character]} in place of {character}"
        if character in _ODD_SPACES:
            return f"type a plain space in place of {_ODD_SPACES[character]}"
    if re.match(r"\s*\(\s*\d|\d+\)$", text):
        return "a cell takes square brackets: [row, col]"
    if re.match(r"\s*[a-z]+:[^\s]", text):
        return "put a space after the colon"
    if re.match(r"\s*-[\[{]", text):
        return "put a space after the dash"
    return ""


def one_a_file(subject: str) -> str:
    return f"keep one {subject} a file" + ("; commands take a folder of them" * (subject == "maze"))


def nearest(word: str, choices: Iterable[str]) -> str:
    """The choice that `word` may be a misspelling of, if any."""
    return next(iter(get_close_matches(word[:40].lower(), choices, n=1)), "")


def explain_yaml_error(error: yaml.YAMLError, text: str) -> tuple[int, str, str]:
    """Where the parser gave up, and why, in a typist's terms: (index, message, hint)."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = _NOT_YAML.search(text)
        message = "a control character stands here, and YAML allows none"
        return found.start() if found else 0, message, "is this a text file?"
    index = error.problem_mark.index
    opened = error.context_mark.index if error.context_mark else index
    problem, context = error.problem or "", error.context or ""
    if "nesting depth" in problem:  # the scanner looks ahead, and has a limit of its own
        return index, TOO_DEEP, ""
    line = _line_at(text, index)
    if re.match(r" *\t", line) and "flow" not in context:
        return index, "this line is indented with a tab", "indent with spaces"
    if "flow" in context and text[opened : opened + 1] in ("[", "{"):
        message = f"this {text[opened]} is not closed, or a comma is missing inside it"
        comment = "put # in quotes, as it starts a comment" if "#" in text[opened:index] else ""
        return opened, message, typing_hint(_line_at(text, opened)) or comment
    if "quoted scalar" in context and "end of stream" in problem:
        return opened, "this quotation mark is not closed", ""
    if "simple key" in context:
        line = _line_at(text, opened)
        message = f"'{shorten(line.strip())}' is neither 'key: value' nor part of the value above"
        return opened, message, typing_hint(line) or "indent it, if it is a row of the grid"
    if "mapping values" in problem:
        end_above = max(text.rfind("\n", 0, index), 0)
        above = _line_at(text, end_above)
        if re.match(r"\s*[a-z]+(：|:\S)", above):  # YAML took that line for the start of a text
            message = f"'{shorten(above.strip())}' is not 'key: value'"
            return text.rfind("\n", 0, end_above) + 1, message, typing_hint(above)
        hint = "put text that holds a colon in quotes, and line up the keys"
        return index, "a key cannot start here", typing_hint(above) or typing_hint(line) or hint
    if "block mapping" in context or "block collection" in context:
        hint = typing_hint(line) or "keys, list items and grid rows must each line up"
        return index, f"'{shorten(line.strip())}' does not fit with the lines above", hint
    hint = typing_hint(line) or "put text that starts with a symbol in quotes"
    return index, f"this is not valid YAML: {problem}", hint


def _line_at(text: str, index: int) -> str:
    start = text.rfind("\n", 0, index) + 1
    return text[start : start + 200].partition("\n")[0]
