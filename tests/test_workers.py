import os
from concurrent.futures import ThreadPoolExecutor

from mazetool.workers import run_tasks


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
