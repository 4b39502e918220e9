"""Assignments on stacks, costs, rooms and several exits, with learners' programs."""

import pytest

import mazetool
from tests.assignment.course import assignment, parts
from tests.helpers import needs, write

STACK = "algorithm: stack\nstrategy: DRUL\ngrid: "
STACKS = {"a": STACK + "[S..., .#.., ...E]", "b": STACK + "[S.#., ..#E]"}
COSTS = {
    "a": "costs: {F: 12}\nalgorithm: dijkstra\ngrid: [SFE, ...]",
    "b": "costs: numbers\nalgorithm: dijkstra\ngrid: ['131', '102']\nstart: [0, 0]\nexit: [1, 2]",
    "c": "costs: {F: 12}\nalgorithm: dijkstra\ngrid: [SF#E]",
    "d": "costs: {F: 12}\nalgorithm: dijkstra\ngrid: [FS.E]",
}
ROOMS = {
    "a": "rooms: |\n  +-+-+-+\n  |S|  E|\n  + + +-+\n  |     |\n  +-+-+-+\n",
    "b": "rooms: |\n  +-+-+\n  |S  |\n  +-+ +\n  |E  |\n  +-+-+\n",
}
EXITS = {"a": "grid: [E..S.E]", "b": "grid: [E.S, '##.', E..]", "c": "grid: [E#S#E]"}

STACK_PY = """
rows, cols = map(int, input().split())
start, end = (tuple(map(int, input().split())) for _ in range(2))
input()
grid = [input().split() for _ in range(rows)]
stack, seen, here = [start], {start}, None
while stack and here != end:
    here = r, c = stack.pop()
    print(f"({r},{c})")
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < rows and 0 <= x < cols and grid[y][x] == "0" and (y, x) not in seen:
            seen.add((y, x))
            stack.append((y, x))
print("Solvable!" if here == end else "Out of luck!")
"""
STACK_JS = """
function pathExists(grid, sr, sc, er, ec) {
  const stack = [[sr, sc]];
  grid[sr][sc] = 2;
  while (stack.length) {
    const [r, c] = stack.pop();
    console.log(`Popped ${r}, ${c}`);
    if (r === er && c === ec) return true;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
      if (grid[y]?.[x] === 0) { grid[y][x] = 2; stack.push([y, x]); }
  }
  return false;
}
"""
COST_PY = """
from heapq import heappop, heappush
def cheapest(grid, start, end):
    heap, done = [(0, *start)], set()
    while heap:
        cost, r, c = heappop(heap)
        if (r, c) == tuple(end):
            return cost
        done.add((r, c))
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] and (y, x) not in done:
                heappush(heap, (cost + grid[y][x], y, x))
    return float("inf")
"""
COST_JS = """
function cheapest(grid, start, end) {
  const waiting = [[0, ...start]], done = new Set();
  while (waiting.length) {
    const [cost, r, c] = waiting.sort((a, b) => a[0] - b[0]).shift();
    if (r === end[0] && c === end[1]) return cost;
    done.add(`${r},${c}`);
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
      if (grid[y]?.[x] && !done.has(`${y},${x}`)) waiting.push([cost + grid[y][x], y, x]);
  }
  return Infinity;
}
"""
ROOMS_PY = """
def solve(lines):
    paths = [[(0, 0)]]
    for path in paths:
        r, c = path[-1]
        if lines[2 * r + 1][2 * c + 1] == "E":
            return path
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if lines[r + y + 1][c + x + 1] == " " and (y, x) not in path:
                paths.append([*path, (y, x)])
"""
ROOMS_JS = """
function solve(lines) {
  const paths = [[[0, 0]]];
  for (const path of paths) {
    const [r, c] = path.at(-1);
    if (lines[2 * r + 1][2 * c + 1] === "E") return path;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
      if (lines[r + y + 1][c + x + 1] === " " && !path.some(([a, b]) => a === y && b === x))
        paths.push([...path, [y, x]]);
  }
}
"""
EXITS_PY = """
def nearest(grid, start, exits):
    paths = [[tuple(start)]]
    for path in paths:
        r, c = path[-1]
        if (r, c) in map(tuple, exits):
            return path
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and not grid[y][x]:
                grid[y][x] = 1
                paths.append([*path, (y, x)])
"""
EXITS_JS = """
function nearest(grid, start, exits) {
  const paths = [[start]];
  for (const path of paths) {
    const [r, c] = path.at(-1);
    if (exits.some(([y, x]) => y === r && x === c)) return path;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
      if (grid[y]?.[x] === 0) { grid[y][x] = 1; paths.push([...path, [y, x]]); }
  }
  return null;
}
"""
PRINTS = "answer: visits\ninput: |\n  {rows} {cols}\n  {start}\n  {exit}\n  {strategy}\n  {grid}"
POPS = "answer: visits\nfirst: 4\ncall: pathExists(grid, row, col, exit_row, exit_col)"
CHEAPEST = "answer: cost\ncall: cheapest(grid, start, exit)"
THROUGH = "answer: cells\ncall: solve(lines)"
NEAREST = "answer: cells\naccept: shortest\ncall: nearest(grid, start, exits)"


def judged(path, name, text):
    return mazetool.check_batch(path, write(name, text)).results


@pytest.mark.parametrize(
    ("keys", "mazes", "suffix", "source", "slip", "hint"),
    [
        (PRINTS, STACKS, "py", STACK_PY, ("pop()", "pop(0)"), "visit 2 is [1, 0]"),
        (POPS, STACKS, "js", STACK_JS, ("pop()", "shift()"), "visit 2 is [1, 0]"),
        (CHEAPEST, COSTS, "py", COST_PY, ("+ grid[y][x]", "+ 1"), "a cost of 2,"),
        (CHEAPEST, COSTS, "js", COST_JS, (".sort((a, b) => a[0] - b[0])", ""), "a cost of 13,"),
        (THROUGH, ROOMS, "py", ROOMS_PY, ('== " "', '!= "-"'), "at [0, 0] you went right"),
        (THROUGH, ROOMS, "js", ROOMS_JS, ('=== " "', '!== "-"'), "at [0, 0] you went right"),
        (NEAREST, EXITS, "py", EXITS_PY, ("tuple, exits", "tuple, exits[:1]"), "a shorter one"),
        (NEAREST, EXITS, "js", EXITS_JS, ("exits.some", "[exits[0]].some"), "a shorter one"),
    ],
    ids=[f"{name}-{end}" for name in ("stack", "cost", "rooms", "exits") for end in ("py", "js")],
)
def test_a_right_program_passes_and_a_wrong_one_gets_a_hint(
    keys, mazes, suffix, source, slip, hint
):
    if suffix == "js":
        needs("node")
    path = assignment(keys, **mazes)
    right = judged(path, f"right.{suffix}", source)
    assert [(one.verdict, one.message) for one in right] == [("correct", "")] * len(mazes)
    wrong = judged(path, f"wrong.{suffix}", source.replace(*slip))
    assert wrong[0].verdict == "wrong"
    assert hint in wrong[0].message


@pytest.mark.parametrize(
    ("keys", "mazes", "reason"),
    [
        ("call: solve(grid, start, exit)", COSTS, "no grid of marks"),
        ("answer: cost\ncall: solve(walls, start, exit)", COSTS, "never receives them"),
        (CHEAPEST + "\ncells: {wall: '#'}", COSTS, "no symbol for wall"),
        (CHEAPEST, COSTS | {"c": "grid: [S.E]"}, "cannot read both"),
        (
            "answer: cost\ncall: solve(lines)",
            {"a": "costs: {F: 2}\ngrid: [SFE]", "b": "costs: {F: 3}\ngrid: [SFE]"},
            "'F' has more than one cost",
        ),
        ("answer: cells\ncall: solve(grid)", ROOMS, "walls are not cells"),
        ("answer: cells\nrun: ./solve", ROOMS, "walls are not cells"),
        ("answer: cells\ncall: solve(grid, start, exit)", EXITS, "has a list of exits"),
        ("answer: cells\ncall: solve(grid, start)", EXITS, "different exits"),
        ("answer: directions\nbackwards: true", EXITS, "which of the exits"),
        ("answer: cells\nfirst: 3", STACKS, "first does not go with"),
        ("answer: visits", {"a": "algorithm: stack\ngrid: [S.E]"}, "has no strategy"),
        (POPS, STACKS | {"b": "strategy: DRUL\ngrid: [S.E]"}, "differ in algorithm"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(cli, keys, mazes, reason):
    ran = cli("validate", assignment(keys, **mazes))
    assert ran.code
    assert reason in " ".join((ran.out + ran.err).split())


def test_a_program_can_find_the_border_for_itself():
    mazes = {"a": "exits: border\ngrid: [.S., '#.#']", "b": "exits: border\ngrid: [.S#]"}
    assert len(parts("answer: moves\ncall: solve(grid, start)", **mazes)[0].cases) == 2


def test_a_path_through_costs_must_be_the_cheapest():
    path = assignment("answer: directions", a=COSTS["a"])
    verdicts = [judged(path, "a.txt", way)[0].verdict for way in ("DRRU", "RR")]
    assert verdicts == ["correct", "wrong"]


@pytest.mark.parametrize("mazes", [COSTS, ROOMS, EXITS])
def test_audit_and_assign_say_that_they_keep_to_blocks(cli, mazes):
    spec = write("maze.yaml", "strategy: DRUL\n" + mazes["a"])
    for ran in cli("audit", spec), cli("assign", spec, "-o", "homework"):
        assert "one exit and no costs" in ran.out + ran.err


@pytest.mark.parametrize(
    "printed",
    [
        "(0,0)\n(0,1)\n(1,1)\n",
        "2 2\n0 0\n0 1\n1 1\n",
        "Visited: [(0, 0), (0, 1), (1, 1)]\nPath: (0, 0) (1, 0) (1, 1)\n",
        "pop (0,0)\npush (1,0)\npush (0,1)\npop (0,1)\npush (1,1)\npop (1,1)\nFound\n",
        "1: (0, 0)\n2: (0, 1)\n3: (1, 1)\n",
        "Step 1: (0, 0)\nStep 2: (0, 1)\nStep 3: (1, 1)\n3 cells visited\n",
    ],
)
def test_visits_are_found_among_what_else_is_printed(printed):
    path = assignment("answer: visits", a=STACK + "[S., .E]")
    assert judged(path, "a.txt", printed)[0].verdict == "correct"


@pytest.mark.parametrize(
    ("keys", "mazes", "answer", "model"),
    [
        ("answer: visits\nfirst: 2", STACKS, "(0,0) (1,0)", "is [0, 0] [0, 1]"),
        ("answer: cost", COSTS, "13", "is 4"),
    ],
)
def test_full_feedback_gives_the_model_answer(keys, mazes, answer, model):
    path = assignment(f"{keys}\nfeedback: full", a=mazes["a"])
    assert judged(path, "a.txt", answer)[0].message.endswith(model)
