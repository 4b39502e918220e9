"""What was printed -> an Answer of the kind that was asked for."""

import re

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.reading.alphabets import alphabet_of
from mazetool.grading.reading.answers import (
    NO_PATH_FOUND,
    Answer,
    as_text,
    excess_of,
    read_answer,
    without_colours,
)
from mazetool.grading.reading.echoes import echo_in, without_lines
from mazetool.grading.reading.labels import subject_of
from mazetool.grading.reading.matrices import (
    as_plain_rows,
    find_matrices,
    matrix_alphabet,
)
from mazetool.grading.reading.routes import Listed, cell_lists, direction_lists, plainness, walked
from mazetool.grading.reading.statements import (
    after_prompt,
    gist,
    is_no_path_line,
    says_no_path,
    yes_or_no,
)
from mazetool.grading.reading.translating import of_matrices, of_number, of_routes
from mazetool.grading.verdicts import NothingFoundError
from mazetool.maze import Alphabet
from mazetool.notation import TEXTBOOK, Form
from mazetool.records import Lines, NoAnswerError
from mazetool.spec import Expect
from mazetool.wording.phrases import phrase, sentence

WANTED = {
    "matrix": sentence("no answer was found: give a matrix of {rows} rows and {cols} columns"),
    "cells": phrase("no answer was found: give the path's cells in order, such as (1, 1) (2, 1)"),
    "directions": phrase("no answer was found: give the path's directions, such as DRRD"),
    "moves": phrase("no answer was found: give the number of moves in the shortest path"),
    "length": phrase("no answer was found: give the number of cells on the shortest path"),
    "solved": phrase(
        "no answer was found: say whether there is a path, with yes or no, or true or false"
    ),
    "count": phrase("no answer was found: give the number of paths"),
}
_CELL = re.compile(r"[(\[] *-?[0-9]+ *, *-?[0-9]+ *[)\]]")
# Whole, and neither part of a word nor the numbering of a prompt.
_NUMBER = re.compile(
    r"(?<![0-9A-Za-z.])(-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,30}))(?:\.0+)?"
    r"(?![0-9]|\.[0-9]|\s*[:：])"
)
_YES_AND_LENGTH = re.compile(r"(?:.*\W)?yes\s+([0-9]{1,9})\s*", re.IGNORECASE)


def read_printed(
    printed: bytes | str, key: AnswerKey, form: Form, alphabets: list[Alphabet]
) -> Answer:
    if form == TEXTBOOK:
        return read_answer(printed, key.maze, alphabets)
    lines = lines_in(printed, key, form)
    if form.kind == "marks":
        return _marks(lines, key, form, alphabets)
    if form.kind == "matrix":
        found = _matrices(lines, key, form)
    else:
        said = without_lines(lines, echo_in(lines, key.maze, form))
        if form.kind == "cells" and key.maze.cols == 2 and _has_a_whole_path(lines, key, form):
            said = lines  # such a maze's rows look like cells
        reader = _routes if form.kind in ("cells", "directions") else _number
        found = _solved(said, form) if form.kind == "solved" else reader(said, key, form)
    if found is None:
        raise NothingFoundError(phrase(WANTED[form.kind], rows=key.maze.rows, cols=key.maze.cols))
    return found


def lines_in(printed: bytes | str, key: AnswerKey, form: Form) -> list[str]:
    text = as_text(printed)
    if form.kind != "marks" and "\0" in text:
        raise NoAnswerError(phrase("the answer is a binary file, not text"))
    cut = 0 if form.all_paths else excess_of(text, key.maze)
    if cut == len(text) > 0:
        raise NoAnswerError(phrase("the last line is too long to be an answer"))
    return [""] * text.count("\n", 0, cut) + without_colours(text[cut:]).split("\n")


def _marks(lines: list[str], key: AnswerKey, form: Form, alphabets: list[Alphabet]) -> Answer:
    lines = ["no path" if _is_named(line, form) else line for line in lines]
    if alphabets == [alphabet_of(form.notation)]:
        lines, alphabet = as_plain_rows(lines, key.maze, alphabets[0])
        alphabets = [alphabet]
    answer = read_answer("\n".join(lines), key.maze, alphabets)
    claims = answer.claims
    if claims.grid or not (claims.path or claims.directions):
        return answer
    route = [form.notation.read(*cell) for cell in claims.path or ()]
    route = route or walked(form.ends(key.maze)[0], claims.directions or ())
    return of_routes([route], form)._replace(lines=answer.lines)


def _is_named(line: str, form: Form) -> bool:
    return bool(form.no_path) and (
        says_no_path(form, line) or says_no_path(form, after_prompt(line))
    )


def _matrices(lines: list[str], key: AnswerKey, form: Form) -> Answer | None:
    echo = echo_in(lines, key.maze, form)
    said = without_lines(lines, echo)
    found = find_matrices(said, key.maze, matrix_alphabet(form))
    statement = _last_statement(said, form)
    # Where open cells and the path share a symbol, a path through all of them looks like an echo.
    is_short = len(found) < key.path_count if form.all_paths else not (found or statement)
    if echo and is_short and key.result.solved:
        found = find_matrices(lines, key.maze, matrix_alphabet(form))
    if not found:
        return statement
    if statement and not form.all_paths and _is_later(statement, found[-1].lines):
        return statement
    span = found[0 if form.all_paths else -1].lines[0], found[-1].lines[1]
    return of_matrices([matrix.marks for matrix in found], key, form)._replace(lines=span)


def _routes(lines: list[str], key: AnswerKey, form: Form) -> Answer | None:
    maze, statement = key.maze, _last_statement(lines, form)
    if form.no_path:  # such a text may look like a cell or a direction
        lines = ["" if _is_named(line, form) else line for line in lines]
    if form.kind == "cells":
        found = cell_lists(lines, maze, form)
    else:
        found = direction_lists(lines, maze, form, key.spec.strategy)
    ranked = [(plainness(listed, maze, form), listed) for listed in found]
    best = max((rank for rank, _ in ranked), default=0)
    if not best:
        is_stated = statement and statement.lines and "[]" not in lines[statement.lines[0] - 1]
        if maze.start == maze.exit and form.kind == "directions" and not is_stated:
            return None if gist(lines) is False else of_routes([[maze.start]], form)
        return statement
    if form.all_paths:
        kept = [one for rank, one in ranked if rank + _is_whole(one, key, form) >= min(best, 2)]
    else:
        kept = [listed for rank, listed in ranked if rank == best][-1:]
    span = kept[0].lines[0], kept[-1].lines[1]
    if statement and (best == 1 or (_is_later(statement, span) and not form.all_paths)):
        return statement
    answer = of_routes([listed.route for listed in kept], form)._replace(lines=span)
    # An online judge's 'YES' and length are part of the answer. It may count moves or cells.
    stated = _YES_AND_LENGTH.fullmatch(" ".join(lines[max(span[0] - 3, 0) : span[0] - 1])[-200:])
    if stated and not form.all_paths and int(stated[1]) != len(kept[0].route):
        return answer._replace(claims=answer.claims._replace(moves=int(stated[1])))
    return answer


def _has_a_whole_path(lines: list[str], key: AnswerKey, form: Form) -> bool:
    return any(_is_whole(listed, key, form) for listed in cell_lists(lines, key.maze, form)[-1:])


def _is_whole(listed: Listed, key: AnswerKey, form: Form) -> bool:
    return (listed.route[0], listed.route[-1]) == form.ends(key.maze)


def _number(lines: list[str], key: AnswerKey, form: Form) -> Answer | None:
    for at in range(len(lines), 0, -1):
        line = lines[at - 1]
        if is_no_path_line(line, form):
            return NO_PATH_FOUND._replace(lines=(at, at))
        is_prompt = line.rstrip().endswith((":", "：", "?", "？"))
        if not is_prompt and (numbers := _NUMBER.findall(_CELL.sub(" ", line))):
            return of_number(int(numbers[-1].replace(",", "")), form)._replace(lines=(at, at))
    return None


def _solved(lines: list[str], form: Form) -> Answer | None:
    for at in range(len(lines), 0, -1):
        solved = False if is_no_path_line(lines[at - 1], form) else yes_or_no(lines[at - 1])
        if solved is not None:
            return Answer(Expect(solved), (at, at))
    return None if (solved := gist(lines)) is None else Answer(Expect(solved))


def _last_statement(lines: list[str], form: Form) -> Answer | None:
    """`Visited: []` is no statement, as its label says that it is about something else."""
    for at in range(len(lines), 0, -1):
        line = lines[at - 1]
        if line and is_no_path_line(line, form) and not _is_about_another(line, form):
            return NO_PATH_FOUND._replace(lines=(at, at))
    return None


def _is_about_another(line: str, form: Form) -> bool:
    rest = after_prompt(line)
    label = line.removesuffix(rest)
    return bool(label) and not says_no_path(form, rest) and subject_of(label) == "other"


def _is_later(statement: Answer, lines: Lines) -> bool:
    return statement.lines is not None and statement.lines[0] > lines[1]
