"""The teacher's list of the class: which site it is from, and who is on it."""

import os
import re
from typing import NamedTuple

from mazetool.files import AnyPath
from mazetool.gradebook.tables import columns_named, read_tables
from mazetool.problems import refusal
from mazetool.wording import listed, some_of

CLASSROOM = "GitHub Classroom"
_MOST_TITLE_ROWS = 10
_ID = (
    r"id|identifier|user ?name|login|sid|student[ _-]?(id|number|no\.?)|matrikelnummer|学号(/工号)?"
)
_EMAIL = r"e-?mail( address)?"
_NAME = r"student|(student|full|first|last|given|family|sur)?[ _]?name|姓名|全名|姓|名"
_NO_PERSON = r"points possible|totals?|sum|(class )?(average|mean|median)|合计|总计|平均.?"
_WORD_AND_NUMBER = r"(\D+)(\d+)"  # Moodle's "Participant 101", in any language


class Format(NamedTuple):
    """How a site's sheet is told from others. The last three are patterns for headings."""

    site: str
    sign: str  # only this site's sheet has such a heading
    ids: str  # the columns that tell people apart
    needed: str = ""  # what else the site wants back in an upload


_MOODLE = Format("Moodle", r"maximum grade|last modified \(grade\)|最高成绩", "identifier", ".*")
_FORMATS = [
    Format(CLASSROOM, "github_username", "identifier|github_username", "github_id|group_name"),
    _MOODLE,
    Format("Blackboard", r".*\[Total Pts.*", "username|用户名"),
    Format("Brightspace", "orgdefinedid|end-of-line.*", "orgdefinedid|username", "end-of-line.*"),
    Format("Gradescope", "sid", "sid|email"),
]
_CANVAS = Format("Canvas", "section", "id", "sis user id|sis login id|integration id|section")


class Person(NamedTuple):
    line: int
    id: str  # as `roster id` names them: their id or, if they have none, their name
    name: str
    ids: tuple[str, ...]  # a site may know them by more than one
    cells: tuple[str, ...]


class Roster(NamedTuple):
    path: str
    site: str  # whose format it has, or "" for the teacher's own sheet
    headings: list[str]
    people: list[Person]
    identity: list[int]  # the columns by which a row is found again
    other_rows: list[list[str]]  # such as Canvas's "Points Possible"
    has_site_ids: bool  # whether the people's ids are those that its site writes


def read_roster(path: AnyPath, download_site: str, id_column: str | None = None) -> Roster:
    """Read the first table of the file that has headings, with people below them."""
    tables = read_tables(path)
    for table in tables:
        rows = list(table.rows.items())
        for top, (_, headings) in enumerate(rows[:_MOST_TITLE_ROWS]):
            below = dict(rows[top + 1 :])
            roster = _roster(os.fspath(path), headings, below, download_site, id_column)
            if roster.people:
                return roster
    first = next((row for table in tables for row in table.rows.values()), None)
    if first is None:
        raise refusal("this table is empty", path=path)
    wanted = f"the heading '{id_column}'" if id_column else "a heading such as id or name"
    hint = f"name the column of ids with --id-column; the first row has {some_of(first, 12)}"
    raise refusal(f"no one is listed under {wanted}", hint, path)


def _roster(
    path: str, headings: list[str], rows: dict[int, list[str]], site: str, id_column: str | None
) -> Roster:
    format = _format(headings, list(rows.values()), site)
    site_ids, names = columns_named(format.ids, headings), columns_named(_NAME, headings)
    if format is _MOODLE and not site_ids:  # its headings are in the teacher's language
        site_ids, names = [0], names or [1]
    ids = columns_named(re.escape(id_column.strip()), headings) if id_column else site_ids
    if not ids and not id_column:
        ids = columns_named(_EMAIL, headings)
    if len(ids) > 1 and not format.site:
        choices = listed((f"--id-column '{headings[n]}'" for n in ids), "or")
        raise refusal("more than one column could hold the ids", f"add {choices}", path)
    has_site_ids = bool(format.site) and set(ids) <= set(site_ids)
    people, others = [], []
    for line, row in rows.items() if ids or not id_column else ():
        own = [_bare_id(row[n], has_site_ids and format is _MOODLE) for n in ids]
        person = _person(line, list(filter(None, own)), [row[n].strip() for n in names], row)
        if person:
            people.append(person)
        else:
            others.append(row)
    needed = columns_named(format.needed, headings) if format.needed else []
    identity = sorted({*site_ids, *ids, *names, *needed})
    return Roster(path, format.site, headings, people, identity, others, has_site_ids)


def _format(headings: list[str], rows: list[list[str]], download_site: str) -> Format:
    if "Student" in headings[0] and headings[1:2] == ["ID"] and "Section" in headings:
        return _CANVAS
    for format in _FORMATS:
        if columns_named(format.sign, headings) and columns_named(format.ids, headings):
            return format
    if download_site == _MOODLE.site and len(headings) > 3 and _has_moodles_ids(headings, rows):
        return _MOODLE
    return Format("", "", _ID)


def _has_moodles_ids(headings: list[str], rows: list[list[str]]) -> bool:
    """Say whether each row starts with one same word and a number. s101 is someone else's id."""
    found = [re.fullmatch(_WORD_AND_NUMBER, row[0].strip()) for row in rows]
    words = {match[1] if match else "" for match in found}
    return len(words) == 1 and len(words.pop().encode()) > 5 and headings[0].strip() != ""


def _bare_id(cell: str, is_moodles: bool) -> str:
    """Take off what a site or a spreadsheet writes before an id."""
    id = cell.strip().lstrip("#'")
    found = re.fullmatch(_WORD_AND_NUMBER, id) if is_moodles else None
    return found[2] if found else id


def _person(line: int, ids: list[str], names: list[str], row: list[str]) -> Person | None:
    """Return who is on a row. A row of totals has a label, and no one."""
    name = " ".join(filter(None, names))
    id = ids[0] if ids else name
    has_label = any(re.fullmatch(rf"({_NO_PERSON})[:：]?", cell.strip(), re.I) for cell in row)
    if not id or (has_label and not (ids and name)):
        return None
    return Person(line, id, name, tuple(ids), tuple(row))
