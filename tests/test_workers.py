import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mazetool.workers import run_tasks

ROOT = Path(__file__).parents[1]  # each new worker imports this file, and the helpers load slowly


def square_or_die(number):
    if number in (7, 40):
        os._exit(1)
    return number * number


def test_a_dead_worker_costs_only_its_own_task():
    outcomes = list(run_tasks(square_or_die, range(60), lambda _: "lost", jobs=2))
    assert outcomes == ["lost" if n in (7, 40) else n * n for n in range(60)]


def test_any_executor_gives_outcomes_in_order():
    with ThreadPoolExecutor(3) as executor:
        assert list(run_tasks(str, range(9000), repr, executor=executor)) == [
            *map(str, range(9000))
        ]


def parent_of_worker(_):
    return os.getppid()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(("threads", "is_forked"), [(0, True), (1, False)])
def test_workers_are_forked_only_where_no_other_thread_runs(threads, is_forked):
    program = f"""
import os, threading
from mazetool.workers import run_tasks
from tests.test_workers import parent_of_worker
for _ in range({threads}):
    threading.Thread(target=threading.Event().wait, daemon=True).start()
print(set(run_tasks(parent_of_worker, range(4), repr, jobs=2)) == {{os.getpid()}})
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed == f"{is_forked}\n"
