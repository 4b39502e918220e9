"""One maze: set the program up, take the steps, and reply."""

from __future__ import annotations

import builtins
import json
import os
import sys
from _thread import allocate_lock
from contextlib import suppress

from .loader import Loader
from .recorder import Recorder
from .statements import Statement, compiled
from .values import exported, is_grid, shaped

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import Any

PAUSES_IN_SET_UP = 20  # after that, a menu that asks again and again is told that input has ended


class Interrupted(BaseException):
    """Ends a definition that calls the solver on a maze of its own."""


class UnmadeError(Exception):
    """There is no instance to call a method on."""


class Job:
    DONE = 77  # the exit status of a process that has replied

    def __init__(self, order: dict[str, Any], folder: str, replies: int) -> None:
        self.order, self.replies = order, replies
        script = order["script"] if order["entry"] else order["file"]
        self.loader = Loader(folder, order["file"], script)
        self.loader.compile = self._compiled
        self.made: list[Any] = [None] * len(order["values"])
        self.objects: dict[int, Any] = {}  # by slot
        self.recorder = Recorder(folder, order["recorded"], order["start"], self.made)
        self.turn = allocate_lock()  # taken by the thread that ends the set-up
        self.pauses = self.pid = 0

    def run(self) -> None:
        order, loader, self.pid = self.order, self.loader, os.getpid()
        sys.setrecursionlimit(2000 + 6 * order["cells"])
        vars(builtins)["_arrive_"] = self._arrive
        self._rewind_input()
        loader.install()
        try:
            has_ended_well = order["entry"] and loader.load(order["script"], as_main=True)
            if order["file"] not in loader.modules:
                loader.load(order["file"], as_main=False)
        except SyntaxError as error:
            reply(self.replies, {})
            self._finish(loader.describe(error))
        self.turn.acquire()
        self._take_over(has_ended_well, None, None)

    def warm_up(self) -> None:
        """Compile the files before the fork, so only once. The job reports any fault later."""
        with suppress(Exception):
            self._compiled(self.order["file"])
            self._compiled(self.loader.script)

    def _compiled(self, path: str) -> tuple[list[Statement], set[str]]:
        order = self.order
        stops = map(tuple, order["stops"] if path == order["file"] else ())
        return compiled(path, tuple(stops))

    def _arrive(self, first: Any, grid: Any) -> None:
        """Called at the program's own first call of the solver, with its `self` and its grid."""
        if not self.order["entry"]:
            raise Interrupted
        self.turn.acquire()
        self._take_over(True, first, grid if is_grid(grid) else None)

    def _take_over(self, arrived: bool, held: Any, grid: Any) -> None:
        vars(builtins)["_arrive_"] = None
        self.names, self.own_grid = vars(self.loader.modules[self.order["file"]]), grid
        flush()
        os.write(1, b"\0mazetool\0")
        seen = {"arrived": arrived, "asked": self.pauses > 0, "lost": sorted(self.loader.lost)}
        reply(self.replies, dict(seen, own=None if grid is None else [len(grid), len(grid[0])]))
        self._rewind_input()
        if self.order["record"]:
            self.recorder.watch()
        try:
            result = {"value": exported(self._take_steps(held))}
        except UnmadeError as error:
            result = self.loader.describe(error.__cause__ or error)
            if result["error"] != "library":
                result["error"] = "unmade"
        except BaseException as error:
            result = self.loader.describe(error)
        self._finish(result)

    def _finish(self, result: dict[str, Any]) -> None:
        if os.getpid() != self.pid:  # a copy that the learner forked
            os._exit(0)
        result["depth"] = self.recorder.stop()
        flush()
        values = [exported(value) for value in self.made]
        is_last = not hasattr(os, "fork")
        reply(self.replies, dict(result, values=values, calls=self.recorder.calls, last=is_last))
        os._exit(self.DONE)

    def _take_steps(self, held: Any) -> Any:
        value = None
        for step in self.order["steps"]:
            kind, name, owner = step["kind"], step["name"], step["owner"]
            arguments = map(self._value, step["values"])  # each is made only if it is used
            if kind == "new":
                value = held = self._named(owner)(*arguments)
            elif kind == "make":
                own = getattr(self.loader.imported(step["file"]), name, None)
                self.objects[step["into"]] = _made(own, arguments)
            elif kind == "call":
                value = (getattr(held, name) if owner else self._named([name]))(*arguments)
            elif kind == "field":
                value = getattr(held, name) if hasattr(held, name) else self._named([name])
            elif kind == "set":
                self._set(held, name, *arguments)
            elif not isinstance(held, own := self._named(owner)):
                held = own if kind == "static" else _made(own, arguments)
            for item in step["items"]:
                value = None if value is None else value[item]
        for step in self.order["steps"]:
            if step["kind"] == "set":  # it may have been replaced by a marked copy
                self.made[step["values"][0]] = getattr(held, step["name"], self.names[step["name"]])
        return value

    def _named(self, path: list[str]) -> Any:
        if path[0] not in self.names:
            raise UnmadeError from NameError(f"name '{path[0]}' is not defined")
        found = self.names[path[0]]
        for name in path[1:]:
            found = getattr(found, name)
        return found

    def _value(self, slot: int | None) -> Any:
        if slot is None:
            return 0
        if slot in self.objects:
            return self.objects[slot]
        if self.made[slot] is None:
            value = shaped(self.order["values"][slot], self.order["shapes"][slot], self.names)
            own: Any = self.own_grid if slot == 0 else None
            if isinstance(own, list) or (is_grid(own) and own.shape == (len(value), len(value[0]))):
                own[:] = value  # globals and attributes may point at it
                value = own
            self.made[slot] = value
        return self.made[slot]

    def _set(self, held: Any, name: str, value: Any) -> None:
        self.names[name] = value
        if held is not None:
            setattr(held, name, value)
            if hasattr(type(held), name):
                setattr(type(held), name, value)

    def _rewind_input(self) -> None:
        if self.order["input"]:
            os.dup2(os.open(self.order["input"], os.O_RDONLY), 0)
            sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        else:
            vars(builtins)["input"] = self._pause

    def _pause(self, prompt: object = "") -> str:
        self.pauses += 1
        if self.pauses > PAUSES_IN_SET_UP and not self.turn.locked():
            raise EOFError
        return ""


def _made(owner: Any, arguments: Any) -> Any:
    try:
        return owner(*arguments)
    except BaseException as error:
        raise UnmadeError from error


def reply(descriptor: int, content: dict[str, Any]) -> None:
    with open(descriptor, "wb", closefd=False) as stream:
        stream.write(b"\n@mazetool " + json.dumps(content).encode() + b"\n")


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        with suppress(ValueError, AttributeError, OSError):
            stream.flush()  # type: ignore[union-attr]
