from collections.abc import Iterator
from typing import Any

from mazetool.batch.jobs import Summary
from mazetool.cli.console import INCOMPLETE, OK, WRONG, annotate, complain, progress_bar, say
from mazetool.cli.options import options_of
from mazetool.cli.summary import totals
from mazetool.commands.validate import validate
from mazetool.reports.annotations import problem_annotations


@options_of(validate)
def command(**options: Any) -> int:
    """Report every problem in specs, assignments and figures files, and write nothing."""
    with progress_bar("Validating") as progress:
        summary = validate(**options, progress=progress)
    complain(summary.problems)
    annotate(problem_annotations(summary.problems))
    say(*_totals(summary))
    if summary.other_problems or summary.counts["failed"]:
        return INCOMPLETE
    return WRONG if summary.problems else OK


def _totals(summary: Summary) -> Iterator[str]:
    if specs := [outcome for outcome in summary.outcomes if outcome.is_spec]:
        yield totals(Summary(specs, []))
    yield from (f"{o.id}: {o.status}" for o in summary.outcomes if not o.is_spec)
