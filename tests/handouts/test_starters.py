import re
import shutil
import subprocess
from pathlib import Path

import pytest

import mazetool
from mazetool.handouts.homework import homework_of
from mazetool.handouts.starters import starter_commands, starter_files
from tests.handouts.learner import solved
from tests.handouts.solutions import filled_in
from tests.helpers import ROOT, needs, write

EXAMPLES = ROOT / "docs/examples/assignments"
DOCUMENTED = re.findall(
    r"```yaml\n(assignment:.*?)```", (ROOT / "docs/assignment-format.md").read_text("utf-8"), re.S
)
TOOLS = {"java": "javac", "python": "python3", "cpp": "g++"}
each_language = pytest.mark.parametrize("language", TOOLS)


def set_work(text, language, mazes="*"):
    """Write an assignment on the examples' mazes. Return its starters."""
    needs(TOOLS[language])
    for maze in (EXAMPLES / "rat-in-a-maze/mazes").glob(f"{mazes}.yaml"):
        folder = "hidden" if "hidden:" in text and maze.stem == "winding" else "mazes"
        write(f"{folder}/{maze.name}", maze.read_bytes())
    homework = homework_of(mazetool.load_assignment(write("assignment.yaml", text)))
    files, commands = starter_files(homework, [language]), starter_commands(homework, [language])
    return [(name, source.decode(), commands[name]) for name, source in files.items()]


def outcomes(*submissions):
    report = mazetool.check_batch("assignment.yaml", list(submissions))
    sheets = report.by_submission().values()
    return [{(j.verdict, j.review, j.points > 0) for j in found} for found in sheets]


def own_test(name, source, commands):
    write(f"own/{name}", source)
    script = "\n".join(commands)
    return subprocess.run(["sh", "-ec", script], cwd="own", capture_output=True, encoding="utf-8")


NOTHING, FULL = {("wrong", False, False)}, {("correct", False, True)}


@each_language
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(text, id=text.splitlines()[0].removeprefix("assignment: "))
        for text in [*(f.read_text() for f in sorted(EXAMPLES.glob("*/*.yaml"))), *DOCUMENTED]
        if not re.search("^(run|support):", text, re.M)
    ],
)
def test_a_starter_earns_nothing_until_it_is_filled_in(text, language):
    [(name, source, _)] = set_work(text, language)
    write(f"a/{name}", source.replace("TODO", "Ada's work").replace(" = ", "="))
    write(f"b/old/{name}", source)
    write(f"b/new/{name}", filled_in(name, source))
    assert outcomes("a", "b") == [NOTHING, FULL]


@each_language
def test_its_own_test_fails_until_all_is_right(language):
    text = (EXAMPLES / "class-with-a-field/assignment.yaml").read_text()
    [(name, source, commands)] = set_work(text, language)
    right = filled_in(name, source)
    never_true = re.sub(r"(?i)(col - 1\)\):? return) true", r"\1 row + col > 0", right)
    for work, status in (source, 1), (right, 0), (never_true, 1):
        ran = own_test(name, work, commands)
        assert (ran.returncode, ran.stderr) == (status, "")
        assert "cannot tell whether your search is recursive" in ran.stdout


FORMS = """
assignment: Many forms
mazes: mazes
strategy: DRUL
parts:
  - {name: a, call: "Walker(grid); walk(start, exit)", set: {size: rows}, answer: cells}
  - {name: b, call: "Lister(lines); run(); paths[0]", answer: directions}
  - {name: c, call: 'Tools.count(walls, rows, cols, "x", true, 1, 2)', answer: count}
  - {name: d, call: "fill(grid, zeros, strategy)", answer: matrix}
  - {name: e, call: "fewest()", files: {m.txt: "{rows},{cols}\\n{grid}\\n{exit}"}, answer: moves}
  - {name: f, call: "order(grid, exits)", answer: visits, cells: {wall: XX, open: __}}
  - {name: g, call: "mark(); done", set: {board: lines}, cells: {wall: "#", open: "."}}
"""


@each_language
def test_every_form_builds_and_says_what_it_cannot_judge(language):
    [(name, source, commands)] = set_work(FORMS, language, "loop")
    ran = own_test(name, source, commands)
    assert (ran.returncode, ran.stderr) == (1, "")
    assert "a: Maze 1 (loop): this test cannot judge the answer" in ran.stdout
    assert "c: Maze 1 (loop): wrong" in ran.stdout
    assert f"mazetool check assignment.yaml {name}" in ran.stdout
    assert outcomes(f"own/{name}") == [NOTHING]


@each_language
def test_a_program_reads_each_word_of_its_input(language):
    template = r"case 1: {start} -> {exit}\n{strategy}\n{wall_count}\n{walls}\n\n{grid}\n{cols}"
    text = f'assignment: A\nmazes: mazes\ninput: "{template}"\nanswer: moves\norigin: 1'
    [(name, source, commands)] = set_work(text + "\nstrategy: DRUL", language)
    said = {
        "java": 'System.out.print(strategy + " " + (%s));',
        "python": 'print(strategy, %s, end="")',
        "cpp": 'std::cout << strategy << " " << %s;',
    }[language] % "start_row + exit_col * 10 + walls[0][1] * 100 + grid[1][0] * 1000 + cols * 10000"
    write("own/in.txt", "case 1: 1 2 -> 2 3\ndown up\n1\n2 4\n\n0 0 0\n5 0 0\n6\n")
    source = re.sub(r"\S+ TODO.*", said, source)
    ran = own_test(name, source, [*commands[:-1], commands[-1] + " < in.txt"])
    assert ran.stdout == "down up 65431", ran.stderr


@pytest.mark.parametrize("call", ["call: solve(grid)", "call: auto(grid)", 'input: "{grid}"'])
def test_a_starter_earns_nothing_where_it_happens_to_be_right(call):
    text = f"assignment: A\nmazes: mazes\n{call}\nanswer: solved"
    [(name, source, _)] = set_work(text, "python", "shut")
    assert outcomes(write(name, source)) == [NOTHING]


@pytest.mark.parametrize(
    ("language", "file", "support"),
    [
        ("java", "Maze.java", "public class Maze { public Maze(char[][] cells) {} }"),
        ("python", "maze.py", "class Maze:\n    def __init__(self, cells): pass\n"),
        (
            "cpp",
            "maze.h",
            "#include <vector>\nstruct Maze { Maze(std::vector<std::vector<int>>) {} };",
        ),
    ],
)
def test_a_starter_uses_the_courses_classes(language, file, support):
    write(f"course/{file}", support)
    text = "assignment: A\nmazes: mazes\nsupport: course\ncall: go(Maze(grid))\nanswer: solved"
    [(name, source, commands)] = set_work(text, language)
    shutil.copytree("course", "own")
    ran = own_test(name, source, commands)
    assert (ran.returncode, ran.stderr, Path(f"own/{file}").read_text()) == (1, "", support)
    assert outcomes(f"own/{name}") == [NOTHING]


@pytest.mark.parametrize(
    ("right", "slip", "cause"),
    [
        (r"(col \+ right\):\s+return) True", r"\1 (row, col) != (1, 1)", "wrong-result"),
        (r"(\(6, 5\):)", r"\1\n        grid[row][col] = 0", "exit-not-marked"),
    ],
)
def test_a_new_assignment_marks_what_its_handout_asks_for(week, right, slip, cause):
    work = write("maze.py", re.sub(right, slip, solved(week / "handout/maze.py")))
    results = mazetool.check_batch(week / "assignment.yaml", [work]).results
    assert {j.causes[0] for j in results if j.verdict != "correct"} == {cause}
    assert sum(j.points for j in results) == pytest.approx(9)
