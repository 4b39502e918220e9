"""Searching for a few mazes that, between them, expose every mistake."""

from collections import Counter
from dataclasses import replace
from random import Random

from mazetool.auditing.coverage import MARKS, mistakes_for, unnoticed
from mazetool.auditing.exposure import CAUSES, would_pass
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import Mistake
from mazetool.maze import WALL
from mazetool.notation import Form
from mazetool.spec import Spec
from mazetool.wording import counted, listed

MOST_MAZES = 5

# Work is counted in cells that solvers are run over, not in seconds, so a seed decides everything.
_WORK_FOR_ONE_MAZE = 2_500_000
_FEWEST_TRIES = 12
_COST_OF_A_TRY = 4  # in runs of a solver, beyond those for the mistakes
_PATIENCE = 300  # tries without progress, before starting afresh
_DENSITY = 0.3  # the share of walls that a climb tends to
_UNSOLVABLE_SAMPLE = 12
_MARKING = {"no-dead-end-marks", "dead-ends-erased", "no-backtracking"}


class MazeSearch:
    """A greedy cover. Each maze is found by moving walls for as long as that exposes no less."""

    def __init__(self, template: Spec, seed: int, form: Form = MARKS) -> None:
        self.form = form
        self.template, self.random, self.tries = replace(template, expect=None), Random(seed), 0
        maze = template.maze
        cells = [divmod(index, maze.cols) for index in range(len(maze.walls))]
        ring = [cell for cell in cells if maze.is_on_border(cell)]
        # A solver written for a walled maze has no bounds checks, so a border stays as it is.
        has_border = sum(map(maze.is_open, ring)) <= 2
        fixed = {maze.start, maze.exit, *(ring if has_border else ())}
        self.free = [maze.index(cell) for cell in cells if cell not in fixed]

    def run(self, most: int = MOST_MAZES) -> list[Spec]:
        left = mistakes_for([AnswerKey(self.template)], self.form)
        found: list[tuple[AnswerKey, list[Mistake]]] = []
        for slot in range(most):
            required = [mistake for mistake in left if mistake.audit == "required"]
            key = self._climb(required or left) if slot else self._unsolvable(required)
            if key is None:
                continue
            # A slip in marking is plain to see only beside a path, so it waits for a maze with one.
            waiting = [m for m in left if m.cause in _MARKING and not key.result.solved]
            still = list(dict.fromkeys(unnoticed(left, key, self.form) + waiting))
            if len(still) < len(left):
                found.append((key, [mistake for mistake in left if mistake not in still]))
            if not (left := still):
                break
        # The unsolvable one comes last, as a learner should meet it.
        found.sort(key=lambda pair: not pair[0].result.solved)
        return [self._described(n, key, caught) for n, (key, caught) in enumerate(found, start=1)]

    def _unsolvable(self, mistakes: list[Mistake]) -> AnswerKey | None:
        """Wall the exit off, but leave the search plenty of room to wander."""
        candidates = []
        for _ in range(_UNSOLVABLE_SAMPLE):
            key = self._key(self._random_walls())
            while key.result.solved and (blocked := self._blocked(key)):
                key = blocked
            if not key.result.solved:
                candidates.append(key)
        roomiest = sorted(candidates, key=lambda key: -key.result.visited)[:3]
        return min(roomiest, key=lambda key: len(unnoticed(mistakes, key, self.form)), default=None)

    def _blocked(self, key: AnswerKey) -> AnswerKey | None:
        """The maze with a wall across the later part of its shortest path."""
        free = set(self.free)
        route = [index for index in map(key.maze.index, key.shortest.path) if index in free]
        if not route:
            return None
        walls = bytearray(key.maze.walls)
        walls[self.random.choice(route[-3:])] = WALL
        return self._key(walls)

    def _climb(self, mistakes: list[Mistake]) -> AnswerKey | None:
        cost = (len(mistakes) + _COST_OF_A_TRY) * max(len(self.template.maze.walls), 50)
        best, fewest, mistakes = None, len(mistakes), list(mistakes)
        walls, standing, stalled = bytearray(), 0, _PATIENCE
        for _ in range(max(_FEWEST_TRIES, _WORK_FOR_ONE_MAZE // cost)):
            if stalled >= _PATIENCE:
                candidate, standing = self._random_walls(), len(mistakes) + 1
            else:
                candidate = self._moved(walls)
            key = self._key(candidate)
            stalled += 1
            if not key.result.solved:
                continue
            missed = self._count_missed(mistakes, key, standing)
            if missed <= standing:
                walls, standing, stalled = candidate, missed, 0 if missed < standing else stalled
            if missed < fewest:
                best, fewest = key, missed
            if not fewest:
                break
        return best

    def _count_missed(self, mistakes: list[Mistake], key: AnswerKey, most: int) -> int:
        """Count up to one more than `most`. Those missed move to the front, to end it sooner."""
        missed = 0
        for index, mistake in enumerate(mistakes):
            if would_pass(mistake, key, self.form):
                mistakes.insert(0, mistakes.pop(index))
                if (missed := missed + 1) > most:
                    break
        return missed

    def _random_walls(self) -> bytearray:
        walls, density = bytearray(self.template.maze.walls), self.random.uniform(0.1, 0.3)
        for index in self.free:
            walls[index] = self.random.random() < density
        return walls

    def _moved(self, walls: bytearray) -> bytearray:
        """Draw a few cells afresh. Flipping them would fill the maze until it had no path."""
        moved = bytearray(walls)
        for index in self.random.sample(self.free, min(len(self.free), self.random.randint(3, 9))):
            moved[index] = self.random.random() < _DENSITY
        return moved

    def _key(self, walls: bytearray) -> AnswerKey:
        self.tries += 1
        return AnswerKey(
            replace(self.template, maze=replace(self.template.maze, walls=bytes(walls)))
        )

    def _described(self, number: int, key: AnswerKey, caught: list[Mistake]) -> Spec:
        counts = Counter(mistake.cause for mistake in caught)
        causes = [f"{c} ({counted(counts[c], 'variant')})" for c in CAUSES if c in counts]
        opening = "Here to catch" if key.result.solved else "Has no path. Here to catch"
        description = f"{opening} {listed(causes)}."
        return replace(key.spec, name=f"{self.template.name} {number}", description=description)
