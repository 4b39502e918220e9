"""Called functions: a driver in the learner's language makes the calls, one job for each maze."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from mazetool.assignment.model import Case, Part
from mazetool.assignment.templates import filled
from mazetool.notation import Notation
from mazetool.problems import refusal
from mazetool.records import Call, Record
from mazetool.runners.jobs import Jobs
from mazetool.runners.languages.language import CALL_MARK, Build
from mazetool.runners.messages import endings, faults
from mazetool.runners.programs import depth_in, files_for, seconds_for
from mazetool.sandbox.processes import Ending, Process, Reply
from mazetool.sandbox.workspace import START_SECONDS, Workspace, write_files


class Driver:
    """A driver's process, which is started again whenever a maze has ended it."""

    def __init__(
        self, space: Workspace, runtime: Sequence[str], build: Build, read: Sequence[Path]
    ) -> None:
        self._space, self._runtime, self._build, self._read = space, runtime, build, read
        self._running = ExitStack()
        self._process: Process | None = None
        self.has_hidden_mazes = False

    def close(self) -> None:
        self._running.close()
        self._process = None

    def run(
        self, job: dict[str, Any], files: Mapping[str, bytes], stdin: bytes | None, seconds: float
    ) -> tuple[Record, Reply]:
        """Do one job. Return its record, and the driver's last reply, which is empty if it died."""
        process = self._ready()
        write_files(process.home, files if stdin is None else {**files, ".input": stdin})
        process.send(job | {"input": None if stdin is None else str(process.home / ".input")})
        if isinstance(set_up := process.wait(seconds), Ending):
            self.close()
            failure = endings.before_the_call(set_up, seconds)
            return Record(output=set_up.output, ended="early", failure=failure), {}
        if isinstance(reply := process.wait(seconds), Ending):
            self.close()
            output, failure = reply.output.replace(CALL_MARK, b""), endings.ended(reply, seconds)
            return Record(output=output, ended="stopped", failure=failure, set_up=set_up), {}
        before, _, printed = process.printed().rpartition(CALL_MARK)
        if reply.get("last") or not _emptied(process.home):
            self.close()
        record = Record(reply.get("value"), printed=printed, output=before + printed, set_up=set_up)
        if "error" in reply:
            record = record._replace(
                ended="exit" if reply["error"] == "exit" else "stopped",
                failure=faults.failed(reply, self._build.sources, self._build.unbuilt),
                raised=str(reply.get("text")),
            )
        return record, reply

    def _ready(self) -> Process:
        if self._process is None:
            command = self._build.command
            start = self._space.start(command, runtime=self._runtime, read=self._read)
            self._process = self._running.enter_context(start)
            if isinstance(ready := self._process.wait(START_SECONDS), Ending):
                reason = ready.last_error or ready.how
                raise refusal(f"{command[0]} could not start mazetool's driver: {reason}")
        return self._process


def call_function(
    driver: Driver,
    jobs: Jobs,
    part: Part,
    data: Mapping[str, bytes],
    case: Case,
    from_entry: bool = False,
    with_calls: bool = False,
) -> Record:
    """Call a function on one maze.

    With `from_entry`, the learner's own main sets it up first. `with_calls` watches the run.
    """
    if driver.has_hidden_mazes != case.is_hidden:  # the two kinds share no process
        driver.has_hidden_mazes = case.is_hidden
        driver.close()
    job, files = jobs.job(case.spec, from_entry, with_calls), {**data, **files_for(part, case)}
    stdin = None if part.input is None else filled(part.input, case.spec, part.notation)
    record, reply = driver.run(job, files, stdin, seconds_for(part, with_calls))
    grid, zeros = jobs.grid_and_zeros(reply)
    if record.printed.strip() and jobs.is_copied(grid, job):
        grid = None  # so the answer is what was printed
    calls = _calls_in(reply, part.notation)
    return record._replace(grid=grid, zeros=zeros, calls=calls, depth=depth_in(reply))


def _calls_in(reply: Reply, notation: Notation) -> list[Call]:
    """Return the calls that a reply lists, or none if the list is malformed."""
    marks = {symbol: mark for mark, symbol in notation.symbols.items()}
    try:
        return [
            Call((int(row), int(col)), int(depth), marks.get(str(a)), marks.get(str(b)), result)
            for row, col, depth, a, b, result in reply.get("calls", ())
            if result in (True, False, None)
        ]
    except TypeError, ValueError, OverflowError:
        return []


def _emptied(home: Path) -> bool:
    """Empty a folder, so that no file carries over to the next maze. Say whether that worked."""
    try:
        for path in home.iterdir():
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    except OSError, RecursionError:
        return False
    return True
