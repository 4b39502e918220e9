"""Confining a command on macOS, and finding the real tools behind its stubs."""

import os
import sys

from mazetool.sandbox.confinement.methods import SANDBOX_EXEC, Order

_PROFILE = """(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/dev/fd"))
(allow file-read* file-write-data (literal "/dev/null"))
"""


def is_a_stub(compiler: str) -> bool:
    """Tell whether a compiler only looks for the real one, which it cannot do when confined."""
    return sys.platform == "darwin" and os.path.dirname(compiler) == "/usr/bin"


def ask(*command: str) -> str | None:
    """Return the path that one of the system's finders prints, or None if it finds nothing."""
    import subprocess  # the warden, which must start fast, has no use for it

    done = subprocess.run(command, capture_output=True)
    return None if done.returncode else os.fsdecode(done.stdout).strip()


def confined_command(order: Order) -> list[str]:
    """Paths go in as parameters, so that no name can be read as part of the profile."""
    grants = [("file-read*", path) for path in order["runtime"] + order["read"]]
    grants += [("file-read* file-write*", path) for path in order["write"]]
    profile, parameters = _PROFILE, []
    for number, (rights, path) in enumerate(grants):
        profile += f'(allow {rights} (subpath (param "P{number}")))\n'
        parameters += ["-D", f"P{number}={path}"]
    profile += "(deny file-write-create (vnode-type SYMLINK))\n"
    return [SANDBOX_EXEC, "-p", profile, *parameters, *order["command"]]
