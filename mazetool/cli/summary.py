"""How a batch closes."""

from mazetool.batch.running import Summary
from mazetool.cli.console import INCOMPLETE, OK, complain, say, table, warn
from mazetool.problems import counted

_LONGEST_TABLE = 20


def close_batch(summary: Summary, out: str) -> int:
    complain(summary.problems)
    outcomes = summary.outcomes
    warn(*(f"{outcome.id}: {note}" for outcome in outcomes for note in outcome.notes))
    if len(outcomes) <= _LONGEST_TABLE:
        rows = [(o.status, "" if o.moves is None else f"{o.moves:,}", o.id) for o in outcomes]
        say(*table([("status", "moves", "id"), *rows], right=[1]), "")
    counts = ", ".join(f"{count:,} {status}" for status, count in summary.counts.most_common())
    files = counted(len({name for outcome in outcomes for name in outcome.files}), "file")
    say(f"{counted(len(outcomes), 'spec')}: {counts}. Wrote {files} to {out}")
    return INCOMPLETE if summary.problems else OK
