"""A course site's download, or a plain folder or archive -> its learners, each with their files."""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from mazetool.handins import attempts
from mazetool.handins.attempts import NameTest, Upload, files_of, holds_work
from mazetool.handins.contents import Contents
from mazetool.handins.listing import Entry, entries_of
from mazetool.handins.owners import by_user_name, submitters
from mazetool.handins.sites import (
    BLACKBOARD,
    CANVAS,
    GRADESCOPE,
    PLAIN,
    SITES_OWN,
    Label,
    Site,
    is_from_canvas,
    plain_label,
    site_of,
)
from mazetool.handins.sources import is_source
from mazetool.problems import refusal


class Learner(NamedTuple):
    id: str
    name: str
    is_late: bool
    return_folder: str
    files: dict[str, Entry]  # by the learner's own name for each
    is_labelled: bool = True  # if not, its id is merely the name of an entry

    def read(self, wanted: NameTest) -> Contents:
        return attempts.contents_of(self.files, wanted)

    def checksum(self) -> str:
        return attempts.checksum(self.files)


class Download(NamedTuple):
    site: Site
    learners: list[Learner]
    strays: list[str]  # entries that fit no learner, and hold no work


@contextmanager
def opened(
    paths: Sequence[str], out: str, late: Sequence[str] = (), is_work: NameTest = is_source
) -> Iterator[Download]:
    """Open several downloads as one class. The work in those named in `late` is late."""
    named = [*paths, *late]
    with ExitStack() as files:
        site, listings = _layout(named, [entries_of(path, files, out) for path in named], is_work)
        if site is PLAIN:
            _check_are_classes(paths, listings)
        uploads, unplaced = list[Upload](), list[Upload]()
        for number, (path, entries) in enumerate(zip(named, listings, strict=True)):
            for label, entry in _labels(site, entries, path):
                upload = Upload(label or _unlabelled(entry), entry, number, number >= len(paths))
                (uploads if label else unplaced).append(upload)
        if site is BLACKBOARD:
            uploads = by_user_name(uploads)
        learners = {}
        for own in _grouped(uploads, lambda upload: upload.label.id):
            proved, doubted = _of_one_person(own, is_work)
            unplaced += [upload._replace(label=_unlabelled(upload.entry)) for upload in doubted]
            if proved:
                learners[own[0].label.id] = _learner(proved, site, is_work)
        strays = []
        for own in _grouped(unplaced, lambda upload: (upload.label.id, upload.download)):
            if own[0].label.id != ".." and holds_work(own, is_work):
                _add_apart(_learner(own, PLAIN, is_work), named[own[0].download], learners)
            else:
                strays.append(own[0].label.id)
        in_order = sorted(learners.values(), key=lambda one: (one.name.casefold(), one.id))
        yield Download(site, in_order, list(dict.fromkeys(strays)))


def _layout(
    paths: list[str], listings: list[list[Entry]], is_work: NameTest
) -> tuple[Site, list[list[Entry]]]:
    """Return the downloads' site, and the entries of each without any folder around them all."""
    sites, unwrapped = [], list[list[Entry]]()
    for path, entries in zip(paths, listings, strict=True):
        site, inner = _unwrapped(entries, is_an_archive=not os.path.isdir(path))
        if site is not PLAIN and site not in sites:
            sites.append(site)
        is_further = site is PLAIN and unwrapped and inner is not entries
        keeps_folder = is_further and _is_one_learner(entries, unwrapped[0], is_work)
        unwrapped.append(entries if keeps_folder else inner)
    if CANVAS in sites and not is_from_canvas({e.parts[0] for own in unwrapped for e in own}):
        sites.remove(CANVAS)
    if len(sites) > 1:
        raise refusal(f"these downloads are from {sites[0].name} and from {sites[1].name}")
    return [*sites, PLAIN][0], unwrapped


def _unwrapped(entries: list[Entry], is_an_archive: bool) -> tuple[Site, list[Entry]]:
    """Unpacking a download, or zipping a folder, puts one more folder around it."""
    levels = [entries]
    while True:
        tops = {entry.parts[0] for entry in levels[-1]}
        if (site := site_of(tops)) is not PLAIN:
            return site, levels[-1]
        inner = _inside(levels[-1])
        if len(tops) > 1 or not inner:
            return PLAIN, levels[1 if is_an_archive and len(levels) > 1 else 0]
        levels.append(inner)


def _is_one_learner(folder: list[Entry], first: list[Entry], is_work: NameTest) -> bool:
    """Tell whether a further archive's only folder is a learner's, and not around more of them.

    The ids in the first download decide. Failing that, it is a learner's if work lies loose in
    it, unless it could be several learners' files, as loose as those of the first download.
    """

    def has_loose_work(entries: list[Entry]) -> bool:
        return any(len(e.parts) == 1 and e.open and is_work(e.parts[0]) for e in entries)

    known, inner = _plain_ids(first), _inside(folder)
    if not known.isdisjoint(_plain_ids(folder)):
        return True
    could_be_several = len(_plain_ids(inner)) > 1 and has_loose_work(first)
    return known.isdisjoint(_plain_ids(inner)) and has_loose_work(inner) and not could_be_several


def _check_are_classes(paths: Sequence[str], listings: list[list[Entry]]) -> None:
    """Refuse learners' own folders, named one by one: they hold the same names as each other."""
    ids = [_plain_ids(entries) for entries in listings]
    for number, (path, own) in enumerate(zip(paths, ids, strict=False)):
        repeats_the_only_one = number and len(ids[0]) == 1 and ids[0] <= own
        if own and (own in ids[:number] or repeats_the_only_one):
            repeated = min(ids[0] if repeats_the_only_one else own)
            hint = (
                "each entry of a folder or zip is one learner, so name the class's folder;"
                " of two downloads of one class, name only the newer"
            )
            raise refusal(f"'{repeated}' is in another of the hand-ins too", hint, path)


def _labels(site: Site, entries: list[Entry], path: str) -> Iterator[tuple[Label | None, Entry]]:
    """Pair each entry with its owner, if its name gives one. A group's is paired with each."""
    people = submitters(entries, path) if site is GRADESCOPE else {}
    yield from ((person, Entry((folder,))) for folder in people for person in people[folder])
    for entry in entries:
        top = entry.parts[0]
        if top == "..":
            yield None, entry
        elif site is PLAIN:
            yield plain_label(top, entry.is_in_a_folder), entry
        elif top not in SITES_OWN:
            owners = people.get(top) if site is GRADESCOPE else [site.label(top)]
            yield from ((owner, entry) for owner in owners or [None])


def _of_one_person(uploads: list[Upload], is_work: NameTest) -> tuple[list[Upload], list[Upload]]:
    """Split one id's entries into the proved and the doubted. Two names may be two people."""
    if len({upload.label.name for upload in uploads} - {""}) <= 1:
        return uploads, []
    by_name = _grouped(uploads, lambda upload: upload.label.name)
    with_work = [own for own in by_name if holds_work(own, is_work)]
    if len(with_work) != 1:
        return [], list({(one.entry, one.download): one for one in uploads}.values())
    return with_work[0], [one for own in by_name if own is not with_work[0] for one in own]


def _learner(uploads: list[Upload], site: Site, is_work: NameTest) -> Learner:
    attempt = attempts.counted(uploads, site, is_work)
    label, is_late = attempt[0].label, attempts.is_late(attempt, uploads)
    files = files_of(attempt)
    return Learner(label.id, label.name, is_late, label.return_folder, files, label.is_labelled)


def _add_apart(learner: Learner, path: str, learners: dict[str, Learner]) -> None:
    """Add an unlabelled hand-in. If its name is taken by other work, its download's goes first."""
    download = os.path.basename(os.path.abspath(path))
    for name in (learner.id, f"{download}/{learner.id}", f"{path}/{learner.id}"):
        if not (other := learners.get(name)):
            learners[name] = learner._replace(id=name)
            return
        if not other.is_labelled and other.checksum() == learner.checksum():
            return


def _unlabelled(entry: Entry) -> Label:
    top = entry.parts[0]
    return Label(top, "", "" if entry.is_in_a_folder else top, is_labelled=False)


def _plain_ids(entries: list[Entry]) -> set[str]:
    return {plain_label(entry.parts[0], entry.is_in_a_folder).id for entry in entries}


def _inside(entries: list[Entry]) -> list[Entry]:
    return [entry.below() for entry in entries if len(entry.parts) > 1]


def _grouped(uploads: Iterable[Upload], key: Callable[[Upload], Hashable]) -> list[list[Upload]]:
    groups: dict[Hashable, list[Upload]] = {}
    for upload in uploads:
        groups.setdefault(key(upload), []).append(upload)
    return list(groups.values())
