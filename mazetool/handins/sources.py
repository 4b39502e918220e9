"""A file that was handed in -> source text, and the suffix that tells its language."""

import posixpath
import re
from typing import NamedTuple

from mazetool.files import with_plain_newlines
from mazetool.handins.contents import File, is_notebook
from mazetool.handins.decoding import decode
from mazetool.handins.notebooks import notebook_code
from mazetool.records import NoAnswerError
from mazetool.wording.phrases import phrase

# Also those that only `run` can run: work in the wrong language is still the learner's attempt.
_CODE = re.compile(r"\.(java|py|[mc]?js|ts|c|cc|cpp|cxx|h|hpp|cs|go|rs|rb|kt|swift|scala|php|hs)")


class Source(NamedTuple):
    name: str  # as handed in
    suffix: str  # in lower case, such as ".java"
    text: str  # with plain newlines and no byte order mark
    is_support: bool = False  # it is the teacher's, and joins every submission


def source_suffix(name: str) -> str:
    """The suffix that was meant: Notepad adds ".txt", and a notebook is most likely Python."""
    if is_notebook(name):
        return ".py"
    stem, suffix = posixpath.splitext(name.lower())
    return (posixpath.splitext(stem)[1] or suffix) if suffix == ".txt" else suffix


def is_source(name: str) -> bool:
    return bool(_CODE.fullmatch(source_suffix(name)))


def as_source(file: File) -> Source:
    suffix, text = source_suffix(file.name), decode(file.data).lstrip("\ufeff")
    if is_notebook(file.name):
        try:
            suffix, text = notebook_code(text)
        except ValueError, LookupError, TypeError, AttributeError, RecursionError:
            message = phrase("{name} is damaged, or is not a Jupyter notebook", name=file.name)
            raise NoAnswerError(message, review=True) from None
    return Source(file.name, suffix, with_plain_newlines(text))
