from typing import Any

from mazetool.cli.console import progress_bar
from mazetool.cli.options import options_of
from mazetool.cli.summary import close_batch
from mazetool.commands.draw import draw_batch
from mazetool.figures.options import (
    Options,
    as_flag,
)
from mazetool.options import (
    filled_in,
)


@options_of(draw_batch)
def command(**options: Any) -> int:
    """Draw figures for course materials, as ID.VIEW.EXT, or all that a figures file lists."""
    # Checked here as well, so that the message names options and not Python's keywords.
    filled_in(Options, options).check_needs(as_flag)
    with progress_bar("Drawing") as progress:
        summary = draw_batch(**options, progress=progress)
    return close_batch(summary, options["out"], options["check"])
