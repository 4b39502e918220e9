"""The finding on each of a program's records, however its run ended."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.reading.answers import NO_PATH_FOUND, Answer
from mazetool.grading.reading.runs import read_record
from mazetool.grading.reading.statements import (
    says_no_path,
)
from mazetool.grading.verdicts import NO_ANSWER, Finding
from mazetool.records import NoAnswerError, Record
from mazetool.wording.phrases import phrase, sentence

_RIGHT_BUT = sentence("the answer is right, but afterwards: {failure}")


def judge_records(
    judge: Judge, keys: Sequence[AnswerKey], records: Sequence[Record]
) -> list[Finding]:
    """Judge one program's record of each maze, and keep what it printed where it is not right.

    If a function returns its answers, then None means "no path", whatever it printed.
    """
    found = list(map(partial(judge_record, judge), keys, records, strict=True))
    runs = list(zip(keys, records, found, strict=True))
    returns_answers = judge.form.kind not in ("marks", "visits") and any(
        j.verdict == "correct" and key.result.solved and record.value is not None
        for key, record, j in runs
    )
    for at, (key, record, judgement) in enumerate(runs):
        has_failed = judgement.verdict != "correct" and not judgement.review
        if returns_answers and has_failed and not record.failure and record.value is None:
            judgement = _judged(judge, key, NO_PATH_FOUND)
        found[at] = judgement.with_printed(record.output)
    return found


def judge_record(judge: Judge, key: AnswerKey, record: Record) -> Finding:
    """Judge one run, however it ended. A right answer outlives a failure, but silence does not."""
    failure = record.failure
    if record.raised and says_no_path(judge.form, record.raised):
        failure, record = None, record._replace(value=False, printed=b"", ended="well")
    if failure and record.ended in ("stopped", "early"):
        return judge.no_answer(key, failure)
    try:
        found = _judged(judge, key, read_record(judge, key, record))
    except NoAnswerError as error:
        return judge.no_answer(key, failure or error)
    if not failure:
        return found
    if found.verdict == "correct":
        if record.ended == "exit" and (found.shows == "path" or record.printed.strip()):
            return found
        if record.ended == "failed" and found.shows != "unmarked":
            return replace(found, message=phrase(_RIGHT_BUT, failure=failure.message))
    return judge.no_answer(key, failure)


def _judged(judge: Judge, key: AnswerKey, answer: Answer) -> Finding:
    """Judge an answer, and keep enough of it to tell whether the next maze gets the same."""
    found = judge.submitted(key, answer)
    if found.shows == "unmarked" or answer.claims == NO_PATH_FOUND.claims:
        return replace(found, answer=NO_ANSWER)
    claims = [
        (c.solved, c.moves, c.cost, c.grid, tuple(c.path or c.visits or ()))
        for c in [answer.claims, *answer.paths]
    ]
    return replace(found, answer=hash((answer.path_count, *claims)))
