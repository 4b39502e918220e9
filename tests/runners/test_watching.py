"""A watched run says how many times one function of the learner's was on the stack at once."""

import json

import pytest

import mazetool
from mazetool.records import NoAnswerError
from mazetool.runners.find.shortlist import candidates_in
from mazetool.runners.plan import plan_for
from tests.helpers import needs, write
from tests.runners.solvers import JAVA, PYTHON


@pytest.fixture
def records(monkeypatch):
    """A function that runs each source three times: unwatched, watched, and unwatched again."""
    found = {}

    def judge_program(runner, task, submission):
        candidate = candidates_in(submission, task.part)[0]
        plan = plan_for(candidate, submission.projects[candidate.project], task.part)
        with runner.built(plan, submission, task.part) as run:
            runs = [run(task.part.cases[0], True, watch) for watch in (False, True, False)]
        found[submission.name] = runs
        return task.unanswered(NoAnswerError("not judged"))

    def run(sources, form="call: setWay"):
        if any(name.endswith(".java") for name in sources):
            needs("javac")
        write("task.yaml", f"assignment: A\nmazes: textbook.yaml\n{form}\n")
        mazetool.check_batch("task.yaml", [write(name, sources[name]) for name in sources])
        assert found.keys() == sources.keys()
        return found

    monkeypatch.setattr("mazetool.marking.classes.judge_program", judge_program)
    return run


def python(helpers, work="f(7)"):
    solver = f"def setWay(grid, i, j):\n    {work}\n"
    return f"{helpers}\n{solver}setWay([[0]], int(input() != ''), 1)\n"


def java(helpers, work="f(7);"):
    return f"""import java.util.function.*;
    class A {{
        {helpers}
        static void setWay(int[][] grid, int i, int j) throws Exception {{ {work} }}
        public static void main(String[] words) throws Exception {{
            new java.util.Scanner(System.in).nextLine();
            setWay(new int[8][7], 1, 1);
        }}
    }}"""


DOWN = "def f(n):\n    if n > 1: f(n - 1)"
JAVA_DOWN = "static void f(int n) { if (n > 1) f(n - 1); }"
CASES = {
    "plain.py": (python(DOWN), 7),
    "deep.py": (python(DOWN, "f(2000)"), 2000),
    "loop.py": (python(DOWN, "for _ in range(9): f(1)"), 1),
    "dead.py": (python("", "if False: setWay(grid, i, j)"), 1),
    "mutual.py": (python("def f(n): n > 1 and g(n)\ndef g(n): f(n - 1)"), 7),
    "lambda.py": (python("", "(lambda f: f(f, 7))(lambda f, n: n > 1 and f(f, n - 1))"), 7),
    "method.py": (python("class K:\n  def f(s, n): n > 1 and s.f(n - 1)", "K().f(7)"), 7),
    "cached.py": (python(f"import functools\n@functools.lru_cache(None)\n{DOWN}"), 7),
    "generator.py": (
        python("def f(n):\n  yield n\n  if n > 1: yield from f(n - 1)", "list(f(7))"),
        7,
    ),
    "waiting-generators.py": (
        python("def f(): yield", "kept = [f() for _ in range(9)]; list(map(next, kept))"),
        1,
    ),
    "library.py": (python("import copy", "copy.deepcopy([[[[[[1]]]]]])"), 1),
    "raises.py": (
        python("def g(): 1 / 0\ndef f(n):\n  for _ in range(n):\n    try: g()\n    except: pass"),
        1,
    ),
    "exit.py": (python("def f(n): f(n - 1) if n > 1 else exit()"), 7),
    "thread.py": (
        python(
            f"from threading import *\n{DOWN}", "t = Thread(None, f, '', [7]); t.start(); t.join()"
        ),
        7,
    ),
    "displaced.py": (python(f"import sys\n{DOWN}", "sys.settrace(None); f(7)"), None),
    "plain.java": (java(JAVA_DOWN), 7),
    "loop.java": (java(JAVA_DOWN, "for (int n = 0; n < 9; n++) f(1);"), 1),
    "dead.java": (java("", "if (i < 0) setWay(grid, i, j);"), 1),
    "overloads.java": (
        java(
            'static void f(int n) { f(1L); } static void f(long n) { f(""); }'
            "static void f(String n) { n.length(); }"
        ),
        1,
    ),
    "mutual.java": (
        java("static void f(int n) { if (n > 1) g(n); } static void g(int n) { f(n - 1); }"),
        7,
    ),
    "lambda.java": (
        java("static IntPredicate f = n -> n > 1 && A.f.test(n - 1);", "f.test(7);"),
        7,
    ),
    "block-lambda.java": (
        java("static IntConsumer f = n -> { if (n > 1) A.f.accept(n - 1); };", "f.accept(7);"),
        7,
    ),
    "nested-lambdas.java": (
        java(
            "static IntFunction<IntPredicate> f = a -> n -> n > 1 && A.f.apply(a).test(n - 1);",
            "f.apply(0).test(7);",
        ),
        7,
    ),
    "constructor.java": (
        java("final A a; A(int n) { super(); a = n > 1 ? new A(n - 1) : null; }", "new A(7);"),
        7,
    ),
    "exit.java": (java("static void f(int n) { if (n > 1) f(n - 1); System.exit(0); }"), 7),
    "uncounted.java": (java("static Runnable f = () -> System.out.println();", "f.run();"), None),
    "uncounted-but-deep.java": (java(f"{JAVA_DOWN} Runnable g = () -> f(1);"), 7),
}


@pytest.mark.parametrize("form", ["call: setWay", "input: '{grid}'"], ids=["call", "whole"])
@pytest.mark.parametrize("suffix", [".py", ".java"])
def test_depth(suffix, form, records):
    names = [name for name in CASES if name.endswith(suffix)]
    found = records({name: CASES[name][0] for name in names}, form)
    for name, (before, watched, after) in found.items():
        assert watched.ended == before.ended in ("well", "exit"), (name, watched.failure)
        assert (before.depth, watched.depth, after.depth) == (None, CASES[name][1], None), name


def test_listing_the_calls_does_not_add_to_the_depth(records):
    for plain, watched, _ in records({"a.py": PYTHON, "A.java": JAVA}).values():
        assert watched.depth == max(call.depth for call in watched.calls) + 1 == 11
        assert (watched.grid, plain.calls) == (plain.grid, [])


def test_only_a_notebook_has_display(records):
    code = "def setWay(grid, i, j):\n    display(grid)\n    return True\n"
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": [code]}]})
    found = records({"a.ipynb": notebook, "b.py": code})
    assert found["a.ipynb"][0].value is True
    assert "display" in found["b.py"][0].raised
