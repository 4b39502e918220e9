import sys
from itertools import islice
from typing import Annotated, Any

from mazetool.cli.console import INCOMPLETE, OK, warn
from mazetool.cli.options import options_of
from mazetool.commands.paths import CostedPath, paths
from mazetool.options import (
    Option,
)

_USUAL_LIMIT = 100_000
_LIMIT_HELP = f"Stop after this many; 0 never stops.  [default: {_USUAL_LIMIT}]"


@options_of(paths)
def command(
    count: Annotated[bool, Option("Print only how many.")] = False,
    limit: Annotated[int | None, Option(_LIMIT_HELP, "N", least=0)] = None,
    **options: Any,
) -> int:
    """List every path that enters no cell twice, in the order of the strategy."""
    found, seen = paths(**options), 0
    for path in islice(found, _USUAL_LIMIT if limit is None else min(limit, sys.maxsize) or None):
        seen += 1
        if not count:
            end = f"\tcost {path.cost}\n" if isinstance(path, CostedPath) else "\n"
            sys.stdout.write(path + end)
    if next(found, None) is not None:
        sys.stdout.flush()
        warn(f"mazetool: stopped at the limit of {seen:,}; there are more paths")
        warn("  hint: raise --limit, or lift it with --limit 0")
        # Asking for the first few is a job done. A count or a list that is cut short is not.
        return INCOMPLETE if count or limit is None else OK
    if count:
        print(seen)
    elif not seen:
        warn("there is no path")
    return OK
