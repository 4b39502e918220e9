"""Landlock: which files a process may read and write."""

import os
import stat
import struct
from collections.abc import Iterable
from functools import cache

from mazetool.sandbox.confinement.syscalls import call

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # on every architecture
_PATH_BENEATH = 1

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << n for n in range(6))
_MAKE_DIR, _MAKE_FILE, _MOVE, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_READ = _EXECUTE | _READ_FILE | _READ_DIR
# No links, pipes or devices: mazetool reads this folder too, and must not be led astray or blocked.
_WRITE = (
    _READ | _WRITE_FILE | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_FILE | _MOVE | _TRUNCATE
)
_FOR_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}  # later ones have 16
_SOCKETS_AND_SIGNALS = 0b11


@cache
def version() -> int:
    """0 if the kernel has no Landlock."""
    try:
        return call("syscall", _CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


def guards_signals() -> bool:
    return version() >= 6


def restrict(read: Iterable[str], write: Iterable[str]) -> None:
    known = (1 << _RIGHTS_BY_VERSION.get(version(), 16)) - 1
    handled = struct.pack("QQQ", known, 0, _SOCKETS_AND_SIGNALS if guards_signals() else 0)
    ruleset = call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    for paths, rights in ((read, _READ), (write, _WRITE)):
        for path in paths:
            _allow(ruleset, path, rights & known)
    call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    target = os.open(path, os.O_PATH)
    if not stat.S_ISDIR(os.fstat(target).st_mode):
        rights &= _FOR_A_FILE
    call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", rights, target), 0)
    os.close(target)
