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
    megabytes: float  # of the largest single process


def program(name):
    return Path(sys.executable).with_name(name)


def process(*command, status=0, most=15):
    """The best of a few runs, each into an empty `out` folder."""
    runs = []
    while not runs or (len(runs) < most and sum(run.seconds for run in runs) < _ENOUGH_SECONDS):
        shutil.rmtree("out", ignore_errors=True)
        words = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        ran = subprocess.run(words, capture_output=True, text=True, check=True)
        seconds, memory, ending = ran.stdout.split()
        assert int(ending) == status, f"{command} exited {ending}: {ran.stderr}"
        runs.append(Run(float(seconds), int(memory) * _RSS_UNIT / 1e6))
    return min(runs)


def command(line, **options):
    return process(program("mazetool"), *line.split(), **options)


def call(function, most=3):
    """The best time of a few calls, and what the last one returned."""
    times = []
    while not times or (len(times) < most and sum(times) < _ENOUGH_SECONDS):
        shutil.rmtree("out", ignore_errors=True)
        began = time.perf_counter()
        value = function()
        times.append(time.perf_counter() - began)
    return min(times), value


def call_rival(function):
    """The time of a call, or None if it had to be stopped."""

    def stop(*_):
        raise TimeoutError

    signal.signal(signal.SIGALRM, stop)
    signal.alarm(RIVAL_SECONDS)
    try:
        return call(function)[0]
    except TimeoutError:
        return None
    finally:
        signal.alarm(0)
