from typing import Any

from mazetool.cli.console import progress_bar
from mazetool.cli.options import options_of, typed_cell
from mazetool.cli.summary import close_writing
from mazetool.commands.generate import generate_batch


@options_of(generate_batch)
def command(**options: Any) -> int:
    """Write random mazes as specs, from maze-001.yaml on."""
    options |= {end: typed_cell(f"--{end}", options[end]) for end in ("start", "exit")}
    with progress_bar("Generating") as progress:
        written = generate_batch(**options, progress=progress)
    return close_writing(written, options["out"])
