"""Lines of text, as blocks of a layout."""

import re
from functools import lru_cache

from mazetool.figures.parts.fonts import text_width
from mazetool.figures.parts.layout import Block, above, as_block
from mazetool.figures.parts.shapes import FontFile, Group, Text

TEXT_SIZE = 15
# A cell such as [1, 2] is one word. So is each Chinese character with the punctuation after it,
# unless spaces set a few of them apart. It is slow to compile, so that waits until it is used.
_WORD = (
    r"(?<!\S)\w{1,4}(?: +|$)"
    r"|(?:[\u4e00-\u9fff]|(?:\[\d+, \d+\]|[^\s\u4e00-\u9fff])+)[\u3001\u3002\uff01-\uff1f]* *"
)


@lru_cache(maxsize=256)
def text_line(text: str, size: int, color: str, font: FontFile | None = None) -> Block:
    height = round(1.5 * size)
    shape = Text(1, height / 2, text, size, color, "start", font)
    return as_block(Group(text_width(text, size, font) + 1, height, [shape]))


@lru_cache(maxsize=256)  # a worksheet tries each caption in many layouts
def paragraph(text: str, size: int, color: str, width: int, font: FontFile | None = None) -> Block:
    """Wrap text between words or, in a word too long for a line, anywhere."""

    def fits(line: str) -> bool:
        return text_width(line.rstrip(), size, font) < width

    lines = [""]
    for word in re.findall(_WORD, text):
        for piece in [word] if fits(word) else word:
            if lines[-1] and not fits(lines[-1] + piece):
                lines.append("")
            lines[-1] += piece
    return above(text_line(line.strip(), size, color, font) for line in lines)
