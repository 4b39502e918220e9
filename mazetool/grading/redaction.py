"""What a learner may see of a finding. Nothing else keeps anything back, or adds the key."""

from typing import Any

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.model_answers import model_grid, with_model_answer
from mazetool.grading.requirements import has_right_answer
from mazetool.grading.verdicts import Feedback, Finding, Judgement
from mazetool.wording.phrases import Lang, fact_of, translated

# A field is kept back unless it is listed here.
_ALWAYS = ["verdict", "max_points", "credit", "review", "called", "form"]
_WHOSE = ["submission", "file", "part", "spec", "maze_name", "hidden"]
_THE_ANSWER = ["answer_grid", "answer_path"]
_HINTS = ["first_difference", "matching_strategies", "lines", "calls"]


def redacted(
    found: Finding, key: AnswerKey, feedback: Feedback, lang: Lang, reveals_hidden: bool = False
) -> Judgement:
    """Return the judgement that a learner is given, in their language."""
    is_open, has_hints = reveals_hidden or not found.hidden, feedback != "none"
    names = _ALWAYS + _WHOSE + (_THE_ANSWER if is_open else [])
    if has_hints:
        names += ["causes", "slips", *(_HINTS if is_open else [])]
    fields: dict[str, Any] = {name: getattr(found, name) for name in names}
    message = (found.message if is_open else found.doubt) if has_hints else ""
    fields["code"] = fact_of(message, "code") or ""
    if feedback == "full" and is_open and found.verdict != "correct":
        fields |= {"expected_grid": model_grid(key, found.form), "expected_digits": key.model_grid}
        if not (found.review or has_right_answer(found)):
            message = with_model_answer(message, key, found.form)
    return Judgement(message=translated(message, lang), lang=lang, **fields)
