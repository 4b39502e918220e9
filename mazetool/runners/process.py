"""One untrusted process: kept away from secrets, held to limits, and killed with its children."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import monotonic
from typing import NamedTuple

import psutil

from mazetool import limits
from mazetool.files import decode_loosely
from mazetool.grading.verdicts import Failure
from mazetool.problems import shorten

# What programs need in order to start. Nothing else is passed on.
_INHERITED = ("PATH", "PATHEXT", "SYSTEMROOT", "COMSPEC", "JAVA_HOME", "LD_LIBRARY_PATH")
_POLL_SECONDS = 0.004
_MEMORY_POLL_SECONDS = 0.05
_LARGEST_FILE = 512 * limits.MIB


class Ran(NamedTuple):
    """What a program made of one maze."""

    output: bytes = b""
    failure: Failure | None = None
    message: str = ""


class Stage(NamedTuple):
    """A piece of a process's work. It is done once its file exists or, with none, at the exit."""

    seconds: float
    file: Path | None = None


class Ending(NamedTuple):
    stages_done: int
    status: int
    breach: Ran | None  # the limit that the process was killed for
    output: bytes
    last_error: str

    @property
    def status_words(self) -> str:
        if self.status >= 0:
            return f"exit status {self.status}"
        return f"signal {-self.status}, {signal.strsignal(-self.status)}"


@dataclass(frozen=True)
class Workspace:
    """The scratch folder of one check, and the switch that stops all of its processes."""

    root: Path
    stopped: threading.Event = field(default_factory=threading.Event)

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.root))

    def run(self, command: Sequence[str | Path], stages: list[Stage], stdin: bytes = b"") -> Ending:
        folder = self.new_folder()
        home, given, out, err = (folder / name for name in ("home", "in", "out", "err"))
        home.mkdir()
        given.write_bytes(stdin)
        # Files, not pipes: nothing can block on them, and a lingering child cannot hold them open.
        with given.open("rb") as stdin_file, out.open("a+b") as stdout, err.open("a+b") as stderr:
            process = subprocess.Popen(
                command,
                stdin=stdin_file,
                stdout=stdout,
                stderr=stderr,
                cwd=home,
                env=_environment(home),
                start_new_session=True,
            )
            watch = _Watch(process, [stdout.fileno(), stderr.fileno()], self.stopped)
            try:
                watch.cap(sum(stage.seconds for stage in stages))
                done, breach = watch.follow(stages)
            finally:
                watch.kill()
            stdout.seek(0)
            stderr.seek(max(0, stderr.seek(0, os.SEEK_END) - 4096))
            output = b"" if breach else stdout.read(limits.PROGRAM_OUTPUT_BYTES)
            ending = Ending(done, process.returncode, breach, output, _last_error(stderr.read()))
            stdout.truncate(0)  # a whole class's output need not pile up on the disk
            stderr.truncate(0)
        return ending


@contextmanager
def workspace() -> Iterator[Workspace]:
    with TemporaryDirectory(prefix="mazetool-", ignore_cleanup_errors=True) as folder:
        space = Workspace(Path(folder).resolve())
        try:
            yield space
        finally:
            # A daemon leaves its process group, but it still works in the scratch folder.
            for process in psutil.process_iter():
                with suppress(psutil.Error):
                    if Path(process.cwd()).is_relative_to(space.root):
                        process.kill()


def _environment(home: Path) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    folders = dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], str(home))
    return inherited | folders | {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"}


def _last_error(errors: bytes) -> str:
    """The line of standard error that most likely says what happened."""
    lines = [line.strip() for line in decode_loosely(errors).splitlines() if line.strip()]
    telling = [line for line in lines if "error" in line.lower() or "exception" in line.lower()]
    return shorten("".join((telling or lines)[-1:]), 200)


class _Watch:
    def __init__(
        self, process: "subprocess.Popen[bytes]", outputs: list[int], stopped: threading.Event
    ) -> None:
        self.process, self.outputs, self.stopped = process, outputs, stopped
        self.family: set[psutil.Process] = set()
        self.next_weighing = monotonic() + _MEMORY_POLL_SECONDS

    def cap(self, seconds: float) -> None:
        """Limits that the system enforces, even if mazetool itself is killed."""
        if sys.platform == "linux":
            import resource

            cpu_seconds = int(seconds * (os.cpu_count() or 1)) + 5
            caps = {resource.RLIMIT_CPU: cpu_seconds, resource.RLIMIT_FSIZE: _LARGEST_FILE}
            for kind, cap in (caps | {resource.RLIMIT_CORE: 0}).items():
                with suppress(OSError):
                    resource.prlimit(self.process.pid, kind, (cap, cap))

    def follow(self, stages: list[Stage]) -> tuple[int, Ran | None]:
        """How many stages were done, and the limit that ended the next one, if any did."""
        for done, (seconds, file) in enumerate(stages):
            deadline = monotonic() + seconds
            while True:
                has_ended = self.process.poll() is not None
                if breach := self._excess():
                    return done, breach
                if file and file.exists():
                    break
                if has_ended:
                    return done, None
                if monotonic() > deadline:
                    message = f"it was still running after {seconds:g} s; is there an endless loop?"
                    return done, Ran(failure="timeout", message=message)
                if self.stopped.wait(_POLL_SECONDS):
                    raise KeyboardInterrupt
            for output in self.outputs if done else ():  # the limit is for each maze
                os.ftruncate(output, 0)
        return len(stages), None

    def _excess(self) -> Ran | None:
        if sum(os.fstat(output).st_size for output in self.outputs) > limits.PROGRAM_OUTPUT_BYTES:
            limit = limits.PROGRAM_OUTPUT_BYTES // limits.MIB
            return Ran(failure="crashed", message=f"it printed more than the limit of {limit} MiB")
        # Memory is weighed, not capped: Java and Node do not start under a cap on address space.
        if monotonic() > self.next_weighing and self._memory() > limits.PROGRAM_MEMORY_BYTES:
            limit = limits.PROGRAM_MEMORY_BYTES // limits.MIB
            return Ran(failure="crashed", message=f"it used more than {limit:,} MiB of memory")
        return None

    def _memory(self) -> int:
        self.next_weighing = monotonic() + _MEMORY_POLL_SECONDS
        with suppress(psutil.Error):
            leader = psutil.Process(self.process.pid)
            self.family.update([leader, *leader.children(recursive=True)])
        total = 0
        for member in self.family:
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for member in self.family:
            with suppress(psutil.Error):
                member.kill()
        self.process.kill()
        self.process.wait()
