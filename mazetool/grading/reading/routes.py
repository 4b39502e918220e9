"""Printed lists of cells or directions, among prompts and captions."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from mazetool.grading.reading.labels import subject_of
from mazetool.maze import BY_STEP, Cell, Direction, Maze, Strategy, has_diagonals
from mazetool.notation import Form, Notation
from mazetool.records import Lines
from mazetool.spec.directions import NAMES, read_directions

_NUMBER = r"-?[0-9]{1,9}(?![0-9])"
_NAMED = re.compile(
    rf"""(?<!\w) (?:[\w.]{{1,40}}\ ?(?=[(\[{{]))? [(\[{{]? \ ?
         ['"]?(\w{{1,6}})['"]? \ ?[=:]\ ? ({_NUMBER})
         [,\ ]+ ['"]?(\w{{1,6}})['"]? \ ?[=:]\ ? ({_NUMBER})""",
    re.VERBOSE,
)
_CELL = re.compile(
    rf"""(?<![0-9]) ({_NUMBER}) (?:\ *[,，]\ *|\]\[) ({_NUMBER})
         | [(\[]\ * ({_NUMBER}) \ + ({_NUMBER}) \ *[)\]]""",
    re.VERBOSE,
)
_LONE_CELL = re.compile(rf"([^0-9]*?|.*[:：?]\s*)({_NUMBER})[ \t]+({_NUMBER})\s*")
_BETWEEN = re.compile(r"""[-\s,，;、<>=→←.()（）\[\]{}'"]*""")
_WORD = re.compile(r"[^\W\d_]+")
_AFTERWORD = re.compile(r"\s\([^()]*[0-9][^()]*\)[\s.]*$")  # as in 'DRRD (4 moves)'
_INTRODUCES = re.compile(r"""(?:[:：=?>]|\bis|\bare)[\s\['"]*$""")
_PROMPTS = re.compile(
    r"^.*(?:[?？]|(?:\b(?:enter|input|type|please|now)\b|输入)[^:：]*[:：])", re.IGNORECASE
)
_LONGEST_CAPTION = 300
_BY_NAME = [("row", "col"), ("row", "column"), ("r", "c")]


class Listed(NamedTuple):
    route: list[Cell]  # in the order given
    caption: str
    lines: Lines


def named_cell(fields: dict[str, int], notation: Notation) -> Cell | None:
    """By name where the names tell, and otherwise in the order declared."""
    fields = {name.lower().strip("_"): number for name, number in fields.items()}
    for row, col in _BY_NAME + ([("y", "x")] if notation.axes == "x,y" else []):
        if row in fields and col in fields:
            return fields[row] - notation.origin, fields[col] - notation.origin
    if "x" in fields and "y" in fields:
        fields = {name: number for name, number in fields.items() if name in ("x", "y")}
    return notation.read(*fields.values()) if len(fields) == 2 else None


def walked(first: Cell, steps: Sequence[Direction]) -> list[Cell]:
    return list(accumulate(steps, lambda cell, way: way.beyond(cell), initial=first))


def steps_in(words: Sequence[str], strategy: Strategy) -> list[Direction] | None:
    """Where diagonals are allowed, 'NE' or 'DR' beside other words is one step."""
    may_join = has_diagonals(strategy) and len(words) > 1
    steps: list[Direction] = []
    for word in words:
        if not (ways := read_directions(word)):
            return None
        if may_join and len(ways) == 2 and abs(ways[0].down) != abs(ways[1].down):
            ways = [BY_STEP.get(ways[0].beyond(ways[1].value), ways[0])]
        steps += ways
    return steps


def cell_lists(lines: list[str], maze: Maze, form: Form) -> list[Listed]:
    first, _ = form.ends(maze)
    found: list[Listed] = []
    for number, heading, line in _headed(lines):
        caption, cells = _cells_in(line, form.notation)
        if not cells:
            continue
        if (
            found
            and found[-1].lines[1] == number - 1
            and _goes_on(found[-1], caption, cells, first)
        ):
            found[-1].route.extend(cells)
            found[-1] = found[-1]._replace(lines=(found[-1].lines[0], number))
        else:
            found.append(Listed(cells, caption if _wording(caption) else heading, (number, number)))
    return (
        [part for listed in found for part in _parted(listed, first)] if form.all_paths else found
    )


def _parted(listed: Listed, first: Cell) -> Iterator[Listed]:
    cuts = [at for at, cell in enumerate(listed.route) if at and cell == first]
    for begin, end in zip([0, *cuts], [*cuts, None], strict=True):
        yield listed._replace(route=listed.route[begin:end])


def _goes_on(last: Listed, caption: str, cells: list[Cell], first: Cell) -> bool:
    if cells[0] == first and (len(cells) > 1 or last.lines[0] == last.lines[1]):
        # Only a short path that is given the wrong way round ends as another would begin.
        step = first[0] - last.route[-1][0], first[1] - last.route[-1][1]
        return len(cells) == len(last.route) == 1 and step in BY_STEP and not _wording(last.caption)
    words = _wording(caption)
    return not words or (len(cells) == 1 and _wording(last.caption).endswith(words))


def _cells_in(line: str, notation: Notation) -> tuple[str, list[Cell]]:
    """The line's longest run of cells, and the caption before it."""

    def plain(found: re.Match[str]) -> str:
        names = {found[1].lower(), found[3].lower()}
        is_cell = names in ({"x", "y"}, {"i", "j"}, *map(set, _BY_NAME))
        cell = named_cell({found[1]: int(found[2]), found[3]: int(found[4])}, notation)
        return str(notation.written(cell)) if is_cell and cell else found[0]

    if "=" in line or ":" in line:
        line = _NAMED.sub(plain, line)
    runs: list[tuple[int, list[Cell]]] = []
    end = 0
    for found in _CELL.finditer(line):
        if not runs or not _BETWEEN.fullmatch(line, end, found.start()):
            runs.append((found.start(), []))
        runs[-1][1].append(notation.read(int(found[1] or found[3]), int(found[2] or found[4])))
        end = found.end()
    if runs:
        begin, cells = max(reversed(runs), key=lambda run: len(run[1]))
        return line[:begin], cells
    if len(line) < 1000 and (lone := _LONE_CELL.fullmatch(line)):
        return lone[1], [notation.read(int(lone[2]), int(lone[3]))]
    return line, []


def direction_lists(lines: list[str], maze: Maze, form: Form, strategy: Strategy) -> list[Listed]:
    first, last = form.ends(maze)
    found: list[Listed] = []
    is_open = False  # whether the last list has had one step a line
    for number, heading, line in _headed(lines):
        caption, text = _directions_in(_AFTERWORD.sub("", line))
        groups = _groups(text) if form.all_paths else [_WORD.findall(text)]
        for words in filter(None, groups):
            steps = steps_in(words, strategy) or []
            route = walked(first, steps)
            is_prose = _wording(caption) and not (_INTRODUCES.search(caption) or text.isupper())
            is_step = len(steps) == 1 and not form.all_paths
            follows = is_open and is_step and found[-1].lines[1] == number - 1
            if follows and _wording(found[-1].caption).endswith(_wording(caption)):
                found[-1].route.append(steps[0].beyond(found[-1].route[-1]))
                found[-1] = found[-1]._replace(lines=(found[-1].lines[0], number))
            elif not is_prose or route[-1] == last:
                found.append(
                    Listed(route, caption if _wording(caption) else heading, (number,) * 2)
                )
                is_open = is_step
    return found


def _directions_in(line: str) -> tuple[str, str]:
    """The caption, and the directions with which the line ends."""
    begin = len(line)
    for word in reversed(list(_WORD.finditer(line))):
        if not (read_directions(word[0]) and _BETWEEN.fullmatch(line, word.end(), begin)):
            break
        begin = word.start()
    return line[:begin], line[begin:]


def _groups(text: str) -> Iterator[list[str]]:
    """Several paths are a word each, unless each word is a step."""
    for piece in re.split(r"[\];]", text):
        words = _WORD.findall(piece)
        is_one = all(word.lower() in NAMES for word in words)
        yield from [words] if is_one else ([word] for word in words)


def _headed(lines: list[str]) -> Iterator[tuple[int, str, str]]:
    """Each line's number, the label that stands alone just above it, and the line."""
    heading = ""
    for number, line in enumerate(lines, start=1):
        if line.strip():
            yield number, heading, line
            heading = line if line.rstrip().endswith((":", "：")) else ""


def _wording(caption: str) -> str:
    return " ".join(_WORD.findall(caption))


def plainness(listed: Listed, maze: Maze, form: Form) -> int:
    """3 if it is offered as the answer, 2 if it looks like one, 1 if it could be, 0 if not."""
    route = listed.route
    caption = _PROMPTS.sub("", listed.caption[-_LONGEST_CAPTION:])
    labels = [label for label in re.split("[:：]", caption) if _wording(label)]
    subject = subject_of(labels[-1]) if labels else "answer"
    is_whole = (route[0], route[-1]) == form.ends(maze)
    if subject == "other":  # which a prompt, such as 'Number of walls:', may seem to be
        return int(is_whole)
    if is_whole and len(route) > 1:
        return 3 if subject == "answer" else 2
    if form.kind == "directions":
        return 3 if subject == "answer" else int(len(route) > 3)
    if len(route) == 1:
        return int(subject == "answer" and (is_whole or route[0] in form.ends(maze)))
    if subject == "answer":
        return 3
    return 2 if {route[0], route[-1]} & {maze.start, maze.exit} else 1
