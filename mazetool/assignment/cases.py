"""The mazes that an assignment file names."""

import os
from pathlib import PurePath

from mazetool.assignment.model import Case
from mazetool.problems import MazetoolError, Problem
from mazetool.spec import Spec, load
from mazetool.spec.discovery import find_specs
from mazetool.spec.document import Document, Where
from mazetool.wording import shorten

Entries = list[tuple[Where, str]]  # specs and folders as typed, and where


class Mazes:
    """Each file is read once, however many parts name it."""

    def __init__(self, document: Document) -> None:
        self.document, self.folder = document, os.path.dirname(document.path)
        self.problems: list[Problem] = []  # those in the mazes' own files
        self._specs: dict[str, Spec | None] = {}  # by real path, as the next is
        self._is_hidden: dict[str, bool] = {}  # what one part shows, no other can hide
        self._files: dict[str, str] = {}  # the real path of each id
        self._numbers: dict[bool, dict[str, int]] = {False: {}, True: {}}  # open, and hidden

    def cases(self, shown: Entries, hidden: Entries) -> tuple[Case, ...]:
        found: dict[str, Case] = {}
        for entries, is_hidden in ((shown, False), (hidden, True)):
            for where, entry in entries:
                for path in self._paths(where, entry):
                    if case := self._case(where, path, is_hidden):
                        found.setdefault(os.path.realpath(path), case)
        return tuple(found.values())

    def _paths(self, where: Where, entry: str) -> list[str]:
        try:
            files, problems = find_specs(os.path.join(self.folder, entry))
        except MazetoolError as error:
            files, problems = [], error.problems
        for problem in problems:
            hint = "name a spec or a folder of them, by its path from this file's folder"
            self.document.report(where, f"'{shorten(entry, 80)}': {problem.message}", hint)
        return [file.path for file in files]

    def _case(self, where: Where, path: str, is_hidden: bool) -> Case | None:
        real = os.path.realpath(path)
        id = PurePath(os.path.splitext(os.path.relpath(path, self.folder or "."))[0]).as_posix()
        if self._is_hidden.setdefault(real, is_hidden) != is_hidden:
            hint = "keep the hidden mazes in a folder that is not inside the open ones'"
            self.document.report(where, f"{id} is both an open maze and a hidden one", hint)
        if self._files.setdefault(id.casefold(), real) != real:
            self.document.report(where, f"two mazes have the id '{id}'", "rename one of the files")
        if real not in self._specs:
            try:
                self._specs[real] = load(path)
            except MazetoolError as error:
                self._specs[real] = None
                self.problems += error.problems
        spec = self._specs[real]
        numbers = self._numbers[is_hidden]
        number = numbers.setdefault(real, len(numbers) + 1)
        return Case(id, path, spec, is_hidden, number) if spec else None
