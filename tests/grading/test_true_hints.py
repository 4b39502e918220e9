import re
from random import Random

import pytest

import mazetool
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.calls import first_wrong_call
from mazetool.grading.judging import Judge
from mazetool.grading.redaction import redacted
from mazetool.grading.scoring import settled
from tests.grading.learners import run
from tests.helpers import ORDERS, STEPS

JUDGE = Judge.of(None)
DRUL = ORDERS[0]
ROOM = {"grid": [[0] * 3] * 3, "start": [0, 0], "exit": [2, 2], "strategy": "DRUL"}


def any_maze(rng):
    grid = [[int(rng.random() < 0.25) for _ in range(5)] for _ in range(4)]
    start = [rng.randrange(2), rng.randrange(2)]
    grid[start[0]][start[1]] = grid[3][4] = 0
    return {"grid": grid, "start": start, "exit": [3, 4], "strategy": "DRUL"}


def any_solver(rng):
    """Slips come together here, so most of these are in no catalogue."""
    order = list(rng.choice(ORDERS))
    if rng.random() < 0.2:
        order.pop(rng.randrange(4))
    if rng.random() < 0.2:
        order[rng.randrange(3)] = rng.choice(list(STEPS)[4:])
    return {
        "order": order,
        "then": rng.choice(ORDERS) if rng.random() < 0.2 else None,
        "dead": rng.choice([3, 3, 2, 0]),
        "gives_up": rng.random() < 0.15,
        "tests_first": rng.random() < 0.5,
    }


def named_step_is_true(message, steps):
    """None if the message names no step."""
    found = re.match(r"at \[(\d+), (\d+)\] you (went|did not go) (no further|\w+)", message)
    if not found:
        return None
    here = int(found[1]), int(found[2])
    if found[4] == "no further":
        return all(caller != here for caller, _ in steps)
    there = here[0] + STEPS[found[4]][0], here[1] + STEPS[found[4]][1]
    return ((here, there) in steps) == (found[3] == "went")


@pytest.mark.parametrize("accept", ["exact", "path", "valid", "shortest"])
def test_every_step_named_in_a_hint_is_a_step_of_the_walk(accept):
    rng, named = Random(accept), 0
    for spec in (any_maze(rng) for _ in range(40)):
        key = AnswerKey(mazetool.load(spec | {"accept": accept}))
        for solver in (any_solver(rng) for _ in range(25)):
            printed, steps, calls = run(spec, **solver)
            plain = JUDGE.printed(key, printed)
            recorded = JUDGE.with_calls(key, plain, calls)
            assert recorded.verdict == plain.verdict
            for message in (plain.message, recorded.message):
                is_true = named_step_is_true(message, steps)
                assert is_true is not False, (spec, solver, message, message is plain.message)
                named += bool(is_true)
    assert named > (500 if accept in ("exact", "path") else 20)


@pytest.mark.parametrize("tests_first", [False, True])
@pytest.mark.parametrize("seen", [{}, {"before": None, "after": None}, {"before": 2}])
def test_the_first_wrong_call_however_the_solver_tests_and_marks(tests_first, seen):
    key = AnswerKey(mazetool.load(ROOM))
    printed, _, calls = run(ROOM, DRUL, then=["up", "right", "down"], tests_first=tests_first)
    calls = [call._replace(**seen) for call in calls]
    judgement = JUDGE.with_calls(key, JUDGE.printed(key, printed), calls)
    assert judgement.message.startswith("at [1, 0] you went right; the strategy tries down")
    assert calls[first_wrong_call(key, judgement, judgement.calls).position].cell == (1, 1)


def test_a_record_that_is_cut_short_or_shows_no_wrong_step_changes_no_hint():
    key = AnswerKey(mazetool.load(ROOM))
    printed, _, calls = run(ROOM, ["right", "down"])
    wrong = JUDGE.printed(key, printed)
    for record in [[], calls[:1], run(ROOM, DRUL).calls]:
        assert JUDGE.with_calls(key, wrong, record).message == wrong.message
    silent = redacted(JUDGE.with_calls(key, wrong, calls), key, "none", "en")
    assert (silent.message, silent.calls) == ("", ())


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("bumps", [DRUL, *([word] for word in DRUL)], ids="-".join)
def test_an_increment_in_a_call_explains_every_failure(bumps, late):
    rng = Random(1)
    specs = [any_maze(rng) for _ in range(15)]
    keys = [AnswerKey(mazetool.load(spec)) for spec in specs]
    printed = [run(spec, DRUL, bumps=bumps, late=late).printed for spec in specs]
    found = settled([(k, JUDGE.printed(k, p)) for k, p in zip(keys, printed, strict=True)])
    assert {j.causes[0] for j in found if j.verdict != "correct"} == {"changes-own-cell"}
