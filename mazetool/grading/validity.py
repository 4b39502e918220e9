"""Is this a path through the maze? Shares no code with the engine, so each checks the other."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, permutations

from mazetool import limits
from mazetool.grading.verdicts import Fault
from mazetool.maze import BY_STEP, NOWHERE, PATH, Cell, Maze, Strategy, has_diagonals, split_rows
from mazetool.records import NoAnswerError
from mazetool.wording.phrases import phrase, sentence

_SEARCH_STEPS = 200_000
_PATH_MARK = re.compile(bytes([PATH]))
_PATH_FLAGS = bytes(mark == PATH for mark in range(256))
_TOO_MANY = sentence(
    "the marked cells are not the path of a search in a fixed order, "
    "and are over the limit of {limit:,} for any other"
)
_BEGINS_ELSEWHERE = sentence("the path begins at {first}, not at the start")
_BACKWARDS = sentence("the path begins at {first}, not at the start; it is listed backwards")

Links = dict[Cell, list[Cell]]


def route_fault(route: Sequence[Cell], maze: Maze, strategy: Strategy) -> Fault | None:
    """For cells in order."""
    if route[0] != maze.start:
        template = _BACKWARDS if route[-1] == maze.start else _BEGINS_ELSEWHERE
        return Fault(template, maze.start).about(first=route[0])
    if fault := step_fault(route, maze, strategy):
        return fault
    if not maze.is_exit(route[-1]):
        return Fault(sentence("the path ends at {cell}, not at the exit"), route[-1])
    if len(maze.exits) > 1 and (first := next(filter(maze.is_exit, route))) != route[-1]:
        return Fault(sentence("{cell} is an exit, so the path must end there"), first)
    return None


def ways_from(cell: Cell, maze: Maze, strategy: Strategy) -> list[Cell]:
    """Return the cells that one step can lead to."""
    beyond = (way.beyond(cell) for way in strategy if not maze.has_wall(cell, way))
    return list(filter(maze.is_open, beyond))


def step_fault(route: Sequence[Cell], maze: Maze, strategy: Strategy) -> Fault | None:
    seen = bytearray(len(maze.walls))
    for here, there in pairwise(route):
        way = BY_STEP.get((there[0] - here[0], there[1] - here[1]))
        if way is None:
            template = sentence("at {cell} you jump to {there}, which is not a neighbour")
        elif way not in strategy:
            template = sentence("at {cell} you went {way}, which the strategy does not allow")
        elif there not in maze:
            template = sentence("at {cell} you went {way}, off the grid")
        elif not maze.is_open(there):
            template = sentence("at {cell} you went {way}, into a wall")
        elif maze.sides and here in maze and maze.has_wall(here, way):
            template = sentence("at {cell} you went {way}, through a wall")
        elif seen[maze.index(there)] or there == route[0]:
            template = sentence("at {cell} you went {way}, back into {there}")
        else:
            seen[maze.index(there)] = True
            continue
        return Fault(template, here).about(there=there, way=phrase(way.word) if way else "")
    return None


def path_cells(grid: bytes, maze: Maze) -> Iterator[Cell]:
    """In reading order."""
    return (divmod(found.start(), maze.cols) for found in _PATH_MARK.finditer(grid))


def marked(cells: Iterable[Cell], maze: Maze) -> bytes:
    """The maze with these of its cells as the path."""
    grid = bytearray(maze.walls)
    for row, col in cells:
        grid[row * maze.cols + col] = PATH
    return bytes(grid)


def marked_exits(grid: bytes, maze: Maze) -> list[Cell]:
    return [exit for exit in maze.exits if grid[maze.index(exit)] == PATH]


def cost_of_marks(grid: bytes, maze: Maze) -> int | None:
    """Return what the cells marked as the path cost, or None if there are none."""
    if PATH not in grid:
        return None
    return maze.cost_of([maze.start, *(c for c in path_cells(grid, maze) if c != maze.start)])


def marks_fault(grid: bytes, maze: Maze, strategy: Strategy) -> Fault | None:
    """Can the open cells that are marked as the path be walked, once each, from start to exit?"""
    if grid[maze.index(maze.start)] != PATH:
        return Fault(phrase("the start is not marked as part of the path"), maze.start)
    exit, *others = marked_exits(grid, maze) or [NOWHERE]
    if others:
        said = sentence("the exits {cell} and {there} are both marked; a path ends at its first")
        return Fault(said, exit).about(there=others[0])
    orders = islice(permutations(strategy), 24)
    if exit in maze and any(_walks_in_order(grid, maze, exit, order) for order in orders):
        return None
    if grid.count(PATH) > limits.TANGLED_CELLS:
        raise NoAnswerError(phrase(_TOO_MANY, limit=limits.TANGLED_CELLS), review=True)
    cells = set(path_cells(grid, maze))
    onward: Links = {cell: [] for cell in cells}
    touching: Links = {cell: [] for cell in cells}
    for cell in cells - {exit}:
        for other in (way.beyond(cell) for way in strategy if not maze.has_wall(cell, way)):
            if other in cells:
                onward[cell].append(other)
                if other not in touching[cell]:
                    touching[cell].append(other)
                    touching[other].append(cell)
    if fault := _plain_fault(onward, touching, maze.start, exit):
        return fault
    is_possible = has_diagonals(strategy) or _colours_balance(cells, maze.start, exit)
    if is_possible and _search(onward, touching, maze.start, exit):
        return None
    return Fault(
        phrase("the cells marked as the path cannot be walked as one path; some are dead ends")
    )


def _walks_in_order(grid: bytes, maze: Maze, end: Cell, order: Strategy) -> bool:
    """The path of any fixed-order search is retraced by always taking the first way on."""
    # A spare column and a spare row catch every step off the grid.
    width, rows = maze.cols + 1, split_rows(grid.translate(_PATH_FLAGS), maze.cols)
    left = bytearray(b"\0").join([*rows, bytes(width)])
    here, exit = (row * width + col for row, col in (maze.start, end))
    steps, left[here] = [way.down * width + way.right for way in order], False
    ways = dict(zip(steps, order, strict=True)) if maze.sides else None
    while here != exit:
        for step in steps:
            if left[here + step] and not (ways and maze.has_wall(divmod(here, width), ways[step])):
                here += step
                left[here] = False
                break
        else:
            return False
    return True not in left


def _plain_fault(onward: Links, touching: Links, start: Cell, exit: Cell) -> Fault | None:
    reached, queue = {start}, [start]
    for cell in queue:
        queue += (new := [other for other in onward[cell] if other not in reached])
        reached.update(new)
    if exit not in reached:
        return Fault(sentence("the path breaks off at {cell}, short of the exit"), queue[-1])
    if apart := onward.keys() - reached:
        return Fault(sentence("{cell} is marked, but is not on the way"), min(apart))
    for cell in queue[1:]:
        if cell != exit and len(touching[cell]) < 2:
            return Fault(sentence("{cell} is marked as the path, but it is a dead end"), cell)
    return None


def _colours_balance(cells: set[Cell], start: Cell, exit: Cell) -> bool:
    """Straight steps alternate between the colours of a chessboard."""

    def colour(cell: Cell) -> int:
        return 1 if sum(cell) % 2 else -1

    return 2 * sum(map(colour, cells)) == colour(start) + colour(exit)


def _search(onward: Links, touching: Links, start: Cell, exit: Cell) -> bool:
    """Try the orders, tightest corner first. That can take for ever, so it is bounded."""
    left = set(onward) - {start}

    def ways_on(cell: Cell) -> int:
        return sum(other in left for other in touching[cell])

    def choices(here: Cell) -> Iterator[Cell]:
        # A neighbour with one other way out must be next, or it is stranded.
        tight = [c for c in touching[here] if c in left and c != exit and ways_on(c) < 2]
        options = [c for c in onward[here] if c in left and (c != exit or len(left) == 1)]
        return iter(sorted((c for c in options if tight in ([], [c])), key=ways_on))

    trail = [(start, choices(start))]
    for _ in range(_SEARCH_STEPS + 2 * len(onward)):
        cell = next(trail[-1][1], None)
        if cell == exit:
            return True
        if cell is not None:
            left.remove(cell)
            trail.append((cell, choices(cell)))
            continue
        left.add(trail.pop()[0])
        if not trail:
            return False
    raise NoAnswerError(
        phrase("the marked cells are too tangled to follow; list the path's cells in order"),
        review=True,
    )
