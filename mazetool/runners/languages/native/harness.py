"""The code that makes the steps. It follows the learner's own, so their types are in scope.

The compiler works out each type, by types.h or types.hpp. Every name here starts with `mt_`,
since the learner's macros are in force.
"""

import re
from collections.abc import Iterator

from mazetool.assignment.words import GRID, Argument, Word
from mazetool.runners.find.candidates import Bound
from mazetool.runners.find.outline import matches, text_of
from mazetool.runners.languages.language import Plan
from mazetool.runners.languages.native.hooks import can_be_set, has_instance
from mazetool.runners.languages.native.syntax import (
    around,
    declarators,
    declared_as,
    is_prototype,
    name_in,
)

FILE = "harness"
_STRUCTS = "(struct_specifier body: (_) @body) @struct"


def written_for(plan: Plan, is_cpp: bool) -> str:
    lines = [*(_Cpp(plan) if is_cpp else _Harness(plan)).lines()]
    if not plan.entry:
        lines += ["#undef int", "int main(void) { mt_alone(); }"]
    return "\n".join(["\n", f'#line 1 "{FILE}"', *lines, ""])


class _Harness:
    """As C has it."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.steps = plan, plan.candidate.steps
        self.declared = [pair for o in plan.program.outlines for pair in declarators(o)]
        self.first_call = next((b for b in self.steps if b.kind == "call"), self.steps[-1])

    def lines(self) -> Iterator[str]:
        yield from self.preamble()
        yield "void mt_steps(void) {"
        yield from (f"MT_GLOBAL({name});" for name in self._global_arrays())
        for number, bound in enumerate(self.steps):
            yield from self.step(number, bound)
        yield "}"

    def preamble(self) -> Iterator[str]:
        structs = dict(self._structs())
        choices = "".join(f"MT_SAME(mt_t, {name}) ? {n} : " for n, name in enumerate(structs))
        yield f"#define MT_WHICH(mt_t) ({choices}-1)"
        yield "void mt_flush(void) {}"
        yield "static void mt_fields(mt_type *mt_into, long mt_which) {"
        for number, (name, fields) in enumerate(structs.items()):
            described = " ".join(f"MT_FIELD({name}, {field})" for field in fields)
            yield f"if (mt_which == {number}) {{ {described} }}"
        yield "}"

    def step(self, number: int, bound: Bound) -> Iterator[str]:
        yield "{"
        if bound is self.first_call:
            yield from self.settings()
        value = bound.name
        if bound.function:
            names = []
            for place, (own, declared, argument) in enumerate(self.parameters(bound)):
                names.append(name := own or f"mt_a{place}")  # the size of a later one may name it
                yield f"typedef {declared.replace('@', f'mt_t{place}')};"
                given = self.given(number, place, bound, argument, own)
                if "[" in declared or "*" in declared or not isinstance(argument, int | Word):
                    names[-1] = name = f"mt_a{place}"
                yield f"MT_ARGUMENT(mt_t{place}, {name}, {given})"
            value += f"({', '.join(names)})"
        value += "".join(f"[{item}]" for item in bound.step.items)
        yield "mt_ready();"
        yield f"MT_RESULT({value})" if bound is self.steps[-1] else f"{value};"
        yield "}"

    def parameters(self, bound: Bound) -> Iterator[tuple[str, str, Argument]]:
        """In each declaration @ stands for the name, and an array of no size is a pointer."""
        declared = declared_as(bound.function, "@") if bound.function else []
        for (own, text), argument in zip(declared, bound.step.arguments or (), strict=False):
            yield own, re.sub(r"@ ?\[\s*\]", "(*@)", text), argument

    def given(self, number: int, place: int, bound: Bound, argument: Argument, name: str) -> str:
        is_passed = bound is self.first_call and argument in (GRID, Word("lines"))
        role = "MT_PASSED" if is_passed else _role(argument)
        return f'mt_for_step({number}, {place}, {role}, "{name}")'

    def settings(self) -> Iterator[str]:
        settable = {name for name, node in self.declared if can_be_set(node)}
        for number, (name, argument) in enumerate(self.plan.set):
            if name in settable:
                yield f'MT_SET({name}, mt_for_setting({number}, {_role(argument)}, "{name}"))'

    def _global_arrays(self) -> list[str]:
        """Those that may be the grid that is passed. Only their size says what they can hold."""
        return [
            name
            for name, node in declarators(self.plan.candidate.outline)
            if node.parent and node.parent.parent and node.parent.parent.parent is None
            if re.match(r"\w+\s*\[[^]]+\]\s*\[", text_of(node))
        ]

    def _structs(self) -> Iterator[tuple[str, list[str]]]:
        """Those that the steps' declarations name."""
        heads = [text_of(f.node).partition("{")[0] for f in self.plan.candidate.functions]
        names = {name for name, _ in self.plan.set} | {bound.name for bound in self.steps}
        heads += [text_of(node.parent) for name, node in self.declared if name in names]
        words = set(re.findall(r"\w+", " ".join(heads)))
        for outline in self.plan.program.outlines:
            for parts in reversed(matches(outline.grammar, _STRUCTS, outline.root)):
                struct, tag = parts["struct"], text_of(parts["struct"].child_by_field_name("name"))
                is_named = struct.parent and struct.parent.type == "type_definition"
                others = struct.parent.children_by_field_name("declarator") if struct.parent else []
                aliases = [text_of(n) for n in others if is_named and n.type == "type_identifier"]
                aliases += re.findall(rf"typedef\s+struct\s+{tag}\s+(\w+);", outline.source.text)
                if (tag or aliases) and words & {tag, *aliases}:
                    words.update(re.findall(r"\w+", text_of(parts["body"])))
                    yield (
                        f"struct {tag}" if tag else aliases[0],
                        [
                            text_of(name_in(node))
                            for field in parts["body"].named_children
                            if not re.search(r":|\[\s*\]", text_of(field))
                            for node in field.children_by_field_name("declarator")
                        ],
                    )


class _Cpp(_Harness):
    """A step's types and settings are written in a subclass, where its class's names are known."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self._made: set[str] = set()

    def preamble(self) -> Iterator[str]:
        nodes = [function.node for function in self.plan.candidate.functions]
        for space in (n for node in nodes for n in reversed([*around(node)])):
            if space.type == "namespace_definition" and (name := space.child_by_field_name("name")):
                yield f"using namespace {text_of(name)};"
        fields = dict.fromkeys(
            name
            for name, node in self.declared
            if node.parent and node.parent.type == "field_declaration" and not is_prototype(node)
        )
        yield from (f"MT_FIELD({number}, {name})" for number, name in enumerate(fields))
        yield f"MT_FIELDS({len(fields)})"
        yield "#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM"
        yield "void mt_flush(void) { std::cout.flush(); }"
        yield "#else\nvoid mt_flush(void) {}\n#endif"

    def step(self, number: int, bound: Bound) -> Iterator[str]:
        owner, scope = "::".join(bound.owner), f"mt_scope{number}"
        is_method = has_instance(bound.function, self.plan) if bound.function else bool(owner)
        instance = "mt_" + "_".join(bound.owner)
        is_class = is_method or self._is_class(bound)
        yield f"struct {scope} {f': {owner}' if is_class else ''} {{"
        arguments = []
        for place, (own, declared, argument) in enumerate(self.parameters(bound)):
            yield f"typedef {declared.replace('@', f'mt_t{place}')};"
            given = self.given(number, place, bound, argument, own)
            arguments.append(f"mt::argument<{scope}::mt_t{place}>({given})")
        yield "void mt_fill() {"
        yield from self.settings() if bound is self.first_call else ()
        yield "} };"
        if is_method and bound.kind != "new" and instance not in self._made:
            yield from self._simplest_instance(bound, instance)
        is_made = instance in self._made
        yield f"(({scope} *){instance if is_made else 'mt_room(1)'})->mt_fill();"
        for place, made in enumerate(arguments):
            yield f"auto &mt_a{number}_{place} = {made};"
        listed = ", ".join(
            f"mt::passed<{scope}::mt_t{n}>(mt_a{number}_{n})" for n in range(len(arguments))
        )
        value = (f"{instance}->" if is_method else f"{owner}::" * bool(owner)) + bound.name
        if bound.kind == "new":
            yield "mt_ready();"
            yield f"auto *{instance} = new (mt_room(sizeof({owner}))) {owner}({listed});"
            self._made.add(instance)
            value = f"*{instance}"
        elif bound.kind == "call":
            value += f"({listed})"
        for item in bound.step.items:
            value = f"mt::item<{item}>({value}, 0)"
        yield f"mt_ready(); {f'({value}), mt::result()' if bound is self.steps[-1] else value};"

    def _is_class(self, bound: Bound) -> bool:
        classes = [pair for o in self.plan.program.outlines for pair in o.classes.items()]
        return any(c[-1:] == bound.owner[-1:] and n.type.endswith("specifier") for c, n in classes)

    def _simplest_instance(self, bound: Bound, instance: str) -> Iterator[str]:
        """The entry point's own, or else one that is given the grid, and zeros."""
        owner, scope = "::".join(bound.owner), f"{instance}_maker"
        makers = [f for f in self.plan.program.functions if f.is_constructor]
        own = [f for f in makers if f.owner[-1] == bound.owner[-1]]
        maker = min(own, key=lambda function: len(function.parameters), default=None)
        needed = [p for p in maker.parameters if not p.is_optional] if maker else []
        step = bound.step._replace(arguments=(0,) * len(needed))
        yield f"struct {scope} : {owner} {{"
        made = []
        for place, (name, text, _) in enumerate(
            self.parameters(bound._replace(step=step, function=maker))
        ):
            yield f"typedef {text.replace('@', f'mt_t{place}')};"
            type = f"{scope}::mt_t{place}"
            made.append(f'mt::passed<{type}>(mt::argument<{type}>(mt_for_maker("{name}")))')
        yield "};"
        new = f"new (mt_room(sizeof({owner}))) {owner}({', '.join(made)})"
        yield f"auto *{instance} = mt_instance ? ({owner} *)mt_instance : {new};"
        self._made.add(instance)


def _role(argument: Argument) -> str:
    return "MT_ZEROS" if argument == Word("zeros") else "MT_PLAIN"
