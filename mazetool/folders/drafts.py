"""The half of writing that any worker can do: making a file under a hidden name."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazetool.files import Content, as_pieces, write_partial, writing
from mazetool.folders.contents import Checksum, checksum, checksum_of, looks_the_same


class Draft(NamedTuple):
    name: str
    checksum: str = ""
    partial: str = ""  # where it waits; under --check it is compared, and never written
    size: int = 0
    is_current: bool = False  # under --check


class Drafter(NamedTuple):
    """It is small, it pickles, and it means the same in any working folder."""

    path: str  # as the user named it
    root: str  # absolute
    tag: str  # tells this batch's drafts from those of another
    check: bool

    def draft(self, name: str, content: Content) -> Draft:
        target = os.path.join(self.root, name)
        if self.check:
            data = b"".join(as_pieces(content))
            same = checksum_of(target) == checksum([data]) or looks_the_same(target, lambda: data)
            return Draft(name, is_current=same)
        total = Checksum()
        with writing(os.path.join(self.path, name)):
            partial = write_partial(target, map(total.add, as_pieces(content)), self.tag)
        return Draft(name, str(total), partial, total.size)

    def discard(self, subfolders: set[str]) -> None:
        """Clear up the drafts that were refused, or that a killed worker left."""
        for subfolder in subfolders:
            with suppress(OSError):
                for partial in Path(self.root, subfolder).glob(f".{self.tag}-*.part"):
                    partial.unlink()
