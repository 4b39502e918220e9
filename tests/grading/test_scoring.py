import pytest

import mazetool
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.reading.answers import Answer
from mazetool.grading.redaction import redacted
from mazetool.grading.scoring import settled
from mazetool.notation import Form, Notation
from mazetool.spec import Expect
from tests.helpers import write

OPEN, SHUT = (AnswerKey(mazetool.load({"grid": g, "accept": "valid"})) for g in ["S..E", "S.#E"])


@pytest.mark.parametrize("feedback", ["none", "hint", "full"])
@pytest.mark.parametrize(
    ("with_path", "without", "verdict"),
    [
        ("2 2 2 2", "0 0 1 0", "correct"),
        ("2 2 0 0", "0 0 1 0", "correct"),
        ("0 0 0 0", "0 0 1 0", "wrong"),
        ("???", "0 0 1 0", "wrong"),
        ("no path", "no path", "correct"),
    ],
)
def test_a_stub_earns_nothing(feedback, with_path, without, verdict):
    judge = Judge.of(None)
    pairs = [(OPEN, judge.printed(OPEN, with_path)), (SHUT, judge.printed(SHUT, without))]
    shown = redacted(settled(pairs)[1], SHUT, feedback, "en")
    assert shown.verdict == verdict
    assert bool(shown.message) == (verdict == "wrong" and feedback != "none")
    assert settled(pairs[1:])[0].verdict == "correct"


def test_an_unmarked_grid_with_a_claim_of_success_is_wrong():
    judge = Judge.of(None)
    for key in (OPEN, SHUT):
        assert judge.answer(key, Answer(Expect(True, grid=key.maze.walls))).verdict == "wrong"


def test_each_folder_of_answers_is_settled_by_itself():
    for name, grid, stub, solver in [("a", "S..E", "0000", "2222"), ("b", "S.#E", "0010", "0010")]:
        write(f"mazes/{name}.yaml", f"grid: '{grid}'\naccept: valid")
        write(f"stub/{name}.txt", stub)
        write(f"solver/{name}.txt", solver)
    results = mazetool.check_batch("mazes", ["solver", "stub"]).by_submission()
    assert {name: [j.points for j in own] for name, own in results.items()} == {
        "solver": [1, 1],
        "stub": [0, 0],
    }


@pytest.mark.parametrize(("kind", "path"), [("marks", "*"), ("matrix", "1")])
def test_neighbouring_ends_do_not_get_a_stub_past_the_rule(kind, path):
    cells = {"wall": "#", "open": ".", "path": path, "dead": "x", "start": "S", "exit": "E"}
    judge = Judge.of(None, Form(kind, Notation(cells)))
    near = AnswerKey(mazetool.load({"grid": "SE..", "accept": "valid"}))

    def verdicts(*answers):
        pairs = [(key, judge.printed(key, text)) for key, text in answers]
        return [judgement.verdict for judgement in settled(pairs)]

    either = [(near, "SE..")]
    assert verdicts(*either, (OPEN, "S..E")) == ["wrong"] * 2
    assert verdicts(*either, (OPEN, f"S{path}{path}E")) == ["correct"] * 2
    assert verdicts(*either) == ["correct"]  # a right solver prints just this
