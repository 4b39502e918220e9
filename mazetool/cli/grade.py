import os
from typing import Annotated

import typer

from mazetool.cli.console import INCOMPLETE, OK, complain, progress_bar, say, warn
from mazetool.cli.options import AllowRead, Force, Jobs, Python, Unconfined, expanded
from mazetool.commands.grade import Graded, grade
from mazetool.wording import counted, shorten

_MOST_LISTED = 20


def command(
    assignment: Annotated[str, typer.Argument(help="The assignment file.")],
    handins: Annotated[
        list[str], typer.Argument(help="A site's download, or a folder with an entry a learner.")
    ],
    out: Annotated[str, typer.Option("--out", "-o", metavar="DIR", help="The folder.")] = "graded",
    late: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="A download of work that is late.")
    ] = None,
    decisions: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Marks and comments to take into decisions.csv."),
    ] = None,
    roster: Annotated[
        str | None, typer.Option(metavar="FILE", help="The site's own sheet, to fill in.")
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The roster's column for the marks.")
    ] = None,
    id_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The roster's column of ids.")
    ] = None,
    absent: Annotated[
        float | None, typer.Option(metavar="MARK", help="The mark for handing nothing in.")
    ] = None,
    replace_marks: Annotated[
        bool, typer.Option("--replace-marks", help="Replace numbers that the roster holds.")
    ] = False,
    python: Python = None,
    allow_read: AllowRead = None,
    unconfined: Unconfined = False,
    force: Force = False,
    jobs: Jobs = None,
) -> int:
    """Grade a class, and write the gradebook and feedback."""
    with progress_bar("Grading") as progress:
        graded = grade(
            assignment,
            expanded(handins),
            out,
            roster=roster,
            late=expanded(late or []),
            column=column,
            id_column=id_column,
            decisions=decisions or (),
            absent=absent,
            replace_marks=replace_marks,
            unconfined=unconfined,
            allow_read=allow_read or (),
            python=python,
            force=force,
            jobs=jobs,
            progress=progress,
        )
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
