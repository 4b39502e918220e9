"""A workbook -> the cells of its first sheet that holds a grid."""

from mazetool.importers.cells import table
from mazetool.importers.header import title_length
from mazetool.importers.sketch import Grid, Source
from mazetool.sheets import workbook_sheets


def read_workbook(source: Source, data: bytes) -> Grid:
    """Earlier sheets are passed over by the rule for a title."""
    above: list[list[str]] = []
    try:
        for rows in workbook_sheets(data):
            cells = [cell for row in rows for cell in row if cell.strip()]
            if cells and (len(cells) >= 2 * len(set(cells)) or max(map(len, cells)) == 1):
                break  # a grid repeats its symbols, and notes do not
            above += rows
        else:
            above, rows = [], above
    except OverflowError as error:
        raise source.error(None, str(error)) from None
    except Exception:  # the reader raises errors of many kinds
        message = "this workbook is damaged, or is no workbook"
        raise source.error(None, message, "save it as .xlsx or CSV") from None
    texts = ["\t".join(row) for row in above + rows]
    if (title := title_length(texts, texts[len(above) :])) < len(above):
        message = "an earlier sheet may say how to read the maze"
        raise source.error(None, message, "save the maze's sheet as CSV, and import that")
    return table(source, (above + rows)[title:])
