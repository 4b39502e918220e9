"""For every kind of answer and any notation, the right answer passes and a changed one fails."""

import random
from itertools import pairwise

import pytest

from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.judging import Judge
from mazetool.grading.returns import judge_record
from mazetool.maze import DEFAULT_STRATEGY, Maze
from mazetool.notation import Form, Notation
from mazetool.records import Record
from mazetool.spec import Spec

LETTERS = {(1, 0): "D", (0, 1): "R", (-1, 0): "U", (0, -1): "L"}
WORDS = {"D": "down", "R": "right", "U": "up", "L": "left"}
PATH_KINDS = ["matrix", "cells", "directions"]
KINDS = [(kind, False) for kind in ["marks", *PATH_KINDS, "moves", "length", "solved", "count"]]
SEEDS = 120
PROMPTS = ["", "Enter the maze: ", "Solving...\n", "Rows and columns? Now the walls: "]


def simple_paths(maze, trail):
    if trail[-1] == maze.exit:
        yield trail
        return
    for down, right in LETTERS:
        cell = trail[-1][0] + down, trail[-1][1] + right
        if maze.is_open(cell) and cell not in trail:
            yield from simple_paths(maze, [*trail, cell])


def any_maze(chance):
    rows, cols = chance.randint(2, 4), chance.randint(2, 4)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    ends = chance.sample(cells, 2)
    walls = bytes(cell not in ends and chance.random() < 0.3 for cell in cells)
    return Maze(rows, cols, walls, *ends)


def any_form(chance, kind, every):
    names = ["wall", "open", "path", "dead", *chance.choice([[], ["start", "exit"]])]
    pool = chance.choice([[*"0123579", "-1"], "#.*xo@+AB", "#| *-=SE01"])
    cells = dict(zip(names, chance.sample(list(pool), len(names)), strict=True))
    notation = Notation(cells, chance.choice(["row,col", "x,y"]), chance.randint(0, 1))
    return Form(kind, notation, every, backwards=chance.random() < 0.3)


def path_as(form, maze, path, chance):
    """As a value, and as printed."""
    symbols, origin = form.notation.cells, form.notation.origin
    if form.kind in ("marks", "matrix"):
        off = [symbols["open"], symbols["wall"] if form.kind == "marks" else symbols["open"]]
        rows = [
            [
                symbols["path"] if (row, col) in path else off[maze.walls[row * maze.cols + col]]
                for col in range(maze.cols)
            ]
            for row in range(maze.rows)
        ]
        text = "\n".join(map(chance.choice([" ", ""]).join, rows)) + "\n"
        if form.notation.is_numeric and all(s.lstrip("-").isdigit() for s in symbols.values()):
            rows = [list(map(int, row)) for row in rows]
        return rows, text
    path = path[::-1] if form.backwards else path
    if form.kind == "directions":
        letters = [LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)]
        words = [WORDS[letter] for letter in letters]
        text = chance.choice(["".join(letters), ", ".join(words)])
        return chance.choice(["".join(letters), words]), text
    order = -1 if form.notation.axes == "x,y" else 1
    pairs = [[row + origin, col + origin][::order] for row, col in path]
    points = [{"fields": {"col": col + origin, "row": row + origin}} for row, col in path]
    text = chance.choice([" -> ", "\n", ""]).join(f"({a},{b})" for a, b in pairs)
    return chance.choice([pairs, points]), text


def answer(form, maze, paths, chance, is_changed):
    """A change adds one to a number, and takes a cell from a path, or a path from all."""
    if form.kind == "solved":
        solved = bool(paths) != is_changed
        return solved, "Yes" if solved else "NO"
    if form.kind == "count":
        return len(paths) + is_changed, f"Paths = {len(paths) + is_changed}"
    if form.kind in ("moves", "length"):
        shortest = min(map(len, paths)) - (form.kind == "moves") if paths else -1
        return shortest + 2 * is_changed, str(shortest + 2 * is_changed)
    given = chance.sample(paths, len(paths) if form.all_paths else min(len(paths), 1))
    if is_changed and not paths:
        given = [[maze.start, (maze.start[0], maze.start[1] + (-1 if maze.start[1] else 1))]]
    elif is_changed:
        given = given[1:] if form.all_paths or len(given[0]) == 2 else [given[0][:-1]]
    if not given:
        return False, "no path"
    values, texts = zip(*(path_as(form, maze, path, chance) for path in given), strict=True)
    return list(values) if form.all_paths else values[0], "\n".join(texts)


@pytest.mark.parametrize(("kind", "every"), KINDS + [(kind, True) for kind in PATH_KINDS])
def test_the_right_answer_passes_and_a_changed_one_fails(kind, every):
    for seed in range(SEEDS):
        chance = random.Random(seed)
        maze, form = any_maze(chance), any_form(chance, kind, every)
        key = AnswerKey(Spec(maze, strategy=DEFAULT_STRATEGY, accept="valid"))
        judge = Judge.of(None, form)
        paths = list(simple_paths(maze, [maze.start]))
        for is_changed, verdict in ((False, "correct"), (True, "wrong")):
            value, text = answer(form, maze, paths, chance, is_changed)
            text = chance.choice(PROMPTS) + text
            for found in (
                judge.printed(key, text),
                judge_record(judge, key, Record(printed=text.encode())),
                judge_record(judge, key, Record(value)),
            ):
                assert found.verdict == verdict, (seed, form, value, text, found.message)
                assert is_changed or found.shows == ("path" if paths else "statement")
