"""Print the tables of docs/performance.md. Exits 1 if a target is missed."""

import argparse
import compileall
import contextlib
import os
import platform
import random
import sys
import tempfile

from mazetool.workers import core_count
from tests.benchmarks.interfaces import interfaces
from tests.benchmarks.targets import TARGETS, earlier
from tests.helpers import ROOT


def show(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells):
    print()
    show(*cells)
    show(*["---"] * len(cells))


def main():
    names = [target.__name__ for target in [*TARGETS, earlier, interfaces]]
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000))
    parser.add_argument(
        "--earlier", type=os.path.abspath, metavar="PATH", help="an earlier release's command"
    )
    options = parser.parse_args()
    if options.only == ["earlier"] and not options.earlier:
        parser.error("--only earlier needs --earlier PATH")
    tables = [target(options.seed) for target in TARGETS if target.__name__ in options.only]
    if options.earlier and "earlier" in options.only:
        tables.append(earlier(options.seed, options.earlier))
    print(f"Seed {options.seed}, Python {platform.python_version()}, {core_count()} cores")
    compileall.compile_dir(ROOT / "mazetool", quiet=1)  # as installing does for the rivals
    missed = 0
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        heading("Work", "mazetool", "Beside", "Target")
        for rows in tables:
            for *cells, wanted, is_met in rows:
                show(*cells, wanted if is_met else f"{wanted}: **missed**")
                missed += not is_met
        if "interfaces" in options.only:
            heading("Milliseconds", "Small: command", "Python", "Large: command", "Python")
            for row in interfaces(options.seed):
                show(*row)
    return bool(missed)


sys.exit(main())
