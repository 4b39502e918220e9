"""`audit`: from spec files to findings, and to new spec files."""

import os
from dataclasses import replace
from random import randrange

from mazetool.auditing.coverage import Audit, Coverage, coverage_of, deepest_call, mistakes_for
from mazetool.auditing.searching import MOST_MAZES, MazeSearch
from mazetool.files import AnyPath, Inputs, OutputFolder
from mazetool.grading.judging import require_strategy
from mazetool.grading.key import LARGEST_DIAGNOSED, Key
from mazetool.maze import Strategy
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.spec import Spec, SpecLike, as_spec, load
from mazetool.spec.finding import find_specs
from mazetool.spec.writing import check_vacant, dump

_LARGEST_TEMPLATE = 2500  # cells
_SAFE_DEPTH = 900


def audit(
    specs: SpecLike,
    *,
    write_mazes: AnyPath | None = None,
    seed: int | None = None,
    force: bool = False,
) -> Audit:
    """Which mistakes a spec, or a folder of them, would let pass, and mazes that miss none."""
    problems: list[Problem] = []
    loaded, inputs = _load(specs, problems)
    warnings = []
    groups: dict[Strategy, dict[str, Key]] = {}
    for id, spec in loaded.items():
        if spec.algorithm != "backtracking":
            warnings.append(f"{id}: skipped, as the catalogue holds mistakes in backtracking only")
        elif len(spec.maze.walls) > LARGEST_DIAGNOSED:
            warnings.append(f"{id}: skipped, as it has over {LARGEST_DIAGNOSED:,} cells")
        else:
            groups.setdefault(spec.strategy, {})[id] = key = Key(spec)
            warnings += _depth_warning(id, key)
    if not groups:
        skipped = (Problem("", warning) for warning in warnings)
        raise MazetoolError(*problems, *skipped, Problem("", "there is no maze to audit"))
    found = Audit([coverage_of(keys) for keys in groups.values()], warnings, problems, inputs)
    if write_mazes is None:
        return found
    if len(groups) > 1:
        raise refusal(
            "these specs have different strategies", "name one spec to model the mazes on"
        )
    (keys,) = groups.values()
    folder = OutputFolder(os.fspath(write_mazes))
    seed = randrange(1_000_000) if seed is None else seed
    return _with_new_mazes(found, next(iter(keys.values())), folder, seed, force)


def _load(specs: SpecLike, problems: list[Problem]) -> tuple[dict[str, Spec], list[str]]:
    if not isinstance(specs, str | os.PathLike):
        require_strategy(spec := as_spec(specs))
        return {spec.name: spec}, []
    files, unfound = find_specs(specs)
    problems += unfound
    loaded = {}
    for file in files:
        try:
            if file.clash:
                raise MazetoolError(file.clash)
            require_strategy(spec := load(file.path), file.path)
            loaded[file.id] = spec
        except MazetoolError as error:
            problems += error.problems
    return loaded, [file.path for file in files]


def _depth_warning(id: str, key: Key) -> list[str]:
    if (depth := deepest_call(key.result)) <= _SAFE_DEPTH:
        return []
    overflow = "may overflow the stack: Python's ends near 1,000 frames"
    return [f"{id}: a correct recursive answer goes {depth:,} calls deep, and {overflow}"]


def _with_new_mazes(
    found: Audit, model: Key, folder: OutputFolder, seed: int, force: bool
) -> Audit:
    if len(model.maze.walls) > _LARGEST_TEMPLATE:
        message = f"--write-mazes takes a maze of at most {_LARGEST_TEMPLATE:,} cells"
        raise refusal(message, "small mazes expose mistakes as well, and are easier to learn from")
    names, inputs = [f"maze-{n}.yaml" for n in range(1, MOST_MAZES + 1)], Inputs(found.inputs)
    for name in names:
        check_vacant(folder, name, force, inputs)
    search = MazeSearch(model.spec, seed)
    keys, warnings = {}, list(found.warnings)
    for name, spec in zip(names, search.run(), strict=False):
        described = replace(spec, description=f"{spec.description} Found with seed {seed}.")
        folder.write(name, dump(described).encode())
        keys[folder.locate(name)] = key = Key(spec)
        warnings += _depth_warning(name, key)
    for name in names[len(keys) :]:
        if os.path.lexists(folder.locate(name)):
            warnings.append(f"{folder.locate(name)} is not of this set; remove it if it is stale")
    if all(key.result.solved for key in keys.values()):
        warnings.append("no unsolvable maze was found with this start and exit")
    everything = mistakes_for([model])
    written = (
        coverage_of(keys) if keys else Coverage(model.spec.strategy, [], everything, everything)
    )
    return replace(found, warnings=warnings, written=written, seed=seed, tries=search.tries)
