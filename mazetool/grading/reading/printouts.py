"""The one reader of what was printed. When in doubt, an answer is unreadable, never wrong."""

import re

from mazetool import limits
from mazetool.files import decode_loosely
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.reading.alphabets import WITHOUT_ENDS, matrix_alphabet
from mazetool.grading.reading.answers import NO_PATH_FOUND, Answer
from mazetool.grading.reading.drawings import drawings_in
from mazetool.grading.reading.grids import find_grid, find_matrices, without_echo, without_lines
from mazetool.grading.reading.results import check_length, read_result
from mazetool.grading.reading.routes import (
    LIKELY,
    NEVER,
    POSSIBLE,
    is_whole,
    listings_in,
    rank,
    visits_among,
)
from mazetool.grading.reading.statements import (
    gist,
    has_no_path_text,
    is_no_path_line,
    says_success,
    yes_or_no,
)
from mazetool.grading.verdicts import NothingFoundError
from mazetool.maze import Alphabet
from mazetool.notation import Form
from mazetool.records import NoAnswerError
from mazetool.spec import Expect
from mazetool.wording.phrases import phrase, sentence

WANTED = {
    "marks": sentence(
        "no answer was found: print a grid of {rows} rows and {cols} columns, "
        "a list of cells, or direction letters"
    ),
    "matrix": sentence("no answer was found: give a matrix of {rows} rows and {cols} columns"),
    "cells": phrase("no answer was found: give the path's cells in order, such as (1, 1) (2, 1)"),
    "directions": phrase("no answer was found: give the path's directions, such as DRRD"),
    "moves": phrase("no answer was found: give the number of moves in the shortest path"),
    "length": phrase("no answer was found: give the number of cells on the shortest path"),
    "solved": phrase(
        "no answer was found: say whether there is a path, with yes or no, or true or false"
    ),
    "count": phrase("no answer was found: give the number of paths"),
    "cost": phrase("no answer was found: give the cost of the cheapest path"),
    "visits": phrase(
        "no answer was found: give the cells in the order of their visits, such as (1, 1) (2, 1)"
    ),
}
_TOO_LONG = sentence("the answer is {length:,} characters long, and its last line is too long")
_COLOUR = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_CELL = re.compile(r"[(\[] *-?[0-9]+ *, *-?[0-9]+ *[)\]]")
# Whole, and neither part of a word nor the numbering of a prompt.
_NUMBER = re.compile(
    r"(?<![0-9A-Za-z.])(-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,30}))(?:\.0+)?"
    r"(?![0-9]|\.[0-9]|\s*[:：])"
)
_COST = re.compile(r"(?:total )?cost *[:=] *(?:([0-9][0-9,]{0,29})|none)", re.IGNORECASE)
_YES_AND_LENGTH = re.compile(r"(?:.*\W)?yes\s+([0-9]{1,9})\s*", re.IGNORECASE)


def read_printed(
    printed: bytes | str, key: AnswerKey, form: Form, alphabets: list[Alphabet]
) -> Answer:
    """Return the answer of the kind that the form asks for, or raise NoAnswerError."""
    text, maze = _as_text(printed), key.maze
    if form.kind == "marks" and not text.strip():
        raise NothingFoundError(phrase("the answer is empty"))
    if form.kind == "marks" and (found := read_result(text, maze)):
        return found
    lines = lines_in(text, key, form)
    skipped = text.count("\n") + 1 - len(lines)
    try:
        found = _read(lines, key, form, alphabets)
        if found and form.no_path:
            _check_is_not_both(lines, key, form, alphabets)
    except NoAnswerError as error:
        error.lines = error.lines and (error.lines[0] + skipped, error.lines[1] + skipped)
        raise
    if not (found and form.kind == "marks") and "\0" in text:
        raise NoAnswerError(phrase("the answer is a binary file, not text"))
    if found is None:
        raise NothingFoundError(phrase(WANTED[form.kind], rows=maze.rows, cols=maze.cols))
    span = found.lines
    return found._replace(lines=span and (span[0] + skipped, span[1] + skipped))


def _read(lines: list[str], key: AnswerKey, form: Form, alphabets: list[Alphabet]) -> Answer | None:
    if form.kind == "marks":
        return (_marks_and_cost if key.maze.costs else _marks)(lines, key, form, alphabets)
    return _READERS.get(form.kind, _number)(lines, key, form)


def _check_is_not_both(
    lines: list[str], key: AnswerKey, form: Form, alphabets: list[Alphabet]
) -> None:
    """Refuse a printout that has the assignment's text for "no path", and a path besides."""
    rest = ["" if has_no_path_text(line, form) else line for line in lines]
    other = _read(rest, key, form, alphabets) if rest != lines else None
    if other and other.reaches_the_exit(key.maze):
        message = phrase("the answer says that there is no path, and also gives one")
        raise NoAnswerError(message, lines=other.lines)


def lines_in(printed: bytes | str, key: AnswerKey, form: Form) -> list[str]:
    """Return the printout's last lines, as many as an answer could need, without colours."""
    text = _as_text(printed)
    excess = len(text) - (limits.MIB + 32 * key.maze.rows * key.maze.cols)
    cut = (text.find("\n", excess) + 1 or len(text)) if excess > 0 and not form.all_paths else 0
    if cut == len(text) > 0:
        raise NoAnswerError(phrase(_TOO_LONG, length=len(text)))
    return _COLOUR.sub("", text[cut:]).split("\n")


def _as_text(printed: bytes | str) -> str:
    text = decode_loosely(printed) if isinstance(printed, bytes) else printed
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _marks(
    lines: list[str], key: AnswerKey, form: Form, alphabets: list[Alphabet]
) -> Answer | None:
    """Read a marked grid. An unmarked one is the maze again, so what is said beside it wins."""
    grid = find_grid(lines, key.maze, alphabets)
    if grid and (grid.claims.grid or b"").translate(WITHOUT_ENDS) != key.maze.walls:
        return grid
    said = (
        without_lines(lines, grid.lines, *drawings_in(lines, key.maze))
        if grid and grid.lines
        else lines
    )
    if path := _listed(said, key, form, beside_a_grid=grid is not None):
        return path
    if grid and any(map(says_success, said)):
        return grid._replace(claims=grid.claims._replace(solved=True))
    return grid


def _marks_and_cost(
    lines: list[str], key: AnswerKey, form: Form, alphabets: list[Alphabet]
) -> Answer | None:
    """Read an answer that may end with its cost, as the text of `solve` does."""
    last = max((at for at, line in enumerate(lines) if line.strip()), default=0)
    stated = _COST.fullmatch(lines[last].strip())
    found = _marks(lines[:last] if stated else lines, key, form, alphabets)
    if not (found and stated):
        return found
    if stated[1] is None:
        return found._replace(claims=found.claims._replace(solved=False))
    return found._replace(claims=found.claims._replace(cost=int(stated[1].replace(",", ""))))


def _path(lines: list[str], key: AnswerKey, form: Form) -> Answer | None:
    maze, said = key.maze, without_echo(lines, key.maze, form)
    if maze.cols == 2:  # a path may then look just like the maze
        last = listings_in(lines, maze, form, key.spec.strategy)[-1:]
        said = lines if last and is_whole(last[0], maze, form) else said
    found = _listed(said, key, form)
    if maze.is_exit(maze.start) and form.kind == "directions":  # the path has no steps to print
        is_empty = found and found.lines and "[]" in said[found.lines[0] - 1]
        if (is_empty or not found) and gist(said) is not False:
            return Answer.of_routes([[maze.start]], form)
    return found


def _listed(
    lines: list[str], key: AnswerKey, form: Form, *, beside_a_grid: bool = False
) -> Answer | None:
    """Read the last of the best-ranked lists, unless "no path" is said after it."""
    maze = key.maze
    check_length(0 if form.all_paths else sum(map(len, lines)))
    listings = listings_in(lines, maze, form, key.spec.strategy)
    ranks = [rank(listing, maze, form) for listing in listings]
    best = max(ranks, default=NEVER)
    if best < (LIKELY if form.kind == "marks" else POSSIBLE):
        return _statement(lines, form, beyond_doubt=beside_a_grid)
    ranked = zip(listings, ranks, strict=True)
    if form.all_paths:
        kept = [listing for listing, its_rank in ranked if its_rank >= min(best, LIKELY)]
    else:
        kept = [listing for listing, its_rank in ranked if its_rank == best][-1:]
    first, last = kept[0].first_line, kept[-1].last_line
    if best == POSSIBLE or not form.all_paths:
        after = 0 if best == POSSIBLE else last
        if statement := _statement(lines, form, after, beyond_doubt=is_whole(kept[-1], maze, form)):
            return statement
    answer = Answer.of_routes([listing.route for listing in kept], form)._replace(
        lines=(first, last)
    )
    # An online judge's 'YES' and length are part of the answer. It may count moves or cells.
    stated = _YES_AND_LENGTH.fullmatch(" ".join(lines[max(first - 3, 0) : first - 1])[-200:])
    if stated and not form.all_paths and int(stated[1]) != len(kept[0].route):
        return answer._replace(claims=answer.claims._replace(moves=int(stated[1])))
    return answer


def _visits(lines: list[str], key: AnswerKey, form: Form) -> Answer | None:
    """Read the list of visits. It is the answer whether or not a path is said to exist."""
    check_length(sum(map(len, lines)))
    said = without_echo(lines, key.maze, form)
    if not (kept := visits_among(listings_in(said, key.maze, form, key.spec.strategy), key.maze)):
        return None
    answer = Answer.of_routes([[cell for listing in kept for cell in listing.route]], form)
    return answer._replace(lines=(kept[0].first_line, kept[-1].last_line))


def _statement(
    lines: list[str], form: Form, after: int = 0, *, beyond_doubt: bool = False
) -> Answer | None:
    """Read the last line that says "no path", of those after the given line."""
    for at in range(len(lines), after, -1):
        if lines[at - 1] and is_no_path_line(lines[at - 1], form, beyond_doubt=beyond_doubt):
            return NO_PATH_FOUND._replace(lines=(at, at))
    return None


def _matrices(lines: list[str], key: AnswerKey, form: Form) -> Answer | None:
    said, alphabet = without_echo(lines, key.maze, form), matrix_alphabet(form)
    found = find_matrices(said, key.maze, alphabet)
    statement = _statement(said, form, after=found[-1][1][1] if found else 0)
    if statement and not (found and form.all_paths):
        return statement
    # Where open cells and the path share a symbol, a path through all of them looks like an echo.
    is_short = len(found) < key.path_count if form.all_paths else not found
    if said is not lines and is_short and key.result.solved:
        found = find_matrices(lines, key.maze, alphabet)
    if not found:
        return None
    matrices, spans = zip(*found, strict=True)
    first = spans[0 if form.all_paths else -1][0]
    return Answer.of_matrices(matrices, key, form)._replace(lines=(first, spans[-1][1]))


def _number(lines: list[str], key: AnswerKey, form: Form) -> Answer | None:
    """Read the last line that gives a number, or under `solved` a yes or a no."""
    said = without_echo(lines, key.maze, form)
    for at in range(len(said), 0, -1):
        line = said[at - 1].rstrip()
        if is_no_path_line(line, form):
            return NO_PATH_FOUND._replace(lines=(at, at))
        if form.kind == "solved":
            if (solved := yes_or_no(line)) is not None:
                return Answer(Expect(solved), (at, at))
        elif line[-1:] not in ":：?？" and (numbers := _NUMBER.findall(_CELL.sub(" ", line))):
            return Answer.of_number(int(numbers[-1].replace(",", "")), form)._replace(
                lines=(at, at)
            )
    solved = gist(said) if form.kind == "solved" else None
    return None if solved is None else Answer(Expect(solved))


_READERS = {"matrix": _matrices, "cells": _path, "directions": _path, "visits": _visits}
