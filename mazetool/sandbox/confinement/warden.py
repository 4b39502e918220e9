"""The process that starts all the others, on Linux and macOS.

mazetool has threads, so it cannot safely run Python between fork and exec. The warden has none. It
is sent a socket and three standard streams for each run, and forks a keeper. The keeper reads an
Order from that socket, answers with a pid or an error, and later with the exit status. When the
program ends, or the socket closes because mazetool has stopped it or has itself been killed, the
keeper kills the program's whole process group.

The warden itself reads no Order and has none of the teacher's environment. So a confined copy of it
is as good as a new Python, and stands in for one, which spares each learner Python's start-up.
"""

import ast  # noqa: F401 - for the copies, which all need it
import gc
import json
import os
import resource
import signal
import socket
import sys
from contextlib import suppress
from threading import Thread

from mazetool.sandbox.confinement.methods import Order, bare_python

if sys.platform == "linux":
    from mazetool.sandbox.confinement import linux

_MOST_OPEN_FILES = 1024
_OWN_MODULES = "array mazetool resource select selectors signal socket struct".split()


def serve() -> None:
    sys.path.pop()  # where mazetool is, among libraries that are not the learners'
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # keepers need no reaping
    gc.freeze()  # or each copy's collector would touch, and so copy, every page
    requests = socket.socket(fileno=0)
    while descriptors := socket.recv_fds(requests, 1, 4)[1]:
        if os.fork() == 0:
            try:
                _keep(socket.socket(fileno=descriptors[0]), descriptors[1:])
            finally:
                os._exit(0)
        for descriptor in descriptors:
            os.close(descriptor)


def _keep(control: socket.socket, streams: list[int]) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    order: Order = json.loads(control.makefile("rb").readline())
    if sys.platform == "linux":
        linux.adopt_orphans()
    ours, theirs = socket.socketpair()
    if (pid := os.fork()) == 0:
        control.close()
        _become(order, streams, theirs)
    for descriptor in (*streams, theirs.detach()):
        os.close(descriptor)
    try:
        if not (failure := _await_start(ours, order)):
            control.sendall(b"%d\n" % pid)
            Thread(target=_kill_once_closed, args=(control, pid), daemon=True).start()
            status = os.waitpid(pid, 0)[1]
    finally:
        _kill(pid)
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-pid, 0)
    control.sendall(failure or b"%d\n" % os.waitstatus_to_exitcode(status))


def _await_start(child: socket.socket, order: Order) -> bytes:
    """Why the program could not be started, or nothing once it has been."""
    while True:
        message, listeners, *_ = socket.recv_fds(child, 4096, 1)
        if not listeners or sys.platform != "linux":
            return message
        Thread(target=linux.serve_chmod, args=(listeners[0], order["home"]), daemon=True).start()


def _kill_once_closed(control: socket.socket, pid: int) -> None:
    with suppress(OSError):
        control.recv(1)
    _kill(pid)


def _kill(group: int) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)


def _become(order: Order, streams: list[int], keeper: socket.socket) -> None:
    try:
        os.setsid()
        os.chdir(order["home"])
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        _lower(resource.RLIMIT_CORE, 0)
        _lower(resource.RLIMIT_FSIZE, order["largest_file"])
        _lower(resource.RLIMIT_NOFILE, _MOST_OPEN_FILES)
        command = order["command"]
        if order["method"] == "sandbox-exec":
            from mazetool.sandbox.confinement.macos import confined_command

            command = confined_command(order)
        if sys.platform == "linux" and (listener := linux.confine(order)) is not None:
            socket.send_fds(keeper, [b"."], [listener])
        if command[: len(python := bare_python())] == python:
            _run_here(command[len(python) :], order["environment"])
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):  # by Python, and exec would keep that
            signal.signal(ignored, signal.SIG_DFL)
        os.execve(command[0], command, order["environment"])
    except Exception as error:
        keeper.sendall(json.dumps(getattr(error, "strerror", None) or repr(error)).encode() + b"\n")
    finally:
        os._exit(127)


def _run_here(code_and_arguments: list[str], environment: dict[str, str]) -> None:
    """As a new Python would, with nothing open but the standard streams."""
    code, *arguments = code_and_arguments
    try:
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        os.environ.clear()
        os.environ.update(environment)
        sys.argv[:] = ["-c", *arguments]
        for name in _OWN_MODULES:  # a learner's file may have one of these names
            sys.modules.pop(name, None)
        exec(code, {"__name__": "__main__"})
        os._exit(0)
    except BaseException:
        sys.__excepthook__(*sys.exc_info())
    finally:
        os._exit(1)


def _lower(kind: int, cap: int) -> None:
    most = resource.getrlimit(kind)[1]
    cap = cap if most == resource.RLIM_INFINITY else min(cap, most)
    resource.setrlimit(kind, (cap, cap))
