"""A small class whose hand-ins are answer files, so that grading it takes no time."""

import csv
from itertools import count
from pathlib import Path

import mazetool
from tests.commands.downloads import zipped
from tests.helpers import write

# Each maze is worth 5 points.
ANSWERS = {
    10: {"a.txt": "RR", "b.txt": "DD"},
    5: {"a.txt": "RR", "b.txt": "D"},
    0: {"a.txt": "R", "b.txt": "D"},
    "review": {"work.zip": "cut short"},
}


def set_assignment(title="Week 5", more="", path="a.yaml"):
    write("mazes/a.yaml", "grid: S.E")
    write("mazes/b.yaml", "grid: |\n  S\n  .\n  E")
    write(path, f"assignment: {title}\nmazes: mazes\npoints: 10\naccept: valid\n{more}")


def download(work, path="download.zip", is_canvas=False):
    """Zip a download. `work` gives what each entry earns, by its name."""
    attachments = count(99817)
    files = {
        f"{entry}_{next(attachments)}_{name}" if is_canvas else f"{entry}/{name}": answer
        for entry, earns in work.items()
        for name, answer in ANSWERS[earns].items()
    }
    return write(path, zipped(files))


def grade(work, roster=None, **options):
    handins = download(work, is_canvas=str(roster).startswith("Student,ID"))
    roster = roster if isinstance(roster, Path | None) else write("roster.csv", roster)
    return mazetool.grade("a.yaml", handins, roster=roster, **options)


def rows(path="graded/upload/grades.csv"):
    if not Path(path).exists():
        return []
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines(keepends=True)))[1:]


def uploaded():
    """Return the last cell of each row of the upload, by its first."""
    return {row[0]: row[-1] for row in rows()}


def decide(*lines):
    write("graded/decisions.csv", "\n".join(["id,mark,adjust,comment,roster id", *lines]))
