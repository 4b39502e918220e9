"""Confining a command on macOS."""

from mazetool.sandbox.confinement.methods import SANDBOX_EXEC, Order

_PROFILE = """(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/dev/fd"))
(allow file-read* file-write-data (literal "/dev/null"))
"""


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
