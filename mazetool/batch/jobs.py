"""What solve, validate and draw share: load each spec, write its files, and say how it went."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from mazetool.batch.stamps import software, spec_stamp
from mazetool.files import absolute
from mazetool.folders.drafts import Draft, Drafter
from mazetool.folders.folder import Notice, OutputFolder
from mazetool.folders.software import stamp_of
from mazetool.problems import MazetoolError, Problem, SpecError, check_choice, problems_of
from mazetool.spec import Spec, load
from mazetool.spec.discovery import SpecFile
from mazetool.workers import Pool, Progress, core_count, run_tasks
lazy from mazetool.engine import Result
lazy from mazetool.spec.document import text_loader

Status = Literal["solved", "unsolvable", "invalid", "failed", "valid"]
Content = Callable[[], bytes | Iterable[bytes]]

_BYTES_WORTH_A_POOL = 1_000_000


class Outcome(NamedTuple):
    """What became of one spec."""

    id: str
    status: Status
    moves: int | None = None
    files: Sequence[str] = ()
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()
    is_spec: bool = True  # `validate` also takes assignments and figures files


class _Task(NamedTuple):
    file: SpecFile
    path: str  # absolute, since a worker has its own working folder
    source: str  # the way to it from the output folder


class _Done(NamedTuple):
    outcome: Outcome
    drafts: Sequence[Draft] = ()
    stamp: str = ""  # none if anything went wrong, so that it is tried again


@dataclass(frozen=True)
class Summary:
    outcomes: list[Outcome]
    other_problems: list[Problem]  # those of no single spec
    other_files: Sequence[str] = ()
    other_notes: Sequence[str] = ()
    notices: Sequence[Notice] = ()
    unchecked: Sequence[str] = ()  # what other runs wrote to the folder, which a check passed over

    @property
    def files(self) -> list[str]:
        return [*(name for outcome in self.outcomes for name in outcome.files), *self.other_files]

    @property
    def problems(self) -> list[Problem]:
        of_specs = (problem for outcome in self.outcomes for problem in outcome.problems)
        return [*dict.fromkeys(of_specs), *self.other_problems]  # a spec may be drawn many times

    @property
    def counts(self) -> Counter[Status]:
        return Counter(outcome.status for outcome in self.outcomes)


@dataclass(frozen=True)
class Job:
    """What to do with each spec: here, only to load it. It goes to the workers, so must pickle."""

    formats: Sequence[str] = ()
    specs_worth_a_pool: int = 400

    def names(self, id: str) -> list[str]:
        """The files that a spec gives, relative to the folder."""
        return [f"{id}.{format}" for format in self.formats]

    def perform(self, id: str, spec: Spec) -> tuple[Outcome, list[Content]]:
        """The outcome so far, and what goes into each of those files, or of those that it names."""
        return Outcome(id, "valid"), []

    def fonts(self) -> object:
        """Identify the font files that the job may draw with."""
        return None

    def stamp(self, folder: OutputFolder) -> str:
        """Stamp all that the files are made from, but for the specs."""
        return stamp_of(self, self.fonts(), software(), folder.maker)


def parse_formats(formats: str | Sequence[str], known: Sequence[str]) -> list[str]:
    names = formats.replace(",", " ").split() if isinstance(formats, str) else formats
    chosen = list(dict.fromkeys(name.lower() for name in names))
    for name in chosen or [""]:
        check_choice("a format", name, known)
    return chosen


def outcome_of(id: str, result: Result) -> Outcome:
    return Outcome(id, "solved" if result.solved else "unsolvable", result.moves)


def failure(file: SpecFile, error: Exception) -> Outcome:
    status: Status = "invalid" if isinstance(error, SpecError) else "failed"
    return Outcome(file.id, status, problems=problems_of(error, file.path))


def run_batch(
    job: Job,
    files: list[SpecFile],
    folder: OutputFolder | None,
    jobs: int | None,
    executor: Pool | None = None,
    progress: Progress | None = None,
) -> list[Outcome]:
    """Run a job on each spec whose files are not up to date.

    Workers draft the files, and this process puts them in place.
    """
    tasks = {
        file: _Task(file, absolute(file.path), folder.source(file.path) if folder else "")
        for file in files
    }
    settled, job_stamp = {}, job.stamp(folder) if folder else ""
    if folder:
        for file, task in tasks.items():
            folder.claim(job.names(file.id))
            if outcome := _without_work(job, job_stamp, task, folder):
                settled[file] = outcome
    wanted = [file for file in files if file not in settled]
    if wanted:
        text_loader()  # so that its lack is told once, and not for each file
    jobs = jobs or (core_count() if _pool_pays(job, wanted) else 1)
    work = partial(_process, job, job_stamp, folder.drafter if folder else None)
    outcomes: list[Outcome] = []
    with closing(run_tasks(work, [tasks[file] for file in wanted], _lost, jobs, executor)) as done:
        for file in files:
            if file in settled:
                outcomes.append(settled[file])
            elif folder:
                outcomes.append(_accepted(next(done), tasks[file].source, folder))
            else:
                outcomes.append(next(done).outcome)
            if progress:
                progress(len(outcomes), len(files))
        next(done, None)  # lets the pool shut down in good order
    return outcomes


def _without_work(job: Job, job_stamp: str, task: _Task, folder: OutputFolder) -> Outcome | None:
    """The outcome of a spec whose files are up to date, or would land on others or on an input."""
    file, path, source = task
    if file.clash:
        return Outcome(file.id, "invalid", problems=[file.clash])
    match folder.stamped and folder.keep(spec_stamp(path, file.id, source, job_stamp)):
        case names, ["solved" | "unsolvable" as status, int() | None as moves, list(notes)]:
            return Outcome(file.id, status, moves, names, [], notes or ())
    try:
        folder.inputs.protect(*map(folder.locate, job.names(file.id)))
    except MazetoolError as error:
        return Outcome(file.id, "failed", problems=error.problems)
    return None


def _pool_pays(job: Job, files: list[SpecFile]) -> bool:
    if len(files) >= job.specs_worth_a_pool:
        return True
    sizes = [0]
    for file in files:
        with suppress(OSError):
            sizes.append(os.path.getsize(file.path))
    return sum(sizes) - max(sizes) >= _BYTES_WORTH_A_POOL  # one large spec cannot be shared out


def _process(job: Job, job_stamp: str, drafter: Drafter | None, task: _Task) -> _Done:
    file, path, source = task
    # Stamped as it is loaded, since a spec may be edited while it waits its turn.
    stamp = spec_stamp(path, file.id, source, job_stamp) if drafter else ""
    try:
        outcome, contents = job.perform(file.id, load(path))
    except Exception as error:
        failed = failure(file, error)
        as_named = [p._replace(path=file.path) if p.path == path else p for p in failed.problems]
        return _Done(failed._replace(problems=as_named))
    if drafter is None:
        return _Done(outcome)
    drafts, problems = [], []
    for name, content in zip(outcome.files or job.names(file.id), contents, strict=True):
        try:
            drafts.append(drafter.draft(name, content()))
        except Exception as error:
            problems += problems_of(error, file.path)
    if problems:
        failed = outcome._replace(status="failed", problems=list(dict.fromkeys(problems)))
        return _Done(failed, drafts)
    return _Done(outcome, drafts, stamp)


def _accepted(done: _Done, source: str, folder: OutputFolder) -> Outcome:
    outcome, drafts, stamp = done
    folder.claim(outcome.files)
    report = [outcome.status, outcome.moves, outcome.notes]
    written, problems = folder.accept_all(drafts, source, stamp, report)
    status = "failed" if problems else outcome.status
    return outcome._replace(status=status, files=written, problems=[*outcome.problems, *problems])


def _lost(task: _Task) -> _Done:
    hint = "it may have run out of memory or, on a cluster, lack this version of mazetool"
    problem = Problem(task.file.path, "the worker for this spec died", hint)
    return _Done(Outcome(task.file.id, "failed", problems=[problem]))
