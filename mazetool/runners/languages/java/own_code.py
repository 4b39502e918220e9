"""mazetool's own Java, and the place in the cache for what each JDK builds from it."""

import os
from hashlib import sha256
from pathlib import Path

from mazetool.runners.languages.cache import CachedFile
from mazetool.runners.languages.language import Tools

BUILDER = Path(__file__).with_name("Builder.java")


def sources() -> list[bytes]:
    return [file.read_bytes() for file in (BUILDER, *sorted(BUILDER.parent.glob("driver/*")))]


def cached(tools: Tools, name: str, options: object = ()) -> CachedFile | None:
    """Return None for a `java` outside a JDK: a version manager's shim may start any of them."""
    home = Path(tools.program).resolve().parents[1]
    try:
        modules = (home / "lib/modules").stat()
        jdk = (home / "release").read_bytes(), modules.st_size, modules.st_mtime_ns
    except OSError:
        return None
    place = sha256(os.fsencode(home)).hexdigest()[:16]
    return CachedFile(f"java-{place}-{name}", (jdk, sources(), options))
