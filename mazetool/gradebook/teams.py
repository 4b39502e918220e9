"""What only the roster can say of a download: which folders are teams', or GitHub's."""

from collections import Counter
from typing import NamedTuple

from mazetool.gradebook.names import words
from mazetool.gradebook.roster import CLASSROOM, Person, Roster
from mazetool.gradebook.tables import columns_named
from mazetool.handins.downloads import Download, Learner
from mazetool.handins.sites import MOODLE, PLAIN


class Class(NamedTuple):
    layout: str
    learners: list[Learner]  # a team's id is its name
    teams: dict[str, list[Person]]  # the members, by the team's id
    has_team_numbers: bool = False  # if so, a number in a folder's name is no one's id


def class_of(download: Download, roster: Roster | None) -> Class:
    """Give each hand-in the id by which the teacher knows it, and each team its members."""
    if roster and roster.site == download.site.name == MOODLE.name:
        return _moodle_class(download.learners, roster)
    if roster and roster.site == CLASSROOM and download.site is PLAIN:
        return _classroom_class(download.learners, roster)
    return Class(download.site.name, download.learners, {})


def _moodle_class(learners: list[Learner], roster: Roster) -> Class:
    """Moodle names a team's folder for the team, and has a column that gives each one's team."""
    folders = Counter(one.name for one in learners if one.is_labelled)
    columns = columns_named("group|小组", roster.headings) or [
        column  # its heading is in the teacher's language, and it comes after the id and the name
        for column in range(2, len(roster.headings))
        if any(person.cells[column] in folders for person in roster.people)
        and not all(person.cells[column] == person.name for person in roster.people)
    ]
    groups = _groups(roster, columns)
    teams = {name: groups[words(name)] for name in folders if words(name) in groups}
    teams = {name: members for name, members in teams.items() if folders[name] == 1}
    renamed = [one._replace(id=one.name) if one.name in teams else one for one in learners]
    return Class(MOODLE.name, renamed, teams, bool(groups))


def _classroom_class(learners: list[Learner], roster: Roster) -> Class:
    """Each repository is named ASSIGNMENT-USER, and both halves may hold hyphens."""
    groups = _groups(roster, columns_named("group_name", roster.headings))
    known = {words(id) for person in roster.people for id in person.ids} | groups.keys()
    starts = Counter(
        one.id[: n + 1] for one in learners for n, letter in enumerate(one.id) if letter == "-"
    )
    prefixes = [
        start
        for start, count in starts.items()
        if 2 * count > len(learners)
        and any(words(one.id.removeprefix(start)) in known for one in _under(start, learners))
    ]
    if len(prefixes) != 1:
        return Class(PLAIN.name, learners, {})
    taken = {one.id for one in learners}
    ids = {one.id: one.id.removeprefix(prefixes[0]) for one in _under(prefixes[0], learners)}
    renamed = [
        one._replace(id=ids[one.id], is_labelled=True)
        if one.id in ids and ids[one.id] not in taken
        else one._replace(is_labelled=False)
        for one in learners
    ]
    teams = {one.id: groups[words(one.id)] for one in renamed if words(one.id) in groups}
    return Class(CLASSROOM, renamed, teams)


def _under(prefix: str, learners: list[Learner]) -> list[Learner]:
    return [one for one in learners if one.id.startswith(prefix)]


def _groups(roster: Roster, columns: list[int]) -> dict[tuple[str, ...], list[Person]]:
    """Return each team's members, by the words of its name, which a folder's name keeps."""
    members: dict[str, list[Person]] = {}
    for person in roster.people:
        for name in filter(words, (person.cells[column].strip() for column in columns)):
            members.setdefault(name, []).append(person)
    alike = Counter(map(words, members))
    return {words(name): own if alike[words(name)] == 1 else [] for name, own in members.items()}
