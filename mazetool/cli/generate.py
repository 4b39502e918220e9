from typing import Annotated

import typer

from mazetool.cli.console import progress_bar
from mazetool.cli.options import Force, Jobs, Seed, SpecFolder
from mazetool.cli.summary import close_writing
from mazetool.commands.generate import generate_batch
from mazetool.generators.candidates import USUAL_DENSITY
from mazetool.generators.recipe import USUAL_SIDE, Generator

_GENERATOR_HELP = "The kind of maze.  [default: backtracker; scatter with --density]"
_LOOPS_HELP = "Knock through this many walls or, below 1, this share of them."
_DENSITY_HELP = f"scatter: the share of cells that are wall.  [default: {USUAL_DENSITY}]"


def command(
    out: SpecFolder,
    generator: Annotated[Generator | None, typer.Option(help=_GENERATOR_HELP)] = None,
    rows: Annotated[int, typer.Option(metavar="R", help="With the border.")] = USUAL_SIDE,
    cols: Annotated[int, typer.Option(metavar="C", help="With the border.")] = USUAL_SIDE,
    count: Annotated[int, typer.Option(metavar="N", help="How many mazes.")] = 1,
    seed: Seed = None,
    loops: Annotated[float, typer.Option(metavar="N", help=_LOOPS_HELP)] = 0,
    density: Annotated[float | None, typer.Option(metavar="SHARE", help=_DENSITY_HELP)] = None,
    min_moves: Annotated[
        int, typer.Option(metavar="N", help="The strategy's path takes at least this many.")
    ] = 0,
    max_moves: Annotated[
        int | None, typer.Option(metavar="N", help="And at most this many.")
    ] = None,
    min_dead_ends: Annotated[
        int | None, typer.Option(metavar="N", help="It marks at least this many 3s.  [default: 1]")
    ] = None,
    max_dead_ends: Annotated[
        int | None, typer.Option(metavar="N", help="And at most this many.")
    ] = None,
    unsolvable: Annotated[bool, typer.Option("--unsolvable", help="Leave no path.")] = False,
    strategy: Annotated[
        str | None, typer.Option(metavar="S", help="The specs' strategy.  [default: DRUL]")
    ] = None,
    allow_repeats: Annotated[
        bool, typer.Option("--allow-repeats", help="Let a maze come twice.")
    ] = False,
    force: Force = False,
    jobs: Jobs = None,
) -> int:
    """Write random mazes as specs, from maze-001.yaml on."""
    with progress_bar("Generating") as progress:
        written = generate_batch(
            out,
            generator,
            count=count,
            seed=seed,
            force=force,
            jobs=jobs,
            progress=progress,
            rows=rows,
            cols=cols,
            loops=loops,
            density=density,
            min_moves=min_moves,
            max_moves=max_moves,
            min_dead_ends=min_dead_ends,
            max_dead_ends=max_dead_ends,
            allow_repeats=allow_repeats,
            unsolvable=unsolvable,
            strategy=strategy,
        )
    return close_writing(written, out)
