"""JavaScript, on Node 26."""

import json
import posixpath
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mazetool.handins.sources import Source
from mazetool.problems import refusal
from mazetool.runners.find.outline import text_of
from mazetool.runners.find.project import with_imports
from mazetool.runners.languages.javascript.modules import module_of
from mazetool.runners.languages.javascript.syntax import GRAMMAR, class_of, holder_of, role_of
from mazetool.runners.languages.language import Build, Language, Plan, Tools
from mazetool.sandbox.confinement.grants import runtime_of
from mazetool.sandbox.workspace import Workspace, write_files

_OWN_IMPORT = re.compile(r"""\b(?:from|import|require)[\s(]*["'`](\.[^"'`\n]*)""")


def _imported(source: Source) -> set[str]:
    return {PurePosixPath(path).name for path in _OWN_IMPORT.findall(source.text)}


def _names_of(source: Source) -> set[str]:
    path = _path_of(source)
    return {path.name, path.stem, *([path.parent.name, "", ".."] if path.stem == "index" else [])}


def _path_of(source: Source) -> PurePosixPath:
    return PurePosixPath("/", re.sub(r"(?i)\.txt$", "", source.name))


def _borrowed(name: str, home: Source, user: Source) -> str:
    """Return an expression for a name of another file's, whether that exports it or not."""
    path = posixpath.relpath(_path_of(home), _path_of(user).parent)
    return f"$mazetool.from({json.dumps(f'./{path}', ensure_ascii=False)}, {json.dumps(name)})"


def _locate(python: str | None) -> Tools:
    if not (found := shutil.which("node") or shutil.which("nodejs")):
        raise refusal(
            "JavaScript needs Node 26, and there is no `node` on PATH; install it from "
            "nodejs.org, or with `brew install node` or `winget install OpenJS.NodeJS.LTS`"
        )
    return Tools(*runtime_of(found))


class _Builder(NamedTuple):
    command: list[str]

    def build(self, plan: Plan, folder: Path) -> Build:
        candidate, solver = plan.candidate, plan.candidate.outline.source
        outlines, numbers = plan.program.outlines[::-1], count()
        modules = {str(_path_of(o.source)): module_of(o, plan, numbers) for o in outlines}
        write_files(folder, {"modules.json": json.dumps(modules).encode()})
        command, file = [*self.command, str(folder / "modules.json")], str(_path_of(solver))
        names = {str(_path_of(source)): source for source in plan.program.sources[::-1]}
        if not candidate.steps:
            return Build([*command, file], {}, names, watched=[*command, file, "watched"])
        facts = {
            "file": file,
            "script": str(_path_of(plan.entry.source)) if plan.entry else file,
            "homes": [str(_path_of(a.home.source)) for a in plan.actions if a.home],
            "steps": [_place(plan, number) for number in range(len(plan.actions))],
        }
        return Build(command, facts, names)


def _place(plan: Plan, number: int) -> dict[str, str]:
    """Return the expressions by which the driver gets at what an action needs."""
    kind, name, owner, function, *_, home = plan.actions[number]
    if home:
        return {"code": _borrowed(name, home.source, plan.candidate.outline.source)}
    if kind == "reuse":  # its class is the one that has the method
        function = next(a.function for a in plan.actions[number:] if a.kind == "call")
    elif kind == "new" and owner:
        whole = plan.candidate.outline.classes[owner]
        whole = whole.child_by_field_name("value") or whole.child_by_field_name("right") or whole
        return {"code": class_of(whole.child_by_field_name("body") or whole)}
    if not (function and (holder := holder_of(function))):
        left = function.node.child_by_field_name("left") if function else None
        return {"code": text_of(left) or name}
    if kind == "reuse":
        return {"code": holder.removesuffix(".prototype")}
    return {} if holder.endswith(".prototype") else {"holder": holder}


@contextmanager
def _builder(space: Workspace, tools: Tools) -> Iterator[_Builder]:
    driver = space.add_tools(Path(__file__).with_name("driver").glob("*.js*"), "javascript")
    yield _Builder([tools.program, "--no-warnings", str(driver / "main.js")])


JAVASCRIPT = Language(
    "JavaScript",
    GRAMMAR,
    has_scripts=True,
    used_by=partial(with_imports, imported=_imported, names_of=_names_of),
    role_of=role_of,
    locate=_locate,
    builder=_builder,
    trial=Source("trial.js", ".js", 'console.log("ready");'),
    importing=lambda name, home, user: f"const {name} = {_borrowed(name, home, user)};",
)
