import os
from typing import Any

from mazetool.cli.console import INCOMPLETE, OK, complain, progress_bar, say, warn
from mazetool.cli.options import options_of
from mazetool.commands.grade import Graded, grade
from mazetool.wording import counted, shorten

_MOST_LISTED = 20


@options_of(grade)
def command(out: str, **options: Any) -> int:
    """Grade a class, and write the gradebook and feedback."""
    with progress_bar("Grading") as progress:
        graded = grade(out=out, progress=progress, **options)
    complain(graded.problems)
    warn(*(f"note: {note}" for note in graded.notes))
    say(*map(str, graded.notices), *_summary(graded))
    say(f"Wrote {counted(len(graded.files), 'file')}. Open {os.path.join(out, 'class.html')}")
    return INCOMPLETE if graded.problems else OK


def _summary(graded: Graded) -> list[str]:
    sheets = [sheet for sheet in graded.sheets if sheet.items]
    review = [sheet for sheet in sheets if sheet.review]
    full = sum(sheet.earned() == sheet.out_of for sheet in sheets)
    counts = {
        "with full marks": full,
        "with less": len(sheets) - full - len(review),
        "for review": len(review),
        "more in the roster handed nothing in": len(graded.sheets) - len(sheets),
    }
    totals = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
    lines = [f"Layout: {graded.layout}. {counted(len(sheets), 'learner')}: {totals}."]
    lines += [f"review  {s.id}: {shorten(s.review, 200)}" for s in review[:_MOST_LISTED]]
    if len(review) > _MOST_LISTED:
        lines.append(f"and {len(review) - _MOST_LISTED:,} more for review")
    lines += [f"changed  {change}" for change in graded.changes]
    if column := graded.column:
        most = column.most or graded.sheets[0].out_of
        what = "The upload fills" if "upload/grades.csv" in graded.files else "No mark to upload to"
        lines.append(f"{what} the column '{column.heading}', out of {most:g}.")
    if graded.report.confinement:
        lines.append(f"Confinement: {graded.report.confinement}")
    return lines
