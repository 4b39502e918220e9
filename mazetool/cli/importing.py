import re
from typing import Annotated, Any

from mazetool.cli.console import progress_bar
from mazetool.cli.options import options_of, typed_cell
from mazetool.cli.summary import close_writing
from mazetool.commands.importing import import_batch
from mazetool.options import Option
from mazetool.problems import refusal
from mazetool.wording import shorten

_Cells = Annotated[list[str] | None, Option("As in wall=@,open=-. Repeatable.", "KEY=SYMBOL,...")]


@options_of(import_batch)
def command(start: str | None, exit: str | None, cells: _Cells = None, **options: Any) -> int:
    """Turn mazes in other formats into specs, as STEM.yaml."""
    with progress_bar("Importing") as progress:
        written = import_batch(
            **options,
            progress=progress,
            start=typed_cell("--start", start),
            exit=typed_cell("--exit", exit),
            cells=_cells(cells or []),
        )
    return close_writing(written, options["out"])


def _cells(options: list[str]) -> dict[str, list[str]]:
    cells: dict[str, list[str]] = {}
    for pair in (pair for typed in options for pair in re.split(r",\s*(?=\w+\s*=)", typed)):
        key, equals, symbol = pair.partition("=")
        if not equals:
            raise refusal(f"--cells takes pairs, as in wall=@,open=-, not '{shorten(pair)}'")
        cells.setdefault(key.strip(), []).append(symbol)
    return cells
