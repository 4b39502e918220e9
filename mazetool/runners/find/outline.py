"""One source file's functions and classes, in the same terms for every language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from mazetool.handins.sources import Source


class Parameter(NamedTuple):
    name: str
    type: str = ""  # as declared, array brackets included
    is_optional: bool = False


class Grammar(NamedTuple):
    """A tree-sitter grammar, and queries that name its parts."""

    package: str
    # @class with @name; @function with @name, @body, and @parameters and @returns if it has them;
    # @owner for a method that is defined outside its class.
    definitions: str
    uses: str  # uses.py lists the captures
    parameters: Callable[[Function], list[Parameter]]
    constructor: str = ""  # its name, where that is not the class's
    is_typed: bool = True
    has_type_aliases: bool = True
    implied_parameters: Callable[[Node], list[Parameter]] = lambda _: []  # of a record class
    mended: Callable[[str], str] = str  # puts in what a compiler assumes, and the parser needs


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    owner: tuple[str, ...]  # the classes around it, the outermost first
    is_nested: bool  # in another function, so that it cannot be called from outside
    outline: Outline = field(repr=False)
    parts: dict[str, Node] = field(repr=False)  # by the name of the capture

    @property
    def node(self) -> Node:
        return self.parts["function"]

    @property
    def label(self) -> str:
        return ".".join([*self.owner[-1:], self.name])

    @property
    def is_constructor(self) -> bool:
        return bool(self.owner) and self.name in (self.owner[-1], self.outline.grammar.constructor)

    @cached_property
    def parameters(self) -> list[Parameter]:
        return self.outline.grammar.parameters(self)

    def takes(self, count: int) -> bool:
        return sum(not p.is_optional for p in self.parameters) <= count <= len(self.parameters)


class Outline:
    def __init__(self, source: Source, grammar: Grammar, beside: Sequence[Source] = ()) -> None:
        self.source, self.grammar = source, grammar
        self.beside = beside  # all the files of its project
        self.root = parse(grammar.mended(source.text).encode(errors="replace"), grammar)
        self.functions: list[Function] = []
        self.classes: dict[tuple[str, ...], Node] = {}
        found = matches(grammar, grammar.definitions, self.root)
        around: list[dict[str, Node]] = []
        for parts in sorted(found, key=lambda parts: _whole(parts).start_byte):
            while around and _whole(around[-1]).end_byte <= _whole(parts).start_byte:
                around.pop()
            self._add(parts, around)
            around.append(parts)

    def _add(self, parts: dict[str, Node], around: list[dict[str, Node]]) -> None:
        name = text_of(parts["name"])
        owner = tuple(text_of(outer["name"]) for outer in around if "class" in outer)
        if "owner" in parts:
            owner += (text_of(parts["owner"]),)
        is_nested = any("function" in outer for outer in around)
        if "function" in parts:
            self.functions.append(Function(name, owner, is_nested, self, parts))
            if "owner" in parts and name == owner[-1]:  # its class may be declared in a header
                self.classes.setdefault(owner, parts["function"])
        elif not is_nested:
            self.classes[(*owner, name)] = parts["class"]

    def first_error(self) -> Node | None:
        node = self.root
        while child := next((child for child in node.children if child.has_error), None):
            node = child
        return node if self.root.has_error else None


def parse(text: bytes, grammar: Grammar) -> Node:
    return Parser(_language(grammar.package)).parse(text).root_node


def matches(grammar: Grammar, query: str, node: Node) -> list[dict[str, Node]]:
    found = QueryCursor(_query(grammar.package, query)).matches(node)
    return [{name: nodes[0] for name, nodes in captures.items()} for _, captures in found]


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def without_comments(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if not node.is_extra]


def _whole(parts: dict[str, Node]) -> Node:
    return parts["function"] if "function" in parts else parts["class"]


@cache
def _language(package: str) -> Language:
    return Language(import_module(package).language())


@cache
def _query(package: str, text: str) -> Query:
    return Query(_language(package), text)
