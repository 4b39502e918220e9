"""How each course site names the entries of its download."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from mazetool.handins.sources import source_suffix

METADATA = "submission_metadata.yml"  # Gradescope's
SITES_OWN = ("index.html", METADATA)  # entries that are no learner's


class Label(NamedTuple):
    """What an entry's name says."""

    id: str
    name: str
    file: str  # the learner's own name for it; empty for a folder, or a site's receipt
    attempt: str = ""  # a later one sorts after
    is_late: bool = False
    upload: int = 0  # a later one has a higher number
    return_folder: str = ""  # where the site takes feedback back
    is_labelled: bool = True  # if not, the id is merely a name that the entry has


class Site(NamedTuple):
    name: str
    pattern: str  # its groups are named as a Label's fields are
    attempt: Callable[[str], str] = str
    return_folder: str = ""

    def label(self, entry: str) -> Label | None:
        if not (found := re.fullmatch(self.pattern, entry, re.VERBOSE | re.DOTALL)):
            return None
        parts = found.groupdict("")
        return Label(
            parts["id"],
            parts.get("name", ""),
            parts.get("file", ""),
            self.attempt(parts.get("attempt", "")),
            bool(parts.get("late") or parts.get("late_first")),
            int(parts.get("upload") or 0),
            self.return_folder.format_map(parts),
        )


def _brightspace_time(text: str) -> str:
    """Where the date is in a form that is not known, all attempts are taken together."""
    padded = re.sub(r" (\d)(\d\d)( [AP]M)?$", r" 0\1\2\3", re.sub("[.:_,]", "", text))
    for day in ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y"):
        for time in ("%I%M %p", "%H%M"):
            with suppress(ValueError):
                return datetime.strptime(
                    padded.replace("Sept ", "Sep "), f"{day} {time}"
                ).isoformat()
    return ""


MOODLE = Site(
    "Moodle",
    r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+ (?: (?P<tail>_) | _(?P<file>.+) )?",
    return_folder="{name}_{id}_assignsubmission_file{tail}",
)
# Until a receipt tells them apart, the id has the task's title before it.
BLACKBOARD = Site(
    "Blackboard", r"(?P<id>.+?)_attempt_(?P<attempt>\d{4}(?:-\d\d){5}) (?: _(?P<file>.+) | \.txt )"
)
BRIGHTSPACE = Site(
    "Brightspace",
    r"""(?P<folder> (?P<id>\d+)-\d+ [ ]-[ ] (?P<name>.+?) [ ]-[ ]
            (?P<attempt> [^-]*? (?<!\d)\d{4}(?!\d) [^-]*? ) )
        (?: [ ]-[ ] (?P<file>.+) )?""",
    _brightspace_time,
    "{folder}",
)
CANVAS = Site(
    "Canvas",
    r"""(?P<late_first> (?:LATE|late)_ (?=anon_) )? (?P<name>[^A-Z ]*?) _ (?P<late>(?:LATE|late)_)?
        (?P<id> \d+ |
            (?: (?<=^anon_) | (?<=^(?:LATE|late)_anon_) | (?<=^anon_LATE_) ) [A-Za-z0-9]{5} ) _
        (?: (?P<upload>\d{1,18})_ | (?=(?:text|link)\.html$) ) (?P<file>.+)""",
)
GRADESCOPE = Site("Gradescope", r"(?P<id>submission_\d+)")
CHAOXING = Site(
    "Chaoxing",
    r"""(?P<id>\d{5,})-(?= .*[\u4e00-\u9fff] | .*\.(?:zip|tar|tgz|tar\.gz)$ )
        (?= (?P<name>[^.]+) ) (?: [^.]+ | (?P<file>.+) )""",
)
PLAIN = Site("plain", r"(?P<id>.+)")
_SITES = [MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS, CHAOXING]


def site_of(entries: Collection[str]) -> Site:
    """The one whose names at least half of the entries have, its own index aside."""
    if METADATA in entries:
        return GRADESCOPE
    names = [name for name in entries if name not in SITES_OWN]
    fitting = Counter(next((site for site in _SITES if site.label(n)), PLAIN) for n in names)
    site = max(_SITES, key=lambda site: fitting[site])
    is_unmistakable = site in (MOODLE, BLACKBOARD, BRIGHTSPACE)
    return site if fitting[site] and (is_unmistakable or 2 * fitting[site] >= len(names)) else PLAIN


def is_from_canvas(entries: Collection[str]) -> bool:
    """Tell Canvas's names from a class's own, such as lab_5_1001_ada.py beside lab_5_1002_bo.py.

    Canvas is proved by one of its own words, or by several ids that differ in their names or in
    their attachments. A lone file is taken at its word, since it can be joined to no one else's.
    """
    labels = [label for entry in entries if (label := CANVAS.label(entry))]
    names, ids = {label.name for label in labels}, {label.id for label in labels}
    owners = {label.upload: label.id for label in labels}
    differ = len(names) > 1 or all(owners[label.upload] == label.id for label in labels)
    has_own_word = "anon" in names or any(label.is_late or not label.upload for label in labels)
    return has_own_word or (len(ids) > 1 and differ) or len(entries) == 1


def plain_label(entry: str, is_folder: bool) -> Label:
    if is_folder:
        return Label(entry, "", "")
    suffixes = rf"({re.escape(source_suffix(entry))}(\.txt)?|\.tar\.\w+|\.\w+)$"
    return Label(re.sub(suffixes, "", entry, count=1, flags=re.IGNORECASE) or entry, "", entry)
