"""Whether a part's keys make sense, alone and together."""

import re
from collections.abc import Iterator

from mazetool import limits
from mazetool.assignment.model import Part, Slip
from mazetool.assignment.templates import words_in
from mazetool.assignment.words import Instance
from mazetool.problems import MazetoolError
from mazetool.spec.formats import Where
from mazetool.wording import listed, shorten

_COMMAND_WORD = re.compile(r"""(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|\S)+""")
_SHELL_WORDS = {"&&", "||", "|", ";", "<", ">", ">>", "&", "2>", "2>&1"}
_CLASS = re.compile(r"\b(?:class|struct|record)\s+([\w$]+)")
_FIELD = re.compile(r"(?!\d)[\w$]+(\.(?!\d)[\w$]+)*")
_UNSAFE_IN_A_NAME = re.compile(r'[\x00-\x1f\\:*?"<>|]')


def key_slips(part: Part) -> Iterator[Slip]:
    yield from _program_slips(part)
    yield from _support_slips(part)
    yield from _answer_slips(part)
    yield from _file_slips(part)
    if part.input is not None:
        yield from _template_slips(("input",), part.input)
    if not 0 < part.timeout <= limits.MOST_PROGRAM_SECONDS:
        yield Slip(("timeout",), "the timeout must be more than 0 seconds, and at most a day")
    if part.points and part.cases and not any(case.spec.points for case in part.cases):
        message = "the points cannot be shared among the mazes, as each has points: 0"
        yield Slip(("points",), message, "give at least one maze some points")


def _program_slips(part: Part) -> Iterator[Slip]:
    if part.calls and part.run is not None:
        hint = "call is for a function, and run for a whole program"
        yield Slip(("run",), "give call or run, not both", hint)
    if part.set and not part.calls:
        yield Slip(("set",), "set fills in values before a call, but there is no call", "add call")
    for name, _ in part.set:
        if not _FIELD.fullmatch(name):
            yield Slip(("set", name), f"'{shorten(name)}' is not the name of a field or a global")
    if part.require and (part.run is not None or not part.takes_programs):
        what = "answer files hold none" if part.run is None else "under run it is not read"
        yield Slip(("require",), f"require is about the code, and {what}", "use call")
    elif "result" in part.require and not part.calls:
        message = "require: result is about what a function returns, but there is no call"
        yield Slip(("require",), message, "add call")
    if "\0" in (part.run or ""):
        yield Slip(("run",), "the command holds a null character")
    for word in _COMMAND_WORD.findall(part.run or ""):
        if word in _SHELL_WORDS:
            hint = "write sh -c '...' around it, or put the steps in an adapter script"
            yield Slip(("run",), f"the command has {word}, but no shell reads it", hint)


def _support_slips(part: Part) -> Iterator[Slip]:
    if part.support and (part.run is not None or not part.takes_programs):
        message = "support joins the code that mazetool builds, and here it builds none"
        yield Slip(("support",), message, "use call or input, or leave support out")
    for name, value in part.set:
        if isinstance(value, Instance):
            yield Slip(("set", name), "set cannot make an object", "pass it in the call")
    code = b"\n".join(content for _, content in part.support).replace(b"\0", b"")  # as in UTF-16
    classes = _CLASS.findall(code.decode(errors="replace"))
    for made in (a for steps in part.calls for step in steps for a in step.arguments or ()):
        if isinstance(made, Instance) and made.name not in classes:
            hint = "put its file in a folder, and name that: support: support"
            if classes:
                hint = f"they have {listed(sorted(set(classes)))}"
            yield Slip(("call",), f"no support file has a class {shorten(made.name)}", hint)


def _answer_slips(part: Part) -> Iterator[Slip]:
    form = part.form
    if form.all_paths and form.kind not in ("cells", "directions", "matrix"):
        message = f"all_paths does not go with answer: {form.kind}"
        yield Slip(("all_paths",), message, "paths are listed as cells, directions or matrix")
    elif form.all_paths and part.accept not in (None, "valid"):
        message = f"accept: {part.accept} asks for certain paths, and all_paths for every one"
        yield Slip(("accept",), message, "leave one of the two out")
    if form.first and form.kind != "visits":
        message = f"first does not go with answer: {form.kind}"
        yield Slip(("first",), message, "it counts the cells of answer: visits")
    if form.backwards and form.kind not in ("cells", "directions"):
        message = f"backwards does not go with answer: {form.kind}"
        yield Slip(("backwards",), message, "only cells and directions can be turned round")


def _file_slips(part: Part) -> Iterator[Slip]:
    folded = [name.casefold() for name, _ in part.files]
    for number, (name, template) in enumerate(part.files):
        where, own = ("files", name), folded[number]
        is_odd = any(not step.strip(". ") or len(step.encode()) > 255 for step in name.split("/"))
        if is_odd or _UNSAFE_IN_A_NAME.search(name):
            message = f"'{shorten(name)}' is not the name of a file inside the working folder"
            yield Slip(where, message, "use a plain name, such as maze.txt or data/maze.txt")
        elif own in folded[:number] or any(other.startswith(f"{own}/") for other in folded):
            yield Slip(where, f"'{shorten(name)}' is the name of another file or folder too")
        yield from _template_slips(where, template)


def _template_slips(where: Where, template: str) -> Iterator[Slip]:
    if "\\n" in template:
        hint = "YAML reads \\n as a line break only inside double quotes"
        yield Slip(where, "the template holds a backslash and an n, not a line break", hint)
    try:
        words_in(template)
    except MazetoolError as error:
        yield Slip(where, error.problems[0].message, error.problems[0].hint)
