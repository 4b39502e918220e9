"""What a run of a learner's program leaves behind, as plain data."""

from typing import Literal, NamedTuple

from mazetool.maze import Cell, Mark

Failure = Literal["unreadable", "missing", "crashed", "timeout"]
Lines = tuple[int, int]  # the first and the last, from 1


class Call(NamedTuple):
    """One call of a learner's recursive function. A record lists them in the order made."""

    cell: Cell  # it may be a wall, or off the grid
    depth: int  # the first call's is 0
    before: Mark | None  # the cell's mark as the call began; None if that could not be seen
    after: Mark | None  # and as it returned
    returned: bool | None


class NoAnswerError(Exception):
    """There is nothing to judge, or it is not clear what."""

    def __init__(
        self,
        message: str,
        verdict: Failure = "unreadable",
        lines: Lines | None = None,
        review: bool = False,
    ):
        super().__init__(message)
        self.message, self.verdict, self.lines, self.review = message, verdict, lines, review
