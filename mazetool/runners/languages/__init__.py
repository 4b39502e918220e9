"""The languages, each in a folder with its driver. language.py says what one must provide."""

from importlib import import_module

lazy from mazetool.runners.languages.language import Language

# Each is a folder and a name in it. A language is imported when a submission first needs it.
_SUFFIXES = {
    ("java", "JAVA"): [".java"],
    ("python", "PYTHON"): [".py"],
    ("javascript", "JAVASCRIPT"): [".js", ".mjs", ".cjs"],
    ("native", "C"): [".c"],
    ("native", "CPP"): [".cpp", ".cc", ".cxx"],
}
SUFFIXES = [suffix for suffixes in _SUFFIXES.values() for suffix in suffixes]
HEADERS = [".h", ".hpp"]
WITH_HEADERS = [".c", ".cpp"]


def suffixes_of(language: Language) -> list[str]:
    """Return the suffixes of a language's files, with its headers'."""
    own = next(suffixes for suffixes in _SUFFIXES.values() if language.trial.suffix in suffixes)
    return own + HEADERS if own[0] in WITH_HEADERS else own


def language_of(suffix: str) -> Language:
    folder, name = next(place for place, suffixes in _SUFFIXES.items() if suffix in suffixes)
    language: Language = getattr(import_module(f"{__name__}.{folder}"), name)
    return language
