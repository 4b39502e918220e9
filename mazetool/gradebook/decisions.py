"""decisions.csv: the teacher's marks, comments and placings, which outlive every regrade."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from mazetool.files import AnyPath, read_bytes, write_whole
from mazetool.gradebook.names import look_up
from mazetool.gradebook.roster import Person, Roster
from mazetool.gradebook.tables import Table, number_in, read_tables
from mazetool.grading.sheets import Decision
from mazetool.problems import MazetoolError, Problem, refusal
from mazetool.reports.tables import guarded, typed_bytes, unguarded
from mazetool.wording import shorten

NAME = "decisions.csv"
HEADINGS = ["id", "mark", "adjust", "comment", "roster id"]
ON_NO_ROW = "-"
_QUOTE_HINT = "put quotes around a cell that holds a comma"


class Subject(NamedTuple):
    """Whom a decision is about."""

    id: str
    is_handin: bool = True  # if not, the id is a roster's


class Decisions:
    """The file in an output folder. Every line is checked as it is read."""

    def __init__(
        self, folder: str, ids: Collection[str], roster: Roster | None, out_of: float
    ) -> None:
        self.path = os.path.join(folder, NAME)
        self._ids, self._roster, self._out_of = ids, roster, out_of
        self._as_read = self._bytes_on_disk()
        table = _table(self.path) if self._as_read else Table({1: HEADINGS})
        headings, *self._rows = map(list, table.rows.values())
        lacking = [name for name in HEADINGS if name not in _plain(headings)]
        self._headings, self._delimiter = headings + lacking, table.delimiter
        self._rows = [row + [""] * len(lacking) for row in self._rows]
        self._is_changed = not self._as_read
        self._cells, self._subjects = self._read(self.path, table)

    def about(self, subject: Subject) -> Decision:
        cells = self._cells.get(subject, {})
        mark, adjust = (number_in(cells.get(name, "")) for name in ("mark", "adjust"))
        return Decision(mark, adjust, cells.get("comment", ""))

    def placings(self) -> dict[str, list[Person]]:
        """Return the rows that the teacher gave to hand-ins, by the hand-in's id."""
        return {
            subject.id: self._people(cells["roster id"])
            for subject, cells in self._cells.items()
            if self._roster and subject.is_handin and "roster id" in cells
        }

    def take(self, path: AnyPath) -> list[str]:
        """Take in another file's filled cells, and return a line for each that replaced one."""
        replaced = []
        for subject, new in self._read(os.fspath(path), _table(path))[0].items():
            old = self._cells.get(subject, {})
            if "mark" in new or "adjust" in new:  # one of the two takes the other's place
                new = {"mark": "", "adjust": ""} | new
            changes = {name: text for name, text in new.items() if text != old.get(name, "")}
            replaced += [
                f"{subject.id}: {name} '{old[name]}' is now " + (f"'{text}'" if text else "blank")
                for name, text in changes.items()
                if name in old
            ]
            self._write_in(subject, changes)
            self._cells[subject] = {name: text for name, text in (old | new).items() if text}
        return replaced

    def ask_about(self, ids: Iterable[str]) -> None:
        """Add a line for the teacher to fill in, for each hand-in that has none."""
        for id in ids:
            self._write_in(Subject(id), {})

    def save(self) -> None:
        if self._bytes_on_disk() != self._as_read:
            raise refusal(
                "this file was changed while the class was graded", "run again", self.path
            )
        if self._is_changed:
            write_whole(self.path, typed_bytes([self._headings, *self._rows], self._delimiter))

    def _bytes_on_disk(self) -> bytes:
        return read_bytes(self.path) if os.path.lexists(self.path) else b""

    def _write_in(self, subject: Subject, cells: dict[str, str]) -> None:
        if subject not in self._subjects:
            self._subjects.append(subject)
            self._rows.append([""] * len(self._headings))
            # A spreadsheet would turn 0123 into 123, which may be someone else.
            twins = look_up(subject.id.lstrip("0"), self._ids)
            mark = "'" if subject.id.startswith("0") and twins != [subject.id] else ""
            cells = {"id" if subject.is_handin else "roster id": mark + subject.id} | cells
        for own, row in zip(self._subjects, self._rows, strict=True):
            for name, text in cells.items() if own == subject else ():
                row[_plain(self._headings).index(name)] = guarded(text)
        self._is_changed |= bool(cells)

    def _read(
        self, path: str, table: Table
    ) -> tuple[dict[Subject, dict[str, str]], list[Subject | None]]:
        """Return each subject's filled cells, and each row's subject. Raise if any line is bad."""
        (_, headings), *rows = table.rows.items()
        found: dict[Subject, dict[str, str]] = {}
        subjects: list[Subject | None] = []
        problems = []
        for line, row in rows:
            texts = zip(_plain(headings), map(unguarded, row), strict=True)
            cells = {name: text for name, text in texts if text and name in HEADINGS}
            try:
                subjects.append(subject := self._subject(cells))
                if subject:
                    cells.pop("id" if subject.is_handin else "roster id")
                    found[subject] = self._checked(cells, found.get(subject, {}))
                if any(text.strip() for name, text in zip(headings, row, strict=True) if not name):
                    raise refusal("this line has more cells than there are headings", _QUOTE_HINT)
            except MazetoolError as error:
                problems.append(Problem(path, *error.problems[0][1:3], line, 1))
        if problems:
            raise MazetoolError(*problems)
        return found, subjects

    def _subject(self, cells: dict[str, str]) -> Subject | None:
        """Return whom a line is about. A line with nothing but an id may be about anyone."""
        if "id" in cells:
            if len(ids := look_up(cells["id"], self._ids)) == 1:
                return Subject(ids[0])
            if len(cells) == 1:
                return None
            hint = "name every download again, or correct the id; grades.csv lists them"
            raise refusal(f"no one hand-in has the id '{shorten(cells['id'])}'", hint)
        if "roster id" not in cells:
            if cells:
                raise refusal("this line has no id", "give a hand-in's id, or a roster id")
            return None
        if not self._roster:
            raise refusal("this line is about a row of the roster", "add --roster")
        if len(people := self._people(cells["roster id"])) != 1:
            raise refusal("a line with no id is about one row", "give each row its own line")
        return Subject(people[0].id, is_handin=False)

    def _checked(self, cells: dict[str, str], earlier: dict[str, str]) -> dict[str, str]:
        """Join a line's cells to those of any earlier line about the same learner."""
        for name, text in cells.items():
            if earlier.get(name, text) != text:
                raise refusal(f"an earlier line gives this learner another {name}", "keep one")
        cells = earlier | cells
        if "mark" in cells and "adjust" in cells:
            raise refusal("this learner has both a mark and an adjustment", "keep one")
        for name, least in ("mark", 0), ("adjust", -self._out_of):
            number = number_in(text := cells.get(name, "0"))
            if number is None or not least <= number <= self._out_of:
                wanted = f"a number from {least:g} to {self._out_of:g}"
                raise refusal(f"{name} must be {wanted}, not '{shorten(text)}'")
        if self._roster and "roster id" in cells:
            self._people(cells["roster id"])
        return cells

    def _people(self, typed: str) -> list[Person]:
        """Return the people that a `roster id` names. A team's ids have ; or a space between."""
        assert self._roster
        if typed == ON_NO_ROW:
            return []
        everyone = self._roster.people
        is_one = any(person.id == typed for person in everyone)
        ids = [typed] if is_one else re.split(";" if ";" in typed else r"[\s,]+", typed)
        return list(dict.fromkeys(_people_with(filter(str.strip, ids), everyone)))


def _people_with(ids: Iterable[str], everyone: list[Person]) -> Iterator[Person]:
    for id in ids:
        known = look_up(id.strip().lstrip("#"), (person.id for person in everyone))
        if len(known) != 1:
            raise refusal(f"no one row of the roster has the id '{shorten(id.strip())}'")
        yield next(person for person in everyone if person.id == known[0])


def _table(path: AnyPath) -> Table:
    """Read a file of decisions, whose headings must be ours, so that no mark is passed over."""
    table = read_tables(path)[0]
    if not table.rows:
        return Table({1: HEADINGS})
    line, headings = next(iter(table.rows.items()))
    known = [name for name in _plain(headings) if name in HEADINGS]
    if len(known) != len(set(known)) or "id" not in known or len(known) < 2:
        hint = f"start the file with the line {','.join(HEADINGS)}"
        raise MazetoolError(Problem(str(path), "these are not its headings", hint, line, 1))
    return table


def _plain(headings: list[str]) -> list[str]:
    return [" ".join(heading.casefold().replace("_", " ").split()) for heading in headings]
