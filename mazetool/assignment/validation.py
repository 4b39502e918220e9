"""A part as it was asked for -> the part that is judged, or the slips that stand in the way."""

from dataclasses import replace

from mazetool.assignment.key_checks import key_slips
from mazetool.assignment.kind_checks import kind_slips
from mazetool.assignment.maze_checks import maze_slips
from mazetool.assignment.model import Part, Slip
from mazetool.assignment.symbol_checks import completed, symbol_slips
from mazetool.maze import Accept
from mazetool.problems import MazetoolError, Problem
from mazetool.spec import Spec
from mazetool.spec.overrides import Overrides

_JUDGED_AS: dict[str, Accept] = {
    "moves": "shortest",
    "length": "shortest",
    "cost": "cheapest",
    "visits": "path",
    "solved": "valid",
    "count": "valid",
}


def prepared(part: Part) -> Part:
    """Check a part, and give each maze the strategy, `accept` and points it is judged by."""
    if slips := slips_in(part):
        raise MazetoolError(*(Problem("", slip.message, slip.hint) for slip in slips))
    return _applied(part)


def slips_in(part: Part) -> list[Slip]:
    """List the slips in a part's keys or, if there are none, in its symbols and mazes."""
    slips = list(key_slips(part))
    if not slips:
        part = _applied(part)
        slips = list(kind_slips(part)) or [*symbol_slips(part), *maze_slips(part)]
    lead = f"in the part {part.name}, " if part.name else ""
    return [slip._replace(message=lead + slip.message) for slip in dict.fromkeys(slips)]


def _applied(part: Part) -> Part:
    total = sum(case.spec.points for case in part.cases)
    cases = []
    for case in part.cases:
        spec = Overrides(part.strategy, accept=_accept(part, case.spec)).apply(case.spec)
        if part.points is not None and total:
            spec = replace(spec, points=part.points * spec.points / total)
        cases.append(case._replace(spec=spec))
    return replace(part, cases=tuple(cases), form=completed(part.form))


def _accept(part: Part, spec: Spec) -> Accept:
    kind = part.form.kind
    if kind == "marks":
        return part.accept or spec.accept
    if kind in _JUDGED_AS:
        return _JUDGED_AS[kind]
    if part.form.all_paths:
        return "valid"
    is_meant = spec.names_accept or spec.accept == "cheapest"  # or the costs would go unused
    named = part.accept or (spec.accept if is_meant else "valid")
    return "path" if named == "exact" else named  # these answers hold no dead ends
