"""Source files to fill in: one with the functions that parts call, and one for a whole program."""

import re
import shlex
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from mazetool.assignment.model import Part
from mazetool.assignment.words import Word
from mazetool.figures.options import LONGEST_FUNCTION
from mazetool.handouts.dialects import DIALECTS, JAVA, Dialect
from mazetool.handouts.homework import Homework
from mazetool.handouts.input_code import reading_of
from mazetool.handouts.own_tests import trials_of
from mazetool.handouts.signatures import Member, answer_word, fields_of, returns_a_flag, steps_of
from mazetool.handouts.text_files import filled
from mazetool.problems import check_choice, refusal
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase, sentence, translated

_OWN_NAMES = "main sameAnswer shownAnswer numbersIn linesOf yourResult rightAnswer yourSolver"
_FLAG = phrase("Return whether the exit can be reached.")
_RETURN = sentence("Return the answer, or {nothing} if there is no path.")
_LEAVE = sentence("Leave the answer in {name}.")
_PRINT = phrase("Print the answer.")


class Starter(NamedTuple):
    file: str
    commands: tuple[str, ...]  # that build and run it
    source: bytes


class _Piece(NamedTuple):
    """A member, as one language's template needs it."""

    member: Member
    placeholder: str  # its value, or what it returns
    notes: Sequence[str] = ()
    reading: Sequence[str] = ()


def chosen_starters(names: str | Iterable[str]) -> list[str]:
    """Return the languages that a list such as "java, cpp" names."""
    parts = re.findall(r"[^\s,]+", (names if isinstance(names, str) else ",".join(names)).lower())
    for name in parts or [""]:
        check_choice("a starter", name, list(DIALECTS))
    return [name for name in DIALECTS if name in parts]


def check_function(name: str) -> None:
    if name == "auto" or not re.fullmatch(rf"[A-Za-z]\w{{,{LONGEST_FUNCTION - 1}}}", name, re.A):
        message = f"the call must be a function's name, such as setWay, not '{shorten(name)}'"
        raise refusal(message, f"use up to {LONGEST_FUNCTION} English letters, digits and _")


def starter_files(homework: Homework, languages: Iterable[str]) -> dict[str, bytes]:
    """Write the starters, by their names in the handout. A part with `run` has none."""
    return {one.file: one.source for one in _starters(homework, languages)}


def starter_commands(homework: Homework, languages: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """List the commands that build and run each starter, by its name in the handout."""
    return {one.file: one.commands for one in _starters(homework, languages)}


def _starters(homework: Homework, languages: Iterable[str]) -> list[Starter]:
    parts, by_hand = homework.parts, homework.by_hand
    called = [part for part in parts if part.calls]
    whole = [part for part in parts if part.takes_programs and not (part.calls or part.run)]
    names = [member.name for part in called for member in [*steps_of(part), *fields_of(part)]]
    suffixes = {PurePosixPath(name).suffix for part in parts for name, _ in part.support}
    dialects = [DIALECTS[language] for language in languages]
    # Where the course has classes of its own, learners write in their language.
    dialects = [d for d in dialects if suffixes & set(d.suffixes)] or dialects
    for dialect in dialects:
        if taken := set(names) & {*dialect.reserved.split(), *_OWN_NAMES.split()}:
            message = f"'{min(taken)}' already has a meaning in {dialect.template}"
            raise refusal(message, "use another name, or leave that language out of --starter")
    return [starter_of(some, d, by_hand) for d in dialects for some in (called, whole[:1]) if some]


def starter_of(parts: Sequence[Part], dialect: Dialect, by_hand: Container[int] = ()) -> Starter:
    """Write one file: for all of these parts if they have calls, or else for the first."""
    every = (piece for part in parts if part.calls for piece in _pieces(part, dialect))
    pieces = {(piece.member.owner, piece.member.name): piece for piece in every}
    paths = dict.fromkeys(PurePosixPath(name) for part in parts for name, _ in part.support)
    support = [path for path in paths if path.suffix in dialect.suffixes]
    owners = list(dict.fromkeys(piece.member.owner for piece in pieces.values()))
    taken = {name.lower() for name in [*owners, *(path.stem for path in support)]}
    name = "Maze" if pieces else "Main"
    while name.lower() in taken:
        name = f"My{name}"
    name = name if dialect is JAVA else name.lower()
    file = name + dialect.suffixes[0]
    headers = [path for path in support if path.suffix in (".h", ".hpp")]
    others = "".join(f" {shlex.quote(str(p))}" for p in support if headers and p not in headers)
    source = filled(
        dialect.template,
        parts[0].lang,
        name=name,
        file=file,
        dialect=dialect,
        support=headers or support,
        classes={o: [p for p in pieces.values() if p.member.owner == o] for o in owners if o},
        loose=[piece for piece in pieces.values() if not piece.member.owner],
        reads=any(part.input is not None or part.files for part in parts),
        reading=[] if pieces else reading_of(parts[0], dialect),
        trials=[one for part in parts if part.calls for one in trials_of(part, dialect, by_hand)],
        recurses=any("recursion" in part.require for part in parts),
        is_program=not pieces,
    )
    commands = (command.format(name=name, others=others) for command in dialect.commands)
    return Starter(file, tuple(commands), source)


def _pieces(part: Part, dialect: Dialect) -> Iterator[_Piece]:
    steps = steps_of(part)
    last = [member for member in steps if member.parameters is not None][-1]
    for member in [*fields_of(part), *steps]:
        piece = _Piece(member, _placeholder(member, part, dialect))
        if member is last:
            notes = [translated(n, part.lang) for n in _notes(part, steps[-1], piece.placeholder)]
            piece = piece._replace(
                notes=notes, reading=reading_of(part, dialect, dict(member.parameters or ()))
            )
        yield piece


def _placeholder(member: Member, part: Part, dialect: Dialect) -> str:
    """Return the value of a member's type that says "no path"."""
    plain = {"int": "0" if part.form.kind == "count" else "-1", "text": '""', "void": ""}
    plain |= {"bool": dialect.values["False"], "list": dialect.values["no list"]}
    return plain.get(member.type[0], dialect.values["no array"])


def _notes(part: Part, answer: Member, nothing: str) -> Iterator[str]:
    """Say where the answer goes. The handout says what it is."""
    if answer.parameters is None:
        yield phrase(_LEAVE, name=answer.name)
    elif not returns_a_flag(part):
        yield phrase(_RETURN, nothing=nothing)
    else:
        if word := answer_word(part):
            fields = (name for name, argument in part.set if argument == Word(word))
            yield phrase(_LEAVE, name=next(fields, word))
        elif part.form.kind != "solved":
            yield _PRINT
        yield _FLAG
