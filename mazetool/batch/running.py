"""What solve, validate and draw share: load each spec, write its files, and say how it went."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from mazetool.files import Inputs, OutputFolder
from mazetool.problems import MazetoolError, Problem, SpecError, check_choice, problems_of
from mazetool.spec import Spec, load
from mazetool.spec.finding import SpecFile
from mazetool.workers import core_count, run_tasks

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from mazetool.engine import Result

Status = Literal["solved", "unsolvable", "invalid", "failed", "valid"]
Content = Callable[[], bytes | Iterable[bytes]]
Progress = Callable[[int, int], None]  # is told how many are done, and of how many

_BYTES_WORTH_A_POOL = 1_000_000


class Outcome(NamedTuple):
    """What became of one spec."""

    id: str
    status: Status
    moves: int | None = None
    files: Sequence[str] = ()
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Summary:
    outcomes: list[Outcome]
    other_problems: list[Problem]  # those of no single spec
    other_files: Sequence[str] = ()
    other_notes: Sequence[str] = ()

    @property
    def files(self) -> list[str]:
        return [*(name for outcome in self.outcomes for name in outcome.files), *self.other_files]

    @property
    def problems(self) -> list[Problem]:
        return [*(p for outcome in self.outcomes for p in outcome.problems), *self.other_problems]

    @property
    def counts(self) -> Counter[Status]:
        return Counter(outcome.status for outcome in self.outcomes)


class Job(Protocol):
    """What to do with each spec. It is sent to the workers, so it must pickle."""

    @property
    def folder(self) -> OutputFolder: ...

    @property
    def specs_worth_a_pool(self) -> int: ...

    def names(self, id: str) -> list[str]:
        """The files that a spec gives, relative to the folder."""

    def perform(self, id: str, spec: Spec) -> tuple[Outcome, list[Content]]:
        """The outcome so far, and what goes into each of those files."""


def parse_formats(formats: str | Sequence[str], known: Sequence[str]) -> list[str]:
    names = formats.replace(",", " ").split() if isinstance(formats, str) else formats
    chosen = list(dict.fromkeys(name.lower() for name in names))
    for name in chosen or [""]:
        check_choice("a format", name, known)
    return chosen


def outcome_of(id: str, result: "Result") -> Outcome:
    return Outcome(id, "solved" if result.solved else "unsolvable", result.moves)


def failure(file: SpecFile, error: Exception) -> Outcome:
    status: Status = "invalid" if isinstance(error, SpecError) else "failed"
    return Outcome(file.id, status, problems=problems_of(error, file.path))


def run_batch(
    job: Job,
    files: list[SpecFile],
    jobs: int | None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> list[Outcome]:
    refused = _refusals(job, files)
    tasks = [file for file in files if file not in refused]
    jobs = jobs or (core_count() if _pool_pays(job, tasks) else 1)
    outcomes: list[Outcome] = []
    try:
        with closing(run_tasks(partial(_process, job), tasks, _lost, jobs, executor)) as done:
            for file in files:
                outcomes.append(refused.get(file) or next(done))
                if progress:
                    progress(len(outcomes), len(files))
            next(done, None)  # lets the pool shut down in good order
    finally:
        job.folder.remove_unfinished(name for file in tasks for name in job.names(file.id)[:1])
    return outcomes


def _refusals(job: Job, files: list[SpecFile]) -> dict[SpecFile, Outcome]:
    """The specs whose outputs would land on another spec's outputs, or on an input."""
    if not job.names(""):
        return {}
    refused = {
        file: Outcome(file.id, "invalid", problems=[file.clash]) for file in files if file.clash
    }
    if os.path.isdir(job.folder.path):
        inputs = Inputs(file.path for file in files)
        for file in files:
            try:
                inputs.protect(*map(job.folder.locate, job.names(file.id)))
            except MazetoolError as error:
                refused.setdefault(file, Outcome(file.id, "failed", problems=error.problems))
    return refused


def _pool_pays(job: Job, files: list[SpecFile]) -> bool:
    if len(files) >= job.specs_worth_a_pool:
        return True
    sizes = [0]
    for file in files:
        with suppress(OSError):
            sizes.append(os.path.getsize(file.path))
    return sum(sizes) - max(sizes) >= _BYTES_WORTH_A_POOL  # one large spec cannot be shared out


def _process(job: Job, file: SpecFile) -> Outcome:
    try:
        outcome, contents = job.perform(file.id, load(file.path))
    except Exception as error:
        return failure(file, error)
    written, problems = [], []
    for name, content in zip(job.names(file.id), contents, strict=True):
        try:
            job.folder.write(name, content())
            written.append(name)
        except Exception as error:
            problems += problems_of(error, file.path)
    status: Status = "failed" if problems else outcome.status
    return outcome._replace(status=status, files=written, problems=problems)


def _lost(file: SpecFile) -> Outcome:
    problem = Problem(file.path, "the worker for this spec died", "it may have run out of memory")
    return Outcome(file.id, "failed", problems=[problem])
