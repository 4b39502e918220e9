"""A table as a site or a spreadsheet saves it -> rows of text."""

import csv
import re
import unicodedata
from io import StringIO
from typing import NamedTuple

from mazetool.files import AnyPath, read_bytes
from mazetool.handins.decoding import OF_TABLES, decode
from mazetool.problems import refusal
from mazetool.sheets import is_workbook, workbook_sheets


class Table(NamedTuple):
    rows: dict[int, list[str]]  # by line; all are one length, and none is blank
    delimiter: str = ","


def read_tables(path: AnyPath) -> list[Table]:
    """Read a CSV file's one table, or each sheet of a workbook."""
    data = read_bytes(path)
    try:
        if is_workbook(data):
            return [_table(dict(enumerate(rows, start=1))) for rows in workbook_sheets(data)]
        text = decode(data, OF_TABLES).lstrip("\ufeff")
        tables = [_separated(text, delimiter) for delimiter in ",;\t"]
    except Exception:  # the readers raise errors of many kinds
        hint = "save it as CSV or .xlsx"
        raise refusal("this is no table that can be read", hint, path) from None
    return [max(tables, key=_cells_at_the_top)]


def number_in(cell: str) -> float | None:
    """Read a number with a decimal point or comma. 1,000 could be either, so it is none."""
    text = unicodedata.normalize("NFKC", cell).strip().replace("\N{MINUS SIGN}", "-")
    is_number = re.fullmatch(r"[+-]?(\d+|\d*\.\d+|\d+,(?!\d{3}$)\d+)", text)
    return float(text.replace(",", ".")) if is_number else None


def columns_named(pattern: str, headings: list[str]) -> list[int]:
    """Return the columns whose whole heading fits the pattern, in any letter case."""
    return [n for n, text in enumerate(headings) if re.fullmatch(pattern, text.strip(), re.I)]


def _separated(text: str, delimiter: str) -> Table:
    reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter)
    rows, line = {}, 1
    for row in reader:
        if not "".join(row).startswith("sep="):
            rows[line] = row
        line = reader.line_num + 1
    return _table(rows, delimiter)


def _table(rows: dict[int, list[str]], delimiter: str = ",") -> Table:
    filled = {line: row for line, row in rows.items() if any(map(str.strip, row))}
    width = max(map(len, filled.values()), default=0)
    return Table({line: row + [""] * (width - len(row)) for line, row in filled.items()}, delimiter)


def _cells_at_the_top(table: Table) -> int:
    """Count the filled cells of the first rows, which the right delimiter splits the most."""
    return sum(bool(cell) for row in list(table.rows.values())[:3] for cell in row)
