"""A submission's files in one language, and how their functions lead to one another."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import PurePosixPath

from mazetool.handins.sources import Source
from mazetool.runners.find.outline import Function, Grammar, Outline
from mazetool.runners.find.uses import CallSite, top_level_uses, uses_of

Names = Callable[[Source], set[str]]

# A learner's own Stack has a `pop` that calls a list's `pop`, and that is no recursion.
_CONTAINER_METHODS = set(
    "add append push pop poll peek top remove get set put insert clear contains size length empty "
    "isEmpty equals hashCode toString compareTo copy index count sort print println".split()
)


class Project:
    """A submission's files in one language. Each is parsed only when it is needed."""

    def __init__(self, sources: Sequence[Source], grammar: Grammar) -> None:
        self.sources, self.grammar = sources, grammar
        self.outline = cache(lambda source: Outline(source, grammar, sources))
        self.uses, self.top_level = cache(uses_of), cache(top_level_uses)
        self.index = cache(self._index)

    def _index(self, names_in: Callable[[Source], Iterable[str]]) -> dict[str, list[Source]]:
        """Return the files that offer each name."""
        found: dict[str, list[Source]] = {}
        for source in self.sources:
            for name in set(names_in(source)):
                found.setdefault(name, []).append(source)
        return found


class Program:
    """One file, first, and the files that it uses."""

    def __init__(self, project: Project, sources: Iterable[Source]) -> None:
        self.project = project
        self.sources = list(dict.fromkeys(sources))

    @cached_property
    def learners(self) -> Program:
        """The same program without the teacher's files."""
        return Program(self.project, (source for source in self.sources if not source.is_support))

    @cached_property
    def outlines(self) -> list[Outline]:
        return [self.project.outline(source) for source in self.sources]

    @cached_property
    def functions(self) -> list[Function]:
        return [function for outline in self.outlines for function in outline.functions]

    def named(self, name: str) -> list[Function]:
        """Return the functions of this name. A constructor goes by its class's."""
        return self._by_name.get(name, [])

    def callees(self, calls: Iterable[CallSite]) -> list[Function]:
        found = (f for call in calls for f in self.named(call.name) if _suits(f, call))
        return list(dict.fromkeys(found))

    def reach(self, functions: Iterable[Function]) -> list[Function]:
        """Return these functions, and all that they may call."""
        reached = list(dict.fromkeys(functions))
        for function in reached:
            reached += [f for f in self.callees(self._calls(function)) if f not in reached]
        return reached

    def is_recursive(self, function: Function) -> bool:
        return function in self.reach(self.callees(self._calls(function)))

    def _calls(self, function: Function) -> list[CallSite]:
        calls = self.project.uses(function).calls
        return [c for c in calls if not (c.is_on_another and c.name in _CONTAINER_METHODS)]

    @cached_property
    def _by_name(self) -> dict[str, list[Function]]:
        named: dict[str, list[Function]] = {}
        for function in self.functions:
            name = function.owner[-1] if function.is_constructor else function.name
            named.setdefault(name, []).append(function)
        return named


def with_imports(
    project: Project, source: Source, imported: Names, names_of: Names
) -> list[Source]:
    """Return a script, and each file that it or one of those imports by one of the file's names."""
    used = [source]
    for user in used:
        wanted = imported(user)
        others = [s for s in project.sources if wanted & names_of(s) and s not in used]
        used += nearest_first(others, source)
    return used


def nearest_first(sources: Iterable[Source], to: Source) -> list[Source]:
    def shared_folders(source: Source) -> int:
        return len(set(PurePosixPath(source.name).parents) & set(PurePosixPath(to.name).parents))

    return sorted(sources, key=lambda source: (-shared_folders(source), source.name.count("/")))


def _suits(function: Function, call: CallSite) -> bool:
    """Return whether a call may mean this function. Only typed languages have overloads."""
    return call.arity is None or not function.outline.grammar.is_typed or function.takes(call.arity)
