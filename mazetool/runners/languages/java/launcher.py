"""Starting a learner's JVM, which takes far longer than their code."""

from collections.abc import Mapping
from io import BytesIO
from itertools import count
from zipfile import ZipFile

from mazetool.runners.languages.language import Tools
from mazetool.sandbox.workspace import START_SECONDS, Workspace, remove, write_files

JVM = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xmx512m",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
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
]
_WORTH_AN_ARCHIVE = 12  # from this many builds on


class Launcher:
    def __init__(self, space: Workspace, tools: Tools, driver: Mapping[str, bytes]) -> None:
        """`driver` holds the class files, by their names in a jar."""
        self._space, self._tools, self._builds = space, tools, count(1)
        self._classes = "".join(f"{name.removesuffix('.class')}\n" for name in driver)
        with ZipFile(jar := BytesIO(), "w") as archive:  # only a jar's classes can be archived
            for name, content in driver.items():
                archive.writestr(name, content)
        write_files(space.tools, {"java/driver.jar": jar.getvalue()})
        path = str(space.tools / "java/driver.jar")
        self._java = [tools.program, *JVM, *_FOR_A_SHORT_RUN, "-cp", path]

    def command(self) -> list[str]:
        """Return the command that starts the driver. It is thread-safe."""
        if next(self._builds) == _WORTH_AN_ARCHIVE and (archive := self._class_archive()):
            write_files(self._space.tools, {"java/classes.jsa": archive})
            self._java = [
                *self._java,
                f"-XX:SharedArchiveFile={self._space.tools}/java/classes.jsa",
            ]
        return [*self._java, "mazetool.Driver"]

    def _class_archive(self) -> bytes | None:
        """Return an archive of parsed classes for a quick start, if this JDK can make one."""
        home = self._space.new_folder()

        def succeeds(*words: str) -> bool:
            command, runtime = [*self._java, *words], self._tools.runtime
            return not self._space.run(command, START_SECONDS, runtime=runtime, home=home).status

        try:
            succeeds("-XX:DumpLoadedClassList=used", "mazetool.Rehearsal")
            write_files(home, {"all": (home / "used").read_bytes() + self._classes.encode()})
            dump = "-Xshare:dump", "-XX:SharedClassListFile=all", "-XX:SharedArchiveFile=archive"
            return (home / "archive").read_bytes() if succeeds(*dump) else None
        except OSError:
            return None
        finally:
            remove(home)
