"""The sheet that the site takes back. It holds settled marks, and replaces only mazetool's own."""

import html
from collections.abc import Sequence

from mazetool.gradebook.book import Row, decision_key
from mazetool.gradebook.columns import Column
from mazetool.gradebook.history import History
from mazetool.gradebook.roster import Person, Roster
from mazetool.gradebook.tables import number_in
from mazetool.grading.sheets import Sheet
from mazetool.problems import printable


def upload(
    rows: Sequence[Row], roster: Roster, column: Column, history: History, replace_marks: bool
) -> tuple[list[list[str]], list[str]]:
    """Fill in the roster's rows that have a mark to enter, and add those marks to the history.

    Returns the table, empty if there is no such row, and a note on each mark that stays different.
    """
    sent = history.uploaded.setdefault(column.heading, {})
    filled, notes = [], []
    for person, sheet in sorted((person, sheet) for sheet, person in rows if person):
        cell, who = column.cell(person), person.name or person.id
        is_ours = _is_ours(cell, sent.get(person.id, []), sheet, column, history)
        if sheet.total is None:
            if is_ours:
                notes.append(f"{who} has no mark now, and the site still holds the earlier {cell}")
            continue
        mark = column.scaled(sheet.total, sum(sheet.worth.values()))
        is_replaceable = replace_marks and bool(sheet.items) and number_in(cell) is not None
        if not cell or is_ours or is_replaceable or _was_overruled(cell, sheet, person, history):
            earlier = sent.setdefault(person.id, [])
            filled.append(_filled(person, sheet, mark, roster, column, earlier))
        elif number_in(cell) != mark:
            notes.append(f"{who} keeps your {cell} on the site, and is not given {mark}")
    top = [roster.headings, *(r for r in roster.other_rows if r[0].strip() == "Points Possible")]
    if column.position is None:
        return [[*top[0], column.heading], *filled] if filled else [], notes
    kept = sorted({*roster.identity, column.position, column.comments or column.position})
    return [[row[n] for n in kept] for row in [*top, *filled] if filled], notes


def _is_ours(cell: str, sent: list[str], sheet: Sheet, column: Column, history: History) -> bool:
    """Say whether a cell holds a mark that an earlier run gave to this person."""
    marks = list(map(number_in, sent))
    if (total := history.unscaled.get(sheet.id)) is not None:
        marks.append(column.scaled(total, sheet.out_of))
    return number_in(cell) is not None and number_in(cell) in marks


def _was_overruled(cell: str, sheet: Sheet, person: Person, history: History) -> bool:
    """Say whether the teacher decided on this work while the cell already held what it holds."""
    seen = history.decisions.get(decision_key(sheet), {}).get("cells", {}).get(person.id, "")
    if number_in(cell) is None:
        return cell == seen and sheet.decision.mark is not None
    return number_in(cell) == number_in(seen)


def _filled(
    person: Person, sheet: Sheet, mark: float, roster: Roster, column: Column, sent: list[str]
) -> list[str]:
    """Return a person's row with the mark and the comment in it, and add both to `sent`."""
    row, text = list(person.cells), str(mark).replace(".", column.decimal_mark)
    written = [text]
    if column.position is None:
        row.append(text)
    else:
        row[column.position] = text
    if column.comments is not None and html.unescape(row[column.comments]).strip() in ("", *sent):
        written.append(comment := printable(" ".join(sheet.comment.split())))
        # Moodle shows its comments as HTML.
        row[column.comments] = html.escape(comment, False) if roster.site == "Moodle" else comment
    sent.extend(text for text in written if text not in sent)
    return row
