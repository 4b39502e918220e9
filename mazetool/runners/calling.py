"""`--call`: one function of a Java or Python submission, on every maze."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from mazetool import limits
from mazetool.files import decode_loosely, read_bytes
from mazetool.grading.verdicts import Failure
from mazetool.maze import TO_DIGITS, Maze, split_rows
from mazetool.problems import MazetoolError, refusal, shorten
from mazetool.runners.process import Ending, Ran, Stage, Workspace

Sources = Mapping[str, bytes]  # by path within the submission

_DRIVERS = Path(__file__).with_name("drivers")
_START_SECONDS = 60  # for a driver to start, or one submission to compile; not the learner's time
_JOBS_PER_PROCESS = 200  # keeps the command line short
_JVM_OPTIONS = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
_FAILURES: dict[bytes, Failure] = {b"crashed": "crashed", b"missing": "missing"}


class Caller:
    """Making one compiles all the Java submissions, in a single JVM."""

    def __init__(
        self, space: Workspace, submissions: Mapping[str, Sources], names: str, seconds: float
    ) -> None:
        self._space, self._names, self._seconds = space, names, seconds
        self._folders = {name: self._copy(sources) for name, sources in submissions.items()}
        self._compiled: dict[str, Ran] = {}
        in_java = [name for name, sources in submissions.items() if any(map(_is_java, sources))]
        if in_java:
            self._java = self._java_with_driver()
            jobs = [self._folders[name] for name in in_java]
            results = self._run_jobs([*self._java, "Builder"], jobs, _START_SECONDS)
            self._compiled = dict(zip(in_java, results, strict=True))

    def call(self, submission: str, mazes: Sequence[Maze]) -> list[Ran]:
        compiled = self._compiled.get(submission)
        if compiled and compiled.failure:
            return [compiled] * len(mazes)
        folder = self._space.new_folder()
        jobs = [folder / str(number) for number in range(len(mazes))]
        for job, maze in zip(jobs, mazes, strict=True):
            rows = split_rows(maze.walls.translate(TO_DIGITS), maze.cols)
            job.with_suffix(".in").write_bytes(b"\n".join([b"%d %d" % maze.start, *rows]))
        # -I and -S leave out the environment and site-packages, and with them mazetool.
        python = [sys.executable, "-I", "-S", "-B", "-X", "utf8", str(_DRIVERS / "driver.py")]
        driver = [*self._java, "Driver"] if compiled else python
        command = [*driver, str(self._folders[submission]), self._names]
        return self._run_jobs(command, jobs, self._seconds)

    def _java_with_driver(self) -> list[str]:
        classes, java = str(self._space.new_folder()), [_find_java(), *_JVM_OPTIONS]
        javac = [*java, "com.sun.tools.javac.Main", "-d", classes]
        ending = self._space.run([*javac, *_DRIVERS.glob("*.java")], [Stage(_START_SECONDS)])
        if ending.status:
            raise _no_driver(java[0], ending)
        return [*java, "-cp", classes]

    def _copy(self, sources: Sources) -> Path:
        folder = self._space.new_folder()
        for name, content in sources.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            # Comments in another encoding are garbled, which the compiler does not mind.
            path.write_bytes(decode_loosely(content).encode() if _is_java(name) else content)
        return folder

    def _run_jobs(self, command: list[str], jobs: list[Path], seconds: float) -> list[Ran]:
        """One process does all the jobs. If it dies on one, another takes up the rest."""
        results: list[Ran] = []
        while left := jobs[len(results) :][:_JOBS_PER_PROCESS]:
            ready = self._space.new_folder() / "ready"
            stages = [Stage(seconds, job.with_suffix(".out")) for job in left]
            ending = self._space.run(
                [*command, ready, *left], [Stage(_START_SECONDS, ready), *stages]
            )
            if ending.stages_done == 0 and not ready.exists():
                raise _no_driver(command[0], ending)
            done = max(ending.stages_done - 1, 0)
            results += [_result(job.with_suffix(".out")) for job in left[:done]]
            if done < len(left):
                results.append(ending.breach or _ended_early(ending))
                for job in left[done:]:
                    job.with_suffix(".out").unlink(missing_ok=True)
        return results


def _no_driver(program: str, ending: Ending) -> MazetoolError:
    reason = ending.last_error or ending.status_words
    return refusal(f"{program} could not start mazetool's driver: {reason}")


def _is_java(name: str) -> bool:
    return name.endswith(".java")


def _find_java() -> str:
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=os.path.join(home, "bin"))) or shutil.which(
        "javac"
    )
    java = javac and shutil.which("java", path=os.path.dirname(os.path.realpath(javac)))
    if not java:
        hint = "install a JDK, 11 or later, and put javac on PATH or set JAVA_HOME"
        raise refusal("there are Java submissions, but no JDK was found", hint)
    return java


def _result(file: Path) -> Ran:
    if not file.is_file() or file.stat().st_size > limits.FILE_BYTES:
        return Ran(failure="unreadable", message="the grid that it left is far too large")
    kind, _, rest = read_bytes(file).partition(b"\n")
    if kind == b"ambiguous":
        message = f"several functions could be meant: {shorten(decode_loosely(rest), 300)}"
        hint = "(a folder is one submission; a teacher names a class as class/*)"
        return Ran(failure="unreadable", message=f"{message} {hint}")
    if kind in _FAILURES:
        return Ran(failure=_FAILURES[kind], message=shorten(decode_loosely(rest), 400))
    return Ran(rest)


def _ended_early(ending: Ending) -> Ran:
    how = ", as System.exit does" if ending.status >= 0 else ""
    message = f"it ended the whole program{how}, and did not return ({ending.status_words})"
    return Ran(failure="crashed", message=message)
