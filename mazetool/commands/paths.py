"""Listing every path of one maze."""

from collections.abc import Iterator
from typing import Annotated

from mazetool.engine.all_paths import all_paths
from mazetool.engine.board import as_letters, as_words
from mazetool.maze import has_diagonals
from mazetool.options import (
    OtherStrategy,
    argument,
)
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.overrides import Overrides


def paths(
    spec: Annotated[SpecLike, argument("A spec file.")], strategy: OtherStrategy = None
) -> Iterator[str]:
    """Every simple path, such as 'DRRD', one at a time. Diagonal strategies give words."""
    chosen = Overrides.checked(strategy).apply(as_spec(spec))
    spell = as_words if has_diagonals(chosen.strategy) else as_letters
    return map(spell, all_paths(chosen.maze, chosen.strategy))
