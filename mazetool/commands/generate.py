"""`generate`: random specs, one or a folder of them."""

from collections.abc import Container
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import prod
from typing import Annotated, NamedTuple

from mazetool import limits
from mazetool.folders.folder import OutputFolder
from mazetool.generators.recipe import Recipe, fingerprint
from mazetool.options import (
    Folder,
    Force,
    Jobs,
    Option,
    filled_in,
    takes,
)
from mazetool.problems import check_range, problems_of
from mazetool.spec import Spec
from mazetool.spec.writer import Written, dump, sweep_set
from mazetool.workers import Progress, core_count, run_tasks

_CELLS_WORTH_A_POOL = 500_000


@dataclass(frozen=True, kw_only=True)
class _OneMaze(Recipe):
    number: int = 1


@takes(_OneMaze)
def generate(asked: _OneMaze) -> Spec:
    """Make maze `number` of a seed."""
    taken: set[bytes] = set()
    for earlier in range(1, asked.number) if asked.may_repeat else ():
        taken.add(fingerprint(asked.make(earlier, taken).maze))
    return asked.make(asked.number, taken)


@dataclass(frozen=True)
class _Destination:
    out: Folder  # in a base of its own, so that it comes before the recipe's `generator`


@dataclass(frozen=True, kw_only=True)
class _Batch(Recipe, _Destination):
    count: Annotated[int, Option("How many mazes.", "N")] = 1
    force: Force = False
    jobs: Jobs = 1
    progress: Progress | None = None


@takes(_Batch)
def generate_batch(asked: _Batch) -> Written:
    """Write mazes 1 to `count` of a seed. It stops at the first that cannot be made."""
    recipe, count = filled_in(Recipe, vars(asked)), asked.count
    check_range("count", count, 1, limits.GENERATED_SPECS)
    numbers = range(1, count + 1)
    folder = OutputFolder(asked.out, "generate", force=asked.force, precious=True)
    pool_pays = count * (prod(recipe.blocks) + 500) >= _CELLS_WORTH_A_POOL
    jobs = asked.jobs or (core_count() if pool_pays else 1)
    written = Written([], [], recipe.seed, folder.notices)
    taken: set[bytes] = set()
    # Only this process writes, so that the files are the same for any number of jobs.
    with folder, closing(run_tasks(partial(_made, recipe), numbers, _lost, jobs)) as mazes:
        for number, made in enumerate(mazes, start=1):
            if isinstance(made, _Made) and made.fingerprint in taken:
                made = _made(recipe, number, taken)
            if isinstance(made, Exception):
                written.problems.extend(problems_of(made, folder.locate(_file_name(number))))
                return written
            if recipe.may_repeat:
                taken.add(made.fingerprint)
            written.add(folder, _file_name(number), made.text)
            if asked.progress:
                asked.progress(number, count)
        sweep_set(folder, list(map(_file_name, numbers)))
    return written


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
