import inspect

import pytest

import mazetool

FUNCTIONS = [name for name in dir(mazetool) if inspect.isfunction(getattr(mazetool, name))]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_misspelt_keyword_fails_at_the_door(name):
    with pytest.raises(TypeError, match=rf"^{name}\(\) got an unexpected keyword argument 'rowz'"):
        getattr(mazetool, name)(rowz=3)
