"""Timing a whole process, or a call."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

# A child's peak memory starts from its parent's, so a small process stands in between.
_LAUNCHER = """
import os, sys, time
began = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - began, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
_ENOUGH_SECONDS = 6
RIVAL_SECONDS = 30


class Run(NamedTuple):
    seconds: float
    megabytes: float = 0  # of the largest single process
    value: object = None  # what a call returned


def medians(*timers):
    """Each timer's middle run. They take turns, so that a slow spell falls on all alike."""
    rounds, began = [], time.perf_counter()
    while len(rounds) < 3 or (len(rounds) < 15 and time.perf_counter() - began < _ENOUGH_SECONDS):
        rounds.append(list(map(_into_an_empty_folder, timers)))
    by_time = (sorted(runs, key=lambda run: run.seconds) for runs in zip(*rounds, strict=True))
    return [runs[len(runs) // 2] for runs in by_time]


def _into_an_empty_folder(timer):
    shutil.rmtree("out", ignore_errors=True)
    return timer()


def program(name):
    return Path(sys.executable).with_name(name)


def process(*command, status=0):
    def timer():
        words = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        ran = subprocess.run(words, capture_output=True, text=True, check=True)
        seconds, memory, ending = ran.stdout.split()
        assert int(ending) == status, f"{command} exited {ending}: {ran.stderr}"
        return Run(float(seconds), int(memory) * _RSS_UNIT / 1e6)

    return timer


def command(line, status=0):
    return process(program("mazetool"), *line.split(), status=status)


def call(function, *arguments, **options):
    def timer():
        began = time.perf_counter()
        value = function(*arguments, **options)
        return Run(time.perf_counter() - began, value=value)

    return timer


def stoppable(timer):
    """For a rival that may not finish. Once it has been stopped, it is not run again."""
    stopped = []

    def stop(*_):
        stopped.append(Run(RIVAL_SECONDS))
        raise TimeoutError

    def limited():
        signal.signal(signal.SIGALRM, stop)
        signal.alarm(RIVAL_SECONDS)
        try:
            return stopped[0] if stopped else timer()
        except TimeoutError:
            return stopped[0]
        finally:
            signal.alarm(0)

    return limited
