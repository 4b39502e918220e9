"""Each speed target. A row: the work, our figure, the comparison, the target, if it is met."""

import json
import shutil
import sys
from pathlib import Path
from random import Random
from statistics import median

import mazetool
from mazetool.maze import split_rows
from tests.benchmarks import inputs, rivals
from tests.benchmarks.measuring import (
    RIVAL_SECONDS,
    call,
    command,
    medians,
    process,
    program,
    stoppable,
)
from tests.benchmarks.player import player
from tests.helpers import ROOT, write

PLAIN = Path(__file__).with_name("plain.py")
PLAIN_CLASS = PLAIN.with_name("plain_class.py")


def _ratio(work, ours, rival, theirs, least):
    ratio = theirs / ours
    target = f"{least}x" if least else ""
    return work, f"{ours:.3g} s", f"{ratio:.1f}x {rival} ({theirs:.3g} s)", target, ratio >= least


def _within(work, timer, seconds, megabytes=None):
    (run,) = medians(timer)
    yield work, f"{run.seconds:.3g} s", "", f"under {seconds} s", run.seconds < seconds
    if megabytes:
        target = f"under {megabytes} MB"
        yield "Its memory", f"{run.megabytes:.0f} MB", "", target, run.megabytes < megabytes


def _grids():
    return {file.name: file.read_bytes() for file in Path("out").glob("*.txt")}


def _against_plain(specs, size):
    ours = command(f"solve {specs} --cell-size {size}")
    runs = medians(ours, process(sys.executable, PLAIN, specs, "out", size))
    theirs = _grids()
    shutil.rmtree("out")
    ours()
    assert _grids() == theirs
    return runs


def batch(seed):
    ours, plain = _against_plain(inputs.mixed(seed, 1000), 32)
    yield _ratio("`solve`, 1,000 mixed specs", ours.seconds, "the plain script", plain.seconds, 8)


def again(seed):
    """A second run into the same folder, after one of the specs has changed."""
    specs = Path(shutil.copytree(inputs.mixed(seed, 1000), "edited"))
    solve = command(f"solve {specs} --cell-size 32")
    plain = medians(process(sys.executable, PLAIN, specs, "out", 32))[0]
    theirs, edited = _grids(), specs / "0.yaml"
    shutil.rmtree("out")
    solve()
    seconds = []
    for number in reversed(range(15)):  # it ends as it began
        edited.write_text((inputs.mixed(seed, 1000) / f"{number}.yaml").read_text())
        seconds.append(solve().seconds)
    assert _grids() == theirs
    work = "`solve`, 1,000 mixed specs, after one has changed"
    yield _ratio(work, median(seconds), "the plain script", plain.seconds, 30)


def large(seed):
    """The seed decides how much of the maze is searched, so this takes the middle one of five."""
    pairs = [_against_plain(inputs.square(seed + n, 2001).parent, 2) for n in range(5)]
    ours, plain = sorted(pairs, key=lambda pair: pair[1].seconds / pair[0].seconds)[2]
    work = "`solve`, 2001x2001, the median of five seeds"
    yield _ratio(work, ours.seconds, "the plain script", plain.seconds, 13)
    memory = f"{ours.megabytes:.0f} MB", f"the plain script: {plain.megabytes:.0f} MB"
    yield "Its memory", *memory, "less", ours.megabytes < plain.megabytes


def single(_):
    ours, plain = _against_plain(inputs.textbook(), 56)
    yield _ratio("`solve`, the textbook maze", ours.seconds, "the plain script", plain.seconds, 1)


def validate(seed):
    specs = inputs.mixed(seed, 1000)
    schema = "--schemafile", ROOT / "schemas/maze.schema.json"
    rival = process(program("check-jsonschema"), *schema, *specs.glob("*.yaml"))
    ours, theirs = (run.seconds for run in medians(command(f"validate {specs}"), rival))
    yield _ratio("`validate`, 1,000 mixed specs", ours, "check-jsonschema", theirs, 30)


def search(seed):
    maze = mazetool.load(inputs.square(seed, 1001)).maze
    grid = list(map(list, split_rows(maze.walls, maze.cols)))
    spec = {"grid": grid, "start": maze.start, "exit": maze.exit}
    shared = {"python-pathfinding": rivals.pathfinding_bfs, "tcod (C)": rivals.tcod_dijkstra}
    for algorithm, networkx in (
        ("backtracking", rivals.networkx_dfs),
        ("bfs", rivals.networkx_bfs),
    ):
        others = {"networkx": networkx, **shared}
        timers = (call(rival, grid, maze.start, maze.exit) for rival in others.values())
        ours, *runs = medians(
            call(lambda a: mazetool.solve(spec, algorithm=a).moves, algorithm), *timers
        )
        for name, theirs in zip(others, runs, strict=True):
            assert theirs.value == ours.value
            work = f"{algorithm}, 1001x1001, lists to path"
            yield _ratio(work, ours.seconds, name, theirs.seconds, 0 if "(C)" in name else 20)


def courses(seed):
    """The searches and mazes that came after backtracking. Rooms are drawn at 1001x1001 too."""
    blocks = inputs.square(seed, 1001)
    lines = [f"{blocks} --algorithm bfs", f"{blocks} --algorithm stack"]
    lines += [f"{inputs.rooms(seed, side)} --algorithm bfs" for side in (500, 1001)]
    bfs, *runs = medians(*(command(f"solve {line} --format txt,json") for line in lines))
    for work, run in zip(["`stack`", "500x500 rooms", "1001x1001 rooms"], runs, strict=True):
        yield _ratio(work, run.seconds, "`bfs` on 1001x1001 blocks", bfs.seconds, 0.5)
    spec = inputs.costed(seed, 1001)
    others = {
        "networkx": rivals.networkx_dijkstra,
        "python-pathfinding": rivals.pathfinding_dijkstra,
    }
    ends = tuple(spec["start"]), tuple(spec["exit"])
    (ours,) = medians(call(lambda: mazetool.solve(spec).cost))
    for name, rival in others.items():
        theirs = call(rival, spec["grid"], *ends)()
        assert theirs.value == ours.value
        yield _ratio("`dijkstra`, 1001x1001, lists to cost", ours.seconds, name, theirs.seconds, 5)


def memory(_):
    (run,) = medians(command(f"solve {inputs.snake(4999)}"))
    figure = f"{run.megabytes:.0f} MB, {run.seconds:.3g} s"
    yield "`solve`, a snake through 4999x4999", figure, "", "under 1 GB", run.megabytes < 1000


def growth(seed):
    for what, small, large in (
        ("cells", *(f"solve {inputs.snake(side)}" for side in (949, 3001))),
        ("specs", *(f"solve {inputs.mixed(seed, count)}" for count in (1000, 10_000))),
        ("submissions", *("check " + " ".join(inputs.course(seed, n)) for n in (500, 5000))),
    ):
        before, after = medians(*(command(line, what == "submissions") for line in (small, large)))
        times = after.seconds / before.seconds
        sizes = f"memory {before.megabytes:.0f} to {after.megabytes:.0f} MB"
        yield f"Ten times the {what}", f"{times:.1f}x the time", sizes, "at most 12x", times <= 12


def checking(seed):
    timer = command("check " + " ".join(inputs.course(seed, 500)), status=1)
    yield from _within("`check`, 500 submissions of 10 mazes", timer, 5)
    timer = command(f"audit {inputs.textbook()} --write-mazes out --seed {seed}")
    yield from _within("`audit --write-mazes`, the textbook maze", timer, 3)


def assigning(seed):
    timer = command(f"assign {next(inputs.textbook().glob('*.yaml'))} -o out --seed {seed}")
    yield from _within("`assign`, the textbook maze", timer, 2)


def calling(seed):
    """The plain script takes as long for each learner, so it is timed on a tenth of the class."""
    for language, suffix, least in (
        ("Java", ".java", 12),
        ("Python", ".py", 3),
        ("C++", ".cpp", 2),
    ):
        files = inputs.programs(seed, suffix, 200)
        line = f"check {inputs.assignment(seed)} {' '.join(map(str, files))} --json class.json"
        plain = process(sys.executable, PLAIN_CLASS, inputs.keys(seed), *files[::10])
        before, ours, after = plain(), command(line, status=1)(), plain()
        sample = set(map(str, files[::10]))
        results = json.loads(Path("class.json").read_bytes())["results"]
        right = sum(r["verdict"] == "correct" for r in results if r["submission"] in sample)
        assert right == int(Path("right").read_text())
        work, theirs = f"`check --call`, 200 in {language}", 5 * (before.seconds + after.seconds)
        yield _ratio(work, ours.seconds, "the plain script", theirs, least)


def grading(seed):
    lines = (
        f"grade {inputs.assignment(seed)} {inputs.download(seed, n)} -o out" for n in (200, 2000)
    )
    (small,), large = medians(command(next(lines))), command(next(lines))()
    yield (
        "`grade`, 200 learners in Java and Python",
        f"{small.seconds:.3g} s",
        "",
        "under 20 s",
        small.seconds < 20,
    )
    times = large.seconds / small.seconds
    sizes = f"memory {small.megabytes:.0f} to {large.megabytes:.0f} MB"
    yield "Ten times the class", f"{times:.1f}x the time", sizes, "at most 12x", times <= 12


def regrading(seed):
    """A second run into the same folder. The plain script has to build and run everyone again."""
    files = inputs.programs(seed, ".java", 200)
    shutil.copytree("class.java", "again", dirs_exist_ok=True)
    plain = process(sys.executable, PLAIN_CLASS, inputs.keys(seed), *files[::10])
    grade = command(f"grade {inputs.assignment(seed)} again -o regraded")
    random = Random(seed)

    def after_a_hand_in():
        learner = random.randrange(len(files))
        write(f"again/{learner}/Maze.java", f"{files[learner].read_text()}// {random.random()}\n")
        return grade()

    def after_a_decision():
        write("regraded/decisions.csv", f"id,mark,comment\n0,1,Seen {random.random()}\n")
        return grade()

    grade()
    before, runs, after = plain(), medians(after_a_hand_in, after_a_decision), plain()
    theirs = 5 * (before.seconds + after.seconds)
    for change, ours in zip(["hand-in", "decision"], runs, strict=True):
        work = f"`grade`, 200 in Java, after one {change}"
        yield _ratio(work, ours.seconds, "the plain script", theirs, 50)


def figures(seed):
    timer = command(f"draw {inputs.square(seed, 41)} --view steps")
    yield from _within("Animation of 41x41", timer, 3, megabytes=300)
    timer = command(f"draw {inputs.mixed(seed, 100)} --view worksheet")
    yield from _within("Worksheet of 100 mixed specs", timer, 3)
    mazes = (
        mazetool.generate("kruskal", rows=201, cols=201, seed=seed, rooms=r) for r in (True, False)
    )
    rooms, blocks = medians(*(call(_png, mazetool.solve(maze)) for maze in mazes))
    ratio = rooms.seconds / blocks.seconds
    against = f"{ratio:.2f} times as long as blocks ({blocks.seconds:.3g} s)"
    yield "PNG of 201x201 rooms", f"{rooms.seconds:.3g} s", against, "at most 1.5", ratio <= 1.5


def _png(result):
    return mazetool.draw(result).to_bytes("png")


def generating(seed):
    for name, rival in rivals.MAZELIB.items():
        timer = call(mazetool.generate, name, rows=501, cols=501, seed=seed)
        ours, theirs = medians(timer, stoppable(call(rival(250, 250).generate)))
        against = "mazelib, stopped" if theirs.seconds == RIVAL_SECONDS else "mazelib"
        least = 1 if name == "division" else 2
        yield _ratio(f"`{name}`, 501x501", ours.seconds, against, theirs.seconds, least)


def importing(seed):
    timer = command(f"import {inputs.picture(seed, 2001)} -o out")
    yield from _within("`import`, a 2001x2001 PNG", timer, 0.4)
    timer = command(f"import {inputs.table(seed, 1001)} -o out --start 1,1 --exit 999,999")
    yield from _within("`import`, a 1001x1001 CSV", timer, 0.4)


def earlier(seed, release):
    """Work that has grown with the features. `release` is an earlier release's command."""
    for work, line, status in (
        ("`check`, 500 folders", "check " + " ".join(inputs.course(seed, 500)), 1),
        ("Worksheet of 100 mixed specs", f"draw {inputs.mixed(seed, 100)} --view worksheet", 0),
    ):
        before = process(release, *line.split(), status=status)
        ours, theirs = medians(command(line, status), before)
        yield _ratio(work, ours.seconds, "the earlier release", theirs.seconds, 0.8)


TARGETS = [
    batch,
    again,
    large,
    single,
    validate,
    search,
    courses,
    memory,
    growth,
    checking,
    assigning,
    calling,
    grading,
    regrading,
    player,
    figures,
    generating,
    importing,
]
