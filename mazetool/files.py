"""Finding, reading and writing files. A file is written whole or not at all."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from mazetool import limits
from mazetool.problems import Problem, SpecError, refusal

AnyPath = str | os.PathLike[str]
Paths = AnyPath | Iterable[AnyPath]
Content = bytes | Iterable[bytes]

_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")  # no file on Windows can be so named
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def as_paths(paths: Paths) -> list[str]:
    return [os.fspath(p) for p in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def absolute(path: AnyPath) -> str:
    """Make a path absolute but keep '..', which after a link does not undo the step before it."""
    return os.fspath(path) if os.path.isabs(path) else os.path.join(os.getcwd(), path)


def files_below(folder: str, problems: list[Problem]) -> Iterator[tuple[str, str]]:
    """Each file's path, and its name below the folder with '/' between the parts, sorted.

    Hidden entries are left out. A link to a folder is listed as a file and never entered, so
    links cannot loop.
    """
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        problems.append(Problem(folder, f"cannot read this folder: {error.strerror}"))
        return
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            for path, name in files_below(entry.path, problems):
                yield path, f"{entry.name}/{name}"
        else:
            yield entry.path, entry.name


def distinct_name(text: str, taken: set[str]) -> str:
    """One safe path component, different from those taken, to which it is added."""
    base = re.sub(r"[^\w.-]+", "_", text).strip("._-")[-60:] or "answer"
    name, number = base, 1
    while name.casefold() in taken or _DEVICES.fullmatch(name):
        number += 1
        name = f"{base}-{number}"
    taken.add(name.casefold())
    return name


def read_bytes(path: AnyPath) -> bytes:
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe has no size, so it is read up to the limit.
            data = b"" if size > limits.FILE_BYTES else file.read(size or limits.FILE_BYTES + 1)
    except OSError as error:
        raise refusal(f"cannot read this file: {error.strerror}", path=path) from None
    if max(size, len(data)) > limits.FILE_BYTES:
        limit = limits.FILE_BYTES // limits.MIB
        raise SpecError(Problem(str(path), f"the file is over the limit of {limit} MiB", "", 1, 1))
    return data


def read_text(path: AnyPath) -> str:
    """A UTF-8 or UTF-16 file, with every line ended by a plain newline."""
    data = read_bytes(path)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        good = error.object[: error.start].decode(error.encoding, errors="replace")
        message = "the text is not UTF-8 or UTF-16"
        hint = "save the file again, and choose the encoding UTF-8"
        raise SpecError(Problem(str(path), message, hint, *position_in(good, len(good)))) from None
    return with_plain_newlines(text)


def with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_loosely(data: bytes) -> str:
    """A learner's text. Captions in some other encoding are garbled, and the digits survive."""
    return data.decode(json.detect_encoding(data), errors="replace")


def position_in(text: str, index: int) -> tuple[int, int]:
    """The line and column of a character."""
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def json_bytes(document: dict[str, Any]) -> bytes:
    """A line for each key, and for each record of a list: easy to read, to grep and to diff."""

    def lines(value: Any) -> str:
        if value and isinstance(value, list) and isinstance(value[0], dict):
            return "[\n    " + ",\n    ".join(map(_as_json, value)) + "\n  ]"
        return _as_json(value)

    body = ",\n".join([f'  "{key}": {lines(value)}' for key, value in document.items()])
    # A file name that is not valid Unicode becomes a JSON escape.
    return f"{{\n{body}\n}}\n".encode(errors="backslashreplace")


def as_pieces(content: Content) -> Iterable[bytes]:
    return [content] if isinstance(content, bytes) else content


def create_folder(path: str) -> None:
    """Fail once and early, and not once for each file, if nothing can be written here."""
    with writing(path, "to this folder"):
        os.unlink(write_partial(os.path.join(path, "probe"), b""))


def write_partial(target: str, content: Content, tag: str = "mazetool") -> str:
    """Write under a hidden name beside the target, to be renamed. Returns that path."""
    folder = os.path.dirname(target) or "."
    partial = os.path.join(folder, f".{tag}-{os.urandom(6).hex()}.part")
    try:
        if not os.path.isdir(folder):
            os.makedirs(folder, exist_ok=True)
        with open(partial, "xb", buffering=1 << 16) as file:  # a given size spares a system call
            file.writelines(as_pieces(content))
    except BaseException:
        with suppress(OSError):
            os.unlink(partial)
        raise
    return partial


def write_whole(target: str, content: Content) -> None:
    with writing(target):
        partial = write_partial(target, content)
        try:
            os.replace(partial, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(partial)


def write_file(path: AnyPath, content: Content) -> None:
    """Write a file that the user named."""
    if not os.path.exists(path) or os.path.isfile(path):
        write_whole(os.path.realpath(path) if os.path.islink(path) else os.fspath(path), content)
        return
    # A pipe or a device must be written to, not replaced.
    with writing(path), open(path, "wb") as file:
        file.writelines(as_pieces(content))


@contextmanager
def writing(path: AnyPath, what: str = "this file") -> Iterator[None]:
    """Turn a failure to write into an error that names the path and the cause."""
    try:
        yield
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        reason = "a file stands where a folder should be" if in_the_way else error.strerror
        raise refusal(f"cannot write {what}: {reason}", path=path) from None


class Inputs:
    """The files that a command reads, and must therefore never write over."""

    def __init__(self, paths: Iterable[AnyPath]) -> None:
        self._identities = set(map(_identity, paths)) - {None}

    def __contains__(self, path: AnyPath) -> bool:
        return _identity(path) in self._identities

    def protect(self, *outputs: AnyPath | None) -> None:
        for output in outputs:
            if output is not None and output in self:
                raise refusal("this input would be written over", "choose another output", output)


def _identity(path: AnyPath) -> tuple[int, int] | None:
    """Identify a file, whatever link or letter case it is named by."""
    try:
        status = os.stat(path)
    except OSError, ValueError:
        return None
    return status.st_dev, status.st_ino
