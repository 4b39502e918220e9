"""The search step by step, beside its call stack or its frontier."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from mazetool.engine import Result
from mazetool.engine.replay import Moment, replay, step_count
from mazetool.engine.words import WORDS
from mazetool.figures.descriptions import NO_PATH, length_of, listing, of_outcome, of_task
from mazetool.figures.parts.captions import TEXT_SIZE
from mazetool.figures.parts.cells import CURRENT, FRONTIER, Snapshot
from mazetool.figures.parts.layout import Block, Page, above, as_block, beside, gallery, padded
from mazetool.figures.parts.legend import Entries, Sign, in_order, marks_present
from mazetool.figures.parts.page import INDENT, described, finish, numbers_remark
from mazetool.figures.parts.panel import panel
from mazetool.figures.parts.shapes import Group, Text, card, check_pixels
from mazetool.figures.style import Style, scale_for
from mazetool.maze import PATH, Cell, show_cell
from mazetool.problems import refusal
from mazetool.wording import counted
from mazetool.wording.phrases import phrase

STRIP_FRAMES = 12
FILM_FRAMES = 200
_CELLS_IN_A_FILM = 200_000_000  # a huge maze gets fewer frames
_FEWEST_SLOTS = 5
_SLOT_HEIGHT = 28


def check_step(number: int, total: int) -> None:
    if number > total:
        raise refusal(f"there is no step {number:,}: this search has {counted(total, 'step')}")


def step_page(result: Result, style: Style, number: int) -> Page:
    check_step(number, step_count(result))
    frames = _Frames(result, style, style.size_for(result.maze, 900))
    ((_, block),) = frames.after([number])
    page = frames.page(block, every_entry(result, style, frames.size))
    return described(page, style, [*of_task(result), *frames.told(number)])


def strip_page(result: Result, style: Style, most: int | None) -> Page:
    frames = _Frames(result, style, style.small_size_for(result.maze))
    numbers = _sampled(step_count(result), most or STRIP_FRAMES)
    # Refuse so many that not even a pixel a cell would fit.
    check_pixels(len(numbers) * result.maze.cols, result.maze.rows, "ask for fewer --frames")
    snapshots, blocks = zip(*frames.after(numbers), strict=True)
    has_digits = style.has_digits(frames.size)
    present = {
        entry for shot in snapshots for entry in marks_present(shot, frames.size, has_digits)
    }
    body = gallery(blocks, round(24 * frames.scale))
    return frames.page(body, in_order(present), len(numbers))


def film_pages(result: Result, style: Style, most: int | None) -> tuple[int, Iterator[Page]]:
    """How many frames there are, and the frames. All have one size and one legend."""
    frames = _Frames(result, style, style.size_for(result.maze, 900))
    affordable = max(STRIP_FRAMES, _CELLS_IN_A_FILM // len(result.maze.walls))
    numbers = _sampled(step_count(result), most or min(FILM_FRAMES, affordable))
    entries = every_entry(result, style, frames.size)
    pages = (frames.page(block, entries, len(numbers)) for _, block in frames.after(numbers))
    return len(numbers), pages


def every_entry(result: Result, style: Style, size: int) -> tuple[Sign, ...]:
    """One legend for all the moments of a search, so that their pictures have one size."""
    at_last = marks_present(Snapshot.finished(result), size, style.has_digits(size))
    spreading = () if result.method.recurses else (Sign.EXPLORED, Sign.FRONTIER)
    return in_order({*at_last, *spreading, Sign.PATH, Sign.CURRENT})


def _sampled(total: int, most: int) -> list[int]:
    """Evenly spread step numbers. The last step is always among them."""
    if (shown := min(total, most)) == 1:
        return [total]
    return [1 + number * (total - 1) // (shown - 1) for number in range(shown)]


class _Frames:
    def __init__(self, result: Result, style: Style, size: int) -> None:
        self.result, self.style, self.size = result, style, size
        self.scale = scale_for(result.maze, size)
        self.total = step_count(result)
        self.backtracks = result.method.recurses
        self.heading = WORDS[result.algorithm].heading
        self.text_size = round(TEXT_SIZE * self.scale)
        # Room is kept for the longest text of any frame, so that nothing moves between frames.
        corner = result.maze.rows - 1, result.maze.cols - 1
        digits = [len(str(number)) for number in (*corner, self.total)]
        rows, cols, steps = (int("8" * count) for count in digits)
        captions = [self._caption(steps, (rows, cols), is_entry) for is_entry in (True, False)]
        captions += [self._caption(n, (rows, cols), False) for n in (self.total - 1, self.total)]
        width = style.lettering.width
        self.caption_width = max(width(text, self.text_size + 2) for text in captions) + 16
        slots = f"{style.function}({rows}, {cols})", _more(steps)
        self.slot_width = max(width(text, self.text_size) for text in slots) + self.text_size

    def told(self, number: int) -> list[str]:
        (moment,) = replay(self.result, [number])
        cell = self.result.board.cell
        caption = self._caption(number, cell(moment.place), moment.is_entry)
        cells = listing(list(map(cell, moment.trail if self.backtracks else moment.frontier)))
        return [
            phrase("The picture shows {caption}.", caption=caption),
            phrase("{heading}: {details}.", heading=self.heading, details=cells),
        ]

    def after(self, numbers: Sequence[int]) -> Iterator[tuple[Snapshot, Block]]:
        for moment in replay(self.result, numbers):
            snapshot = self._snapshot(moment)
            maze = panel(snapshot, self.size, self.style)
            body = beside([maze, self._column(moment, maze.height)], round(12 * self.scale))
            cell = self.result.board.cell(moment.place)
            text = self._caption(moment.number, cell, moment.is_entry)
            line = self.style.lettering.line(text, self.text_size + 2, self.style.theme.ink)
            caption = padded(line._replace(width=self.caption_width), round(INDENT * self.scale))
            yield snapshot, above([caption, body], round(4 * self.scale))

    def page(self, body: Block, entries: Entries, shown: int | None = None) -> Page:
        """Draw one step. `shown` is the number of frames, where they stand for the whole search."""
        is_sampled = shown is not None and shown < self.total
        remark = phrase("{shown:,} of {total:,} steps shown", shown=shown or 0, total=self.total)
        remarks = (remark,) if is_sampled else ()
        entries += numbers_remark(self.style, self.size, self.result.maze) + remarks
        page = finish(body, entries, self.style, self.size, self.scale)
        told = [phrase("The search, step by step."), *of_task(self.result), of_outcome(self.result)]
        return described(page._replace(notes=page.notes + remarks), self.style, told)

    def _caption(self, number: int, cell: Cell, is_entry: bool) -> str:
        if number == self.total:
            moves = length_of(self.result)
            what = phrase("exit reached in {moves}", moves=moves) if self.result.solved else NO_PATH
        elif not self.backtracks:
            what = phrase("visit {cell}", cell=show_cell(cell))
        elif is_entry:
            what = phrase("enter {cell}", cell=show_cell(cell))
        else:
            what = phrase("back out of {cell}", cell=show_cell(cell))
        return phrase(
            "step {number:,} of {total:,}: {what}", number=number, total=self.total, what=what
        )

    def _snapshot(self, moment: Moment) -> Snapshot:
        result, marks = self.result, moment.marks
        for place in moment.frontier:
            marks[place] = FRONTIER
        if not self.backtracks and (result.solved or moment.number < self.total):
            for place in moment.trail:
                marks[place] = PATH
        if moment.number < self.total:
            marks[moment.trail[-1]] = CURRENT
        visits = result.order[: moment.visited]
        return Snapshot(result.maze, result.board, marks, visits, self.backtracks)

    def _column(self, moment: Moment, height: int) -> Block:
        """Draw the stack from the bottom up, or the frontier from the top down."""
        theme, slot_height = self.style.theme, round(_SLOT_HEIGHT * self.scale)
        room = max(_FEWEST_SLOTS, height // slot_height - 1)
        places = moment.trail[::-1] if self.backtracks else moment.frontier

        def slot(text: str, edge: str = "", fill: str = "", ink: str = theme.ink) -> Block:
            middle = self.slot_width / 2, slot_height / 2
            label = self.style.lettering.text(*middle, text, self.text_size, ink)
            return _slot(label, self.slot_width, slot_height, edge, fill)

        def entry(index: int) -> Block:
            row, col = cell = self.result.board.cell(places[index])
            if not self.backtracks:
                return slot(show_cell(cell), theme.frontier, theme.frontier_tint)
            call = f"{self.style.function}({row}, {col})"
            if index == 0 and moment.number < self.total:
                return slot(call, theme.ink, theme.current, theme.on_current)
            return slot(call, theme.path, theme.path_tint)

        if len(places) <= room:
            slots = [entry(index) for index in range(len(places))]
        else:
            last = (room - 1) // 3
            first = room - 1 - last
            gap = slot(_more(len(places) - first - last), ink=theme.muted)
            slots = [*map(entry, range(first)), gap, *map(entry, range(-last, 0))]
        column = above([slot(self.heading, ink=theme.muted), *(slots or [slot(phrase("empty"))])])
        spare = max(height, (room + 1) * slot_height) - column.height
        return padded(column, top=spare) if self.backtracks else padded(column, bottom=spare)


def _more(count: int) -> str:
    return phrase("{count:,} more", count=count)


@lru_cache(maxsize=512)
def _slot(label: Text, width: int, height: int, edge: str, fill: str) -> Block:
    box = card(0, 2, width, height - 3, edge, fill) if fill else []
    return as_block(Group(width, height, [*box, label]))
