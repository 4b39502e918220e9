"""An option is listed once: as a parameter of its function, or as a field of a table.

An `Option` in its annotation puts it on the command line too. A table is a dataclass, for options
that several functions share, and `takes` turns its fields into a function's parameters.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from mazetool.files import AnyPath, Paths
from mazetool.maze import Algorithm, StrategyLike
from mazetool.problems import check_choice, check_range
from mazetool.wording.phrases import Lang


class Option(NamedTuple):
    """How a parameter appears on the command line, and the range of its values."""

    help: str
    metavar: str | None = None
    flags: tuple[str, ...] = ()  # where its name is not its flag
    least: int | None = None
    most: int | None = None
    default: Any = Parameter.empty  # where the command's is not the function's
    is_argument: bool = False
    ignores_case: bool = False


def argument(help: str) -> Option:
    return Option(help, is_argument=True)


def takes[**Fields, Table, Result](
    table: Callable[Fields, Table],
) -> Callable[[Callable[[Table], Result]], Callable[Fields, Result]]:
    """Let a function of one filled-in table be called with that table's fields."""

    def decorate(function: Callable[[Table], Result]) -> Callable[Fields, Result]:
        @wraps(function)
        def call(*args: Fields.args, **kwargs: Fields.kwargs) -> Result:
            return function(table(*args, **kwargs))

        vars(table)["__init__"].__qualname__ = function.__name__  # as a TypeError will name it
        returned = signature(function).return_annotation
        vars(call)["__signature__"] = signature(table).replace(return_annotation=returned)
        return call

    return decorate


def filled_in[Table](table: type[Table], values: Mapping[str, Any]) -> Table:
    """Make a table from those of the values that it has a field for."""
    return table(**{name: values[name] for name in signature(table).parameters if name in values})


def check_fields(table: Any) -> None:
    """Refuse a value that is not among its option's choices, or not in its range."""
    for field in fields(table):
        if get_origin(field.type) is Annotated:
            (kind, option), value = get_args(field.type), getattr(table, field.name)
            if get_origin(kind) is Literal:
                check_choice(field.name, value, get_args(kind))
            elif option.least is not None:
                check_range(field.name, value, option.least, option.most)


# The options that several commands have.
Specs = Annotated[Paths, argument("Spec files or folders.")]
Folder = Annotated[AnyPath, Option("The folder.", "DIR", ("--out", "-o"))]
Force = Annotated[bool, Option("Write over files that are in the way.")]
Check = Annotated[bool, Option("Write nothing; exit 1 if the folder is out of date.")]
Seed = Annotated[int | None, Option("The same seed gives the same mazes.  [default: random]", "N")]
OtherStrategy = Annotated[StrategyLike | None, Option("Override the strategy, as in URDL.", "S")]
OtherAlgorithm = Annotated[Algorithm | None, Option("Override the algorithm.")]
CellSize = Annotated[int | None, Option("Pixels a cell.  [default: automatic]", "PX", least=1)]
FigureLang = Annotated[Lang, Option("The language of the pictures.")]
Font = Annotated[AnyPath | None, Option("The font for Chinese, and for a title.", "FILE")]
Jobs = Annotated[
    int | None, Option("Workers.  [default: all that pay]", "N", ("--jobs", "-j"), 1, default=None)
]
Python = Annotated[str | None, Option("A Python that has the course's libraries.", "PATH")]
AllowRead = Annotated[Paths, Option("Let programs read this as well.", "PATH")]
Unconfined = Annotated[bool, Option("Run programs with all of your own rights.")]
