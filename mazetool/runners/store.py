"""The records of earlier runs, so that `grade` runs only what is new.

Each program has a file of two JSON lines: a checksum, and its records. The file's name is a stamp
of all that the program is made from, so a changed program finds no file.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from mazetool.assignment.model import Case
from mazetool.files import write_whole
from mazetool.folders.software import stamp_of
from mazetool.problems import MazetoolError
from mazetool.records import Call, NoAnswerError, Record
from mazetool.wording.phrases import Phrase

# Runs one maze, given as a Case. It also takes `from_entry` and `with_calls`.
Run = Callable[..., Record]

_SUFFIX = ".runs"
_UNBUILT = "unbuilt"  # stands in the place of the records, if the program does not compile


class Store:
    """A folder that only the teacher may read, since records tell of hidden mazes.

    Whatever cannot be read from it, or written to it, is only run again. Threads may share it.
    """

    def __init__(self, folder: str, is_forced: bool) -> None:
        """With `is_forced`, it is written and never read."""
        self.folder, self._is_forced = folder, is_forced
        self._used: set[str] = set()
        with suppress(OSError):
            Path(folder).mkdir(0o700, exist_ok=True)
            os.chmod(folder, 0o700)  # a copy may have lost its mode

    @contextmanager
    def kept(self, inputs: object, built: AbstractContextManager[Run]) -> Iterator[Run]:
        """Yield a Run that enters `built` only when it is asked for a record that is not kept."""
        name = stamp_of(inputs) + _SUFFIX
        self._used.add(name)
        old, new = self._read(name), dict[str, Any]()
        if _UNBUILT in old:
            raise _error_from(old[_UNBUILT])

        @cache
        def build() -> Run:
            try:
                return running.enter_context(built)
            except NoAnswerError as error:
                if error.will_recur:
                    self._write(name, {_UNBUILT: _plain_error(error)})
                raise

        def run(case: Case, from_entry: bool = False, with_calls: bool = False) -> Record:
            maze = [getattr(case.spec.maze, field.name) for field in fields(case.spec.maze)]
            key = stamp_of(maze, case.spec.strategy, case.is_hidden, from_entry, with_calls)
            if found := new.get(key) or old.get(key):
                new[key] = found
                return _record_from(found)
            record = build()(case, from_entry, with_calls)
            if record.failure is None or record.failure.will_recur:
                new[key] = _plain_record(record)
            return record

        with ExitStack() as running:
            yield run
        if new.keys() != old.keys():  # not before: a toolchain's fault may show only as it closes
            self._write(name, new)

    def sweep(self) -> None:
        """Remove the files of programs that this run did not ask for, and any half-written ones."""
        for file in Path(self.folder).glob("*"):
            if file.suffix in (_SUFFIX, ".part") and file.name not in self._used:
                with suppress(OSError):
                    file.unlink()

    def _read(self, name: str) -> dict[str, Any]:
        path = Path(self.folder, name)
        with suppress(OSError, ValueError, RecursionError):
            if self._is_forced:
                path.unlink()
            elif path.is_file():
                checksum, text = path.read_text("ascii").splitlines()
                if json.loads(checksum) == stamp_of(name, text):
                    return dict(json.loads(text))
        return {}

    def _write(self, name: str, records: dict[str, Any]) -> None:
        with suppress(MazetoolError, OSError, ValueError, RecursionError):
            text = json.dumps(records, separators=(",", ":"))
            lines = f'"{stamp_of(name, text)}"\n{text}\n'
            write_whole(os.path.join(self.folder, name), lines.encode())


def _plain_record(record: Record) -> dict[str, Any]:
    return record._asdict() | {
        "printed": record.printed.decode("latin-1"),
        "output": record.output.decode("latin-1"),
        "failure": record.failure and _plain_error(record.failure),
    }


def _record_from(plain: dict[str, Any]) -> Record:
    return Record(**plain)._replace(
        printed=plain["printed"].encode("latin-1"),
        output=plain["output"].encode("latin-1"),
        failure=plain["failure"] and _error_from(plain["failure"]),
        calls=[Call(tuple(cell), *rest) for cell, *rest in plain["calls"]],
    )


def _plain_error(error: NoAnswerError) -> list[Any]:
    return [_plain_text(error.message), error.verdict, error.lines, error.review]


def _error_from(plain: list[Any]) -> NoAnswerError:
    message, verdict, lines, review = plain
    return NoAnswerError(_text_from(message), verdict, lines and tuple(lines), review, True)


def _plain_text(text: Any) -> Any:
    """Keep a Phrase's sentence and facts, so that it can still be translated."""
    if not isinstance(text, Phrase):
        return text
    facts = {name: _plain_text(fact) for name, fact in text.facts.items()}
    return {"english": str(text), "sentence": text.sentence, "facts": facts}


def _text_from(plain: Any) -> Any:
    if not isinstance(plain, dict):
        return plain
    text = Phrase(plain["english"])
    text.sentence = plain["sentence"]
    text.facts = {name: _text_from(fact) for name, fact in plain["facts"].items()}
    return text
