"""The roster's column for this assignment's marks, and the scale that the site gives it."""

import re
from typing import NamedTuple

from mazetool.gradebook.roster import CLASSROOM, Person, Roster
from mazetool.gradebook.tables import columns_named, number_in
from mazetool.grading.sheets import rounded
from mazetool.problems import refusal
from mazetool.wording import some_of

_GRADE = "grade|score|marks?|成绩|分数"
_AFTER_A_TITLE = r"( \(\d+\)| \[Total Pts.*| Points Grade.*)?"
_MOST_IN_HEADING = r"(?:Total Pts|MaxPoints): ?(?:up to )?([\d.,]*\d)"
_NOT_POINTS = (
    r".*\[Total Pts: [^]]*\d (?!Score|Percentage)[^]]+\].*|.* (Scheme Symbol|Text Grade).*"
)
_NO_MARK_YET = "|-|needs grading|in progress"


class Column(NamedTuple):
    heading: str
    position: int | None  # None for one that the upload adds to the teacher's own list
    most: float | None = None  # the site's own maximum, to which marks are scaled
    decimal_mark: str = "."
    comments: int | None = None

    def cell(self, person: Person) -> str:
        """Return what the roster holds for someone. A site's words for no mark yet are blank."""
        text = "" if self.position is None else person.cells[self.position].strip()
        return "" if re.fullmatch(_NO_MARK_YET, text, re.I) else text

    def scaled(self, total: float, out_of: float) -> float:
        return rounded(total * self.most / out_of if self.most and out_of else total)


def marks_column(roster: Roster, title: str, named: str | None) -> Column:
    """Find the one column that can be this work's, and refuse to choose among others."""
    headings = roster.headings
    found = columns_named(re.escape((named or title).strip()) + _AFTER_A_TITLE, headings)
    if not found and not named:
        found = _unnamed_columns(roster)
        if roster.site in ("", CLASSROOM) and len(roster.identity) == len(headings):
            return Column(title, None)
    if len(found) != 1:
        message = f"{'more than one' if found else 'no'} column is named '{named or title}'"
        hint = f"name the column for the marks with --column; the headings are {_choices(roster)}"
        raise refusal(message, hint, roster.path)
    column = Column(headings[found[0]], found[0])
    cells = list(filter(None, map(column.cell, roster.people)))
    if not _takes_numbers(roster, column.heading, cells):
        message = f"the column '{column.heading}' takes words or ticks, and not points"
        hint = "name another with --column, or leave out --roster and enter these by hand"
        raise refusal(message, hint, roster.path)
    most = _maximum(roster, found[0])
    if most is not None and not number_in(most):
        message = f"the maximum of the column '{column.heading}' is not one number for everyone"
        raise refusal(message, "set it on the site, and export the sheet again", roster.path)
    has_commas = any("," in text and number_in(text) is not None for text in [most or "", *cells])
    comments = columns_named("feedback comments|comments?|反馈评语|评语", headings)
    return column._replace(
        most=number_in(most or ""),
        decimal_mark="," if has_commas else ".",
        comments=comments[0] if len(comments) == 1 else None,
    )


def _choices(roster: Roster) -> str:
    others = [text for n, text in enumerate(roster.headings) if n not in roster.identity]
    return some_of(others or roster.headings, 30)


def _unnamed_columns(roster: Roster) -> list[int]:
    """Return the columns that say only that they hold a grade. A site's gradebook has none."""
    if roster.site in ("Canvas", "Blackboard", "Brightspace"):
        return []
    found = columns_named(_GRADE, roster.headings)
    if found or roster.site != "Moodle":
        return found
    # In any language, Moodle's grade comes just before its maximum, which is the same for all.
    columns = range(3, len(roster.headings))
    return [n - 1 for n in columns if re.fullmatch(r"\d+[.,]\d+", _common_cell(roster, n))][-1:]


def _takes_numbers(roster: Roster, heading: str, cells: list[str]) -> bool:
    has_a_scale = roster.site == "Moodle" and columns_named("scale|等级", roster.headings)
    marks = [number_in(cell) for cell in cells if not re.fullmatch("ex|excused", cell, re.I)]
    is_in_words = 2 * marks.count(None) > len(marks)
    return not (has_a_scale or re.fullmatch(_NOT_POINTS, heading) or is_in_words)


def _maximum(roster: Roster, column: int) -> str | None:
    """Return the text in which the sheet gives a column's maximum, if it gives one."""
    if found := re.search(_MOST_IN_HEADING, roster.headings[column]):
        return found[1]
    for row in roster.other_rows:
        if row[0].strip() == "Points Possible":
            return row[column]
    if stated := columns_named("maximum grade|最高成绩", roster.headings):
        return _common_cell(roster, stated[0])
    is_next = roster.site == "Moodle" and column + 1 < len(roster.headings)
    return _common_cell(roster, column + 1) if is_next else None


def _common_cell(roster: Roster, column: int) -> str:
    """Return what everyone has in a column, or nothing if they differ."""
    value, *others = {person.cells[column].strip() for person in roster.people}
    return "" if others else value
