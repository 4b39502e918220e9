"""What a language provides, and how its driver is spoken to.

A driver makes the calls that it is told to, and hands back values and codes. It reads a job a line
on standard input, and replies on standard error: `@mazetool `, a JSON object and a newline.

1. Once it runs, it replies `{}`.
2. A job holds the Build's `facts`, and these. Any `steps` among the facts add to each step.

   values   the arguments, as JSON, by slot. Slot 0 is always the maze's grid. A cell is
            {"cell": [a, b], "named": {field: number}}. Each is made once, in its declared type.
   steps    the plan's actions: {"kind", "name", "owner": [classes], "values": [slots], "items"}.
            A slot of null is the zero of its type. A driver holds one object, at first the one
            that the entry point called the solver on. The kinds are:

            new      make an object of `owner`, and hold it
            reuse    the same, unless the one held is of that class; if it fails, reply `unmade`
            make     make an object of `owner` as the value of the slot `into`, which is null until
                     then and in the reply; if it fails, reply `unmade`
            static   hold the class or the plain object that has the method `name`
            set      give the field or global `name` its one value
            call     call `name`, and take the `items` of what it returns
            field    read the field or global `name`, and take its `items`

   entry    whether to start the entry point, and take over at its first call of one of the `stops`
   record   whether to watch the run: to measure its `depth`, and list its `calls` if it can
   start    the start cell, by which a recorded call's row and column are told from other numbers
   input    a file for standard input, or null for blank lines
   wall     the wall's symbol, to pad a larger array with
   cells    the size of the maze, which a right answer's recursion may match in depth

3. When the set-up is over, it prints CALL_MARK and replies with what it saw: `arrived` (the entry
   point called a step, or ran to its end), `own` (the [rows, cols] of the grid that it passed),
   `asked` (it read input) and `lost` (names that were to be set by code that failed).
4. After the last step it replies with `value`, `values` (as they are now, with each variable that
   was set read again; null if never made), `calls` ([a, b, depth, mark before, mark after,
   returned]) and `depth`: the most times that any one function of the learner's was on the stack
   at once during the steps, or null if that was not watched. An object is {"fields": {...}}.
   A failure adds `error`, and what it knows of `name`, `text`, `file` and `line`:

   exception, overflow, memory, exit     the solver's own doing
   syntax, library, unbuilt, unmade,     nothing could be judged: `library` is `name`; `unbuilt` is
   too-small                             number `name` of the Build's; `unmade` is an instance;
                                         `too-small` is the array `name`, of the size `text`

   `last` says that this process takes no more jobs. No state may carry over between jobs.

A whole program takes no jobs. It may reply with a failure, and when the Build's `watched` command
started it, it replies with `depth` as it ends, by `exit` too.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from mazetool.assignment.words import Argument
from mazetool.handins.sources import Source
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.outline import Function, Grammar, Outline
from mazetool.runners.find.project import Program, Project
from mazetool.sandbox.workspace import Workspace

CALL_MARK = b"\0mazetool\0"
Role = Literal["function", "static", "method", "constructor"]


class Tools(NamedTuple):
    """The installed compiler or interpreter."""

    program: str
    runtime: list[str]  # what it must be able to read
    options: Sequence[str] = ()  # what it must be told, to find its own files


class EntryPoint(NamedTuple):
    """Where a program starts: a `main`, or with none, a script's top level."""

    source: Source
    main: Function | None = None


class Action(NamedTuple):
    """One thing for a driver to do. The kinds are listed above."""

    kind: Literal["new", "reuse", "make", "static", "set", "call", "field"]
    name: str
    owner: tuple[str, ...]
    function: Function | None = None  # the one that is called, if the source has it
    slots: tuple[int | None, ...] = ()  # where its arguments are in the plan's `values`
    items: tuple[int, ...] = ()
    into: int | None = None  # the slot that `make` fills
    home: Outline | None = None  # the file that has the class which `make` needs


class Plan(NamedTuple):
    candidate: Candidate
    program: Program  # the candidate's file first, then all that it and the entry use
    entry: EntryPoint | None
    set: Sequence[tuple[str, Argument]] = ()  # by the names that the learner gave them
    recorded: Sequence[Function] = ()
    actions: Sequence[Action] = ()
    values: Sequence[Argument] = ()
    stops: Mapping[Function, int | None] = {}  # each that is called, and which argument is the grid

    def grid_name(self, stop: Function) -> str:
        """Return what a function that is called names its grid, or "" if it takes none."""
        place = self.stops[stop]
        return "" if place is None else stop.parameters[place].name


class Build(NamedTuple):
    command: list[str]  # the driver or, for a candidate with no steps, the whole program
    facts: dict[str, Any]
    sources: dict[str, Source]  # by the name that the driver knows each by
    unbuilt: Sequence[str] = ()  # why each part that was left out does not compile
    watched: Sequence[str] = ()  # the command that runs a whole program and watches it, if any


class Builder(Protocol):
    def build(self, plan: Plan, folder: Path) -> Build:
        """Build into a folder that the run may read, or raise NoAnswerError. It is thread-safe."""


class Language(NamedTuple):
    name: str
    grammar: Grammar
    has_scripts: bool  # a file's top level runs; otherwise a program starts at `main`
    used_by: Callable[[Project, Source], list[Source]]  # the file, and all that it uses
    role_of: Callable[[Function, Program], Role]  # how a function has to be called
    locate: Callable[[str | None], Tools]  # is given --python; raises if it is not installed
    builder: Callable[[Workspace, Tools], AbstractContextManager[Builder]]
    trial: Source  # a program that prints "ready", to show that the toolchain works
    can_record: bool = False
    # The line by which a name, which the first file defines, gets into the second.
    importing: Callable[[str, Source, Source], str] = lambda name, home, user: ""
    # The teacher's file, as it must be to stand beside the learner's.
    beside: Callable[[Source, Source], Source] = lambda support, learners: support
