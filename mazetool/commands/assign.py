"""`assign`: from one spec to an assignment, its handout and its autograder."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory
from typing import Annotated, get_args

from mazetool.assignment.loader import load_assignment
from mazetool.folders.folder import FORCE_HINT, Notice, OutputFolder
from mazetool.grading.answer_key import AnswerKey
from mazetool.handouts.autograder import autograder_zip
from mazetool.handouts.handout import handout_files
from mazetool.handouts.homework import homework_of
from mazetool.handouts.maze_choice import choose_mazes
from mazetool.handouts.starters import check_function, chosen_starters
from mazetool.handouts.text_files import filled
from mazetool.options import (
    Folder,
    Font,
    Force,
    Option,
    Seed,
    argument,
)
from mazetool.problems import MazetoolError, check_choice, printable, problems_of, refusal
from mazetool.spec import SpecLike, as_spec
from mazetool.spec.writer import Written, dump
from mazetool.wording.phrases import Lang

_Files = dict[str, bytes]
_SEEDS = 10**9  # too many for a learner to try, in search of the hidden mazes


def assign(
    spec: Annotated[SpecLike, argument("A spec file.")],
    out: Folder,
    *,
    call: Annotated[str, Option("The function that learners write.", "NAME")] = "setWay",
    starter: Annotated[
        str | Iterable[str], Option("The languages of the starter code.", "LIST")
    ] = "java,python,cpp",
    lang: Annotated[Lang, Option("The language of the handout and feedback.")] = "en",
    font: Font = None,
    seed: Seed = None,
    force: Force = False,
) -> Written:
    """Write an assignment with open and hidden mazes, a handout, and a Gradescope autograder."""
    check_choice("the language", lang, get_args(Lang))
    check_function(call)
    if font is not None and lang == "en":
        raise refusal("the font is for a Chinese handout", "add --lang zh, or leave out --font")
    starters, model = chosen_starters(starter), as_spec(spec)
    inputs = [os.fspath(spec)] if isinstance(spec, str | os.PathLike) else []
    seed = randrange(_SEEDS) if seed is None else seed
    try:
        shown, hidden = choose_mazes(model, seed)
    except MazetoolError as error:
        raise MazetoolError(*problems_of(error, "".join(inputs))) from None
    title = printable(" ".join(model.name.split())) or "maze"
    text = filled("assignment.yaml", lang, title=title, function=call, seed=seed)
    assignment = {"assignment.yaml": text} | _specs("mazes", shown) | _specs("hidden", hidden)
    with TemporaryDirectory() as trial:
        for name, content in assignment.items():
            Path(trial, name).parent.mkdir(exist_ok=True)
            Path(trial, name).write_bytes(content)
        homework = homework_of(load_assignment(Path(trial, "assignment.yaml")))
    handout = handout_files(homework, starters, font)
    rest = {f"handout/{name}": content for name, content in handout.items()}
    rest["gradescope.zip"] = autograder_zip(assignment, lang)

    precious = OutputFolder(out, "assign", inputs, force=force, precious=True)
    precious.inputs.protect(*map(precious.locate, assignment | rest))
    written = Written([], [], seed, notices := list[Notice]())
    with precious:
        # All or none, so that two sets of mazes are never mixed, and the handout is of these.
        with precious.all_or_none(
            assignment.items(), f"nothing was written; {FORCE_HINT}"
        ) as names:
            written.files.extend(map(precious.locate, names))
        precious.sweep(["yaml"])
    with OutputFolder(out, "assign handout", inputs, force=force) as folder:
        for name, content in rest.items():
            written.add(folder, name, content)
        folder.sweep(["java", "py", "cpp"])
    notices += precious.notices + folder.notices
    notices += _strangers(precious, {*written.files, *(notice.path for notice in notices)})
    return written


def _specs(folder: str, keys: list[AnswerKey]) -> _Files:
    return {f"{folder}/maze-{n}.yaml": dump(key.spec).encode() for n, key in enumerate(keys, 1)}


def _strangers(folder: OutputFolder, known: set[str]) -> Iterator[Notice]:
    for kind in ("mazes", "hidden"):
        for file in sorted(Path(folder.locate(kind)).glob("*.y*ml")):
            if (path := folder.locate(f"{kind}/{file.name}")) not in known:
                yield Notice("left over", path, "it will be graded, but is not in gradescope.zip")
