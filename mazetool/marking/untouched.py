"""Whether a learner handed in the handout's starter as it came."""

from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from mazetool.assignment.model import Part
from mazetool.handouts.dialects import DIALECTS
from mazetool.handouts.starters import starter_of
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.outline import parse, text_of, without_comments


def is_untouched(candidate: Candidate, part: Part) -> bool:
    """Say whether the starter holds all of the functions that are called, or the whole program.

    Comments and spaces do not count.
    """
    outline = candidate.outline
    dialect = next((d for d in DIALECTS.values() if d.suffixes[0] == outline.source.suffix), None)
    if dialect is None:
        return False
    shown = replace(part, cases=tuple(case for case in part.cases if not case.is_hidden))
    starter = _bare(parse(starter_of([shown], dialect).source, outline.grammar))
    if candidate.is_auto or not candidate.functions:
        return _bare(outline.root) == starter
    return all(_bare(function.node) in starter for function in candidate.functions)


def _bare(node: Node) -> str:
    return f" {' '.join(_tokens(node))} "


def _tokens(root: Node) -> Iterator[str]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        waiting += without_comments(node.children)[::-1]
        if not node.children:
            yield from text_of(node).split()
