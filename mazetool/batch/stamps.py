"""A stamp is a checksum of all that a file is made from. The same stamp gives the same file."""

import os
import re
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256

from mazetool.figures.options import Options
from mazetool.files import read_bytes
from mazetool.problems import MazetoolError
lazy from mazetool.figures.parts.fonts import candidate_fonts

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
# Installers name a folder after each library and its version. importlib.metadata is slow to load.
_LIBRARY = re.compile(r"(?i)(pillow|isal|fpdf2|fonttools|fontpkg\w+|jinja2|markupsafe|pyyaml)-\d")
# Folders that play no part in solving or drawing, and are left unread only to save time.
_UNUSED = {
    *("__pycache__", "assignment", "auditing", "cli", "generators", "gradebook", "grading"),
    *("handins", "handouts", "importers", "marking", "reports", "runners", "sandbox"),
}


def stamp_of(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


def spec_stamp(path: str, *others: str) -> str:
    """Stamp a spec's bytes with whatever else counts. A spec that cannot be read again has none."""
    with suppress(MazetoolError):
        if os.path.isfile(path):
            return stamp_of(sha256(read_bytes(path)).hexdigest(), *others)
    return ""


@cache
def software() -> str:
    """Stamp Python, the libraries and mazetool's own code, which changes between versions too."""
    libraries = set[str]()
    for folder in sys.path:
        with suppress(OSError):
            libraries.update(filter(_LIBRARY.match, os.listdir(folder)))
    code = sha256()
    for folder, subfolders, names in os.walk(_PACKAGE):
        subfolders[:] = sorted(set(subfolders) - _UNUSED)
        for name in sorted(names):
            with suppress(OSError), open(os.path.join(folder, name), "rb", buffering=0) as file:
                code.update(file.read())
    return stamp_of(sys.version_info[:2], sorted(libraries), code.hexdigest())


def fonts_of(options: Options) -> list[tuple[str, int, int]]:
    """Identify the font files that a figure may use. A figure in plain English uses none."""
    has_own_text = options.title or options.heading or options.instruction
    if options.lang == "en" and options.function.isascii() and not has_own_text:
        return []
    found = {font.path: os.stat(font.path) for font in candidate_fonts(options.font_file)}
    return [(path, status.st_size, status.st_mtime_ns) for path, status in found.items()]
