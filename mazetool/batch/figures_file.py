"""A figures file -> the drawings that it lists. Its problems are reported as a spec's are."""

import os
import re
from dataclasses import fields
from typing import Any, NamedTuple

from mazetool.batch.drawings import Drawing, DrawOptions
from mazetool.figures.options import FORMATS, PLAYER_FORMATS
from mazetool.files import absolute, read_text
from mazetool.problems import MazetoolError, refusal
from mazetool.spec.builder import read_strategy
from mazetool.spec.discovery import SpecFile, find_specs
from mazetool.spec.document import Document, Where
from mazetool.spec.formats import Format
from mazetool.spec.hints import typing_hint
from mazetool.spec.parser import parse
from mazetool.spec.schema import check_shape, schema

_EXAMPLE = "for example, figures: [{specs: mazes, view: puzzle, format: [svg, pdf]}]"
_TEXT = "string", ["string", "array"]
_PAGE_NUMBER = re.compile(r"-\d+(?=\.\w+$)")


class ListedDrawing(NamedTuple):
    job: Drawing
    files: list[SpecFile]


def key_of(option: str) -> str:
    """Return the key for one of `draw_batch`'s options."""
    return "format" if option == "formats" else option


def load_figures(path: str) -> list[ListedDrawing]:
    """Read a figures file, and find its specs. Raises SpecError, which holds every problem."""
    document = parse(path, read_text(path), _format())
    if check_shape(document) or document.problems:
        raise document.error()
    entries = {}
    for number, keys in enumerate(document.data["figures"]):
        where = ("figures", number)
        files = _files(document, where, keys["specs"])
        if "strategy" in keys:
            keys = keys | {"strategy": read_strategy(document, keys["strategy"], where)}
        try:
            entries[number] = ListedDrawing(_job(keys, os.path.dirname(path)), files)
        except MazetoolError as error:
            for problem in error.problems:
                # Point at the first of the entry's keys that the message speaks of.
                named = [word for word in re.findall(r"\w+", problem.message) if word in keys]
                message = str(problem._replace(hint=""))
                document.report((*where, *named[:1]), message, problem.hint)
    _report_shared_files(document, entries)
    if document.problems:
        raise document.error()
    return list(entries.values())


def _format() -> Format:
    rules = schema("figures")["properties"]["figures"]["items"]["properties"]
    return Format(
        name="figures",
        noun="figures file",
        version=1,
        subject="list of figures",
        outline="a figures file has the key figures",
        kept_as_typed={key for key, rule in rules.items() if rule.get("type") in _TEXT},
        other_words={"spec": "specs", "maze": "specs", "mazes": "specs", "order": "strategy"},
        hint_if_empty=_EXAMPLE,
        hint_if_no_keys=_EXAMPLE,
        hints_if_missing={"figures": _EXAMPLE},
        value_hint=lambda where, _: _EXAMPLE if len(where) <= 2 else "",
    )


def _files(document: Document, where: Where, specs: str | list[str]) -> list[SpecFile]:
    typed = [specs] if isinstance(specs, str) else specs
    folder = os.path.dirname(document.path)
    try:
        files, problems = find_specs([os.path.join(folder, p.replace("\\", "/")) for p in typed])
    except MazetoolError as error:
        files, problems = [], error.problems
    for problem in problems:
        hint = typing_hint(problem.path) or "name specs or folders, from this file's folder"
        document.report((*where, "specs"), f"{problem.path}: {problem.message}", hint)
    return files


def _job(keys: dict[str, Any], folder: str) -> Drawing:
    options = {f.name: keys[key_of(f.name)] for f in fields(DrawOptions) if key_of(f.name) in keys}
    if "font" in keys and os.path.exists(font := os.path.join(folder, keys["font"])):
        options["font"] = absolute(font)  # any other is a system font's name
    for option, value in options.items():
        if isinstance(value, float):  # JSON Schema counts 1.0 as a whole number
            options[option] = int(value)
    _check_name(keys.get("name", ""))
    return Drawing.checked(DrawOptions(**options), _as_key, keys.get("name"))


def _check_name(name: str) -> None:
    if os.path.splitext(name)[1][1:].lower() in FORMATS + PLAYER_FORMATS:
        raise refusal("a name has no suffix", "the key format gives it, as in format: svg")
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        raise refusal("this system's locale cannot spell this name", "set PYTHONUTF8=1") from None


def _as_key(option: str, value: str | bool | None) -> str:
    return option if value is None else f"{option}: {str(value).lower()}"


def _report_shared_files(document: Document, entries: dict[int, ListedDrawing]) -> None:
    """Report drawings that would have one file, even where letter case does not count."""
    owners: dict[str, int] = {}
    paged = {  # these may become NAME-1, NAME-2 and so on
        name.casefold(): number
        for number, entry in entries.items()
        if entry.job.options.view in ("worksheet", "slides") and not entry.job.options.step
        for name in _file_names(entry)
        if not name.endswith(".pdf")
    }
    for number, entry in entries.items():
        for name in _file_names(entry):
            folded = name.casefold()
            unnumbered = _PAGE_NUMBER.sub("", folded)
            other = owners.get(folded, paged.get(unnumbered) if unnumbered != folded else None)
            if other is not None:
                who = "two of these specs" if other == number else f"this and item {other + 1}"
                hint = "give each its own entry and name, as in name: flood"
                document.report(("figures", number, "name"), f"{who} would write {name}", hint)
                break
            owners[folded] = number


def _file_names(entry: ListedDrawing) -> list[str]:
    job, files = entry
    if job.options.view == "worksheet":
        return [f"{stem}.{format}" for stem in job.worksheet_stems for format in job.formats]
    return [name for file in files for name in job.names(file.id)]
