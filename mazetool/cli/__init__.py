"""The command line: one small module a command. Only this layer prints or exits."""

import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from mazetool import __version__
from mazetool.cli.console import guarded, prepare_console

_BY_JOB = {
    "Solve a folder": ["solve", "validate", "generate", "import", "schema"],
    "Grade a class": ["assign", "grade", "check", "audit"],
    "Give the lecture": ["draw", "compare", "paths"],
}
COMMANDS = {name: name for names in _BY_JOB.values() for name in names} | {"import": "importing"}


class _Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """List the commands by job, with their whole summaries."""
        for job, names in _BY_JOB.items():
            with formatter.section(job):
                summaries = ((self.commands[name].help or "").split("\n\n")[0] for name in names)
                formatter.write_dl(list(zip(map("{:8}".format, names), summaries, strict=True)))


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"mazetool {__version__}")
        raise typer.Exit


def _mazetool(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Solve, check and draw the backtracking maze exercise.

    Exit codes: 0 nothing is wrong, 1 what was judged is wrong, 2 the job was not done in full.
    """


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_console()
    app = typer.Typer(
        cls=_Commands,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # markup would eat [row, col]
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_mazetool)
    # Setting up a command costs milliseconds, so only the one that was asked for is.
    asked = arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS
    for name in asked:
        app.command(name)(guarded(import_module(f"mazetool.cli.{COMMANDS[name]}").command))
    # With the arguments given, Typer does not expand globs in all of them on Windows.
    app(arguments, prog_name="mazetool")
