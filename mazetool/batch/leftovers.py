"""An answer key must not outlive its maze."""

import os
from collections.abc import Callable

from mazetool.batch.jobs import Job, Outcome
from mazetool.folders.folder import OutputFolder
from mazetool.folders.record import RecordedFile
from mazetool.spec.discovery import SpecFile


def sweep_batch(
    folder: OutputFolder,
    job: Job,
    given: list[str],
    files: list[SpecFile],
    outcomes: list[Outcome],
) -> None:
    """Remove the old files of invalid and deleted specs. A spec that only failed keeps its own."""
    folder.release(name for o in outcomes if o.status == "invalid" for name in job.names(o.id))
    pairs, covers = zip(files, outcomes, strict=True), coverage(folder, given, files)
    failed = {folder.source(file.path) for file, outcome in pairs if outcome.status == "failed"}
    folder.sweep(job.formats, lambda entry: entry.source not in failed and covers(entry))


def coverage(
    folder: OutputFolder, given: list[str], files: list[SpecFile]
) -> Callable[[RecordedFile], bool]:
    """Return a test of whether a file came from a spec of this run, or from a deleted one."""
    found = {folder.source(path) for path in (*given, *(file.path for file in files))}
    folders = tuple(
        os.path.join(os.path.realpath(path), "") for path in given if os.path.isdir(path)
    )
    root = os.path.realpath(folder.path)

    def covers(entry: RecordedFile) -> bool:
        if entry.source in found:
            return True
        spec = os.path.normpath(os.path.join(root, entry.source))
        return spec.startswith(folders) and _is_deleted(spec)

    return covers


def _is_deleted(path: str) -> bool:
    """Whether the file is surely gone, and not merely in a folder that cannot be read."""
    try:
        os.lstat(path)
    except (OSError, ValueError) as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False
