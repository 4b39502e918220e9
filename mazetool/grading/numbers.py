"""The answers that show no path: whether there is one, how long it is, and how many there are."""

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.faults import fault_in_cost, fault_in_solved
from mazetool.grading.reading.answers import Answer
from mazetool.grading.verdicts import Fault, Suspect
from mazetool.notation import Form
from mazetool.wording.phrases import sentence

_NOT_THE_COUNT = sentence("the answer is {number}, which is not the number of paths")
_NOT_THE_MOVES = sentence(
    "the answer is {number}, which is not the number of moves in the shortest path"
)
_NOT_THE_LENGTH = sentence(
    "the answer is {number}, which is not the number of cells on the shortest path"
)


def fault_in_number(answer: Answer, key: AnswerKey, form: Form) -> Fault | None:
    if _is_right(answer, key):
        return None
    moves = answer.claims.moves
    if answer.path_count is not None:
        return Fault(_NOT_THE_COUNT).about(number=answer.path_count)
    if answer.claims.cost is not None:
        return fault_in_cost(answer.claims.cost, None, key)
    if moves is None:
        return fault_in_solved(bool(answer.claims.solved), key)
    if form.kind == "length":
        return fault_in_solved(True, key) or Fault(_NOT_THE_LENGTH).about(number=moves + 1)
    return fault_in_solved(True, key) or Fault(_NOT_THE_MOVES).about(number=moves)


def suspects_of_number(answer: Answer, key: AnswerKey) -> list[Suspect]:
    """A number is the same in any order of search, so only the set of directions shows in it."""
    return [
        suspect
        for suspect, other in key.other_directions
        # With a new direction, there may be no end of paths to count.
        if (answer.path_count is None or suspect.cause == "missing-direction")
        and _is_right(answer, other)
    ]


def _is_right(answer: Answer, key: AnswerKey) -> bool:
    if answer.path_count is not None:
        return answer.path_count == key.path_count
    if answer.claims.cost is not None:
        return answer.claims.cost == key.cheapest.cost
    if answer.claims.moves is not None:
        return key.shortest.solved and answer.claims.moves == key.shortest.moves
    return answer.claims.solved == key.result.solved
