"""A course site's download, or a plain folder or zip -> its learners, each with their files."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, NamedTuple

import yaml

from mazetool import limits
from mazetool.grading.verdicts import NoAnswerError
from mazetool.handins.contents import READ_FAULTS, Contents, read_files
from mazetool.handins.decoding import decode
from mazetool.handins.listing import Entry, entries_of
from mazetool.handins.sites import BLACKBOARD, GRADESCOPE, PLAIN, Label, Site, plain_label, site_of
from mazetool.handins.sources import source_suffix
from mazetool.problems import refusal
from mazetool.spec.libyaml import text_loader

_METADATA = "submission_metadata.yml"
_RECEIPT = re.compile(r"^[^:：\n]+[:：]\s*(.+?)\s*\(([^()\s]+)\)\s*$", re.MULTILINE)
_UPLOADED_AGAIN = re.compile(r"-\d+(?=\.\w+$)")

_Labelled = list[tuple[Label, Entry]]


class Learner(NamedTuple):
    id: str
    name: str
    is_late: bool
    return_folder: str
    attempt: str
    files: dict[str, Entry]  # by the learner's own name for each
    is_labelled: bool = True  # if not, its id is merely the name of an entry

    def read(self, wanted: Callable[[str], bool]) -> Contents:
        return read_files({name: e.open for name, e in self.files.items() if e.open}, wanted)

    def checksum(self) -> str:
        """A digest of the files' names and bytes, as far as the limits let them be read."""
        digest, room = hashlib.sha256(), limits.UNPACKED_BYTES
        for name, entry in sorted(self.files.items())[: limits.SUBMISSION_ENTRIES]:
            own = hashlib.sha256()
            with suppress(NoAnswerError, OSError, *READ_FAULTS):
                if entry.open:
                    with entry.open() as stream:
                        while chunk := stream.read(min(room, limits.MIB)):
                            own.update(chunk)
                            room -= len(chunk)
            digest.update(ascii(name).encode() + own.digest())
        return digest.hexdigest()[:16]


class Download(NamedTuple):
    site: Site
    learners: list[Learner]
    strays: list[str]  # entries that fit no learner


def _is_source(name: str) -> bool:
    return bool(source_suffix(name))


@contextmanager
def opened(
    paths: Sequence[str],
    out: str,
    late: Sequence[str] = (),
    is_work: Callable[[str], bool] = _is_source,
) -> Iterator[Download]:
    """Several downloads are one class. Unless dates say otherwise, the later one is the newer."""
    with ExitStack() as files:
        paths = [*paths, *late]
        downloads = [_download(path, entries_of(path, files, out)) for path in paths]
        learners: dict[str, Learner] = {}
        for path, download in zip(paths, downloads, strict=True):
            for learner in download.learners:
                learner = learner._replace(is_late=learner.is_late or path in late)
                earlier = learners.setdefault(learner.id, learner)
                if earlier is not learner and download.site is PLAIN:
                    hint = (
                        "each entry of a folder or zip is one learner, so name the class's folder"
                    )
                    raise refusal(f"'{learner.id}' is in another of the hand-ins too", hint, path)
                learners[learner.id] = max(learner, earlier, key=lambda one: one.attempt)
        sites = list(dict.fromkeys(d.site for d in downloads if d.site is not PLAIN))
        if len(sites) > 1:
            raise refusal(f"these downloads are from {sites[0].name} and from {sites[1].name}")
        in_order = sorted(learners.values(), key=lambda one: (one.name.casefold(), one.id))
        yield Download([*sites, PLAIN][0], in_order, [s for d in downloads for s in d.strays])


def _download(path: str, entries: list[Entry]) -> Download:
    site, entries = _unwrapped(entries, is_a_zip=not os.path.isdir(path))
    labelled: _Labelled = []
    strays = []
    for entry in entries:
        top, is_folder = entry.parts[0], len(entry.parts) > 1 or not entry.open
        label = plain_label(top, is_folder) if site is PLAIN else site.label(top)
        if label and top != "..":
            labelled.append((label, entry))
        elif top != _METADATA:
            strays.append(top)
    if site is BLACKBOARD:
        labelled = _by_user_name(labelled)
    if site is GRADESCOPE:
        labelled = _by_submitter(labelled, entries, strays, path)
    by_id: dict[str, _Labelled] = {}
    for label, entry in labelled:
        by_id.setdefault(label.id, []).append((label, entry))
    return Download(site, list(map(_learner, by_id.values())), list(dict.fromkeys(strays)))


def _unwrapped(entries: list[Entry], is_a_zip: bool) -> tuple[Site, list[Entry]]:
    """Unpacking a download, or zipping a folder, puts one more folder around it."""
    levels = [entries]
    while True:
        tops = {entry.parts[0] for entry in levels[-1]}
        if (site := GRADESCOPE if _METADATA in tops else site_of(tops)) is not PLAIN:
            return site, levels[-1]
        inner = [entry.below() for entry in levels[-1] if len(entry.parts) > 1]
        if len(tops) > 1 or not inner:
            return PLAIN, levels[1 if is_a_zip and len(levels) > 1 else 0]
        levels.append(inner)


def _learner(labelled: _Labelled) -> Learner:
    attempt = max(label.attempt for label, _ in labelled)
    latest = [pair for pair in labelled if pair[0].attempt in (attempt, "")]
    uploads = {label.file for label, _ in latest}
    files: dict[str, Entry] = {}
    for label, entry in sorted(latest, key=lambda pair: pair[0].upload):
        name = "/".join(entry.parts[1:]) or label.file
        if label.upload:
            name = _as_first_named(name, uploads)
        elif name in files:
            name = "/".join(entry.parts)
        if name and entry.open:
            files[name] = entry
    label = latest[0][0]
    is_late = any(label.is_late for label, _ in latest)
    return Learner(label.id, label.name, is_late, label.return_folder, attempt, files)


def _as_first_named(name: str, uploads: set[str]) -> str:
    """Canvas calls a second Maze.java Maze-1.java. But part-1.py beside part-2.py was meant."""
    first = _UPLOADED_AGAIN.sub("", name)
    alike = [other for other in uploads if _UPLOADED_AGAIN.sub("", other) == first]
    return first if len(alike) == 1 or first in uploads else name


def _by_user_name(labelled: _Labelled) -> _Labelled:
    """A receipt has the learner's names. Without one, the title is what all entries begin with."""
    stems = list({label.id for label, _ in labelled})
    shared = os.path.commonprefix(stems) if len(stems) > 1 else stems[0]  # noqa: RUF071
    names = {stem: (stem[shared.rfind("_") + 1 :], "") for stem in stems}
    for label, entry in labelled:
        found = None if label.file else _RECEIPT.search(_text_of(entry))
        if found and label.id.endswith(f"_{found[2]}"):
            names[label.id] = found[2], found[1]
    return [
        (label._replace(id=names[label.id][0], name=names[label.id][1]), e) for label, e in labelled
    ]


def _by_submitter(
    labelled: _Labelled, entries: list[Entry], strays: list[str], path: str
) -> _Labelled:
    """Each member of a group is a learner, with the group's files."""
    try:
        text = _text_of(next(entry for entry in entries if entry.parts == (_METADATA,)))
        metadata = yaml.load(text, text_loader())  # which keeps 0012345 as it is
        people = {folder: _submitters(folder, about) for folder, about in metadata.items()}
    except (yaml.YAMLError, AttributeError, LookupError, TypeError, StopIteration):
        raise refusal(f"its {_METADATA} cannot be read", "export it again", path) from None
    strays += [label.id for label, _ in labelled if not people.get(label.id)]
    everyone = [(person, Entry((folder,))) for folder in people for person in people[folder]]
    return everyone + [(p, entry) for label, entry in labelled for p in people.get(label.id, ())]


def _submitters(folder: str, about: dict[str, Any]) -> list[Label]:
    attempt = folder.rpartition("_")[2].zfill(20)
    return [
        Label(str(who.get(":sid") or who.get(":email") or folder), str(who[":name"]), "", attempt)
        for who in about[":submitters"]
    ]


def _text_of(entry: Entry) -> str:
    with suppress(NoAnswerError, OSError, *READ_FAULTS):
        if entry.open:
            with entry.open() as stream:
                return decode(stream.read(limits.FILE_BYTES))
    return ""
