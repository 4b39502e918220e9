"""A submission as source code: a project for each language, and the files that its code names."""

import os
import posixpath
from collections.abc import Collection, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from stat import S_IXUSR

from mazetool import limits
from mazetool.assignment.model import Part
from mazetool.files import decode_loosely, files_below
from mazetool.handins.contents import File, check_links, told_together
from mazetool.handins.decoding import decode
from mazetool.handins.hand_ins import STANDARD_INPUT, HandIn
from mazetool.handins.sources import Source, as_source, source_suffix
from mazetool.problems import refusal
from mazetool.records import NoAnswerError
from mazetool.runners.find.project import Project
from mazetool.runners.languages import HEADERS, SUFFIXES, WITH_HEADERS, language_of
from mazetool.runners.languages.language import Language
from mazetool.runners.support import joined
from mazetool.wording.phrases import phrase

_DATA_SUFFIXES = (".txt", ".csv", ".dat", ".in", ".json", ".maze", ".map")
_MOST_DATA_FILES = 20
_TOP = "submission/"
_CUT = "[… the rest is in the hand-in, and is too long to show]"


class Submission:
    """A hand-in, read as a program."""

    def __init__(self, hand_in: HandIn, spec_files: Collection[str] = ()) -> None:
        self.name, self.read, self._is_on_disk = hand_in.name, hand_in.read, not hand_in.download
        self._left_out = spec_files  # the teacher's own, which may lie in a learner's folder
        self.unread: list[str] = []
        self.tried: list[Source] = []  # the files of each program that was built

    def with_support(self, part: Part) -> Submission:
        """Return the submission as a part has it: with the teacher's files, if there are any."""
        if not part.support:
            return self
        projects, whole = self.projects.items(), copy(self)
        whole.projects = {joined(own, language, part): language for own, language in projects}
        return whole

    def listing(self, is_code: bool) -> list[tuple[str, str]]:
        """Return the names and texts to show the teacher, those that were tried first."""
        code = [source for p in self.projects for source in p.sources] if is_code else []
        texts = {source.name: source.text for source in [*self.tried, *code]}
        if not texts:
            files = [file for file in self.read(lambda name: True).files if _is_text(file.data)]
            texts = {file.name: decode(file.data) for file in files[: limits.SHOWN_FILES]}
        shown, room = [], limits.SHOWN_SOURCE_CHARACTERS
        for name, text in list(texts.items())[: limits.SHOWN_FILES]:
            shown.append((name, text if len(text) <= room else f"{text[:room]}\n{_CUT}"))
            room = max(room - len(text), 0)
        if len(texts) > len(shown):
            shown.append((f"{len(texts) - len(shown):,} more", _CUT))
        return shown

    def for_command(self) -> tuple[str, list[File]]:
        """Return the name that `--run` is given, of the one file or of a folder, and the files."""
        if self._is_on_disk:
            return self._as_it_lies()
        files, unread = self.read(lambda name: True)
        if not files:
            raise nothing_read(unread)
        files = [file._replace(name=_TOP + file.name) for file in files]
        return files[0].name if len(files) == 1 else _TOP, files

    def _as_it_lies(self) -> tuple[str, list[File]]:
        top, room, files = self.name, limits.PROGRAM_SCRATCH_BYTES, []
        base = os.path.basename(os.path.abspath(top))
        left_out = set(map(os.path.realpath, self._left_out))
        check_links(top, top)
        for path, name in files_below(top, []) if os.path.isdir(top) else [(top, "")]:
            check_links(path, top)
            if os.path.isfile(path) and os.path.realpath(path) not in left_out:
                if (room := room - os.path.getsize(path)) < 0:
                    limit = limits.PROGRAM_SCRATCH_BYTES // limits.MIB
                    message = phrase("the submission is over the limit of {limit} MiB", limit=limit)
                    raise nothing_read([message])
                data, mode = Path(path).read_bytes(), os.stat(path).st_mode
                files.append(File(Path(base, name).as_posix(), data, bool(mode & S_IXUSR)))
        return base, files

    @cached_property
    def projects(self) -> dict[Project, Language]:
        sources = self._sources()
        headers = [source for source in sources if source.suffix in HEADERS]
        by_language: dict[Language, list[Source]] = {}
        for source in sources:
            if source.suffix in SUFFIXES:
                by_language.setdefault(language_of(source.suffix), []).append(source)
        users = [language_of(suffix) for suffix in WITH_HEADERS] if headers else []
        for language in [user for user in users if user in by_language] or users[-1:]:
            by_language.setdefault(language, []).extend(headers)
        return {
            Project(found, language.grammar): language for language, found in by_language.items()
        }

    def _sources(self) -> list[Source]:
        files, self.unread = self.read(lambda name: source_suffix(name) in SUFFIXES + HEADERS)
        sources = []
        for file in files:
            try:
                sources.append(as_source(file))
            except NoAnswerError as error:
                self.unread.append(error.message)
        return sources

    def data_for(self, source: Source) -> dict[str, bytes]:
        """Return the data files that a source file names, under the paths that it uses."""
        if not any(suffix in source.text for suffix in _DATA_SUFFIXES):
            return {}

        def is_named(name: str) -> bool:
            return name.endswith(_DATA_SUFFIXES) and posixpath.basename(name) in source.text

        data: dict[str, bytes] = {}
        for name, content, _ in self.read(is_named).files[:_MOST_DATA_FILES]:
            parts = name.split("/")
            tails = ("/".join(parts[first:]) for first in range(len(parts)))
            data |= {tail: content for tail in tails if tail in source.text}
        return data


def nothing_read(reasons: Sequence[str]) -> NoAnswerError:
    """Return the error for files that could not be read or, with no reasons, for no source."""
    if not reasons:
        message = phrase("there is no source file ({suffixes})", suffixes=" ".join(SUFFIXES))
        return NoAnswerError(message, "missing", review=True)
    return NoAnswerError(told_together(reasons), review=True)


def _is_text(data: bytes) -> bool:
    return not data.startswith(b"%PDF") and "\0" not in decode_loosely(data[:4096])


def check_are_programs(paths: list[str], parts: Sequence[Part]) -> None:
    """Refuse paths that cannot be a class's programs."""
    if STANDARD_INPUT in paths:
        raise refusal("this submission cannot come from standard input; name its file")
    # One learner may hand in no code. If a whole class has not, the slip is the teacher's.
    needs_source = all(part.takes_programs and part.run is None for part in parts)
    opened = (Submission(HandIn(path)) for path in paths)
    if needs_source and len(paths) > 1 and not any(s.projects or s.unread for s in opened):
        message = f"no submission holds a source file ({' '.join(SUFFIXES)})"
        raise refusal(message, "for other languages, use --run")
