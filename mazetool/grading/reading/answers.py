"""What an answer claims, whether it was printed or returned."""

from collections.abc import Sequence
from typing import NamedTuple

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.reading.ends import settle_ends
from mazetool.grading.reading.statements import says_no_path
from mazetool.grading.validity import marked_exits
from mazetool.maze import DEAD, EXIT, OPEN, PATH, START, Cell, Maze, path_of
from mazetool.notation import Form
from mazetool.records import Lines
from mazetool.spec import Expect

_ONLY_THE_PATH = bytes(PATH if mark == PATH else OPEN for mark in range(256))
_PATH_OVER_WALL = bytes.maketrans(bytes([DEAD]), bytes([PATH]))


class Answer(NamedTuple):
    claims: Expect
    lines: Lines | None = None
    is_transposed: bool = False
    path_count: int | None = None
    paths: Sequence[Expect] = ()  # where all are wanted
    is_untouched: bool = False  # a matrix whose path is only implied, by the symbols of its ends

    def reaches_the_exit(self, maze: Maze) -> bool:
        """Tell whether this gives a path as far as the exit, be it right or wrong."""
        return any(
            (claims.path and maze.is_exit(claims.path[-1]))
            or (claims.grid and marked_exits(claims.grid, maze))
            for claims in [self.claims, *self.paths]
        )

    @staticmethod
    def of_number(number: int, form: Form) -> Answer:
        """Return the claim of a count of paths, or of the best path's moves, cells or cost."""
        is_none = number == -1 or (number == 0 and form.kind == "count")
        if is_none or says_no_path(form, str(number)):
            return NO_PATH_FOUND
        if form.kind == "count":
            return Answer(Expect(), path_count=number)
        if form.kind == "cost":
            return Answer(Expect(cost=number))
        return Answer(Expect(moves=number - 1 if form.kind == "length" else number))

    @staticmethod
    def of_routes(routes: Sequence[list[Cell]], form: Form) -> Answer:
        """Return the claim of lists of cells, turning them round if the form has them backwards."""
        if form.kind == "visits":
            return Answer(Expect(visits=routes[-1][: form.first]))
        paths = [Expect(path=route[::-1] if form.backwards else route) for route in routes]
        return Answer(Expect(), paths=paths) if form.all_paths else Answer(paths[-1])

    @staticmethod
    def of_matrices(matrices: Sequence[bytes], key: AnswerKey, form: Form) -> Answer:
        """Return the claim of matrices, which are second grids that each hold only a path."""
        wanted = matrices if form.all_paths else matrices[-1:]
        grids = (_laid_on_maze(matrix, key) for matrix in wanted)
        if not (paths := [Expect(grid=grid) for grid in grids if PATH in grid]):
            return NO_PATH_FOUND
        answer = Answer(Expect(), paths=paths) if form.all_paths else Answer(paths[0])
        return answer._replace(is_untouched=not any(PATH in matrix for matrix in wanted))


NO_PATH_FOUND = Answer(Expect(solved=False))


def _laid_on_maze(matrix: bytes, key: AnswerKey) -> bytes:
    """Return the maze's own grid, with the matrix's path marked on it."""
    maze, path = key.maze, bytearray(matrix.translate(_ONLY_THE_PATH))
    for cell, end in [(maze.start, START), *((exit, EXIT) for exit in maze.exits)]:
        if matrix[maze.index(cell)] == end:
            path[maze.index(cell)] = end
    settled = path_of(settle_ends(bytes(path), key))
    both = int.from_bytes(settled, "big") | int.from_bytes(maze.walls, "big")  # all cells at once
    return both.to_bytes(len(settled), "big").translate(_PATH_OVER_WALL)
