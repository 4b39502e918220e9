"""Reading directions and strategies, in the ways that people write them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mazetool.maze import BY_STEP, Direction, Strategy
from mazetool.problems import MazetoolError, Problem
from mazetool.wording import shorten
lazy from mazetool.spec.hints import nearest

_OTHER_NAMES = {
    Direction.DOWN: "south d s 下",
    Direction.RIGHT: "east r e 右",
    Direction.UP: "north u n 上",
    Direction.LEFT: "west l w 左",
}
NAMES = {name: way for way in Direction for name in [way.word, *_OTHER_NAMES.get(way, "").split()]}
SEPARATOR = re.compile(r"(?:[\s,;，、；>→]|->|=>)+")
NO_DIAGONALS = (
    "the strategy has a diagonal, and rooms have none",
    "use only down, right, up and left, or draw the maze as a grid",
)
_COMPASS_PAIR = re.compile(r"(north|south|n|s)[-_ ]?(east|west|e|w)")


class StrategyError(MazetoolError):
    item = 0  # which of the list's items is at fault


def read_directions(text: str) -> list[Direction] | None:
    """The directions in text that holds nothing else: 'DRRD', 'down, right', '下->右'."""
    found: list[Direction] = []
    for word in SEPARATOR.sub(" ", text.lower()).replace("-", " ").split():
        names = [word] if word in NAMES else word
        # Initials come from one system, so that 'end' and 'run' stay words.
        if word not in NAMES and not re.fullmatch("[drul]+|[senw]+|[下右上左]+", word):
            return None
        found += [NAMES[name] for name in names]
    return found


def parse_strategy(typed: str | Sequence[str | Direction]) -> Strategy:
    if isinstance(typed, str):
        return _parse((typed,))
    return _parse(tuple(item.word if isinstance(item, Direction) else item for item in typed))


@lru_cache(maxsize=256)
def _parse(items: tuple[str, ...]) -> Strategy:
    typed = SEPARATOR.split(items[0]) if len(items) == 1 else items
    pieces = [(item, piece) for item, piece in enumerate(typed) if piece]
    strategy: list[Direction] = []
    for item, piece in pieces:
        directions = read_directions(piece[:200])
        if directions is None:
            guess = nearest(piece, [name for name in NAMES if len(name) > 1])
            hint = f"did you mean '{guess}'?" if guess else "use down, right, up and left, or DRUL"
            raise _error(f"'{shorten(piece)}' is not a direction", hint, item)
        # 'DR' alone is a two-direction strategy, but beside others it may be meant as a diagonal.
        if len(directions) == 2 and (len(pieces) > 1 or _COMPASS_PAIR.fullmatch(piece.lower())):
            _refuse_if_diagonal(item, piece, *directions)
        for direction in directions:
            if direction in strategy:
                hint = "each direction is tried once; was another one meant?"
                raise _error(f"the strategy has {direction.word} twice", hint, item)
            strategy.append(direction)
    if not strategy:
        raise _error("the strategy has no direction", "for example: down, right, up, left")
    return tuple(strategy)


def _refuse_if_diagonal(item: int, piece: str, first: Direction, second: Direction) -> None:
    step = first.beyond(second.value)
    if abs(step[0]) == abs(step[1]) == 1:
        hint = f"write {BY_STEP[step].word} for the diagonal, or {first.word}, {second.word}"
        raise _error(f"'{shorten(piece)}' could mean one direction or two", hint, item)


def _error(message: str, hint: str, item: int = 0) -> StrategyError:
    error = StrategyError(Problem("", message, hint))
    error.item = item
    return error
