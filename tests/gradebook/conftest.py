import pytest

from tests.gradebook.classes import set_assignment


@pytest.fixture(autouse=True)
def _an_assignment(_in_a_scratch_folder):
    set_assignment()
