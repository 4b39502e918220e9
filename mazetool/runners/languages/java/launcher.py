"""Starting a learner's JVM, which takes far longer than their code."""

import os
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from itertools import count
from zipfile import ZipFile

from mazetool.runners.languages.java import own_code
from mazetool.runners.languages.language import Tools
from mazetool.sandbox.workspace import START_SECONDS, Workspace, write_files

JVM = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xmx512m",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",  # moving an archive to a random address is a tenth of a run
]
_FOR_A_SHORT_RUN = [
    "-XX:+UseG1GC",  # before JDK 19, only G1 takes the start-up's objects from an archive
    "-XX:ParallelGCThreads=1",
    "-XX:G1ConcRefinementThreads=0",
    "-XX:CompileThresholdScaling=20",
    "-XX:+DisableAttachMechanism",
    "-Xms8m",
    "-Xlog:disable",  # its warnings would stand in the learner's output
    "-Djdk.reflect.useNativeAccessorOnly=true",
    "-Dsun.reflect.inflationThreshold=2147483647",  # the same, before JDK 18
]
_WORTH_AN_ARCHIVE = 12  # from this many builds on
# An archive holds only for a jar of the same path and time, so neither may differ between runs.
_JAR_FROM_A_HOME, _JAR_TIME = "../../tools/java/driver.jar", 1_000_000_000


def jar_of(classes: Mapping[str, bytes]) -> bytes:
    with ZipFile(jar := BytesIO(), "w") as archive:
        for name, content in classes.items():
            archive.writestr(name, content)
    return jar.getvalue()


class Launcher:
    def __init__(self, space: Workspace, tools: Tools, driver: Mapping[str, bytes]) -> None:
        """`driver` holds the class files, by their names in a jar."""
        self._space, self._tools, self._builds = space, tools, count(1)
        self._classes = "".join(f"{name.removesuffix('.class')}\n" for name in driver)
        write_files(space.tools, {"java/driver.jar": jar_of(driver)})  # only a jar can be archived
        os.utime(space.tools / "java/driver.jar", (_JAR_TIME, _JAR_TIME))
        self._java = [tools.program, *JVM, *_FOR_A_SHORT_RUN, "-cp", _JAR_FROM_A_HOME]
        self._cached = own_code.cached(tools, "archive", self._java)
        self._has_archive = False
        if self._cached and (archive := self._cached.read()):
            self._use(archive)

    def command(self) -> list[str]:
        """Return the command that starts the driver. It is thread-safe."""
        is_due = next(self._builds) == _WORTH_AN_ARCHIVE and not self._has_archive
        if is_due and (archive := self._class_archive()):
            self._use(archive)
            if self._cached:
                self._cached.write(archive)
        return [*self._java, "mazetool.Driver"]

    def _use(self, archive: bytes) -> None:
        write_files(self._space.tools, {"java/classes.jsa": archive})
        self._java = [*self._java, f"-XX:SharedArchiveFile={self._space.tools}/java/classes.jsa"]
        self._has_archive = True

    def _class_archive(self) -> bytes | None:
        """Return an archive of parsed classes for a quick start, if this JDK can make one."""

        def succeeds(*words: str) -> bool:
            command, runtime = [*self._java, *words], self._tools.runtime
            return not self._space.run(command, START_SECONDS, runtime=runtime, home=home).status

        with self._space.home() as home, suppress(OSError):
            succeeds("-XX:DumpLoadedClassList=used", "mazetool.Rehearsal")
            write_files(home, {"all": (home / "used").read_bytes() + self._classes.encode()})
            dump = "-Xshare:dump", "-XX:SharedClassListFile=all", "-XX:SharedArchiveFile=archive"
            return (home / "archive").read_bytes() if succeeds(*dump) else None
        return None
