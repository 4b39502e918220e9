"""The grids in a printout. The answer is the last one that has the maze's size."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mazetool.grading.reading.alphabets import WITHOUT_ENDS, alphabet_of
from mazetool.grading.reading.answers import Answer
from mazetool.grading.reading.drawings import drawings_in, marks_drawn
from mazetool.grading.reading.rows import Row, blocks_from_the_end, lines_of, symbols_in
from mazetool.grading.verdicts import UnknownMarksError
from mazetool.maze import DEAD, OPEN, PATH, WALL, Alphabet, Maze, split_rows, transpose, walls_of
from mazetool.notation import Form
from mazetool.records import Lines, NoAnswerError
from mazetool.spec import Expect
from mazetool.wording import shorten
from mazetool.wording.lists import all_of
from mazetool.wording.phrases import phrase, plural, sentence

_MOST_SYMBOLS = 10  # the marks, the two ends and four arrows
_CUT_OFF = sentence("the last grid is cut off or uneven: {found}, and {wanted}")
_WRONG_SIZE = sentence("the grid is the wrong size: {found}, and {wanted}")
_UNKNOWN = sentence("the marks are unknown: the grid holds {symbols}")


class Finding(NamedTuple):
    lines: Lines
    grid: bytes = b""
    complaint: str = ""  # why it cannot be judged
    is_full_size: bool = True
    is_transposed: bool = False
    error: type[NoAnswerError] = NoAnswerError


def find_grid(lines: list[str], maze: Maze, alphabets: list[Alphabet]) -> Answer | None:
    """Read the last grid, if there is one. Raise NoAnswerError if it cannot be judged."""
    spans = drawings_in(lines, maze)
    found = _in_rows(without_lines(lines, *spans), maze, alphabets)
    if not spans or (found and found.lines and found.lines > spans[-1]):
        return found
    grid = marks_drawn(lines, spans[-1], maze, alphabets)
    return found if found and not _has_marks(grid) else Answer(Expect(grid=grid), spans[-1])


def _in_rows(lines: list[str], maze: Maze, alphabets: list[Alphabet]) -> Answer | None:
    lines = lines_of(lines, maze)
    best: Finding | None = None
    skipped = 0  # only a later grid can beat one that has been found
    for alphabet in alphabets:
        found = _last_grid(blocks_from_the_end(lines, maze, alphabet, skipped), maze)
        is_a_rule = found and len(set(found.grid)) == 1 < len(found.grid)  # such as ********
        if found and (best is None or (found.is_full_size and not is_a_rule)):
            best = found
            skipped = best.lines[1] if best.is_full_size else 0
    if best is None or not (_has_marks(best.grid) or (best.complaint and best.is_full_size)):
        best = _in_other_symbols(lines[skipped:], 1 + skipped, maze, alphabets) or best
    if best and best.complaint:
        raise best.error(best.complaint, lines=best.lines)
    return Answer(Expect(grid=best.grid), best.lines, best.is_transposed) if best else None


def find_matrices(lines: list[str], maze: Maze, alphabet: Alphabet) -> list[tuple[bytes, Lines]]:
    """Return the marks and lines of every grid of the maze's size, in the order printed."""
    found = []
    for block in blocks_from_the_end(lines_of(lines, maze), maze, alphabet):
        if len(block[0].marks) == maze.cols and len(block) % maze.rows == 0:
            for end in range(len(block), 0, -maze.rows):
                rows = block[end - maze.rows : end]
                found.append((_joined(rows), _span(rows)))
    return found[::-1]


def without_echo(lines: list[str], maze: Maze, form: Form) -> list[str]:
    """Blank one copy of the maze as it was given to the program, as that is no answer."""
    if spans := drawings_in(lines, maze) or _copies(lines, maze.drawing)[:1]:
        return without_lines(lines, *spans)
    text, symbols = "".join(lines), form.notation.symbols
    fewest = {OPEN: maze.walls.count(OPEN) - 2, WALL: maze.walls.count(WALL)}  # less the two ends
    is_too_short = any(text.count(symbols.get(m, "").strip()) < fewest[m] for m in fewest)
    if is_too_short or min(maze.rows, maze.cols) < 2:
        return lines
    walls = b"|".join(split_rows(maze.walls, maze.cols))
    for block in blocks_from_the_end(lines_of(lines, maze), maze, alphabet_of(form.notation)):
        at = b"|".join([row.marks for row in block]).translate(WITHOUT_ENDS).find(walls)
        if at >= 0 and len(block[0].marks) == maze.cols:
            return without_lines(lines, _span(block[at // (maze.cols + 1) :][: maze.rows]))
    return lines


def without_lines(lines: list[str], *spans: Lines) -> list[str]:
    """Blank the lines in the spans, so that the others keep their numbers."""
    kept = list(lines)
    for first, last in spans:
        kept[first - 1 : last] = [""] * (last - first + 1)
    return kept


def _copies(lines: list[str], drawing: tuple[str, ...]) -> list[Lines]:
    """Find the spec's own rows. One row alone is passed over, as it may be the answer too."""
    height = len(drawing)
    tops = (at for at, line in enumerate(lines if height > 1 else []) if line == drawing[0])
    return [(at + 1, at + height) for at in tops if tuple(lines[at : at + height]) == drawing]


def _last_grid(blocks: Iterator[list[Row]], maze: Maze) -> Finding | None:
    misfits: list[list[Row]] = []  # the last one printed comes first
    for block in blocks:
        block = _last_piece(_without_row_numbers(block, maze), maze.rows)
        if len(block[0].marks) == maze.cols and len(block) % maze.rows == 0:
            return _whole_grid(block[-maze.rows :], misfits, maze)
        if not any(row.unknown for row in block):
            misfits.append(block)
    grids = (block for block in misfits if len(block) > 1 or len(block[0].marks) == maze.cols)
    return next((_misfit(block, maze) for block in grids if len(block[0].marks) > 2), None)


def _whole_grid(rows: list[Row], later: list[list[Row]], maze: Maze) -> Finding:
    grid = _joined(rows)
    if unknown := sorted({symbol for row in rows for symbol in row.unknown}):
        return _unknown_marks(_span(rows), unknown[:4])
    for block in later:
        begins_again = len(block[0].marks) > 2 and rows[0].marks.startswith(block[0].marks)
        is_as_wide = len(block[0].marks) == maze.cols
        if block[0].is_compact == rows[0].is_compact and (is_as_wide or begins_again):
            message = _sized(_CUT_OFF, block, maze)
            return Finding(_span(block), complaint=message)
        # What was found may be only the 'before' picture.
        if len(block) > 1 and len(block[0].marks) > 2 and not _has_marks(grid):
            return _misfit(block, maze)
    return Finding(_span(rows), grid)


def _misfit(block: list[Row], maze: Maze) -> Finding:
    if len(block[0].marks) == maze.rows and len(block) % maze.cols == 0:
        turned = transpose(_joined(block[-maze.cols :]), maze.rows)
        if walls_of(turned) == maze.walls:
            return Finding(_span(block[-maze.cols :]), turned, is_transposed=True)
    message = _sized(_WRONG_SIZE, block, maze)
    return Finding(_span(block), complaint=message, is_full_size=False)


def _without_row_numbers(block: list[Row], maze: Maze) -> list[Row]:
    """Drop the column of row numbers that `console.table` and pandas print."""
    last = block[-maze.rows :]
    numbers = [row.first_symbol for row in last]
    if len(block[0].marks) != maze.cols + 1 or numbers != list(map(str, range(maze.rows))):
        return block
    return [
        row._replace(marks=row.marks[1:], unknown=[s for s in row.unknown if s != row.first_symbol])
        for row in last
    ]


def _last_piece(block: list[Row], height: int) -> list[Row]:
    """Return the rows after the last wider gap, unless it is a stray one inside a whole grid."""
    gaps = [after.line - before.last_line for before, after in pairwise(block)]
    usual = min(gaps, default=0)
    cuts = [0, *(n for n, gap in enumerate(gaps, start=1) if gap > max(usual, 1)), len(block)]
    lengths = [end - start for start, end in pairwise(cuts)]
    is_stray = lengths[-1] % height and len(block) % height == 0 and len(set(lengths)) > 1
    return block if is_stray else block[cuts[-2] :]


def _in_other_symbols(
    lines: list[str], first_line: int, maze: Maze, alphabets: list[Alphabet]
) -> Finding | None:
    """Find this maze drawn in unknown symbols: one stands on every wall, and nowhere else."""
    if len(lines) < maze.rows or min(maze.rows, maze.cols) < 2 or WALL not in maze.walls:
        return None
    numbered = ((n, symbols_in(line, {})[0]) for n, line in enumerate(lines, first_line))
    rows = [(n, symbols) for n, symbols in numbered if len(symbols) == maze.cols][-maze.rows :]
    cells = [symbol for _, symbols in rows for symbol in symbols]
    wall = cells[maze.walls.index(WALL)] if len(rows) == maze.rows else None
    if wall is None or bytes([cell == wall for cell in cells]) != maze.walls:
        return None
    used = sorted(set(cells))
    if len(used) > _MOST_SYMBOLS or any(set(used) <= known.keys() for known in alphabets):
        return None
    return _unknown_marks((rows[0][0], rows[-1][0]), used)


def _unknown_marks(lines: Lines, symbols: list[str]) -> Finding:
    named = all_of([shorten(symbol, 10) for symbol in symbols])
    return Finding(lines, complaint=phrase(_UNKNOWN, symbols=named), error=UnknownMarksError)


def _has_marks(grid: bytes) -> bool:
    return PATH in grid or DEAD in grid


def _joined(rows: list[Row]) -> bytes:
    return b"".join([row.marks for row in rows])


def _span(rows: list[Row]) -> Lines:
    return rows[0].line, rows[-1].last_line


def _sized(template: str, block: list[Row], maze: Maze) -> str:
    rows, cols = len(block), len(block[0].marks)
    found = plural(
        "it has {count:,} row of {cols}", "it has {count:,} rows of {cols}", rows, cols=cols
    )
    wanted = plural(
        "the maze has {count:,} row of {cols}",
        "the maze has {count:,} rows of {cols}",
        maze.rows,
        cols=maze.cols,
    )
    return phrase(template, found=found, wanted=wanted)
