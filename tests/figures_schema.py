"""The schema of a figures file, made from `draw`'s options: python -m tests.figures_schema"""

import json
from dataclasses import fields
from pathlib import Path
from typing import Literal, get_args, get_origin

from mazetool.batch.drawings import DrawOptions
from mazetool.batch.figures_file import key_of

TEXT = {"title": "text", "type": "string", "minLength": 1}
TEXTS = TEXT | {"title": "text, or a list", "type": ["string", "array"]}
TEXTS |= {"items": TEXT, "minItems": 1}
PART_OF_A_NAME = r'[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]*'


def rule_of(field):
    kind, option = get_args(field.type)
    members = (kind, *get_args(kind))
    if choices := [get_args(member) for member in members if get_origin(member) is Literal]:
        rule = {"enum": list(choices[0])}
    elif bool in members and str in members:
        rule = {"title": "true, false or text in quotes", "type": ["boolean", "string"]}
    elif bool in members:
        rule = {"title": "true or false", "type": "boolean"}
    elif int in members:
        rule = {"title": f"a whole number from {option.least}", "type": "integer"}
        rule["minimum"] = option.least
        if option.most:
            rule |= {"title": f"{rule['title']} to {option.most:,}", "maximum": option.most}
    else:
        rule = TEXTS if field.name in ("formats", "strategy") else TEXT
    default = {} if field.default is None else {"default": field.default}
    return {"description": option.help.replace("  ", " ")} | rule | default


def figures_schema():
    keys = {
        "specs": {"description": "Spec files or folders, relative to this file."} | TEXTS,
        "name": {
            "description": "The files' name, in place of ID.VIEW or worksheet.",
            "title": "a name within the output folder, such as flood or week1/flood",
            "type": "string",
            "pattern": f"^{PART_OF_A_NAME}(/{PART_OF_A_NAME})*$",
        },
    } | {key_of(field.name): rule_of(field) for field in fields(DrawOptions)}
    closed = {"type": "object", "additionalProperties": False}
    entry = {"title": "a set of keys", **closed, "required": ["specs"], "properties": keys}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "a figures file",
        "description": "The figures that `mazetool draw` makes and checks in one run.",
        **closed,
        "required": ["figures"],
        "properties": {
            "version": {"description": "The file's format.", "const": 1, "title": "1"},
            "figures": {"title": "a list of figures", "type": "array", "items": entry},
        },
    }


if __name__ == "__main__":
    path = Path(__file__).parents[1] / "schemas/figures.schema.json"
    path.write_text(json.dumps(figures_schema(), indent=2) + "\n", "utf-8", newline="\n")
