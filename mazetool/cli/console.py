"""Printing, progress and exit codes."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import wraps
from io import TextIOWrapper
from typing import Any, TextIO
lazy import traceback
lazy from time import monotonic

import typer
lazy from rich.console import Console
lazy from rich.progress import Progress

from mazetool.problems import MazetoolError, Problem, inert

OK, WRONG, INCOMPLETE, INTERRUPTED = 0, 1, 2, 130
_ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


def prepare_console() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # a console may lack a character of someone's name
            stream.reconfigure(errors="backslashreplace")
            # Windows gives a pipe the old code page, which has no Chinese in most countries.
            if sys.platform == "win32" and not (stream.isatty() or os.getenv("PYTHONIOENCODING")):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def guarded(command: Callable[..., int]) -> Callable[..., None]:
    """Turn every ending into its exit code. A crash must never read as a wrong answer."""

    @wraps(command)
    def run(**options: Any) -> None:
        previous = {
            number: signal.signal(number, signal.default_int_handler)
            for number in _ENDING_SIGNALS
            if signal.getsignal(number) != signal.SIG_IGN  # as under nohup
        }
        try:
            code = command(**options)
            sys.stdout.flush()
        except MazetoolError as error:
            complain(error.problems)
            code = INCOMPLETE
        except KeyboardInterrupt:
            with suppress(OSError):  # after a hang-up there is no terminal
                warn("mazetool: interrupted")
            code = INTERRUPTED
        except OSError as error:
            where = error.filename or "cannot write the output"
            warn(f"mazetool: {where}: {error.strerror or error}")
            _abandon_stdout()
            code = INCOMPLETE
        except Exception:
            warn(*traceback.format_exc().splitlines(), "mazetool: internal error; please report it")
            code = INCOMPLETE
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
        raise typer.Exit(code)

    return run


def _abandon_stdout() -> None:
    """Drop output that cannot be written, or Python would try again and exit with 120."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _write(stream: TextIO, lines: Iterable[str]) -> None:
    for line in lines:
        stream.write(inert(line) + "\n")


def say(*lines: str) -> None:
    """Print lines. Whatever they quote stays text."""
    _write(sys.stdout, lines)


def warn(*lines: str) -> None:
    _write(sys.stderr, lines)


def complain(problems: Iterable[Problem]) -> None:
    for problem in problems:
        warn(*str(problem._replace(path=problem.path or "mazetool")).split("\n"))


def in_github_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def annotate(commands: Iterable[str]) -> None:
    """Print commands for GitHub Actions. No other line may be obeyed by its runner."""
    if in_github_actions():
        sys.stdout.writelines(f"{command}\n" for command in commands)


def table(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> list[str]:
    """Aligned lines. Users' text, whose width on screen is unknown, belongs in the last column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            text.rjust(width) if number in right else text.ljust(width)
            for number, (text, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A bar on a terminal, from the moment that the job turns out not to be instant."""
    if not sys.stderr.isatty():
        yield None
        return
    bar, task, due = None, None, monotonic() + 0.2

    def advance(done: int, total: int) -> None:
        nonlocal bar, task, due
        if monotonic() < due:
            return
        due = monotonic() + 0.1
        if bar is None or task is None:
            bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
            task = bar.add_task(label, total=total)
            bar.start()
        bar.update(task, completed=done, refresh=True)

    try:
        yield advance
    finally:
        if bar is not None:
            bar.stop()
