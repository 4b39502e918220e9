"""Checking a file against its JSON Schema, and saying what is wrong in the file's own words."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, cast, get_args

lazy import jsonschema_rs
lazy from jsonschema import Draft202012Validator, ValidationError

from mazetool.problems import check_choice
from mazetool.spec.document import Document, Where, name_of
from mazetool.spec.formats import SchemaName
from mazetool.spec.hints import nearest, one_a_file, typing_hint
from mazetool.wording import listed, shorten
lazy from mazetool.spec.synonyms import algorithm_called, count_mazes, named_pair

_MOST_ERRORS = 5000  # explaining is slow, and only the first few are shown


def schema(name: SchemaName = "spec") -> dict[str, Any]:
    """One of mazetool's JSON Schemas."""
    return dict(json.loads(schema_text(name)))


def schema_text(name: SchemaName) -> str:
    check_choice("the schema", name, get_args(SchemaName))
    package = Path(__file__).parents[1]
    # A wheel carries the schemas inside the package; a checkout has them beside it.
    folder = package / "schemas" if (package / "schemas").is_dir() else package.parent / "schemas"
    return (folder / f"{'maze' if name == 'spec' else name}.schema.json").read_text("utf-8")


@cache
def quick_validator(name: SchemaName = "spec") -> Callable[[Any], bool]:
    """Compile a fast yes-or-no check of a schema. `jsonschema` is used only to explain a no."""
    return jsonschema_rs.Draft202012Validator(schema(name)).is_valid


def check_shape(document: Document) -> set[str]:
    """Report what the schema refuses, and return the top-level keys that cannot be relied on."""
    data, format = document.data, document.format
    try:
        if quick_validator(format.name)(data):
            return set()
    except ValueError:  # text that is not valid Unicode, which only a dict can hold
        pass
    if format.subject == "maze" and (count := count_mazes(data)) > 1:
        document.report((), f"this file holds {count:,} mazes", one_a_file("maze"))
        raise document.error()
    if not isinstance(data, dict):
        message = f"{format.outline}, not {_shown(data)}"
        document.report((), message, typing_hint(document.text) or format.hint_if_no_keys)
        raise document.error()
    if type(version := data.get("version")) is int and version > format.version:
        message = f"this {format.noun} has format version {version}; "
        message += f"this mazetool reads {format.version}"
        document.report(("version",), message, "upgrade mazetool")
        raise document.error()

    validator = Draft202012Validator(schema(format.name))
    errors = islice(validator.iter_errors(data), _MOST_ERRORS)
    unusable: set[str] = set()
    meant: set[Where] = set()  # a misspelt key is not reported as missing too
    for error in sorted(errors, key=lambda error: error.validator == "required"):
        where = tuple(error.absolute_path)
        if where and (pair := named_pair(error.instance)) and _is_about_a_pair(error):
            message = f"{name_of(where)} cannot be written with {listed(pair.keys)}"
            document.report(where, message, f"write {pair.text}, as rows come first")
        elif error.validator == "additionalProperties":
            known = list(cast(Any, error.schema)["properties"])
            meant.update(_report_unknown_keys(document, where, cast(Any, error.instance), known))
        elif "propertyNames" in error.schema_path:
            known = cast(Any, error.validator_value)
            _report_unknown_keys(document, where, [str(error.instance)], known)
        elif error.validator == "required":
            unusable.update(_report_missing_keys(document, where, error, meant))
        else:
            _report_value(document, where, error)
        unusable.update(map(str, where[:1]))
    return unusable | {str(where[0]) for where in meant}


def _is_about_a_pair(error: ValidationError) -> bool:
    """Whether the mapping at fault is just a pair, and is refused for being a mapping."""
    return len(cast(Any, error.instance)) == 2 and "propertyNames" not in error.schema_path


def _report_unknown_keys(
    document: Document, where: Where, keys: Iterable[str], known: list[str]
) -> list[Where]:
    meant = []
    size = named_pair(keys) if "dimensions" in known else None
    if size and size.is_size:
        hint = f"write dimensions: {size.text}, as rows come first"
        document.report(
            (*where, size.keys[0]), f"unknown keys {listed(size.keys)}", hint, at_key=True
        )
        keys, meant = [key for key in keys if key not in size.keys], [(*where, "dimensions")]
    for key in islice((key for key in keys if key not in known), _MOST_ERRORS):
        other = document.format.other_words.get(key, "")
        guess = other if other in known else nearest(key, known)
        hint = f"did you mean '{guess}'?" if guess else f"the keys are {listed(known)}"
        message = f"unknown key '{shorten(key)}'" + (f" in {name_of(where)}" if where else "")
        document.report((*where, key), message, typing_hint(key) or hint, at_key=True)
        if guess:
            meant.append((*where, guess))
    return meant


def _report_missing_keys(
    document: Document, where: Where, error: Any, meant: set[Where]
) -> list[str]:
    missing = [key for key in error.validator_value if key not in error.instance]
    for key in missing:
        stand_ins = {("grid",), ("rooms",), (f"{key}s",)}  # as exits is for exit
        if (*where, key) not in meant and (where or not meant & stand_ins):
            owner, hint = name_of(where), f"it needs {listed(error.validator_value)}"
            if not where:
                owner, hint = f"the {document.format.noun}", document.format.hints_if_missing[key]
            document.report(where, f"{owner} has no {key}", hint)
    return [] if where else missing


def _report_value(document: Document, where: Where, error: ValidationError) -> None:
    rule: Any = error.schema
    value = error.instance
    wanted = rule.get("title") or listed(rule["enum"], "or")
    hint = _value_hint(value, rule) or document.format.value_hint(where, value)
    is_first_number = rule.get("type") == "integer" and where[-1] == 0
    if is_first_number and len(_at(document.data, where[:-1])) == 1:
        return  # [1 1] is one slip, and the cell itself is reported
    document.report(where, f"{name_of(where)} must be {wanted}, not {_shown(value)}", hint)


def _value_hint(value: Any, rule: dict[str, Any]) -> str:
    if not isinstance(value, str):
        return ""
    choices = list(map(str, rule.get("enum", ())))
    meant = algorithm_called(value)
    if guess := meant if meant in choices else nearest(value, choices):
        return "write the number without quotes" if guess == value else f"did you mean '{guess}'?"
    is_number = value.isascii() and value.isdigit() and len(value) < 18
    return typing_hint(value) or ("write the number without quotes" if is_number else "")


def _at(data: Any, where: Where) -> Any:
    for part in where:
        data = data[part]
    return data


def _shown(value: Any) -> str:
    """A short piece of a value, much as it was typed."""
    if value is None:
        return "nothing"
    if isinstance(value, str):
        return f"'{shorten(value)}'"
    pieces = json.JSONEncoder(ensure_ascii=False).iterencode(value)
    return shorten("".join(islice(pieces, 60)).replace('"', ""))
