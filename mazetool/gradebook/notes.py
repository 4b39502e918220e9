"""What the teacher is told, or asked, about who is who."""

from collections.abc import Iterator, Sequence

from mazetool.gradebook.book import Row
from mazetool.gradebook.decisions import NAME, ON_NO_ROW
from mazetool.gradebook.matching import Placing
from mazetool.problems import refusal
from mazetool.wording import counted, some_of

_MOST_NAMED = 20


def class_notes(rows: Sequence[Row], placing: Placing, strays: Sequence[str]) -> Iterator[str]:
    yield from (f"{name} fits no learner, and was not graded" for name in strays)
    for id, people in placing.unplaced.items():
        maybe = some_of([f"{person.id} ({person.name})" for person in people], 3)
        yield (
            f"{id} is not placed on the roster"
            + (f"; it may be {maybe}" if people else "")
            + f". Complete its line in {NAME}: {id},,,,ROSTER-ID"
        )
    absent = [
        sheet.name or sheet.id for sheet, _ in rows if not sheet.items and sheet.total is None
    ]
    if absent:
        who = f"{counted(len(absent), 'learner')} with no hand-in: {some_of(absent, _MOST_NAMED)}"
        yield f"no mark for {who}. --absent 0 gives one"


def check_absence_is_proven(placing: Placing, strays: Sequence[str]) -> None:
    """Refuse to mark anyone absent while some work in the download could be theirs."""
    place_them = f"grade without --absent, and then give each the line ID,,,,ROSTER-ID in {NAME}"
    if placing.unplaced:
        doubt = f"no row is known for {some_of(list(placing.unplaced), 5)}"
        hint = f"{place_them}, with {ON_NO_ROW} for a hand-in that is on no row"
    elif placing.misnamed:
        doubt = f"the files of {some_of(placing.misnamed, 5)} have another name, as a team's do"
        hint = f"{place_them}; a team's roster ids go in one cell, with ; between"
    elif strays:
        doubt = f"{some_of(strays, 5)} may be someone's work"
        hint = "name it as the site names its entries, or take it out of the download"
    else:
        return
    raise refusal(f"--absent could mark someone who did hand in: {doubt}", hint)
