import sys
from typing import Annotated

import typer

from mazetool.batch.jobs import parse_formats
from mazetool.cli.console import INCOMPLETE, OK, complain, progress_bar, say
from mazetool.cli.options import (
    AlgorithmOption,
    CellSize,
    Check,
    FigureLang,
    Font,
    Force,
    Jobs,
    Specs,
    StrategyOption,
    expanded,
)
from mazetool.cli.summary import close_batch
from mazetool.commands.solve import DEFAULT_FORMATS, FORMATS, solve, solve_batch
from mazetool.output import TextStyle, result_json, text_grid
from mazetool.problems import MazetoolError, refusal
from mazetool.spec.discovery import find_specs
from mazetool.spec.overrides import Overrides

_FORMAT_HELP = f"Any of {','.join(FORMATS)}.  [default: {','.join(DEFAULT_FORMATS)}]"


def command(
    specs: Specs,
    out: Annotated[
        str, typer.Option("--out", "-o", metavar="DIR", help="The folder, or - to print.")
    ] = "out",
    format: Annotated[str | None, typer.Option(metavar="LIST", help=_FORMAT_HELP)] = None,
    strategy: StrategyOption = None,
    algorithm: AlgorithmOption = None,
    text: Annotated[TextStyle, typer.Option(help="The style of the text grid.")] = "digits",
    cell_size: CellSize = None,
    lang: FigureLang = "en",
    font: Font = None,
    force: Force = False,
    check: Check = False,
    jobs: Jobs = None,
) -> int:
    """Solve mazes, and write text grids, JSON results and pictures."""
    if out == "-":
        if check:
            raise refusal("--check compares a folder, and -o - names none")
        overrides = Overrides.checked(strategy, algorithm)
        formats = parse_formats(format or "txt", FORMATS)
        return _print_results(expanded(specs), formats, overrides, text)
    with progress_bar("Solving") as progress:
        summary = solve_batch(
            expanded(specs),
            out,
            formats=DEFAULT_FORMATS if format is None else format,
            strategy=strategy,
            algorithm=algorithm,
            text=text,
            cell_size=cell_size,
            lang=lang,
            font=font,
            force=force,
            check=check,
            jobs=jobs,
            progress=progress,
        )
    return close_batch(summary, out, check)


def _print_results(
    specs: list[str], formats: list[str], overrides: Overrides, text: TextStyle
) -> int:
    if formats not in (["txt"], ["json"]):
        raise refusal("-o - prints one format, txt or json", "give a folder for the others")
    files, problems = find_specs(specs)
    for file in files:
        try:
            result = solve(file.path, overrides.strategy, overrides.algorithm)
        except MazetoolError as error:
            problems += error.problems
            continue
        if formats == ["json"]:
            sys.stdout.buffer.writelines(result_json(result, result.name))
            continue
        if len(files) > 1:
            say(f"==> {file.id} <==")
            sys.stdout.flush()
        sys.stdout.buffer.write(text_grid(result, text))
    complain(problems)
    return INCOMPLETE if problems else OK
