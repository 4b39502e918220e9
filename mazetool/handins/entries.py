"""Listing a folder or a zip, without what the learner's tools put there."""

import os
import stat
from collections.abc import Callable, Iterator
from pathlib import PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from mazetool.handins.decoding import decode
from mazetool.records import NoAnswerError
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase

_TOOL_FOLDERS = {"__MACOSX", "__pycache__", "node_modules", "site-packages"}
_ENVIRONMENT_FILE = "pyvenv.cfg"  # a virtual environment has one, whatever it is called
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags of a zip's entry
_LONGEST_PART, _LONGEST_NAME = 255, 1024  # in bytes: what every file system can hold


def is_clutter(part: str) -> bool:
    return part.startswith(".") or part in _TOOL_FOLDERS


def folder_entries(
    folder: str, on_error: Callable[[str, OSError], None]
) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Everything below a folder, by name. A link to a folder is listed and never entered."""
    pending = [("", folder)]
    while pending:
        prefix, path = pending.pop()
        if prefix and os.path.lexists(os.path.join(path, _ENVIRONMENT_FILE)):
            continue
        try:
            with os.scandir(path) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            on_error(prefix or os.path.basename(folder), error)
            continue
        for entry in entries:
            if not is_clutter(entry.name):
                yield prefix + entry.name, entry
                if entry.is_dir(follow_symlinks=False):
                    pending.append((f"{prefix}{entry.name}/", entry.path))


def zip_entries(archive: ZipFile) -> dict[str, ZipInfo]:
    """A zip's files, by a safe relative name. One entry that is not safe refuses the zip."""
    named = [
        (parts, entry) for entry in archive.infolist() if (parts := safe_parts(name_of(entry)))
    ]
    environments = {parts[:-1] for parts, _ in named if parts[-1] == _ENVIRONMENT_FILE}
    found: dict[str, ZipInfo] = {}
    folders: set[tuple[str, ...]] = set()
    for parts, entry in named:
        above = [parts[:end] for end in range(1, len(parts))]
        if any(map(is_clutter, parts)) or not environments.isdisjoint(above):
            continue
        name = "/".join(parts)
        check_plain(name, entry)
        if found.setdefault(name, entry).CRC != entry.CRC:
            raise same_name_twice(name)
        folders.update(above)
    # Some tools list a folder without its final slash.
    return {name: e for name, e in found.items() if e.file_size or _split(name) not in folders}


def same_name_twice(name: str) -> NoAnswerError:
    return NoAnswerError(phrase("it holds two different files named {name}", name=shorten(name)))


def mode_of(entry: ZipInfo) -> int:
    return entry.external_attr >> 16


def check_unpackable(entry: ZipInfo) -> None:
    if entry.flag_bits & _ENCRYPTED:
        raise NoAnswerError(phrase("it is encrypted with a password"))
    # With the other methods, zipfile cannot stop unpacking at a limit.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NoAnswerError(phrase("it is compressed by a method other than the usual Deflate"))


def check_plain(name: str, entry: ZipInfo) -> None:
    if stat.S_ISLNK(mode_of(entry)):
        raise NoAnswerError(phrase("it holds a link, {name}", name=shorten(name)))


def name_of(entry: ZipInfo) -> str:
    name = entry.orig_filename
    if not (entry.flag_bits & _UTF8_NAME or name.isascii()):
        name = decode(name.encode("cp437"))
    return name.replace("\\", "/")  # only now: in GBK, that byte may be half of a character


def safe_parts(name: str) -> tuple[str, ...]:
    """The parts of a file's name; none for a folder."""
    if name.endswith("/"):
        return ()
    parts = _split(name)
    if ".." in parts or PureWindowsPath(name).anchor:
        raise NoAnswerError(
            phrase("it holds a name that leads out of it, {name}", name=shorten(name))
        )
    is_long = len(name.encode()) > _LONGEST_NAME or any(
        len(part.encode()) > _LONGEST_PART for part in parts
    )
    if is_long or "\0" in name:
        raise NoAnswerError(
            phrase("it holds a name that no file can have, {name}", name=shorten(name))
        )
    return parts


def _split(name: str) -> tuple[str, ...]:
    return tuple(part for part in name.split("/") if part not in ("", "."))
