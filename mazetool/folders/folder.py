"""A folder that a command writes to."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from mazetool.files import AnyPath, Content, Inputs, absolute, create_folder, writing
from mazetool.folders.contents import checksum_of, looks_the_same
from mazetool.folders.drafts import Draft, Drafter
from mazetool.folders.record import Record, RecordedFile
from mazetool.problems import MazetoolError, Problem, refusal

FORCE_HINT = "move it, or add --force to write over it"


class Notice(NamedTuple):
    """A file that was removed or left over or, under --check, is not as it should be."""

    state: Literal["removed", "left over", "missing", "stale"]
    path: str
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.state}: {self.path}" + (f" ({self.reason})" if self.reason else "")


class OutputFolder:
    """Use it in a `with` block: `write` each file, and then `sweep` those no longer made.

    `maker` names the command and its view. `inputs` are safe even from `force`. `precious` files,
    such as specs, are replaced or removed only with `force`. With `check`, nothing is changed,
    and `notices` lists what would be. A worker gets the `drafter`, and returns its drafts.
    """

    def __init__(
        self,
        path: AnyPath,
        maker: str,
        inputs: Iterable[AnyPath] = (),
        *,
        force: bool = False,
        check: bool = False,
        precious: bool = False,
    ) -> None:
        if force and check:
            raise refusal("--check writes nothing, so it takes no --force")
        self.path, self.inputs = os.fspath(path), Inputs(inputs)
        self.force, self.check, self._prefix = force, check, os.path.join(self.path, "")
        self.drafter = Drafter(self.path, absolute(path), os.urandom(6).hex(), check)
        self.notices: list[Notice] = []
        self.maker, self._precious, self._record = maker, precious, Record(self.path or ".")
        self._names: set[str] = set()
        self._kept: set[str] = set()
        self._written: set[str] = set()
        self._real_folder = cache(os.path.realpath)
        self._way_to = cache(self._find_way_to)

    def __enter__(self) -> Self:
        if not self.check:
            create_folder(self.path)
        return self

    def __exit__(self, *_: object) -> None:
        if not self.check:
            self.drafter.discard(set(map(os.path.dirname, self._names - self._kept)))
            # A record that cannot be tidied is still right.
            with self._record.locked(), suppress(MazetoolError, OSError):
                self._record.compact(present=self._kept | self._written)

    def locate(self, name: str) -> str:
        return self._prefix + name

    def source(self, path: AnyPath) -> str:
        """Return an input's path from this folder, which is the same in a copy of the project."""
        if os.path.isdir(path):
            return self._way_to(os.fspath(path))
        folder, name = os.path.split(path)
        return f"{self._way_to(folder)}/{name}"

    def claim(self, names: Iterable[str]) -> None:
        """Mark files as still wanted, so that they are not swept even if they cannot be written."""
        self._names.update(names)

    def release(self, names: Iterable[str]) -> None:
        self._names.difference_update(names)

    def write(self, name: str, content: Content, source: str = "") -> None:
        """Write one file, or raise MazetoolError if another is in its way."""
        self.claim([name])
        draft = self.drafter.draft(name, content)
        with self._locked():
            self._accept(draft, source)

    def accept_all(
        self, drafts: Sequence[Draft], source: str, stamp: str, report: object
    ) -> tuple[list[str], list[Problem]]:
        """Put drafts in place, and return their names and what went wrong.

        With a `stamp` of all that they were made from, a later run can `keep` them.
        """
        names, problems = [], list[Problem]()
        receipt = [{draft.name: draft.size for draft in drafts}, report]
        with self._locked():
            for draft in drafts:
                try:
                    self._accept(draft, source, stamp, receipt if draft is drafts[0] else None)
                    names.append(draft.name)
                    self._written.add(draft.name)
                except MazetoolError as error:
                    problems += error.problems
        return names, problems

    @cached_property
    def stamped(self) -> dict[str, list[RecordedFile]]:
        """What earlier runs wrote, by stamp. `force` and `check` trust none of it."""
        return {} if self.force or self.check else self._record.stamped()

    def keep(self, stamp: str) -> tuple[list[str], Any] | None:
        """If all the files of a stamp are as they were written, return their names and report."""
        entries = {entry.name: entry for entry in self.stamped.get(stamp, ())}
        match [entry.receipt for entry in entries.values() if entry.receipt]:
            case [[dict(sizes), report]] if sizes.keys() == entries.keys() and all(
                checksum_of(self.locate(name), size) == entries[name].checksum
                for name, size in sizes.items()
            ):
                self.claim(sizes)
                self._kept.update(sizes)
                return list(sizes), report
        return None

    @contextmanager
    def all_or_none(self, files: Iterable[tuple[str, Content]], hint: str) -> Iterator[list[str]]:
        """Write files that must agree. If one fails, or the block does, the old ones are put back.

        It gives their names. `hint` says what to do about a file that someone has changed.
        """
        drafts = []
        for name, content in files:
            self.claim([name])
            drafts.append(self.drafter.draft(name, content))
        with self._record.locked(), ExitStack() as undo:
            for draft in drafts:
                self._check_replaceable(self.locate(draft.name), draft, hint)
            for draft in drafts:
                path, aside = self.locate(draft.name), f"{draft.partial}-old.part"
                if had_one := os.path.islink(path) or os.path.isfile(path):
                    with writing(path):
                        os.replace(path, aside)
                    undo.callback(os.replace, aside, path)
                self._accept(draft)
                if not had_one:
                    undo.callback(os.remove, path)
            yield [draft.name for draft in drafts]
            undo.pop_all()

    def sweep(
        self,
        formats: Collection[str] | None,
        covers: Callable[[RecordedFile], bool] = lambda _: True,
    ) -> None:
        """Remove this maker's files that this run covers and did not make. None is any format."""
        with self._record.locked():
            old = [
                entry
                for entry in self._record.entries(but=self._names)
                if entry.maker == self.maker
                and (formats is None or entry.name.rpartition(".")[2] in formats)
                and covers(entry)
            ]
            # Where letter case does not count, an old name can be that of a new file.
            new = Inputs(map(self.locate, self._names if old else ()))
            for entry in old:
                path = self.locate(entry.name)
                if self._is_inside(path) and path not in new and path not in self.inputs:
                    self.notices.append(self._remove(path, entry))

    def unchecked(self) -> list[str]:
        """List the recorded files that a check has neither compared nor found left over."""
        if not self.check:
            return []
        noticed = {notice.path for notice in self.notices}
        paths = (self.locate(entry.name) for entry in self._record.entries(but=self._names))
        return [path for path in paths if path not in noticed]

    def _locked(self) -> AbstractContextManager[None]:
        return nullcontext() if self.check else self._record.locked()

    def _accept(self, draft: Draft, source: str = "", stamp: str = "", receipt: Any = None) -> None:
        path = self.locate(draft.name)
        if self.check:
            self.inputs.protect(path)
            if not draft.is_current:
                self.notices.append(Notice("stale" if os.path.lexists(path) else "missing", path))
            return
        with writing(path):
            self._check_replaceable(path, draft, FORCE_HINT)
            self._record.add(
                RecordedFile(draft.name, draft.checksum, self.maker, source, stamp, receipt)
            )
            os.replace(draft.partial, path)

    def _check_replaceable(self, path: str, draft: Draft, hint: str) -> None:
        if not os.path.lexists(path):
            return
        self.inputs.protect(path)
        if self.force or os.path.isdir(path):
            return
        found = checksum_of(path)
        if found == draft.checksum:
            return
        if self._precious:
            raise refusal("this file exists already", hint, path)
        if found and self._record.holds(draft.name, found):
            return
        if not (found and looks_the_same(path, Path(draft.partial).read_bytes)):
            raise refusal("mazetool did not write this file, or it was changed", hint, path)

    def _remove(self, path: str, entry: RecordedFile) -> Notice:
        if checksum_of(path) != entry.checksum:
            return Notice("left over", path, "it was changed, so it is yours to remove")
        if self.check:
            return Notice("left over", path)
        if self._precious and not self.force:
            return Notice("left over", path, "--force removes it")
        try:
            os.remove(path)
        except OSError as error:
            return Notice("left over", path, f"cannot remove it: {error.strerror}")
        return Notice("removed", path)

    def _is_inside(self, path: str) -> bool:
        """Whether a recorded file is in this folder. Someone else's record can name any file."""
        return Path(os.path.realpath(path)).is_relative_to(self._real_folder(self.path))

    def _find_way_to(self, folder: str) -> str:
        end, start = (os.path.splitdrive(self._real_folder(p))[1] for p in (folder, self.path))
        return str(os.path.relpath(end, start)).replace(os.sep, "/")
