"""The ways to confine a process, and which of them this system has."""

import os
import sys
from typing import Literal, TypedDict

Method = Literal["landlock", "unused-user", "sandbox-exec", "none"]

SANDBOX_EXEC = "/usr/bin/sandbox-exec"


class Order(TypedDict):
    """A process to start, and all that it may touch. Paths are absolute, with links resolved."""

    method: Method
    command: list[str]
    environment: dict[str, str]
    home: str  # its working folder
    runtime: list[str]  # to read; the teacher's, so never changed
    read: list[str]  # to read; in the check's scratch folder
    write: list[str]
    largest_file: int


def bare_python() -> list[str]:
    """Code follows, then its arguments. -S leaves out the libraries that lie beside mazetool."""
    return [sys.executable, "-I", "-S", "-B", "-Xutf8", "-c"]


def best_method() -> Method:
    if sys.platform == "darwin":
        return "sandbox-exec" if os.path.exists(SANDBOX_EXEC) else "none"
    if sys.platform != "linux":
        return "none"
    from mazetool.sandbox.confinement import landlock, syscalls

    if syscalls.this_machine() is None:
        return "none"
    if landlock.version():
        return "landlock"
    return "unused-user" if os.geteuid() == 0 else "none"
