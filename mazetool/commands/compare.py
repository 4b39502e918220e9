"""Comparing the orders on one maze."""

from typing import Annotated

from mazetool.comparison import Comparison, compare_orders
from mazetool.options import (
    OtherAlgorithm,
    OtherStrategy,
    argument,
)
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.overrides import Overrides


def compare(
    spec: Annotated[SpecLike, argument("A spec file.")],
    strategy: OtherStrategy = None,
    algorithm: OtherAlgorithm = None,
) -> Comparison:
    """Every order of the spec's directions, grouped by result, beside the shortest path."""
    chosen = Overrides.checked(strategy, algorithm).apply(as_spec(spec))
    return compare_orders(chosen.maze, chosen.strategy, chosen.algorithm, chosen.ties)
