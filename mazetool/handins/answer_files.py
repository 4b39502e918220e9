"""Finding learners' files. They are not trusted: a link may lead to the key, a pipe may block."""

import os
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from mazetool import limits
from mazetool.files import files_below, read_bytes
from mazetool.problems import MazetoolError, Problem, SpecError, refusal
from mazetool.records import NoAnswerError
from mazetool.spec.discovery import SUFFIXES
from mazetool.wording import shorten
from mazetool.wording.lists import all_of
from mazetool.wording.phrases import phrase

STANDARD_INPUT = "-"


class AnswerFile(NamedTuple):
    submission: str
    paths: list[str]  # those that claim to answer one maze; it takes exactly one
    is_named: bool = False  # by the teacher, on the command line

    def read(self) -> bytes:
        if len(self.paths) != 1:
            raise no_one_answer(self.paths)
        (path,) = self.paths
        if path == STANDARD_INPUT:
            return sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        is_pipe = self.is_named and Path(path).is_fifo()  # as from the shell's <(command)
        if not is_pipe:
            check_links(path, self.submission)
            if not os.path.isfile(path):
                raise NoAnswerError(phrase("this is not a regular file"))
        if path.lower().endswith(SUFFIXES):
            raise NoAnswerError(phrase("this is a YAML file, not a program's output"))
        try:
            return read_bytes(path)
        except SpecError:
            limit = limits.FILE_BYTES // limits.MIB
            raise NoAnswerError(
                phrase("the file is over the limit of {limit} MiB", limit=limit)
            ) from None
        except MazetoolError as error:
            reason = error.problems[0].message.partition(": ")[2]  # the system's own words
            raise NoAnswerError(phrase("cannot read this file: {reason}", reason=reason)) from None


def no_one_answer(paths: list[str]) -> NoAnswerError:
    if not paths:
        return NoAnswerError(phrase("there is no file for this maze"), "missing")
    names = all_of([shorten(os.path.basename(path)) for path in paths[:5]])
    return NoAnswerError(phrase("several files answer this maze: {names}; keep one", names=names))


def check_links(path: str, submission: str) -> None:
    """Refuse a link that leads out of the submission, as any does that is the submission."""
    submission = os.path.normpath(submission)
    if os.path.islink(submission) or (
        os.path.islink(path)
        and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(submission))
    ):
        raise NoAnswerError(
            phrase("this is a link that leads out of the submission; it was not followed")
        )


def check_named(paths: list[str], problems: list[Problem]) -> list[str]:
    """The paths that exist, each once. A spec among them is the teacher's slip."""
    found = []
    for path in dict.fromkeys(paths):
        if path.lower().endswith(SUFFIXES) and not os.path.isdir(path):
            hint = "to check several specs, name their folder: mazetool check specs/"
            raise refusal("this is a spec, but it stands where an answer should", hint, path)
        if path == STANDARD_INPUT or os.path.lexists(path):
            found.append(path)
        else:
            problems.append(Problem(path, "there is no such file or folder"))
    return found


def for_one_maze(paths: list[str], spec_path: str, problems: list[Problem]) -> list[AnswerFile]:
    """Each file, and each file below a folder, is one submission."""
    found: dict[str, AnswerFile] = {}
    for given in paths:
        if not os.path.isdir(given):
            found[given] = AnswerFile(given, [given], is_named=True)
            continue
        for path, name in files_below(given, problems):
            if not name.endswith(SUFFIXES) or os.path.realpath(path) != os.path.realpath(spec_path):
                found.setdefault(path, AnswerFile(path, [path]))
    return list(found.values())


def for_many_mazes(folder: str, ids: list[str], problems: list[Problem]) -> list[AnswerFile]:
    """The folder is one submission, which holds ID.* for each maze."""
    if not os.path.isdir(folder):
        hint = "give one spec for answer files, or --call or --run for programs"
        raise refusal(
            "with a folder of specs, each submission is a folder of answers", hint, folder
        )
    by_id = defaultdict(list)
    for path, name in files_below(folder, problems):
        if not name.lower().endswith(SUFFIXES):
            by_id[os.path.splitext(name)[0].casefold()].append(path)
    return [AnswerFile(folder, by_id[id.casefold()]) for id in ids]
