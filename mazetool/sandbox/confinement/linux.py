"""Confining this process on Linux, just before it becomes a learner's program."""

import errno
import fcntl
import os
import pwd
import struct
from contextlib import suppress
from itertools import count

from mazetool.sandbox.confinement import landlock, seccomp
from mazetool.sandbox.confinement.methods import Order
from mazetool.sandbox.confinement.syscalls import Machine, call, this_machine

_NO_NEW_PRIVILEGES, _ADOPT_ORPHANS = 38, 36
_CAPABILITIES_VERSION = 0x20080522
_FIRST_SPARE_ID, _SPARE_IDS = 40_000, 20_000  # a rootless container has only 65,536
_RECEIVE, _RESPOND = 0xC0502100, 0xC0182101
_WORKING_FOLDER = -100


def adopt_orphans() -> None:
    call("prctl", _ADOPT_ORPHANS, 1, 0, 0, 0)


def confine(order: Order) -> int | None:
    """Returns the descriptor to give to `serve_chmod`, if there is one."""
    # Where memory runs out below mazetool's own limit, the system takes this process first.
    with suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")
    machine, pid = this_machine(), os.getpid()
    if machine is None or order["method"] == "none":
        return None
    call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    if order["method"] == "unused-user":
        _become_unused_user(order)
        seccomp.install(machine, seccomp.program(machine, pid, seccomp.ALLOW, guards_signals=True))
        return None
    landlock.restrict(order["runtime"] + order["read"], [*order["write"], os.devnull])
    call("capset", struct.pack("Ii", _CAPABILITIES_VERSION, 0), bytes(24))
    signals = not landlock.guards_signals()
    try:
        asking = seccomp.program(machine, pid, seccomp.ASK, signals)
        return seccomp.install(machine, asking, with_listener=True)
    except OSError:  # some containers keep the one listener that a process can have
        seccomp.install(machine, seccomp.program(machine, pid, seccomp.DENY, signals))
        return None


def _become_unused_user(order: Order) -> None:
    user = next(id for id in count(_FIRST_SPARE_ID + os.getpid() % _SPARE_IDS) if _is_unused(id))
    for paths, owner in ((order["read"], 0), (order["write"], user)):
        for top in paths:
            below = (
                os.path.join(folder, name)
                for folder, folders, files in os.walk(top)
                for name in folders + files
            )
            for path in (top, *below):
                os.chown(path, owner, user)
                os.chmod(path, 0o750)
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)


def _is_unused(id: int) -> bool:
    try:
        pwd.getpwuid(id)
    except KeyError:
        return True
    return False


def serve_chmod(listener: int, home: str) -> None:
    """Landlock does not cover chmod, and a linker needs it. So it is done here, within `home`."""
    machine = this_machine()
    assert machine
    while True:
        request = bytearray(80)
        try:
            fcntl.ioctl(listener, _RECEIVE, request)
        except OSError:  # the process is gone
            return
        id, pid, _, number, _, _, *arguments = struct.unpack("QIIiIQ6q", request)
        failure = errno.EPERM
        with suppress(OSError, ValueError):
            path, mode = _chmod_target(machine, pid, number, arguments)
            if path.startswith(home + os.sep):
                os.chmod(path, mode & 0o777)
                failure = 0
        with suppress(OSError):
            fcntl.ioctl(listener, _RESPOND, struct.pack("QqiI", id, 0, -failure, 0))


def _chmod_target(machine: Machine, pid: int, number: int, arguments: list[int]) -> tuple[str, int]:
    if number == machine.numbers["fchmod"]:
        return os.path.realpath(f"/proc/{pid}/fd/{arguments[0]}"), arguments[1]
    has_folder = number == machine.numbers["fchmodat"]
    folder, address, mode, *_ = arguments if has_folder else [_WORKING_FOLDER, *arguments]
    with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
        name = os.fsdecode(os.pread(memory.fileno(), 4096, address).partition(b"\0")[0])
    base = "cwd" if (folder - _WORKING_FOLDER) % 2**32 == 0 else f"fd/{folder}"
    return os.path.realpath(os.path.join(f"/proc/{pid}/{base}", name)), mode
