"""C and C++. A copy of the program is edited, given a harness, and linked with driver/."""

from contextlib import nullcontext

from mazetool.runners.languages.language import Language
from mazetool.runners.languages.native import toolchain
from mazetool.runners.languages.native.builder import Builder
from mazetool.runners.languages.native.includes import used_by
from mazetool.runners.languages.native.syntax import role_of
from mazetool.runners.languages.native.toolchain import Dialect, Toolchain, locate


def _language(dialect: Dialect) -> Language:
    return Language(
        dialect.name,
        dialect.grammar,
        has_scripts=False,
        used_by=used_by,
        role_of=role_of,
        locate=lambda _: locate(dialect),
        builder=lambda space, tools: nullcontext(Builder(space, Toolchain(dialect, tools, space))),
        trial=dialect.trial,
        importing=lambda name, home, user: f'#include "{home.name}"',
    )


C, CPP = _language(toolchain.C), _language(toolchain.CPP)
