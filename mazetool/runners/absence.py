"""Why a submission has nothing to call, or nothing to start."""

from mazetool.assignment.calls import AUTO
from mazetool.assignment.model import Part
from mazetool.records import NoAnswerError
from mazetool.runners.find.candidates import find_candidates, loosely, mentioning
from mazetool.runners.find.outline import Outline, line_of, text_of
from mazetool.runners.find.project import Project
from mazetool.runners.languages import SUFFIXES
from mazetool.runners.messages import faults, unjudged
from mazetool.runners.submissions import Submission


def why_absent(submission: Submission, part: Part) -> NoAnswerError:
    projects = list(submission.projects)
    named = [o for p in projects for steps in part.calls for o in mentioning(p, steps[0].name)]
    files = [(project, source) for project in projects for source in project.sources]
    for outline in named or [p.outline(source) for p, source in files if len(files) == 1]:
        if error := outline.first_error():
            return faults.syntax_error(outline.source, line_of(error))
    if other := _with_other_parameters(named, part):
        return other
    if submission.unread:
        return unjudged.unread(submission.unread)
    if not projects:
        return unjudged.no_source(SUFFIXES)
    if not part.calls:
        return unjudged.no_program()
    return unjudged.no_function(_wanted(part), _under_other_names(projects, part))


def _wanted(part: Part) -> str:
    calls = " or ".join("; ".join(map(str, steps)) for steps in part.calls)
    return calls.replace(f"{AUTO}(", "(")


def _with_other_parameters(outlines: list[Outline], part: Part) -> NoAnswerError | None:
    names = {loosely(step.name) for steps in part.calls for step in steps}
    named = [
        f for o in outlines for f in o.functions if loosely(f.name) in names and not f.is_nested
    ]
    if not (function := max(named, key=lambda f: not f.is_constructor, default=None)):
        return None
    listed = " ".join(text_of(function.parts.get("parameters")).strip("()").split())
    found, source = f"{function.name}({listed})", function.outline.source
    return unjudged.other_parameters(_wanted(part), found, source, line_of(function.node))


def _under_other_names(projects: list[Project], part: Part) -> list[str]:
    unnamed = [(steps[0]._replace(name=AUTO, owner=""),) for steps in part.calls if len(steps) == 1]
    fitting = find_candidates(projects, unnamed, part.notation)
    return list(dict.fromkeys(candidate.label for candidate in fitting))
