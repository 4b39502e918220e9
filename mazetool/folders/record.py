"""The hidden list of the files that were written to a folder.

It has a line of JSON for each file. A line is added before its file appears, so a batch that is
killed loses nothing. A batch that ends sorts the lines, and drops those that no longer hold.
"""

import json
import os
import sys
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from typing import NamedTuple

from mazetool.files import write_whole, writing
from mazetool.folders.contents import checksum_of

RECORD_NAME = ".mazetool-files"


class RecordedFile(NamedTuple):
    name: str  # below the folder, with '/' between the parts
    checksum: str
    maker: str  # the command, and its view
    source: str  # the way from the folder to the input, or "" if there is none


class Record:
    """Use it only while it is `locked`, unless nothing is to be changed."""

    def __init__(self, folder: str) -> None:
        self._folder, self._path = folder, os.path.join(folder, RECORD_NAME)
        self._text = b""
        self._held: ExitStack | None = None
        self._appending: FileIO | None = None
        self._entries: dict[str, list[RecordedFile]] = {}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other batches out. The system lets go of the lock if this process dies."""
        if self._held:  # by this batch, for several files at once
            yield
            return
        with ExitStack() as stack:
            if sys.platform == "win32":
                from filelock import FileLock

                stack.enter_context(FileLock(f"{self._path}.lock"))
            else:
                import fcntl

                # Where there are no locks, a race can lose a line, which only protects a file.
                with suppress(OSError):
                    stack.callback(os.close, folder := os.open(self._folder, os.O_RDONLY))
                    fcntl.flock(folder, fcntl.LOCK_EX)
            self._held = stack
            try:
                yield
            finally:  # another batch may now replace the file
                self._held = self._appending = None

    def add(self, entry: RecordedFile) -> None:
        assert self._held
        with writing(self._path):
            if self._appending is None:
                opened = FileIO(self._path, "ab", opener=_without_links)
                self._appending = self._held.enter_context(opened)
            self._appending.write(b"\n" + _line(entry))  # the last line may have been cut short

    def holds(self, name: str, checksum: str) -> bool:
        def is_known() -> bool:
            return any(entry.checksum == checksum for entry in self._entries.get(name, ()))

        if not is_known():
            self._read()
        return is_known()

    def entries(self, but: Container[str] = ()) -> list[RecordedFile]:
        """Return what is recorded about each file that is still there."""
        self._read()
        return [
            self._latest(name)
            for name in sorted(self._entries)
            if name not in but and os.path.lexists(os.path.join(self._folder, name))
        ]

    def compact(self) -> None:
        text = b"".join(map(_line, self.entries()))
        if text != self._text:
            if text:
                write_whole(self._path, text)
            else:
                os.remove(self._path)

    def _latest(self, name: str) -> RecordedFile:
        """Pick the line that fits a file: a stopped batch may record what it never wrote."""
        entries = self._entries[name]
        if len(set(entries)) > 1:
            found = checksum_of(os.path.join(self._folder, name))
            entries = [entry for entry in entries if entry.checksum == found] or entries
        return entries[-1]

    def _read(self) -> None:
        try:
            with open(self._path, "rb", opener=_without_links) as file:
                text = file.read()
        except OSError:
            text = b""
        if not text.startswith(self._text):  # another batch has compacted it
            self._text, self._entries = b"", {}
        for entry in filter(None, map(_parsed, text[len(self._text) :].splitlines())):
            self._entries.setdefault(entry.name, []).append(entry)
        self._text = text


def _without_links(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o666)


def _line(entry: RecordedFile) -> bytes:
    return json.dumps(entry).encode() + b"\n"


def _parsed(line: bytes) -> RecordedFile | None:
    """Parse a line of the record, or return None if a crash or a merge has damaged it."""
    try:
        match line and json.loads(line.decode("utf-8-sig")):
            case [str(name), str(checksum), str(maker), str(source)]:
                return RecordedFile(name, checksum, maker, source)
    except ValueError, RecursionError:
        pass
    return None
