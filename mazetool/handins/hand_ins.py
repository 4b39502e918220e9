"""A hand-in, and its answer files. None is trusted: a link may lead to the key, a pipe block."""

import os
import posixpath
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazetool import limits
from mazetool.files import files_below, read_bytes
from mazetool.handins.contents import (
    ARCHIVES,
    Contents,
    Reader,
    check_links,
    read_contents,
    told_together,
)
from mazetool.problems import MazetoolError, Problem, SpecError, refusal
from mazetool.records import NoAnswerError
from mazetool.spec.discovery import SUFFIXES
from mazetool.wording import shorten
from mazetool.wording.lists import all_of
from mazetool.wording.phrases import phrase

STANDARD_INPUT = "-"
_SOURCE_CODE = phrase("this is source code, not its output; a teacher runs it with --call")


class AnswerFile(NamedTuple):
    name: str  # within the hand-in
    path: str  # as a report names it
    read: Callable[[], bytes]


class HandIn(NamedTuple):
    """One learner's files: those at the path `name`, or those that `download` reads."""

    name: str
    download: Reader | None = None
    may_be_a_pipe: bool = False  # the teacher named it, as the shell's <(command) does

    def read(self, wanted: Callable[[str], bool]) -> Contents:
        return self.download(wanted) if self.download else read_contents(self.name, wanted)

    def answer_files(self, ids: Sequence[str]) -> list[AnswerFile]:
        """Return the files that may answer these mazes. Those on disk are not read yet."""
        top = self.name
        if self.download or top.lower().endswith(ARCHIVES):
            files, unread = self.read(partial(is_answer_to, ids))
            if unread and not files:
                raise NoAnswerError(told_together(unread), review=True)
            return [AnswerFile(file.name, top, partial(bytes, file.data)) for file in files]
        if not os.path.isdir(top):
            read = partial(_read_path, top, top, self.may_be_a_pipe)
            return [AnswerFile(os.path.basename(top), top, read)]
        found, problems = [], list[Problem]()
        for path, name in files_below(top, problems):
            if name.lower().endswith(ARCHIVES):
                with suppress(NoAnswerError):
                    check_links(path, top)
                    found += HandIn(path).answer_files(ids)
            elif not name.lower().endswith(SUFFIXES):
                found.append(AnswerFile(name, path, partial(_read_path, path, top, False)))
        if problems:
            message = phrase("cannot read this file: {reason}", reason=str(problems[0]))
            raise NoAnswerError(message, review=True)
        return found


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


def each_file(paths: list[str], spec_path: str, problems: list[Problem]) -> list[str]:
    """Return each file, and each file below a folder, but not the spec itself."""
    found = []
    for given in paths:
        below = files_below(given, problems) if os.path.isdir(given) else [(given, "")]
        found += [
            path
            for path, name in below
            if not name.endswith(SUFFIXES) or os.path.realpath(path) != os.path.realpath(spec_path)
        ]
    return list(dict.fromkeys(found))


def is_answer_to(ids: Sequence[str], name: str) -> bool:
    """Say whether a file's name lets it answer one of these mazes. Any may answer a lone maze."""
    return len(ids) == 1 or _stem(name) in (posixpath.basename(id).casefold() for id in ids)


def answers_to(ids: Sequence[str], files: list[AnswerFile]) -> Iterator[list[AnswerFile]]:
    """Yield the files named for each maze. Of several, those in a folder of its name count."""
    by_stem: dict[str, list[AnswerFile]] = {}
    for file in files:
        by_stem.setdefault(_stem(file.name), []).append(file)
    paths = [f"/{id}".casefold() for id in ids]
    stems = [posixpath.basename(path) for path in paths]
    uses = Counter(stems)
    for path, stem in zip(paths, stems, strict=True):
        named = by_stem.get(stem, [])
        exact = [file for file in named if _without_suffix(file.name) == path]
        placed = [file for file in named if _without_suffix(file.name).endswith(path)]
        is_shared = uses[stem] > 1
        yield exact or placed or ([] if is_shared else named) or (files if len(ids) == 1 else [])


def read_one(files: list[AnswerFile]) -> bytes:
    """Read the one file that answers a maze, or raise NoAnswerError."""
    if not files:
        raise NoAnswerError(phrase("there is no file for this maze"), "missing")
    if len(files) > 1:
        names = all_of([shorten(posixpath.basename(file.name)) for file in files[:5]])
        raise NoAnswerError(
            phrase("several files answer this maze: {names}; keep one", names=names)
        )
    if files[0].name.endswith((".java", ".py")):
        raise NoAnswerError(_SOURCE_CODE)
    return files[0].read()


def _read_path(path: str, hand_in: str, may_be_a_pipe: bool) -> bytes:
    if path == STANDARD_INPUT:
        return sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    if not (may_be_a_pipe and Path(path).is_fifo()):
        check_links(path, hand_in)
        if not os.path.isfile(path):
            raise NoAnswerError(phrase("this is not a regular file"))
    if path.lower().endswith(SUFFIXES):
        raise NoAnswerError(phrase("this is a YAML file, not a program's output"))
    try:
        return read_bytes(path)
    except SpecError:
        limit = limits.FILE_BYTES // limits.MIB
        message = phrase("the file is over the limit of {limit} MiB", limit=limit)
    except MazetoolError as error:
        reason = error.problems[0].message.partition(": ")[2]  # the system's own words
        message = phrase("cannot read this file: {reason}", reason=reason)
    raise NoAnswerError(message)


def _without_suffix(name: str) -> str:
    return posixpath.splitext(f"/{name}".casefold())[0]


def _stem(name: str) -> str:
    return posixpath.basename(_without_suffix(name))
