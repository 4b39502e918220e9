"""Text <-> checked Spec.

A spec passes three checks: YAML (parser.py), the schema (schema.py) and the maze's own sense
(builder.py). All three report to one Document, which knows where each value was typed.
"""

import json
import os
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from mazetool.files import AnyPath, read_text
from mazetool.maze import TO_DIGITS
from mazetool.problems import Problem, SpecError
from mazetool.spec.file_kind import NOT_A_SPEC
from mazetool.spec.model import Expect, Spec
lazy from mazetool.spec.builder import build_spec
lazy from mazetool.spec.document import Document
lazy from mazetool.spec.parser import parse
lazy from mazetool.spec.schema import check_shape

__all__ = ["Expect", "Spec", "SpecLike", "as_spec", "load"]

SpecLike = Spec | AnyPath | Mapping[str, Any]


def load(source: AnyPath | Mapping[str, Any]) -> Spec:
    """Read a spec from a YAML file or a dict. Raises SpecError, which holds every problem."""
    if isinstance(source, Mapping):
        document, name = Document("", "", _as_plain_data(source)), "maze"
    else:
        document, name = parse(os.fspath(source), read_text(source)), PurePath(source).stem
    for key, refusal in NOT_A_SPEC.items():
        if isinstance(document.data, dict) and key in document.data:
            document.report((key,), *refusal, at_key=True)
            raise document.error()
    unusable = check_shape(document)
    spec = build_spec(document, unusable, name)
    if spec is None or document.problems:
        raise document.error()
    return spec


def as_spec(source: SpecLike) -> Spec:
    return source if isinstance(source, Spec) else load(source)


def _as_plain_data(source: Mapping[str, Any]) -> Any:
    """Turn tuples and NumPy arrays into lists, which is what the schema knows."""
    data = dict(source)
    if rows := _as_digit_rows(data.get("grid")):
        data["grid"] = rows
    try:
        return json.loads(json.dumps(data, default=lambda v: v.tolist(), allow_nan=False))
    except AttributeError, TypeError, ValueError, RecursionError:
        message = "a spec can hold only text, finite numbers, lists and dicts"
        raise SpecError(Problem("", message)) from None


def _as_digit_rows(grid: Any) -> list[str] | None:
    """A grid of 0 and 1 as text, which is checked a row at a time and not a cell at a time."""
    try:
        rows = grid.tolist() if hasattr(grid, "tolist") else grid
        if not isinstance(rows, list | tuple) or not set(map(type, rows)) <= {list, tuple}:
            return None
        packed = list(map(bytearray, rows))
    except TypeError, ValueError:
        return None
    if any(row.translate(None, b"\0\1") for row in packed):
        return None
    return [row.translate(TO_DIGITS).decode() for row in packed]
