"""The compiler, and what it makes of mazetool's own code once for a whole check."""

import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from mazetool.handins.sources import Source
from mazetool.problems import refusal
from mazetool.runners.find.outline import Grammar
from mazetool.runners.languages.language import Tools
from mazetool.runners.languages.native.syntax import C_GRAMMAR, CPP_GRAMMAR
from mazetool.sandbox.confinement.grants import existing, runtime_of
from mazetool.sandbox.confinement.macos import ask, is_a_stub
from mazetool.sandbox.workspace import Workspace

_WORTH_PRECOMPILING = {"streams.hpp": 4, "usual.hpp": 5, "grids.hpp": 12}  # from this many uses on


class Dialect(NamedTuple):
    name: str
    grammar: Grammar
    compilers: tuple[str, ...]
    code: str  # as -x takes it
    standard: str
    header_suffix: str
    trial: Source


_MAIN = 'int main() { puts("ready"); return 0; }\n'
_C_TRIAL = Source("trial.c", ".c", f"#include <stdio.h>\n{_MAIN}")
_CPP_TRIAL = Source("trial.cpp", ".cpp", f"#include <cstdio>\nint *kept = new int;\n{_MAIN}")

C = Dialect("C", C_GRAMMAR, ("gcc", "clang", "cc"), "c", "gnu17", ".h", _C_TRIAL)
CPP = Dialect("C++", CPP_GRAMMAR, ("g++", "clang++", "c++"), "c++", "gnu++17", ".hpp", _CPP_TRIAL)


def locate(dialect: Dialect) -> Tools:
    found = next(filter(None, map(shutil.which, dialect.compilers)), None)
    sdk = None
    if found and is_a_stub(found):
        sdk = ask("xcrun", "--show-sdk-path")
        found = sdk and ask("xcrun", "--find", dialect.compilers[1])
    if not found or os.name != "posix":
        problem = f"there are {dialect.name} submissions, but no compiler for them was found"
        raise refusal(problem, _how_to_install(dialect))
    program, runtime = runtime_of(found)
    if sdk:
        return Tools(program, runtime + existing([sdk]), ["-isysroot", sdk])
    return Tools(program, runtime)


def _how_to_install(dialect: Dialect) -> str:
    name = dialect.compilers[0]
    return (
        f"install {name}: `apt install {name}` on Debian or Ubuntu, or `xcode-select --install` "
        "on macOS; on Windows, run mazetool under WSL"
    )


class Toolchain:
    def __init__(self, dialect: Dialect, tools: Tools, space: Workspace) -> None:
        self.dialect, self.tools = dialect, tools
        self.folder = space.add_tools(Path(__file__).parent.glob("driver/*"), dialect.code)
        self._turn, self._uses = Lock(), Counter[str]()
        self._objects: set[str] = set()
        macros = self._run("-dM", "-E", "-x", "c", os.devnull)
        self._is_clang = "__clang__" in macros
        version = re.search(r"__GNUC__ (\d+)", macros)
        self.flags = [*tools.options, *self._flags(int(version[1]) if version else 0)]
        self.link_flags = ["-lm", "-pthread"]
        if "__APPLE__" in macros:
            self.link_flags += ["-Wl,-dead_strip"]
        else:  # a function that is never called may call one that was never written
            self.link_flags += ["-Wl,--gc-sections"]
            # gold is faster, but one from another toolchain may refuse this compiler's options.
            if shutil.which("ld.gold", path=Path(tools.program).resolve().parent):
                self.link_flags += ["-fuse-ld=gold"]

    def objects(self, *names: str) -> list[str]:
        with self._turn:
            for name in set(names) - self._objects:
                self._make(f"{name}.o", "-c", "-x", "c", f"{name}.c")
                self._objects.add(name)
        return [str(self.folder / f"{name}.o") for name in names]

    def shared_templates(self) -> list[str]:
        """Return the options that link ready-made vector code, once making that pays."""
        if self._is_due("grids.hpp"):
            standard = f"-std={self.dialect.standard}"
            self._make("grids.o", standard, *self.flags, "-DMT_ONCE=", "-c", "-xc++", "grids.hpp")
        made = self.folder / "grids.o"
        return ["-include", str(self.folder / "grids.hpp"), str(made)] if made.exists() else []

    def header(self, name: str) -> str:
        """Return a header's path, and precompile it once that pays."""
        if self._is_due(name):
            standard = f"-std={self.dialect.standard}"
            self._make(f"{name}.gch", standard, *self.flags, "-x", "c++-header", name)
        return str(self.folder / name)

    def _is_due(self, name: str) -> bool:
        with self._turn:
            self._uses[name] += 1
            return self._uses[name] == _WORTH_PRECOMPILING.get(name) and not self._is_clang

    def _flags(self, version: int) -> list[str]:
        """Return flags as lenient as old compilers. Unoptimised, a function may lack a return."""
        flags = ["-O0", "-w", "-pipe", "-pthread", "-ffunction-sections", "-fsigned-char"]
        flags += ["-DONLINE_JUDGE"]  # without it, many solutions read a file of test input
        if self.dialect is CPP:
            flags += ["-fpermissive", "-fno-access-control"]
            if self._is_clang:
                return [*flags, "-fno-strict-return", "-Wno-everything"]
            return flags + ["-fno-unreachable-traps"] * (version >= 13)
        if self._is_clang:
            return [*flags, "-fcommon", "-Wno-everything"]
        return [*flags, "-fcommon", "-fgnu89-inline"] + ["-fpermissive"] * (version >= 14)

    def _make(self, name: str, *arguments: str) -> None:
        self._run(*arguments, "-o", f"{name}.part")
        (self.folder / f"{name}.part").chmod(0o644)
        (self.folder / f"{name}.part").replace(self.folder / name)

    def _run(self, *arguments: str) -> str:
        """Run the compiler unconfined, and so only on mazetool's own code."""
        command = [self.tools.program, *self.tools.options, *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, errors="replace")
        if done.returncode:
            reason = done.stderr.strip()[:300] or f"exit status {done.returncode}"
            problem = f"this compiler does not work: {reason}"
            raise refusal(problem, _how_to_install(self.dialect), self.tools.program)
        return done.stdout
