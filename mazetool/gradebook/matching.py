"""Placing each hand-in on the roster. Where there is no proof, the teacher is asked."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from mazetool.gradebook.names import agrees, fitting, loose_id, one_to_one, spellings, words
from mazetool.gradebook.roster import Person, Roster
from mazetool.gradebook.teams import Class
from mazetool.handins.downloads import Learner
from mazetool.handins.sites import BRIGHTSPACE, CANVAS, CHAOXING, PLAIN


class Claim(NamedTuple):
    """What a hand-in says about whose it is."""

    id: str = ""
    name: str = ""
    needs_name: bool = False  # the id counts only beside a name that agrees with its row
    name_suffices: bool = False  # the name counts where the id fits no row


class Placing(NamedTuple):
    rows: dict[str, list[Person]]  # by the hand-in's id; a team has several
    unplaced: dict[str, list[Person]]  # each with the people who it may be
    misnamed: list[str]  # Canvas files under a name that is not their row's, as a team's are


def place(class_: Class, roster: Roster, decided: Mapping[str, list[Person]]) -> Placing:
    """Find each hand-in's rows. `decided` holds those that the teacher gave, which come first."""
    claims = {
        one.id: _claim(one, class_, roster) for one in class_.learners if one.id not in class_.teams
    }
    proven, possible = _proofs(claims, roster.people)
    found = {id: [person] for id, person in proven.items()} | class_.teams
    found = {id: people for id, people in found.items() if people and id not in decided}
    seats = Counter(p for people in [*found.values(), *decided.values()] for p in people)
    rows = {id: people for id, people in found.items() if all(seats[p] == 1 for p in people)}
    misnamed = [
        id
        for id, (person, *_) in rows.items()
        if class_.layout == CANVAS.name and not agrees(claims[id].name, person.name)
    ]
    rows |= decided
    unplaced = {one.id: possible.get(one.id, []) for one in class_.learners if one.id not in rows}
    return Placing(rows, unplaced, misnamed)


def _claim(learner: Learner, class_: Class, roster: Roster) -> Claim:
    layout = class_.layout if learner.is_labelled else PLAIN.name
    is_own_sheet = roster.site == layout and roster.has_site_ids
    if layout == PLAIN.name:
        return _typed_claim(learner.id, roster)
    if layout == CHAOXING.name:  # learners type these ids
        has_ids = any(person.ids for person in roster.people)
        return Claim(learner.id, learner.name, needs_name=True, name_suffices=not has_ids)
    if layout == BRIGHTSPACE.name:  # its sheet lacks the download's ids
        numbers = re.findall(r"\w*\d\w*", learner.name)
        name = re.sub(r"\w*\d\w*", "", learner.name)
        if len(numbers) == 1 and any(person.ids for person in roster.people):
            return Claim(numbers[0], name, needs_name=not is_own_sheet)
        return Claim("", name, name_suffices=True)
    if layout == CANVAS.name and learner.name == "anon":  # its id stands for no user's
        return Claim()
    if class_.has_team_numbers or not is_own_sheet:
        return Claim(learner.id, learner.name, needs_name=True, name_suffices=not is_own_sheet)
    return Claim(learner.id, learner.name)


def _typed_claim(entry: str, roster: Roster) -> Claim:
    """Read a file's name as an id, as a name, or as an id with a name after it."""
    found = re.fullmatch(r"([A-Za-z]?\d+)[ _-]*([^\W\d_]\D*)", entry)
    if found and not any(loose_id(entry) in map(loose_id, p.ids) for p in roster.people):
        return Claim(found[1], found[2], needs_name=True)
    return Claim(entry, entry, name_suffices=True)


def _proofs(
    claims: Mapping[str, Claim], people: list[Person]
) -> tuple[dict[str, Person], dict[str, list[Person]]]:
    """Return the person proven for each hand-in that has one, and everyone who each might be."""
    ids = {key: [claim.id] for key, claim in claims.items()}
    exact = fitting(ids, {person: person.ids for person in people})
    loose = fitting(
        {key: map(loose_id, own) for key, own in ids.items()},
        {person: map(loose_id, person.ids) for person in people},
    )
    named = fitting(
        {key: [words(claim.name)] for key, claim in claims.items()},
        {person: spellings(person.name) for person in people},
    )
    by_id = {key: p for key, p in one_to_one(loose).items() if not exact[key]} | one_to_one(exact)
    by_name = one_to_one(named)
    proven = {}
    for key, claim in claims.items():
        if key in by_id and (not claim.needs_name or agrees(claim.name, by_id[key].name)):
            proven[key] = by_id[key]
        elif key in by_name and claim.name_suffices and (claim.needs_name or not loose[key]):
            proven[key] = by_name[key]
    return proven, {key: list(dict.fromkeys(loose[key] + named[key])) for key in claims}
