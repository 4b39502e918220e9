"""Reading and writing a drawing of rooms, whose walls stand between the cells.

Without the last character of each line, a drawing repeats at a fixed pitch. One slice then holds
the same spot of every room, so nothing here loops over the rooms.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mazetool.maze import SIDES, Direction, Maze, size_complaint, split_rows, symbol_rows
from mazetool.problems import MazetoolError, Problem
from mazetool.spec.hints import typing_hint
from mazetool.wording import listed

_WIDTH = 2  # of a room, where a maze has no drawing of its own
_SHAPE_HINT = "draw corners with +, and walls with - and |; `mazetool import --rooms` reads others"
_BLANK_AS_ZERO = bytes.maketrans(b" .", b"\0\0")


class Rooms(NamedTuple):
    rows: int
    cols: int
    sides: bytes  # as in a Maze
    symbols: str  # what stands in each room, with . for nothing
    lines: tuple[str, ...]  # without the margin, and all of one length


class RoomsError(MazetoolError):
    """A slip in a drawing. `line` and `col` count its characters from 0."""

    line = col = 0


def read_rooms(typed: Sequence[str], symbols: str = "SE") -> Rooms:
    """Read the lines of a drawing, in which a room may hold one of `symbols`."""
    lines = _squared(typed)
    pitch = lines[0].index("+", 1)
    rows, cols = len(lines) // 2, len(lines[0]) // pitch
    if complaint := size_complaint(rows, cols):
        raise _slip(0, 0, complaint)
    encoded = [line.encode("ascii", "replace") for line in lines]
    across, inside = (b"".join([line[:-1] for line in encoded[n::2]]) for n in (0, 1))
    floors, rights = across[1::pitch], b"".join([line[pitch::pitch] for line in encoded[1::2]])
    contents = [inside[spot::pitch] for spot in range(1, pitch)]
    held = _merged(spots.translate(_BLANK_AS_ZERO) for spots in contents)
    blanks = sum(spots.count(b" ") + spots.count(b".") for spots in contents)
    if (
        (across[::pitch] + bytes(line[-1] for line in encoded[::2])).translate(None, b"+")
        or floors.translate(None, b"- ")
        or any(across[spot::pitch] != floors for spot in range(2, pitch))
        or (inside[::pitch] + rights).translate(None, b"| ")
        or held.translate(None, b"\0" + symbols.encode())
        or blanks + len(held) - held.count(0) != len(held) * (pitch - 1)  # two in one room
    ):
        raise _first_slip(lines, pitch, symbols)
    drawn = floors[cols:], rights, floors[:-cols], inside[::pitch]  # in the order of SIDES
    sides = _merged(
        walls.translate(bytes.maketrans(b" -|", bytes([0, bit, bit])))
        for walls, bit in zip(drawn, SIDES.values(), strict=True)
    )
    return Rooms(rows, cols, sides, held.replace(b"\0", b".").decode(), tuple(lines))


def drawing_of(maze: Maze, marks: bytes | None = None) -> list[str]:
    """Draw a maze of rooms with its ends, and with * on the path and x in dead ends if marked."""
    cols = maze.cols
    pitch = len(maze.drawing[0]) // cols if maze.drawing else _WIDTH + 1

    def walls(sides: bytes, way: Direction, symbol: str) -> bytes:
        return sides.translate(bytes(ord(symbol if n & SIDES[way] else " ") for n in range(256)))

    floors = walls(maze.sides[:cols], Direction.UP, "-") + walls(maze.sides, Direction.DOWN, "-")
    across = bytearray(b"+") * (len(floors) * pitch)
    for spot in range(1, pitch):
        across[spot::pitch] = floors
    inside = bytearray(b" ") * (len(maze.sides) * pitch)
    inside[::pitch] = walls(maze.sides, Direction.LEFT, "|")
    inside[pitch // 2 :: pitch] = b"".join(symbol_rows(marks or maze.walls, maze)).replace(
        b".", b" "
    )
    ends = walls(maze.sides[cols - 1 :: cols], Direction.RIGHT, "|").decode()
    lines = [""] * (2 * maze.rows + 1)
    lines[::2] = [line.decode() + "+" for line in split_rows(bytes(across), cols * pitch)]
    lines[1::2] = [
        line.decode() + end
        for line, end in zip(split_rows(bytes(inside), cols * pitch), ends, strict=True)
    ]
    return lines


def _merged(grids: Iterable[bytes]) -> bytes:
    """Combine the bits of grids of one size, cell by cell."""
    bits = size = 0
    for grid in grids:
        bits, size = bits | int.from_bytes(grid, "little"), len(grid)
    return bits.to_bytes(size, "little")


def _squared(typed: Sequence[str]) -> list[str]:
    """Cut the margin off, and pad the lines that end early in a door."""
    top = typed[0].strip(" \t") if typed else ""
    if not top.startswith("+") or top.find("+", 1) < 2:
        raise _slip(0, 0, "rooms must start with a line of corners, such as +--+--+", _SHAPE_HINT)
    if len(typed) % 2 == 0 or len(typed) == 1:
        hint = "lines of corners and lines of rooms take turns, and corners come first and last"
        raise _slip(len(typed) - 1, 0, "rooms has a line too few or too many", hint)
    margin = typed[0].index("+")
    lines = [line[margin:].rstrip(" \t") for line in typed]
    for number, line in enumerate(lines):
        is_short = len(line) < len(top) and number % 2 == 0
        if is_short or len(line) > len(top) or typed[number][:margin].strip(" \t"):
            message = f"line {number + 1} of rooms does not line up with the first"
            raise _slip(number, 0, message, "all rooms have one width, with + at each corner")
    if (len(top) - 1) % top.index("+", 1):
        raise _slip(0, 0, "the rooms are not all of one width", "put a + at each corner")
    return [line.ljust(len(top)) for line in lines]


def _first_slip(lines: list[str], pitch: int, symbols: str) -> RoomsError:
    """Find the character at fault in a drawing that is known to have one."""
    for number, line in enumerate(lines):
        for col, found in enumerate(line):
            before = line[col - col % pitch + 1 : col]  # in the same room or wall
            if col % pitch == 0:
                allowed, place = ("| ", "between two rooms") if number % 2 else ("+", "at a corner")
                hint = _SHAPE_HINT
            elif number % 2 == 0:
                allowed, place = before[:1] or "- ", "in a wall"
                hint = "from corner to corner, a wall is all - and a gap is all spaces"
            else:
                allowed, place = " ." + ("" if before.strip(" .") else symbols), "in a room"
                hint = f"a room is empty or holds one {listed(symbols, 'or')}; a | goes under a +"
            if found not in allowed:
                shown = {" ": "a space", "\t": "a tab"}.get(found, f"'{found}'")
                message = f"line {number + 1} of rooms has {shown} {place}"
                return _slip(number, col, message, typing_hint(found) or hint)
    raise AssertionError("the drawing has no slip")


def _slip(line: int, col: int, message: str, hint: str = "") -> RoomsError:
    error = RoomsError(Problem("", message, hint))
    error.line, error.col = line, col
    return error
