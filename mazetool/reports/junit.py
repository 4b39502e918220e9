"""JUnit XML: a suite for each submission, and a case for each maze."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mazetool.grading.sheets import Report
from mazetool.grading.verdicts import Judgement
from mazetool.problems import printable
from mazetool.reports.text import called_note, explanation


def junit_report(report: Report, pictures: Mapping[tuple[str, str], str]) -> bytes:
    root = Element("testsuites", name="mazetool")
    for submission, judgements in report.by_submission().items():
        suite = SubElement(root, "testsuite", name=printable(submission))
        if report.confinement:
            properties = SubElement(suite, "properties")
            SubElement(properties, "property", name="confinement", value=report.confinement)
        for judgement in judgements:
            _add_case(suite, judgement, pictures.get((submission, judgement.label)))
        if note := called_note(judgements):
            SubElement(suite, "system-out").text = note
    if report.problems:  # so that a run with a broken spec does not show as green
        suite = SubElement(root, "testsuite", name="specs")
        case = SubElement(suite, "testcase", classname="specs", name="every maze was checked")
        error = SubElement(case, "error", message="some mazes could not be checked")
        error.text = "\n".join(map(str, report.problems))
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _add_case(suite: Element, judgement: Judgement, picture: str | None) -> None:
    submission = printable(judgement.submission)
    case = SubElement(
        suite,
        "testcase",
        classname=submission.replace(".", "_"),  # Jenkins splits it at the last dot
        name=f"{submission}: {printable(judgement.label)}",  # GitLab keeps one case of each name
        file=printable(judgement.file or judgement.submission),
    )
    if judgement.verdict != "correct":
        kind = judgement.status
        tag = "error" if kind in ("crashed", "timeout", "review") else "failure"
        message = printable(judgement.message or kind)
        SubElement(case, tag, type=kind, message=message).text = explanation(judgement)
    if picture:
        SubElement(case, "system-out").text = f"[[ATTACHMENT|{printable(picture)}]]"
