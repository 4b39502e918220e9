"""`audit`: from spec files to findings, and to new spec files."""

import os
from dataclasses import replace
from random import randrange
from typing import Annotated, NamedTuple

from mazetool import limits
from mazetool.auditing.coverage import (
    MARKS,
    Audit,
    Coverage,
    coverage_of,
    deepest_call,
    mistakes_for,
)
from mazetool.auditing.exposure import wants_every_path
from mazetool.auditing.maze_search import MOST_MAZES, MazeSearch
from mazetool.files import AnyPath
from mazetool.folders.folder import OutputFolder
from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.key_files import load_keys, require_strategy
from mazetool.maze import Strategy
from mazetool.notation import Form
from mazetool.options import (
    Force,
    Option,
    Seed,
)
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.discovery import find_specs
from mazetool.spec.file_kind import is_assignment
from mazetool.spec.writer import dump, sweep_set
lazy from mazetool.assignment.loader import load_assignment
lazy from mazetool.assignment.validation import prepared


class _MazeSet(NamedTuple):
    keys: dict[str, AnswerKey]
    form: Form = MARKS
    part: str = ""


def audit(
    specs: SpecLike,
    *,
    write_mazes: Annotated[
        AnyPath | None, Option("Write a few mazes that miss no mistake.", "DIR")
    ] = None,
    seed: Seed = None,
    force: Force = False,
) -> Audit:
    """Find the mistakes that these mazes would let pass, and write mazes that miss none."""
    problems: list[Problem] = []
    sets, inputs = _load(specs, problems)
    warnings: list[str] = []
    groups = [group for mazes in sets for group in _by_strategy(mazes, warnings)]
    warnings = list(dict.fromkeys(warnings))
    if not groups:
        skipped = (Problem("", warning) for warning in warnings)
        raise MazetoolError(*problems, *skipped, Problem("", "there is no maze to audit"))
    found = Audit([coverage_of(*group) for group in groups], warnings, problems, inputs)
    if write_mazes is None:
        return found
    if len(groups) > 1:
        message = "this has several parts" if sets[1:] else "these specs have different strategies"
        raise refusal(message, "name one spec to model the mazes on")
    ((keys, form, _),) = groups
    if wants_every_path(form):
        message = "--write-mazes makes mazes for one path, which may have too many to list or count"
        raise refusal(message, "add a small maze whose paths go in every direction")
    folder = OutputFolder(write_mazes, "audit", inputs, force=force, precious=True)
    seed = randrange(1_000_000) if seed is None else seed
    return _with_new_mazes(found, next(iter(keys.values())), form, folder, seed)


def _load(specs: SpecLike, problems: list[Problem]) -> tuple[list[_MazeSet], list[str]]:
    if not isinstance(specs, str | os.PathLike):
        require_strategy(spec := as_spec(specs))
        return [_MazeSet({spec.name: AnswerKey(spec)})], []
    if is_assignment(specs):
        return _load_parts(os.fspath(specs))
    files, unfound = find_specs(specs)
    problems += unfound
    keys = {file.id: key for file, key in load_keys(files, problems).items()}
    return [_MazeSet(keys)], [file.path for file in files]


def _load_parts(path: str) -> tuple[list[_MazeSet], list[str]]:
    parts = load_assignment(path).parts
    sets = []
    for part in parts:
        # A part's points are not for the mazes that are modelled on its own.
        cases = prepared(replace(part, points=None)).cases
        sets.append(_MazeSet({c.id: AnswerKey(c.spec) for c in cases}, part.form, part.name))
    return sets, [path, *(case.path for part in parts for case in part.cases)]


def _by_strategy(mazes: _MazeSet, warnings: list[str]) -> list[_MazeSet]:
    groups: dict[Strategy, dict[str, AnswerKey]] = {}
    for id, key in mazes.keys.items():
        if key.spec.accept == "cheapest" and key.maze.is_classic:  # every move costs the same
            key = AnswerKey(replace(key.spec, accept="shortest"))
        spec = key.spec
        judges_marks = mazes.form.kind == "marks" and spec.accept != "shortest"
        follows_the_search = judges_marks or spec.accept == "path"
        if not spec.maze.is_classic:
            warnings.append(f"{id}: skipped, as audit takes only blocks, one exit and no costs")
        elif mazes.form.kind == "visits":
            warnings.append(f"{id}: skipped, as audit does not take answer: visits")
        elif not spec.method.recurses and follows_the_search:
            warnings.append(f"{id}: skipped, as the catalogue holds mistakes in backtracking only")
        elif len(spec.maze.walls) > LARGEST_DIAGNOSED:
            warnings.append(f"{id}: skipped, as it has over {LARGEST_DIAGNOSED:,} cells")
        else:
            groups.setdefault(spec.strategy, {})[id] = key
            if mazes.form.kind == "marks" or spec.accept != "shortest":
                warnings += _depth_warning(id, key)
    if mazes.form.kind == "solved" and all(key.result.solved for key in mazes.keys.values()):
        lead = f"{mazes.part}: " if mazes.part else ""
        warnings.append(f"{lead}every maze has a path, so a program that always says so would pass")
    return [mazes._replace(keys=keys) for keys in groups.values()]


def _depth_warning(id: str, key: AnswerKey) -> list[str]:
    if (depth := deepest_call(key.result)) <= limits.SAFE_DEPTH:
        return []
    overflow = "may overflow the stack: Python's ends near 1,000 frames"
    return [f"{id}: a correct recursive answer goes {depth:,} calls deep, and {overflow}"]


def _with_new_mazes(
    found: Audit, model: AnswerKey, form: Form, folder: OutputFolder, seed: int
) -> Audit:
    if len(model.maze.walls) > limits.MODEL_CELLS:
        message = f"--write-mazes takes a maze of at most {limits.MODEL_CELLS:,} cells"
        raise refusal(message, "small mazes expose mistakes as well, and are easier to learn from")
    names = [f"maze-{n}.yaml" for n in range(1, MOST_MAZES + 1)]
    folder.inputs.protect(*map(folder.locate, names))
    search = MazeSearch(model.spec, seed, form)
    keys, warnings, problems = {}, list(found.warnings), list(found.problems)
    with folder:
        specs = dict(zip(names, search.run(), strict=False))
        for name, spec in specs.items():
            described = replace(spec, description=f"{spec.description} Found with seed {seed}.")
            try:
                folder.write(name, dump(described).encode())
            except MazetoolError as error:
                problems += error.problems
                continue
            keys[folder.locate(name)] = key = AnswerKey(spec)
            warnings += _depth_warning(name, key)
        sweep_set(folder, list(specs))
    if len(problems) > len(found.problems):  # a part of the set proves nothing
        raise MazetoolError(*problems, *(Problem("", str(notice)) for notice in folder.notices))
    warnings += map(str, folder.notices)
    if all(key.result.solved for key in keys.values()):
        warnings.append("no unsolvable maze was found with this start and exit")
    everything = mistakes_for([model], form)
    written = (
        coverage_of(keys, form)
        if keys
        else Coverage(model.spec.strategy, [], everything, everything)
    )
    return replace(found, warnings=warnings, written=written, seed=seed, tries=search.tries)
