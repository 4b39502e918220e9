"""Confinement is tried before it is trusted."""

import os
import socket
import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from mazetool.problems import MazetoolError, refusal
from mazetool.sandbox.confinement.grants import runtime_of
from mazetool.sandbox.workspace import START_SECONDS, Workspace

_WAY_OUT = (
    "to run code that you trust, or in a container that is thrown away, add --unconfined "
    "(unconfined=True in Python)"
)
_DEEDS = {
    "read": "read {}",
    "write": "write to a file outside its own folder",
    "connect": "open a network connection",
    "signal": "signal another process",
}


def prove(space: Workspace, runtime: list[str], secrets: Iterable[str]) -> list[str]:
    """Raise unless a program that may read `runtime` is kept from `secrets` and all else.

    Returns all that the probe was let read.
    """
    if space.method == "none":
        if sys.platform == "win32":
            raise _refusal("Windows has no means for it", "run mazetool in WSL")
        raise _refusal(
            "this system has no means for it",
            "it takes Linux on x86-64 or aarch64, with Landlock or as root, or macOS",
        )
    python, needs = runtime_of(sys.executable)
    script = space.add_tools([Path(__file__).with_name("probe.py")], "probe") / "probe.py"
    bait = space.new_folder() / "bait"
    bait.touch()
    tries = [("read", os.path.abspath(path)) for path in dict.fromkeys([*secrets, str(bait)])]
    tries += [("write", str(bait)), ("signal", str(os.getpid()))]
    with ExitStack() as stack:
        with suppress(OSError):  # where there is no loopback, there is nothing to reach on it
            server = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            tries.append(("connect", str(server.getsockname()[1])))
        listing = b"".join(os.fsencode(word) + b"\0" for pair in tries for word in pair)
        try:
            command = [python, "-I", "-S", str(script)]
            ending = space.run(command, START_SECONDS, runtime=runtime + needs, stdin=listing)
        except OSError as error:
            raise _refusal(f"{python} cannot start under {space.method}: {error}") from None
    lines = ending.output.split()
    if lines[-1:] != [b"done"]:
        raise _refusal(f"its test under {space.method} failed: {ending.last_error or ending.how}")
    if lines[:-1]:
        kind, target = tries[int(lines[0])]
        raise _refusal(f"a test could {_DEEDS[kind].format(target)}", _advice(space, kind))
    return [*space.granted, *runtime, *needs]


def _advice(space: Workspace, kind: str) -> str:
    if kind != "read":
        return ""
    if space.method == "unused-user":
        return "without Landlock only a file's mode guards it, so chmod 700 a folder above it"
    return "move it out of the folders that programs may read: their runtime's, and --allow-read"


def _refusal(why: str, advice: str = "") -> MazetoolError:
    hint = f"{advice}; or, {_WAY_OUT}" if advice else _WAY_OUT
    return refusal(f"learners' code cannot be confined, so none was run: {why}", hint)
