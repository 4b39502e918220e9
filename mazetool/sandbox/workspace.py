"""The scratch folder of one check, and the processes that run in it."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from threading import Event

import psutil

from mazetool import limits
from mazetool.sandbox.confinement import grants
from mazetool.sandbox.confinement.methods import Method, Order
from mazetool.sandbox.processes import Ending, Process
from mazetool.sandbox.spawning import Spawn, spawner

START_SECONDS = 60  # for a driver to start, or a submission to compile; not the learner's time

# What programs need in order to start. Nothing else is passed on.
_INHERITED = ("PATH", "PATHEXT", "SYSTEMROOT", "COMSPEC", "JAVA_HOME", "LD_LIBRARY_PATH")


@dataclass(frozen=True)
class Workspace:
    root: Path
    method: Method
    spawn: Spawn
    granted: list[str]  # what every program may read
    python: str | None  # the teacher's choice
    stopped: Event = field(default_factory=Event)

    @property
    def tools(self) -> Path:
        """mazetool's own drivers, which every program may read."""
        return self.root / "tools"

    def add_tools(self, files: Iterable[Path], name: str) -> Path:
        write_files(self.tools, {f"{name}/{file.name}": file.read_bytes() for file in files})
        return self.tools / name

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.root))

    @contextmanager
    def folder(self) -> Iterator[Path]:
        """Yield a new folder, and remove it afterwards."""
        folder = self.new_folder()
        try:
            yield folder
        finally:
            remove(folder)

    @contextmanager
    def home(self) -> Iterator[Path]:
        """Yield a folder for a program to work in. It lies as deep as the one `start` makes."""
        with self.folder() as folder:
            folder.chmod(0o711)
            (folder / "home").mkdir(0o700)
            yield folder / "home"

    @contextmanager
    def start(
        self,
        command: Sequence[str | Path],
        *,
        runtime: Sequence[str] = (),
        read: Sequence[Path] = (),
        home: Path | None = None,
        stdin: bytes | None = None,
    ) -> Iterator[Process]:
        """Start a process that can write only to its `home`, a new folder unless one is given."""
        with self.folder() as folder:
            folder.chmod(0o711)
            if home is None:
                (home := folder / "home").mkdir()
            order = Order(
                method=self.method,
                command=list(map(str, command)),
                environment=_environment(home),
                home=str(home),
                runtime=[*self.granted, *runtime, str(self.tools)],
                read=list(map(str, read)),
                write=[str(home)],
                largest_file=2 * limits.PROGRAM_SCRATCH_BYTES,
            )
            with closing(Process(self.spawn, order, folder, stdin, self.stopped)) as process:
                yield process

    def run(
        self,
        command: Sequence[str | Path],
        seconds: float,
        *,
        runtime: Sequence[str] = (),
        read: Sequence[Path] = (),
        home: Path | None = None,
        stdin: bytes = b"",
    ) -> Ending:
        with self.start(command, runtime=runtime, read=read, home=home, stdin=stdin) as process:
            ending = process.wait(seconds)
        assert isinstance(ending, Ending)
        return ending


@contextmanager
def workspace(
    method: Method, allow_read: Sequence[str] = (), python: str | None = None
) -> Iterator[Workspace]:
    root = Path(mkdtemp(prefix="mazetool-")).resolve()
    try:
        with spawner(_environment(root)) as spawn:
            space = Workspace(
                root, method, spawn, grants.system() + grants.existing(allow_read), python
            )
            space.tools.mkdir()
            # An unused user must get through to its own folders, without a list of the others.
            root.chmod(0o711 if method == "unused-user" else 0o700)
            space.tools.chmod(0o755)
            yield space
    finally:
        if method in ("none", "sandbox-exec"):
            _kill_daemons(root)
        remove(root)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Readable by an unused user whatever the umask. Of two names that clash, the first stands."""
    for name, content in files.items():
        with suppress(FileExistsError, NotADirectoryError):
            for parent in reversed(Path(name).parents[:-1]):
                (folder / parent).mkdir(exist_ok=True)
                (folder / parent).chmod(0o755)
            with (folder / name).open("xb") as file:
                file.write(content)
            (folder / name).chmod(0o644)


def remove(folder: Path) -> None:
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.name == "posix" and folder.exists():  # nested too deep, or locked by its owner
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True)


def _kill_daemons(root: Path) -> None:
    """Only seccomp keeps a process in its group. One that left still works in the folder."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if Path(process.cwd()).is_relative_to(root):
                process.kill()


def _environment(home: Path) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    folders = dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], str(home))
    # Node will not start if it is kept from OpenSSL's settings, which may lie anywhere.
    fixed = {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", "OPENSSL_CONF": os.devnull}
    return inherited | folders | fixed
