"""What a lecturer says at each event of a search, and the line of code that they point at."""

from typing import NamedTuple

from mazetool.engine import Result
from mazetool.engine.events import REFUSALS, Event, Kind
from mazetool.engine.words import WORDS
from mazetool.figures.options import Code
from mazetool.maze import Direction, Maze, show_cell
from mazetool.wording.phrases import Lang, Phrase, phrase, sentence, translated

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


_IN_ROOMS = {"wall": sentence("Try {direction}: a wall is in the way, so no call is made.")}
_WITH_COSTS = {
    "shorten": sentence(
        "Look {direction}: this way to {cell} costs less, so it replaces the old one."
    ),
    "found": sentence(
        "The search is over: the cells marked 2 are the path. Moves: {moves}. Cost: {cost}."
    ),
}
_WITH_A_STACK = {
    "seed": sentence("Push the start, {cell}, on the stack."),
    "visit": sentence("Pop {cell} from the top of the stack, and visit it."),
    "add": sentence("Look {direction}: {cell} is new, so push it on the stack."),
}


def special_sentences(result: Result) -> dict[str, str]:
    """Give the sentences that take the place of the usual ones, for this maze and search."""
    special = _IN_ROOMS if result.maze.sides else _WITH_COSTS if result.maze.costs else {}
    return special | (_WITH_A_STACK if result.method.frontier == "stack" else {})


def narrate(event: Event, result: Result, function: str = "solve") -> Phrase:
    return phrase(
        special_sentences(result).get(event.kind, SENTENCES[event.kind]),
        cost=result.cost,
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
        ("exit", "  if ({is_exit}) return true;"),
        ("try", "  if ({is_free}{function}({step})) return true; // {direction}"),
        ("dead_end", "  map[i][j] = 3;"),
        ("false", "  return false;"),
        ("", "}}"),
    ],
    "python": [
        ("", "def {function}(i, j):"),
        ("outside", "  if is_outside(i, j): return False"),
        ("wall on_path tried", "  if grid[i][j] != 0: return False"),
        ("start call", "  grid[i][j] = 2"),
        ("exit", "  if {is_exit}: return True"),
        ("try", "  if {is_free}{function}({step}): return True  # {direction}"),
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
_RECURSIVE["cpp"] = [
    (roles, text.replace("boolean", "bool").replace("map[", "grid["))
    for roles, text in _RECURSIVE["java"]
]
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
    "cpp": [
        ("", "{container} frontier;"),
        ("", "vector<Cell> {function}(Cell start) {{"),
        ("seed", "  frontier.push(start);"),
        ("", "  while (!frontier.empty()) {{"),
        ("visit", "    Cell cell = frontier.{peek}(); frontier.pop();"),
        ("arrive found", "    if (isExit(cell)) return pathTo(cell);"),
        ("", "    for (Cell next : openBeside(cell))"),
        ("add", "      if (isNew(next)) add(next, cell);"),
        ("shorten", "      else keepShorter(next, cell);"),
        ("", "  }}"),
        ("no_path", "  return {{}};"),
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
        ("loop", sentence("while the frontier has cells:")),
        ("visit", "  {choice}"),
        ("arrive found", sentence("  if it is the exit, return the path")),
        ("", sentence("  for each open neighbour:")),
        ("add", sentence("    if it is new, add it")),
        ("shorten", sentence("    else keep the shorter way to it")),
        ("no_path", sentence("return no path")),
    ],
}
# Lines of pseudocode that take the place of those with the same roles.
_PSEUDO_IN_ROOMS = {
    "try": sentence("  if no wall is in the way and {function}({direction}), return true")
}
_PSEUDO_WITH_A_STACK = {
    "seed": sentence("push the start on the stack"),
    "loop": sentence("while the stack has cells:"),
    "add": sentence("    if it is new, push it"),
}


def listing(result: Result, code: Code, function: str = "solve", lang: Lang = "en") -> Listing:
    """The search as code, in the result's order of directions. "none" has no lines."""
    method, words, is_like_c = result.method, WORDS[result.algorithm], code in ("java", "cpp")
    facts = {"function": function, "take": words.java, "pop": words.python, "choice": words.choice}
    facts |= {"container": words.cpp, "peek": "front" if method.frontier == "queue" else "top"}
    facts["is_exit"] = _exit_test(result.maze, is_like_c)
    special = _PSEUDO_IN_ROOMS if result.maze.sides else {}
    special = _PSEUDO_WITH_A_STACK if method.frontier == "stack" else special
    made = Listing([], {})
    for roles, text in (_RECURSIVE if method.recurses else _FRONTIER).get(code, []):
        if roles == "shorten" and not method.counts_costs:  # it keeps the first way to a cell
            continue
        text = special.get(roles, text) if code == "pseudo" else text
        for way in result.strategy if roles == "try" else [None]:
            made.roles.update(dict.fromkeys([way.word] if way else roles.split(), len(made.lines)))
            more = {"step": _arguments(way), "direction": phrase(way.word)} if way else {}
            more["is_free"] = _wall_test(way, is_like_c) if way and result.maze.sides else ""
            made.lines.append(translated(phrase(text, **facts, **more), lang))
    if result.maze.sides:  # no call is made, so a wall's line is that of the try
        made.roles.pop("wall", None)
    return made


def _exit_test(maze: Maze, is_like_c: bool) -> str:
    if len(maze.exits) != 1:
        return "isExit(i, j)" if is_like_c else "is_exit(i, j)"
    return ("i == {} && j == {}" if is_like_c else "(i, j) == ({}, {})").format(*maze.exits[0])


def _wall_test(way: Direction, is_like_c: bool) -> str:
    return ("!{}[i][j] && " if is_like_c else "not {}[i][j] and ").format(f"wall{way.name[0]}")


def _arguments(direction: Direction) -> str:
    change = {-1: " - 1", 0: "", 1: " + 1"}
    return f"i{change[direction.down]}, j{change[direction.right]}"
