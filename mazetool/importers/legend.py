"""What each symbol of a grid stands for, as the user names it and as a hint spells it."""

import shlex
from collections.abc import Mapping, Sequence

from mazetool.problems import check_choice, refusal
from mazetool.wording import shorten

Legend = dict[str, str]  # a symbol -> wall, open, start or exit
Cells = Mapping[str, str | int | Sequence[str]]  # a key -> its symbol, or its symbols

LETTERS = {"wall": "#", "open": ".", "start": "S", "exit": "E"}  # as a spec draws them
_NAMES = {"space": " ", "comma": ","}


def named_symbols(cells: Cells) -> Legend:
    legend: Legend = {}
    for key, value in cells.items():
        check_choice("a key of cells", key, (*LETTERS, "path", "dead"))
        meaning = key if key in LETTERS else "open"  # a search's marks stand on open cells
        for typed in [str(value)] if isinstance(value, str | int) else value:
            symbol = _NAMES.get(typed, typed.replace("\ufe0f", "").strip() or " ")
            symbol = symbol.lower() if symbol.lower() in ("true", "false") else symbol
            if legend.setdefault(symbol, meaning) != meaning:
                raise refusal(f"cells gives '{shorten(symbol)}' two meanings")
    return legend


def describe(legend: Legend) -> str:
    symbols = {key: [f"'{s}'" for s in legend if legend[s] == key] for key in LETTERS}
    return ", ".join(f"{key} {' '.join(found)}" for key, found in symbols.items() if found)


def as_option(legend: Legend) -> str:
    """The option that names these symbols, ready to paste into a shell."""
    names = {symbol: name for name, symbol in _NAMES.items()}
    pairs = ",".join(f"{key}={names.get(symbol, symbol)}" for symbol, key in legend.items())
    # Windows knows only double quotes, within which other shells give these a meaning.
    return "--cells " + (shlex.quote(pairs) if set(pairs) & set('"`\\!$') else f'"{pairs}"')
