"""An assignment file -> Assignment. Its problems are reported as a spec's are."""

import math
import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from mazetool.assignment.calls import Steps, parse_argument, parse_calls
from mazetool.assignment.cases import Mazes
from mazetool.assignment.format import ASSIGNMENT, check_commas
from mazetool.assignment.model import Assignment, Part
from mazetool.assignment.support import read_support
from mazetool.assignment.validation import slips_in
from mazetool.assignment.words import Argument
from mazetool.files import AnyPath, read_text
from mazetool.notation import Form, Notation
from mazetool.problems import MazetoolError, SpecError
from mazetool.spec.builder import read_strategy
from mazetool.spec.document import Document, Where
from mazetool.spec.file_kind import is_assignment
from mazetool.spec.parser import parse
from mazetool.spec.schema import check_shape
from mazetool.wording import shorten

__all__ = ["is_assignment", "keys_of_parts", "load_assignment"]

_TAKEN_AS_THEY_ARE = "name", "input", "run", "points", "accept", "feedback", "timeout", "lang"
_DISPLACED = {"call": ["run"], "run": ["call", "set", "support"]}


def load_assignment(path: AnyPath) -> Assignment:
    """Read an assignment and its mazes. Raises SpecError, which holds every problem."""
    document = parse(os.fspath(path), read_text(path), ASSIGNMENT)
    check_commas(document)
    if check_shape(document) or document.problems:
        raise document.error()
    data, mazes = document.data, Mazes(document)
    readers = _readers(document)
    parts = [reader.read(mazes) for reader in readers]
    _check_names(document, parts)
    if not document.problems and not mazes.problems:
        if "parts" in data and "points" in data:
            parts = _sharing(document, parts)
        for reader, part in zip(readers, parts, strict=True):
            for where, message, hint in slips_in(part):
                document.report(reader.locate(*where), message, hint)
    if document.problems or mazes.problems:
        raise SpecError(*document.error().problems, *mazes.problems)
    return Assignment(data["assignment"], document.path, tuple(parts), data.get("late_penalty", 0))


def keys_of_parts(document: Document) -> list[dict[str, Any]]:
    """List each part's keys as they were typed, with those that it inherits."""
    whole = ("assignment", "version", "parts", "late_penalty")
    return [{k: v for k, v in one.keys.items() if k not in whole} for one in _readers(document)]


def _readers(document: Document) -> list[_PartReader]:
    places: list[Where] = [("parts", n) for n in range(len(document.data.get("parts", ())))]
    return [_PartReader(document, where) for where in places or [()]]


class _PartReader:
    """One part's keys: its own, and those that it inherits from the top level."""

    def __init__(self, document: Document, where: Where) -> None:
        self.document, self.where = document, where
        self.own = document.data["parts"][where[1]] if where else document.data
        left = {"points", *(other for key in self.own for other in _DISPLACED.get(key, ()))}
        self.keys = {k: v for k, v in document.data.items() if k not in left} | self.own

    def locate(self, *where: str | int) -> Where:
        is_inherited = where[0] in self.keys and where[0] not in self.own
        return where if is_inherited else (*self.where, *where)

    def read(self, mazes: Mazes) -> Part:
        keys = self.keys
        if not keys.get("mazes") and not keys.get("hidden"):
            message = f"{'this part' if self.where else 'the assignment'} has no mazes"
            self.document.report(self.where, message, "name a spec or a folder: mazes: mazes")
        strategy = None
        if "strategy" in keys:
            strategy = read_strategy(self.document, keys["strategy"], self.locate("strategy")[:-1])
        return Part(
            cases=mazes.cases(self._items("mazes"), self._items("hidden")),
            calls=self._calls(),
            folder=os.path.dirname(self.document.path),
            set=tuple(self._fields()),
            files=tuple(keys.get("files", {}).items()),
            support=self._support(),
            form=self._form(),
            require=tuple(dict.fromkeys(text for _, text in self._items("require"))),
            credit=tuple(keys.get("credit", {}).items()),
            strategy=strategy,
            **{key: keys[key] for key in _TAKEN_AS_THEY_ARE if key in keys},
        )

    def _items(self, key: str) -> list[tuple[Where, Any]]:
        """List the texts of a key that takes one text or a list of them."""
        value = self.keys.get(key, [])
        items = value if isinstance(value, list) else [value]
        return [(self.locate(key, number), item) for number, item in enumerate(items)]

    def _calls(self) -> tuple[Steps, ...]:
        found = (self._parsed(parse_calls, text, where) for where, text in self._items("call"))
        return tuple(steps for alternatives in found for steps in alternatives or ())

    def _fields(self) -> Iterator[tuple[str, Argument]]:
        for name, text in self.keys.get("set", {}).items():
            if (value := self._parsed(parse_argument, text, self.locate("set", name))) is not None:
                yield name, value

    def _support(self) -> tuple[tuple[str, bytes], ...]:
        if "support" not in self.keys:
            return ()
        read = partial(read_support, os.path.dirname(self.document.path))
        return self._parsed(read, self.keys["support"], self.locate("support")) or ()

    def _form(self) -> Form:
        keys = self.keys
        axes = keys.get("axes", "row,col").replace(" ", "").strip()
        return Form(
            keys.get("answer", "marks"),
            Notation(keys.get("cells", {}), axes, int(keys.get("origin", 0))),
            keys.get("all_paths", False),
            keys.get("backwards", False),
            tuple(text for _, text in self._items("no_path")),
            int(keys["first"]) if "first" in keys else None,
        )

    def _parsed[Value](self, read: Callable[[str], Value], text: str, where: Where) -> Value | None:
        try:
            return read(text)
        except MazetoolError as error:
            self.document.report(where, error.problems[0].message, error.problems[0].hint)
        return None


def _check_names(document: Document, parts: list[Part]) -> None:
    seen = set()
    for number, part in enumerate(parts):
        if (name := part.name.strip().casefold()) in seen:
            message = f"another part has the name '{shorten(part.name)}' already"
            document.report(("parts", number, "name"), message, "give each part its own")
        seen.add(name)


def _sharing(document: Document, parts: list[Part]) -> list[Part]:
    """Share the total among the parts with no points of their own, by their mazes' points."""
    whole, kept = document.data["points"], math.fsum(part.points or 0 for part in parts)
    rest = 0 if math.isclose(whole, kept) else whole - kept
    weights = [sum(case.spec.points for case in p.cases) if p.points is None else 0 for p in parts]
    total = sum(weights)
    if rest < 0 or (rest and not total):
        message = f"the whole is worth {whole:g}, but the parts' points add up to {kept:g}"
        document.report(("points",), message, "change one of them, or leave this one out")
        return parts
    return [
        replace(part, points=rest * weight / (total or 1)) if part.points is None else part
        for part, weight in zip(parts, weights, strict=True)
    ]
