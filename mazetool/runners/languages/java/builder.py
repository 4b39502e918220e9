"""Compiling Java. One JVM compiles for the whole class, and each submission runs in its own."""

import os
import re
import shutil
from base64 import b64decode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import BytesIO
from itertools import count
from pathlib import Path
from threading import Lock
from zipfile import ZipFile

from mazetool.problems import MazetoolError, refusal
from mazetool.runners.languages.cache import CachedFile
from mazetool.runners.languages.java import hooks, own_code
from mazetool.runners.languages.java.launcher import JVM, Launcher, jar_of
from mazetool.runners.languages.java.omissions import Error, root_of, with_usual_imports, without
from mazetool.runners.languages.language import Build, Plan, Tools
from mazetool.runners.messages import faults
from mazetool.sandbox.confinement.grants import runtime_of
from mazetool.sandbox.confinement.macos import ask, is_a_stub
from mazetool.sandbox.processes import Ending, Process
from mazetool.sandbox.workspace import START_SECONDS, Workspace, remove, write_files

_OLDEST = 11
_INSTALL = f"install a JDK, {_OLDEST} or later, and put javac on PATH or set JAVA_HOME"
_MOST_ROUNDS = 8
_TOO_NEW = re.compile(r"preview|feature\.not\.supported")
_SYNTAX = re.compile(r"expected|illegal\.start|not\.stmt|premature")


def locate(_: str | None) -> Tools:
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    if javac and is_a_stub(javac):
        home = ask("/usr/libexec/java_home")
        javac = home and shutil.which("javac", path=Path(home, "bin"))
    java = javac and shutil.which("java", path=Path(javac).resolve().parent)
    if javac and not java:
        raise refusal("this is no whole JDK: there is no `java` beside it", _INSTALL, javac)
    if not java:
        raise refusal("there are Java submissions, but no JDK was found", _INSTALL)
    release = Path(java).resolve().parents[1] / "release"
    found = release.is_file() and re.search(r'JAVA_VERSION="(?:1\.)?(\d+)', release.read_text())
    if found and int(found[1]) < _OLDEST:
        raise refusal(f"this JDK is too old: it is version {found[1]}", _INSTALL, java)
    return Tools(*runtime_of(java))


@contextmanager
def builder(space: Workspace, tools: Tools) -> Iterator[_Builder]:
    with ExitStack() as running:
        yield _Builder(space, tools, running)


class _Builder:
    def __init__(self, space: Workspace, tools: Tools, running: ExitStack) -> None:
        self._space, self._tools, self._running = space, tools, running
        self._turn, self._numbers = Lock(), count()
        self._process: Process | None = None
        self._main = [str(space.add_tools([own_code.BUILDER], "java") / own_code.BUILDER.name)]
        cached = own_code.cached(tools, "classes")
        with ZipFile(BytesIO((cached and cached.read()) or self._own_classes(cached))) as archive:
            classes = {name: archive.read(name) for name in archive.namelist()}
        driver = {name: code for name, code in classes.items() if name.startswith("mazetool/")}
        # Learners are compiled against java/, where they must find no class named Builder.
        for name, code in classes.items():
            write_files(space.tools, {f"{'java' if name in driver else 'javac'}/{name}": code})
        self._main = ["-cp", str(space.tools / "javac"), "Builder"]
        self._launcher = Launcher(space, tools, driver)
        if not self._process:
            self._start()

    def _own_classes(self, cached: CachedFile | None) -> bytes:
        """Compile the builder and the driver into a zip, and keep it for the next run."""
        if errors := self._compile(own_code.sources(), folder := self._space.new_folder()):
            raise self._failure(errors[0].text)
        built = jar_of(
            {f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.rglob("*.class")}
        )
        if cached:
            cached.write(built)
        return built

    def build(self, plan: Plan, folder: Path) -> Build:
        outlines = plan.program.outlines
        texts = [hooks.with_hooks(outline, plan) for outline in outlines]
        errors = self._compile(texts, folder)
        if any(error.is_of_something_absent for error in errors):
            supplied = [with_usual_imports(text, self._version) for text in texts]
            if len(fewer := self._compile(supplied, folder)) < len(errors):
                texts, errors = supplied, fewer
        unbuilt = [self._told(root_of(error, errors), plan) for error in errors]
        self._compile_the_rest(texts, errors, unbuilt, folder)
        facts = hooks.facts(plan)
        command = [*self._launcher.command(), str(folder)]
        sources = {f"{n}.java": outline.source for n, outline in enumerate(outlines)}
        if plan.candidate.steps:
            return Build(command, facts, sources, unbuilt)
        command.append(facts["main"])
        return Build(command, facts, sources, unbuilt, [*command, str(facts["counted"])])

    def _compile_the_rest(
        self, texts: list[bytes], errors: list[Error], told: list[str], folder: Path
    ) -> None:
        """Compile without the faulty parts. In the solver's file, only a library may be absent."""
        numbered = list(enumerate(errors))
        for _ in range(_MOST_ROUNDS):
            if not numbered:
                return
            for number, error in numbered:
                if error.file == 0 and not error.is_of_something_absent:
                    raise faults.uncompiled(told[number])
            for file in {error.file for _, error in numbered}:
                texts[file] = without(texts[file], [p for p in numbered if p[1].file == file])
            if not texts[0]:
                break
            # From here on, an error may only follow from what was left out.
            numbered = [(0, error) for error in self._compile(texts, folder)]
        raise faults.uncompiled(told[0])

    def _told(self, error: Error, plan: Plan) -> str:
        outline = plan.program.outlines[error.file]
        text = " ".join(error.text.partition("location:")[0].replace("symbol:", "").split())
        told = faults.compiler_error(text, outline.source, error.line)
        is_valid_elsewhere = _SYNTAX.search(error.code) and not outline.root.has_error
        if _TOO_NEW.search(error.code) or is_valid_elsewhere:
            return faults.too_new(told, f"JDK {self._version}")
        return told

    def _compile(self, texts: list[bytes], into: Path) -> list[Error]:
        with self._turn:
            process = self._process or self._start()
            folder = process.home / str(number := next(self._numbers))
            folder.mkdir()
            folder.chmod(0o777)  # the compiler may be another user; its home is closed to the rest
            for index, text in enumerate(texts):
                (folder / f"{index}.java").write_bytes(text)
                (folder / f"{index}.java").chmod(0o644)
            process.send({"folder": number, "files": len(texts)})
            if isinstance(reply := process.wait(START_SECONDS), Ending):
                self._process = None
                raise faults.compiler_gave_up()
            if not reply["errors"]:
                (folder / "classes").replace(into)
            remove(folder)
        return [Error._make([*where, b64decode(text).decode()]) for *where, text in reply["errors"]]

    def _start(self) -> Process:
        self._running.close()
        driver = self._space.tools / "java"
        command = [self._tools.program, *JVM, "-XX:+UseSerialGC", *self._main, str(driver)]
        process = self._running.enter_context(
            self._space.start(command, runtime=self._tools.runtime)
        )
        if isinstance(ready := process.wait(START_SECONDS), Ending):
            raise self._failure(ready.last_error or ready.how)
        self._version: int = ready["version"]
        self._process = process
        return process

    def _failure(self, reason: str) -> MazetoolError:
        return refusal(f"this JDK cannot start: {reason}", _INSTALL, self._tools.program)
