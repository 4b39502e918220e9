"""A file's values, the text that they came from, and the problems found so far."""

from functools import cached_property
from typing import Any

import yaml

from mazetool import limits
from mazetool.files import position_in
from mazetool.maze import Cell
from mazetool.problems import Problem, SpecError, refusal
from mazetool.spec.formats import SPEC, Format, Where
from mazetool.wording import counted

__all__ = ["Document", "Where", "as_cell", "name_of"]


def text_loader() -> Any:
    """Return PyYAML's C loader that leaves every value as text. The Python one is too slow."""
    if not hasattr(yaml, "CBaseLoader"):
        hint = "install libyaml, then run: pip install --force-reinstall --no-cache-dir pyyaml"
        raise refusal("this PyYAML was built without its C parser, which mazetool needs", hint)
    return yaml.CBaseLoader


MERGE = "<<"  # YAML's key for taking in the keys of other mappings


class Document:
    """A valid file needs no positions, so they are worked out only when a problem asks."""

    def __init__(self, path: str, text: str, data: Any = None, format: Format = SPEC) -> None:
        self.path, self.text, self.data, self.format = path, text, data, format
        self.spans: dict[str, tuple[int, int]] = {}  # each top-level key, up to the next one
        self.problems: list[tuple[int | None, str, str]] = []
        self._indexed: dict[yaml.Node, dict[str, tuple[yaml.Node, yaml.Node]]] = {}

    def report(self, where: Where, message: str, hint: str = "", *, at_key: bool = False) -> None:
        node = self.node(where, at_key=at_key)
        self.report_at(node.start_mark.index if node else None, message, hint)

    def report_key(self, key: str, message: str) -> None:
        """Report a problem at a top-level key, without parsing a huge file a second time."""
        self.report_at(self.spans[key][0] if key in self.spans else None, message)

    def report_at(self, index: int | None, message: str, hint: str = "") -> None:
        self.problems.append((index, message, hint))

    def fatal(self, index: int, message: str, hint: str = "") -> SpecError:
        """Make the error for a problem that leaves nothing else worth checking."""
        self.report_at(index, message, hint)
        return self.error()

    def error(self) -> SpecError:
        found = sorted(dict.fromkeys(self.problems), key=lambda problem: problem[0] or 0)
        if (extra := len(found) - limits.PROBLEMS_PER_FILE) > 0:
            found[-extra:] = [(found[-extra][0], f"and {counted(extra, 'more problem')}", "")]
        return SpecError(*(self._problem(*problem) for problem in found))

    def _problem(self, index: int | None, message: str, hint: str) -> Problem:
        position = () if index is None else position_in(self.text, index)
        return Problem(self.path, message, hint, *position)

    def node(self, where: Where, *, at_key: bool = False) -> yaml.Node | None:
        """The node at `where`, or the nearest one that holds it. None for a spec from a dict."""
        key = node = self._root
        for part in where:
            if isinstance(node, yaml.MappingNode):
                key, node = self._pairs(node).get(str(part), (node, node))
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                key = node = node.value[part] if part < len(node.value) else node
        return key if at_key else node

    def _pairs(self, mapping: yaml.MappingNode) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        if mapping not in self._indexed:
            pairs = {pair[0].value: pair for pair in reversed(mapping.value)}
            if merged := pairs.pop(MERGE, None):
                is_list = isinstance(merged[1], yaml.SequenceNode)
                for other in merged[1].value if is_list else [merged[1]]:
                    pairs = self._pairs(other) | pairs
            self._indexed[mapping] = pairs
        return self._indexed[mapping]

    @cached_property
    def _root(self) -> yaml.Node | None:
        roots = yaml.compose_all(self.text, text_loader())
        try:
            return next((root for root in roots if root.value != ""), None)
        except yaml.composer.ComposerError as error:  # YAML allows this, but PyYAML's nodes do not
            index = error.problem_mark.index if error.problem_mark else 0
            raise self.fatal(index, "this anchor is repeated", "give each its own name") from None


def as_cell(pair: Any) -> Cell:
    return int(pair[0]), int(pair[1])  # JSON Schema counts 1.0 as a whole number


def name_of(where: Where) -> str:
    """A value's name in a message: 'start', 'dimensions.rows', 'item 3 of walls'."""
    name, is_in_a_list = "", False
    for part in where:
        if isinstance(part, int):
            name, is_in_a_list = f"item {part + 1} of {name}", True
        elif is_in_a_list:
            name, is_in_a_list = f"'{part}' in {name}", False
        else:
            name = f"{name}.{part}" if name else part
    return name or "the file"
