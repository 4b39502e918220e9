"""Templates to text files. Nothing is escaped unless a template asks for it."""

import json
import re
import textwrap
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mazetool.assignment.calls import shown_argument
from mazetool.problems import printable
from mazetool.wording.phrases import Lang, phrase, translated


def filled(name: str, lang: Lang, /, **values: Any) -> bytes:
    return _environment(lang).get_template(f"{name}.jinja").render(values).encode()


@cache
def _environment(lang: Lang) -> Environment:
    made = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.globals["lang"] = lang
    made.globals["phrase"] = lambda text, /, **facts: translated(phrase(text, **facts), lang)
    made.filters["quoted"] = partial(json.dumps, ensure_ascii=False)
    made.filters["indented"] = partial(textwrap.indent, prefix="    ")
    made.filters.update(
        translated=partial(translated, lang=lang),
        phrase=phrase,
        markdown=_markdown,
        code=_code,
        block=_block,
        link=lambda name: f"[{_markdown(name)}]({quote(name)})",
        symbol=lambda text: _code(text if text.isdigit() else json.dumps(text, ensure_ascii=False)),
        cell=lambda cell, notation: notation.shown(cell),
        argument=shown_argument,
    )
    return made


def _markdown(text: str) -> str:
    """Keep text as it is within a line of Markdown."""
    return re.sub(r"[\\`*_\[\]<>#|&~$]", r"\\\g<0>", printable(text))


def _code(text: str) -> str:
    ticks, gap = _ticks(text, 1), " " if "`" in text else ""
    return f"{ticks}{gap}{printable(text)}{gap}{ticks}"


def _block(text: str, language: str = "") -> str:
    return f"{_ticks(text, 3)}{language}\n{text.removesuffix('\n')}\n{_ticks(text, 3)}"


def _ticks(text: str, least: int) -> str:
    """Return more backticks than the text has in a row, so that it cannot close them."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
