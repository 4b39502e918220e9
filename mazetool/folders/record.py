"""The hidden list of the files that were written to a folder.

It has a line of JSON for each file. A line is added before its file appears, so a batch that is
killed loses nothing. A batch that ends sorts the lines, and drops those that no longer hold.

A file that need not be made again also has a stamp of what it was made from. One of the files that
share a stamp has their receipt: the size of each by name, and what the batch reported of them.
"""

import json
import os
import sys
from codecs import BOM_UTF8
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from typing import Any, NamedTuple

from mazetool.files import write_whole, writing
from mazetool.folders.contents import checksum_of

RECORD_NAME = ".mazetool-files"


class RecordedFile(NamedTuple):
    name: str  # below the folder, with '/' between the parts
    checksum: str
    maker: str  # the command, and its view
    source: str  # the way from the folder to the input, or "" if there is none
    stamp: str = ""
    receipt: Any = None


class Record:
    """Use it only while it is `locked`, unless nothing is to be changed."""

    def __init__(self, folder: str) -> None:
        self._folder, self._path = folder, os.path.join(folder, RECORD_NAME)
        self._text = b""
        self._held: ExitStack | None = None
        self._appending: FileIO | None = None
        self._entries: dict[str, dict[bytes, RecordedFile]] = {}  # by name, and then by line
        self._added: dict[bytes, RecordedFile] = {}  # lines that need no parsing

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
                self._appending = FileIO(self._path, "ab", opener=_without_links)
                self._held.callback(self._appending.close)
            line = json.dumps(entry if entry.stamp else entry[:4]).encode()
            self._appending.write(b"\n%s\n" % line)  # the last line may have been cut short
        self._added[line] = entry

    def holds(self, name: str, checksum: str) -> bool:
        def is_known() -> bool:
            return any(entry.checksum == checksum for entry in self._entries.get(name, {}).values())

        if not is_known():
            self._read()
        return is_known()

    def entries(self, but: Container[str] = ()) -> list[RecordedFile]:
        """Return what is recorded about each file that is still there."""
        self._read()
        names = (name for name in sorted(self._entries) if name not in but and self._exists(name))
        return [self._entries[name][self._latest(name)] for name in names]

    def stamped(self) -> dict[str, list[RecordedFile]]:
        """Group the lines by their stamps, without looking at the files."""
        self._read()
        groups: dict[str, list[RecordedFile]] = {}
        for lines in self._entries.values():
            if (entry := next(reversed(lines.values()))).stamp:
                groups.setdefault(entry.stamp, []).append(entry)
        return groups

    def compact(self, present: Container[str]) -> None:
        """Keep one line for each file. Those known to be `present` are not looked for."""
        self._read()
        names = (name for name in sorted(self._entries) if name in present or self._exists(name))
        text = b"".join(self._latest(name) + b"\n" for name in names)
        if text != self._text:
            if text:
                write_whole(self._path, text)
            else:
                os.remove(self._path)

    def _exists(self, name: str) -> bool:
        return os.path.lexists(os.path.join(self._folder, name))

    def _latest(self, name: str) -> bytes:
        """Pick the line that fits a file: a stopped batch may record what it never wrote."""
        lines = list(entries := self._entries[name])
        if len(lines) > 1:
            found = checksum_of(os.path.join(self._folder, name))
            lines = [line for line in lines if entries[line].checksum == found] or lines
        return lines[-1]

    def _read(self) -> None:
        try:
            with open(self._path, "rb", opener=_without_links) as file:
                text = file.read()
        except OSError:
            text = b""
        if not text.startswith(self._text):  # another batch has compacted it
            self._text, self._entries = b"", {}
        for line in filter(None, text[len(self._text) :].removeprefix(BOM_UTF8).splitlines()):
            if entry := self._added.get(line) or _parsed(line):
                lines = self._entries.setdefault(entry.name, {})
                lines.pop(line, None)  # a line that is repeated is the latest
                lines[line] = entry
        self._text = text


def _without_links(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o666)


def _parsed(line: bytes) -> RecordedFile | None:
    """Parse a line of the record, or return None if a crash or a merge has damaged it."""
    try:
        match fields := json.loads(line.decode()):
            case [str(), str(), str(), str(), str(), _] | [str(), str(), str(), str()]:
                return RecordedFile(*fields)
    except ValueError, RecursionError:
        pass
    return None
