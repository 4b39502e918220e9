"""`check` with an assignment: parts, marks, hidden mazes and whole programs."""

import csv
import json
from pathlib import Path

import pytest
from jsonschema import validate

import mazetool
from tests.helpers import ROOT, needs, write
from tests.runners.solvers import JAVA, PROGRAMS, PYTHON

EXAMPLES = sorted((ROOT / "docs/examples/assignments").iterdir())
TOOLS = {".java": "javac", ".js": "node", ".cpp": "g++", ".py": "python3"}
FORGETS_THREE = PYTHON.replace("= 3", "= 2")
LOOP = """\
def setWay(m, i, j):
    stack, m[i][j] = [(i, j)], 2
    while stack and m[6][5] != 2:
        i, j = stack[-1]
        near = [(r, c) for r, c in [(i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)] if not m[r][c]]
        i, j = near[0] if near else stack.pop()
        m[i][j] = 2 if near else 3
        stack += near[:1]
    return bool(stack)
"""


pytestmark = pytest.mark.usefixtures("mazes")


def check(keys, source, name="a.py", **options):
    assignment = write("a.yaml", f"assignment: Week 5\n{keys}\n")
    return mazetool.check_batch(assignment, write(name, source), **options).results


def total(judgements):
    return round(sum(judgement.points for judgement in judgements), 6)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_each_example_passes_its_own_solution(example):
    (solution,) = example.glob("[Ss]olution.*")
    needs(TOOLS[solution.suffix])
    report = mazetool.check_batch(mazetool.load_assignment(example / "assignment.yaml"), solution)
    assert [(j.verdict, j.message) for j in report.results] == [("correct", "")] * 4


def test_parts_are_judged_and_reported_apart(cli):
    parts = "[{name: down, call: setWay}, {name: up, call: other, strategy: URDL}]"
    write("a.yaml", f"assignment: Both\nmazes: mazes\npoints: 10\nparts: {parts}")
    write("a.py", PYTHON + PYTHON.replace("setWay", "other"))
    options = ["--json", "r.json", "--csv", "r.csv", "--images", "pictures"]
    assert cli("check", "a.yaml", "a.py", *options).code == 1
    validate(report := json.loads(Path("r.json").read_bytes()), mazetool.schema("report"))
    assert {r["part"] for r in report["results"] if r["verdict"] != "correct"} == {"up"}
    (row,) = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert (float(row["out of"]), row["up: mazes/maze-1"]) == (10, "0")
    assert float(row["down: mazes/maze-1"]) > 0
    assert {path.parts[2] for path in Path("pictures").rglob("*.png")} == {"up"}


def test_credit_is_for_one_cause_that_explains_every_failure():
    keys = "mazes: mazes\ncall: setWay\npoints: 10\ncredit: {no-dead-end-marks: 0.9}"
    assert total(check(keys, PYTHON)) == 10
    assert (
        total(check(keys, FORGETS_THREE)) == total(check(keys, FORGETS_THREE, feedback="none")) == 9
    )
    both = (PROGRAMS / "wrong/other-strategy.py").read_text().replace("= 3", "= 2")
    assert total(check(keys, both)) < 5
    earned = total(check(keys.replace("0.9", "0"), FORGETS_THREE))
    assert total(check(keys.replace("0.9", "0.01"), FORGETS_THREE)) == earned > 0.1


def test_recursion_can_be_required():
    keys = "mazes: mazes\ncall: setWay\nrequire: [recursion]\ncredit: {no-dead-end-marks: 1}"
    assert {(j.verdict, *j.causes) for j in check(keys, LOOP)} == {("wrong", "no-recursion")}
    assert total(check(keys, LOOP.replace("else 3", "else 2"))) == 0
    helped = PYTHON.replace("setWay", "walk") + "def setWay(m, i, j): return walk(m, i, j)"
    assert {j.verdict for j in check(keys, helped)} == {"correct"}
    assert {j.verdict for j in check("mazes: mazes\ncall: setWay", LOOP)} == {"correct"}


def test_the_result_can_be_required():
    keys = "mazes: mazes\ncall: setWay\nrequire: [result]"
    always = PYTHON.replace("setWay", "walk") + "def setWay(m, i, j): return walk(m, i, j) or True"
    assert [list(j.causes) for j in check(keys, always) if j.verdict != "correct"] == [
        ["wrong-result"]
    ]
    assert {j.verdict for j in check(keys, PYTHON)} == {"correct"}


@pytest.mark.parametrize(
    "source", ["def setWay(m, i, j): raise Exception(f'{m} SPILT')", FORGETS_THREE]
)
def test_a_hidden_maze_shows_only_its_verdict_and_causes(cli, monkeypatch, source):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    write("a.yaml", "assignment: A\nhidden: mazes\ncall: setWay\nfeedback: full")
    command = ["check", "a.yaml", write("a.py", source), "--images", "pictures"]
    files = ["r.json", "r.xml", "g.json", "r.csv"]
    for option, name in zip(["--json", "--junit", "--gradescope", "--csv"], files, strict=True):
        command += [option, name]

    def telltales(*more):
        texts = [cli(*command, *more).out, *(Path(n).read_text() for n in [*files, "summary.md"])]
        signs = ["SPILT", "1 1 1 1 1 1 1", "1111111", "is marked as", "expected:"]
        return {sign for sign in signs for text in texts if sign in text}, list(
            Path().rglob("*.png")
        )

    assert telltales() == (set(), [])
    results = json.loads(Path("r.json").read_bytes())["results"]
    assert all(r["hidden"] and not r["first_difference"] for r in results)
    assert all(r["review"] or not r["message"] for r in results)
    assert any(r["causes"] for r in results) == (source == FORGETS_THREE)
    assert telltales("--feedback", "full")[0]


@pytest.mark.parametrize("language", ["python", "java"])
def test_a_hidden_maze_shares_no_process_with_an_open_one(language):
    write("open.yaml", Path("mazes/maze-1.yaml").read_text())
    keys = "mazes: open.yaml\nhidden: mazes\ncall: setWay"
    name, source = "a.py", "import os\ndef setWay(m, i, j): raise Exception(os.getppid())"
    if language == "java":
        needs("javac")
        spill = 'if (i > 0) throw new Error("" + ProcessHandle.current().pid());'
        name, source = "A.java", JAVA.replace("m[i][j] = 2;", spill)
    first, *others = check(keys, source, name, feedback="full")
    assert first.message not in {j.message for j in others}
    assert [j.hidden for j in (first, *others)] == [False] + [True] * len(others)


def test_code_that_does_not_compile_is_told_so_even_on_hidden_mazes():
    (message,) = {j.message for j in check("hidden: mazes\ncall: setWay", PYTHON + "(")}
    assert "does not compile" in message


def test_an_option_wins_over_the_file():
    keys = "mazes: mazes\ncall: absent\nfeedback: none"
    assert all(j.review and not j.message for j in check(keys, PYTHON))
    assert total(check(keys, PYTHON, call="setWay")) == len(list(Path().glob("mazes/*.yaml")))
    assert any(j.causes for j in check(keys, FORGETS_THREE, call="setWay", feedback="hint"))


def test_a_missing_toolchain_costs_only_its_own_language(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    learners = [write("A.java", JAVA), write("B.java", JAVA), write("a.py", PYTHON)]
    ran = cli("check", "mazes", *learners, "--call", "setWay", "--json", "r.json")
    assert (ran.code, ran.err.count("no JDK"), "install a JDK" in ran.err) == (2, 1, True)
    results = json.loads(Path("r.json").read_bytes())["results"]
    assert {(r["submission"], r["review"], r["verdict"] == "correct") for r in results} == {
        ("A.java", True, False),
        ("B.java", True, False),
        ("a.py", False, True),
    }


@pytest.mark.parametrize("command", ["cat {} && cat {}", "cat {} | sort"])
def test_a_command_that_needs_a_shell_is_the_teachers_slip(cli, command):
    ran = cli("check", "mazes", write("a.txt", ""), "--run", command)
    assert (ran.code, ran.out, "shell" in ran.err) == (2, "", True)


def test_a_program_that_ignores_its_input_is_told_so():
    printed = mazetool.solve("mazes/maze-1.yaml").to_text()
    found = check('mazes: mazes\ninput: "{grid}"', f"print({printed!r})")
    assert all(j.verdict == "wrong" and "whatever the maze" in j.message for j in found)


def test_a_whole_program_is_found_among_other_lessons_and_reads_its_file():
    program = f"m = [list(map(int, line.split())) for line in open('maze.txt')]\n{PYTHON}"
    write("work/lesson5/maze.py", program + "setWay(m, 1, 1)\nprint(*m, sep='\\n')")
    write("work/lesson5/maze.txt", "0 0\n0 0\n")
    write("work/lesson1/greet.py", "print('Hello,', input())")
    write("work/lesson2/sum.py", "print(1 + 1)")
    assignment = write("a.yaml", 'assignment: A\nmazes: mazes\nfiles: {maze.txt: "{grid}"}')
    assert mazetool.check_batch(assignment, "work").all_correct


@pytest.mark.parametrize(
    ("source", "review", "words"),
    [
        ("print(", True, "does not compile"),
        ("import no_such\nno_such.solve(input())", True, "library no_such"),
        ("print(input()[99])", True, "IndexError: string index out of range (a.py, line 1)"),
    ],
)
def test_how_a_whole_program_fails(source, review, words):
    judgements = check('mazes: mazes\ninput: "{grid}"', source)
    assert {(j.verdict, j.review, words in j.message) for j in judgements} == {
        ("crashed", review, True)
    }


def test_an_exception_can_say_that_there_is_no_path():
    source = PYTHON.replace("setWay", "walk") + (
        "def canLeave(m):\n    if walk(m, 1, 1): return True\n    raise ValueError('shut in')"
    )
    keys = "mazes: mazes\ncall: canLeave(grid)\nanswer: solved"
    assert {j.verdict for j in check(keys + "\nno_path: shut in", source)} == {"correct"}
    assert {j.status for j in check(keys, source)} == {"correct", "review"}


def test_answer_files_are_named_by_each_mazes_stem():
    specs = sorted(Path().glob("mazes/*.yaml"))
    for spec in specs[1:]:
        write(f"learner/answers/{spec.stem}.txt", mazetool.solve(spec).to_text())
    report = mazetool.check_batch(write("a.yaml", "assignment: A\nmazes: mazes"), "learner")
    assert [j.verdict for j in report.results] == ["missing"] + ["correct"] * len(specs[1:])
