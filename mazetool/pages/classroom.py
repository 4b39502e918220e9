"""The teacher's pages for a graded class: class.html with its desk, and each learner's source."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from mazetool.grading.diagnosis.mistakes import explain
from mazetool.grading.sheets import Sheet, by_cause, rounded
from mazetool.grading.verdicts import Judgement
from mazetool.pages.rendering import render_page
from mazetool.pages.sketch import Sketch, answer_sketch

BANDS = 10  # below full marks, which have a bar of their own
_PLACE = re.compile(r" \((?:[^()]|\([^()]*\))*, line \d+\)")  # such as " (maze.py, line 3)"
_WITHOUT_A_CAUSE = {
    "wrong": "the answer is wrong, and no known mistake explains it",
    "crashed": "the program stopped with an error",
    "timeout": "the program ran out of time",
    "unreadable": "the answer could not be read",
    "missing": "no answer was found",
}


class Group(NamedTuple):
    """The learners who share a cause, and one of their answers."""

    cause: str
    explanation: str
    sheets: list[Sheet]
    example: Judgement
    sketch: Sketch | None


def class_pages(
    title: str, sheets: Sequence[Sheet], notes: Sequence[str]
) -> Iterator[tuple[str, bytes]]:
    """Yield the name and content of class.html, and of each page that only it links to."""
    yield "class.html", _class_page(title, sheets, notes)
    for name, sheet in {_source_page(sheet): sheet for sheet in sheets if sheet.page}.items():
        yield name, render_page("source_page.html.jinja", "en", "color", title=title, sheet=sheet)


def _source_page(sheet: Sheet) -> str:
    return f"source/{posixpath.basename(sheet.page)}"


def _class_page(title: str, sheets: Sequence[Sheet], notes: Sequence[str]) -> bytes:
    present = [sheet for sheet in sheets if sheet.items or sheet.decision.mark is not None]
    marks = [mark for sheet in present if (mark := sheet.earned()) is not None]
    out_of = sheets[0].out_of if sheets else 0
    return render_page(
        "class_page.html.jinja",
        "en",
        "color",
        title=title,
        notes=notes,
        rows=[(sheet, _causes(sheet)) for sheet in sheets],
        parts=list(sheets[0].worth) if sheets and len(sheets[0].worth) > 1 else [],
        out_of=out_of,
        reviews=_reviews(sheets),
        source_page=_source_page,
        marks=marks,
        averages=(rounded(median(marks)), rounded(fmean(marks))) if marks else None,
        bands=_bands(marks, out_of),
        groups=_groups(sheets),
        absent=[sheet for sheet in sheets if not sheet.items],
    )


def _reviews(sheets: Sequence[Sheet]) -> list[tuple[str, list[Sheet]]]:
    """Group unjudged work by its reason, whatever the file and line. Most waiting come first."""
    groups: dict[str, list[Sheet]] = {}
    for sheet in sorted(sheets, key=lambda sheet: not sheet.review):
        if sheet.unjudged:
            groups.setdefault(_PLACE.sub("", sheet.unjudged), []).append(sheet)
    return sorted(groups.items(), key=lambda pair: -sum(bool(one.review) for one in pair[1]))


def _bands(marks: list[float], out_of: float) -> list[tuple[float, int]]:
    """Each band's lowest mark, and how many learners are in it."""
    lowest = sorted({rounded(out_of * band / BANDS) for band in range(BANDS + 1)})
    counts = Counter(max((low for low in lowest if low <= mark), default=0) for mark in marks)
    return [(low, counts[low]) for low in lowest]


def _causes(sheet: Sheet) -> dict[str, str]:
    """Return each of the learner's causes, with the words that explain it."""
    return {
        cause: _WITHOUT_A_CAUSE.get(cause) or explain(cause, items[0].full.form)
        for cause, items in sheet.failures(for_teacher=True).items()
        if cause != "review"
    }


def _groups(sheets: Sequence[Sheet]) -> list[Group]:
    groups = []
    for cause, own in by_cause(sheets, for_teacher=True):
        if cause == "review":
            continue
        items = (item for sheet in own for item in sheet.failures(for_teacher=True)[cause])
        # An open maze where there is one, as the page may be shown to the class.
        key, full, *_ = min(items, key=lambda item: (item.full.hidden, len(item.key.maze.walls)))
        explanation = _WITHOUT_A_CAUSE.get(cause) or explain(cause, full.form)
        groups.append(Group(cause, explanation, own, full, answer_sketch(key.maze, full)))
    return groups
