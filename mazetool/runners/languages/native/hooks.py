"""The edits that let the driver take over a learner's program."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from mazetool.runners.find.edits import Edit, edited, opening, replacing
from mazetool.runners.find.outline import Function, Outline, matches, text_of
from mazetool.runners.languages.language import Plan
from mazetool.runners.languages.native.includes import INCLUDE, meant_by
from mazetool.runners.languages.native.syntax import around, declarators, is_prototype, role_of
from mazetool.runners.languages.native.watching import watching

_OF_WINDOWS = {"conio.h", "stdafx.h", "pch.h", "tchar.h"}
_FINAL_CLASS = re.compile(rb"(\b(?:class|struct)\s+\w+\s+)final\b")
_NUMBER = re.compile(r"\b(int|long|short|unsigned|size_t|char|bool|auto)$")


def file_name(number: int) -> str:
    return f"{number}.src"


def edited_files(plan: Plan, absent: set[str]) -> dict[str, bytes]:
    """Return the edited files, named by number, without the includes of absent headers."""
    watches = watching(plan.program)
    return {
        file_name(number): _with_includes(_edited(o, plan, watches.get(o, [])), o, plan, absent)
        for number, o in enumerate(plan.program.outlines)
    }


def can_be_set(declarator: Node) -> bool:
    """Return whether a variable may be set. A constant number may be an array's size, so not."""
    assert declarator.parent
    type = text_of(declarator.parent.child_by_field_name("type"))
    is_number = _NUMBER.search(type) and not re.search(r"[\[*]", text_of(declarator).split("=")[0])
    return not is_prototype(declarator) and not (is_number and _constants(declarator))


def _constants(declarator: Node) -> list[Node]:
    words = declarator.parent.children if declarator.parent else []
    return [word for word in words if text_of(word) in ("const", "constexpr")]


def _edited(outline: Outline, plan: Plan, watches: list[Edit]) -> bytes:
    edits = watches + [
        e for f in outline.functions if f.name == "main" and not f.owner for e in _main(f, plan)
    ]
    if (first := next(iter(plan.stops), None)) and first.outline is outline:
        edits.append(opening(first.parts["body"], _hook(first, plan)))
    wanted = {name for name, _ in plan.set}
    for name, node in declarators(outline) if wanted else ():
        if name in wanted and can_be_set(node):
            is_field = node.parent and node.parent.type == "field_declaration"
            is_static = is_field and text_of(node.parent).startswith("static")
            edits += [replacing(word, "inline" if is_static else "") for word in _constants(node)]
    text = edited(outline.grammar.mended(outline.source.text).encode(errors="replace"), edits)
    return _FINAL_CLASS.sub(rb"\1", text)  # the harness derives from it


def _main(main: Function, plan: Plan) -> Iterator[Edit]:
    is_meant = plan.entry.main is main if plan.entry else not plan.candidate.steps
    if not is_meant and not (plan.entry and plan.entry.source == main.outline.source):
        yield replacing(main.node)
        return
    if plan.candidate.steps:
        yield opening(main.parts["body"], "mt_begin();")
    if (returns := main.node.child_by_field_name("type")) and text_of(returns) == "void":
        yield replacing(returns, "int")
        for parts in matches(main.outline.grammar, "(return_statement) @it", main.node):
            is_its_own = all(outer.type != "lambda_expression" for outer in around(parts["it"]))
            if is_its_own and not parts["it"].named_children:
                yield replacing(parts["it"], "return 0;")


def _hook(function: Function, plan: Plan) -> str:
    """Return code that hands over the instance, and the grid's place if it can be written to."""
    name = plan.grid_name(function)
    type = "".join(p.type for p in function.parameters if p.name == name)
    is_writable = name and ("const" not in type or "<" in type)
    grid = f"(void *)&{name}, sizeof {name}" if is_writable else "0, 0"
    instance = "(void *)this" if role_of(function, plan.program) == "method" else "0"
    return f"mt_arrive({instance}, {grid});"


def _with_includes(text: bytes, outline: Outline, plan: Plan, absent: set[str]) -> bytes:
    def include(found: re.Match[str]) -> str:
        sources, name = plan.program.sources, found[1][1:]
        if other := meant_by(found[1], outline.source, sources):
            return f'#include "{file_name(sources.index(other))}"'
        if name.casefold() == "windows.h":
            return "#include <windows.h>"
        return "" if name in absent or name.casefold() in _OF_WINDOWS else found[0]

    return INCLUDE.sub(include, text.decode(errors="replace")).encode()
