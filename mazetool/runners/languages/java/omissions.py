"""Leaving out what does not compile, so that only code which the solver really runs can fail it."""

import re
from typing import NamedTuple

from tree_sitter import Node

from mazetool.runners.find.edits import Edit, edited, replacing
from mazetool.runners.find.outline import parse, text_of
from mazetool.runners.languages.java.syntax import GRAMMAR

_ABSENT = re.compile(r"cant\.resolve|doesnt\.exist|cant\.access|not\.override|not\.visible|import")
_REMOVABLE = re.compile(
    r"import_declaration|(marker_)?annotation|superclass|super_interfaces|throws|static_initializer"
    r"|(field|method|constructor|class|interface|enum|record)_declaration"
)
_BODIES = ("method_declaration", "constructor_declaration")
_STUB = "throw new mazetool.Hook.Unbuilt"


class Error(NamedTuple):
    file: int
    offset: int  # in Java's characters
    line: int
    code: str
    text: str

    @property
    def is_of_something_absent(self) -> bool:
        return bool(_ABSENT.search(self.code))


def root_of(error: Error, errors: list[Error]) -> Error:
    """Return the error to report: for an unknown name, that of its missing package, if any."""
    packages = (e for e in errors if e.file == error.file and e.code.endswith("doesnt.exist"))
    return next(packages, error) if "cant.resolve" in error.code else error


def with_usual_imports(text: bytes, version: int) -> bytes:
    """Add the imports that online judges supply, as JDK 25 does for a file with no class."""
    heads = [n for n in parse(text, GRAMMAR).children if n.type == "package_declaration"]
    at = heads[0].end_byte if heads else 0
    usual = "import module java.base;" if version >= 25 else "import java.util.*; import java.io.*;"
    return edited(text, [Edit(at, at, usual)])


def without(text: bytes, errors: list[tuple[int, Error]]) -> bytes:
    """Return the text with each faulty part left out or stubbed, or b"" if that cannot be done."""
    root, characters = parse(text, GRAMMAR), text.decode().encode("utf-16-le")
    edits: dict[int, Edit] = {}
    for number, error in errors:
        at = len(characters[: 2 * max(error.offset, 0)].decode("utf-16-le", "ignore").encode())
        edit = _removal(root.descendant_for_byte_range(at, at), number)
        if edit is None or root.has_error:
            return b""
        edits.setdefault(edit.start, edit)
    return edited(text, edits.values())


def _removal(node: Node | None, number: int) -> Edit | None:
    while node and (parent := node.parent):
        is_body = parent.type in _BODIES and node == parent.child_by_field_name("body")
        if is_body and _STUB not in text_of(node):
            return replacing(node, f"{{ {_STUB}({number}); }}")
        if _REMOVABLE.fullmatch(node.type):
            return replacing(node)
        node = parent
    return None
