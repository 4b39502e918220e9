"""Under `zh`, no English sentence reaches a learner."""

import json
import random
import re
from pathlib import Path

import pytest

import mazetool
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.redaction import redacted
from mazetool.grading.returns import judge_record
from mazetool.notation import Form
from mazetool.records import Record
from mazetool.reports.text import explanation
from tests.helpers import POCKET, TEXTBOOK, needs, write
from tests.runners.solvers import examples

CHINESE = re.compile("[\u4e00-\u9fff]")
ENGLISH = re.compile(r"[A-Za-z]{2,} [a-z]{2,}|\b(?:down|right|up|left|line|and)\b")
# An exception's or a compiler's own words, and the learner's own names.
QUOTED = re.compile(
    r"\w*(?:Error|Exception)\b.*|编译未通过.*|（信号.*|[\w ]+\.py|accept: path|--marks.*|实际是.*"
)
KINDS = ["marks", "matrix", "cells", "directions", "moves", "length", "solved", "count"]


def english_in(judgements):
    lines = {line for j in judgements for line in explanation(j).split("\n")}
    assert any(map(CHINESE.search, lines))
    return {line for line in lines if ENGLISH.search(QUOTED.sub("", line))}


@pytest.mark.parametrize("kind", ["wrong", "review", "misbehaving"])
def test_programs(kind, monkeypatch):
    needs("javac")
    monkeypatch.setattr("mazetool.limits.PROGRAM_MEMORY_BYTES", 200 * 2**20)
    write("mazes/a.yaml", TEXTBOOK)
    write("mazes/b.yaml", TEXTBOOK.replace("[3, 2]]", "[3, 2], [1, 5]]"))
    options = {"call": "setWay,findWay", "timeout": 2, "feedback": "full", "lang": "zh"}
    assert not english_in(mazetool.check_batch("mazes", examples(kind), **options).results)


def any_answers(chance, key):
    yield from ("", "?", "no path", "yes", "1", "40", "\0", "1 1 1\n1 1 1")
    for _ in range(20):
        rows = [[chance.choice([c] * 15 + [*"01237"]) for c in row] for row in key.model_grid]
        grid = "\n".join(map(" ".join, rows))
        yield from (grid, grid.translate(str.maketrans("123", "010")))
        yield " ".join(str(cell) for cell in key.result.path if chance.random() < 0.9)
        yield "".join(chance.choices("DRUL", k=chance.randint(1, 8)))


@pytest.mark.parametrize("accept", ["exact", "path", "valid", "shortest"])
@pytest.mark.parametrize(
    "form", [*map(Form, KINDS), Form("cells", backwards=True), Form("directions", all_paths=True)]
)
def test_wrong_answers_of_every_kind(form, accept):
    key = AnswerKey(mazetool.load(POCKET | {"accept": accept}))
    judge = Judge.of(None, form)
    found = [judge.printed(key, text) for text in any_answers(random.Random(1), key)]
    found.append(judge_record(judge, key, Record({"a": 1})))
    assert not english_in(redacted(one, key, "full", "zh") for one in found)


def test_one_answer_in_python():
    found = mazetool.check(POCKET | {"accept": "valid"}, "RD", lang="zh")
    assert (found.verdict, found.message) == ("wrong", "你在 [0, 1] 向下走，撞到了墙")
    with pytest.raises(mazetool.MazetoolError, match="lang"):
        mazetool.check(POCKET, "RD", lang="fr")


def assigned(keys=""):
    write("a.yaml", json.dumps(POCKET))
    return write("task.yaml", f"assignment: Maze\nmazes: [a.yaml]\n{keys}")


def test_the_option_wins_over_the_assignment(cli):
    task, answer = assigned("lang: zh"), write("answer.txt", "")
    assert "答案是空的" in cli("check", task, answer).out
    assert "the answer is empty" in cli("check", task, answer, "--lang", "en").out
    assert "答案是空的" in cli("check", "a.yaml", answer, "--lang", "zh").out


def test_reports_are_chinese_but_the_gradebook_is_not(cli):
    reports = ["--json", "j", "--junit", "x", "--gradescope", "g", "--csv", "c"]
    cli("check", assigned("lang: zh"), write("work.zip", "no zip"), *reports)
    texts = [str(json.loads(Path(name).read_bytes())) for name in "jg"]
    assert all("它已损坏" in text for text in [*texts, Path("x").read_text("utf-8")])
    assert "留给老师复核" in texts[1]
    assert "it is damaged" in Path("c").read_text("utf-8")


def test_unknown_marks_are_named_where_the_teacher_can_name_them(cli):
    task, answer = assigned(), write("answer.txt", "77771\n31171\n31771\n11710\n00770")
    assert "--marks" in cli("check", "a.yaml", answer).out
    told = cli("check", task, answer).out
    assert "cells in the assignment" in told
    assert "--marks" not in told
