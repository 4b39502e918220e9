"""How a batch closes."""

from mazetool.batch.jobs import Summary
from mazetool.cli.console import INCOMPLETE, OK, WRONG, complain, say, table, warn
from mazetool.wording import counted
lazy from mazetool.spec.writer import Written

_LONGEST_TABLE = 20


def close_batch(summary: Summary, out: str, check: bool) -> int:
    complain(summary.problems)
    say(*map(str, summary.notices))
    if check:
        return _close_check(summary, out)
    outcomes = summary.outcomes
    warn(*(f"{outcome.id}: {note}" for outcome in outcomes for note in outcome.notes))
    warn(*summary.other_notes)
    if len(outcomes) <= _LONGEST_TABLE:
        rows = [(o.status, "" if o.moves is None else f"{o.moves:,}", o.id) for o in outcomes]
        say(*table([("status", "moves", "id"), *rows], right=[1]), "")
    say(f"{totals(summary)}. {counted(len(summary.files), 'file')} up to date in {out}")
    return INCOMPLETE if summary.problems else OK


def _close_check(summary: Summary, out: str) -> int:
    if unchecked := summary.unchecked:
        count = counted(len(unchecked), "file")
        say(f"not checked: {count} of other views, formats or specs, such as {unchecked[0]}")
    say(f"{totals(summary)}. {counted(len(summary.notices), 'file')} out of date in {out}")
    return INCOMPLETE if summary.problems else WRONG if summary.notices else OK


def totals(summary: Summary) -> str:
    counts = ", ".join(f"{count:,} {status}" for status, count in summary.counts.most_common())
    return f"{counted(len(summary.outcomes), 'spec')}: {counts}"


def close_writing(written: Written, out: str) -> int:
    complain(written.problems)
    if written.readings:
        say(*map("{}: {}".format, written.files, written.readings, strict=True))
    elif len(written.files) <= _LONGEST_TABLE:
        say(*written.files)
    say(*map(str, written.notices))
    seed = "" if written.seed is None else f" with seed {written.seed}"
    say(f"Wrote {counted(len(written.files), 'spec')} to {out}{seed}")
    return INCOMPLETE if written.problems else OK
