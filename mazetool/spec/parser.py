"""YAML text -> plain values, built straight from the parser's events.

This is many times as fast as `safe_load`. It also sees repeated keys, depth and aliases before
they do harm, and it keeps text as typed where YAML 1.1 would make 0010 an 8 and `no` False.
"""

import re
from functools import lru_cache
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent

from mazetool import limits
from mazetool.files import position_in
from mazetool.spec.document import MERGE, Document, text_loader
from mazetool.spec.formats import SPEC, Format
from mazetool.spec.hints import TOO_DEEP, explain_yaml_error, one_a_file
from mazetool.wording import shorten

_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,18}\.[0-9]{1,18}")
# Reading up to the limit on values takes seconds, so a long file is sized up after this many.
_SIZE_UP_AFTER = 250_000
_CHARACTERS_PER_VALUE = 32  # the weight of a long text when an alias repeats it


def parse(path: str, text: str, format: Format = SPEC) -> Document:
    document = Document(path, text, format=format)
    try:
        document.data = _Reader(document).read_stream()
    except yaml.YAMLError as error:
        raise document.fatal(*explain_yaml_error(error, text)) from None
    return document


@lru_cache(maxsize=4096)
def _typed(text: str) -> Any:
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return None if text.lower() in ("null", "~") else _WORDS.get(text.lower(), text)


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document, self.format = document, document.format
        parser: Any = text_loader()(document.text)
        self.next_event, self.peek_event = parser.get_event, parser.peek_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.count = self.deepest = 0
        self.checkpoint = _SIZE_UP_AFTER

    def read_stream(self) -> Any:
        data = None
        for event in iter(self.next_event, None):
            if not isinstance(event, yaml.NodeEvent) or getattr(event, "value", None) == "":
                continue
            if data is not None:
                subject = self.format.subject
                raise self._fatal(event, f"a second {subject} begins here", one_a_file(subject))
            data = self._value(event, 0, as_typed=False)
        if data is None:
            raise self.document.fatal(0, "the file is empty", self.format.hint_if_empty)
        return data

    def _value(self, event: Any, depth: int, as_typed: bool) -> Any:
        if event.anchor is not None:
            return self._shared(event, depth, as_typed)
        if event.tag is not None and not event.tag.endswith((":str", ":int", ":seq", ":map")):
            message = f"YAML reads {shorten(event.tag)} as a tag, and {self.format.noun}s have none"
            raise self._fatal(event, message, "put text that starts with ! in quotes")
        self.count += 1
        if self.count > self.checkpoint:
            self._check_size(event)
        kind = type(event)
        if kind is ScalarEvent:
            if event.style:
                return event.value
            return (event.value if as_typed else _typed(event.value)) if event.value else None
        depth += 1
        if depth > self.deepest:
            self._descend(event, depth)
        if kind is not SequenceStartEvent:
            return self._mapping(depth, as_typed)
        items = []
        while type(event := self.next_event()) is not SequenceEndEvent:
            items.append(self._value(event, depth, as_typed))
        return items

    def _mapping(self, depth: int, as_typed: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        starts: dict[str, int] = {}
        event: Any
        while type(event := self.next_event()) is not MappingEndEvent:
            index = event.start_mark.index
            if type(event) is not ScalarEvent:
                raise self._fatal(event, "a key must be a plain word", "look for a stray colon")
            key, first = event.value, self.next_event()
            value = self._value(first, depth, as_typed or key in self.format.kept_as_typed)
            if key in mapping:
                line, _ = position_in(self.document.text, starts[key])
                message = f"the key '{shorten(key)}' is repeated; it is on line {line} already"
                is_another = depth == 1 and key in ("grid", "rooms", "dimensions")
                hint = one_a_file(self.format.subject) if is_another else "merge the two"
                self.document.report_at(index, message, hint)
                if len(self.document.problems) > 5 * limits.PROBLEMS_PER_FILE:
                    raise self.document.error()
                continue
            mapping[key] = self._unfolded(first, value) if key in ("grid", "rooms") else value
            starts[key] = index
        if depth == 1:
            bounds = [*starts.values(), len(self.document.text)]
            self.document.spans = {key: (bounds[n], bounds[n + 1]) for n, key in enumerate(starts)}
        return self._merged(mapping, starts[MERGE]) if MERGE in mapping else mapping

    def _merged(self, mapping: dict[str, Any], index: int) -> dict[str, Any]:
        """Add the keys of the mappings after `<<`. A mapping's own come first, then the earlier."""
        others = mapping.pop(MERGE)
        for other in others if isinstance(others, list) else [others]:
            if not isinstance(other, dict):
                hint = "give it a mapping, such as *name, or a list of them"
                raise self.document.fatal(index, f"{MERGE} takes the keys of other mappings", hint)
            mapping = other | mapping
        return mapping

    def _unfolded(self, event: Any, value: Any) -> Any:
        """Restore the lines of a grid that YAML joined into one because it lacks `|`."""
        if not isinstance(value, str) or type(event) is AliasEvent or event.style == "|":
            return value
        typed = self.document.text[event.start_mark.index : event.end_mark.index]
        if "\n" not in typed or "\\" in typed:
            return value
        if not event.style:  # YAML took the margin off the first line
            return " " * event.start_mark.column + typed
        return typed.partition("\n")[2] if event.style == ">" else typed.strip("\"'")

    def _shared(self, event: Any, depth: int, as_typed: bool) -> Any:
        """Record an anchor or resolve an alias. An alias counts towards the limits in full."""
        name = event.anchor
        if type(event) is not AliasEvent:
            event.anchor = None
            count, deepest, self.deepest = self.count, self.deepest, depth
            value = self._value(event, depth, as_typed)
            characters = self.peek_event().start_mark.index - event.start_mark.index
            size = max(self.count - count, characters // _CHARACTERS_PER_VALUE)
            self.anchors[name] = value, size, self.deepest - depth
            self.deepest = max(deepest, self.deepest)
            return value
        if name not in self.anchors:
            message = f"YAML reads *{shorten(name)} as an alias, and nothing above defines it"
            raise self._fatal(event, message, "put text that starts with * in quotes")
        value, size, height = self.anchors[name]
        self.count += size
        if self.count > self.checkpoint:
            self._check_size(event)
        self._descend(event, max(depth + height, self.deepest))
        return value

    def _descend(self, event: Any, depth: int) -> None:
        self.deepest = depth
        if depth > limits.YAML_DEPTH:
            raise self._fatal(event, TOO_DEEP)

    def _check_size(self, event: Any) -> None:
        ahead = 0
        if self.checkpoint < limits.YAML_VALUES:
            self.checkpoint = limits.YAML_VALUES
            text, here = self.document.text, event.end_mark.index
            # Each of these marks brings one more value.
            ahead = sum(text.count(mark, here) for mark in (",", "[", "{", "- ", "-\n", ": "))
        if self.count + ahead > limits.YAML_VALUES:
            message = f"the file holds more than {limits.YAML_VALUES:,} values, which is the limit"
            raise self._fatal(event, message, "draw a large maze as one block of text: grid: |")

    def _fatal(self, event: Any, message: str, hint: str = "") -> Exception:
        return self.document.fatal(event.start_mark.index, message, hint)
