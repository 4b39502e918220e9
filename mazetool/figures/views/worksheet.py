"""Printable pages of numbered puzzles, and the same pages with the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from mazetool.engine import Result
from mazetool.engine.words import WORDS
from mazetool.figures.descriptions import (
    length_of,
    of_puzzle,
    of_search,
    of_solution,
    ways_of,
)
from mazetool.figures.options import MOST_PER_PAGE, Labels, Options
from mazetool.figures.parts.captions import paragraph, text_line
from mazetool.figures.parts.cells import SMALLEST_WITH_LINES, Snapshot
from mazetool.figures.parts.fonts import font_for
from mazetool.figures.parts.layout import Block, Page, Part, above, beside, padded
from mazetool.figures.parts.legend import Sign, in_order, legend, marks_present
from mazetool.figures.parts.lettering import lettering_for
from mazetool.figures.parts.page import described, numbers_remark
from mazetool.figures.parts.panel import panel
from mazetool.figures.parts.shapes import Box
from mazetool.figures.style import SMALLEST_WITH_LABELS, SMALLEST_WITH_NUMBERS, Style
from mazetool.figures.themes import THEMES
from mazetool.maze import DEAD, PATH, Maze
from mazetool.problems import printable, refusal
from mazetool.wording.phrases import phrase

# Lengths are in pixels at 144 to the inch.
_PAPERS = {"a4": (1191, 1684), "letter": (1224, 1584)}
_POINTS_PER_PIXEL = 0.5
_MARGIN, _FOOT, _GAP = 80, 80, 36
_TEXT_SIZE = 22
_INDICES = 60  # the most that indices and markers add to a maze's width or height
_LARGEST_CELL, _SMALLEST_CELL = 84, 3
_SHEET_LABEL = 180  # the room for "Sheet 1" beside the heading
_FONT_HINT = "name a font that has them with --font FILE"
# The instruction for each kind of label that the key has.
_INSTRUCTIONS = {
    "none": phrase("Search from S until you visit an E. Draw the path, and shade other visits."),
    "marks": phrase("Search from S until you visit an E. Mark the path 2, and other visits 3."),
    "visits": phrase("Search from S until you visit an E. Number the cells as visited: S is 1."),
    "distance": phrase(
        "Search from S until you visit an E. In each cell visited, write its distance along your "
        "way from S: S is 0, and a move adds 1, or the cost shown in the cell that it enters."
    ),
}


class Puzzle(NamedTuple):
    result: Result
    style: Style  # with its own title


class _Slot(NamedTuple):
    """Where a puzzle stands on its page."""

    puzzle: Puzzle
    number: int
    left: int
    top: int
    caption: Block
    size: int


class Worksheet:
    def __init__(self, options: Options) -> None:
        self.width, self.height = _PAPERS[options.paper]
        self.options, self.per_page = options, options.per_page
        self.labels: Labels = "marks" if options.labels == "none" else options.labels
        self.head_height = self._head(self._instruction(self.labels), is_key=False).height + _GAP

    def check_fit(self, puzzle: Puzzle) -> None:
        """Refuse a maze whose cells would be too small to print."""
        count = self.per_page or 1
        (slot,) = self._slots([puzzle], 1, count, columns=min(2, count))
        maze = puzzle.result.maze
        if slot.size < _smallest_for(maze):
            hint = "try a lower --per-page, or draw it by itself with --view puzzle"
            raise refusal(f"{maze.rows:,} x {maze.cols:,} is too large for a worksheet", hint)

    def pages(self, puzzles: Sequence[Puzzle], is_key: bool) -> Iterator[Page]:
        """Lay out each learner's sheet. A maze has the same number and place in the key."""
        per_sheet = self.options.per_sheet
        count = per_sheet or len(puzzles)
        for sheet, first in enumerate(range(0, len(puzzles), count), start=1):
            pages = list(self._paginated(puzzles[first : first + count]))
            name = phrase("Sheet {number}", number=sheet) if per_sheet else ""
            for number, slots in enumerate(pages, start=1):
                numbering = phrase("page {number} of {total}", number=number, total=len(pages))
                yield self._page(slots, is_key, name, numbering)

    def _paginated(self, puzzles: Sequence[Puzzle]) -> Iterator[list[_Slot]]:
        """Split puzzles into pages: by default, as many a page as leave room to write."""
        done = 0
        while done < len(puzzles):
            most = min(MOST_PER_PAGE, len(puzzles) - done)
            for count in [self.per_page] if self.per_page else range(most, 0, -1):
                chosen = puzzles[done : done + count]
                columns = (1, 2) if count > 1 else (1,)
                layouts = (self._slots(chosen, done + 1, count, n) for n in columns)
                slots = max(layouts, key=_smallest_cell)
                if all(map(self._is_roomy, slots)):
                    break
            done += len(slots)
            yield slots

    def _is_roomy(self, slot: _Slot) -> bool:
        (alone,) = self._slots([slot.puzzle], 1, 1, 1)
        return slot.size >= min(
            max(SMALLEST_WITH_LABELS, _smallest_for(slot.puzzle.result.maze)), alone.size
        )

    def _slots(
        self, puzzles: Sequence[Puzzle], first_number: int, count: int, columns: int
    ) -> list[_Slot]:
        across = (self.width - 2 * _MARGIN + _GAP) // columns
        down = (self.height - 2 * _MARGIN - self.head_height - _FOOT + _GAP) // ceil(
            count / columns
        )
        slots = []
        for index, puzzle in enumerate(puzzles):
            caption = _caption(puzzle, first_number + index, across - _GAP)
            room = across - _GAP, down - _GAP - caption.height - round(1.5 * _TEXT_SIZE)
            size = _cell_size(puzzle.result.maze, *room, puzzle.style.cell_size)
            left, top = index % columns * across, self.head_height + index // columns * down
            slots.append(
                _Slot(puzzle, first_number + index, _MARGIN + left, _MARGIN + top, caption, size)
            )
        return slots

    def _page(self, slots: list[_Slot], is_key: bool, sheet: str, numbering: str) -> Page:
        style, inner = slots[0].puzzle.style, self.width - 2 * _MARGIN
        theme = style.theme.fitted_to(*(slot.puzzle.result.maze for slot in slots))
        lettering = style.lettering
        # One choice makes both the instruction and the key, so that they agree.
        labels = self.labels if _smallest_cell(slots) >= SMALLEST_WITH_LABELS else "none"
        instruction = self._instruction(labels)
        parts: list[Part] = self._head(instruction, is_key).at(_MARGIN, _MARGIN)
        if sheet:
            label = lettering.line(sheet, _TEXT_SIZE + 4, theme.ink)
            parts += label.at(_MARGIN + inner - label.width, _MARGIN)
        present: set[Sign] = set()
        remarks: dict[str, None] = {}
        for slot in slots:
            look = replace(slot.puzzle.style, theme=theme, labels=labels if is_key else "none")
            block, shown = _question(slot, is_key, replace(look, digits=(PATH, DEAD)))
            parts += block.at(slot.left, slot.top)
            present.update(shown)
            remarks |= dict.fromkeys(numbers_remark(look, slot.size, slot.puzzle.result.maze))
        number = lettering.line(numbering, _TEXT_SIZE - 4, theme.muted)
        entries = (*in_order(present), *remarks) if style.has_legend else ()
        is_flat = all(slot.size < SMALLEST_WITH_LINES for slot in slots)
        symbols = legend(entries, inner - number.width - _GAP, theme, lettering, 1.25, is_flat)
        bottom = self.height - _MARGIN
        parts += symbols.at(_MARGIN, bottom - symbols.height)
        parts += number.at(_MARGIN + inner - number.width, bottom - number.height - 4)
        notes = tuple(note for slot in slots for note in slot.puzzle.style.notes_on(slot.size))
        page = Page(Block(self.width, self.height, parts), theme, _POINTS_PER_PIXEL, notes)
        return described(page, style, _told(slots, is_key, instruction))

    def _instruction(self, labels: Labels) -> str:
        return self.options.instruction or _INSTRUCTIONS[labels]

    def _head(self, instruction: str, is_key: bool) -> Block:
        options, width = self.options, self.width - 2 * _MARGIN
        theme, lettering = THEMES[options.theme], lettering_for(options.lang, options.font_file)

        def teachers(what: str, text: str, size: int, width: int) -> Block:
            lines = [printable(" ".join(line.split())) for line in text.splitlines()]
            font = font_for("".join(lines), options.font_file, what, _FONT_HINT)
            return above(paragraph(line, size, theme.ink, width, font) for line in lines if line)

        blocks = []
        if options.heading:
            blocks.append(teachers("the heading", options.heading, 36, width - _SHEET_LABEL))
        if is_key:
            return above([*blocks, lettering.line(phrase("Answer key"), 32, theme.ink)], 16)
        label = lettering.line(phrase("Name"), _TEXT_SIZE + 4, theme.ink)
        line = Block(width // 2, 2, [(0, 0, Box(0, 0, width // 2, 2, theme.ink))])
        blocks.append(beside([label, padded(line, top=label.height - 10)], 10))
        if options.instruction:
            return above([*blocks, teachers("the instruction", instruction, _TEXT_SIZE, width)], 22)
        return above([*blocks, lettering.paragraph(instruction, _TEXT_SIZE, theme.ink, width)], 22)


def _question(slot: _Slot, is_key: bool, style: Style) -> tuple[Block, tuple[Sign, ...]]:
    """A puzzle's cells are left empty, and the key has what a learner is to write in them."""
    result, size = slot.puzzle.result, slot.size
    snapshot = Snapshot.finished(result) if is_key else Snapshot.untouched(result.maze)
    if size >= SMALLEST_WITH_LINES:
        snapshot = snapshot.hatched()
    blocks = [slot.caption, panel(snapshot, size, style)]
    if is_key:
        answer = style.lettering.line(length_of(result), _TEXT_SIZE, style.theme.ink)
        blocks.append(padded(answer, _TEXT_SIZE, 2))
    return above(blocks), marks_present(snapshot, size, style.has_digits(size))


def _told(slots: list[_Slot], is_key: bool, instruction: str) -> Iterator[str]:
    if not is_key:
        yield instruction
    for slot in slots:
        yield phrase("Question {number}.", number=slot.number)
        result = slot.puzzle.result
        yield from of_solution(result) if is_key else [of_search(result), *of_puzzle(result.maze)]


def _caption(puzzle: Puzzle, number: int, width: int) -> Block:
    result, style = puzzle
    label = text_line(f"{number}.", _TEXT_SIZE, style.theme.ink)
    width -= label.width + 8
    task = phrase(WORDS[result.algorithm].task, ways=ways_of(result.strategy))
    lines = [style.lettering.paragraph(task, _TEXT_SIZE, style.theme.ink, width)]
    if rule := _rule(result):
        lines.append(style.lettering.paragraph(rule, _TEXT_SIZE - 4, style.theme.muted, width))
    if style.title:
        lines.insert(
            0, paragraph(style.title, _TEXT_SIZE, style.theme.ink, width, style.title_font)
        )
    return padded(beside([label, above(lines)], 8), bottom=4)


def _rule(result: Result) -> str:
    """Say what the key takes for granted, where courses differ."""
    if result.method.recurses:
        return ""
    if not result.method.counts_costs:
        return phrase("A cell is added once, and visited when it is taken.")
    if result.algorithm == "astar" and result.ties == "nearest":
        return phrase("A cell is visited when it is taken. Ties: nearest to E, then oldest.")
    return phrase("A cell is visited when it is taken. Ties: oldest.")


def _cell_size(maze: Maze, width: int, height: int, largest: int | None) -> int:
    fitting = min((width - _INDICES) // maze.cols, (height - _INDICES) // maze.rows)
    return min(fitting, largest or _LARGEST_CELL, _LARGEST_CELL)


def _smallest_for(maze: Maze) -> int:
    """Return the smallest cell of a puzzle that can be solved: its costs must be legible."""
    return SMALLEST_WITH_NUMBERS if maze.costs else _SMALLEST_CELL


def _smallest_cell(slots: list[_Slot]) -> int:
    return min(slot.size for slot in slots)
