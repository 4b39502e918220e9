"""A drawing, where a character's column says which cell it is, and a space may be one too."""

import re
from collections import Counter
from itertools import islice

from mazetool.importers.sketch import Grid, Line, Source

_DOTS_HINT = "remove them, or write . for each cell"


def split_drawing(source: Source, lines: list[Line], pads: bool, cell_size: int | None) -> Grid:
    filled = [line for line in lines if line.text.strip()]
    # Where a space is no cell, an empty line is no row.
    has_gaps = any(" " in text.strip() for _, text in filled)
    _check_no_row_of_spaces(source, filled)
    if not has_gaps or filled == lines[::2]:
        lines = filled
    if not (has_gaps or pads) and len({len(text.strip()) for _, text in lines}) == 1:
        lines = _stripped_unless_staggered(lines)
    return _side_by_side(source, lines, pads, cell_size)


def spacing(lines: list[Line]) -> int:
    """The distance from one cell to the next, where only spaces ever stand between them."""
    width = max(len(text.rstrip()) for _, text in lines)
    for pitch in (4, 3, 2):
        between = (text[gap::pitch] for _, text in lines for gap in range(1, pitch))
        if width > 3 * pitch and not any(map(str.strip, between)):
            return pitch
    return 1


def without_margins(
    source: Source, lines: list[Line], walkable: set[str], hint: str = ""
) -> list[Line]:
    """Spaces beside the drawing are dropped. Where a walk could get at them, they are in doubt."""
    drawn = [line for line in lines if line.text.strip()]
    left = min(len(text) - len(text.lstrip(" ")) for _, text in drawn)
    right = max(len(text.rstrip()) for _, text in drawn)
    for edge, is_margin in (
        (left, left > 0),
        (right - 1, all(len(text) > right for _, text in drawn)),
    ):
        for offset, text in drawn if is_margin else ():
            if text[edge : edge + 1] in walkable and len(text) >= right:
                message = "the spaces beside this open cell could be cells or a margin"
                raise source.error(offset + edge, message, hint or _DOTS_HINT)
    return [Line(offset + left, text[left:right]) for offset, text in lines]


def _stripped_unless_staggered(lines: list[Line]) -> list[Line]:
    """Rows of one length that hold two common symbols have no use for spaces."""
    counts = Counter("".join(text.strip() for _, text in lines[:50]))
    if sum(count > 1 for count in counts.values()) < 2:
        return lines
    return [line.stripped() for line in lines]


def _side_by_side(source: Source, lines: list[Line], pads: bool, cell_size: int | None) -> Grid:
    is_oblong = len({len(text) for _, text in lines}) == 1
    if not (is_oblong and cell_size == 1):
        hint = "if they are cells, add --cell-size 1; or else remove them"
        may_be_cells = is_oblong and spacing(lines) == 1  # spaced out, only some of them would be
        lines = without_margins(source, lines, set(" ."), hint if may_be_cells else "")
    width = max(len(text) for _, text in lines)
    pitch = cell_size or spacing(lines)
    source.check_size(len(lines), -(-width // pitch))
    if not cell_size and pitch == 1:
        _check_not_nearly_spaced(source, lines)
    if not (pads or _is_cs50(lines)):
        _check_short_lines(source, lines, width, pitch)
    rows = [text.ljust(width) for _, text in lines]
    if not cell_size and pitch == 1 and _is_doubled(rows):
        hint = "add --cell-size 2 if a cell is two characters wide, or else --cell-size 1"
        raise source.error(lines[0].offset, "every symbol is written twice", hint)
    if cell_size and cell_size > 1:  # an end may stand anywhere in its cell
        rarity = Counter("".join(rows)).__getitem__
        starts = range(0, width, pitch)
        rows = [
            "".join(min(row[at : at + pitch].strip() or " ", key=rarity) for at in starts)
            for row in rows
        ]
    else:
        rows = [row[::pitch] for row in rows]
    return Grid(source, rows, lambda cell: lines[cell[0]].offset + cell[1] * pitch)


def _is_cs50(lines: list[Line]) -> bool:
    """In CS50's mazes, what a short line lacks is open."""
    text = "".join(line.text for line in lines)
    return text.count("A") == text.count("B") == 1 and set(text) - set("#█") == set("AB ")


def _check_no_row_of_spaces(source: Source, lines: list[Line]) -> None:
    """Beside an edge with a gap in it, a whole line of spaces could be walked along."""
    first, last = lines[0], lines[-1]
    spaces = f" {{{max(len(text.strip()) for _, text in lines)},}}"
    above = source.text[: first.offset].removesuffix("\n").rpartition("\n")[2]
    below = source.text[last.offset :].partition("\n")[2].partition("\n")[0]
    for edge, beside in ((first, above), (last, below)):
        if " " in edge.text and re.fullmatch(spaces, beside):
            message = "the line of spaces beside this row could be open cells or a margin"
            raise source.error(edge.offset, message, "remove it, or write . for each cell")


def _check_not_nearly_spaced(source: Source, lines: list[Line]) -> None:
    """One slip in a spaced grid must not turn all its spaces into cells."""
    astray = [line for line in lines if line.text[1::2].strip()]
    is_framed = lines[0] in astray and lines[-1] in astray  # as a maze of upright corridors is
    if astray and not is_framed and 3 * len(astray) <= len(lines) and len(lines[0].text) > 6:
        top = next(text for _, text in lines if not text[1::2].strip())
        if top[::2].strip().count(" ") <= 1 < len(top[::2].strip()) - 2:
            message = "the other rows have a space after every cell, and this one has not"
            hint = "space this row like the others; or if every space is a cell, add --cell-size 1"
            raise source.error(astray[0].offset, message, hint)


def _check_short_lines(source: Source, lines: list[Line], width: int, pitch: int) -> None:
    """An editor trims the spaces of a way out. Any other short line has lost a character."""
    widths = [-(-len(text) // pitch) for _, text in lines]
    full = -(-width // pitch)
    short = [count for count in widths if count < full]
    has_gaps = any(" " in text[::pitch].strip() for _, text in lines)
    is_trimmed = len(short) <= 2 and 2 * len(short) < len(lines) and 0 not in short
    if not (has_gaps and is_trimmed and full - 1 not in short):
        hint = "if open cells were trimmed from the ends of lines, add --cells open=space"
        source.check_widths(lines, widths, hint if has_gaps else "")


def _is_doubled(rows: list[str]) -> bool:
    if len(rows[0]) < 8 or len(rows[0]) % 2 or len(rows) < 3:
        return False
    pairs = (pair for row in rows for pair in zip(row[::2], row[1::2], strict=True))
    unlike = list(islice((pair for pair in pairs if pair[0] != pair[1]), 3))
    text = "".join(rows)
    is_ends = len(unlike) < 3 and all(min(map(text.count, pair)) == 1 for pair in unlike)
    # A 0/1 grid is never drawn wide.
    return is_ends and not {"0", "1"} <= set(text)
