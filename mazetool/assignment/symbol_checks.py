"""Whether the symbols in `cells` can work."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from mazetool.assignment.deliveries import deliveries
from mazetool.assignment.model import Part, Slip
from mazetool.maze import MARK_NAMES
from mazetool.notation import Form
from mazetool.wording import shorten

_GOING_IN = "open", "wall", "start", "exit"
# An end that looks like an open cell, or like the path, is merely not told apart from it.
_MAY_BE_ALIKE = [{end, mark} for end in ("start", "exit") for mark in ("open", "path")]


def completed(form: Form) -> Form:
    """Let open and wall keep their digits beside a path symbol, unless the maze is marked."""
    cells = form.notation.cells
    if form.kind == "marks":
        return form
    taken = {cells.get(name) for name in _GOING_IN}
    usual = {name: str(MARK_NAMES[name]) for name in ("open", "wall")}
    kept = {n: s for n, s in usual.items() if s in cells.values() and s not in taken}
    return replace(form, notation=replace(form.notation, cells=kept | cells))


def symbol_slips(part: Part) -> Iterator[Slip]:
    told = deliveries(part)
    words = {word for delivery in told for word in delivery.words}
    is_marked = part.form.kind == "marks"
    if not is_marked and not words & {"grid", "lines"}:
        return
    needed = ["open", "wall", "path"] if is_marked else ["open", "wall"]
    if is_marked and any(case.spec.accept == "exact" for case in part.cases):
        needed.append("dead")
    notation = part.notation
    grid = {n: s for n, s in notation.cells.items() if is_marked or n in _GOING_IN}
    for name in needed:
        if (symbol := notation.symbols.get(MARK_NAMES[name])) is None:
            message = f"{name} has no symbol, as its usual {MARK_NAMES[name]} is given to another"
            yield Slip(("cells",), message, f"add {name} to cells")
        else:
            grid[name] = symbol
    yield from _clashes(grid)
    is_spaced = any("grid" in delivery.written for delivery in told)
    for name, symbol in grid.items():
        where, subject = ("cells", name), f"the symbol for {name}, '{shorten(symbol)}',"
        if not symbol.isprintable() and symbol != "\u3000":  # a full-width space can be
            yield Slip(where, f"{subject} cannot be printed")
        elif "lines" in words and len(symbol) > 1:
            hint = "lines has nothing between its cells; use grid"
            yield Slip(where, f"{subject} is longer than one character", hint)
        elif is_spaced and name in _GOING_IN and symbol.split() != [symbol]:
            hint = "give an input with {lines}, which has nothing between its cells"
            yield Slip(where, f"{subject} is lost among the spaces of {{grid}}", hint)


def _clashes(grid: dict[str, str]) -> Iterator[Slip]:
    for first, second in combinations(grid, 2):
        if _value(grid[first]) == _value(grid[second]) and {first, second} not in _MAY_BE_ALIKE:
            message = f"{first} and {second} have the same symbol, '{shorten(grid[second])}'"
            hint = "give each its own"
            if {first, second} == {"open", "dead"}:
                hint = "if dead ends are reset, leave dead out and use accept: path"
            yield Slip(("cells", second), message, hint)


def _value(symbol: str) -> int | str:
    """Return what a symbol is to a program that reads numbers, for which 01 is 1."""
    return int(symbol) if re.fullmatch("-?[0-9]{1,9}", symbol) else symbol
