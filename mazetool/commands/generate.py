"""`generate`: random specs, one or a folder of them."""

from collections.abc import Container
from contextlib import closing
from functools import partial
from random import randrange
from typing import NamedTuple

from mazetool import limits
from mazetool.files import AnyPath
from mazetool.folders.folder import OutputFolder
from mazetool.generators.recipe import USUAL_SIDE, Generator, Recipe, fingerprint
from mazetool.maze import DEFAULT_STRATEGY, Strategy
from mazetool.problems import MazetoolError, check_range, problems_of
from mazetool.spec import Spec
from mazetool.spec.directions import parse_strategy
from mazetool.spec.overrides import StrategyLike
from mazetool.spec.writer import Written, dump, sweep_set
from mazetool.workers import Progress, core_count, run_tasks

_CELLS_WORTH_A_POOL = 500_000


def generate(
    generator: Generator | None = None,
    *,
    seed: int | None = None,
    number: int = 1,
    rows: int = USUAL_SIDE,
    cols: int = USUAL_SIDE,
    loops: float = 0,
    density: float | None = None,
    min_moves: int = 0,
    max_moves: int | None = None,
    min_dead_ends: int | None = None,
    max_dead_ends: int | None = None,
    unsolvable: bool = False,
    strategy: StrategyLike | None = None,
    allow_repeats: bool = False,
) -> Spec:
    """Maze `number` of a seed."""
    recipe = Recipe(
        _seed(seed),
        _generator(generator, density),
        rows,
        cols,
        loops,
        density,
        min_moves,
        max_moves,
        min_dead_ends,
        max_dead_ends,
        unsolvable,
        _strategy(strategy),
        allow_repeats,
    )
    taken: set[bytes] = set()
    for earlier in range(1, number) if recipe.may_repeat else ():
        taken.add(fingerprint(recipe.make(earlier, taken).maze))
    return recipe.make(number, taken)


def generate_batch(
    out: AnyPath,
    generator: Generator | None = None,
    *,
    count: int = 1,
    seed: int | None = None,
    force: bool = False,
    jobs: int | None = 1,
    progress: Progress | None = None,
    rows: int = USUAL_SIDE,
    cols: int = USUAL_SIDE,
    loops: float = 0,
    density: float | None = None,
    min_moves: int = 0,
    max_moves: int | None = None,
    min_dead_ends: int | None = None,
    max_dead_ends: int | None = None,
    unsolvable: bool = False,
    strategy: StrategyLike | None = None,
    allow_repeats: bool = False,
) -> Written:
    """Write mazes 1 to `count` of a seed. It stops at the first that cannot be made."""
    recipe = Recipe(
        _seed(seed),
        _generator(generator, density),
        rows,
        cols,
        loops,
        density,
        min_moves,
        max_moves,
        min_dead_ends,
        max_dead_ends,
        unsolvable,
        _strategy(strategy),
        allow_repeats,
    )
    check_range("count", count, 1, limits.GENERATED_SPECS)
    numbers = range(1, count + 1)
    folder = OutputFolder(out, "generate", force=force, precious=True)
    pool_pays = count * (recipe.rows * recipe.cols + 500) >= _CELLS_WORTH_A_POOL
    jobs = jobs or (core_count() if pool_pays else 1)
    written = Written([], [], recipe.seed, folder.notices)
    taken: set[bytes] = set()
    # Only this process writes, so that the files are the same for any number of jobs.
    with folder, closing(run_tasks(partial(_made, recipe), numbers, _lost, jobs)) as mazes:
        for number, made in enumerate(mazes, start=1):
            if isinstance(made, _Made) and made.fingerprint in taken:
                made = _made(recipe, number, taken)
            path = folder.locate(_file_name(number))
            if isinstance(made, Exception):
                written.problems.extend(problems_of(made, path))
                return written
            if recipe.may_repeat:
                taken.add(made.fingerprint)
            try:
                folder.write(_file_name(number), made.text)
                written.files.append(path)
            except MazetoolError as error:
                written.problems.extend(error.problems)
            if progress:
                progress(number, count)
        sweep_set(folder, list(map(_file_name, numbers)))
    return written


def _seed(seed: int | None) -> int:
    return randrange(1_000_000) if seed is None else seed


def _generator(generator: Generator | None, density: float | None) -> Generator:
    return generator or ("backtracker" if density is None else "scatter")


def _strategy(strategy: StrategyLike | None) -> Strategy:
    return DEFAULT_STRATEGY if strategy is None else parse_strategy(strategy)


def _file_name(number: int) -> str:
    return f"maze-{number:03}.yaml"


class _Made(NamedTuple):
    fingerprint: bytes
    text: bytes


def _made(recipe: Recipe, number: int, taken: Container[bytes] = ()) -> _Made | Exception:
    try:
        spec = recipe.make(number, taken)
        return _Made(fingerprint(spec.maze), dump(spec).encode())
    except Exception as error:  # as a value, it cannot take the rest of its chunk with it
        return error


def _lost(number: int) -> _Made | Exception:
    return MemoryError()
