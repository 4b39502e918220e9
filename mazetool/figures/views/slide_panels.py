"""The two panels beside a slide's grid: the code, and the stack or the frontier."""

from mazetool.engine import Result
from mazetool.engine.events import events
from mazetool.engine.words import WORDS
from mazetool.figures.parts.captions import paragraph
from mazetool.figures.parts.fonts import monospaced
from mazetool.figures.parts.layout import Block, above, as_block, padded
from mazetool.figures.parts.shapes import Box, Group, Polygon, Shape, card
from mazetool.figures.style import Style
from mazetool.figures.views.scenes import Row, cost_remark
from mazetool.maze import Cell, show_cell
from mazetool.problems import refusal
from mazetool.wording.phrases import phrase

SMALLEST_TEXT = 28
_LARGEST_CODE, _GUTTER, _PADDING, _ROW_HEIGHT = 40, 34, 12, 50
_BORROWED, _BORROWING_CODE, _SMALLEST_CODE = 220, 26, 22


class CodePanel:
    """Its text is as large as fits. Small text may take room from the grid, and then wrap."""

    def __init__(self, lines: list[str], style: Style, width: int, height: int) -> None:
        self.lines, self.theme = lines, style.theme
        self.font = monospaced() if "".join(lines).isascii() else style.lettering.font
        for self.size in range(_LARGEST_CODE, _SMALLEST_CODE - 1, -1):
            self.room = width + (_BORROWED if self.size <= _BORROWING_CODE else 0)
            longest = self._line(max(lines, key=len, default=""), self.room, self.theme.ink)
            if len(longest.parts) > 1 and self.size > _SMALLEST_CODE:
                continue  # without setting the other lines
            self.plain = [self._line(line, self.room, self.theme.ink) for line in lines]
            if all(len(block.parts) == 1 for block in self.plain) and self._fits(height):
                break
        if not self._fits(height):
            hint = "choose a shorter --function, or --code pseudo"
            raise refusal("the code is too long for a slide", hint)
        self.width = max((block.width for block in self.plain), default=0)

    def _fits(self, height: int) -> bool:
        return sum(block.height for block in self.plain) <= height

    def _line(self, line: str, width: int, color: str) -> Block:
        left = _GUTTER + round((len(line) - len(line.lstrip())) * self.size * 0.6)
        text = paragraph(line.strip(), self.size, color, width - left - _PADDING, self.font)
        return padded(text, left, right=_PADDING)

    def block(self, current: int | None) -> Block:
        return above(
            self._pointed_at(line) if index == current else self.plain[index]
            for index, line in enumerate(self.lines)
        )

    def _pointed_at(self, line: str) -> Block:
        theme, middle = self.theme, 0.75 * self.size
        text = self._line(line, self.room, theme.on_current)
        pointer = Polygon(((8, middle - 11), (26, middle), (8, middle + 11)), theme.on_current)
        shapes: list[Shape] = [Box(0, 0, self.width, text.height, theme.current, 6), pointer]
        words = [
            (x, y, Group(part.width, part.height, part.shapes, is_overlay=True))
            for x, y, part in text.parts
            if isinstance(part, Group)
        ]
        return Block(
            self.width, text.height, [(0, 0, Group(self.width, text.height, shapes)), *words]
        )


class RowsPanel:
    """The stack grows up from the bottom. The frontier hangs from the top, the next first."""

    def __init__(self, result: Result, style: Style, height: int) -> None:
        self.theme, self.lettering, self.function = style.theme, style.lettering, style.function
        self.is_stack, self.room = result.method.recurses, height // _ROW_HEIGHT - 1
        self.heading = WORDS[result.algorithm].heading
        ways = [phrase(way.word) for way in result.strategy]
        costs = (cost_remark(event, result) for event in events(result))
        remarks = ["false", *ways] if self.is_stack else ["00 + 00", max(costs, key=len)]
        rows, cols = (int("8" * len(str(n - 1))) for n in (result.maze.rows, result.maze.cols))
        widest = max(self.lettering.width(remark, SMALLEST_TEXT) for remark in remarks)
        label = self.lettering.width(self._label((rows, cols)), SMALLEST_TEXT)
        self.width = label + widest + 3 * _PADDING

    def block(self, rows: list[Row]) -> Block:
        blocks = [self._row(row, index == 0) for index, row in enumerate(rows)]
        if len(blocks) > self.room:
            last = self.room // 4
            first = self.room - 1 - last
            more = phrase("{count:,} more", count=len(blocks) - first - last)
            blocks[first:-last] = [self._note(more)]
        blocks = blocks or [self._note(phrase("empty"))]
        spare = (self.room - len(blocks)) * _ROW_HEIGHT if self.is_stack else 0
        edge = Box(0, 0, self.width, 3, self.theme.lines)
        rules = [(0, y, edge) for y in (_ROW_HEIGHT - 4, (self.room + 1) * _ROW_HEIGHT + 2)]
        column = above([self._note(self.heading), padded(above(blocks), top=spare)])
        return column._replace(parts=[*column.parts, *rules])

    def _label(self, cell: Cell) -> str:
        return f"{self.function}({cell[0]}, {cell[1]})" if self.is_stack else show_cell(cell)

    def _note(self, text: str) -> Block:
        middle = self.width / 2, _ROW_HEIGHT / 2
        label = self.lettering.text(*middle, text, SMALLEST_TEXT, self.theme.muted)
        return as_block(Group(self.width, _ROW_HEIGHT, [label]))

    def _row(self, row: Row, is_first: bool) -> Block:
        theme, text, middle = self.theme, self.lettering.text, _ROW_HEIGHT / 2
        edge, fill, ink = theme.path, theme.path_tint, theme.ink
        if not self.is_stack:
            edge, fill = theme.frontier, theme.frontier_tint
        elif row.remark == "false":
            edge, fill = theme.dead, theme.dead_tint
        elif is_first:
            edge, fill, ink = theme.ink, theme.current, theme.on_current
        shapes: list[Shape] = [
            *card(0, 2, self.width, _ROW_HEIGHT - 4, edge, fill),
            text(_PADDING, middle, self._label(row.cell), SMALLEST_TEXT, ink, "start"),
        ]
        if row.remark:
            shapes.append(
                text(self.width - _PADDING, middle, row.remark, SMALLEST_TEXT, ink, "end")
            )
        return as_block(Group(self.width, _ROW_HEIGHT, shapes))
