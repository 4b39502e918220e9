"""Whether a solver's source is too plain to hold any search."""

import re
from collections.abc import Sequence

from tree_sitter import Node

from mazetool.runners.find.outline import Function
from mazetool.runners.find.project import Program

# The kinds of node, in any grammar, that loop, or that make a function which could be called.
_MAY_REPEAT = re.compile(r"(enhanced_)?for_|while_|do_|goto_|lambda|arrow_|function_expression")


def is_trivial(program: Program, solver: Sequence[Function]) -> bool:
    """Say whether the solver, or else the whole program, neither loops nor calls its own code."""
    project = program.project
    tops = [project.top_level(outline) for outline in program.outlines]
    own = {f.name for f in program.functions} | {name for top in tops for name in top.assigns}
    own |= {name for top in tops for name in top.constants}
    uses = [*map(project.uses, solver)] or [*tops, *map(project.uses, program.functions)]
    nodes = [function.node for function in solver] or [one.root for one in program.outlines]
    calls_its_own = any(
        call.name in own
        for used in uses
        for call in used.calls
        if call.arity is not None or program.named(call.name)
    )
    return not (calls_its_own or _may_repeat(nodes))


def _may_repeat(nodes: list[Node]) -> bool:
    for node in nodes:
        if node.has_error or _MAY_REPEAT.match(node.type):
            return True
        nodes += node.named_children
    return False
