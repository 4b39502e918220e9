"""Telling an assignment or a figures file from a spec, at the cost of a glance."""

import os
import re

lazy import yaml

from mazetool.files import AnyPath, decode_loosely
lazy from mazetool.spec.document import text_loader

# The top-level key that marks each other kind of file, and what to say if it is given as a spec.
NOT_A_SPEC = {
    "assignment": (
        "this is an assignment, not a maze's spec",
        "name its mazes here; check, validate and audit take an assignment",
    ),
    "figures": (
        "this is a figures file, not a maze's spec",
        "give it alone to draw, as in: mazetool draw figures.yaml -o img",
    ),
}

_GLANCE = 65_536  # bytes


def is_assignment(path: AnyPath) -> bool:
    return kind_of(path) == "assignment"


def kind_of(path: AnyPath) -> str | None:
    """Return the key of NOT_A_SPEC that the file has at its top level, be it valid or not."""
    if not os.path.isfile(path):  # a pipe can be read only once
        return None
    try:
        with open(path, "rb", buffering=0) as file:
            text = decode_loosely(file.read(_GLANCE))
    except OSError:
        return None
    if not any(key in text for key in NOT_A_SPEC):
        return None
    try:
        return _marking_key(text)
    except yaml.YAMLError:
        found = re.search(rf"^({'|'.join(NOT_A_SPEC)}) *[:：]", text, re.MULTILINE)
        return found[1] if found else None


def _marking_key(text: str) -> str | None:
    opening = (
        yaml.BlockMappingStartToken,
        yaml.BlockSequenceStartToken,
        yaml.FlowMappingStartToken,
        yaml.FlowSequenceStartToken,
    )
    closing = yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken
    depth, is_key = 0, False
    for token in yaml.scan(text, text_loader()):
        if isinstance(token, opening):
            depth += 1
        elif isinstance(token, closing):
            depth -= 1
        elif depth == 1 and is_key and (key := getattr(token, "value", "")) in NOT_A_SPEC:
            return key
        is_key = isinstance(token, yaml.KeyToken)
    return None
