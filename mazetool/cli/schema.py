import json
import sys
from typing import Annotated

from mazetool.cli.console import OK
from mazetool.cli.options import options_of
from mazetool.folders.named import Kind
from mazetool.options import (
    Force,
    Option,
    argument,
)
from mazetool.spec.formats import SchemaName
from mazetool.spec.schema import schema_text


@options_of()
def command(
    name: Annotated[SchemaName, argument("Which schema.")] = "spec",
    out: Annotated[str | None, Option("Save it, as UTF-8.", "FILE", ("--out", "-o"))] = None,
    force: Force = False,
) -> int:
    """Print or save a JSON Schema, for an editor."""
    content = schema_text(name).encode()
    if out is None:
        sys.stdout.buffer.write(content)
    else:  # PowerShell's > would save it as UTF-16
        _kind_of(content).write(out, content, (), force)
    return OK


def _kind_of(schema: bytes) -> Kind:
    """Recognise any version of this schema, so that no other file is written over."""
    title = json.loads(schema)["title"]
    return Kind(
        "a schema", lambda data: json.dumps(title).encode() in data and b'"$schema"' in data
    )
