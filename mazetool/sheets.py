"""A workbook's sheets -> rows of text."""

import warnings
from collections.abc import Iterator
from io import BytesIO

lazy from openpyxl import load_workbook

from mazetool import limits


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> Iterator[list[list[str]]]:
    """Read each sheet's rows, which may differ in length. Damage raises errors of many kinds."""
    with warnings.catch_warnings(action="ignore"):
        sheets = load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets
    room = limits.CELLS
    for sheet in sheets:
        rows: list[list[str]] = []
        width = 1
        sheet.reset_dimensions()  # some programs state a size that is not the sheet's
        with warnings.catch_warnings(action="ignore"):
            for row in sheet.values:
                rows.append(["" if cell is None else str(cell) for cell in row])
                width = max(width, len(row))
                if len(rows) * width > room:
                    raise OverflowError(f"the sheet is over the limit of {limits.CELLS:,} cells")
        room -= len(rows) * width
        yield rows
