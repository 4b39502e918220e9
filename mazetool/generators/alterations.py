"""Changes to a generated grid: loops, an even size, and a cut that leaves no path."""

from dataclasses import replace

from mazetool.engine import search
from mazetool.generators.perfect import Chance, doors, shuffled
from mazetool.maze import DEFAULT_STRATEGY, OPEN, WALL, Direction, Maze, split_rows, transpose


def most_loops(rows: int, cols: int) -> int:
    """How many doors a perfect maze leaves shut. Opening one makes one loop."""
    return ((rows - 1) // 2 - 1) * ((cols - 1) // 2 - 1)


def add_loops(grid: bytearray, cols: int, count: int, random: Chance) -> None:
    shut = [door for door in doors(len(grid) // cols, cols) if grid[door] == WALL]
    for door in shuffled(shut, random)[:count]:
        grid[door] = OPEN


def widened(grid: bytes, cols: int, random: Chance) -> bytes:
    """Add a column, as `heightened` adds a row."""
    rows = len(grid) // cols
    return transpose(heightened(transpose(grid, cols), rows, random), rows)


def heightened(grid: bytes, cols: int, random: Chance) -> bytes:
    """Add a row without adding a loop, by doubling a line of wall with its doors.

    The border stays one cell thick, and the last cell inside it stays open for the exit.
    """
    lines = split_rows(grid, cols)
    if len(lines) > 3:
        doubled = 2 + 2 * int(random() * (len(lines) // 2 - 1))
        lines.insert(doubled, lines[doubled])
    else:  # a single corridor has no such line, so it gets a step to the side
        lines.insert(2, bytes([WALL] * (cols - 2) + [OPEN, WALL]))
    return b"".join(lines)


def cut_off(maze: Maze, with_diagonals: bool, random: Chance) -> Maze:
    """Wall off a region round the exit, with only the walls that the start could reach."""
    ways = tuple(Direction) if with_diagonals else DEFAULT_STRATEGY
    outwards = search(replace(maze, start=maze.exit, exit=maze.start), ways, "bfs")
    if not outwards.solved:
        return maze
    size = len(ways) + 1 + int(random() * outwards.visited / 3)
    region = list(map(outwards.board.cell, outwards.order[:-1][:size]))
    walls = bytearray(maze.walls)
    for cell in region:
        walls[maze.index(cell)] = WALL
    reached = search(replace(maze, walls=bytes(walls)), ways).marks
    for cell in region:
        touches = (reached[maze.index(way.beyond(cell))] > WALL for way in ways)
        if cell == maze.exit or not any(touches):
            walls[maze.index(cell)] = OPEN
    return replace(maze, walls=bytes(walls))


def shut_filled_rooms(maze: Maze) -> Maze:
    """Wall in each room that holds a block, as a maze of rooms has walls only between them."""
    walls, cols = bytearray(maze.walls), maze.cols
    for row in range(1, maze.rows, 2):
        for room in range(row * cols + 1, (row + 1) * cols, 2):
            if walls[room] == WALL:
                walls[room - 1] = walls[room + 1] = walls[room - cols] = walls[room + cols] = WALL
    return replace(maze, walls=bytes(walls))
