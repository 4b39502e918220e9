"""What an assignment may ask of a program beyond its answer."""

from dataclasses import replace

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.verdicts import MOST_CAUSES, Finding, Suspect
from mazetool.wording.phrases import phrase


def without_recursion(judgement: Finding) -> Finding:
    return _in_breach(
        judgement, "no-recursion", phrase("the search must be recursive, and it is not")
    )


def with_its_result(judgement: Finding, key: AnswerKey, claims_a_path: bool | None) -> Finding:
    if claims_a_path == key.result.solved:
        return judgement
    if key.result.solved:
        message = phrase("there is a path, so the function must return true")
    else:
        message = phrase("there is no path, so the function must return false")
    return _in_breach(judgement, "wrong-result", message)


def _in_breach(judgement: Finding, cause: str, message: str) -> Finding:
    """An answer that is wrong already keeps its own message, and no one cause explains it."""
    if judgement.verdict == "correct":
        suspects = [Suspect(cause)]
        return replace(
            judgement, verdict="wrong", message=message, causes=[cause], suspects=suspects
        )
    if judgement.verdict != "wrong":
        return judgement
    suspects = [s._replace(is_alone=False) for s in [*judgement.suspects, Suspect(cause)]]
    causes = [*judgement.causes[: MOST_CAUSES - 1], cause]
    return replace(judgement, causes=causes, suspects=suspects)
