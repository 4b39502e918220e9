"""The printed lists of cells or directions, and how plainly each is meant as the answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mazetool.grading.reading.statements import LONGEST_LABEL, is_no_path_line, subject_of
from mazetool.maze import BY_STEP, Cell, Maze, Strategy, has_diagonals
from mazetool.notation import Form, Notation
from mazetool.records import NoAnswerError
from mazetool.spec.directions import NAMES, read_directions
from mazetool.wording.phrases import phrase

NEVER, POSSIBLE, LIKELY, OFFERED = range(4)

_NUMBER = r"-?[0-9]{1,9}(?![0-9])"
_FIELD = rf"""['"]? ((?i:row|col|column|[rcxyij])) ['"]? \ ?[=:]?\ ? ({_NUMBER})"""
_CELL = re.compile(
    rf"""(?<![0-9]) ({_NUMBER}) (?:\s*[,，]\s*|\]\[) ({_NUMBER})
         | [(\[]\ * ({_NUMBER}) \ + ({_NUMBER}) \ *[)\]]
         | (?<!\w) (?: [\w.]{{1,40}}+ \ ?[(\[{{]\ ? (?=['"\w]{{1,8}}\ ?[=:]) )?  # as in 'Point[x='
           {_FIELD} [,\ ]* {_FIELD}""",
    re.VERBOSE,
)
_LONE_CELL = re.compile(rf"([^0-9]*?|.*[:：?]\s*)({_NUMBER})[ \t]+({_NUMBER})\s*")
_BETWEEN = re.compile(r"""[-\s,，;、<>=→←.()（）\[\]{}'"]*""")
_WORD = re.compile(r"[^\W\d_]+")
_AFTERWORD = re.compile(r"\s\((?=[^()0-9]*[0-9])[^()]*\)[\s.]*$")  # as in 'DRRD (4 moves)'
_INTRODUCES = re.compile(r"""(?:[:：=?>]|\bis|\bare)[\s\[({'"]*$""")


@dataclass(slots=True)
class Listing:
    route: list[Cell]  # in the order given
    label: str
    first_line: int
    last_line: int
    is_cells: bool


def rank(listing: Listing, maze: Maze, form: Form) -> int:
    """Tell how plainly a list is meant as the answer, from NEVER to OFFERED."""
    route, label, subject = listing.route, listing.label, subject_of(listing.label)
    if subject == "search":
        return NEVER
    if is_whole(listing, maze, form):  # even after 'Number of walls:', which is then a prompt
        return OFFERED if subject == "answer" else LIKELY
    if subject == "maze":
        return NEVER
    if len(route) == 1:
        is_an_end = route[0] == maze.start or maze.is_exit(route[0])
        return POSSIBLE if subject == "answer" and is_an_end else NEVER
    if not listing.is_cells and len(route) == 2 and _WORD.search(label):  # as in 'Again? n'
        return POSSIBLE if subject == "answer" else NEVER
    if subject == "answer":
        return LIKELY if _is_prose(label) else OFFERED
    if listing.is_cells:
        return LIKELY if maze.start in (route[0], route[-1]) and not _is_prose(label) else POSSIBLE
    return POSSIBLE if len(route) > 3 else NEVER  # 'we' is a word as well


def visits_among(listings: list[Listing], maze: Maze) -> list[Listing]:
    """Return the pieces of the one list of visits, between which other lines may stand.

    Pieces with the same label belong together. Raises NoAnswerError if several lists could be it.
    """
    lists: dict[str, list[Listing]] = {}
    for listing in (
        found
        for found in listings
        if subject_of(found.label) != "maze" or found.route[0] == maze.start
    ):
        pieces = lists.setdefault(_words(listing.label), [])
        if listing.route[0] == maze.start and [len(piece.route) for piece in pieces] == [1]:
            pieces.clear()  # a lone cell above the start may be the maze's size
        pieces.append(listing)

    def plainness(label: str) -> tuple[bool, bool, int]:
        pieces, subject = lists[label], subject_of(lists[label][0].label)
        by_label = {"search": 3, None: 1}.get(subject, 0) if label else 2
        is_long = len(pieces) > 1 or len(pieces[0].route) > 1
        return is_long, pieces[0].route[0] == maze.start, by_label

    best = max(map(plainness, lists), default=None)
    found = [pieces for label, pieces in lists.items() if plainness(label) == best]
    if found[1:] or any(p.route[1:] and p.route[0] == maze.start for f in found for p in f[1:]):
        raise NoAnswerError(phrase("there are several lists of cells; print only the visits"))
    return found[0] if found else []


def is_whole(listing: Listing, maze: Maze, form: Form) -> bool:
    """Tell whether a list begins and ends where a path should."""
    first, last = listing.route[0], listing.route[-1]
    if form.backwards:
        first, last = last, first
    return first == maze.start and maze.is_exit(last)


def _may_begin(cell: Cell, maze: Maze, form: Form) -> bool:
    return maze.is_exit(cell) if form.backwards else cell == maze.start


def named_cell(fields: dict[str, int], notation: Notation) -> Cell | None:
    """Read a cell from fields: by name where the names tell, and otherwise in their order."""
    fields = {name.lower().strip("_"): number for name, number in fields.items()}
    by_name = [("row", "col"), ("row", "column"), ("r", "c")]
    for row, col in by_name + ([("y", "x")] if notation.axes == "x,y" else []):
        if row in fields and col in fields:
            return fields[row] - notation.origin, fields[col] - notation.origin
    if "x" in fields and "y" in fields:
        fields = {name: number for name, number in fields.items() if name in ("x", "y")}
    return notation.read(*fields.values()) if len(fields) == 2 else None


def listings_in(lines: list[str], maze: Maze, form: Form, strategy: Strategy) -> list[Listing]:
    """Find the lists of the kind that the form takes, in the order printed."""
    found: list[Listing] = []
    heading, previous = "", 0  # a label that stands alone, and the last line that is not blank
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            heading = heading if number == previous + 1 else ""
            continue
        last = found[-1] if found and found[-1].last_line == previous else None
        # An assignment's text for "no path" may look like a cell or a direction.
        if not (form.no_path and is_no_path_line(line, form)):
            for listing in _on_line(line, number, maze, form, strategy):
                if not (last and _extend(last, listing, maze, form)):
                    listing.label = listing.label if _WORD.search(listing.label) else heading
                    found.append(listing)
        heading, previous = line[-LONGEST_LABEL:] if line.rstrip()[-1] in ":：" else "", number
    return [_from_its_exit(listing, maze, form) for listing in found]


def _from_its_exit(listing: Listing, maze: Maze, form: Form) -> Listing:
    """Move backward directions to the exit from which they reach the start, if there is one."""
    if listing.is_cells or not form.backwards:
        return listing
    down, right = maze.start[0] - listing.route[-1][0], maze.start[1] - listing.route[-1][1]
    moved = [(row + down, col + right) for row, col in listing.route]
    return replace(listing, route=moved) if maze.is_exit(moved[0]) else listing


def cells_in(line: str, notation: Notation) -> tuple[str, list[Cell]]:
    """Return the text before the line's longest run of cells, and that run."""
    runs: list[tuple[int, list[Cell]]] = []
    end = 0
    for found in _CELL.finditer(line):
        if not found[5]:
            cell = notation.read(int(found[1] or found[3]), int(found[2] or found[4]))
        elif named := named_cell({found[5]: int(found[6]), found[7]: int(found[8])}, notation):
            cell = named
        else:
            continue
        if not runs or not _BETWEEN.fullmatch(line, end, found.start()):
            runs.append((found.start(), []))
        runs[-1][1].append(cell)
        end = found.end()
    if runs:
        begin, cells = max(reversed(runs), key=lambda run: len(run[1]))
        return line[:begin], cells
    if len(line) < 1000 and (lone := _LONE_CELL.fullmatch(line)):
        return lone[1], [notation.read(int(lone[2]), int(lone[3]))]
    return line, []


def _on_line(line: str, at: int, maze: Maze, form: Form, strategy: Strategy) -> Iterator[Listing]:
    """Yield the lists on one line: the directions that end it, or else its cells."""
    label, text = _directions_in(line) if form.kind not in ("cells", "visits") else ("", "")
    if text:
        may_be_words = _is_prose(label) and not text.isupper()  # as in 'I give up'
        for words in filter(None, _paths_in(text) if form.all_paths else [_WORD.findall(text)]):
            first = (maze.exits or [maze.start])[0] if form.backwards else maze.start
            listing = Listing(_walked(first, words, strategy), label, at, at, is_cells=False)
            if not may_be_words or is_whole(_from_its_exit(listing, maze, form), maze, form):
                yield listing
    elif form.kind != "directions":
        label, cells = cells_in(line, form.notation)
        numbered = enumerate(cells if form.all_paths else [])
        cuts = [n for n, cell in numbered if n and _may_begin(cell, maze, form)]
        for begin, end in zip([0, *cuts], [*cuts, None], strict=True) if cells else ():
            yield Listing(cells[begin:end], label[-LONGEST_LABEL:], at, at, is_cells=True)


def _extend(last: Listing, new: Listing, maze: Maze, form: Form) -> bool:
    """Add a line's list to the one above it, if it carries that on. Tell whether it did."""
    (row, col), end, height = new.route[0], last.route[-1], last.last_line - last.first_line
    if new.is_cells:
        more, is_parted = new.route, new.first_line > last.last_line + 1
        if _may_begin((row, col), maze, form):  # a lone cell above the start may be the maze's size
            goes_on = height > 0 and len(more) == 1 and not (is_parted or form.all_paths)
        else:
            is_size = more == [(maze.rows, maze.cols)] and maze.is_exit(end)
            goes_on = (row - end[0], col - end[1]) in BY_STEP if is_parted else not is_size
    else:  # directions go on only at one step a line
        more = [(end[0] + new.route[1][0] - row, end[1] + new.route[1][1] - col)]
        goes_on = len(new.route) == 2 and len(last.route) <= height + 2 and not form.all_paths
        if not height and "?" in last.label and not maze.is_open(end):  # as in 'Again? n'
            return False
    if not goes_on or new.is_cells != last.is_cells:
        return False
    if (words := _words(new.label)) and not (len(more) == 1 and _words(last.label).endswith(words)):
        return False
    last.route += more
    last.last_line = new.last_line
    return True


def _directions_in(line: str) -> tuple[str, str]:
    """Split a line into its label and the directions with which it ends."""
    begin = end = found.start() if (found := _AFTERWORD.search(line)) else len(line)
    for word in reversed(list(_WORD.finditer(line, 0, end))):
        if not (_BETWEEN.fullmatch(line, word.end(), begin) and read_directions(word[0])):
            break
        begin = word.start()
    return line[:begin][-LONGEST_LABEL:], line[begin:end]


def _walked(first: Cell, words: list[str], strategy: Strategy) -> list[Cell]:
    """Follow directions from a cell. Where diagonals are allowed, 'NE' among others is one step."""
    may_join = has_diagonals(strategy) and len(words) > 1
    route = [first]
    for word in words:
        ways = read_directions(word) or []
        if may_join and len(ways) == 2 and abs(ways[0].down) != abs(ways[1].down):
            ways = [BY_STEP.get(ways[0].beyond(ways[1].value), ways[0])]
        for way in ways:
            route.append(way.beyond(route[-1]))
    return route


def _paths_in(text: str) -> Iterator[list[str]]:
    """Split directions into paths. A path is one word, unless each word is a step."""
    for piece in re.split(r"[\];]", text):
        words = _WORD.findall(piece)
        is_one = all(word.lower() in NAMES for word in words)
        yield from [words] if is_one else ([word] for word in words)


def _is_prose(label: str) -> bool:
    """Tell whether words stand before a list without introducing it, as in 'Moved (1,0) (2,0)'."""
    return bool(_WORD.search(label) and not _INTRODUCES.search(label))


def _words(label: str) -> str:
    return " ".join(_WORD.findall(label))
