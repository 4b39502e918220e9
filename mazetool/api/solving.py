"""Solving one maze."""

from dataclasses import dataclass
from typing import get_args

from mazetool.engine import Result, search
from mazetool.maze import Algorithm
from mazetool.output import TextStyle, result_json, text_grid
from mazetool.problems import check_choice
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.overrides import Overrides, StrategyLike


@dataclass(frozen=True, eq=False, repr=False)
class Solution(Result):
    """A result with its spec's name. In a notebook it shows as its picture."""

    name: str

    def to_text(self, style: TextStyle = "digits") -> str:
        check_choice("style", style, get_args(TextStyle))
        return text_grid(self, style).decode()

    def to_json(self) -> str:
        return b"".join(result_json(self, self.name)).decode()

    def __repr__(self) -> str:
        return f"<Solution {self.name!r}: solved={self.solved}, moves={self.moves}>"

    def _repr_png_(self) -> bytes:
        from mazetool.figures.choices import Choices
        from mazetool.figures.views import figure_of

        return figure_of(self, self.name, Choices()).to_bytes("png")


def solve(
    spec: SpecLike, strategy: StrategyLike | None = None, algorithm: Algorithm | None = None
) -> Solution:
    """Solve a Spec, a spec file or a dict. The other arguments override the spec's keys."""
    chosen = Overrides.checked(strategy, algorithm).apply(as_spec(spec))
    found = search(chosen.maze, chosen.strategy, chosen.algorithm)
    return Solution(
        found.maze, found.strategy, found.algorithm, found.board, found.visits, chosen.name
    )
