"""The gradebook: each sheet with the teacher's decision, beside the person whose it is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazetool.gradebook.columns import Column
from mazetool.gradebook.decisions import Decisions, Subject
from mazetool.gradebook.history import History
from mazetool.gradebook.roster import Person
from mazetool.grading.sheets import Decision, Sheet, rounded
from mazetool.reports.tables import Table


class Row(NamedTuple):
    """One row of the gradebook. The members of a team share a sheet."""

    sheet: Sheet
    person: Person | None  # None without a roster, and for a hand-in that is not placed


def book_rows(
    handins: Sequence[Sheet],
    placed: dict[str, list[Person]],
    everyone: Sequence[Person],
    decisions: Decisions,
    absent: Sheet,
) -> Iterator[Row]:
    """Give each hand-in its rows, and then a copy of `absent` to each person who has none."""
    for sheet in handins:
        people = placed.get(sheet.id, [])
        sheet = sheet._replace(decision=decisions.about(Subject(sheet.id)))
        if not people:
            yield Row(sheet, None)
        for person in people:
            own = decisions.about(Subject(person.id, is_handin=False))
            if len(people) == 1:
                decision = _over(sheet.decision, own)
                yield Row(sheet._replace(name=person.name or sheet.name, decision=decision), person)
            elif own == Decision():
                yield Row(sheet, person)
            else:  # one member is marked apart from the team
                yield Row(_for(person, sheet, _over(own, sheet.decision)), person)
    seated = {person for people in placed.values() for person in people}
    for person in everyone:
        if person not in seated:
            yield Row(_for(person, absent, decisions.about(Subject(person.id, False))), person)


def _for(person: Person, sheet: Sheet, decision: Decision) -> Sheet:
    return sheet._replace(id=person.id, name=person.name, is_handin=False, decision=decision)


def _over(first: Decision, second: Decision) -> Decision:
    """Fill what the first decision leaves open from the second."""
    marked = second if first.mark is None and first.adjust is None else first
    return marked._replace(comment=first.comment or second.comment)


def gradebook_table(rows: Sequence[Row]) -> Table:
    parts = [name for name in rows[0].sheet.worth if name]
    headings = ["id", "name", "late", *parts, "total", "out of", "review", "comment"]
    cells = (
        [
            sheet.id,
            person.name if person and person.name else sheet.name,
            "late" if sheet.is_late else "",
            *map(sheet.earned, parts),
            sheet.earned(),
            sheet.out_of,
            sheet.review,
            sheet.comment,
            None if sheet.automatic is None else rounded(sheet.automatic),
            person.id if person else "",
        ]
        for sheet, person in rows
    )
    return [[*headings, "automatic", "roster id"], *cells]


def decision_key(sheet: Sheet) -> str:
    """Return the name under which the history keeps a sheet's decision."""
    return f"{'id' if sheet.is_handin else 'roster id'} {sheet.id}"


def note_changes(rows: Sequence[Row], column: Column | None, history: History) -> list[str]:
    """Bring the history up to this run, and return a line for each thing that has changed."""
    sheets = {decision_key(sheet): sheet for sheet, _ in rows}
    marks = {sheet.id: sheet.earned() for sheet in reversed(sheets.values())}
    changes = [
        f"{id}: {_told(history.marks.get(id))} is now {_told(mark)}"
        for id, mark in reversed(marks.items())
        if history.marks and mark != history.marks.get(id)
    ]
    changes += [f"{id} is no longer in the class" for id in history.marks if id not in marks]
    decided = {}
    for key, sheet in sheets.items():
        if (numbers := list(sheet.decision[:2])) == [None, None]:
            continue
        first = history.decisions.get(key)
        if not first or first["numbers"] != numbers:
            own = [person for row, person in rows if person and decision_key(row) == key]
            cells = {person.id: column.cell(person) for person in own} if column else {}
            first = {"numbers": numbers, "checksum": sheet.checksum, "cells": cells}
        elif first["checksum"] != sheet.checksum:
            changes.append(f"{sheet.id}: the work has changed since your decision, which stands")
        decided[key] = first
    history.marks, history.decisions = marks, decided
    return changes


def _told(mark: float | None) -> str:
    return "no mark" if mark is None else str(rounded(mark))
