"""A picture that can be saved."""

from dataclasses import dataclass
from pathlib import PurePath

from mazetool.figures.raster import png_bytes
from mazetool.figures.shapes import Page
from mazetool.files import AnyPath, write_file
from mazetool.problems import check_choice


@dataclass(frozen=True)
class Figure:
    page: Page

    def to_bytes(self, format: str = "png") -> bytes:
        check_choice("the format", format, ["png"])
        return png_bytes(self.page)

    def save(self, path: AnyPath) -> None:
        """The suffix picks the format."""
        write_file(path, self.to_bytes(PurePath(path).suffix[1:].lower()))
