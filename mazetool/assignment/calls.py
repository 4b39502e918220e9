"""The text of a call, such as `Maze(grid); solve(); path[0]`. It is parsed, never evaluated."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from mazetool.assignment.words import GRID, KINDS, Argument, Instance, Word
from mazetool.problems import MazetoolError, refusal
from mazetool.spec.hints import nearest, typing_hint
from mazetool.wording import listed, shorten

AUTO = "auto"

_NAME = r"(?!\d)[\w$]+"
_NUMBER = r"-?[0-9]{1,9}(?![\w.])"
_STRING = r'"(?:[^"\\\x00-\x08\n-\x1f\ud800-\udfff]|\\["\\nt])*"'
_USUAL_ARGUMENTS = GRID, Word("row"), Word("col")
_EXAMPLE = "a call looks like setWay, solve(grid, start, exit) or Maze(grid); solve()"


class Step(NamedTuple):
    name: str
    arguments: tuple[Argument, ...] | None  # None for a field
    owner: str = ""  # the class in `Class.name`
    items: tuple[int, ...] = ()

    def __str__(self) -> str:
        name = f"{self.owner}.{self.name}" if self.owner else self.name
        if self.arguments is not None:
            name += f"({', '.join(map(shown_argument, self.arguments))})"
        return name + "".join(f"[{item}]" for item in self.items)


Steps = tuple[Step, ...]


def parse_calls(text: str) -> list[Steps]:
    """Parse the text of `call` into its alternatives, which are separated by commas."""
    reader = _Reader(text)
    calls = reader.several(reader.steps, ",")
    reader.finish()
    return calls


def parse_argument(text: str) -> Argument:
    reader = _Reader(text)
    argument = reader.argument()
    reader.finish()
    return argument


def unknown_word(name: str) -> MazetoolError:
    guess = nearest(name, KINDS)
    hint = f"did you mean '{guess}'?" if guess else f"the words are {listed(KINDS)}"
    return refusal(f"unknown word '{shorten(name)}'", hint)


def shown_argument(argument: Argument) -> str:
    if isinstance(argument, Instance):
        return str(Step(*argument))
    return argument.name if isinstance(argument, Word) else json.dumps(argument, ensure_ascii=False)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.rest = text, text.strip().removesuffix(";").rstrip()

    def several[Item](self, read: Callable[[], Item], separator: str) -> list[Item]:
        found = [read()]
        while self._take(separator):
            found.append(read())
        return found

    def steps(self) -> Steps:
        first, *others = self.several(self._step, ";")
        if first.arguments is None:
            first = first._replace(arguments=_USUAL_ARGUMENTS)
        return (first, *others)

    def argument(self) -> Argument:
        if number := self._take(_NUMBER):
            return int(number)
        if string := self._take(_STRING):
            return str(json.loads(string, strict=False))
        name = self._need(_NAME, "a word, a whole number or text in double quotes")
        if self._take(r"\("):
            return self._instance(name)
        if name.lower() in ("true", "false"):
            return name.lower() == "true"
        if name == "new" and re.match(_NAME + r"\s*\(", self.rest):
            return self.argument()
        if name not in KINDS:
            raise unknown_word(name)
        return Word(name)

    def finish(self) -> None:
        if self.rest:
            raise self._error("its end")

    def _instance(self, name: str) -> Instance:
        if re.match(rf"(?:{_STRING}|[^()\"])*\(", self.rest):
            message = f"{shorten(name)} is made from another object"
            raise refusal(message, "make an object from words and plain values: Maze(grid, rows)")
        return Instance(name, self._arguments())

    def _step(self) -> Step:
        owner, name = "", self._need(_NAME, "a name")
        while self._take(r"\.|::"):
            owner, name = name, self._need(_NAME, "a name")
        arguments = self._arguments() if self._take(r"\(") else None
        items = []
        while self._take(r"\["):
            items.append(int(self._need(_NUMBER, "a whole number")))
            self._need(r"\]", "]")
        return Step(name, arguments, owner, tuple(items))

    def _arguments(self) -> tuple[Argument, ...]:
        if self._take(r"\)"):
            return ()
        arguments = self.several(self.argument, ",")
        self._need(r"\)", "a comma or )")
        return tuple(arguments)

    def _take(self, pattern: str) -> str:
        if not (found := re.match(pattern, self.rest)):
            return ""
        self.rest = self.rest[found.end() :].lstrip()
        return found[0]

    def _need(self, pattern: str, wanted: str) -> str:
        if not (found := self._take(pattern)):
            raise self._error(wanted)
        return found

    def _error(self, wanted: str) -> MazetoolError:
        found = f"'{shorten(self.rest, 20)}'" if self.rest else "nothing"
        message = f"'{shorten(self.text, 60)}' has {found} where {wanted} belongs"
        return refusal(message, typing_hint(self.rest[:1]) or _EXAMPLE)
