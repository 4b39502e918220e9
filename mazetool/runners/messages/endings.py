"""The words for how a program's process ended."""

from mazetool import limits
from mazetool.records import NoAnswerError
from mazetool.sandbox.processes import Ending
from mazetool.wording.phrases import phrase

_KILLED = -9


def ended(ending: Ending, seconds: float) -> NoAnswerError:
    """Word the end of a driver that did not reply."""
    message = phrase("it ended the whole program, and did not return ({how})", how=ending.how)
    return breach(ending, seconds) or NoAnswerError(message, "crashed", will_recur=True)


def before_the_call(ending: Ending, seconds: float) -> NoAnswerError:
    """Word the end of a driver that never reached the function. The teacher must look."""
    failure = ended(ending, seconds)
    message = phrase(
        "the program never got as far as the function: {failure}", failure=failure.message
    )
    return NoAnswerError(message, failure.verdict, review=True, will_recur=failure.will_recur)


def failed_with(ending: Ending) -> NoAnswerError:
    how, said = ending.how, ending.last_error
    message = (
        phrase("it ended with {how}: {said}", how=how, said=said)
        if said
        else phrase("it ended with {how}", how=how)
    )
    return NoAnswerError(message, "crashed")


def breach(ending: Ending, seconds: float) -> NoAnswerError | None:
    """Word the limit that a program was stopped for. Return None if there was none."""
    if ending.limit == "time":
        message = phrase(
            "it was still running after {seconds:g} s of CPU time; is there an endless loop?",
            seconds=seconds,
        )
        return NoAnswerError(message, "timeout")
    if ending.limit == "waiting":
        message = phrase(
            "it was waiting, not looping, for over {seconds:g} s; does it sleep or pause?",
            seconds=seconds,
        )
        return NoAnswerError(message, "timeout")
    mib = limits.MIB
    messages = {
        "output": phrase(
            "it printed more than the limit of {limit} MiB",
            limit=limits.PROGRAM_OUTPUT_BYTES // mib,
        ),
        "memory": phrase(
            "it used more than {limit:,} MiB of memory", limit=limits.PROGRAM_MEMORY_BYTES // mib
        ),
        "processes": phrase("it started too many processes or threads"),
        "scratch": phrase(
            "it wrote more than {limit} MiB of files", limit=limits.PROGRAM_SCRATCH_BYTES // mib
        ),
    }
    if ending.limit:
        return NoAnswerError(messages[ending.limit], "crashed", will_recur=ending.limit == "output")
    if ending.status == _KILLED:
        return NoAnswerError(phrase("the system stopped it, as when memory runs out"), "crashed")
    return None
