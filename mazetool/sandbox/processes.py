"""One untrusted process: what it is sent, what it answers, and how it ends."""

import json
import os
import signal
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import IO, Any, NamedTuple

from mazetool import limits
from mazetool.files import decode_loosely
from mazetool.sandbox.confinement.methods import Order
from mazetool.sandbox.meter import Limit, Meter
from mazetool.sandbox.spawning import Spawn
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase

Reply = dict[str, Any]

REPLY_MARK = b"@mazetool "
_POLL_SECONDS = 0.03
_ERROR_BYTES = 64 * 1024


class Ending(NamedTuple):
    status: int
    limit: Limit | None  # the one that it was stopped for
    output: bytes
    errors: str

    @property
    def how(self) -> str:
        if self.status >= 0:
            return phrase("exit status {number}", number=self.status)
        number = -self.status
        return phrase("signal {number}, {name}", number=number, name=signal.strsignal(number))

    @property
    def last_error(self) -> str:
        """The line of standard error that most likely says what happened."""
        lines = [line.strip() for line in self.errors.splitlines() if line.strip()]
        telling = [line for line in lines if "error" in line.lower() or "exception" in line.lower()]
        return shorten("".join((telling or lines)[-1:]), 400)


class Process:
    """With `stdin`, a plain program. Without, a driver, which takes and gives lines of JSON.

    A driver reads jobs on standard input, and replies on standard error. What is printed goes to
    a file, not a pipe, so that nothing can block on it.
    """

    def __init__(
        self, spawn: Spawn, order: Order, folder: Path, stdin: bytes | None, stopped: Event
    ) -> None:
        self.home, self._stopped = Path(order["home"]), stopped
        self._events: SimpleQueue[Reply | int] = SimpleQueue()
        self._jobs: IO[bytes] | None = None
        self._replies: IO[bytes] | None = None
        with ExitStack() as ours, ExitStack() as theirs:
            self._out, self._err = (
                ours.enter_context((folder / name).open("a+b", 0)) for name in ("out", "err")
            )
            if stdin is None:
                their_jobs, self._jobs = _pipe(theirs, ours)
                self._replies, their_replies = _pipe(ours, theirs)
                streams = [their_jobs, self._out, their_replies]
            else:
                (folder / "in").write_bytes(stdin)
                streams = [theirs.enter_context((folder / "in").open("rb")), self._out, self._err]
                order["read"].append(str(folder / "in"))
            order["write"] += [str(folder / "out"), str(folder / "err")]  # as /dev/stdout
            self._child = spawn(order, [stream.fileno() for stream in streams])
            self._files = ours.pop_all()
        self._meter = Meter(self._child, self.home, [self._out.fileno(), self._err.fileno()])
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def send(self, job: dict[str, Any]) -> None:
        assert self._jobs
        self._out.seek(0)  # on Windows the driver shares this position, and does not append
        self._out.truncate()  # the limit on output is for each job
        with suppress(OSError):  # if it has ended, `wait` says how
            self._jobs.write(json.dumps(job).encode() + b"\n")
            self._jobs.flush()

    def wait(self, seconds: float) -> Reply | Ending:
        """Return its next reply, or else how it ended. It is stopped once it passes a limit."""
        self._meter.allow(seconds)
        while True:
            try:
                event = self._events.get(timeout=_POLL_SECONDS)
            except Empty:
                if self._stopped.is_set():
                    raise KeyboardInterrupt from None
                if (limit := self._meter.exceeded()) and self._events.empty():
                    return self._end(limit)
                continue
            if isinstance(event, int):
                return self._end(self._meter.overflowed())
            return self._end(limit) if (limit := self._meter.overflowed()) else event

    def printed(self) -> bytes:
        self._out.seek(0)
        return self._out.read(
            min(os.fstat(self._out.fileno()).st_size, limits.PROGRAM_OUTPUT_BYTES)
        )

    def close(self) -> None:
        self._stop()
        with suppress(OSError):
            self._files.close()

    def _stop(self) -> None:
        self._child.kill()
        self._listener.join()

    def _end(self, limit: Limit | None) -> Ending:
        self._stop()
        self._err.seek(max(0, self._err.seek(0, os.SEEK_END) - _ERROR_BYTES))
        errors = decode_loosely(self._err.read(_ERROR_BYTES))
        return Ending(self._status, limit, b"" if limit else self.printed(), errors)

    def _listen(self) -> None:
        room = 4 * limits.FILE_BYTES  # for all that it says: it may be the learner who is speaking
        while self._replies and room > 0 and (line := self._replies.readline(limits.FILE_BYTES)):
            room -= len(line) + 1024
            if (reply := reply_in(line)) is not None:
                self._events.put(reply)
            elif os.fstat(self._err.fileno()).st_size < _ERROR_BYTES:
                self._err.write(line[:_ERROR_BYTES])
        self._status = self._child.wait()
        self._events.put(self._status)


def _pipe(reader: ExitStack, writer: ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    read, write = os.pipe()
    return reader.enter_context(open(read, "rb")), writer.enter_context(open(write, "wb"))


def reply_in(line: bytes) -> Reply | None:
    _, mark, text = line.partition(REPLY_MARK)
    with suppress(ValueError, RecursionError):
        if mark and isinstance(reply := json.loads(text), dict):
            return reply
    return None
