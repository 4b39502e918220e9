"""Rows -> CSV or a workbook, in which text stays text. And zips that are the same every time."""

import csv
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

lazy from openpyxl import Workbook
lazy from openpyxl.styles import Font
lazy from openpyxl.utils import get_column_letter
lazy from openpyxl.writer.excel import ExcelWriter

from mazetool.problems import printable

Value = str | float | None
Table = Sequence[Sequence[Value]]

_HARMLESS = re.compile(r"-|-?[\d.,]+")  # course sites write - for no date
_WIDEST_COLUMN = 70


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula. Some split cells at ';' as well."""
    parts = printable(cell).split(";")
    return ";".join("'" + part if _is_a_formula(part) else part for part in parts)


def _is_a_formula(text: str) -> bool:
    return text.lstrip(' "').startswith(tuple("=+-@")) and not _HARMLESS.fullmatch(text)


def csv_bytes(rows: Table) -> bytes:
    return _csv(rows, as_text).encode("utf-8-sig")  # Excel needs the BOM


def guarded(cell: str) -> str:
    """Keep a cell as it is, line breaks and all, but put a ' before a formula."""
    return "'" + cell if _is_a_formula(cell.lstrip()) else cell


def unguarded(cell: str) -> str:
    """Take off the spaces around a cell, and a ' that keeps a formula or a number as text."""
    return re.sub(r"^'(?=[\s\"]*[=+\-@\d])", "", cell.strip())


def upload_bytes(rows: Table) -> bytes:
    return _csv(rows, guarded).encode(errors="replace")


def typed_bytes(rows: Table, delimiter: str) -> bytes:
    """Write a table that the teacher typed, with no cell changed."""
    return _csv(rows, str, delimiter).encode("utf-8-sig", errors="replace")


def _csv(rows: Table, guard: Callable[[str], str], delimiter: str = ",") -> str:
    file = StringIO()
    csv.writer(file, delimiter=delimiter).writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return file.getvalue()


def workbook_bytes(rows: Table) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Grades", "A2"
    for number, column in enumerate(zip(*rows, strict=True), start=1):
        width = min(max(len(str(value)) for value in column) + 3, _WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(number)].width = width
        for line, value in enumerate(column, start=1):
            cell = sheet.cell(line, number, printable(value) if isinstance(value, str) else value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
        sheet.cell(1, number).font = Font(bold=True)
    book.properties.created = book.properties.modified = datetime(2000, 1, 1)
    ExcelWriter(book, ZipFile(file := BytesIO(), "w")).save()  # `book.save` would add the time
    with ZipFile(file) as written:
        return zip_bytes({name: written.read(name) for name in written.namelist()})


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    """A file that starts with #! may be run."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in files.items():
            info = ZipInfo(name)
            info.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, content, ZIP_DEFLATED)
    return file.getvalue()
