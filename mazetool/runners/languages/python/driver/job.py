"""One maze: set the program up, take the steps, and reply."""

from __future__ import annotations

import builtins
import os
import sys
from _thread import allocate_lock
from contextlib import suppress

from .loader import Loader
from .recorder import Recorder
from .replying import flush, reply
from .statements import Statement, compiled
from .values import declared, exported, is_grid

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import Any

PAUSES_IN_SET_UP = 20  # after that, a menu that asks again and again is told that input has ended
GRID_NAMES = "grid maze map board matrix mat m arr array graph labyrinth field data".split()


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
        self.recorder = Recorder(order["start"], self.made)
        self.turn = allocate_lock()  # taken by the thread that ends the set-up
        self.pauses = self.pid = 0

    def run(self) -> None:
        order, loader, self.pid = self.order, self.loader, os.getpid()
        sys.setrecursionlimit(2000 + 6 * order["cells"])
        vars(builtins).update(_arrive_=self._arrive, _record_=self.recorder.watch)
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
        self._take_over(has_ended_well, [])

    def warm_up(self) -> None:
        """Before the fork, so that it is done once. A fault is reported when the job meets it."""
        with suppress(Exception):
            self._compiled(self.order["file"])
            self._compiled(self.loader.script)

    def _compiled(self, path: str) -> tuple[list[Statement], set[str]]:
        order = self.order
        stops = [s["line"] for s in order["steps"] if s["kind"] == "call" and path == order["file"]]
        watched = [line for file, line in order["recorded"] if file == path and order["record"]]
        return compiled(path, tuple(stops), tuple(watched))

    def _arrive(self) -> None:
        """The program's own first call of the solver."""
        if not self.order["entry"]:
            raise Interrupted
        self.turn.acquire()
        frame = sys._getframe(1)
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        self._take_over(True, [frame.f_locals.get(name) for name in names])

    def _take_over(self, arrived: bool, own: list[Any]) -> None:
        vars(builtins)["_arrive_"] = None
        grid = next(filter(is_grid, own), None)
        flush()
        os.write(1, b"\0mazetool\0")
        seen = {"arrived": arrived, "asked": self.pauses > 0, "lost": sorted(self.loader.lost)}
        reply(self.replies, dict(seen, own=_size_of(grid)))
        self._rewind_input()
        self.recorder.is_on = self.order["record"]
        try:
            result = {"value": exported(self._take_steps(own, grid))}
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
        flush()
        values = [exported(value) for value in self.made]
        is_last = not hasattr(os, "fork")
        reply(self.replies, dict(result, values=values, calls=self.recorder.calls, last=is_last))
        os._exit(self.DONE)

    def _take_steps(self, own: list[Any], own_grid: Any) -> Any:
        module = self.loader.modules[self.order["file"]]
        self.names, self.own_grid = vars(module), own_grid
        instance = value = None
        to_set = self.order["set"]
        for step in self.order["steps"]:
            if step["kind"] == "new":
                value = instance = self._named(step["owner"])(*self._arguments(step))
            elif step["kind"] == "field":
                has_it = hasattr(instance, step["name"])
                value = getattr(instance, step["name"]) if has_it else self._named([step["name"]])
            else:
                arguments = self._arguments(step)
                if step["owner"]:
                    instance = self._instance(self._named(step["owner"]), step, [instance, *own])
                self._fill(to_set, instance)
                to_set, name = [], step["name"]
                function = getattr(instance, name) if step["owner"] else self._named([name])
                value = function(*arguments)
            for item in step["items"]:
                value = None if value is None else value[item]
        for name, index in self.order["set"]:  # it may have been replaced by a marked copy
            self.made[index] = getattr(instance, name, self.names.get(name))
        return value

    def _named(self, path: list[str]) -> Any:
        if path[0] not in self.names:
            raise UnmadeError from NameError(f"name '{path[0]}' is not defined")
        found = self.names[path[0]]
        for name in path[1:]:
            found = getattr(found, name)
        return found

    def _arguments(self, step: dict[str, Any]) -> list[Any]:
        types = step["types"] + [""] * len(step["values"])
        return [self._value(index, types[n]) for n, index in enumerate(step["values"])]

    def _value(self, index: int, type: str = "") -> Any:
        if self.made[index] is None:
            value = declared(self.order["values"][index], type, self.names)
            own = self.own_grid
            if index == 0 and (isinstance(own, list) or _size_of(own) == _size_of(value)):
                own[:] = value  # globals and attributes may point at it
                value = own
            self.made[index] = value
        return self.made[index]

    def _instance(self, owner: type, step: dict[str, Any], known: list[Any]) -> Any:
        """One that there is, or else one that is given the grid if it asks for it, and zeros."""
        for instance in known:
            if isinstance(instance, owner):
                return instance
        if isinstance(vars(owner).get(step["name"]), (staticmethod, classmethod)):
            return owner
        make: Any = owner.__init__  # type: ignore[misc]
        code = getattr(make, "__code__", None)
        wanted = (
            code.co_varnames[1 : code.co_argcount - len(make.__defaults__ or ())] if code else ()
        )
        try:
            return owner(*(self._value(0) if name.lower() in GRID_NAMES else 0 for name in wanted))
        except BaseException as error:
            raise UnmadeError from error

    def _fill(self, fields: list[Any], instance: Any) -> None:
        for name, index in fields:
            self.names[name] = value = self._value(index)
            if instance is not None:
                setattr(instance, name, value)
                if hasattr(type(instance), name):
                    setattr(type(instance), name, value)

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


def _size_of(grid: Any) -> list[int] | None:
    return None if grid is None else [len(grid), len(grid[0])]
