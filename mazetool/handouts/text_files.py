"""Templates to text files. Nothing is escaped unless a template asks for it."""

import json
import re
import textwrap
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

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
    made.globals["phrase"] = lambda text, **facts: translated(phrase(text, **facts), lang)
    made.filters["quoted"] = partial(json.dumps, ensure_ascii=False)
    made.filters["markdown"] = partial(re.compile(r"[!-/:-@\[-`{-~]").sub, r"\\\g<0>")
    made.filters["indented"] = partial(textwrap.indent, prefix="    ")
    return made
