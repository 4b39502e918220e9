"""A command's options, made from the signature of the function that does its work."""

import os
import re
from collections.abc import Callable
from functools import wraps
from glob import glob
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, Literal, get_args, get_origin

import typer

from mazetool.files import Paths
from mazetool.maze import Cell
from mazetool.options import Option
from mazetool.problems import refusal
from mazetool.wording import shorten

Command = Callable[..., int]
JsonFile = Annotated[str | None, Option("Write the report as JSON.", "FILE")]


def options_of(*functions: Callable[..., object]) -> Callable[[Command], Command]:
    """Give a command each parameter, of these functions or its own, that has an `Option`.

    The command receives them all as keywords, with patterns in lists of paths expanded.
    """

    def decorate(command: Command) -> Command:
        listed = {
            name: parameter
            for function in (*functions, command)
            for name, parameter in signature(function).parameters.items()
            if get_origin(parameter.annotation) is Annotated
        }
        lists = [name for name, one in listed.items() if get_args(one.annotation)[0] == Paths]

        @wraps(command)
        def run(**typed: Any) -> int:
            return command(**typed | {name: _expanded(typed[name] or []) for name in lists})

        needed_first = sorted(listed.values(), key=lambda one: one.default is not one.empty)
        parameters = list(map(_for_typer, needed_first))
        vars(run)["__signature__"] = Signature(parameters)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def typed_cell(option: str, typed: str | None) -> Cell | None:
    if typed is None:
        return None
    if found := re.fullmatch(r"[\[( ]*(\d{1,9}) *[,， ] *(\d{1,9})[\]) ]*", typed):
        return int(found[1]), int(found[2])
    raise refusal(f"{option} takes ROW,COL from 0, as in 1,1, not '{shorten(typed)}'")


def _for_typer(parameter: Parameter) -> Parameter:
    kind, option = get_args(parameter.annotation)
    default = parameter.default if option.default is Parameter.empty else option.default
    if option.is_argument:
        info = typer.Argument(help=option.help)
    else:
        info = typer.Option(
            *option.flags or ["--" + parameter.name.replace("_", "-")],
            help=option.help,
            metavar=option.metavar,
            min=option.least,
            max=option.most,
            case_sensitive=not option.ignores_case,
        )
    return parameter.replace(
        kind=Parameter.KEYWORD_ONLY,
        annotation=Annotated[_as_typed(kind), info],
        default=None if default == () else default,
    )


def _as_typed(kind: Any) -> Any:
    """Of the types that a function accepts for an option, return the one that can be typed."""
    if kind in (Paths, list[str] | None):
        return list[str]
    members = (kind, *get_args(kind))
    return next((m for m in members if m in (bool, int, float) or get_origin(m) is Literal), str)


def _expanded(paths: list[str]) -> list[str]:
    """Expand patterns such as *.yaml, which Windows shells pass on as they are."""
    matches = ([path] if os.path.lexists(path) else sorted(glob(path)) or [path] for path in paths)
    return [path for match in matches for path in match]
