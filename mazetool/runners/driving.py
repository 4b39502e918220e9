"""Talking to a driver, which is started again whenever a maze has ended it."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from mazetool.problems import refusal
from mazetool.records import NoAnswerError
from mazetool.runners.languages.language import CALL_MARK, Build
from mazetool.runners.messages import endings, faults
from mazetool.sandbox.processes import Ending, Process, Reply
from mazetool.sandbox.workspace import START_SECONDS, Workspace, write_files


class Attempt(NamedTuple):
    """One job, as far as it got."""

    set_up: Reply | None
    reply: Reply
    failure: NoAnswerError | None = None
    printed: bytes = b""
    output: bytes = b""  # all that it printed, during the set-up too


class Driver:
    def __init__(
        self, space: Workspace, runtime: Sequence[str], build: Build, read: Sequence[Path]
    ) -> None:
        self._space, self._runtime, self._build, self._read = space, runtime, build, read
        self._running = ExitStack()
        self._process: Process | None = None

    def close(self) -> None:
        self._running.close()
        self._process = None

    def attempt(
        self, job: dict[str, Any], files: Mapping[str, bytes], stdin: bytes | None, seconds: float
    ) -> Attempt:
        process = self._ready()
        write_files(process.home, files if stdin is None else {**files, ".input": stdin})
        process.send(job | {"input": None if stdin is None else str(process.home / ".input")})
        if isinstance(set_up := process.wait(seconds), Ending):
            self.close()
            return Attempt(None, {}, endings.ended(set_up, seconds), output=set_up.output)
        reply = process.wait(seconds)
        if isinstance(reply, Ending):
            self.close()
            output = reply.output.replace(CALL_MARK, b"")
            return Attempt(set_up, {}, endings.ended(reply, seconds), output=output)
        before, _, printed = process.printed().rpartition(CALL_MARK)
        if reply.get("last") or not _emptied(process.home):
            self.close()
        if "error" in reply:
            failure = faults.failed(reply, self._build.sources, self._build.unbuilt)
            return Attempt(set_up, reply, failure, printed, before + printed)
        return Attempt(set_up, reply, None, printed, before + printed)

    def _ready(self) -> Process:
        if self._process is None:
            command = self._build.command
            start = self._space.start(command, runtime=self._runtime, read=self._read)
            self._process = self._running.enter_context(start)
            if isinstance(ready := self._process.wait(START_SECONDS), Ending):
                reason = ready.last_error or ready.how
                raise refusal(f"{command[0]} could not start mazetool's driver: {reason}")
        return self._process


def _emptied(home: Path) -> bool:
    """So that no file carries over to the next maze."""
    try:
        for path in home.iterdir():
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    except (OSError, RecursionError):
        return False
    return True
