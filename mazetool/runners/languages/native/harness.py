"""The code that makes the steps. It follows the learner's own, so their types are in scope.

The compiler works out each type, by types.h or types.hpp. Every name here starts with `mt_`,
since the learner's macros are in force.
"""

import re
from collections.abc import Iterator

from mazetool.assignment.words import GRID, Argument, Instance, Word
from mazetool.runners.find.outline import matches, text_of
from mazetool.runners.languages.language import Action, Plan
from mazetool.runners.languages.native.hooks import can_be_set
from mazetool.runners.languages.native.syntax import (
    around,
    class_bodies,
    declarators,
    declared_as,
    is_prototype,
    name_in,
)

FILE = "harness"
_MAKING = "new", "reuse", "make"
_STRUCTS = "(struct_specifier body: (_) @body) @struct"


def written_for(plan: Plan, is_cpp: bool) -> str:
    lines = [*(_Cpp(plan) if is_cpp else _Harness(plan)).lines()]
    if not plan.entry:
        lines += ["#undef int", "int main(void) { mt_alone(); }"]
    return "\n".join(["\n", f'#line 1 "{FILE}"', *lines, ""])


class _Harness:
    """Writes the harness for a C program."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.actions = plan, plan.actions
        self.declared = [pair for o in plan.program.outlines for pair in declarators(o)]

    def lines(self) -> Iterator[str]:
        yield from self.preamble()
        yield "void mt_steps(void) {"
        yield from (f"MT_GLOBAL({name});" for name in self._global_arrays())
        for action in self.actions:
            yield from ["{", *self.action(action), "}"]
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

    def action(self, action: Action) -> Iterator[str]:
        if action.kind == "set":
            yield self.setting(action)
            return
        names = []
        for place, (own, declared, slot) in enumerate(self.parameters(action)):
            is_number = not re.search(r"[\[*]", declared) and not isinstance(self.value(slot), str)
            names.append(own if own and is_number else f"mt_a{place}")  # a later size may name it
            yield f"typedef {declared};"
            yield f"MT_ARGUMENT(mt_t{place}, {names[-1]}, {self.wanted(action, slot, own)})"
        value = f"{action.name}({', '.join(names)})" if action.function else action.name
        value += "".join(f"[{item}]" for item in action.items)
        yield "mt_ready();"
        yield f"MT_RESULT({value})" if action is self.actions[-1] else f"{value};"

    def parameters(self, action: Action) -> Iterator[tuple[str, str, int | None]]:
        """Yield each one's name, its type declared as mt_t0, mt_t1 and so on, and its slot."""
        declared = declared_as(action.function, "@") if action.function else []
        for place, ((own, text), slot) in enumerate(zip(declared, action.slots, strict=False)):
            yield own, re.sub(r"@ ?\[\s*\]", "(*@)", text).replace("@", f"mt_t{place}"), slot

    def value(self, slot: int | None) -> Argument:
        return 0 if slot is None else self.plan.values[slot]

    def wanted(self, action: Action, slot: int | None, name: str) -> str:
        """Return the mt_wanted that asks the driver for a value."""
        role = "MT_ZEROS" if self.value(slot) == Word("zeros") else "MT_PLAIN"
        if action.kind == "reuse":
            role = "MT_IF_A_GRID"
        elif action is next((a for a in self.actions if a.kind == "call"), None):
            role = "MT_PASSED" if self.value(slot) in (GRID, Word("lines")) else role
        return f'((mt_wanted){{{slot}, {role}, "{name}"}})'

    def setting(self, action: Action) -> str:
        name, wanted = action.name, self.wanted(action, action.slots[0], action.name)
        is_settable = any(own == name and can_be_set(node) for own, node in self.declared)
        return f"MT_SET({name}, {wanted})" if is_settable else ""

    def _global_arrays(self) -> list[str]:
        """Return the global arrays of two dimensions, any of which main may pass as the grid."""
        return [
            name
            for name, node in declarators(self.plan.candidate.outline)
            if node.parent and node.parent.parent and node.parent.parent.parent is None
            if re.match(r"\w+\s*\[[^]]+\]\s*\[", text_of(node))
        ]

    def _structs(self) -> Iterator[tuple[str, list[str]]]:
        """Yield each struct that the actions' declarations name, with its fields."""
        heads = [text_of(f.node).partition("{")[0] for f in self.plan.candidate.functions]
        names = {action.name for action in self.actions}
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
    """Writes the harness for C++. An action works in a subclass, which knows its class's names."""

    def preamble(self) -> Iterator[str]:
        nodes = [function.node for function in self.plan.candidate.functions]
        nodes += [a.home.classes[a.owner] for a in self.actions if a.home]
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
        yield from (f"static void *{instance};" for instance in sorted(self._instances()))
        yield "#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM"
        yield "void mt_flush(void) { std::cout.flush(); }"
        yield "#else\nvoid mt_flush(void) {}\n#endif"

    def action(self, action: Action) -> Iterator[str]:
        owner, instance = "::".join(action.owner), _instance(action)
        base = f": {owner}" if class_bodies(self.plan.program, action.owner) else ""
        has_instance = instance in self._instances()
        parameters = list(self.parameters(action))
        yield f"struct mt_scope {base} {{"
        yield from (f"typedef {declared};" for _, declared, _ in parameters)
        yield f"void mt_fill() {{ {self.setting(action) if action.kind == 'set' else ''} }} }};"
        if action.kind == "set":
            yield f"((mt_scope *){instance if has_instance else 'mt_room(1)'})->mt_fill();"
            return
        yield f"if (!({instance} = mt_instance)) {{" if action.kind == "reuse" else "{"
        passed = []
        for place, (own, declared, slot) in enumerate(parameters):
            if isinstance(given := self.value(slot), Instance):
                passed.append(f"{'*' * ('*' not in declared)}({given.name} *)mt_in_{slot}")
                continue
            type, wanted = f"mt_scope::mt_t{place}", self.wanted(action, slot, own)
            made = f"*mt::make<mt::bare<{type}>>()"
            made = made if slot is None else f"mt::argument<{type}>({wanted})"
            yield f"auto &mt_a{place} = {made};"
            passed.append(f"mt::passed<{type}>(mt_a{place})")
        listed = f"({', '.join(passed)})" * (action.kind != "field")
        if action.kind in _MAKING:
            value = f"*({owner} *)({instance} = new (mt_room(sizeof({owner}))) {owner}{listed})"
        else:
            holder = f"(({owner} *){instance})->" if has_instance else f"{owner}::" * bool(owner)
            value = f"{holder}{action.name}{listed}"
        for item in action.items:
            value = f"mt::item<{item}>({value}, 0)"
        yield "mt_ready();" * (action.kind != "reuse")
        yield f"({value}), mt::result(); }}" if action is self.actions[-1] else f"{value}; }}"

    def _instances(self) -> set[str]:
        return {_instance(action) for action in self.actions if action.kind in _MAKING}


def _instance(action: Action) -> str:
    """Return the variable that points at the object of an action's class, or that it makes."""
    return f"mt_in_{action.into}" if action.kind == "make" else "mt_of_" + "_".join(action.owner)
