"""Running one function over many tasks, in order, on every core when that pays."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
lazy from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
lazy from multiprocessing import Pipe, connection, get_context, parent_process
lazy from multiprocessing.connection import Connection

Progress = Callable[[int, int], None]  # is told how many are done, and of how many
type Pool = Executor  # an alias, so that reading a signature loads nothing

_LARGEST_CHUNK = 16
# Enough to keep a cluster busy, and few enough that memory does not grow with the batch.
_CHUNKS_IN_FLIGHT = 256
_THREADS = "/proc/self/task"  # lists those of C libraries too


def core_count() -> int:
    return os.process_cpu_count() or 1


def run_tasks[Task, Outcome](
    work: Callable[[Task], Outcome],
    tasks: Sequence[Task],
    if_lost: Callable[[Task], Outcome],
    jobs: int = 1,
    executor: Executor | None = None,
) -> Generator[Outcome]:
    """Yield `work(task)` for each task, or `if_lost(task)` where the task killed its worker."""
    if executor is None and min(jobs, len(tasks)) <= 1:
        yield from map(work, tasks)
        return
    size = max(1, min(_LARGEST_CHUNK, len(tasks) // (8 * max(jobs, 2))))
    waiting = deque(tasks[first : first + size] for first in range(0, len(tasks), size))
    if executor is not None:
        try:
            yield from _drain(executor, work, waiting, if_lost)
        except BrokenExecutor:  # the caller's, so it is not ours to restart
            yield from (if_lost(task) for chunk in waiting for task in chunk)
        return
    while waiting:
        try:
            with _process_pool(min(jobs, len(waiting))) as pool:
                yield from _drain(pool, work, waiting)
        except BrokenExecutor:
            # Nothing says which task was to blame, so the oldest ones each get a worker alone.
            for task in waiting.popleft():
                try:
                    with _process_pool(1) as pool:
                        yield pool.submit(work, task).result()
                except BrokenExecutor:
                    yield if_lost(task)


def _drain[Task, Outcome](
    executor: Executor,
    work: Callable[[Task], Outcome],
    waiting: deque[Sequence[Task]],
    if_lost: Callable[[Task], Outcome] | None = None,
) -> Iterator[Outcome]:
    """Yield each chunk's results. It leaves `waiting` once done, so the rest can be retried.

    `if_lost` is for an executor that outlives its workers. Each has its own exception for that.
    """
    running: deque[Future[list[Outcome]]] = deque()
    try:
        while waiting:
            while len(running) < min(len(waiting), _CHUNKS_IN_FLIGHT):
                running.append(executor.submit(_run_chunk, work, waiting[len(running)]))
            try:
                outcomes = running.popleft().result()
            except Exception:
                if if_lost is None:
                    raise
                wait(running)  # or a task could again die of another's fault
                outcomes = [_run_alone(executor, work, task, if_lost) for task in waiting[0]]
            waiting.popleft()
            yield from outcomes
    finally:
        if if_lost is not None:  # nobody else will stop the caller's executor
            for future in running:
                future.cancel()


def _run_alone[Task, Outcome](
    executor: Executor,
    work: Callable[[Task], Outcome],
    task: Task,
    if_lost: Callable[[Task], Outcome],
) -> Outcome:
    future = executor.submit(work, task)
    try:
        return future.result()
    except Exception:
        return if_lost(task)


def _run_chunk[Task, Outcome](
    work: Callable[[Task], Outcome], chunk: Sequence[Task]
) -> list[Outcome]:
    return [work(task) for task in chunk]


@contextmanager
def _process_pool(jobs: int) -> Iterator[Executor]:
    listener, alarm = Pipe(duplex=False)
    size = min(jobs, 61) if os.name == "nt" else jobs  # Windows cannot wait on more
    context = get_context("fork" if _is_safe_to_fork() else None)
    with listener, alarm:
        pool = ProcessPoolExecutor(size, context, initializer=_begin, initargs=(listener,))
        try:
            yield pool
        except BaseException:
            alarm.send_bytes(b"stop")
            raise
        finally:
            pool.shutdown(cancel_futures=True)


def _is_safe_to_fork() -> bool:
    """Whether this is Linux, with no other thread. A forked worker need not import all again."""
    return os.path.isdir(_THREADS) and len(os.listdir(_THREADS)) == 1


def _begin(listener: Connection) -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_when_told, args=(listener,), daemon=True).start()


def _exit_when_told(listener: Connection) -> None:
    """End this worker when the parent says so or is gone. One message wakes every worker."""
    if parent := parent_process():
        connection.wait([listener, parent.sentinel])
        os._exit(1)
