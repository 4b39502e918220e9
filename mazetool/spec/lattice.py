"""Blocks that stand for rooms: a room at each odd row and odd column, with its walls around it."""

import re

from mazetool.maze import SIDES, WALL, Cell, Maze, split_rows


def rooms_of(blocks: Maze) -> Maze:
    """Turn a maze of blocks, with odd sides, into one of rooms."""
    lines, rows, cols = split_rows(blocks.walls, blocks.cols), blocks.rows // 2, blocks.cols // 2
    sides = 0  # one number with a byte for each room, so that all are worked on at once
    for way, bit in SIDES.items():
        beside = [line[1 + way.right :: 2][:cols] for line in lines[1 + way.down :: 2][:rows]]
        sides += bit * int.from_bytes(b"".join(beside), "big")
    ends = room_at(blocks.start, blocks), room_at(blocks.exit, blocks)
    return Maze(rows, cols, bytes(rows * cols), *ends, sides=sides.to_bytes(rows * cols, "big"))


def room_at(cell: Cell, blocks: Maze) -> Cell:
    """Return the room that a block stands for. A door stands for the room behind it."""
    return min(cell[0], blocks.rows - 2) // 2, min(cell[1], blocks.cols - 2) // 2


def stands_for_rooms(blocks: Maze) -> bool:
    """Say whether every room is open, and a post stands wherever two walls meet."""
    lines = split_rows(blocks.walls, blocks.cols)
    if any(side < 3 or side % 2 == 0 for side in (blocks.rows, blocks.cols)):
        return False
    missing_posts = (
        (row, 2 * gap.start())
        for row in range(0, blocks.rows, 2)
        for gap in re.finditer(b"\0", lines[row][::2])
    )
    return not any(WALL in line[1::2] for line in lines[1::2]) and all(
        sum(cell in blocks and not blocks.is_open(cell) for cell in _around(post)) < 2
        for post in missing_posts
    )


def _around(cell: Cell) -> list[Cell]:
    return [way.beyond(cell) for way in SIDES]
