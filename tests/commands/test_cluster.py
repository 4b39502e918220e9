"""Batches on a Dask cluster, whose workers have their own working folder and can die."""

import os
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

import mazetool
from mazetool.batch import jobs as batch
from tests.helpers import TEXTBOOK, write

# Dask leaves sockets for the garbage collector to close.
pytestmark = pytest.mark.filterwarnings(
    "ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning"
)


@pytest.fixture
def client(_in_a_scratch_folder, tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    options["scheduler_kwargs"] = {"allowed_failures": 0, "dashboard_address": "127.0.0.1:0"}
    options["scheduler_kwargs"]["dashboard"] = False
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as local, Client(local) as made:
        yield made


def test_paths_mean_what_they_do_to_the_caller(client, monkeypatch):
    write("specs/a.yaml", "grid: SE")
    write("week-2/specs/a.yaml", TEXTBOOK)
    write("week-2/specs/b.yaml", "?")
    monkeypatch.chdir("week-2")
    summary = mazetool.solve_batch("specs", formats="txt", executor=client.get_executor())
    assert [outcome.moves for outcome in summary.outcomes] == [9, None]
    assert {Path(problem.path) for problem in summary.problems} == {Path("specs/b.yaml")}
    assert (Path("out/a.txt").exists(), Path("../out").exists()) == (True, False)


def test_a_spec_that_kills_its_worker_is_one_problem(client):
    class Fatal:
        specs_worth_a_pool = 1

        def names(self, id):
            return []

        def perform(self, id, spec):
            return os._exit(1) if id == "05" else (mazetool.Outcome(id, "valid"), [])

    files = [batch.SpecFile(f"{n:02}", str(write(f"{n}.yaml", TEXTBOOK))) for n in range(32)]
    outcomes = batch.run_batch(Fatal(), files, None, 1, client.get_executor())
    assert [outcome.id for outcome in outcomes if outcome.status != "valid"] == ["05"]
    assert "died" in outcomes[5].problems[0].message
