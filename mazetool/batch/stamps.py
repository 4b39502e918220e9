"""A stamp is a checksum of all that a file is made from. The same stamp gives the same file."""

import os
import re
from contextlib import suppress
from functools import cache
from hashlib import sha256

from mazetool.figures.options import Options
from mazetool.files import read_bytes
from mazetool.folders.software import software_stamp, stamp_of
from mazetool.problems import MazetoolError
lazy from mazetool.figures.parts.fonts import candidate_fonts

_LIBRARY = re.compile(r"(?i)(pillow|isal|fpdf2|fonttools|fontpkg\w+|jinja2|markupsafe|pyyaml)-\d")
# Folders that play no part in solving or drawing, and are left unread only to save time.
_UNUSED = {
    *("assignment", "auditing", "cli", "generators", "gradebook", "grading"),
    *("handins", "handouts", "importers", "marking", "reports", "runners", "sandbox"),
}


def spec_stamp(path: str, *others: str) -> str:
    """Stamp a spec's bytes with whatever else counts. A spec that cannot be read again has none."""
    with suppress(MazetoolError):
        if os.path.isfile(path):
            return stamp_of(sha256(read_bytes(path)).hexdigest(), *others)
    return ""


@cache
def software() -> str:
    """Stamp Python, the libraries and mazetool's own code, which changes between versions too."""
    return software_stamp(_LIBRARY, _UNUSED)


def fonts_of(options: Options) -> list[tuple[str, int, int]]:
    """Identify the font files that a figure may use. A figure in plain English uses none."""
    has_own_text = options.title or options.heading or options.instruction
    if options.lang == "en" and options.function.isascii() and not has_own_text:
        return []
    found = {font.path: os.stat(font.path) for font in candidate_fonts(options.font_file)}
    return [(path, status.st_size, status.st_mtime_ns) for path, status in found.items()]
