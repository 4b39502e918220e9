"""Are these the cells that the search visits, in its order?"""

from collections.abc import Sequence

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.verdicts import Fault
from mazetool.maze import Cell
from mazetool.wording.phrases import sentence

_ANOTHER = sentence("visit {number} is {cell}, but the search visits {there} then")
_TOO_MANY = sentence("visit {number} is {cell}, but the search has ended by then")
_TOO_FEW = sentence("visit {number} is missing; the search goes on to {cell}")


def fault_in_visits(cells: Sequence[Cell], key: AnswerKey, wanted: int = 0) -> Fault | None:
    """Find the first wrong visit. The list may stop early, once it has the `wanted` number."""
    visits = key.result.visits
    for number, (mine, right) in enumerate(zip(cells, visits, strict=False), start=1):
        if mine != right:
            return Fault(_ANOTHER, mine).about(number=number, there=right)
    if len(cells) > len(visits):
        return Fault(_TOO_MANY, cells[len(visits)]).about(number=len(visits) + 1)
    if len(cells) < min(wanted, len(visits)):
        return Fault(_TOO_FEW, visits[len(cells)]).about(number=len(cells) + 1)
    return None
