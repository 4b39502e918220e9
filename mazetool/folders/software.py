"""What stands for the version of mazetool and its libraries, so that old work is not trusted."""

import os
import re
import sys
from collections.abc import Set
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def stamp_of(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


def software_stamp(library: re.Pattern[str], unused: Set[str] = frozenset()) -> str:
    """Stamp Python, some libraries and mazetool's own code, less the folders that are `unused`.

    Installers name a folder after each library and its version. importlib.metadata is slow to load.
    """
    libraries = set[str]()
    for folder in sys.path:
        with suppress(OSError):
            libraries.update(filter(library.match, os.listdir(folder)))
    code = sha256()
    for folder, subfolders, names in os.walk(_PACKAGE):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", *unused})
        for name in sorted(names):
            with suppress(OSError), open(os.path.join(folder, name), "rb", buffering=0) as file:
                code.update(file.read())
    return stamp_of(sys.version_info[:2], sorted(libraries), code.hexdigest())
