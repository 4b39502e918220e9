import os
from typing import Any

from mazetool.cli.console import INCOMPLETE, OK, complain, say, table
from mazetool.cli.options import options_of
from mazetool.commands.assign import assign
from mazetool.wording import counted

_USES = {
    "handout": "give this folder to learners, and nothing else",
    "assignment.yaml": "for `mazetool grade`, with mazes and hidden beside it",
    "gradescope.zip": "or upload this to Gradescope as the autograder",
}


@options_of(assign)
def command(out: str, **options: Any) -> int:
    """Set a homework from one maze: the assignment, a handout, starters and an autograder."""
    written = assign(out=out, **options)
    complain(written.problems)
    say(*map(str, written.notices))
    say(f"Wrote {counted(len(written.files), 'file')} to {out} with seed {written.seed}")
    if written.problems:
        return INCOMPLETE
    say(*table([("", os.path.join(out, name), use) for name, use in _USES.items()]))
    return OK
