"""Python. Its driver is a package that imports nothing of mazetool."""

import compileall
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from mazetool.handins.sources import Source
from mazetool.problems import refusal
from mazetool.runners.find.outline import Function, Grammar, Parameter, line_of, text_of
from mazetool.runners.find.project import Program, with_imports
from mazetool.runners.languages.language import Build, Language, Plan, Role, Tools
from mazetool.sandbox.confinement.grants import python_runtime
from mazetool.sandbox.confinement.methods import bare_python
from mazetool.sandbox.workspace import Workspace, write_files

_DEFINITIONS = """
(class_definition name: (_) @name) @class
(function_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(assignment left: (identifier) @name
  right: (lambda parameters: (_)? @parameters body: (_) @body)) @function
"""
_HOLDER = "[(identifier) (attribute)]"
_USES = f"""
(call function: (identifier) @call arguments: (_) @arguments)
(call function: (attribute object: (_) @receiver attribute: (_) @call) arguments: (_) @arguments)
(identifier) @variable
(attribute attribute: (_) @member)
(argument_list (identifier) @passed)
(argument_list (attribute attribute: (_) @passed))
(assignment left: (_) @declared right: (_)? @value)
(augmented_assignment left: (_) @assigned)
(for_statement left: (_) @declared @looped)
(for_in_clause left: (_) @declared @looped)
(parameters (identifier) @declared)
(global_statement (identifier) @global)
(subscript value: {_HOLDER} @indexed)
(assignment left: [(pattern_list) (tuple_pattern) (list_pattern)] right: {_HOLDER} @indexed)
(list_splat {_HOLDER} @indexed)
(for_statement right: {_HOLDER} @indexed)
(for_in_clause right: {_HOLDER} @indexed)
(comparison_operator (tuple) . ["==" "!="] . {_HOLDER} @indexed)
(comparison_operator {_HOLDER} @indexed . ["==" "!="] . (tuple))
((call function: (_) @how arguments: (_ {_HOLDER} @indexed)) (#eq? @how "len"))
((call function: (_) @how arguments: (_ {_HOLDER} @counted)) (#eq? @how "range"))
(binary_operator left: {_HOLDER} @counted operator: ["+" "-"] right: (integer))
(binary_operator operator: "*" right: {_HOLDER} @counted)
((comparison_operator {_HOLDER} @counted) @how (#match? @how "[<>]"))
(subscript value: (subscript subscript: {_HOLDER} @counted) subscript: [(integer) {_HOLDER}])
(subscript value: (subscript) subscript: {_HOLDER} @counted)
(assignment left: {_HOLDER} @same right: {_HOLDER} @other)
((assignment left: {_HOLDER} @same right: (call function: (_) @how arguments: (_ . (_) @other)))
  (#match? @how "copy$|array$|^list$"))
(assignment left: (pattern_list . (_) @same) right: (expression_list . (_) @other))
(assignment left: (pattern_list (_) @same .) right: (expression_list (_) @other .))
(comparison_operator {_HOLDER} @same . ["==" "!="] . {_HOLDER} @other)
"""
_START = "import sys; sys.path.append(sys.argv[1]); import mazetool_driver as d; d.main()"
_IMPORT = re.compile(r"\b(?:from|import)\b(?:[^\n(]*\([^)]*\)|.*)")
_COORDINATE = re.compile(r"(?<!self)\.(?:x|row)\b")
_ANY_NUMBER = 9  # stands for *args


def _parameters(function: Function) -> list[Parameter]:
    listed, found = function.parts.get("parameters"), list[Parameter]()
    for node in listed.named_children if listed else ():
        text = text_of(node)
        if text.startswith("*"):
            if re.match(r"\*\w", text):
                found += [Parameter("", "", True)] * _ANY_NUMBER
            break
        if name := re.match(r"\w+", text):
            type = text_of(node.child_by_field_name("type"))
            if re.search(rf"(?<![\w.]){name[0]}\[[^][()]+,", text_of(function.parts["body"])):
                type = "ndarray"  # nothing else takes grid[row, col]
            if not type and _is_used_as_a_point(name[0], function):
                type = "point"
            found.append(Parameter(name[0], type, "default" in node.type))
    is_method = function.owner and not function.is_nested and not _is(function, "@staticmethod")
    return found[1:] if is_method else found


def _is(function: Function, decorator: str) -> bool:
    before = function.node.parent
    is_decorated = before is not None and before.type == "decorated_definition"
    return is_decorated and decorator in text_of(before).partition("def ")[0]


def _role_of(function: Function, _: Program) -> Role:
    if not function.owner:
        return "function"
    return "static" if _is(function, "@staticmethod") or _is(function, "@classmethod") else "method"


def _dataclass_fields(definition: Node) -> list[Parameter]:
    """Return the fields that a dataclass or a NamedTuple has to be given."""
    head = text_of(definition.prev_named_sibling) + text_of(definition).partition(":")[0]
    fields = [line.children[0] for line in definition.children[-1].children if line.children]
    return [
        Parameter(f".{text_of(field.children[0])}", text_of(field.children[-1]))
        for field in fields
        if field.type == "assignment" and field.children[-1].type == "type"
        if re.search(r"^@\S*dataclass|NamedTuple\)$", head)
    ]


def _is_used_as_a_point(name: str, function: Function) -> bool:
    """Return whether a parameter is never unpacked, in a file that reads `.x` or `.row`."""
    is_taken_apart = re.search(rf"\b{name}\[|,\s*\w+\s*=\s*{name}\b", text_of(function.node))
    return not is_taken_apart and _COORDINATE.search(function.outline.source.text) is not None


def _imported(source: Source) -> set[str]:
    return set(re.findall(r"\w+", " ".join(_IMPORT.findall(source.text))))


def _names_of(source: Source) -> set[str]:
    path = _path_of(source)
    return {path.parent.name if path.stem == "__init__" else path.stem}


def _path_of(source: Source) -> PurePosixPath:
    path = PurePosixPath(source.name)
    return path.with_name(re.sub(r"(\.py)?\.\w+$", "", path.name, flags=re.IGNORECASE) + ".py")


def _locate(python: str | None) -> Tools:
    if not (found := shutil.which(python) if python else sys.executable):
        raise refusal("--python names this, but it is no program", path=python)
    return Tools(*python_runtime(os.path.abspath(found)))


class _Builder(NamedTuple):
    command: list[str]

    def build(self, plan: Plan, folder: Path) -> Build:
        sources = plan.program.sources
        files = {source: str(folder / _path_of(source)) for source in sources}
        # A notebook may have a script of its own name beside it. The one that comes first stands.
        write_files(
            folder, {str(_path_of(s)): s.text.encode(errors="replace") for s in sources[::-1]}
        )
        solver = files[plan.candidate.outline.source]
        names = {files[source]: source for source in sources[::-1]}
        command = [*self.command, str(folder)]
        if any(source.name.lower().endswith(".ipynb") for source in sources):
            command.append("--notebook")
        command += [f"--unwatched={files[source]}" for source in sources if source.is_support]
        if not plan.candidate.steps:
            return Build([*command, solver], {}, names, watched=[*command, solver, "--watched"])
        facts = {
            "file": solver,
            "script": files[plan.entry.source] if plan.entry else solver,
            "steps": [{"file": files[a.home.source]} if a.home else {} for a in plan.actions],
            "shapes": _shapes(plan),
            "stops": [[line_of(stop.node), plan.grid_name(stop)] for stop in plan.stops],
            "recorded": [[files[f.outline.source], _first_line(f), f.name] for f in plan.recorded],
        }
        return Build(command, facts, names)


def _first_line(function: Function) -> int:
    """Return the line that Python takes for a function's first: that of its decorators, if any."""
    outer = function.node.parent
    return line_of(outer if outer and outer.type == "decorated_definition" else function.node)


def _shapes(plan: Plan) -> list[list[str]]:
    """Return for each value the words of the first type that is declared for it."""
    types: dict[int | None, str] = {}
    for action in sorted(plan.actions, key=lambda action: action.kind == "reuse"):
        parameters = action.function.parameters if action.function else []
        for slot, parameter in zip(action.slots, parameters, strict=False):
            types[slot] = types.get(slot) or parameter.type
    return [re.findall(r"\w+", types.get(slot, "")) for slot in range(len(plan.values))]


@contextmanager
def _builder(space: Workspace, tools: Tools) -> Iterator[_Builder]:
    driver = space.add_tools(Path(__file__).with_name("driver").glob("*.py"), "mazetool_driver")
    compileall.compile_dir(driver, quiet=2)
    python = [tools.program, "-I", "-B", "-Xutf8", "-c"] if space.python else bare_python()
    yield _Builder([*python, _START, str(space.tools)])


PYTHON = Language(
    "Python",
    Grammar(
        "tree_sitter_python",
        _DEFINITIONS,
        _USES,
        _parameters,
        "__init__",
        is_typed=False,
        implied_parameters=_dataclass_fields,
    ),
    has_scripts=True,
    used_by=partial(with_imports, imported=_imported, names_of=_names_of),
    role_of=_role_of,
    locate=_locate,
    builder=_builder,
    trial=Source("trial.py", ".py", 'print("ready")'),
    can_record=True,
    importing=lambda name, home, _: f"from {_path_of(home).stem} import {name}",
)
