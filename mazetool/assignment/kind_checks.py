"""Whether a part's words and answer suit mazes with costs, rooms or several exits."""

from collections.abc import Iterator

from mazetool.assignment.deliveries import deliveries
from mazetool.assignment.model import Case, Part, Slip


def kind_slips(part: Part) -> Iterator[Slip]:
    for case in [case for case in part.cases if case.spec.maze.listed_exits is not None][:1]:
        yield from _exit_slips(part, case.id)
    drawn = [case for case in part.cases if _kind_of(case) != "blocks"]
    if drawn and part.takes_programs:
        yield from _drawing_slips(part, drawn[0])


def _kind_of(case: Case) -> str:
    maze = case.spec.maze
    return "rooms" if maze.sides else "costs" if maze.costs else "blocks"


def _exit_slips(part: Part, id: str) -> Iterator[Slip]:
    for delivery in deliveries(part):
        for word in sorted(delivery.words & {"exit", "exit_row", "exit_col"})[:1]:
            message = f"the program is given {word}, but {id} has a list of exits"
            yield Slip((part.giving_key,), message, "write a call or an input with exits instead")
    if part.form.backwards and part.form.kind == "directions":
        message = f"directions from the exit do not say which of the exits of {id} they begin at"
        yield Slip(("backwards",), message, "use answer: cells")


def _drawing_slips(part: Part, case: Case) -> Iterator[Slip]:
    kind, where = _kind_of(case), (part.giving_key,)
    has = f"{case.id} has {kind}"
    for other in [other for other in part.cases if _kind_of(other) != kind][:1]:
        message = f"{has} and {other.id} has none, so one program cannot read both"
        yield Slip(("mazes",), message, "give each kind of maze a part of its own")
    if part.form.kind == "marks":
        message = f"{has}, so a program has no grid of marks to fill in"
        yield Slip(("answer",), message, "write an assignment with answer: cells, or another")
    for name in sorted(part.notation.cells.keys() - {"path"})[:1]:
        message = f"{has}, so a program gets it as the spec has it, with no symbol for {name}"
        yield Slip(("cells", name), message, "leave it out")
    for words in (delivery.words for delivery in deliveries(part)):
        if kind == "rooms" and (unfit := sorted(words & {"grid", "walls", "wall_count"})):
            message = f"the program is given {unfit[0]}, but {has}, whose walls are not cells"
            yield Slip(where, message, "write a call or an input with lines, which is the drawing")
        elif kind == "costs" and "grid" not in words:
            if "lines" not in words:
                yield Slip(where, f"{has}, but the program never receives them", "give it grid")
            elif symbol := _symbol_with_two_costs(part):
                message = f"'{symbol}' has more than one cost, which lines does not show"
                yield Slip(where, message, "give the program grid, or make the specs agree")


def _symbol_with_two_costs(part: Part) -> str:
    costs: dict[str, int] = {}
    for maze in (case.spec.maze for case in part.cases):
        symbols = "".join("".join(maze.drawing).split())
        if len(symbols) == len(maze.cost_grid):  # otherwise its cells are numbers
            for symbol, cost in sorted(set(zip(symbols, maze.cost_grid, strict=True))):
                if costs.setdefault(symbol, cost) != cost:
                    return symbol
    return ""
