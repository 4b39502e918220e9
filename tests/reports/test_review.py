import csv
import json
from dataclasses import replace

import pytest
from jsonschema import validate
from junitparser import Error, JUnitXml

import mazetool
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.redaction import redacted
from mazetool.grading.sheets import Item, Report, Sheet
from mazetool.grading.verdicts import Finding
from mazetool.records import NoAnswerError
from mazetool.reports.documents import gradebook, gradescope_results, json_report
from mazetool.reports.github import report_annotations, step_summary
from mazetool.reports.junit import junit_report
from mazetool.reports.text import terminal_report
from tests.helpers import POCKET

KEY = AnswerKey(mazetool.load(POCKET))


def sheet(found):
    own = [replace(found, spec=id) for id in "ab"]
    items = [Item(KEY, one, redacted(one, KEY, "hint", "en"), "hint") for one in own]
    return Sheet(found.submission, "", False, items, {"": 2}, "en")


OWN = [
    Finding("crashed", message="=it does not compile", review=True, submission="learner-1"),
    Finding("correct", called="walk", submission="learner-2"),
]
REPORT = Report(list(map(sheet, OWN)), [], [])


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(terminal_report(REPORT)),
        "\n".join(report_annotations(REPORT)),
        step_summary(REPORT).decode(),
        gradescope_results(REPORT).decode(),
    ],
    ids=["terminal", "annotations", "summary", "gradescope"],
)
def test_review_stands_apart_and_each_thing_is_said_once(text):
    assert (text.count("does not compile"), text.count("graded is walk")) == (1, 1)
    assert ("review" in text, "crashed" in text) == (True, False)


def test_json_and_junit():
    report = json.loads(json_report(REPORT))
    validate(report, mazetool.schema("report"))
    assert [(r["review"], r["called"]) for r in report["results"][1:3]] == [
        (True, ""),
        (False, "walk"),
    ]
    junit = junit_report(REPORT, {})
    found = [r for suite in JUnitXml.fromstring(junit) for case in suite for r in case.result]
    assert [(type(result), result.type) for result in found] == [(Error, "review")] * 2
    assert junit.count(b"graded is walk") == 1


def test_the_gradebook_leaves_a_grade_under_review_blank():
    _, review, right = csv.reader(gradebook(REPORT).decode().splitlines())
    assert review == ["learner-1", "", "", "", "2", "'=it does not compile"]
    assert right == ["learner-2", "1", "1", "2", "2", ""]


def test_feedback_none_keeps_review():
    error = NoAnswerError("secret", "crashed", review=True)
    judgement = redacted(Judge.of(None).no_answer(KEY, error), KEY, "none", "en")
    assert (judgement.review, judgement.message) == (True, "")
