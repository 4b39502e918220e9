"""Starting a process from an Order, and ending it with all that it started."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Protocol

import psutil

from mazetool.sandbox.confinement.methods import Order, bare_python

_WARDEN = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from mazetool.sandbox.confinement.warden import serve; serve()"
)


class Child(Protocol):
    pid: int

    def wait(self) -> int: ...

    def kill(self) -> None: ...

    def family(self) -> list[psutil.Process]: ...


Spawn = Callable[[Order, list[int]], Child]  # the list is the three standard streams


@contextmanager
def spawner(environment: dict[str, str]) -> Iterator[Spawn]:
    if sys.platform == "win32":
        yield _PlainChild
        return
    ours, theirs = socket.socketpair()
    command = [*bare_python(), _WARDEN, str(Path(__file__).parents[2])]
    # In a session of its own, it is spared the Ctrl-C that it must clear up after.
    with theirs:
        warden = subprocess.Popen(
            command,
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            env=environment,
            start_new_session=True,
        )
    with warden, ours:
        yield partial(_KeptChild, ours)


class _KeptChild:
    """A child of the warden's."""

    def __init__(self, warden: socket.socket, order: Order, streams: list[int]) -> None:
        self._control, theirs = socket.socketpair()
        self._answers = self._control.makefile("rb")
        try:
            with theirs:
                socket.send_fds(warden, [b"."], [theirs.fileno(), *streams])
            self._control.sendall(json.dumps(order).encode() + b"\n")
            answer = json.loads(self._answers.readline() or '"the warden has died"')
            if isinstance(answer, str):
                raise OSError(answer)
        except BaseException:
            self._close()
            raise
        self.pid: int = answer

    def wait(self) -> int:
        try:
            return int(self._answers.readline() or -9)
        finally:
            self._close()

    def _close(self) -> None:
        self._answers.close()
        self._control.close()

    def kill(self) -> None:
        with suppress(OSError):
            self._control.shutdown(socket.SHUT_WR)

    def family(self) -> list[psutil.Process]:
        members = []
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if os.getpgid(pid) == self.pid:
                    members.append(psutil.Process(pid))
        return members


class _PlainChild:
    """For Windows, which has neither confinement nor process groups."""

    def __init__(self, order: Order, streams: list[int]) -> None:
        stdin, stdout, stderr = streams
        self._process = subprocess.Popen(
            order["command"],
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=order["home"],
            env=order["environment"],
        )
        self.pid = self._process.pid
        self._seen: set[psutil.Process] = set()

    def wait(self) -> int:
        return self._process.wait()

    def kill(self) -> None:
        for member in self.family():
            with suppress(psutil.Error):
                member.kill()
        self._process.kill()

    def family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            leader = psutil.Process(self.pid)
            self._seen.update([leader, *leader.children(recursive=True)])
        return [member for member in self._seen if member.is_running()]
