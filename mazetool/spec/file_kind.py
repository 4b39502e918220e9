"""Telling an assignment file from a spec, at the cost of a glance."""

import os
import re

import yaml

from mazetool.files import AnyPath, decode_loosely
from mazetool.spec.document import text_loader

NOT_A_SPEC = (
    "this is an assignment, not a maze's spec",
    "name its mazes here; check, validate and audit take an assignment",
)

_GLANCE = 65_536  # bytes
_KEY = "assignment"
_OPENING = (
    yaml.BlockMappingStartToken,
    yaml.BlockSequenceStartToken,
    yaml.FlowMappingStartToken,
    yaml.FlowSequenceStartToken,
)
_CLOSING = yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken


def is_assignment(path: AnyPath) -> bool:
    """Whether the file has a top-level `assignment` key, be it valid or not."""
    if not os.path.isfile(path):  # a pipe can be read only once
        return False
    try:
        with open(path, "rb", buffering=0) as file:
            text = decode_loosely(file.read(_GLANCE))
    except OSError:
        return False
    if _KEY not in text:
        return False
    try:
        return _has_key(text)
    except yaml.YAMLError:
        return bool(re.search(rf"^{_KEY} *[:：]", text, re.MULTILINE))


def _has_key(text: str) -> bool:
    depth, is_key = 0, False
    for token in yaml.scan(text, text_loader()):
        if isinstance(token, _OPENING):
            depth += 1
        elif isinstance(token, _CLOSING):
            depth -= 1
        elif depth == 1 and is_key and getattr(token, "value", None) == _KEY:
            return True
        is_key = isinstance(token, yaml.KeyToken)
    return False
