"""Which of a submission's files make one program."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from mazetool.handins.sources import Source
from mazetool.runners.find.outline import Outline, text_of
from mazetool.runners.find.project import Project, nearest_first
from mazetool.runners.languages.native.syntax import code_of, declarators, is_header, is_prototype

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"][^>"\n]+)[>"]', re.MULTILINE)
_NOT_THEIR_OWN = re.compile(
    r"(?i)<.*|.[^.]*|.(.*std.*|string|math|time|ctype|assert|limits|malloc|windows|conio|pch)\.h"
)
_MOST_FILES = 100


def meant_by(include: str, user: Source, sources: Sequence[Source]) -> Source | None:
    """Return the nearest file that an #include names, in any case and any folder."""
    name = PurePosixPath(include[1:].replace("\\", "/")).name.casefold()
    named = [s for s in sources if PurePosixPath(s.name).name.casefold() == name and s != user]
    return next(iter(nearest_first(named, user)), None)


def left_out(outline: Outline) -> str | None:
    """Return a header of the learner's own that a file includes, and that was not handed in."""
    own = (i for i in INCLUDE.findall(outline.source.text) if not _NOT_THEIR_OWN.fullmatch(i))
    return next((i[1:] for i in own if not meant_by(i, outline.source, outline.beside)), None)


def with_includes(source: Source, sources: Sequence[Source]) -> list[Source]:
    found = [source]
    for user in found:
        for include in INCLUDE.findall(user.text):
            if (other := meant_by(include, user, sources)) and other not in found:
                found.append(other)
    return found


def units(sources: Sequence[Source]) -> list[Source]:
    """Return the files to compile. The first is, or includes, the first source."""
    included = {other for source in sources for other in with_includes(source, sources)[1:]}
    found = [source for source in sources if not is_header(source) and source not in included]
    host = next((unit for unit in found if sources[0] in with_includes(unit, sources)), sources[0])
    return list(dict.fromkeys([host, *found]))


def used_by(project: Project, source: Source) -> list[Source]:
    """Return the file, what it includes, and the files that define what those only declare."""
    used = with_includes(source, project.sources)
    others = [other for other in nearest_first(project.sources, source) if not is_header(other)]
    others.sort(key=_has_main)
    while len(used) < _MOST_FILES and (other := _next_needed(project, used, others)):
        used = list(dict.fromkeys([*used, *with_includes(other, project.sources)]))
    return used


def _next_needed(project: Project, used: list[Source], others: list[Source]) -> Source | None:
    if not (others := [other for other in others if other not in used]):
        return None
    outlines = [project.outline(source) for source in used]
    defined = {"main", *(name for outline in outlines for name in _defined(outline))}
    declared = {name for outline in outlines for name, _ in declarators(outline)} - defined
    called = {n for s in used for n in re.findall(r"(?<![.>\w])(\w+)\s*\(", code_of(s.text))}
    for other in others:
        # Old C may call what it never declared, but another program's function is not meant.
        wanted = declared if _has_main(other) else declared | (called - defined)
        mentioned = wanted.intersection(re.findall(r"\w+", other.text))
        if mentioned and mentioned & _defined(project.outline(other), is_for_others=True):
            return other
    return None


def _defined(outline: Outline, is_for_others: bool = False) -> set[str]:
    functions = [
        f for f in outline.functions if not is_for_others or not f.owner or "owner" in f.parts
    ]
    return {function.name for function in functions} | {
        name
        for name, node in declarators(outline)
        if not is_prototype(node) and not text_of(node.parent).startswith("extern")
        if not is_for_others or (node.parent and node.parent.type == "declaration")
    }


def _has_main(source: Source) -> bool:
    return bool(re.search(r"\bmain\s*\(", code_of(source.text)))
