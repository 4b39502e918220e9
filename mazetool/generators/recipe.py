"""What kind of maze is wanted, and whether a try is one."""

from collections.abc import Container
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from hashlib import sha256
from math import prod
from random import Random, randrange
from typing import Annotated, Literal, get_args

from mazetool import limits
from mazetool.engine import search
from mazetool.generators.alterations import most_loops
from mazetool.generators.candidates import USUAL_DENSITY, one_try
from mazetool.generators.ends import check_ends
from mazetool.maze import (
    DEFAULT_STRATEGY,
    Cell,
    Maze,
    Strategy,
    StrategyLike,
    has_diagonals,
    in_short,
    size_complaint,
)
from mazetool.options import (
    Option,
    Seed,
)
from mazetool.problems import MazetoolError, check_choice, check_range, refusal
from mazetool.spec import Spec
from mazetool.spec.directions import parse_strategy
from mazetool.spec.rooms import drawing_of
from mazetool.wording import counted, listed

Generator = Literal["backtracker", "prim", "kruskal", "wilson", "division", "scatter"]
USUAL_SIDE = 21

_GENERATOR_HELP = "The kind of maze.  [default: backtracker; scatter with --density]"
_SIDE_HELP = "With the border, or in rooms."
_LOOPS_HELP = "Knock through this many walls or, below 1, this share of them."
_DENSITY_HELP = f"scatter: the share of cells that are wall.  [default: {USUAL_DENSITY}]"
_DEAD_ENDS_HELP = "It marks at least this many 3s.  [default: 1]"
_STRATEGY_HELP = "The specs' strategy.  [default: DRUL]"

# A demand that cannot be met ends after a few seconds' work.
_CELLS_TO_TRY = 4_000_000
_MOST_TRIES = 50_000
_SIDE_THAT_NEVER_REPEATS = 21
_FEWEST_TRIES = 3
_FEWEST_SCATTER_TRIES = 20  # at any size, about half of them shut in the start or the exit


def fingerprint(maze: Maze) -> bytes:
    return sha256(maze.sides or maze.walls).digest()


@dataclass(frozen=True)
class Recipe:
    generator: Annotated[Generator | None, Option(_GENERATOR_HELP)] = None
    _: KW_ONLY
    rows: Annotated[int, Option(_SIDE_HELP, "R")] = USUAL_SIDE
    cols: Annotated[int, Option(_SIDE_HELP, "C")] = USUAL_SIDE
    rooms: Annotated[bool, Option("Thin walls between rooms, in place of blocks.")] = False
    start: Annotated[Cell | None, Option("From 0.  [default: top left]", "R,C")] = None
    exit: Annotated[Cell | None, Option("From 0.  [default: bottom right]", "R,C")] = None
    doors: Annotated[bool, Option("Open the outer wall beside the two ends.")] = False
    seed: Seed = None
    loops: Annotated[float, Option(_LOOPS_HELP, "N")] = 0
    density: Annotated[float | None, Option(_DENSITY_HELP, "SHARE")] = None
    min_moves: Annotated[int, Option("The strategy's path takes at least this many.", "N")] = 0
    max_moves: Annotated[int | None, Option("And at most this many.", "N")] = None
    min_dead_ends: Annotated[int | None, Option(_DEAD_ENDS_HELP, "N")] = None
    max_dead_ends: Annotated[int | None, Option("And at most this many.", "N")] = None
    unsolvable: Annotated[bool, Option("Leave no path.")] = False
    strategy: Annotated[StrategyLike | None, Option(_STRATEGY_HELP, "S")] = None
    allow_repeats: Annotated[bool, Option("Let a maze come twice.")] = False

    def __post_init__(self) -> None:
        if self.seed is None:
            vars(self)["seed"] = randrange(1_000_000)
        check_choice("generator", self.kind, get_args(Generator))
        check_range("rows", self.rows, 1 if self.rooms else 3)
        check_range("cols", self.cols, 1 if self.rooms else 3)
        if complaint := size_complaint(*self.blocks):
            raise refusal(complaint, "rooms are carved from cells, walls included" * self.rooms)
        if self.kind == "wilson" and max(self.blocks) > limits.WILSON_SIDE:
            most = (limits.WILSON_SIDE - 1) // 2 if self.rooms else limits.WILSON_SIDE
            message = f"wilson takes sides of at most {most:,}"
            raise refusal(message, "its walks grow with the square of a side; use kruskal")
        self._check_walls()
        check_ends(self)
        self._check_demands()

    @property
    def kind(self) -> Generator:
        return self.generator or ("backtracker" if self.density is None else "scatter")

    @property
    def blocks(self) -> tuple[int, int]:
        """The rows and columns of the grid that is carved. Rooms are made from it afterwards."""
        return (2 * self.rows + 1, 2 * self.cols + 1) if self.rooms else (self.rows, self.cols)

    @property
    def corners(self) -> tuple[Cell, Cell]:
        """The first cell inside the outer wall, and the last."""
        border = 0 if self.rooms else 1
        return (border, border), (self.rows - 1 - border, self.cols - 1 - border)

    @property
    def ends(self) -> tuple[Cell, Cell]:
        (row, col), (to_row, to_col) = self.start or self.corners[0], self.exit or self.corners[1]
        return (row, col), (to_row, to_col)

    @cached_property
    def order(self) -> Strategy:
        return DEFAULT_STRATEGY if self.strategy is None else parse_strategy(self.strategy)

    @property
    def may_repeat(self) -> bool:
        """Whether chance could give one maze twice, so that each depends on those before it."""
        is_small = min(self.blocks) < _SIDE_THAT_NEVER_REPEATS
        return not self.allow_repeats and (is_small or bool(self.loops) or self.density is not None)

    def make(self, number: int, taken: Container[bytes] = ()) -> Spec:
        """Maze `number` of this seed: its first that meets the demands, and is not `taken`."""
        random, repeats = Random(f"{self.seed}/{number}"), 0
        tries = min(_CELLS_TO_TRY // prod(self.blocks), _MOST_TRIES)
        tries = max(tries, _FEWEST_SCATTER_TRIES if self.kind == "scatter" else _FEWEST_TRIES)
        for attempt in range(tries):
            maze = one_try(self, random, is_a_retry=attempt > 0)
            if maze is None:
                continue
            if taken and fingerprint(maze) in taken:
                repeats += 1
            elif self._meets_demands(maze):
                description = f"Maze {number} of: mazetool generate {self._options()}"
                name = f"{self.kind.capitalize()} maze {number}"
                if self.rooms:
                    maze = replace(maze, drawing=tuple(drawing_of(maze)))
                return Spec(maze, name, description, self.order)
        raise self._not_found(tries, is_used_up=repeats > 0)

    def _not_found(self, tries: int, is_used_up: bool) -> MazetoolError:
        effort = f"with {self._demands()} was found in {counted(tries, 'try', 'tries')}"
        changes = "a larger size, another --generator"
        if self.density:
            changes += ", a lower --density"
        if is_used_up:
            hint = f"try {changes} or a lower --count, or add --allow-repeats"
            return refusal(f"no maze unlike the earlier ones and {effort}", hint)
        hint = f"ask for less, or try {changes} or another --seed"
        return refusal(f"no maze {effort}", self._without_dead_ends(hint))

    def _without_dead_ends(self, hint: str) -> str:
        if self.min_dead_ends is None and self._fewest_dead_ends:
            return f"{hint}; --min-dead-ends 0 takes a maze that needs no backtracking"
        return hint

    @property
    def _fewest_dead_ends(self) -> int:
        """The dead ends that a maze needs: by default one, so that it shows backtracking."""
        if self.min_dead_ends is not None:
            return self.min_dead_ends
        return 0 if self.unsolvable or self.max_dead_ends == 0 else 1

    def _check_walls(self) -> None:
        is_scatter = self.kind == "scatter"
        if self.rooms and is_scatter:
            raise refusal("scatter is made of blocks, and not of rooms", "try --loops")
        if self.rooms and has_diagonals(self.order):
            raise refusal("rooms have no diagonal moves", "leave them out of --strategy")
        if self.density is not None and not is_scatter:
            raise refusal(f"--density is for scatter, not {self.kind}", "try --loops")
        if self.density is not None and not 0 <= self.density <= 1:
            raise refusal(f"--density is a share from 0 to 1, such as 0.3, not {self.density:g}")
        if self.loops and is_scatter:
            raise refusal("--loops is not for scatter, which has many", "try a lower --density")
        if not (0 <= self.loops < 1 or (self.loops > 0 and float(self.loops).is_integer())):
            raise refusal(f"--loops is a count, or a share below 1, not {self.loops:g}")
        if self.loops > (most := most_loops(*self.blocks)) and self.loops >= 1:
            raise refusal(f"{self.rows} x {self.cols} has room for {counted(most, 'loop')}")

    def _check_demands(self) -> None:
        check_range("min_moves", self.min_moves, 0)
        check_range("max_moves", self.max_moves, self.min_moves)
        check_range("min_dead_ends", self.min_dead_ends, 0)
        check_range("max_dead_ends", self.max_dead_ends, self._fewest_dead_ends)
        if self.unsolvable and (self.min_moves or self.max_moves is not None):
            raise refusal("--min-moves and --max-moves need a path, and --unsolvable forbids one")
        message = f"no maze of {self.rows} x {self.cols} has {self._demands()}"
        inside = self.rows * self.cols if self.rooms else (self.rows - 2) * (self.cols - 2)
        if self.min_moves + self._fewest_dead_ends >= inside + 2 * (self.doors and not self.rooms):
            hint = f"it has {counted(inside, 'cell')} inside its border"
            raise refusal(message, self._without_dead_ends(hint))
        sides = [abs(one - other) for one, other in zip(*self.ends, strict=True)]
        distance = max(sides) if has_diagonals(self.order) else sum(sides)
        if self.max_moves is not None and self.max_moves < distance:
            raise refusal(message, f"its exit is {counted(distance, 'move')} from its start")

    def _meets_demands(self, maze: Maze) -> bool:
        result = search(maze, self.order)
        if result.solved == self.unsolvable:
            return False
        return _is_within(result.moves or 0, self.min_moves, self.max_moves) and _is_within(
            result.dead_ends, self._fewest_dead_ends, self.max_dead_ends
        )

    def _demands(self) -> str:
        moves = _range(self.min_moves, self.max_moves, "move")
        path = f"a path of {moves}" if moves else "a path"
        dead_ends = _range(self._fewest_dead_ends, self.max_dead_ends, "dead end")
        return listed(filter(None, ["no path" if self.unsolvable else path, dead_ends]))

    def _options(self) -> str:
        """The command line that gives the same mazes again."""
        options = f"--generator {self.kind} --rows {self.rows} --cols {self.cols}"
        if self.density is not None:
            options += f" --density {self.density}"
        numbers = {
            "loops": self.loops or None,
            "min-moves": self.min_moves or None,
            "max-moves": self.max_moves,
            "min-dead-ends": self.min_dead_ends,
            "max-dead-ends": self.max_dead_ends,
        }
        for name, value in numbers.items():
            if value is not None:
                options += f" --{name} {str(value).removesuffix('.0')}"
        if self.order != DEFAULT_STRATEGY:
            options += f" --strategy {in_short(self.order).replace(' ', ',')}"
        for name, cell in (("start", self.start), ("exit", self.exit)):
            if cell:
                options += f" --{name} {cell[0]},{cell[1]}"
        for flag in ("rooms", "doors", "unsolvable", "allow_repeats"):
            if getattr(self, flag):
                options += f" --{flag.replace('_', '-')}"
        return f"{options} --seed {self.seed}"


def _is_within(value: int, least: int, most: int | None) -> bool:
    return value >= least and (most is None or value <= most)


def _range(least: int, most: int | None, noun: str) -> str:
    if most is None:
        return f"at least {counted(least, noun)}" if least else ""
    return f"{least:,} to {counted(most, noun)}" if least else f"at most {counted(most, noun)}"
