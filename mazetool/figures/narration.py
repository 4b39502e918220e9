"""What a lecturer says at each event of a search, and the line of code that they point at."""

from typing import Literal, NamedTuple

from mazetool.engine import Result
from mazetool.engine.events import REFUSALS, Event, Kind
from mazetool.maze import Direction, show_cell
from mazetool.wording.phrases import Lang, Phrase, phrase, sentence, translated

Code = Literal["java", "python", "pseudo", "none"]

SENTENCES: dict[Kind, str] = {
    "start": sentence("Call {call}: the start is open, so mark it 2."),
    "call": sentence("Try {direction}: {cell} is open, so {call} marks it 2."),
    "wall": sentence("Try {direction}: {cell} is a wall, so that call returns false."),
    "outside": sentence("Try {direction}: {cell} is off the grid, so that call returns false."),
    "on_path": sentence(
        "Try {direction}: {cell} is already on the path, so that call returns false."
    ),
    "tried": sentence("Try {direction}: {cell} is a known dead end, so that call returns false."),
    "dead_end": sentence("Every direction from {cell} has failed, so mark it 3: a dead end."),
    "false": sentence("{call} returns false, and the search backtracks to its caller."),
    "exit": sentence("{cell} is the exit, so {call} returns true."),
    "true": sentence("Going {direction} led to the exit, so {call} returns true too."),
    "seed": sentence("Put the start, {cell}, on the frontier."),
    "visit": sentence("Take {cell} from the front of the frontier, and visit it."),
    "add": sentence("Look {direction}: {cell} is new, so it joins the frontier."),
    "shorten": sentence(
        "Look {direction}: this way to {cell} is shorter, so it replaces the old one."
    ),
    "arrive": sentence("{cell} is the exit, so follow the steps back to the start."),
    "found": sentence("The search is over: the cells marked 2 are the path. Moves: {moves}."),
    "no_path": sentence("Every cell within reach has been tried, so there is no path."),
}


def narrate(event: Event, function: str = "solve") -> Phrase:
    return phrase(
        SENTENCES[event.kind],
        cell=show_cell(event.cell),
        call=f"{function}({event.cell[0]}, {event.cell[1]})",
        direction=phrase(event.direction.word) if event.direction else "",
        moves=event.moves,
    )


class Listing(NamedTuple):
    lines: list[str]
    roles: dict[str, int]  # the index of the line for a kind of event, or for a direction's word

    def line_of(self, event: Event) -> int | None:
        """Return the index of the line that an event runs, or None if it runs none."""
        if event.direction and event.kind in (*REFUSALS, "true"):
            return self.roles.get(event.direction.word)
        return self.roles.get(event.kind)


# Each line has the kinds of event that it stands for. The line of a "try" is one a direction.
_GUARD = " ".join(REFUSALS)
_RECURSIVE = {
    "java": [
        ("", "boolean {function}(int i, int j) {{"),
        ("outside", "  if (isOutside(i, j)) return false;"),
        ("wall on_path tried", "  if (map[i][j] != 0) return false;"),
        ("start call", "  map[i][j] = 2;"),
        ("exit", "  if (i == {row} && j == {col}) return true;"),
        ("try", "  if ({function}({step})) return true; // {direction}"),
        ("dead_end", "  map[i][j] = 3;"),
        ("false", "  return false;"),
        ("", "}}"),
    ],
    "python": [
        ("", "def {function}(i, j):"),
        ("outside", "  if is_outside(i, j): return False"),
        ("wall on_path tried", "  if grid[i][j] != 0: return False"),
        ("start call", "  grid[i][j] = 2"),
        ("exit", "  if (i, j) == ({row}, {col}): return True"),
        ("try", "  if {function}({step}): return True  # {direction}"),
        ("dead_end", "  grid[i][j] = 3"),
        ("false", "  return False"),
    ],
    "pseudo": [
        ("", sentence("{function}(cell):")),
        (_GUARD, sentence("  if the cell is not open, return false")),
        ("start call", sentence("  mark the cell 2")),
        ("exit", sentence("  if it is the exit, return true")),
        ("try", sentence("  if {function}({direction}), return true")),
        ("dead_end", sentence("  mark the cell 3")),
        ("false", sentence("  return false")),
    ],
}
_FRONTIER = {
    "java": [
        ("", "List<Cell> {function}(Cell start) {{"),
        ("seed", "  frontier.add(start);"),
        ("", "  while (!frontier.isEmpty()) {{"),
        ("visit", "    Cell cell = frontier.{take}();"),
        ("arrive found", "    if (isExit(cell)) return pathTo(cell);"),
        ("", "    for (Cell next : openBeside(cell))"),
        ("add", "      if (isNew(next)) add(next, cell);"),
        ("shorten", "      else keepShorter(next, cell);"),
        ("", "  }}"),
        ("no_path", "  return null;"),
        ("", "}}"),
    ],
    "python": [
        ("", "def {function}(start):"),
        ("seed", "  frontier.append(start)"),
        ("", "  while frontier:"),
        ("visit", "    cell = frontier.{pop}()"),
        ("arrive found", "    if is_exit(cell): return path_to(cell)"),
        ("", "    for near in open_beside(cell):"),
        ("add", "      if is_new(near): add(near, cell)"),
        ("shorten", "      else: keep_shorter(near, cell)"),
        ("no_path", "  return None"),
    ],
    "pseudo": [
        ("seed", sentence("put the start on the frontier")),
        ("", sentence("while the frontier has cells:")),
        ("visit", "  {choice}"),
        ("arrive found", sentence("  if it is the exit, return the path")),
        ("", sentence("  for each open neighbour:")),
        ("add", sentence("    if it is new, add it")),
        ("shorten", sentence("    else keep the shorter way to it")),
        ("no_path", sentence("return no path")),
    ],
}
_CHOICES = {
    "bfs": ("removeFirst", "popleft", sentence("take the one that has waited longest")),
    "astar": ("removeCheapest", "pop_cheapest", sentence("take the least moves + estimate")),
}


def listing(result: Result, code: Code, function: str = "solve", lang: Lang = "en") -> Listing:
    """The search as code, in the result's order of directions. "none" has no lines."""
    row, col = result.maze.exit
    facts: dict[str, object] = {"function": function, "row": row, "col": col}
    if choices := _CHOICES.get(result.algorithm):
        facts |= {"take": choices[0], "pop": choices[1], "choice": phrase(choices[2])}
    made = Listing([], {})
    for roles, text in (_FRONTIER if choices else _RECURSIVE).get(code, []):
        if roles == "shorten" and result.algorithm == "bfs":  # its first way is always a shortest
            continue
        for way in result.strategy if roles == "try" else [None]:
            made.roles.update(dict.fromkeys([way.word] if way else roles.split(), len(made.lines)))
            more = {"step": _arguments(way), "direction": phrase(way.word)} if way else {}
            made.lines.append(translated(phrase(text, **facts, **more), lang))
    return made


def _arguments(direction: Direction) -> str:
    change = {-1: " - 1", 0: "", 1: " + 1"}
    return f"i{change[direction.down]}, j{change[direction.right]}"
