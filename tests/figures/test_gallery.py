"""The pictures in the docs are the ones that their commands draw today."""

import shutil
from pathlib import Path

from PIL import Image, ImageSequence

from tests.helpers import ROOT
from tests.test_docs import blocks, shell


def frames(path):
    """What is seen, and for how long. The bytes of a file vary with its compressor."""
    if path.suffix == ".html":
        return path.read_text("utf-8")
    with Image.open(path) as image:
        return [
            (frame.size, frame.convert("RGBA").tobytes(), frame.info.get("duration"))
            for frame in ImageSequence.Iterator(image)
        ]


def test_every_picture_has_the_pixels_that_its_command_draws():
    shutil.copytree(ROOT / "specs", "specs")
    Path("docs").mkdir()
    shutil.copy(ROOT / "docs/figures.yaml", "docs")
    for line in blocks(ROOT / "docs/gallery.md", "sh")[0].splitlines():
        assert shell(line).returncode == 0
    kept = [path.relative_to(ROOT) for path in ROOT.glob("docs/images/**/[!.]*.*")]
    assert set(Path().glob("docs/images/**/[!.]*.*")) == set(kept)
    assert {path.suffix for path in kept} == {".png", ".gif", ".html"}
    stale = [path for path in kept if frames(path) != frames(ROOT / path)]
    assert not stale, "if the change is meant, remake the pictures as docs/gallery.md says"
