"""A picture that can be saved. A format's library is imported only when it is asked for."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from mazetool.figures.options import FORMATS, check_animated
from mazetool.figures.parts.layout import Page
from mazetool.files import AnyPath, write_file
from mazetool.problems import check_choice, refusal
from mazetool.wording.phrases import Lang
lazy from mazetool.figures.formats.gif import gif_pieces
lazy from mazetool.figures.formats.pdf import pdf_bytes
lazy from mazetool.figures.formats.png import png_bytes
lazy from mazetool.figures.formats.svg import svg_bytes

# Makes an animation: the number of frames, and the frames.
Film = Callable[[], tuple[int, Iterator[Page]]]


@dataclass(frozen=True)
class Figure:
    """Only a worksheet and slides have more than one page."""

    pages: Sequence[Page] = field(repr=False)
    title: str
    film: Film | None = field(default=None, repr=False)
    lang: Lang = "en"
    is_deck: bool = False

    @property
    def description(self) -> str:
        """The first page's description, for screen readers."""
        return self.pages[0].description

    def notes(self, format: str = "png") -> list[str]:
        """What the picture leaves out, such as steps or labels."""
        pages = [next(self.film()[1])] if self.film and format == "gif" else self.pages
        return list(dict.fromkeys(note for page in pages for note in page.notes))

    def to_bytes(self, format: str = "png", page: int = 1) -> bytes:
        """Return the figure in a format. A PDF holds every page, and the others hold one."""
        return b"".join(self.pieces(format, page))

    def save(self, path: AnyPath) -> list[str]:
        """Save in the format of the path's suffix, and return the paths written."""
        stem, suffix = os.path.splitext(path)
        names = self.file_names(stem, suffix[1:])
        for page, name in enumerate(names, start=1):
            write_file(name, self.pieces(suffix[1:].lower(), page))
        return names

    def file_names(self, stem: str, format: str) -> list[str]:
        """One name or, for several pages in a format that holds one, STEM-1 or STEM-001 onwards."""
        if format.lower() == "pdf" or (len(self.pages) == 1 and not self.is_deck):
            return [f"{stem}.{format}"]
        digits = 3 if self.is_deck else 1
        return [f"{stem}-{page:0{digits}}.{format}" for page in range(1, len(self.pages) + 1)]

    def pieces(self, format: str, page: int = 1) -> Iterable[bytes]:
        check_choice("the format", format, FORMATS)
        check_animated(format, self.film is not None)
        if not 1 <= page <= len(self.pages):
            raise refusal(f"there is no page {page}; the last is {len(self.pages)}")
        if format == "svg":
            return [svg_bytes(self.pages[page - 1], self.title, self.lang)]
        if format == "pdf":
            return [pdf_bytes(self.pages, self.title, self.lang)]
        if format == "gif" and self.film:
            return gif_pieces(*self.film())
        return [png_bytes(self.pages[page - 1])]

    def _repr_png_(self) -> bytes:
        return self.to_bytes("png")
