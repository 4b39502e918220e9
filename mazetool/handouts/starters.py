"""Source files with a function to fill in. A maze goes in them by its number, never its name."""

import keyword
import re
from collections.abc import Iterable
from typing import NamedTuple

from mazetool.figures.options import LONGEST_FUNCTION
from mazetool.handouts.homework import Homework
from mazetool.handouts.text_files import filled
from mazetool.problems import check_choice, refusal
from mazetool.wording import shorten
from mazetool.wording.phrases import phrase, series, translated


class Starter(NamedTuple):
    file: str
    commands: tuple[str, ...]
    reserved: str


_JAVA_AND_CPP = """
    break case catch char class const continue default do double else enum false float for goto if
    int long new private protected public return short static switch this throw true try void
    volatile while
"""
_JAVA = """
    abstract assert boolean byte extends final finally implements import instanceof interface native
    null package strictfp super synchronized throws transient yield
"""
_CPP = """
    alignas alignof and and_eq asm bitand bitor bool compl concept const_cast consteval constexpr
    constinit decltype delete dynamic_cast explicit export extern friend inline mutable namespace
    noexcept not not_eq nullptr operator or or_eq register reinterpret_cast requires signed sizeof
    static_assert static_cast struct template thread_local typedef typeid typename union unsigned
    using virtual wchar_t xor xor_eq
"""
STARTERS = {
    "java": Starter(
        "Maze.java", ("javac -encoding UTF-8 Maze.java", "java Maze"), _JAVA_AND_CPP + _JAVA
    ),
    "python": Starter("maze.py", ("python3 maze.py",), " ".join(keyword.kwlist)),
    "cpp": Starter("maze.cpp", ("g++ -std=c++17 -o maze maze.cpp", "./maze"), _JAVA_AND_CPP + _CPP),
}
_NOT_CODE = re.compile(r'"[^"\n]*"|(?:#|//).*')


def chosen_starters(names: str | Iterable[str]) -> list[str]:
    parts = re.findall(r"[^\s,]+", (names if isinstance(names, str) else ",".join(names)).lower())
    for name in parts or [""]:
        check_choice("a starter", name, list(STARTERS))
    return [name for name in STARTERS if name in parts]


def check_function(name: str) -> None:
    if name == "auto" or not re.fullmatch(rf"[A-Za-z]\w{{,{LONGEST_FUNCTION - 1}}}", name, re.A):
        message = f"the call must be a function's name, such as setWay, not '{shorten(name)}'"
        raise refusal(message, f"use up to {LONGEST_FUNCTION} English letters, digits and _")


def starter_files(homework: Homework, languages: Iterable[str]) -> dict[str, bytes]:
    """Write the starters, by their names in the handout. A form that has none gives none."""
    return {STARTERS[name].file: _source_of(STARTERS[name], homework) for name in languages}


def starter_commands(homework: Homework, languages: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """List the commands that build and run each starter, by its name in the handout."""
    return {STARTERS[name].file: STARTERS[name].commands for name in languages}


def _source_of(starter: Starter, homework: Homework) -> bytes:
    facts = facts_of(homework)
    unnamed = filled(starter.file, homework.lang, **facts | {"function": ""})
    rest = _NOT_CODE.sub("", unnamed.decode())
    if facts["function"] in re.findall(r"\w+", rest) + starter.reserved.split():
        message = f"'{facts['function']}' already has a meaning in {starter.file}"
        raise refusal(message, "give --call another name, such as setWay")
    return filled(starter.file, homework.lang, **facts)


def facts_of(homework: Homework) -> dict[str, object]:
    """What the task's text and every starter say."""
    part = homework.parts[0]
    spec = part.cases[0].spec
    return {
        "function": part.calls[0][0].name,
        "maze": spec.maze,
        "ways": translated(series(phrase(way.word) for way in spec.strategy), homework.lang),
        "results": [case.spec.search() for case in part.cases],
    }
