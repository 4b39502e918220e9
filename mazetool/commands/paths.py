"""Listing every path of one maze."""

from collections.abc import Iterator
from typing import Annotated

from mazetool.engine.all_paths import all_paths
from mazetool.engine.board import CODES, as_letters, as_words
from mazetool.maze import has_diagonals
from mazetool.options import (
    OtherStrategy,
    argument,
)
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.overrides import Overrides

_BY_CODE = {code: way for way, code in CODES.items()}


class CostedPath(str):
    """A path of a maze that has costs."""

    cost: int


def paths(
    spec: Annotated[SpecLike, argument("A spec file.")], strategy: OtherStrategy = None
) -> Iterator[str]:
    """Every simple path, such as 'DRRD', one at a time. Diagonal strategies give words.

    A path ends at the first exit that it reaches. If the maze has costs, each has a `.cost`.
    """
    chosen = Overrides.checked(strategy).apply(as_spec(spec))
    spell = as_words if has_diagonals(chosen.strategy) else as_letters
    maze = chosen.maze

    def with_cost(codes: bytes) -> CostedPath:
        path, cells = CostedPath(spell(codes)), [maze.start]
        for code in codes:
            cells.append(_BY_CODE[code].beyond(cells[-1]))
        path.cost = maze.cost_of(cells)
        return path

    return map(with_cost if maze.costs else spell, all_paths(maze, chosen.strategy))
