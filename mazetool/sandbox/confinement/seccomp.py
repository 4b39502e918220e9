"""A filter on system calls, for all that file rights leave open."""

import ctypes
import errno
import os
import struct
from collections.abc import Iterator
from typing import NamedTuple

from mazetool.sandbox.confinement.syscalls import Machine, call

_REFUSED = """
    socket connect bind io_uring_setup
    ptrace process_vm_readv process_vm_writev process_madvise pidfd_getfd pidfd_send_signal
    migrate_pages move_pages ioprio_set setpriority tkill
    setsid setpgid unshare setns
    add_key keyctl request_key bpf perf_event_open userfaultfd syslog
    fanotify_init inotify_add_watch
    shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl mq_open mq_unlink
    truncate link linkat symlink symlinkat mknod mknodat
    chown fchown lchown fchownat utime utimes futimesat utimensat
    setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr
""".split()
# The first two hide their arguments from a filter, and the others get round a limit. The C library
# does without a call that seems not to exist.
_ABSENT = ["clone3", "openat2", "fallocate", "memfd_create", "memfd_secret"]
_NEWEST_KNOWN = 450
_SIGNALS = ["kill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"]
_ON_ANY_PROCESS = "prlimit64 sched_setaffinity sched_setattr sched_setparam sched_setscheduler"
CHMODS = ["chmod", "fchmod", "fchmodat"]

_NEW_NAMESPACES = 0x7E020000
_STREAMS = [
    1,
    1 | 0o4000,
    1 | 0o2000000,
    1 | 0o2004000,
]  # a datagram pair could write to any socket
_SIGNAL_OWNERS = [8, 15]  # F_SETOWN and F_SETOWN_EX
# Is it a terminal, how wide, how much can be read, and a descriptor's own flags.
_HARMLESS_IOCTLS = [0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451]

_LOAD, _AND, _IF_EQUAL, _IF_ABOVE, _RETURN = 0x20, 0x54, 0x15, 0x25, 0x06
KILL, ERROR, ASK, ALLOW = 0x80000000, 0x00050000, 0x7FC00000, 0x7FFF0000
DENY = ERROR | errno.EPERM
_SET_FILTER, _WITH_LISTENER = 1, 8


class Instruction(NamedTuple):
    code: int
    value: int
    skip_if_true: int = 0
    skip_if_false: int = 0


Program = list[Instruction]


def program(machine: Machine, pid: int, on_chmod: int, guards_signals: bool) -> Program:
    """The filter for process `pid`. `guards_signals` is for where nothing else does."""
    steps = [
        Instruction(_LOAD, 4),
        Instruction(_IF_EQUAL, machine.audit_code, skip_if_true=1),
        *_return(KILL),
        Instruction(_LOAD, 0),
        Instruction(_IF_ABOVE, _NEWEST_KNOWN, skip_if_false=1),  # x32's numbers too
        *_return(ERROR | errno.ENOSYS),
    ]
    for name, rule in _rules(pid, on_chmod, guards_signals):
        if name in machine.numbers:
            steps += [Instruction(_IF_EQUAL, machine.numbers[name], skip_if_false=len(rule)), *rule]
    return steps + _return(ALLOW)


def _rules(pid: int, on_chmod: int, guards_signals: bool) -> Iterator[tuple[str, Program]]:
    yield from ((name, _return(DENY)) for name in _REFUSED)
    yield from ((name, _return(ERROR | errno.ENOSYS)) for name in _ABSENT)
    yield from ((name, _return(on_chmod)) for name in CHMODS)
    for name in _ON_ANY_PROCESS.split() + (_SIGNALS if guards_signals else []):
        yield name, _by_argument(0, [0, pid], ALLOW, DENY)
    yield "socketpair", _by_argument(1, _STREAMS, ALLOW, DENY)
    yield "fcntl", _by_argument(1, _SIGNAL_OWNERS, DENY, ALLOW)
    yield "ioctl", _by_argument(1, _HARMLESS_IOCTLS, ALLOW, ERROR | errno.ENOTTY)
    yield "clone", _by_argument(0, [0], ALLOW, DENY, mask=_NEW_NAMESPACES)
    # Before its third version, Landlock lets a file be emptied as it is opened for reading.
    for name, flags in (("open", 1), ("openat", 2)):
        emptying = [os.O_TRUNC | os.O_RDONLY, os.O_TRUNC | os.O_ACCMODE]
        yield name, _by_argument(flags, emptying, DENY, ALLOW, mask=os.O_TRUNC | os.O_ACCMODE)


def _return(action: int) -> Program:
    return [Instruction(_RETURN, action)]


def _by_argument(
    index: int, values: list[int], if_among: int, otherwise: int, mask: int = 0xFFFFFFFF
) -> Program:
    tests = [Instruction(_IF_EQUAL, value, len(values) - n) for n, value in enumerate(values)]
    argument = [Instruction(_LOAD, 16 + 8 * index), Instruction(_AND, mask)]
    return argument + tests + _return(otherwise) + _return(if_among)


def install(machine: Machine, steps: Program, with_listener: bool = False) -> int:
    """With a listener, returns the descriptor on which each `ASK` arrives."""
    packed = b"".join([struct.pack("HBBI", code, yes, no, value) for code, value, yes, no in steps])
    buffer = ctypes.create_string_buffer(packed)
    header = struct.pack("HP", len(steps), ctypes.addressof(buffer))
    flags = _WITH_LISTENER if with_listener else 0
    return call("syscall", machine.numbers["seccomp"], _SET_FILTER, flags, header)
