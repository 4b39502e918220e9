"""Every feature as a command and as a Python call, on a small input and on a large one."""

from collections import deque
from functools import partial
from itertools import islice

import mazetool
from tests.benchmarks import inputs
from tests.benchmarks.measuring import call, command, medians
from tests.helpers import write

LECTURE = [("player", "html"), ("slides", "pdf")]


def _features(seed, side):
    """For each: its name, the command line, and the same work from Python."""
    spec, room = inputs.square(seed, side), inputs.snake(side)
    answer = write(f"answer-{side}.txt", mazetool.solve(spec).to_text())
    yield "validate", f"validate {spec}", lambda: mazetool.validate(spec)
    yield "solve", f"solve {spec}", lambda: mazetool.solve_batch(spec)
    for name in ("stack", "bfs", "dijkstra", "astar"):
        work = partial(mazetool.solve_batch, spec, algorithm=name)
        yield f"solve --algorithm {name}", f"solve {spec} --algorithm {name}", work
    rooms = inputs.rooms(seed, side // 2)
    yield "solve (rooms)", f"solve {rooms}", lambda: mazetool.solve_batch(rooms)
    entries = (
        f"[{{specs: {spec}, view: puzzle}}, {{specs: {rooms}, labels: distance, name: flood}}]"
    )
    figures = write(f"figures-{side}.yaml", f"figures: {entries}")
    yield "draw figures.yaml", f"draw {figures}", lambda: mazetool.draw_batch(figures)
    yield "check", f"check {spec} {answer}", lambda: mazetool.check(spec, answer.read_text())
    yield "compare", f"compare {spec}", lambda: mazetool.compare(spec)
    yield (
        "paths --limit 1000",
        f"paths {room} --limit 1000",
        lambda: deque(islice(mazetool.paths(room), 1000), 0),
    )
    model = inputs.square(seed, min(side, 15))
    work = partial(mazetool.assign, model, "out", seed=seed)
    yield "assign", f"assign {model} -o out --seed {seed}", work
    given = inputs.assignment(seed), inputs.download(seed, 2 if side < 100 else 40)
    yield "grade", "grade {} {} -o out".format(*given), partial(mazetool.grade, *given, "out")
    yield (
        "assign assignment.yaml",
        f"assign {given[0]} -o out",
        partial(mazetool.assign, given[0], "out"),
    )
    views = [("solution", format) for format in ("png", "svg", "pdf")]
    views += [("puzzle", "png"), ("steps", "png"), ("steps", "gif"), ("strategies", "png")]
    for view, format in [*views, ("tree", "png"), ("worksheet", "pdf"), *LECTURE]:
        source = {
            "player": inputs.square(seed, min(side, 101)),
            "slides": inputs.square(seed, min(side, 15)),
            "tree": inputs.square(seed, min(side, 31)),
            "worksheet": inputs.square(seed, min(side, 301)),
        }.get(view, spec)
        options = f"--view {view} --format {format}"
        work = partial(mazetool.draw_batch, source, view=view, formats=format)
        yield f"draw {options}", f"draw {source} {options}", work
    size = f"--rows {side} --cols {side} --seed {seed}"
    work = partial(mazetool.generate_batch, "out", rows=side, cols=side, seed=seed)
    yield "generate", f"generate -o out {size}", work
    for kind, file in (("PNG", inputs.picture(seed, side)), ("CSV", inputs.table(seed, side))):
        work = partial(mazetool.import_batch, file, "out", start=(1, 1), exit=(1, 1))
        yield f"import ({kind})", f"import {file} -o out --start 1,1 --exit 1,1", work
    audited = inputs.square(seed, min(side, 101))
    yield "audit", f"audit {audited}", lambda: mazetool.audit(audited)


def interfaces(seed):
    for small, large in zip(_features(seed, 11), _features(seed, 1001), strict=True):
        name, seconds = small[0], []
        for _, line, work in (small, large):
            status = name == "audit" and not work().passed
            seconds += (run.seconds for run in medians(command(line, status), call(work)))
        yield f"`{name}`", *(f"{1000 * time:,.1f}" for time in seconds)
