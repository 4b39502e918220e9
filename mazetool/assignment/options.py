"""Options that take the place of an assignment's own keys."""

from dataclasses import replace
from typing import Any, NamedTuple, get_args

from mazetool.assignment.calls import Steps, parse_calls
from mazetool.assignment.model import Part
from mazetool.grading.verdicts import Feedback
from mazetool.maze import Accept
from mazetool.problems import check_choice, refusal
from mazetool.wording.phrases import Lang


class Options(NamedTuple):
    """Named as a Part's fields are. None leaves the field as it is."""

    accept: Accept | None = None
    feedback: Feedback | None = None
    calls: tuple[Steps, ...] | None = None
    run: str | None = None
    timeout: float | None = None
    lang: Lang | None = None

    @classmethod
    def checked(
        cls,
        accept: Accept | None,
        feedback: Feedback | None,
        call: str | None,
        run: str | None,
        timeout: float | None,
        lang: Lang | None = None,
    ) -> Options:
        if accept is not None:
            check_choice("accept", accept, get_args(Accept))
        if feedback is not None:
            check_choice("feedback", feedback, get_args(Feedback))
        if lang is not None:
            check_choice("lang", lang, get_args(Lang))
        if call is not None and run is not None:
            raise refusal("give --call or --run, not both")
        calls = None if call is None else tuple(parse_calls(call))
        return cls(accept, feedback, calls, run, timeout, lang)

    @property
    def runs_code(self) -> bool:
        return self.calls is not None or self.run is not None

    def applied(self, part: Part) -> Part:
        given: dict[str, Any] = {k: v for k, v in self._asdict().items() if v is not None}
        if self.run is not None:
            part = replace(part, calls=(), set=(), support=(), folder="")
        if self.calls is not None:
            part = replace(part, run=None)
        return replace(part, **given)
