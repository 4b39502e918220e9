"""Java: syntax.py reads it, hooks.py edits a copy, and builder.py compiles that."""

from mazetool.handins.sources import Source
from mazetool.runners.languages.java.builder import builder, locate
from mazetool.runners.languages.java.syntax import GRAMMAR, beside, role_of, used_by
from mazetool.runners.languages.language import Language

_TRIAL = 'class Trial { public static void main(String[] a) { System.out.println("ready"); } }'

JAVA = Language(
    "Java",
    GRAMMAR,
    has_scripts=False,
    used_by=used_by,
    role_of=role_of,
    locate=locate,
    builder=builder,
    trial=Source("Trial.java", ".java", _TRIAL),
    can_record=True,
    beside=beside,
)
