"""A small course folder."""

import mazetool
from mazetool.assignment.validation import prepared
from tests.helpers import write

ROOM = "strategy: DRUL\ngrid: [S.., .#., ..E]\n"
WALLED_OFF = "strategy: DRUL\ngrid: [S.., ..#, .#E]\n"


def assignment(keys, **mazes):
    """The keys begin on line 3."""
    for name, text in (mazes or {"a": ROOM, "b": WALLED_OFF}).items():
        write(f"course/mazes/{name}.yaml", text)
    return write("course/assignment.yaml", f"assignment: Week 5\nmazes: mazes\n{keys}\n")


def parts(keys, **mazes):
    return [prepared(part) for part in mazetool.load_assignment(assignment(keys, **mazes)).parts]
