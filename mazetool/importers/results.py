"""What `mazetool solve` writes, read back: a JSON result, or the maze in a text result."""

import json
import re
from dataclasses import dataclass
from typing import Any

from mazetool.importers.sketch import Sketch, Source
from mazetool.maze import TEXTBOOK_CAPTION, Cell, Maze
from mazetool.problems import SpecError
from mazetool.spec import load


@dataclass(kw_only=True)
class _Result(Sketch):
    keys: dict[str, Any]  # of a spec

    def to_maze(self, start: Cell | None, exit: Cell | None, invert: bool, rooms: bool) -> Maze:
        if invert or (rooms and "rooms" not in self.keys):
            hint = "leave out --invert" if invert else "leave out --rooms"
            raise self.source.error(None, "a result says for itself what its walls are", hint)
        kept = {key: value for key, value in self.keys.items() if not (exit and key == "exits")}
        try:
            return load(kept | {k: v for k, v in (("start", start), ("exit", exit)) if v}).maze
        except SpecError as error:
            raise self.source.error(None, error.problems[0].message) from None


def read_result(source: Source) -> Sketch | None:
    """The maze of a JSON result, or None if the file is no such result."""
    if not all(f'"{key}"' in source.text for key in ("version", "strategy", "dead_ends")):
        return None
    try:
        result = json.loads(source.text)
        keys = {key: result[key] for key in ("start", "exits" if "exits" in result else "exit")}
        if "rooms" in result:
            keys["rooms"] = re.sub("[SE]", " ", "\n".join(result["rooms"]))
        elif "costs" in result:
            keys |= {"costs": "numbers", "grid": result["costs"]}
        else:
            keys["grid"] = re.sub("[23]", "0", "\n".join(result["grid"]))
    except ValueError, KeyError, TypeError, RecursionError:
        raise source.error(None, "this result lacks a key, or is not valid JSON") from None
    return _Result(source, 0, b"", reading="a result", keys=keys)


def before_the_search(source: Source) -> Source:
    """A text result without the second grid, which the textbook's style has."""
    if cost := re.search(r"\ncost: (\d+|none)\s*\Z", source.text):
        hint = "import the JSON result, which does"
        raise source.error(cost.start() + 1, "this result does not hold each cell's cost", hint)
    return source._replace(text=source.text.partition(TEXTBOOK_CAPTION.strip())[0])
