"""A report that has a name of its own replaces only an empty file, or one of its kind."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from mazetool.files import AnyPath, Inputs, write_file
from mazetool.folders.folder import FORCE_HINT
from mazetool.problems import refusal


class Kind(NamedTuple):
    noun: str
    matches: Callable[[bytes], object]

    def is_in(self, path: AnyPath) -> bool:
        try:
            return os.path.isfile(path) and bool(self.matches(Path(path).read_bytes()))
        except OSError, ValueError, RecursionError:
            return False

    def check(self, path: AnyPath | None, inputs: Iterable[AnyPath], force: bool) -> None:
        """Raise unless the report may go there. A pipe or a device loses nothing."""
        if path is None:
            return
        Inputs(inputs).protect(path)
        if os.path.isdir(path):
            raise refusal("cannot write this file: it is a folder", "name a file", path)
        if not force and os.path.isfile(path) and os.path.getsize(path) and not self.is_in(path):
            raise refusal(f"this file is not {self.noun} that mazetool wrote", FORCE_HINT, path)

    def write(self, path: AnyPath, content: bytes, inputs: Iterable[AnyPath], force: bool) -> None:
        self.check(path, inputs, force)
        write_file(path, content)


def json_kind(noun: str, *keys: str) -> Kind:
    """Recognise a JSON report by some of its keys, so that later versions can add others."""

    def matches(data: bytes) -> bool:
        return isinstance(found := json.loads(data), dict) and found.keys() >= set(keys)

    return Kind(noun, matches)
