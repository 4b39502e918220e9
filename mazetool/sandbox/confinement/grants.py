"""What a program must be able to read in order to run at all."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from glob import glob
from pathlib import Path

# Never a whole prefix: /usr/src/app and ~/.local/share are where teachers' own files lie.
_RUNTIME_PARTS = "bin lib lib32 lib64 libexec include conf release pyvenv.cfg Python Resources"
_SYSTEM = """
    /usr/share /nix/store /sys/devices/system/cpu /dev/zero /dev/random /dev/urandom
    /etc/ld.so.* /etc/ld-musl-* /etc/localtime /etc/java* /etc/python3* /etc/fonts
    /etc/ssl/openssl.cnf /etc/crypto-policies
    /System/Library /System/Cryptexes /Library/Developer/CommandLineTools /private/var/db/dyld
    /private/var/db/timezone /opt/homebrew/Cellar /usr/local/Cellar /opt/homebrew/etc/openssl*
"""
_ASK_PYTHON = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"


def existing(paths: Iterable[str | Path]) -> list[str]:
    return list(dict.fromkeys(os.path.realpath(path) for path in paths if os.path.exists(path)))


@cache
def system() -> list[str]:
    named = [path for pattern in _SYSTEM.split() for path in glob(pattern)]
    return existing([*named, *_parts_of("/", "/usr", "/usr/local")])


def runtime_of(program: str) -> tuple[str, list[str]]:
    """The program to start in place of this one, and what it needs beyond the system's files."""
    if re.fullmatch(r"(python|pypy)[\d.]*(\.exe)?", os.path.basename(program)):
        return python_runtime(program)
    needs: list[str | Path] = [program]
    for folder in (Path(program).parent, Path(program).resolve().parent):
        if Path.cwd().is_relative_to(folder.parent) or folder.parent == Path.home():
            continue  # this is the teacher's own folder, and no runtime's
        if folder.name == "bin":
            needs += _parts_of(folder.parent)
            needs += folder.parent.glob("*-linux-gnu")  # a compiler's own sysroot and linker
        elif folder.name == "shims":  # a version manager keeps its runtimes beside these
            needs.append(folder.parent)
    if (interpreter := _interpreter_of(program)) and interpreter != program:
        needs += [interpreter, *runtime_of(interpreter)[1]]
    return program, existing(needs)


def python_runtime(program: str) -> tuple[str, list[str]]:
    """Only Python itself knows which environment it stands for."""
    found = [sys.executable, sys.prefix, sys.base_prefix]
    if program != sys.executable:
        asked = subprocess.run([program, "-I", "-c", _ASK_PYTHON], capture_output=True)
        found = os.fsdecode(asked.stdout).splitlines() or [program]
    return found[0], existing([found[0], *_parts_of(*found[1:])])


def _parts_of(*prefixes: str | Path) -> list[Path]:
    return [Path(prefix, part) for prefix in prefixes for part in _RUNTIME_PARTS.split()]


def _interpreter_of(script: str) -> str | None:
    with open(script, "rb") as file:
        found = re.match(rb"#! *(?:\S*/env +(?:-S +)?)?(\S+)", file.readline(256))
    return shutil.which(os.fsdecode(found[1])) if found else None
