"""Which of a submission's functions a call means."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from mazetool.assignment.calls import AUTO, Step, Steps
from mazetool.assignment.words import Instance
from mazetool.notation import Notation
from mazetool.runners.find.outline import Function, Outline
from mazetool.runners.find.parameters import fits
from mazetool.runners.find.project import Program, Project, nearest_first

Spelling = Callable[[str], str]


class Bound(NamedTuple):
    """A step, and what it means in one file."""

    step: Step
    kind: Literal["new", "call", "field"]
    name: str  # as the learner spells it
    owner: tuple[str, ...]
    function: Function | None = None  # a class may have no constructor


class Maker(NamedTuple):
    """How an argument's object is made."""

    home: Outline
    constructor: Function | None  # it may be inherited or generated


class Candidate(NamedTuple):
    """One way in which a submission could answer. A whole program has no steps."""

    project: Project
    outline: Outline
    steps: tuple[Bound, ...] = ()

    @property
    def functions(self) -> list[Function]:
        return [bound.function for bound in self.steps if bound.function]

    @property
    def label(self) -> str:
        return self.functions[-1].label if self.functions else self.steps[0].name

    @property
    def is_auto(self) -> bool:
        return any(bound.step.name == AUTO for bound in self.steps)


def loosely(name: str) -> str:
    """Return a spelling that is the same for setWay, SetWay, setway and set_way."""
    return name.replace("_", "").lstrip("#").casefold()


def find_candidates(
    projects: Sequence[Project], calls: Sequence[Steps], notation: Notation
) -> list[Candidate]:
    """Return the candidates for the first call that has any. Exact spellings are tried first."""
    for spelling in (str, loosely):
        for steps in calls:
            found = [
                Candidate(project, outline, bound)
                for project in projects
                for outline in mentioning(project, steps[0].name)
                for bound in _Binder(project, outline, notation, spelling).bind(steps)
            ]
            if found:
                return found
    return []


def mentioning(project: Project, name: str) -> list[Outline]:
    pattern = "" if name == AUTO else "_*".join(map(re.escape, name.replace("_", "")))
    search = re.compile(pattern, re.IGNORECASE).search
    return [project.outline(s) for s in project.sources if not s.is_support and search(s.text)]


def class_for(instance: Instance, program: Program, notation: Notation) -> Maker | None:
    """Return the teacher's class that an argument makes, and the constructor that fits it."""
    project, owner = program.project, (instance.name,)
    sources = [*program.sources, *nearest_first(project.sources, program.sources[0])]
    homes = [o for s in sources if s.is_support and owner in (o := project.outline(s)).classes]
    own = [f for home in homes for f in home.functions if f.owner == owner and f.is_constructor]
    for function in own:
        if fits(
            Program(project, [function.outline.source]), function, instance.arguments, notation
        ):
            return Maker(function.outline, function)
    return Maker(homes[0], None) if homes and not own else None


def callable_functions(outline: Outline) -> list[Function]:
    found = [function for function in outline.functions if not function.is_nested]
    if outline.grammar.is_typed:
        return found
    return list({(f.owner, f.name): f for f in found}.values())  # the last of a name stands


class _Binder(NamedTuple):
    project: Project
    outline: Outline
    notation: Notation
    spelling: Spelling

    def bind(self, steps: Steps, made: tuple[str, ...] = ()) -> Iterator[tuple[Bound, ...]]:
        if not steps:
            yield ()
            return
        for bound in self._meanings(steps[0], made):
            for rest in self.bind(steps[1:], bound.owner or made):
                yield (bound, *rest)

    def _meanings(self, step: Step, made: tuple[str, ...]) -> list[Bound]:
        if step.arguments is None:
            return [Bound(step, "field", step.name, made)]
        found = [f for f in callable_functions(self.outline) if self._is_meant(f, step)]
        found = (
            [function for function in found if function.owner == made] or found if made else found
        )
        first_overloads = {(f.owner, f.name): f for f in reversed(found)}.values()
        calls = [Bound(step, "call", f.name, f.owner, f) for f in found if f in first_overloads]
        return calls or list(self._constructions(step))

    def _constructions(self, step: Step) -> Iterator[Bound]:
        for owner in self.outline.classes:
            # The class RatInAMaze is no misspelling of the function ratInAMaze.
            is_a_class = owner[-1] == step.name or step.name[0].isupper()
            if is_a_class and self.spelling(owner[-1]) == self.spelling(step.name):
                own = [f for f in self.outline.functions if f.owner == owner and f.is_constructor]
                fitting = next((f for f in own if self._fits(f, step)), None)
                if fitting or not own:  # one may be inherited or generated
                    yield Bound(step, "new", owner[-1], owner, fitting)

    def _is_meant(self, function: Function, step: Step) -> bool:
        is_named = step.name == AUTO or self.spelling(function.name) == self.spelling(step.name)
        is_owned = not step.owner or self.spelling(step.owner) in map(self.spelling, function.owner)
        return is_named and is_owned and not function.is_constructor and self._fits(function, step)

    def _fits(self, function: Function, step: Step) -> bool:
        program = Program(self.project, [self.outline.source])
        return fits(program, function, step.arguments or (), self.notation)
