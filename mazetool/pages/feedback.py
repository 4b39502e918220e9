"""One learner's page. It reads `item.shown` alone, and a maze only if it is an open one."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from mazetool.grading.calls import first_wrong_call
from mazetool.grading.diagnosis.departure import marked_cells
from mazetool.grading.diagnosis.mistakes import explain
from mazetool.grading.sheets import Item, Sheet, rounded
from mazetool.grading.verdicts import Judgement
from mazetool.pages.player import embed_calls
from mazetool.pages.rendering import render_page
from mazetool.pages.sketch import Sketch, answer_sketch, key_sketch
from mazetool.problems import MazetoolError
from mazetool.wording.lists import first_of

MOST_PLAYERS, MOST_LESSONS = 2, 8


class Replay(NamedTuple):
    markup: Markup
    says_why: bool  # it opens at the mistake, with the message


class Credit(NamedTuple):
    """What a part earns in spite of its failed mazes."""

    part: str
    points: float
    worth: float
    slips: list[str]  # none, if the learner may not see them


class Lesson(NamedTuple):
    """An open maze on which there is something to see."""

    shown: Judgement
    player: Replay | None
    answer: Sketch | None
    key: Sketch | None


def feedback_page(title: str, sheet: Sheet) -> bytes:
    shown = [item.shown for item in sheet.items]
    failed = [j for j in shown if j.verdict != "correct" and not j.review]
    lessons = _lessons(sheet)
    told = {id(lesson.shown) for lesson in lessons if lesson.shown.verdict == "wrong"}
    return render_page(
        "feedback_page.html.jinja",
        sheet.lang,
        "color",
        title=title,
        sheet=sheet,
        shown=shown,
        failed=failed,
        reviews=_by_message(j for j in shown if j.review),
        causes=_causes(failed),
        credits=_credits(sheet),
        messages=_by_message(j for j in failed if j.message and id(j) not in told),
        lessons=lessons,
        has_players=any(lesson.player for lesson in lessons),
        rounded=rounded,
        first_of=first_of,
    )


def _causes(failed: list[Judgement]) -> list[tuple[str, int]]:
    """The slips that explain the failures, and on how many mazes each shows."""
    return Counter(explain(c, j.form) for j in failed for c in j.slips or j.causes).most_common()


def _credits(sheet: Sheet) -> list[Credit]:
    credits = []
    for part, worth in sheet.worth.items():
        credited = [j for j in sheet.shown if j.part == part and j.credit]
        if credited and sheet.decision.mark is None and (points := sheet.earned(part)):
            slips = [slip for slip, _ in _causes(credited)]
            credits.append(Credit(part, points, rounded(worth), slips))
    return credits


def _by_message(judgements: Iterable[Judgement]) -> dict[str, list[Judgement]]:
    grouped: dict[str, list[Judgement]] = {}
    for judgement in judgements:
        grouped.setdefault(judgement.message, []).append(judgement)
    return grouped


def _lessons(sheet: Sheet) -> list[Lesson]:
    """Each cause once before any comes again, and small mazes first, being easiest to follow."""
    items = sorted(filter(_may_be_drawn, sheet.items), key=lambda item: len(item.key.maze.walls))
    firsts = {tuple(item.shown.causes[:1]): item for item in reversed(items)}
    items.sort(key=lambda item: firsts[tuple(item.shown.causes[:1])] is not item)
    lessons: list[Lesson] = []
    for item in items:
        maze, shown = item.key.maze, item.shown
        has_room = sum(bool(lesson.player) for lesson in lessons) < MOST_PLAYERS
        if has_room or len(lessons) < MOST_LESSONS or item.feedback == "full":
            player = _player(item) if has_room else None
            lesson = Lesson(shown, player, answer_sketch(maze, shown), key_sketch(maze, shown))
            if player or lesson.answer or shown.expected_grid:
                lessons.append(lesson)
    return lessons


def _may_be_drawn(item: Item) -> bool:
    shown = item.shown
    return item.feedback != "none" and not (
        shown.hidden or shown.review or shown.verdict == "correct"
    )


def _player(item: Item) -> Replay | None:
    shown, calls = item.shown, item.shown.calls
    if not calls:
        return None
    found = first_wrong_call(item.key, shown, calls) if shown.form.kind == "marks" else None
    # Where every step is right, the mistake is in what the call on the wrong cell leaves there.
    on_the_cell = (at for at, call in enumerate(calls) if call.cell == shown.first_difference)
    wrong = found.position if found else next(on_the_cell, None)
    try:
        markup = embed_calls(
            item.key.maze,
            calls,
            wrong=wrong,
            at_return=wrong is not None and not found,
            why=shown.message,
            marked=marked_cells(shown.answer_grid or b"", item.key.maze),
            symbols=shown.form.notation.symbols,
            function=item.function,
            lang=shown.lang,
        )
    except MazetoolError:  # too long for the player, so the picture stands alone
        return None
    return Replay(markup, wrong is not None)
