from itertools import permutations, product

import pytest

import mazetool
from tests.assignment.course import assignment
from tests.helpers import TEXTBOOK, write

MARKING = {"no-dead-end-marks", "dead-ends-erased", "walls-changed"}
CORRIDOR = "strategy: DRUL\ngrid: [S., '#E']"
SPIRAL = "strategy: DRUL\ngrid: [S...., '####.', '..E#.', '.###.', .....]"


def causes(mistakes):
    return {mistake.cause for mistake in mistakes}


def test_each_part_counts_what_its_answer_can_show(cli):
    keys = "strategy: DRUL\naccept: exact\nparts: [{name: a}, {name: b, answer: cells}, "
    path = assignment(keys + "{name: c, answer: solved}]")
    marks, cells, solved = (causes(coverage.tried) for coverage in mazetool.audit(path).given)
    assert marks - cells == MARKING - {"no-dead-end-marks"}
    assert cells - solved == {
        "other-strategy",
        "switches-strategy",
        "transposed",
        "no-dead-end-marks",
    }
    assert "\nc: mazes/a, mazes/b (DRUL): " in cli("audit", path).out


@pytest.mark.parametrize(
    "answer", ["solved", "matrix", "directions", "length", "count", "cells\nall_paths: true"]
)
def test_a_hidden_maze_that_goes_every_way_shows_a_missing_direction(answer):
    write("course/hidden/spiral.yaml", SPIRAL)

    def missed(keys):
        (coverage,) = mazetool.audit(assignment(f"answer: {answer}\n{keys}", a=CORRIDOR)).given
        return {m.variant for m in coverage.missed if m.variant.startswith("no ")}

    assert missed("") == {"no up", "no left"}
    assert missed("hidden: hidden") == set()


@pytest.mark.parametrize("answer", ["matrix", "cells", "directions"])
def test_a_dead_end_that_stays_on_the_path_needs_a_maze_with_one(answer):
    def missed(**mazes):
        return causes(mazetool.audit(assignment(f"answer: {answer}", **mazes)).given[0].missed)

    assert "no-dead-end-marks" in missed(a=SPIRAL, b="strategy: DRUL\ngrid: [S.#E]")
    assert "no-dead-end-marks" not in missed(a="strategy: DRUL\ngrid: [S.., .#., .#E]")


def test_always_saying_yes_is_warned_of():
    assert "always says so" in mazetool.audit(assignment("answer: solved", a=SPIRAL)).warnings[0]


def test_written_mazes_suit_the_kind_of_answer():
    found = mazetool.audit(assignment("answer: cells", a=TEXTBOOK), write_mazes="new", seed=1)
    (again,) = mazetool.audit(write("new.yaml", "assignment: A\nmazes: new\nanswer: cells")).given
    assert (again.tried, again.missed) == (found.written.tried, found.written.missed)
    assert len(again.missed) < len(found.given[0].missed)


def test_an_increment_in_the_last_call_shows_only_in_the_marks():
    audit = mazetool.audit(assignment("parts: [{name: a}, {name: b, answer: solved}]"))
    marks, solved = ({m.variant for m in c.tried if m.solver.drifts} for c in audit.given)
    assert marks - solved == {"prefix in the call left"}


def first_path_moves(maze, order, marks_on):
    """A search with a stack. Marking cells as they are popped makes it the recursive one."""
    stack, seen = [(maze.start, 0)], set()
    while stack:
        cell, moves = stack.pop()
        if cell == maze.exit:
            return moves
        if marks_on == "pop" and cell in seen:
            continue
        seen.add(cell)
        for way in order:
            beside = (cell[0] + way.down, cell[1] + way.right)
            if maze.is_open(beside) and beside not in seen:
                stack.append((beside, moves + 1))
                seen |= {beside} if marks_on == "push" else set()
    return None


@pytest.mark.parametrize("answer", ["marks", "marks\nstrategy: ULDR", "cells", "moves"])
def test_written_mazes_catch_every_depth_first_search_where_the_shortest_is_wanted(answer):
    path = assignment(f"accept: shortest\nanswer: {answer}", a=TEXTBOOK)
    found = mazetool.audit(path, write_mazes="new", seed=1)
    assert {"first-path", "stack-for-queue"} <= causes(found.given[0].missed)
    assert found.passed
    best = [mazetool.solve(spec, algorithm="bfs") for spec in found.written.specs]
    for order, marks_on in product(permutations(best[0].strategy), ["push", "pop"]):
        assert any(first_path_moves(b.maze, order, marks_on) != b.moves for b in best)


def test_a_breadth_first_spec_is_audited_for_the_shortest_path():
    found = mazetool.audit(write("t.yaml", f"{TEXTBOOK}accept: shortest\nalgorithm: bfs"))
    assert "stack-for-queue" in causes(found.given[0].missed)


@pytest.mark.parametrize("keys", ["accept: valid", "accept: shortest\nanswer: solved"])
def test_the_first_path_is_no_mistake_where_no_length_is_judged(keys):
    assert "first-path" not in causes(mazetool.audit(assignment(keys)).given[0].tried)
