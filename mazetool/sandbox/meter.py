"""Holding a running program to its limits. None of them depends on how busy the machine is."""

import os
import sys
from contextlib import suppress
from glob import glob
from pathlib import Path
from time import monotonic
from typing import Literal

import psutil

from mazetool import limits
from mazetool.sandbox.spawning import Child

Limit = Literal["time", "waiting", "output", "memory", "processes", "scratch"]

_MOST_THREADS = 1024
_BYTES_AN_ENTRY = 8192  # so that empty files count too


class Meter:
    """What a program has used since it was last given a piece of work."""

    def __init__(self, child: Child, home: Path, outputs: list[int]) -> None:
        self._child, self._home, self._outputs = child, home, outputs
        self._cpu = self._cpu_before = self._waited = self._seconds = 0.0
        self._read_at = monotonic()
        self._leader: psutil.Process | None = None

    def allow(self, seconds: float) -> None:
        with suppress(psutil.Error):
            self._leader = self._leader or psutil.Process(self._child.pid)
            self._cpu = max(self._cpu, _cpu_seconds(self._leader))
        self._seconds, self._cpu_before, self._waited = seconds, self._cpu, 0
        self._read_at = monotonic()

    def exceeded(self) -> Limit | None:
        family = self._child.family()
        if len(family) > limits.PROGRAM_PROCESSES:
            return "processes"
        cpu, memory, threads, is_busy = 0.0, 0, 0, False
        for member in family:
            with suppress(psutil.Error), member.oneshot():
                cpu += _cpu_seconds(member)
                memory += member.memory_info().rss
                threads += member.num_threads()
                is_busy = is_busy or _wants_to_run(member)
        now = monotonic()
        if not is_busy and cpu <= self._cpu:
            self._waited += now - self._read_at
        self._cpu, self._read_at = max(self._cpu, cpu), now
        if threads > _MOST_THREADS:
            return "processes"
        # Memory is weighed, not capped: Java and Node do not start under a cap on address space.
        if memory > limits.PROGRAM_MEMORY_BYTES:
            return "memory"
        if self._cpu - self._cpu_before > self._seconds:
            return "time"
        if self._waited > self._seconds:
            return "waiting"
        return self.overflowed(sum(map(_unlinked_bytes, family)))

    def overflowed(self, unlinked: int = 0) -> Limit | None:
        """The limits that can still be checked once the program has ended."""
        if sum(os.fstat(output).st_size for output in self._outputs) > limits.PROGRAM_OUTPUT_BYTES:
            return "output"
        return None if _fits(self._home, limits.PROGRAM_SCRATCH_BYTES - unlinked) else "scratch"


def _cpu_seconds(process: psutil.Process) -> float:
    used = process.cpu_times()
    return used.user + used.system + used.children_user + used.children_system


def _wants_to_run(process: psutil.Process) -> bool:
    """A program that is queueing for a core or for the disk is not waiting of its own accord."""
    busy = psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP
    if sys.platform != "linux":  # there, a process's status says little
        return False
    for thread in process.threads():
        with suppress(psutil.Error):
            if psutil.Process(thread.id).status() in busy:
                return True
    return False


def _unlinked_bytes(process: psutil.Process) -> int:
    """A file that is deleted but still open takes up space, and no folder shows it."""
    total = 0
    for link in glob(f"/proc/{process.pid}/fd/*"):
        with suppress(OSError):
            status = os.stat(link)
            total += 0 if status.st_nlink else status.st_size
    return total


def _fits(home: Path, room: int) -> bool:
    folders = [str(home)]
    while folders and room >= 0:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        room -= max(entry.stat(follow_symlinks=False).st_size, _BYTES_AN_ENTRY)
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except FileNotFoundError, NotADirectoryError:
            continue
        except OSError:  # a folder that cannot be listed could hold anything
            return False
    return room >= 0
