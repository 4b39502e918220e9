"""Builds of mazetool's own code, kept between runs. A cache that fails is only a slower run."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_dir

from mazetool.files import write_whole
from mazetool.problems import MazetoolError


class CachedFile:
    """A file in the user's cache folder. Programs are given a copy, and never the file itself."""

    def __init__(self, name: str, made_from: object) -> None:
        """The file counts only while the `repr` of `made_from` stays the same."""
        folder = os.environ.get("MAZETOOL_CACHE") or user_cache_dir("mazetool", appauthor=False)
        self._path, self._made_from = Path(folder, name), ascii(made_from).encode()

    def read(self) -> bytes | None:
        """Return the content, or None if it is missing, damaged or out of date."""
        with suppress(OSError):
            checksum, _, content = self._path.read_bytes().partition(b"\n")
            if checksum == self._checksum(content):
                return content
        return None

    def write(self, content: bytes) -> None:
        """Replace the file at one stroke, so that a run beside this one never reads half of it."""
        with suppress(OSError, MazetoolError):
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            write_whole(str(self._path), [self._checksum(content), b"\n", content])

    def _checksum(self, content: bytes) -> bytes:
        return sha256(self._made_from + sha256(content).digest()).hexdigest().encode()
