"""A learner's file as code, a statement at a time. None of it runs here, so all mazes share it."""

from __future__ import annotations
import __future__

import ast
from functools import lru_cache
from types import CodeType

IMPORTS = ast.Import, ast.ImportFrom
DEFINITIONS = (*IMPORTS, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign, ast.If, ast.Try)
# Annotations stay text, so that one which names a missing library does no harm.
FLAGS = __future__.annotations.compiler_flag
TYPE_CHECKING = False
if TYPE_CHECKING:
    Stops = tuple[tuple[int, str], ...]  # a function's line, and its parameter for the grid


class Statement:
    def __init__(self, node: ast.stmt, path: str) -> None:
        self.code = compile(ast.Module([node], []), path, "exec", FLAGS)
        self.is_import = isinstance(node, IMPORTS)
        self.is_definition = isinstance(node, DEFINITIONS)
        self.sets = _names_set_by(node)


@lru_cache(maxsize=None)  # noqa: UP033 - for Python 3.8
def compiled(path: str, stops: Stops) -> tuple[list[Statement], set[str]]:
    """Return a file's statements, with hooks on the lines given, and the names that they use."""
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), path)
    _add_hooks(tree, stops)
    statements = [Statement(node, path) for node in _one_import_each(tree.body)]
    codes = [statement.code for statement in statements]
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return statements, {name for code in codes for name in code.co_names}


def _add_hooks(tree: ast.Module, stops: Stops) -> None:
    nodes: list[ast.AST] = list(tree.body)
    for node in nodes:
        nodes += [n for field in ("body", "orelse") for n in getattr(node, field, ())]
        if isinstance(node, ast.FunctionDef) and node.lineno in dict(stops):
            is_method = any(node in c.body for c in nodes if isinstance(c, ast.ClassDef))
            first = node.args.args[0].arg if is_method and node.args.args else None
            hook = f"_arrive_ and _arrive_({first}, {dict(stops)[node.lineno] or None})"
            node.body.insert(0, _parsed(hook, node))


def _parsed(text: str, place: ast.AST) -> ast.Expr:
    statement = ast.Expr(ast.parse(text, mode="eval").body)
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


def _one_import_each(statements: list[ast.stmt]) -> list[ast.stmt]:
    split: list[ast.stmt] = []
    for statement in statements:
        if isinstance(statement, ast.Import):
            split += [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
        else:
            split.append(statement)
    return split


def _names_set_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, IMPORTS):
        return [name.asname or name.name.split(".")[0] for name in statement.names]
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    nodes = ast.walk(statement)
    return [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
