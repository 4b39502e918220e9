"""Thin walls between rooms. Posts and walls become cells too: '#' if they stand, or a space.

o---o---o       ___       #####
| S   G |  or  |___|  ->  #S G#
o---o---o                 #####
"""

import re
from itertools import pairwise
from math import gcd

from mazetool.importers.sketch import Grid, Line, Source
from mazetool.maze import Cell

_HINT = "posts are o or +, walls are --- and |, and a room may hold one symbol or a trail of *"
_POSTS_AND_WALLS = re.compile(r" *[o+][^-]*-.*[o+].*")
_PLAIN = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")  # the characters that draw boxes
    | dict.fromkeys("─━═", "-")
    | dict.fromkeys("│┃║", "|")
    | {"\xa0": " "}
)
_ROOF = re.compile(r"[ _.]*_[ _.]*")


def has_thin_walls(lines: list[Line]) -> bool:
    top, *below = (text.translate(_PLAIN) for _, text in lines[:4])
    if not any("|" in text for text in below):
        return False
    return bool(_POSTS_AND_WALLS.fullmatch(top)) or _is_underlined(lines)


def split_thin(source: Source, lines: list[Line], named: dict[str, str]) -> Grid:
    """A trail is rubbed out, unless `named` gives its symbol another meaning."""
    if _is_underlined(lines):
        return _underlined(source, lines)
    trail = "*.·" + "x" * any("*" in text for _, text in lines)  # our results mark dead ends x
    trail += "o" * lines[0].text.translate(_PLAIN).lstrip().startswith("+")
    meanings = dict.fromkeys(trail, "open") | named
    plain = _PLAIN | {ord(s): " " for s, m in meanings.items() if m == "open" and len(s) == 1}
    lines = [Line(offset, text.translate(plain).rstrip()) for offset, text in lines]
    across, down = _post_columns(source, lines), _post_lines(source, lines)
    source.check_size(2 * len(down) - 1, 2 * len(across) - 1)
    columns, bands = _spans(across), _spans(down)
    rows = [
        _as_one(source, lines[band], columns, has_posts=number % 2 == 0)
        for number, band in enumerate(bands)
    ]

    def locate(cell: Cell) -> int:
        (offset, text), span = lines[bands[cell[0]]][0], columns[cell[1]]
        first: int = span.start
        return offset + max(first, text.find(rows[cell[0]][cell[1]], first, span.stop))

    return Grid(source, rows, locate)


def _post_columns(source: Source, lines: list[Line]) -> list[int]:
    posts = [post.start() for post in re.finditer("[o+]", lines[0].text)]
    if len(posts) < 2 or lines[0].text[: posts[0]].strip():
        hint = "it looks like +--+--+ or o---o---o"
        raise source.error(lines[0].offset, "this line does not start with two posts", hint)
    uprights = {found.start() for _, text in lines for found in re.finditer("[+|]", text)}
    inside = {column for column in uprights if posts[0] < column < posts[-1]}
    return _evenly(sorted({*posts, *inside})) or posts


def _post_lines(source: Source, lines: list[Line]) -> list[int]:
    posts = [n for n, (_, text) in enumerate(lines) if re.search(r"[-+]|^ *o", text)]
    if len(posts) < 2 or posts[-1] != len(lines) - 1:
        message = "the maze must end with a line of posts below its cells"
        raise source.error(lines[-1].offset, message)
    for above, below in pairwise(posts):
        if below == above + 1:
            raise source.error(lines[below].offset, "a line of rooms belongs here", _HINT)
    return _evenly(posts) or posts


def _evenly(places: list[int]) -> list[int]:
    """With the posts that are not drawn because no walls meet there. Empty if rooms are uneven."""
    pitch = gcd(*(place - places[0] for place in places))
    return list(range(places[0], places[-1] + 1, pitch)) if pitch > 1 else []


def _spans(posts: list[int]) -> list[slice]:
    """Each post, and what lies between it and the next."""
    edges = [edge for post in posts for edge in (post, post + 1)]
    return [slice(*pair) for pair in pairwise(edges)]


def _as_one(source: Source, lines: list[Line], columns: list[slice], has_posts: bool) -> str:
    """The lines of a tall room have the same walls, and one of them may hold a symbol."""
    row, *others = (_row(source, line, columns, has_posts) for line in lines)
    for line, other in zip(lines[1:], others, strict=True):
        if row[::2] != other[::2] or any(
            " " not in pair for pair in zip(row[1::2], other[1::2], strict=True)
        ):
            raise source.error(line.offset, "this line does not continue the rooms above", _HINT)
        row = "".join(map(max, row, other, strict=False))
    return row


def _row(source: Source, line: Line, columns: list[slice], has_posts: bool) -> str:
    indent, end = columns[0].start, columns[-1].stop
    text = line.text.ljust(end)
    if stray := re.search("[^ ]", text[:indent].ljust(end) + text[end:]):
        raise source.error(line.offset + stray.start(), "this stands outside the maze's posts")
    # On a post's column, and between two of them.
    walls = ["[-o+|]", "-+"] if has_posts else [r"\|", "(?!)"]
    wanted = ["a post", "a whole wall or a gap"] if has_posts else ["| or a gap", "one symbol"]
    symbols = []
    for number, span in enumerate(columns):
        is_between, piece = number % 2, text[span]
        is_post = has_posts and not is_between
        mark = piece.strip(" ") or " "
        stands_alone = is_post and not text[max(0, span.start - 1) : span.stop + 1].strip()
        if stands_alone or re.fullmatch(walls[is_between], piece):
            mark = "#"
        elif len(mark) != 1 or mark in "-|" or is_post or not piece:
            message = f"'{piece}' stands where {wanted[is_between]} belongs"
            raise source.error(line.offset + min(span.start, len(line.text)), message, _HINT)
        symbols.append(mark)
    return "".join(symbols)


def _is_underlined(lines: list[Line]) -> bool:
    """Walls of | between the rooms of a line, and of _ below them."""
    if len(lines) < 3 or not _ROOF.fullmatch(lines[0].text):
        return False
    return "_" in lines[-1].text and all(set(text) <= set("_| .") for _, text in lines)


def _underlined(source: Source, lines: list[Line]) -> Grid:
    indent = min(len(text) - len(text.lstrip()) for _, text in lines[1:])
    texts = [text[indent:].rstrip() for _, text in lines]
    bars = {bar.start() for text in texts for bar in re.finditer(r"\|", text)}
    width = max(bars, default=0)
    pitch = next((n for n in (4, 3, 2) if all(bar % n == 0 for bar in bars)), 0)
    if not (pitch and width) or max(map(len, texts)) > width + 1:
        raise source.error(lines[1].offset, "the walls drawn with | are not evenly spaced")
    source.check_size(2 * len(lines) - 1, 2 * width // pitch + 1)
    rows = []
    for (offset, _), drawn in zip(lines, texts, strict=True):
        text = drawn.ljust(width + 1)
        floors = [set(text[at : at + pitch - 1]) for at in range(1, width, pitch)]
        if any(floor not in ({"_"}, {" "}) for floor in floors):
            raise source.error(offset, "a wall in this line is only partly drawn")
        rows.append(" ".join("#" if side == "|" else " " for side in text[::pitch]))
        rows.append("#" + "".join("##" if "_" in floor else " #" for floor in floors))
    return Grid(source, rows[1:], lambda cell: lines[(cell[0] + 1) // 2].offset)
