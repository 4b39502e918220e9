"""The words for work that could not be tried, or whose answer could not be found."""

from collections.abc import Sequence
from functools import reduce

from mazetool.handins.sources import Source
from mazetool.records import NoAnswerError
from mazetool.runners.messages.faults import located
from mazetool.wording import shorten
from mazetool.wording.lists import first_of
from mazetool.wording.phrases import phrase


def never_set_up(failure: NoAnswerError) -> NoAnswerError:
    message = phrase(
        "the program never got as far as the function: {failure}", failure=failure.message
    )
    return NoAnswerError(message, failure.verdict, review=True)


def unfilled(names: Sequence[str]) -> NoAnswerError:
    message = phrase(
        "it depends on {names}, which was never filled in for this maze", names=first_of(names, 4)
    )
    return NoAnswerError(message, review=True)


def kept_in(names: Sequence[str]) -> NoAnswerError:
    message = phrase(
        "it neither returns nor prints an answer, but may leave one in {names}",
        names=first_of(names, 4),
    )
    return NoAnswerError(message, review=True)


def no_toolchain(language: str) -> NoAnswerError:
    message = phrase(
        "it could not be tried, as this machine is not set up for {language}", language=language
    )
    return NoAnswerError(message, "unreadable", review=True)


def not_started(reason: str) -> NoAnswerError:
    return NoAnswerError(
        phrase("it could not be started: {reason}", reason=reason), "crashed", review=True
    )


def no_program() -> NoAnswerError:
    return NoAnswerError(
        phrase("there is no program to start: no file has a main"), "missing", review=True
    )


def no_source(suffixes: Sequence[str]) -> NoAnswerError:
    return NoAnswerError(
        phrase("there is no source file ({suffixes})", suffixes=" ".join(suffixes)),
        "missing",
        review=True,
    )


def unread(reasons: Sequence[str]) -> NoAnswerError:
    told = reduce(lambda told, more: phrase("{told}; {more}", told=told, more=more), reasons[:3])
    return NoAnswerError(told, review=True)


def no_function(wanted: str, fitting: Sequence[str]) -> NoAnswerError:
    message = phrase("there is no function {wanted}", wanted=_any_of(wanted))
    if fitting:
        message = phrase(
            "there is no function {wanted}; these would fit: {names}",
            wanted=_any_of(wanted),
            names=first_of(fitting, 6),
        )
    return NoAnswerError(message, "missing", review=True)


def other_parameters(wanted: str, found: str, source: Source, line: int) -> NoAnswerError:
    message = phrase(
        "the function should be {wanted}, but it is {found}",
        wanted=_any_of(wanted),
        found=shorten(found, 200),
    )
    return NoAnswerError(located(message, source, line), "missing", review=True)


def no_solver(tried: Sequence[str]) -> NoAnswerError:
    message = phrase(
        "no function seems to be the solver; these were tried: {names}", names=first_of(tried, 6)
    )
    return NoAnswerError(message, "missing", review=True)


def copies_disagree(copies: Sequence[str]) -> NoAnswerError:
    return NoAnswerError(
        phrase(
            "there are several solvers, and their verdicts differ: {names}",
            names=first_of(copies, 6),
        ),
        review=True,
    )


def too_many_copies(count: int) -> NoAnswerError:
    message = phrase(
        "{count} files define the function; is this the work of a whole class?", count=count
    )
    return NoAnswerError(message, review=True)


def _any_of(wanted: str) -> str:
    calls = wanted.split(" or ")
    return reduce(lambda call, other: phrase("{call} or {other}", call=call, other=other), calls)
