"""What a run of a learner's program leaves behind, as plain data."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from mazetool.maze import Cell, Mark

Failure = Literal["unreadable", "missing", "crashed", "timeout"]
Lines = tuple[int, int]  # the first and the last, from 1
Ended = Literal[
    "well",  # the function returned, or the program ended with status 0
    "exit",  # the function ended the program, as a way to stop the search perhaps
    "failed",  # a whole program ended with an error, perhaps after it had printed its answer
    "stopped",  # by a limit, or by an error inside the function; there is no answer
    "early",  # before the function was called
]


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
        will_recur: bool = False,
    ):
        super().__init__(message)
        self.message, self.verdict, self.lines, self.review = message, verdict, lines, review
        self.will_recur = will_recur  # it lies in the code alone, and not in the machine's state


class Record(NamedTuple):
    """One run on one maze: of a called function, a whole program or a teacher's command.

    The first three fields are JSON from the learner's process, and may hold anything.
    """

    value: Any = None  # what the function returned
    grid: Any = None  # the maze that it was given, as it left it
    zeros: Any = None  # the grid of zeros that it was given, as it left it
    printed: bytes = b""  # during the call; for a whole program, all of its output
    output: bytes = b""  # all that was printed, during the set-up too
    ended: Ended = "well"
    failure: NoAnswerError | None = None  # what went wrong, unless it ended well
    raised: str = ""  # the message of the exception that ended it
    set_up: Mapping[str, Any] = {}  # what the driver saw of the program's own set-up
    calls: Sequence[Call] = ()  # only if the run was watched
    # The most times that one function of the learner's was on the stack at once, during the call
    # or the whole program. None unless the run was watched to its end.
    depth: int | None = None
