"""`validate`: problems only."""

import os
from typing import Annotated

from mazetool.batch.jobs import Job, Outcome, Summary, failure, run_batch
from mazetool.files import Paths
from mazetool.options import (
    Jobs,
    argument,
)
from mazetool.problems import Problem
from mazetool.spec.discovery import SpecFile, find_specs
from mazetool.workers import Progress
lazy from mazetool.assignment.loader import load_assignment


def validate(
    specs: Annotated[Paths, argument("Specs, assignments, or folders of them.")],
    *,
    jobs: Jobs = 1,
    progress: Progress | None = None,
) -> Summary:
    """Check specs, assignments and folders. The summary's `problems` is empty if all is well."""
    assignments: list[str] = []
    files, problems = find_specs(specs, assignments)
    outcomes = run_batch(Job(), files, None, jobs, progress=progress)
    # Files named one by one, as pre-commit names them, may come from folders that are never
    # solved together. Only an id that clashes within a folder is sure to be a problem.
    for number, (file, outcome) in enumerate(zip(files, outcomes, strict=True)):
        if file.clash and file.always_clashes:
            problems_here = [file.clash, *outcome.problems]
            outcomes[number] = outcome._replace(status="invalid", problems=problems_here)
    said = {_identity(problem) for outcome in outcomes for problem in outcome.problems}
    for path in dict.fromkeys(assignments):
        outcome = _assignment_outcome(path)
        # A maze may be both in the batch and in an assignment, or in two of them.
        unsaid = [problem for problem in outcome.problems if _identity(problem) not in said]
        said.update(map(_identity, unsaid))
        outcomes.append(outcome._replace(problems=unsaid, is_assignment=True))
    return Summary(outcomes, problems)


def _assignment_outcome(path: str) -> Outcome:
    try:
        load_assignment(path)
    except Exception as error:
        return failure(SpecFile(path, path), error)
    return Outcome(path, "valid")


def _identity(problem: Problem) -> Problem:
    return problem._replace(path=os.path.abspath(problem.path))
