from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

import mazetool
from tests.helpers import specs, write

TEXTS = st.text() | st.sampled_from(["no", "1.10", "010", "null", "~", "a: b", " # x ", "迷\n宫"])


@settings(max_examples=200)
@given(specs(), TEXTS, TEXTS, st.sampled_from(["backtracking", "astar"]), st.integers(0, 400))
def test_a_written_spec_loads_back_equal(source, name, description, algorithm, quarters):
    spec = mazetool.load(source | {"algorithm": algorithm, "points": quarters / 4})
    spec = replace(spec, name=name, description=description)
    assert mazetool.load(write("a.yaml", mazetool.dump(spec))) == spec


@given(specs(directions=4))
def test_so_does_its_expect(source):
    found = mazetool.solve(source)
    expect = {"solved": found.solved, "grid": found.grid}
    if found.moves:
        expect |= {"moves": found.moves, "path": list(found.path), "directions": found.directions}
    spec = mazetool.load(source | {"expect": expect, "accept": "path"})
    assert mazetool.load(write("a.yaml", mazetool.dump(spec))) == spec
