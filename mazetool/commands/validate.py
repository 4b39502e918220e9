"""`validate`: problems only."""

import os
from typing import Annotated

from mazetool.batch.jobs import Job, Outcome, Summary, failure, run_batch
from mazetool.files import Paths
from mazetool.options import (
    Jobs,
    argument,
)
from mazetool.problems import Problem, SpecError
from mazetool.spec.discovery import SpecFile, find_specs
from mazetool.workers import Progress
lazy from mazetool.assignment.loader import load_assignment
lazy from mazetool.batch.figures_file import load_figures


def validate(
    specs: Annotated[Paths, argument("Specs, assignments, figures files, or folders of them.")],
    *,
    jobs: Jobs = 1,
    progress: Progress | None = None,
) -> Summary:
    """Check specs, assignments and figures files. If all is well, `problems` is empty."""
    not_specs: dict[str, str] = {}
    files, problems = find_specs(specs, not_specs)
    outcomes = run_batch(Job(), files, None, jobs, progress=progress)
    # Files named one by one, as pre-commit names them, may come from folders that are never
    # solved together. Only an id that clashes within a folder is sure to be a problem.
    for number, (file, outcome) in enumerate(zip(files, outcomes, strict=True)):
        if file.clash and file.always_clashes:
            problems_here = [file.clash, *outcome.problems]
            outcomes[number] = outcome._replace(status="invalid", problems=problems_here)
    said = {_identity(problem) for outcome in outcomes for problem in outcome.problems}
    for path, kind in not_specs.items():
        outcome = _outcome_with_its_mazes(path, kind)
        # A maze may be both in the batch and in an assignment, or in two of them.
        unsaid = [problem for problem in outcome.problems if _identity(problem) not in said]
        said.update(map(_identity, unsaid))
        outcomes.append(outcome._replace(problems=unsaid, is_spec=False))
    return Summary(outcomes, problems)


def _outcome_with_its_mazes(path: str, kind: str) -> Outcome:
    try:
        if kind == "assignment":
            load_assignment(path)
        else:
            files = dict.fromkeys(file for entry in load_figures(path) for file in entry.files)
            if problems := Summary(run_batch(Job(), list(files), None, 1), []).problems:
                raise SpecError(*problems)
    except Exception as error:
        return failure(SpecFile(path, path), error)
    return Outcome(path, "valid")


def _identity(problem: Problem) -> Problem:
    return problem._replace(path=os.path.abspath(problem.path))
