"""How Java, Python and C++ write each piece of a starter."""

import json
import keyword
from typing import Any, NamedTuple

# From the outside in: ("list", "cell") is a list of cells. An array has a fixed size.
Type = tuple[str, ...]


class Dialect(NamedTuple):
    """A language's table. Its texts are filled in by `str.format`."""

    template: str
    suffixes: tuple[str, ...]  # the starter's, and then those of other files in this language
    commands: tuple[str, ...]  # that build and run it
    reserved: str
    types: dict[str, str]
    values: dict[str, str]
    code: dict[str, str]

    def type(self, type: Type) -> str:
        """Write a type. One that is not in the table is a class of the course's."""
        inner = self.type(type[1:]) if type[1:] else ""
        return self.types.get(type[0], type[0]).format(inner)

    def value(self, value: Any, type: Type) -> str:
        """Write a value, with a line for each row of a grid."""
        if type[0] == "cell":
            return self.values["cell"].format(*value["cell"])
        if type[0] == "array":
            items = [self.value(item, type[1:]) for item in value]
            rows = "".join(f"\n    {item}," for item in items) + "\n"
            is_long = type[1] in ("array", "text")
            return self.values["array"].format(rows if is_long else ", ".join(items))
        if type[0] in ("bool", "int"):
            return self.values[str(value)] if type[0] == "bool" else str(value)
        text = json.dumps(str(value), ensure_ascii=False)
        return self.values["char"].format(text[1:-1]) if type[0] == "char" else text

    def write(self, piece: str, type: Type = ("void",), **facts: object) -> str:
        return self.code[piece].format(type=self.type(type), **facts)


_BRACED_WORDS = """
    break case catch char class const continue default do double else enum false float for goto if
    int long new private protected public return short static switch this throw true try void
    volatile while
"""
_JAVA_WORDS = """
    abstract assert boolean byte extends final finally implements import instanceof interface native
    null package strictfp super synchronized throws transient yield
"""
_CPP_WORDS = """
    alignas alignof and and_eq asm bitand bitor bool compl concept const_cast consteval constexpr
    constinit decltype delete dynamic_cast explicit export extern friend inline mutable namespace
    noexcept not not_eq nullptr operator or or_eq register reinterpret_cast requires signed sizeof
    static_assert static_cast struct template thread_local typedef typeid typename union unsigned
    using virtual wchar_t xor xor_eq
"""
_BRACED_VALUES = {"True": "true", "False": "false", "char": "'{}'", "array": "{{{}}}"}
_BRACED_VALUES |= {"cell": "{{{}, {}}}"}
_BRACED_CODE = {"statement": "{text};", "variable": "{type} {name} = {value};"}

JAVA = Dialect(
    "Maze.java",
    (".java",),
    ("javac -encoding UTF-8 {name}.java", "java {name}"),
    _BRACED_WORDS + _JAVA_WORDS,
    {"bool": "boolean", "text": "String", "cell": "int[]", "array": "{}[]", "list": "List<{}>"},
    _BRACED_VALUES | {"no list": "new ArrayList<>()", "no array": "null"},
    _BRACED_CODE
    | {
        "new": "{name} yourSolver = new {name}({arguments});",
        "static": "{owner}.{name}",
        "global": "{name}",
        "lines": "text = linesOf(new Scanner(System.in));",
        "file": "text = linesOf(new Scanner(new java.io.File({name})));",
        "line": "text.remove(0)",
        "left": "text.size() - {after}",
        "numbers": "numbersIn({line})",
        "packed": '{line}.replace(" ", "")',
        "rows": "{type}[] {name} = new {base}[{count}]{brackets};\n"
        "for (int i = 0; i < {name}.length; i++) {name}[i] = {row};",
    },
)
PYTHON = Dialect(
    "maze.py",
    (".py",),
    ("python3 {name}.py",),
    " ".join(keyword.kwlist),
    {},
    {"True": "True", "False": "False", "char": '"{}"', "array": "[{}]", "cell": "({}, {})"}
    | {"no list": "[]", "no array": "[]"},
    {
        "statement": "{text}",
        "variable": "{name} = {value}",
        "new": "yourSolver = {name}({arguments})",
        "static": "{owner}.{name}",
        "global": "{name}",
        "lines": "text = sys.stdin.read().splitlines()",
        "file": 'text = Path({name}).read_text("utf-8").splitlines()',
        "line": "text.pop(0)",
        "left": "len(text) - {after}",
        "numbers": "numbersIn({line})",
        "packed": '{line}.replace(" ", "")',
        "rows": "{name} = [{row} for _ in range({count})]",
    },
)
CPP = Dialect(
    "maze.cpp",
    (".cpp", ".cc", ".cxx", ".h", ".hpp"),
    ("g++ -std=c++17 -o {name} {name}.cpp{others}", "./{name}"),
    _BRACED_WORDS + _CPP_WORDS,
    {"text": "std::string", "cell": "std::pair<int, int>"}
    | dict.fromkeys(["array", "list"], "std::vector<{}>"),
    _BRACED_VALUES | {"no list": "{}", "no array": "{}"},
    _BRACED_CODE
    | {
        "new": "auto yourSolver = {name}({arguments});",
        "static": "{owner}::{name}",
        "global": "::{name}",  # and not std::fill or std::search
        "lines": "text = linesOf(std::cin);",
        "file": "text = linesOf(std::ifstream({name}));",
        "line": "nextLine(text)",
        "left": "text.size() - {after}",
        "numbers": "numbersIn({line})",
        "packed": "withoutSpaces({line})",
        "rows": "std::vector<{type}> {name}({count});\nfor (auto& each : {name}) each = {row};",
    },
)
DIALECTS = {"java": JAVA, "python": PYTHON, "cpp": CPP}
