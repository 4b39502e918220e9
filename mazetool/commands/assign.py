"""`assign`: from an assignment to its handout and its autograder, or from one spec to all three."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory
from typing import Annotated, get_args

from mazetool.assignment.loader import is_assignment, load_assignment
from mazetool.files import AnyPath
from mazetool.folders.folder import FORCE_HINT, OutputFolder
from mazetool.grading.answer_key import AnswerKey
from mazetool.handouts.autograder import autograder_zip
from mazetool.handouts.classroom import template_files
from mazetool.handouts.copies import whole_copy
from mazetool.handouts.handout import handout_files
from mazetool.handouts.homework import homework_of
from mazetool.handouts.maze_choice import choose_mazes
from mazetool.handouts.starters import check_function, chosen_starters
from mazetool.handouts.text_files import filled
from mazetool.options import Check, Font, Force, Option, Seed, argument
from mazetool.problems import MazetoolError, check_choice, printable, problems_of, refusal
from mazetool.spec import Spec, SpecLike, as_spec
from mazetool.spec.writer import Written, dump
from mazetool.wording.phrases import Lang

_Files = dict[str, bytes]
_SEEDS = 10**9  # too many for a learner to try, in search of the hidden mazes
_KEEP_HINT = "for a new handout, run assign on assignment.yaml. --force replaces it and its mazes"
_OUT = Option("The folder.  [default: the assignment's]", "DIR", ("--out", "-o"))
_CALL = Option("With a spec: the function that learners write.  [default: setWay]", "NAME")
_LANG = Option("With a spec: the language of the handout and feedback.  [default: en]")


def assign(
    spec: Annotated[SpecLike, argument("An assignment, or a spec to make one from.")],
    out: Annotated[AnyPath | None, _OUT] = None,
    *,
    call: Annotated[str | None, _CALL] = None,
    starter: Annotated[
        str | Iterable[str], Option("The languages of the starter code.", "LIST")
    ] = "java,python,cpp",
    classroom: Annotated[bool, Option("Also write a template for GitHub Classroom.")] = False,
    lang: Annotated[Lang | None, _LANG] = None,
    font: Font = None,
    seed: Seed = None,
    force: Force = False,
    check: Check = False,
) -> Written:
    """Write the handout and the autograder of an assignment. A spec is first made into one."""
    languages = chosen_starters(starter)
    path = os.fspath(spec) if isinstance(spec, str | os.PathLike) else ""
    if os.path.isdir(path):
        raise refusal("this is a folder", "name one spec, or an assignment file", path)
    if is_assignment(path):
        if (call, lang, seed) != (None, None, None):
            message = "--call, --lang and --seed are for a spec, and this is an assignment"
            raise refusal(message, "edit its keys instead", path)
        out, written = os.path.dirname(path) if out is None else out, Written([], [], None, [])
    else:
        model = as_spec(spec)
        if check:
            raise refusal(
                "--check is for an assignment, and this is a spec", "name assignment.yaml"
            )
        if out is None:
            raise refusal("a new assignment needs a folder", "add one, as in -o homework")
        seed = randrange(_SEEDS) if seed is None else seed
        files = _new_assignment(model, path, "setWay" if call is None else call, lang or "en", seed)
        _try_out(files, languages, font)
        written = _write_new(files, out, path, force)._replace(seed=seed)
        path = os.path.join(out, "assignment.yaml")

    assignment = load_assignment(path)
    homework = homework_of(assignment)
    handout = handout_files(homework, languages, font)
    files = {f"handout/{name}": data for name, data in handout.items()}
    if classroom:
        files |= {f"classroom/{n}": data for n, data in template_files(homework, handout).items()}
    files["gradescope.zip"] = autograder_zip(whole_copy(assignment), homework.lang)
    inputs = [path, *(case.path for part in assignment.parts for case in part.cases)]
    with OutputFolder(out, "assign handout", inputs, force=force, check=check) as folder:
        for name, content in files.items():
            written.add(folder, name, content)
        folder.sweep(None)
    for notice in folder.notices:
        if notice.state == "removed":
            with suppress(OSError):  # a folder that still holds something stays
                os.removedirs(os.path.dirname(notice.path))
    return written._replace(notices=[*written.notices, *folder.notices])


def _new_assignment(spec: Spec, path: str, call: str, lang: Lang, seed: int) -> _Files:
    check_choice("the language", lang, get_args(Lang))
    check_function(call)
    try:
        shown, hidden = choose_mazes(spec, seed)
    except MazetoolError as error:
        raise MazetoolError(*problems_of(error, path)) from None
    title = printable(" ".join(spec.name.split())) or "maze"
    text = filled("assignment.yaml", lang, title=title, function=call, seed=seed)
    return {"assignment.yaml": text} | _specs("mazes", shown) | _specs("hidden", hidden)


def _specs(folder: str, keys: list[AnswerKey]) -> _Files:
    return {f"{folder}/maze-{n}.yaml": dump(key.spec).encode() for n, key in enumerate(keys, 1)}


def _try_out(files: _Files, languages: list[str], font: AnyPath | None) -> None:
    """Raise before anything is written if a new assignment could have no handout."""
    with TemporaryDirectory() as trial:
        for name, content in files.items():
            Path(trial, name).parent.mkdir(exist_ok=True)
            Path(trial, name).write_bytes(content)
        handout_files(homework_of(load_assignment(Path(trial, "assignment.yaml"))), languages, font)


def _write_new(files: _Files, out: AnyPath, source: str, force: bool) -> Written:
    """Write all or none, so that two sets of mazes are never mixed."""
    folder = OutputFolder(out, "assign", filter(None, [source]), force=force, precious=True)
    hint = _KEEP_HINT if os.path.isfile(folder.locate("assignment.yaml")) else FORCE_HINT
    with folder:
        with folder.all_or_none(files.items(), f"nothing was written; {hint}") as names:
            paths = list(map(folder.locate, names))
        folder.sweep(["yaml"])
    return Written(paths, [], None, folder.notices)
