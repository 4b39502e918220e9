"""The entries of a download, whether it is a folder, a zip or a tar."""

import os
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

from mazetool import limits
from mazetool.handins.contents import ARCHIVES, READ_FAULTS, TARS, check_links, check_regular
from mazetool.handins.entries import (
    check_plain,
    check_unpackable,
    folder_entries,
    is_clutter,
    name_of,
    safe_parts,
)
from mazetool.problems import refusal
from mazetool.records import NoAnswerError
lazy from mazetool.handins.tars import repack

_LITTER = ("Thumbs.db", "desktop.ini")


class Entry(NamedTuple):
    parts: tuple[str, ...]
    open: Callable[[], IO[bytes]] | None = None  # None for a folder. Raises NoAnswerError

    @property
    def is_in_a_folder(self) -> bool:
        """Whether the first part of its name is a folder's."""
        return len(self.parts) > 1 or not self.open

    def below(self) -> Entry:
        return self._replace(parts=self.parts[1:])


def entries_of(path: str, files: ExitStack, out: str) -> list[Entry]:
    """A file that is no archive stands for itself."""
    if os.path.isdir(path):
        own = _below(path, out)  # the output may lie among the hand-ins
        found = [e for e in _in_folder(path) if not own or e.parts[: len(own)] != own]
    elif not os.path.isfile(path):
        raise refusal("there is no such file or folder", path=path)
    elif not path.lower().endswith(ARCHIVES):
        found = [Entry((os.path.basename(path),), partial(_open_file, path, path))]
    else:
        try:
            is_tar = path.lower().endswith(TARS)
            archive = files.enter_context(ZipFile(_repacked(path, files) if is_tar else path))
        except NoAnswerError as error:
            raise refusal(error.message, "unpack it, and name the folder", path) from None
        except (OSError, *READ_FAULTS):
            raise refusal("this archive is damaged", "download it again", path) from None
        found = [_in_zip(archive, info) for info in archive.infolist()]
    return [entry for entry in found if entry.parts and not _is_litter(entry.parts)]


def _repacked(path: str, files: ExitStack) -> IO[bytes]:
    """A tar can only be read from its start, so a whole class's is kept as a temporary zip."""
    size = entries = 0

    def spend(more_bytes: int, more_entries: int) -> None:
        nonlocal size, entries
        size, entries = size + more_bytes, entries + more_entries
        if size > limits.TAR_DOWNLOAD_BYTES or entries > limits.SUBMISSION_ENTRIES:
            most = f"{limits.TAR_DOWNLOAD_BYTES // limits.MIB:,} MiB"
            message = (
                f"this tar is over the limit of {most} or {limits.SUBMISSION_ENTRIES:,} entries"
            )
            raise refusal(message, "unpack it, and name the folder", path)

    target = files.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    with open(path, "rb") as source:
        repack(source, target, spend)
    return target


def _below(folder: str, path: str) -> tuple[str, ...]:
    top, own = Path(folder).resolve(), Path(path).resolve()
    return own.relative_to(top).parts if own.is_relative_to(top) else ()


def _is_litter(parts: tuple[str, ...]) -> bool:
    return parts[-1] in _LITTER or any(is_clutter(part) and part != ".." for part in parts)


def _in_folder(folder: str) -> list[Entry]:
    found: list[Entry] = []

    def unlisted(name: str, error: OSError) -> None:
        if not found:
            raise refusal(f"cannot read this folder: {error.strerror}", path=folder)
        found.append(Entry((*name.strip("/").split("/"), "*.zip"), partial(_raise, error)))

    for name, entry in folder_entries(folder, unlisted):
        parts = tuple(name.split("/"))
        opener = partial(_open_file, entry.path, os.path.join(folder, parts[0]))
        found.append(Entry(parts, None if entry.is_dir(follow_symlinks=False) else opener))
    return found


def _raise(error: Exception) -> IO[bytes]:
    raise error


def _open_file(path: str, own_folder: str) -> IO[bytes]:
    check_links(path, own_folder)  # a link may lead to a classmate's work
    check_regular(path)
    return open(path, "rb")


def _in_zip(archive: ZipFile, info: ZipInfo) -> Entry:
    name = name_of(info)
    parts = tuple(part for part in name.split("/") if part not in ("", "."))

    def opener() -> IO[bytes]:
        safe_parts(name)
        check_plain(name, info)
        check_unpackable(info)
        return archive.open(info)

    return Entry(parts, None if name.endswith("/") else opener)
