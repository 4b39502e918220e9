"""Whose an entry is, on the sites where its name alone does not say."""

import re
from contextlib import suppress
from typing import Any

import yaml

from mazetool import limits
from mazetool.files import with_plain_newlines
from mazetool.handins.attempts import Upload
from mazetool.handins.contents import READ_FAULTS
from mazetool.handins.decoding import decode
from mazetool.handins.listing import Entry
from mazetool.handins.sites import METADATA, Label
from mazetool.problems import refusal
from mazetool.records import NoAnswerError
from mazetool.spec.document import text_loader

_RECEIPT = re.compile(r"^[^:：\n]+[:：]\s*(.+?)\s*\(([^()\s]+)\)\s*$", re.MULTILINE)


def by_user_name(uploads: list[Upload]) -> list[Upload]:
    """Take the task's title off Blackboard's TITLE_USER. Both may hold underscores.

    Any one receipt shows where the title ends. Without one, only a lone underscore does.
    """
    users: dict[str, tuple[str, str]] = {}
    for label, entry, *_ in uploads:
        found = None if label.file else _RECEIPT.search(_text_of(entry))
        if found and label.id.endswith(f"_{found[2]}"):
            users[label.id] = found[2], found[1]
    titles = {stem.removesuffix(user) for stem, (user, _) in users.items()}

    def named(label: Label) -> Label:
        if label.id in users:
            return label._replace(id=users[label.id][0], name=users[label.id][1])
        fitting = [title for title in titles if label.id.startswith(title)]
        if len(fitting) == 1:
            return label._replace(id=label.id.removeprefix(fitting[0]))
        if label.id.count("_") == 1:
            return label._replace(id=label.id.partition("_")[2])
        return label._replace(is_labelled=False)

    return [upload._replace(label=named(upload.label)) for upload in uploads]


def submitters(entries: list[Entry], path: str) -> dict[str, list[Label]]:
    """Return the people to whom each folder of a Gradescope export belongs."""
    listing = next((entry for entry in entries if entry.parts == (METADATA,)), None)
    if not listing:
        return {}
    try:
        metadata = yaml.load(_text_of(listing), text_loader())  # which keeps 0012345 as it is
        return {
            folder: [_submitter(folder, who) for who in about[":submitters"]]
            for folder, about in metadata.items()
        }
    except yaml.YAMLError, AttributeError, LookupError, TypeError:
        raise refusal(f"its {METADATA} cannot be read", "export it again", path) from None


def _submitter(folder: str, who: dict[str, Any]) -> Label:
    known_as, attempt = who.get(":sid") or who.get(":email"), folder.rpartition("_")[2].zfill(20)
    name = str(who[":name"])
    return Label(str(known_as or folder), name, "", attempt, is_labelled=bool(known_as))


def _text_of(entry: Entry) -> str:
    with suppress(NoAnswerError, OSError, *READ_FAULTS):
        if entry.open:
            with entry.open() as stream:
                return with_plain_newlines(decode(stream.read(limits.FILE_BYTES)))
    return ""
