"""How deep a recursion is seen to go, in C, C++ and JavaScript."""

from ast import literal_eval

import pytest

from mazetool.assignment.calls import parse_calls
from mazetool.assignment.model import Case, Part
from mazetool.handins.hand_ins import HandIn
from mazetool.runners.find.shortlist import candidates_in
from mazetool.runners.plan import plan_for
from mazetool.runners.runner import runner
from mazetool.runners.submissions import Submission
from mazetool.spec import load
from tests.helpers import needs, write

# The entry point goes deeper before it calls `solve`, which only a whole program's depth shows.
WARM = {
    "c": "void warm(int n) { if (n > 1) warm(n - 1); }\nint main() { warm(%d); solve(8); %s }",
    "js": "function warm(n) { if (n > 1) warm(n - 1); }\nwarm(%d); solve(8); %s",
}
# Each file's name and depth, and then its code. `solve` is given 8, the number of rows.
TABLE = """
== tail.c 8
int solve(int n) { return n > 1 ? solve(n - 1) : 1; }
== mutual.c 4
int b(int n) { return solve(n - 1); } int solve(int n) { return n ? n > 2 ? b(n - 1) : 1 : 0; }
== loop.c 1
int f() { return 1; } int solve(int n) { while (n--) f(); if (0) solve(1); return 1; }
== no_return.c 8
int solve(int n) { if (n == 1) return 1; solve(n - 1); }
== jump.c None
#include <setjmp.h>
jmp_buf b; void f() { longjmp(b, 1); }
int solve(int n) { while (n--) if (!setjmp(b)) f(); return 1; }
== macro.c None
#define DEF(f) int f(int n) { return n > 1 ? f(n - 1) : 1; }
DEF(g);
int solve(int n) { return g(n); }
== function.cpp 8
#include <functional>
int solve(int n) {
    std::function<int(int)> f = [&](int k) { return k > 1 ? f(k - 1) : 1; };
    return f(n); }
== generic.cpp 8
int solve(int n) { auto f = [](auto &self, int k) -> int { return k > 1 ? self(self, k - 1) : 1; };
    return f(f, n); }
== operator.cpp 8
constexpr int one() { return 1; }
struct F { int operator()(int k) { return k > 1 ? (*this)(k - 1) : 1; } };
int solve(int n) { static_assert(one()); return F()(n); }
== library.cpp 1
#include <algorithm>
int solve(int n) { int a[999] = {};
    std::stable_sort(a, a + 999, [](int x, int y) { return x < y; }); return 1; }
== thrown.cpp 1
void f() { throw 1; } int solve(int n) { while (n--) try { f(); } catch (int) {} return 1; }
== rep.cpp 8
#define rep(i, n) for (int i = 0; i < n; i++)
int solve(int n) { rep(i, 1) { if (n > 1) solve(n - 1); } rep(i, 2) n++; return 1; }
== constant.cpp None
constexpr int f(int n) { return n > 1 ? f(n - 1) : 1; } int solve(int n) { return f(n); }
== arrow.js 8
const solve = (n) => (n > 1 ? [n].map((k) => solve(k - 1))[0] : 1);
== method.js 8
class A { #f(n) { return n > 1 ? this.#f(n - 1) : 1 } g(n) { return this.#f(n) } }
function solve(n) { return new A().g(n) }
== thrown.js 1
function f() { throw 1 } function solve(n) { while (n--) try { f() } catch {} return 1 }
== generator.js 8
function* f(n) { yield; if (n > 1) yield* f(n - 1) } function solve(n) { [...f(n)]; return 1 }
== suspended.js 1
function* g() { yield 1 } function* f() { yield* g() }
function solve(n) { while (n--) f().next(); return 1 }
== awaited.js 8
async function solve(n) { await new Promise((go) => setTimeout(go, 9));
    return n > 1 ? await solve(n - 1) : 1 }
== pending.js 1
const f = async () => await 0
async function solve(n) { await Promise.all([f(), f(), f()]); return 1 }
"""
CASES = {
    name: (literal_eval(depth), code)
    for name, depth, code in (case.split(maxsplit=2) for case in TABLE.split("\n== ")[1:])
}


def watched(name, call, warmth, ending=""):
    kind = "js" if name.endswith(".js") else "c"
    needs("node" if kind == "js" else "g++")
    write(name, f"{CASES[name][1]}\n{WARM[kind] % (warmth, ending)}\n")
    case, submission = Case("a", "textbook.yaml", load("textbook.yaml")), Submission(HandIn(name))
    part = Part(cases=(case,), calls=parse_calls(call) if call else ())
    candidate = candidates_in(submission, part)[0]
    plan = plan_for(candidate, submission.projects[candidate.project], part)
    with runner([], [], True, [], None) as opened, opened.built(plan, submission, part) as run:
        return run(case, True, with_calls=True)


@pytest.mark.parametrize("name", CASES)
def test_a_call_is_as_deep_as_its_own_recursion(name):
    record = watched(name, "solve(rows)", 20)
    assert (record.failure, record.value, record.depth) == (None, 1, CASES[name][0])


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("tail.c", ""),
        ("function.cpp", "exit(0);"),
        ("awaited.js", ""),
        ("arrow.js", "process.exit();"),
    ],
)
def test_a_whole_program_is_watched_to_its_end(name, ending):
    assert [watched(name, None, warmth, ending).depth for warmth in (2, 20)] == [8, 20]
