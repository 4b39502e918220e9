"""A file, folder, zip or tar that was handed in -> its files, in memory. Nothing is written."""

import io
import os
import stat
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from mazetool import limits
from mazetool.handins.entries import check_unpackable, folder_entries, mode_of, zip_entries
from mazetool.records import NoAnswerError
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase
lazy from mazetool.handins.tars import repack

TARS = (".tar", ".tgz", ".tar.gz")
ARCHIVES = (".zip", *TARS)
_OTHER_ARCHIVES = (".rar", ".7z", ".tar.bz2", ".tar.xz")
READ_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_DIRECTORY_RECORD = b"PK\x01\x02"  # a zip has one for each entry


class File(NamedTuple):
    name: str  # a safe relative path, in which a zip is a folder: "hw.zip/src/Maze.java"
    data: bytes
    is_executable: bool = False


class Contents(NamedTuple):
    files: list[File]  # in order of name
    unread: list[str]  # a sentence for each thing that could not be read


Reader = Callable[[Callable[[str], bool]], Contents]  # is told which names are wanted


def read_contents(path: str, wanted: Callable[[str], bool]) -> Contents:
    """The files in a file, folder or zip whose names are wanted."""
    reader = _Reader(wanted)
    name = os.path.basename(os.path.abspath(path))
    with reader.reading(name):
        check_links(path, path)
        if os.path.isdir(path):
            reader.add_folder(path)
        else:
            reader.add_path(name, path)
    return reader.contents()


def read_files(
    files: Mapping[str, Callable[[], IO[bytes]]], wanted: Callable[[str], bool]
) -> Contents:
    """The same for files that are opened in some other way, such as entries of a download."""
    reader = _Reader(wanted)
    for name in filter(reader.needs, files):
        with reader.reading(name):
            reader.spend(entries=1)
            try:
                with files[name]() as stream:
                    data = _read_limited(name, stream)
            except READ_FAULTS:
                raise _damaged() from None
            reader.spend(len(data))
            reader.add(name, data)
    return reader.contents()


def told_together(unread: Sequence[str]) -> str:
    """Join the first few reasons why files were not read."""
    return reduce(lambda told, more: phrase("{told}; {more}", told=told, more=more), unread[:3])


def check_links(path: str, submission: str) -> None:
    """Refuse a link that leads out of the submission, as any does that is the submission."""
    submission = os.path.normpath(submission)
    if os.path.islink(submission) or (
        os.path.islink(path)
        and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(submission))
    ):
        raise NoAnswerError(
            phrase("this is a link that leads out of the submission; it was not followed")
        )


def check_regular(path: str) -> os.stat_result:
    """A pipe would block."""
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        raise NoAnswerError(phrase("it is not a regular file"))
    return status


def _damaged() -> NoAnswerError:
    return NoAnswerError(phrase("it is damaged, or is not the archive that its name says"))


def is_notebook(name: str) -> bool:
    return name.lower().removesuffix(".txt").removesuffix(".json").endswith(".ipynb")


class _Reader:
    """Gathers one submission, so that everything in it counts towards the same limits."""

    def __init__(self, wanted: Callable[[str], bool]) -> None:
        self.wanted = wanted
        self.files: list[File] = []
        self.unread: list[str] = []
        self.size = self.entries = 0

    def contents(self) -> Contents:
        return Contents(sorted(self.files), self.unread)

    def needs(self, name: str) -> bool:
        return name.lower().endswith((*ARCHIVES, *_OTHER_ARCHIVES)) or self.wanted(name)

    def note(self, name: str, error: NoAnswerError | OSError) -> None:
        reason = error.strerror if isinstance(error, OSError) else error.message
        self.unread.append(
            phrase("{name} was not read: {reason}", name=shorten(name, 200), reason=reason)
        )

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """What fails is left out whole, and the rest goes on."""
        files, unread = len(self.files), len(self.unread)
        try:
            yield
        except (NoAnswerError, OSError) as error:
            del self.files[files:], self.unread[unread:]
            self.note(name, error)

    def spend(self, size: int = 0, entries: int = 0) -> None:
        """Called before the work, so that what is refused costs nothing."""
        if self.size + size > limits.UNPACKED_BYTES:
            limit = limits.UNPACKED_BYTES // limits.MIB
            raise NoAnswerError(
                phrase("the submission unpacks to over the limit of {limit} MiB", limit=limit)
            )
        if self.entries + entries > limits.SUBMISSION_ENTRIES:
            limit = limits.SUBMISSION_ENTRIES
            raise NoAnswerError(
                phrase("the submission is over the limit of {limit:,} entries", limit=limit)
            )
        self.size += size
        self.entries += entries

    def add_folder(self, folder: str) -> None:
        for name, entry in folder_entries(folder, self.note):
            self.spend(entries=1)
            with self.reading(name):
                if os.path.isdir(entry.path):
                    check_links(entry.path, folder)
                elif self.needs(name):
                    check_links(entry.path, folder)
                    self.add_path(name, entry.path)

    def add_path(self, name: str, path: str) -> None:
        status = check_regular(path)
        if self.needs(name):
            _check_file(name, status.st_size)
            self.spend(status.st_size)
            with open(path, "rb") as stream:
                self.add(name, _read_limited(name, stream), status.st_mode)

    def add(self, name: str, data: bytes, mode: int = 0, depth: int = 0) -> None:
        if not name.lower().endswith(ARCHIVES):
            self.files.append(File(name, data, bool(mode & stat.S_IXUSR)))
            return
        if depth >= limits.ZIP_DEPTH:
            raise NoAnswerError(
                phrase(
                    "it is over the limit of {limit} zips in one another", limit=limits.ZIP_DEPTH
                )
            )
        try:
            with ZipFile(self.as_zip(name, data)) as archive:
                self.add_zip(name, archive, depth + 1)
        except READ_FAULTS:
            raise _damaged() from None

    def as_zip(self, name: str, data: bytes) -> IO[bytes]:
        if not name.lower().endswith(TARS):
            # Counted in the bytes, since zipfile takes seconds to list a million entries.
            self.spend(entries=data.count(_DIRECTORY_RECORD))
            return io.BytesIO(data)
        repack(io.BytesIO(data), repacked := io.BytesIO(), self.spend)
        return repacked

    def add_zip(self, zip_name: str, archive: ZipFile, depth: int) -> None:
        entries = {}
        for inner, entry in zip_entries(archive).items():
            if self.needs(name := f"{zip_name}/{inner}"):
                check_unpackable(entry)
                with self.reading(name):
                    _check_file(name, entry.file_size)
                    entries[name] = entry
        if not zip_name.lower().endswith(TARS):  # all of a tar was counted as it was repacked
            self.spend(sum(max(one.file_size, one.compress_size) for one in entries.values()))
        for name, entry in entries.items():
            with archive.open(entry) as stream:
                data = stream.read(entry.file_size + 1)  # no further, even if the size is a lie
            with self.reading(name):
                self.add(name, data, mode_of(entry), depth)


def _size_limit(name: str) -> int:
    if name.lower().endswith(ARCHIVES):
        return limits.ZIP_BYTES
    return limits.NOTEBOOK_BYTES if is_notebook(name) else limits.SOURCE_BYTES


def _check_file(name: str, size: int) -> None:
    if name.lower().endswith(_OTHER_ARCHIVES):
        raise NoAnswerError(phrase("only zip, tar and tar.gz archives are opened"))
    if size > (limit := _size_limit(name)):
        raise NoAnswerError(
            phrase("it is over the limit of {limit} MiB", limit=limit // limits.MIB)
        )


def _read_limited(name: str, stream: IO[bytes]) -> bytes:
    data = stream.read(_size_limit(name) + 1)
    _check_file(name, len(data))
    return data
