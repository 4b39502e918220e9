import os
from typing import Any

from mazetool.cli.console import INCOMPLETE, OK, WRONG, complain, say, table
from mazetool.cli.options import options_of
from mazetool.commands.assign import assign
from mazetool.wording import counted

_USES = {
    "handout": "give this folder to learners, and nothing else",
    "gradescope.zip": "upload this to Gradescope as the autograder, if you use it",
}
_NEW = {"assignment.yaml": "for `mazetool grade`; after an edit, run `mazetool assign` on it"}


@options_of(assign)
def command(**options: Any) -> int:
    """Write the handout and the autograder of an assignment, or set a homework from one maze."""
    written = assign(**options)
    out, is_new = options["out"] or os.path.dirname(options["spec"]), written.seed is not None
    complain(written.problems)
    say(*map(str, written.notices))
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
    return OK
