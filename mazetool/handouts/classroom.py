"""A template repository for GitHub Classroom. It is made of the handout, so it holds no secret."""

from collections.abc import Mapping

from mazetool.handouts.autograder import WHEEL, wheel_bytes
from mazetool.handouts.homework import Homework
from mazetool.handouts.text_files import filled
from mazetool.problems import refusal


def template_files(homework: Homework, handout: Mapping[str, bytes]) -> dict[str, bytes]:
    """Add to the handout a workflow that checks the open mazes, and the mazetool that it runs."""
    if not homework.open_copy:
        message = "--classroom checks programs on the open mazes, and this assignment has none"
        raise refusal(message, "give it `mazes` and a `call` or `input`, or leave out --classroom")
    wheel = f".github/{WHEEL}"  # grading passes over a folder whose name starts with a dot
    workflow = filled("workflow.yml", homework.lang, wheel=wheel)
    return {**handout, wheel: wheel_bytes(), ".github/workflows/mazes.yml": workflow}
