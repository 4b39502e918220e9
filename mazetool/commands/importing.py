"""`import`: other people's maze files, each to STEM.yaml."""

import os
from collections import Counter
from pathlib import PurePath
from typing import Annotated

from mazetool.engine import search
from mazetool.files import Paths, as_paths, files_below
from mazetool.folders.folder import OutputFolder
from mazetool.importers import Format, import_with_reading
from mazetool.importers.legend import Cells, named_symbols
from mazetool.importers.sketch import Request
from mazetool.maze import DEFAULT_STRATEGY, Cell, Maze, show_cell
from mazetool.options import (
    Folder,
    Force,
    Option,
    argument,
)
from mazetool.problems import MazetoolError, Problem, problems_of, refusal
from mazetool.spec.discovery import SUMMARY_ID
from mazetool.spec.writer import Written, dump
from mazetool.wording import counted
from mazetool.workers import Progress

_LARGEST_SEARCHED = 250_000  # cells; a larger maze takes longer to search than to import
_End = Annotated[Cell | None, Option("In place of the file's own.", "R,C")]


def import_batch(
    files: Annotated[Paths, argument("Maze files or folders.")],
    out: Folder,
    format: Annotated[
        Format | None, Option("The format.  [default: worked out]", flags=("--from",))
    ] = None,
    *,
    cells: Annotated[
        Cells | None, Option("As in wall=@,open=-,start=p,exit=g.", "KEY=SYMBOL,...")
    ] = None,
    start: _End = None,
    exit: _End = None,
    invert: Annotated[bool, Option("Swap walls and open cells.")] = False,
    cell_size: Annotated[int | None, Option("Pixels or characters a cell.", "PX", least=1)] = None,
    rooms: Annotated[bool, Option("Keep thin walls as rooms, with every exit.")] = False,
    force: Force = False,
    progress: Progress | None = None,
) -> Written:
    """Import files, and the files in folders. The options are those of `import_maze`."""
    request = Request(start, exit, invert, cell_size, named_symbols(cells or {}), rooms)
    readings: list[str] = []
    written = Written([], [], readings=readings)
    names = _spec_names(as_paths(files), written.problems)
    if not names:
        raise MazetoolError(*written.problems, Problem("", "there is no file to import"))
    uses = Counter(name.casefold() for name in names.values())
    # Nothing is swept: once its source is deleted, a spec is the only copy of its maze.
    with OutputFolder(out, "import", names, force=force, precious=True) as folder:
        for done, (path, name) in enumerate(names.items(), start=1):
            try:
                if uses[name.casefold()] > 1 or name.casefold() == f"{SUMMARY_ID}.yaml":
                    raise refusal(f"{name} is the name of another output too", "rename this file")
                folder.inputs.protect(folder.locate(name))
                spec, reading = import_with_reading(path, format, request)
                summary = _summary(spec.maze, reading)
                folder.write(name, dump(spec).encode(), folder.source(path))
                written.files.append(folder.locate(name))
                readings.append(summary)
            except Exception as error:
                written.problems.extend(problems_of(error, path))
            if progress:
                progress(done, len(names))
    return written


def _summary(maze: Maze, reading: str) -> str:
    """Describe a maze in a line, so that the user can see whether it is the one they meant."""
    way = ""
    if len(maze.walls) <= _LARGEST_SEARCHED:
        moves = search(maze, DEFAULT_STRATEGY, "bfs").moves
        way = "no path" if moves is None else f"shortest path {counted(moves, 'move')}"
    goal = counted(len(maze.exits), "exit") if maze.listed_exits else show_cell(maze.exit)
    size = f"{maze.rows} x {maze.cols}" + " rooms" * bool(maze.sides)
    return "; ".join(filter(None, [size, reading, f"{show_cell(maze.start)} to {goal}", way]))


def _spec_names(paths: list[str], problems: list[Problem]) -> dict[str, str]:
    names: dict[str, str] = {}
    for given in paths:
        if os.path.isdir(given):
            below = [found for found in files_below(given, problems) if os.path.isfile(found[0])]
        else:
            below = [(given, PurePath(given).name)]
        names |= {path: os.path.splitext(name)[0] + ".yaml" for path, name in below}
    return names
