"""Options that take the place of a spec's own keys."""

from dataclasses import replace
from typing import NamedTuple, get_args

from mazetool.maze import Accept, Algorithm, Strategy, StrategyLike, has_diagonals
from mazetool.problems import Problem, SpecError, check_choice
from mazetool.spec.directions import NO_DIAGONALS, parse_strategy
from mazetool.spec.model import Spec


class Overrides(NamedTuple):
    strategy: Strategy | None = None
    algorithm: Algorithm | None = None
    accept: Accept | None = None

    @classmethod
    def checked(
        cls,
        strategy: StrategyLike | None = None,
        algorithm: Algorithm | None = None,
        accept: Accept | None = None,
    ) -> Overrides:
        if algorithm is not None:
            check_choice("algorithm", algorithm, get_args(Algorithm))
        if accept is not None:
            check_choice("accept", accept, get_args(Accept))
        return cls(None if strategy is None else parse_strategy(strategy), algorithm, accept)

    def apply(self, spec: Spec) -> Spec:
        if not any(self):
            return spec
        if spec.maze.sides and has_diagonals(self.strategy or ()):
            raise SpecError(Problem("", *NO_DIAGONALS))
        return replace(
            spec,
            strategy=self.strategy or spec.strategy,
            names_strategy=spec.names_strategy or self.strategy is not None,
            algorithm=self.algorithm or spec.algorithm,
            accept=self.accept or spec.accept,
            states_accept=spec.states_accept or self.accept is not None,
        )
