"""JavaScript, on Node 18 or later."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from mazetool.handins.sources import Source
from mazetool.problems import refusal
from mazetool.runners.find.candidates import Bound, Candidate
from mazetool.runners.find.project import Project, nearest_first
from mazetool.runners.languages.javascript.modules import module_of
from mazetool.runners.languages.javascript.syntax import GRAMMAR, class_of, place_of
from mazetool.runners.languages.language import Build, Language, Plan, Tools
from mazetool.sandbox.confinement.grants import runtime_of
from mazetool.sandbox.workspace import Workspace, write_files

_OWN_IMPORT = re.compile(r"""\b(?:from|import|require)[\s(]*["'`](\.[^"'`\n]*)""")


def _used_by(project: Project, source: Source) -> list[Source]:
    used = [source]
    for user in used:
        imported = {PurePosixPath(path).name for path in _OWN_IMPORT.findall(user.text)}
        others = [s for s in project.sources if imported & _names_of(s) and s not in used]
        used += nearest_first(others, source)
    return used


def _names_of(source: Source) -> set[str]:
    path = _path_of(source)
    return {path.name, path.stem, *([path.parent.name, "", ".."] if path.stem == "index" else [])}


def _path_of(source: Source) -> PurePosixPath:
    return PurePosixPath("/", re.sub(r"(?i)\.txt$", "", source.name))


def _locate(python: str | None) -> Tools:
    if not (found := shutil.which("node") or shutil.which("nodejs")):
        raise refusal(
            "JavaScript needs Node 18 or later, and there is no `node` on PATH; install it with "
            "`apt install nodejs`, `brew install node` or `winget install OpenJS.NodeJS.LTS`"
        )
    return Tools(*runtime_of(found))


class _Builder(NamedTuple):
    command: list[str]

    def build(self, plan: Plan, folder: Path) -> Build:
        candidate, solver = plan.candidate, plan.candidate.outline.source
        to_set = {name for name, _ in plan.set} if candidate.steps else None
        modules = {
            str(_path_of(outline.source)): module_of(
                outline, candidate.functions if outline.source == solver else [], to_set
            )
            for outline in plan.program.outlines[::-1]
        }
        write_files(folder, {"modules.json": json.dumps(modules).encode()})
        command, file = [*self.command, str(folder / "modules.json")], str(_path_of(solver))
        names = {str(_path_of(source)): source for source in plan.program.sources[::-1]}
        if not candidate.steps:
            return Build([*command, file], {}, names)
        facts = {
            "file": file,
            "script": str(_path_of(plan.entry.source)) if plan.entry else file,
            "steps": [_place(bound, candidate) for bound in candidate.steps],
        }
        return Build(command, facts, names)


def _place(bound: Bound, candidate: Candidate) -> dict[str, Any]:
    if bound.kind == "new":
        whole = candidate.outline.classes[bound.owner]
        whole = whole.child_by_field_name("value") or whole.child_by_field_name("right") or whole
        return {"holder": "", "key": class_of(whole.child_by_field_name("body") or whole)}
    return place_of(bound.function) if bound.function else {"holder": "", "key": bound.name}


@contextmanager
def _builder(space: Workspace, tools: Tools) -> Iterator[_Builder]:
    driver = space.add_tools(Path(__file__).with_name("driver").glob("*.js*"), "javascript")
    yield _Builder([tools.program, "--no-warnings", str(driver / "main.js")])


LANGUAGE = Language(
    "JavaScript", GRAMMAR, has_scripts=True, used_by=_used_by, locate=_locate, builder=_builder
)
