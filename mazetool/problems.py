"""What went wrong, where, and how to say it safely."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mazetool.wording import listed, shorten

# Control characters, the marks that reorder text, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# A CI runner obeys lines like these, whoever wrote them.
_RUNNER_COMMAND = re.compile(r"^(\s*:)(?=:)|(##[a-z]*)(?=\[)")


class Problem(NamedTuple):
    """One thing wrong with a file. Lines and columns count from 1, as editors do."""

    path: str
    message: str
    hint: str = ""
    line: int | None = None
    col: int | None = None

    def __str__(self) -> str:
        position = f":{self.line}:{self.col}" if self.line else ""
        where = f"{self.path}{position}: " if self.path else ""
        hint = f"\n  hint: {printable(self.hint)}" if self.hint else ""
        return printable(where + self.message) + hint


class MazetoolError(Exception):
    """A job cannot be done, for reasons that the user can put right."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class SpecError(MazetoolError):
    """A spec, or a file being imported as one, does not describe a maze."""


def refusal(message: str, hint: str = "", path: object = "") -> MazetoolError:
    """An error that has one problem and no position."""
    return MazetoolError(Problem(str(path), message, hint))


def problems_of(error: Exception, path: object) -> list[Problem]:
    """Any failure while working on `path`, as problems that each name a file."""
    if isinstance(error, MazetoolError):
        return [problem._replace(path=problem.path or str(path)) for problem in error.problems]
    if isinstance(error, MemoryError):
        return [Problem(str(path), "there is not enough memory for this")]
    return [Problem(str(path), f"internal error: {error!r}", "please report this as a bug")]


def printable(text: str) -> str:
    """One line of plain text: whatever could steer a terminal or break a file is spelled out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def inert(line: str) -> str:
    """A printable line that is no command to a CI runner either."""
    return _RUNNER_COMMAND.sub(r"\1\2\\", printable(line))


def check_choice(what: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise refusal(f"{what} must be {listed(choices, 'or')}, not {shorten(repr(value))}")


def check_range(what: str, value: int | None, least: int, most: int | None = None) -> None:
    """Refuse a value outside the range. None, a choice that was not made, passes."""
    if value is not None and not least <= value <= (value if most is None else most):
        wanted = f"at least {least:,}" if most is None else f"from {least:,} to {most:,}"
        raise refusal(f"{what} must be {wanted}, not {value}")
