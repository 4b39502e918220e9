import sys
from typing import Any

from mazetool.batch.jobs import parse_formats
from mazetool.cli.console import INCOMPLETE, OK, complain, progress_bar, say
from mazetool.cli.options import options_of
from mazetool.cli.summary import close_batch
from mazetool.commands.solve import DEFAULT_FORMATS, FORMATS, solve, solve_batch
from mazetool.output import result_json, text_grid
from mazetool.problems import MazetoolError, refusal
from mazetool.spec.discovery import find_specs
from mazetool.spec.overrides import Overrides


@options_of(solve_batch)
def command(specs: list[str], out: str, formats: str | None, **options: Any) -> int:
    """Solve mazes, and write text grids, JSON results and pictures."""
    if out == "-":
        return _print_results(specs, parse_formats(formats or "txt", FORMATS), options)
    with progress_bar("Solving") as progress:
        chosen = DEFAULT_FORMATS if formats is None else formats
        summary = solve_batch(specs, out, formats=chosen, progress=progress, **options)
    return close_batch(summary, out, options["check"])


def _print_results(specs: list[str], formats: list[str], options: dict[str, Any]) -> int:
    if options["check"]:
        raise refusal("--check compares a folder, and -o - names none")
    overrides = Overrides.checked(options["strategy"], options["algorithm"])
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
        sys.stdout.buffer.write(text_grid(result, options["text"]))
    complain(problems)
    return INCOMPLETE if problems else OK
