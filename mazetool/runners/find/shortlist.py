"""The functions or programs of a submission that are worth running, or why there are none."""

import re
from functools import reduce
from posixpath import basename

from mazetool.assignment.calls import AUTO
from mazetool.assignment.model import Part
from mazetool.handins.sources import is_source
from mazetool.records import NoAnswerError
from mazetool.runners.find.candidates import Candidate, find_candidates, loosely, mentioning
from mazetool.runners.find.outline import Function, Outline, line_of, text_of
from mazetool.runners.find.project import Program, Project
from mazetool.runners.languages import HEADERS
from mazetool.runners.languages.language import Language
from mazetool.runners.languages.native.includes import left_out
from mazetool.runners.messages import faults
from mazetool.runners.plan import mains
from mazetool.runners.submissions import Submission, nothing_read
from mazetool.wording import shorten
from mazetool.wording.lists import first_of
from mazetool.wording.phrases import phrase, sentence

_MOST_CANDIDATES = 40
_READS = re.compile(r"System\.in|Reader|Scanner|Files\.|input|stdin|scanf|cin|get[sc]|open|read")
_TOO_MANY = sentence("{count} files define the function; is this the work of a whole class?")
_OTHER_PARAMETERS = sentence("the function should be {wanted}, but it is {found}")
_OTHER_CONSTRUCTOR = sentence("the constructor {found} does not fit {wanted}")
_NEEDS_RUN = sentence(
    "mazetool cannot run {file} by itself; the teacher needs to set run in the assignment"
)
_OTHER_NAMES = sentence("there is no function {wanted}; these would fit: {names}")


def candidates_in(submission: Submission, part: Part) -> list[Candidate]:
    """Return the candidates in the order to try them. Raises NoAnswerError if there are none."""
    if part.calls:
        found = find_candidates(list(submission.projects), part.calls, part.notation)
        found = [one for one in found if one.outline.source.suffix not in HEADERS] or found
    else:
        programs = [pair for p in submission.projects.items() for pair in _programs(*p)]
        found = [one for one, does_read in programs if does_read] or [one for one, _ in programs]
    # Of several that are the same, the first is kept.
    found = list({_identity(one): one for one in reversed(found)}.values())[::-1]
    if not found:
        raise _why_absent(submission, part)
    if found[0].is_auto:
        return sorted(found, key=lambda one: not is_a_search(one))[:_MOST_CANDIDATES]
    if len(found) > _MOST_CANDIDATES:
        raise NoAnswerError(phrase(_TOO_MANY, count=len(found)), review=True)
    return found


def is_a_search(candidate: Candidate) -> bool:
    """Say whether a candidate leads to a recursive function in its own file."""
    program = Program(candidate.project, [candidate.outline.source])
    return any(map(program.is_recursive, program.reach(candidate.functions)))


def _programs(project: Project, language: Language) -> list[tuple[Candidate, bool]]:
    """Return each file that can be started, and whether it seems to read anything."""
    used = {source: language.used_by(project, source) for source in project.sources}
    used = {source: files for source, files in used.items() if not source.is_support}
    if language.has_scripts:
        imported = {
            other for source in used for other in used[source] if source not in used.get(other, ())
        }
        starts = [source for source in used if source not in imported or "__main__" in source.text]
    else:
        starts = [s for s in used if "main" in s.text and mains(project.outline(s).functions)]
    readers = [start for start in starts if any(_READS.search(s.text) for s in used[start])]
    return [(Candidate(project, project.outline(start)), start in readers) for start in starts]


def _identity(candidate: Candidate) -> object:
    """Return a key that is equal for the copies of a lone file that was handed in twice."""
    source, steps = candidate.outline.source, [(b.name, b.owner) for b in candidate.steps]
    is_alone = len({other.text for other in candidate.project.sources}) == 1
    return source.text if is_alone else source.name, str(steps)


def _why_absent(submission: Submission, part: Part) -> NoAnswerError:
    """Return the most telling reason why a submission has nothing to call or to start."""
    projects = list(submission.projects)
    named = [o for p in projects for steps in part.calls for o in mentioning(p, steps[0].name)]
    files = [
        (project, source)
        for project in projects
        for source in project.sources
        if not source.is_support
    ]
    for outline in named or [p.outline(source) for p, source in files if len(files) == 1]:
        if error := faults.syntax_error(outline):  # a header's macros might have mended it
            return faults.no_header(header) if (header := left_out(outline)) else error
    message: str
    if function := _misfit(named, projects, part):
        listed = " ".join(text_of(function.parts.get("parameters")).strip("()").split())
        found = shorten(f"{function.name}({listed})", 200)
        told = _OTHER_CONSTRUCTOR if function.is_constructor else _OTHER_PARAMETERS
        message = phrase(told, wanted=_wanted(part), found=found)
        message = faults.located(message, function.outline.source, line_of(function.node))
    elif not (projects or submission.unread) and (code := submission.read(is_source).files):
        message = phrase(_NEEDS_RUN, file=basename(code[0].name))
    elif files and not (submission.unread or any(source.text.strip() for _, source in files)):
        message = phrase("{file} is empty; was it saved?", file=basename(files[0][1].name))
    elif submission.unread or not projects:
        return nothing_read(submission.unread)
    elif not part.calls:
        message = phrase("there is no program to start: no file has a main")
    elif fitting := _under_other_names(projects, part):
        message = phrase(_OTHER_NAMES, wanted=_wanted(part), names=first_of(fitting, 6))
    else:
        message = phrase("there is no function {wanted}", wanted=_wanted(part))
    return NoAnswerError(message, "missing", review=True)


def _misfit(outlines: list[Outline], projects: list[Project], part: Part) -> Function | None:
    """Return a function with the name of a step, where that step fits no function."""
    functions = [f for outline in outlines for f in outline.functions if not f.is_nested]
    steps = [step for steps in part.calls for step in steps]
    unfit = {loosely(s.name) for s in steps if not find_candidates(projects, [(s,)], part.notation)}
    for function in sorted(functions, key=lambda function: function.is_constructor):
        is_made = function.is_constructor and function.owner
        if loosely(function.owner[-1] if is_made else function.name) in unfit:
            return function
    return None


def _wanted(part: Part) -> str:
    """Word the calls that a part accepts."""
    calls = ["; ".join(map(str, steps)).replace(f"{AUTO}(", "(") for steps in part.calls]
    return reduce(lambda call, other: phrase("{call} or {other}", call=call, other=other), calls)


def _under_other_names(projects: list[Project], part: Part) -> list[str]:
    """Return the functions that would fit a call but for their names."""
    unnamed = [(steps[0]._replace(name=AUTO, owner=""),) for steps in part.calls if len(steps) == 1]
    fitting = find_candidates(projects, unnamed, part.notation)
    return list(dict.fromkeys(candidate.label for candidate in fitting))
