import shutil
from typing import NamedTuple

import pytest
from hypothesis import settings

import mazetool
from mazetool.cli import main
from tests.helpers import ROOT

collect_ignore = ["programs"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def _one_cache_for_all_tests(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAZETOOL_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


@pytest.fixture(scope="session")
def _audited_mazes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audited")
    mazetool.audit(ROOT / "specs/textbook.yaml", write_mazes=folder, seed=5)
    return folder


@pytest.fixture
def mazes(_in_a_scratch_folder, _audited_mazes):
    """Fill mazes/ with the ones that `audit` writes for the textbook's. They are made once."""
    shutil.copytree(_audited_mazes, "mazes")


@pytest.fixture
def cli(capfd):
    """Run the command in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        return Ran(ending.value.code or 0, *capfd.readouterr())

    return run
