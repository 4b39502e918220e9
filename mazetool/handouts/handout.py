"""The files that learners get. The task is written in Markdown, and index.html is made of it."""

import json
import posixpath
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup
lazy from markdown_it import MarkdownIt

from mazetool import limits
from mazetool.assignment import templates
from mazetool.assignment.deliveries import deliveries
from mazetool.assignment.model import Case, Part
from mazetool.assignment.words import KINDS, Word, value_of
from mazetool.figures.options import LONGEST_FUNCTION, Options
from mazetool.figures.views import figure_of
from mazetool.files import AnyPath
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.diagnosis.mistakes import explain
from mazetool.grading.model_answers import model_lines
from mazetool.grading.sheets import rounded
from mazetool.handouts.homework import Homework
from mazetool.handouts.starters import starter_commands, starter_files
from mazetool.handouts.terms import Terms
from mazetool.handouts.text_files import filled
from mazetool.maze import MARK_NAMES
from mazetool.pages.player import player_of
from mazetool.pages.rendering import render_page
from mazetool.problems import refusal
from mazetool.spec import as_spec
from mazetool.wording.phrases import phrase, series, translated

# For a worked example, where no open maze can be one.
_SAMPLES: dict[str, dict[str, object]] = {
    "blocks": {"grid": ["#####", "#S..#", "#.#.#", "###E#", "#####"]},
    "costs": {"grid": ["SF..", ".F#.", "...E"], "costs": {"F": 5}},
    "rooms": {"rooms": "+--+--+--+\n|S    |  |\n+  +  +  +\n|  |    E|\n+--+--+--+\n"},
}


class _Shown(NamedTuple):
    """An open maze, with the names of its files. A file that would give an answer away has none."""

    case: Case
    puzzle: str
    solution: str = ""
    player: str = ""


def handout_files(
    homework: Homework, languages: Iterable[str], font: AnyPath | None = None
) -> dict[str, bytes]:
    """Make every file of the handout, by its name in that folder."""
    if font is not None and homework.lang == "en":
        raise refusal("the font is for a Chinese handout", "add --lang zh, or leave out --font")
    support = {name: content for part in homework.parts for name, content in part.support}
    files = homework.open_copy | support | starter_files(homework, languages)
    parts = []
    for number, (part, terms) in enumerate(zip(homework.parts, homework.terms, strict=True), 1):
        lead = f"part-{number}-" if len(homework.parts) > 1 else ""
        mazes = [_drawn(homework, part, case, lead, font, files) for case in part.cases]
        example = next(filter(_can_be_example, mazes), None)
        example = example or _drawn(homework, part, _sample(terms), lead, font, files)
        parts.append(_facts(part, terms, example) | {"mazes": mazes})
    text = filled(
        "README.md",
        homework.lang,
        homework=homework,
        parts=parts,
        starters=starter_commands(homework, languages),
        support=support,
        explain=explain,
        rounded=rounded,
        series=series,
    )
    return {"README.md": text, "index.html": _page(homework, text.decode(), files)} | files


def _drawn(
    homework: Homework,
    part: Part,
    case: Case,
    lead: str,
    font: AnyPath | None,
    files: dict[str, bytes],
) -> _Shown:
    """Add a maze's figures and its player to `files`."""
    stem = lead + (f"maze-{case.number}" if case.number else "example")
    result, name = AnswerKey(case.spec).model, translated(case.name, homework.lang)
    has_digits = part.form.kind == "marks" and not part.notation.cells and result.maze.is_classic
    options = Options(
        labels="marks" if has_digits else "none",
        axes=not part.notation.origin,
        lang=homework.lang,
        font=font,
    )
    shown = _Shown(case, f"figures/{stem}-puzzle.svg")
    files[shown.puzzle] = figure_of(result, name, replace(options, view="puzzle")).to_bytes("svg")
    if case.number in homework.by_hand or len(result.maze.walls) > limits.MODEL_CELLS:
        return shown
    shown = shown._replace(solution=f"figures/{stem}-solution.svg", player=f"{stem}.html")
    files[shown.solution] = figure_of(result, name, options).to_bytes("svg")
    options = Options(
        view="player", lang=homework.lang, code="none", function=part.function[:LONGEST_FUNCTION]
    )
    files[shown.player] = player_of(result, name, options).to_bytes()
    return shown


def _can_be_example(shown: _Shown) -> bool:
    return bool(shown.solution) and shown.case.spec.search().solved


def _sample(terms: Terms) -> Case:
    rule = next(iter(terms.rules))
    spec = as_spec(_SAMPLES[min(terms.kinds)] | {"algorithm": rule.search or "backtracking"})
    spec = replace(
        spec, strategy=rule.ways or spec.strategy, accept=rule.accept, ties=rule.ties or spec.ties
    )
    return Case(phrase("Example"), "", spec)


def _facts(part: Part, terms: Terms, example: _Shown) -> dict[str, object]:
    spec, notation, given = example.case.spec, part.notation, deliveries(part)
    passed = [word for word in KINDS if any(word in delivery.passed for delivery in given)]
    usual = templates.USUAL_INPUT if part.takes_programs and not part.calls else ""
    texts = {"": usual if part.input is None else part.input} | dict(part.files)
    return {
        "part": part,
        "terms": terms,
        "words": [word for word in KINDS if any(word in delivery.words for delivery in given)],
        "symbols": {name: notation.symbols.get(mark) for name, mark in MARK_NAMES.items()},
        "example": example,
        "arguments": [
            f"{word} = {_written(value_of(Word(word), spec, notation))}" for word in passed
        ],
        "texts": [
            (name, text, templates.filled(text, spec, notation).decode())
            for name, text in texts.items()
            if text
        ],
        "answer": model_lines(AnswerKey(spec), part.form),
    }


def _written(value: object) -> str:
    """Write a word's value as in Python, with a line for each row of a grid."""
    if isinstance(value, dict):
        return str(value["cell"])
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, list):
        return "[\n" + "".join(f"  {json.dumps(row, ensure_ascii=False)},\n" for row in value) + "]"
    return json.dumps(value)


def _page(homework: Homework, text: str, files: dict[str, bytes]) -> bytes:
    body = MarkdownIt("js-default").render(text)  # which takes any HTML in it as text
    for name in files:
        if posixpath.dirname(name) == "figures":  # a page loads nothing, so it holds its figures
            held = f"data:image/svg+xml;base64,{b64encode(files[name]).decode()}"
            body = body.replace(f'<img src="{name}"', f'<img src="{held}"')
    return render_page(
        "handout_page.html.jinja", homework.lang, "color", title=homework.title, task=Markup(body)
    )
