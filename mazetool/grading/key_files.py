"""Spec files -> answer keys."""

from collections.abc import Iterable

from mazetool.grading.answer_key import AnswerKey
from mazetool.problems import MazetoolError, Problem, SpecError
from mazetool.spec import Expect, Spec, load
from mazetool.spec.discovery import SpecFile
from mazetool.spec.overrides import Overrides


def load_keys(
    files: Iterable[SpecFile],
    problems: list[Problem],
    overrides: Overrides | None = None,
    for_answers: bool = True,
) -> dict[SpecFile, AnswerKey]:
    """Without `for_answers`, only each spec's own `expect` is to be judged."""
    keys = {}
    for file in files:
        try:
            if file.clash:
                raise MazetoolError(file.clash)
            spec = (overrides or Overrides()).apply(load(file.path))
            # Whether there is a path at all does not depend on the order.
            if for_answers or (spec.expect and spec.expect._replace(solved=None) != Expect()):
                require_strategy(spec, file.path)
            keys[file] = AnswerKey(spec)
        except MazetoolError as error:
            problems += error.problems
    return keys


def require_strategy(spec: Spec, path: str = "") -> None:
    """A learner cannot be held to an order that the teacher never stated."""
    if spec.accept in ("exact", "path") and not spec.names_strategy:
        message = f"accept: {spec.accept} judges the order of directions, but there is no strategy"
        hint = "add one, such as strategy: [down, right, up, left], or use accept: valid"
        raise SpecError(Problem(path, message, hint, *((1, 1) if path else ())))
