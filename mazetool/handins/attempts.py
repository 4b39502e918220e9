"""All that one learner uploaded, in any of the downloads -> the attempt that counts."""

import hashlib
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from mazetool import limits
from mazetool.handins.contents import READ_FAULTS, Contents, read_files
from mazetool.handins.listing import Entry
from mazetool.handins.sites import CANVAS, Label, Site
from mazetool.records import NoAnswerError

_UPLOADED_AGAIN = re.compile(r"-\d+(?=(\.[A-Za-z]\w*){1,2}$)")

NameTest = Callable[[str], bool]


class Upload(NamedTuple):
    """An entry of a download, with what its name says."""

    label: Label
    entry: Entry
    download: int  # its place among those that were named
    in_late_download: bool

    @property
    def name(self) -> str:
        """The learner's own name for the file. A folder, or a site's receipt, has none."""
        return ("/".join(self.entry.parts[1:]) or self.label.file) if self.entry.open else ""


def counted(uploads: list[Upload], site: Site, is_work: NameTest) -> list[Upload]:
    """Return the latest attempt that holds work or, if none does, the latest of all."""
    if site is CANVAS:
        return _newest_of_each_name(uploads)
    is_dated = all(upload.label.attempt for upload in uploads)
    attempts: dict[tuple[str, int], list[Upload]] = {}
    for upload in uploads:
        when = upload.label.attempt if is_dated else "", upload.download
        attempts.setdefault(when, []).append(upload)
    latest_first = [attempts[when] for when in sorted(attempts, reverse=True)]
    with_work = (one for one in latest_first if len(attempts) == 1 or holds_work(one, is_work))
    return next(with_work, latest_first[0])


def _newest_of_each_name(uploads: list[Upload]) -> list[Upload]:
    names = {upload.label.file for upload in uploads}
    newest = {}
    for upload in sorted(uploads, key=lambda one: (one.label.upload, one.download)):
        label = upload.label._replace(file=_as_first_named(upload.label.file, names))
        newest[label.file, upload.entry.parts[1:]] = upload._replace(label=label)
    return list(newest.values())


def _as_first_named(name: str, names: set[str]) -> str:
    """Canvas calls a second Maze.java Maze-1.java. But part-1.py beside part-2.py was meant."""
    first = _UPLOADED_AGAIN.sub("", name)
    alike = [other for other in names if _UPLOADED_AGAIN.sub("", other) == first]
    return first if len(alike) == 1 or first in names else name


def is_late(attempt: list[Upload], uploads: list[Upload]) -> bool:
    """Tell whether the site flags the attempt, or a file of it is only in a late download."""
    if any(upload.label.is_late for upload in attempt):
        return True
    on_time = [upload for upload in uploads if not upload.in_late_download]
    if not on_time:
        return True
    # Unless the names agree, nothing needs to be read.
    earlier: dict[str, list[Entry]] = {}
    for upload in on_time:
        earlier.setdefault(_UPLOADED_AGAIN.sub("", upload.name), []).append(upload.entry)
    return any(
        checksum({"": upload.entry})
        not in (checksum({"": e}) for e in earlier.get(_UPLOADED_AGAIN.sub("", upload.name), ()))
        for upload in attempt
        if upload.in_late_download and upload.name
    )


def files_of(uploads: Iterable[Upload]) -> dict[str, Entry]:
    """Return the files by the learner's names, or by the site's where two would be the same."""
    files: dict[str, Entry] = {}
    for upload in uploads:
        if name := upload.name:
            files["/".join(upload.entry.parts) if name in files else name] = upload.entry
    return files


def holds_work(uploads: Iterable[Upload], is_work: NameTest) -> bool:
    """Archives are looked into. One that cannot be read may hold work, so it counts."""
    files = files_of(uploads)
    return any(contents_of(files, is_work))


def contents_of(files: Mapping[str, Entry], wanted: NameTest) -> Contents:
    return read_files({name: entry.open for name, entry in files.items() if entry.open}, wanted)


def checksum(files: Mapping[str, Entry]) -> str:
    """Return a digest of the files' names and bytes, as far as the limits let them be read."""
    digest, room = hashlib.sha256(), limits.UNPACKED_BYTES
    for name in sorted(files)[: limits.SUBMISSION_ENTRIES]:
        own = hashlib.sha256()
        if opener := files[name].open:
            with suppress(NoAnswerError, OSError, *READ_FAULTS), opener() as stream:
                while chunk := stream.read(min(room, limits.MIB)):
                    own.update(chunk)
                    room -= len(chunk)
        digest.update(ascii(name).encode() + own.digest())
    return digest.hexdigest()[:16]
