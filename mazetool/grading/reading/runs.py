"""The answer that a run returned, printed or left in a grid."""

import json
import re
from typing import TYPE_CHECKING, Any

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.reading.alphabets import WITHOUT_ENDS
from mazetool.grading.reading.answers import NO_PATH_FOUND, Answer
from mazetool.grading.reading.grids import without_echo
from mazetool.grading.reading.printouts import WANTED, lines_in, read_printed
from mazetool.grading.reading.statements import (
    after_prompt,
    claims_any_success,
    gist,
    is_data,
)
from mazetool.grading.reading.values import (
    marks_in,
    matrix_in,
    means_no_path,
    read_value,
    whole_number,
)
from mazetool.grading.verdicts import NothingFoundError
from mazetool.maze import PATH
from mazetool.notation import TEXTBOOK
from mazetool.records import NoAnswerError, Record
from mazetool.spec import Expect
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase, sentence

if TYPE_CHECKING:
    from mazetool.grading.judging import Judge

_NONE_COUNTED = re.compile(r"\D*\b0\b\D*")
_NOT_AN_ANSWER = sentence("{wanted}; the function returned {value}")


def read_record(judge: Judge, key: AnswerKey, record: Record) -> Answer:
    """Return the answer that a run returned, printed or left in a grid. Raises NoAnswerError."""
    return (_marks if judge.form.kind == "marks" else _other_kind)(judge, key, record)


def claims_a_path(value: Any) -> bool | None:
    """Say whether a returned value claims that there is a path. None if it does not tell."""
    if (flag := _flag(value)) is not None:
        return flag
    if value in ([], "") or means_no_path(value, TEXTBOOK):
        return False
    if isinstance(value, list):
        flags = [part for part in value if isinstance(part, bool)]
        return flags[0] if len(flags) == 1 else None
    return gist([value]) if isinstance(value, str) else None


def _flag(value: Any) -> bool | None:
    """Return a boolean, or C's 1 or 0, as a boolean. Return None for anything else."""
    return bool(value) if value in (0, 1) else None


def _marks(judge: Judge, key: AnswerKey, record: Record) -> Answer:
    """Read the grid that was passed if it is marked, or else a copy, returned or printed."""
    value = record.value
    own = None if record.grid is None else _grid(judge, key, record.grid)
    if own and (own.claims.grid or b"").translate(WITHOUT_ENDS) != key.maze.walls:
        return own
    for copy in [value, *value[:4]] if isinstance(value, list) else [value]:
        if _is_a_copy(copy, judge, key):
            return _grid(judge, key, copy)
    if own:
        return Answer(own.claims._replace(solved=True)) if _flag(value) else own
    try:
        return read_printed(record.printed, key, judge.form, judge.alphabets)
    except NothingFoundError as error:
        if _flag(value) is False or means_no_path(value, judge.form):
            return NO_PATH_FOUND
        if key.spec.accept == "exact":
            raise
        return _silence(judge, key, record, error)


def _is_a_copy(value: Any, judge: Judge, key: AnswerKey) -> bool:
    rows = value.rstrip("\n").split("\n") if isinstance(value, str) else value
    if not isinstance(rows, list) or len(rows) != key.maze.rows:
        return False
    if all(isinstance(row, list) for row in rows):
        return len(rows[0]) == key.maze.cols
    is_text = all(isinstance(row, str) and len(row) >= key.maze.cols for row in rows)
    return is_text and not means_no_path(value, judge.form)


def _grid(judge: Judge, key: AnswerKey, value: Any) -> Answer:
    for alphabet in judge.alphabets:
        if grid := marks_in(value, key.maze, alphabet):
            return Answer(Expect(grid=grid))
    # As text, it gets the same word on its size or its symbols as a printed grid.
    rows = value if isinstance(value, list) else [value]
    text = "\n".join(" ".join(map(str, r)) if isinstance(r, list) else str(r) for r in rows)
    answer = read_printed(text, key, judge.form, judge.alphabets)
    if not answer.claims.grid:
        raise NoAnswerError(phrase("the grid no longer has the maze's size and symbols"))
    return answer._replace(lines=None)


def _other_kind(judge: Judge, key: AnswerKey, record: Record) -> Answer:
    form, value = judge.form, record.value
    is_a_path = form.kind in ("matrix", "cells", "directions")
    number = whole_number(value)
    # Where a path is wanted, a number is a boolean, or a count beside what was printed.
    flag = _flag(value) if is_a_path or isinstance(value, bool) else None
    is_beside = is_a_path and number is not None and not means_no_path(value, form)
    if form.kind == "visits" and not (isinstance(value, list) and value):
        # Whether there is a path says nothing of the visits.
        printed = value if isinstance(value, str) and not record.printed else record.printed
        return read_printed(printed, key, form, judge.alphabets)
    if value is not None and (form.kind == "solved" or (flag is None and not is_beside)):
        if answer := read_value(value, key, form):
            return answer
        if isinstance(value, str) and (answer := _beside_a_remark(judge, key, record)):
            return answer
        wanted = phrase(WANTED[form.kind], rows=key.maze.rows, cols=key.maze.cols)
        raise NoAnswerError(phrase(_NOT_AN_ANSWER, wanted=wanted, value=_glimpse(value)))
    if flag is False and not form.all_paths:
        return NO_PATH_FOUND
    try:
        return read_printed(record.printed, key, form, judge.alphabets)
    except NothingFoundError as error:
        filled = matrix_in(record.zeros, key.maze, form) if form.kind == "matrix" else None
        if filled and PATH in filled:
            return Answer.of_matrices([filled], key, form)
        return _silence(judge, key, record, error)


def _beside_a_remark(judge: Judge, key: AnswerKey, record: Record) -> Answer | None:
    """Read the answer of a function that returns words, such as "Done" or "I am stuck"."""
    if gist([record.value]) is False:
        return NO_PATH_FOUND
    try:
        return read_printed(record.printed, key, judge.form, judge.alphabets)
    except NothingFoundError:
        return None


def _silence(judge: Judge, key: AnswerKey, record: Record, error: NoAnswerError) -> Answer:
    """Read a run that ended with no answer and no claim of success as "no path"."""
    if record.ended == "failed":
        raise error
    lines = lines_in(record.printed, key, judge.form)
    lines = without_echo(lines, key.maze, judge.form)
    if record.value or claims_any_success(lines):
        if key.result.solved:
            raise error
        return Answer(Expect(solved=True))
    is_a_count_of_none = judge.form.all_paths and any(map(_NONE_COUNTED.fullmatch, lines))
    if is_a_count_of_none and sum(map(is_data, lines)) <= 1:
        return NO_PATH_FOUND
    if any(map(is_data, lines)):
        raise error
    # Words that were not understood may have told of a path, so they are not called wrong.
    has_words = any(after_prompt(line).strip() for line in lines)
    if key.result.solved and has_words and gist(lines) is None and record.value is None:
        raise error
    return NO_PATH_FOUND


def _glimpse(value: Any) -> str:
    pieces = zip(range(60), json.JSONEncoder(ensure_ascii=False).iterencode(value), strict=False)
    return shorten("".join(piece for _, piece in pieces), 60)
