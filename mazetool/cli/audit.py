from collections.abc import Iterator
from typing import Annotated, Any

from mazetool.auditing.coverage import Audit, Coverage
from mazetool.auditing.exposure import CAUSES
from mazetool.cli.console import INCOMPLETE, OK, WRONG, complain, say, table, warn
from mazetool.cli.options import JsonFile, options_of
from mazetool.commands.audit import audit
from mazetool.files import json_bytes
from mazetool.folders.named import json_kind
from mazetool.maze import in_short
from mazetool.options import (
    argument,
)
from mazetool.wording import counted, some_of

_REPORT = json_kind("an audit", "version", "passed", "given")


@options_of(audit)
def command(
    spec: Annotated[str, argument("A spec, a folder of them, or an assignment.")],
    force: bool,
    json: JsonFile = None,
    **options: Any,
) -> int:
    """Say which mistakes these mazes would let pass, and write mazes that catch them all."""
    _REPORT.check(json, [spec], force)
    found = audit(spec, force=force, **options)
    complain(found.problems)
    warn(*(f"warning: {warning}" for warning in found.warnings))
    say(*_report(found))
    if json is not None:
        written = found.written.specs if found.written else []
        _REPORT.write(json, json_bytes(found.to_dict()), found.inputs + written, force)
    if found.problems:
        return INCOMPLETE
    return OK if found.passed else WRONG


def _report(found: Audit) -> Iterator[str]:
    for coverage in found.given:
        subject = f"{some_of(coverage.specs, 4)} ({in_short(coverage.strategy)})"
        yield from _findings(f"{coverage.part}: {subject}" if coverage.part else subject, coverage)
    if found.written:
        yield ""
        yield f"Wrote {counted(len(found.written.specs), 'maze')} with seed {found.seed}:"
        yield from (f"  {path}" for path in found.written.specs)
        yield from _findings("With them", found.written)
        if not found.passed:
            yield f"For those, none found in {found.tries:,} tries. Try a larger size."
    elif not found.passed:
        yield from ("", "Add --write-mazes DIR to get mazes that catch them.")


def _findings(subject: str, coverage: Coverage) -> Iterator[str]:
    tried = [mistake for mistake in coverage.tried if mistake.audit == "required"]
    missed = [mistake for mistake in coverage.missed if mistake.audit == "required"]
    if missed:
        yield f"{subject}: {len(missed)} of {len(tried)} wrong solvers would pass unnoticed"
    else:
        yield f"{subject}: all {len(tried)} wrong solvers are caught"
    rows = []
    for cause in CAUSES:
        if variants := [mistake.variant for mistake in missed if mistake.cause == cause]:
            total = sum(mistake.cause == cause for mistake in tried)
            rows.append(["", cause, f"{len(variants)} of {total}", some_of(variants, 3)])
    yield from table(rows, right=[2])
    if rare := len(coverage.missed) - len(missed):
        total = len(coverage.tried) - len(tried)
        yield f"  Not counted: {rare} of {total} hand-overs in one direction's branch would pass"
