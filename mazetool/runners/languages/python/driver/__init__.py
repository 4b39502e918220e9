"""Runs a Python submission, as language.py describes. It works on Python 3.8 and later."""

from __future__ import annotations

import builtins
import json
import os
import sys
import time
from _thread import allocate_lock, stack_size, start_new_thread
from collections.abc import Callable

from .job import Job, flush, reply
from .loader import Loader
from .recorder import Recorder

STACK_BYTES = 255 * 1024 * 1024  # the most that every system allows


def main() -> None:
    flags = [word for word in sys.argv[1:] if word.startswith("--")]
    _, _, folder, *script = (word for word in sys.argv if word not in flags)
    # Isolation leaves out the first two. A pause for the viewer costs nothing.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    vars(time).update(sleep=lambda seconds: None)
    if "--notebook" in flags:  # Jupyter has this built in
        vars(builtins).update(display=lambda *shown, **options: print(*shown, sep="\n"))
    Recorder.unwatched = {f.partition("=")[2] for f in flags if f.startswith("--unwatched=")}
    if script:
        _with_a_deep_stack(lambda: _run_program(folder, script[0], "--watched" in flags))
    jobs, replies = open(os.dup(0), "rb"), os.dup(2)  # noqa: SIM115 - they live as long as we do
    os.dup2(os.open(os.devnull, os.O_RDWR), 2)
    os.dup2(2, 0)
    reply(replies, {})
    for line in jobs:
        job = Job(json.loads(line), folder, replies)
        job.warm_up()
        # Each maze gets a fresh copy of this process or, where there is no fork, the only one.
        if not hasattr(os, "fork") or (child := os.fork()) == 0:
            _with_a_deep_stack(job.run)
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
            os._exit(1)
        if os.WEXITSTATUS(status) != Job.DONE:
            os._exit(os.WEXITSTATUS(status))


def _run_program(folder: str, file: str, is_watched: bool) -> None:
    """Run the file as `python FILE` would, and end the process."""
    sys.setrecursionlimit(200_000)
    loader, status = Loader(folder, file, file), 0
    loader.is_tolerant = False
    loader.install()
    recorder = Recorder(folder)
    if is_watched:
        recorder.watch()
    try:
        loader.load(file, as_main=True)
    except SystemExit as error:
        if isinstance(error.code, str):
            sys.stderr.write(error.code + "\n")
        status = 1 if error.code else 0
    except BaseException as error:
        reply(2, loader.describe(error))
        status = 1
    if threading := sys.modules.get("threading"):  # judges' solutions use a thread for its stack
        for thread in set(threading.enumerate()) - {threading.main_thread()}:
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    if is_watched:
        reply(2, {"depth": recorder.stop()})
    flush()
    os._exit(status)


def _with_a_deep_stack(work: Callable[[], None]) -> None:
    """Do the work in a thread with the largest stack. It never returns."""

    def run() -> None:
        try:
            work()
        finally:
            os._exit(1)

    stack_size(STACK_BYTES)
    start_new_thread(run, ())
    never = allocate_lock()
    never.acquire()
    never.acquire()
