"""Grids in an assignment's own symbols, and matrices: second grids that hold only a path."""

import re
from itertools import groupby
from typing import NamedTuple

from mazetool.grading.reading.alphabets import FILLER, ends_of, settle_ends
from mazetool.grading.reading.rows import UNKNOWN, blocks_from_the_end, lines_of, symbols_in
from mazetool.maze import DEAD, EXIT, OPEN, PATH, START, Alphabet, Maze, Strategy, path_of
from mazetool.notation import Form
from mazetool.records import Lines

_USUALLY_OFF_THE_PATH = [*"0123456789.#*-_xXoO", "false", "False"]
_ONLY_THE_PATH = bytes(PATH if mark == PATH else OPEN for mark in range(256))
_PATH_OVER_WALL = bytes.maketrans(bytes([DEAD]), bytes([PATH]))
_PRIVATE_USE = 0xE000
_LONGEST_PROMPT = 2_000


class Matrix(NamedTuple):
    marks: bytes
    lines: Lines


def matrix_alphabet(form: Form) -> Alphabet:
    others = [*_USUALLY_OFF_THE_PATH, *form.notation.cells.values()]
    on_the_path = dict.fromkeys([form.symbols[PATH], "true", "True"], PATH)
    return dict.fromkeys(others, OPEN) | ends_of(form.notation) | on_the_path


def laid_on_maze(matrix: bytes, maze: Maze, strategy: Strategy) -> bytes:
    """The maze's own grid, with the matrix's path marked on it."""
    path = bytearray(matrix.translate(_ONLY_THE_PATH))
    for cell, end in ((maze.start, START), (maze.exit, EXIT)):
        if matrix[maze.index(cell)] == end:
            path[maze.index(cell)] = end
    settled = path_of(settle_ends(bytes(path), maze, strategy))
    both = int.from_bytes(settled, "big") | int.from_bytes(maze.walls, "big")  # all cells at once
    return both.to_bytes(len(settled), "big").translate(_PATH_OVER_WALL)


def find_matrices(lines: list[str], maze: Maze, alphabet: Alphabet) -> list[Matrix]:
    """In the order printed."""
    lines, alphabet = as_plain_rows(lines, maze, alphabet)
    is_rule = re.compile(r"\s*([-_*=#])\1{2,}\s*").fullmatch
    kept = ["" if is_rule(line) and len(line.strip()) != maze.cols else line for line in lines]
    found: list[Matrix] = []
    for block in blocks_from_the_end(lines_of("\n".join(kept), maze), 1, alphabet):
        if len(block[0].marks) == maze.cols and len(block) % maze.rows == 0:
            for end in range(len(block), 0, -maze.rows):
                rows = block[end - maze.rows : end]
                marks = b"".join([row.marks for row in rows]).replace(bytes([UNKNOWN]), b"\0")
                found.append(Matrix(marks, (rows[0].line, rows[-1].last_line)))
    return found[::-1]


def as_plain_rows(lines: list[str], maze: Maze, alphabet: Alphabet) -> tuple[list[str], Alphabet]:
    """With stand-ins for symbols that could be taken for spacing, and no prompt before a row."""
    stand_ins = {s: chr(_PRIVATE_USE + n) for n, s in enumerate(alphabet) if s in set(FILLER)}
    if stand_ins:
        lines = [_with_stand_ins(line, maze.cols, alphabet, stand_ins) for line in lines]
        alphabet = {stand_ins.get(symbol, symbol): mark for symbol, mark in alphabet.items()}
    return _without_prompts(lines, maze, alphabet), alphabet


def _with_stand_ins(line: str, cols: int, alphabet: Alphabet, stand_ins: dict[str, str]) -> str:
    """A row is then told by its width: it is packed, or has one space after each cell."""
    table = str.maketrans(stand_ins)
    prompt = re.match(r".*[:：?] ?", line)
    row = line[prompt.end() :] if prompt and not set(line) <= alphabet.keys() else line
    if len(row) > cols and len(row) in (2 * cols - 1, 2 * cols) and not row[1::2].strip():
        row = row[::2]
    if 0 < len(row) <= cols and set(row) <= alphabet.keys():
        return (row.ljust(cols) if " " in alphabet else row).translate(table)
    return re.sub(r"""(['"])(.)\1""", lambda quoted: quoted[2].translate(table), line)


def _without_prompts(lines: list[str], maze: Maze, alphabet: Alphabet) -> list[str]:
    """A grid that lacks one row may have it at the end of the line above."""
    if len(lines) < maze.rows:
        return lines
    known = set("".join(alphabet) + FILLER)
    foreign = re.compile(f"[^{re.escape(''.join(known))}]")
    plain = list(lines)
    above = -1
    for is_grid, run in groupby(
        lines, lambda line: bool(line.strip()) and not foreign.search(line)
    ):
        height = len(list(run))
        lacks_one = (height + 1) % maze.rows == 0 if is_grid else maze.rows == 1
        at = above if is_grid else above + height
        if lacks_one and at >= 0 and foreign.search(line := lines[at], 0, _LONGEST_PROMPT):
            words = re.split("[:：?>]", line)[-1].split()
            for row in (" ".join(words[-maze.cols :]), "".join(words[-1:])):
                symbols = symbols_in(row, alphabet)[0]
                if len(symbols) == maze.cols and set(symbols) <= alphabet.keys():
                    plain[at] = row
                    break
        above += height
    return plain
