import os
import shlex
from typing import Any

from mazetool.cli.console import INCOMPLETE, OK, WRONG, complain, say, table
from mazetool.cli.options import options_of
from mazetool.commands.assign import assign
from mazetool.wording import counted

_USES = {
    "handout": "give this folder to learners, and nothing else",
    "gradescope.zip": "the autograder to upload to Gradescope; it has no Node.js for JavaScript",
}
_NEW = {"assignment.yaml": "for `mazetool grade`; after an edit, run `mazetool assign` on it"}
_RULE = "Each run goes by its own --starter and --classroom, and not by the last run's."


@options_of(assign)
def command(**options: Any) -> int:
    """Write the handout and the autograder of an assignment, or set a homework from one maze."""
    written = assign(**options)
    out, is_new = options["out"] or os.path.dirname(options["spec"]), written.seed is not None
    complain(written.problems)
    template = os.path.join(out, "classroom", "")
    gone = [n for n in written.notices if n.state == "removed" and n.path.startswith(template)]
    if gone and not options["classroom"]:
        say(f"removed: {counted(len(gone), 'file')} in {template}, as this run has no --classroom")
    say(*(str(n) for n in written.notices if options["classroom"] or n not in gone))
    if any(notice.state != "stale" for notice in written.notices):
        say(_RULE)
    if options["check"]:
        say(f"{counted(len(written.notices), 'file')} out of date in {out or '.'}")
        return INCOMPLETE if written.problems else WRONG if written.notices else OK
    seed = f" with seed {written.seed}" if is_new else ""
    say(f"Wrote {counted(len(written.files), 'file')} to {out or '.'}{seed}")
    if written.problems:
        return INCOMPLETE
    uses = _NEW | _USES if is_new else _USES
    if options["classroom"]:
        uses = uses | {"classroom": "push this folder to GitHub, as Classroom's template"}
    say(*table([("", os.path.join(out, name), use) for name, use in uses.items()]))
    again = f"--starter {shlex.quote(options['starter'])}" + " --classroom" * options["classroom"]
    say(f"This run had {again}. Give the same next time.")
    return OK
