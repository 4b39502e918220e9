"""The words for an error that a compiler or a driver reports, in any language."""

import re
from collections.abc import Mapping, Sequence
from posixpath import basename

from mazetool.handins.sources import Source
from mazetool.records import NoAnswerError
from mazetool.runners.find.outline import Outline, line_of
from mazetool.sandbox.processes import Reply
from mazetool.wording import shorten
from mazetool.wording.phrases import Phrase, fact_of, phrase, sentence

_LOOK_ALIKES = {
    "；": phrase("there is a full-width semicolon; type ; in its place"),
    "，": phrase("there is a full-width comma; type , in its place"),
    "：": phrase("there is a full-width colon; type : in its place"),
    "（）": phrase("there is a full-width round bracket; type ( or ) in its place"),
    "【】［］": phrase("there is a full-width square bracket; type [ or ] in its place"),
    "｛｝": phrase("there is a full-width brace; type {{ or }} in its place"),
    "“”‘’": phrase("there is a curly quotation mark; type \" or ' in its place"),
    "\u3000": phrase("there is a full-width space; type a plain space in its place"),
    "\xa0": phrase("there is a no-break space; type a plain space in its place"),
    "＝！＜＞＋－。": phrase("there is a full-width sign; type the plain one in its place"),
}
# By the code of a driver's error.
_NOT_SET_UP = sentence("the function could not be set up to be called: {raised}")
_UNJUDGED = {
    "library": sentence("it needs the library {name}, which is not installed here"),
    "unmade": _NOT_SET_UP,
    "unbuilt": _NOT_SET_UP,
    "too-small": sentence("the array {name} is {text}, which is too small for this maze"),
}
_OWN_DOING = {
    "overflow": sentence(
        "stack overflow: the recursion never ends; is each cell marked as it is entered?"
    ),
    "memory": sentence("it ran out of memory"),
    "exit": sentence("it ended the program, with exit() or System.exit, instead of returning"),
}
_NO_SUCH_FILE = re.compile("FileNotFound|NoSuchFile|ENOENT")
_NO_LIBRARY = re.compile("No such file|file not found|does not exist")  # gcc, clang and javac
_TEXT_OR_COMMENT = re.compile(r"""//.*|#.*|/\*.*?\*/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")


def failed(reply: Reply, sources: Mapping[str, Source], unbuilt: Sequence[str]) -> NoAnswerError:
    """Word the `error` in a driver's reply."""
    code, name = str(reply["error"]), shorten(str(reply.get("name")), 80)
    text = shorten(str(reply.get("text") or ""), 300)
    source, line = sources.get(str(reply.get("file"))), reply.get("line")
    line = line if isinstance(line, int) else 0
    raised = f"{name}: {text}" if text else name
    if code == "syntax" and source:
        return uncompiled(compiler_error(text, source, line))
    if code == "unbuilt" and name.isdecimal() and int(name) < len(unbuilt):
        return uncompiled(unbuilt[int(name)])
    told = _UNJUDGED.get(code) or _OWN_DOING.get(code)
    message = phrase(told, name=name, text=text, raised=raised) if told else raised
    lacks_a_file = _NO_SUCH_FILE.search(raised) is not None  # its author may well have had it
    is_review = code in _UNJUDGED or lacks_a_file
    told, will_recur = located(message, source, line), code not in ("library", "memory")
    return NoAnswerError(told, "crashed", review=is_review, will_recur=will_recur)


def compiler_error(text: str, source: Source, line: int) -> str:
    """Word a compiler's error with its line, or name the look-alike sign that caused it."""
    code = _TEXT_OR_COMMENT.sub("", "".join(source.text.split("\n")[max(line - 1, 0) : line]))
    slips = (told for sign in code for signs, told in _LOOK_ALIKES.items() if sign in signs)
    return located(
        next(slips, text if isinstance(text, Phrase) else shorten(text, 300)), source, line
    )


def syntax_error(outline: Outline) -> NoAnswerError | None:
    """Word the first syntax error that the parser found in a file, if it found any."""
    if not (node := outline.first_error()):
        return None
    message = phrase("there is a syntax error")
    return uncompiled(compiler_error(message, outline.source, line_of(node)))


def no_header(name: str) -> NoAnswerError:
    told = phrase("it includes {name}, which was not handed in", name=shorten(name, 80))
    return uncompiled(told)


def compiler_gave_up() -> NoAnswerError:
    return uncompiled(phrase("the compiler ran out of time or memory"))


def too_new(told: str, toolchain: str) -> str:
    return phrase(
        "{told}; {toolchain} may be too old for this code", told=told, toolchain=toolchain
    )


def uncompiled(why: str) -> NoAnswerError:
    """An error with no line of the learner's may be the toolchain's, and a library may be added."""
    will_recur = bool(fact_of(why, "line")) and not _NO_LIBRARY.search(why)
    message = phrase("it does not compile: {why}", why=why)
    return NoAnswerError(message, "crashed", review=True, will_recur=will_recur)


def is_uncompiled(error: NoAnswerError) -> bool:
    return fact_of(error.message, "why") is not None


def located(message: str, source: Source | None, line: int) -> str:
    if not (source and line):
        return message
    code = shorten("".join(source.text.split("\n")[line - 1 : line]).strip(), 200)
    place = {"file": basename(source.name), "line": line, "code": code}  # a page quotes the code
    return phrase("{message} ({file}, line {line})", message=message, **place)
