"""JSON -> the types that the learner declared, and what they return -> JSON."""

from __future__ import annotations

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import Any

DEEPEST = 4
MOST_ITEMS = 30_000_000


class Cell(tuple):  # type: ignore[type-arg]
    """A tuple that also serves code which expects a list, a point or a dict."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return tuple(self) == (tuple(other) if isinstance(other, list) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __getitem__(self, key: Any) -> Any:
        return vars(self)[key] if isinstance(key, str) else tuple.__getitem__(self, key)

    def __add__(self, other: Any) -> Any:
        return (list(self) if isinstance(other, list) else tuple(self)) + other

    def copy(self) -> list[int]:
        return list(self)


def is_grid(value: Any) -> bool:
    if getattr(value, "ndim", None) == 2:  # NumPy's
        return len(value) > 0
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)


def shaped(value: Any, words: list[str], names: dict[str, Any]) -> Any:
    """Return a job's value in the type that these words of an annotation name."""
    if "ndarray" in words and isinstance(value, list):
        return __import__("numpy").array(value)
    if isinstance(value, dict):
        return _cell(value, words, names)
    if isinstance(value, list):
        items = [shaped(item, words[1:], names) for item in value]
        return "".join(map(str, items)) if words[:1] == ["str"] else items
    if isinstance(value, str):
        return list(value) if len(words) > 1 and words[0].lower() == "list" else value
    return {"str": str, "bool": bool}.get("".join(words[:1]), lambda same: same)(value)


def _cell(value: dict[str, Any], words: list[str], names: dict[str, Any]) -> Any:
    pair, named = value["cell"], value["named"]
    name = "".join(_point_class(names) if words == ["point"] else words[:1])
    own = names.get(name)
    if isinstance(own, type) and own.__module__ not in ("builtins", "typing"):
        fields = _parameters_of(own)[:2] or ["", ""]
        numbers = [named.get(field, pair[n]) for n, field in enumerate(fields)]
        return {f: numbers[n] for n, f in enumerate(fields)} if dict in own.mro() else own(*numbers)
    if name.lower() == "list":
        return list(pair)
    if name.lower() == "dict":
        return {key: named[key] for key in (("x", "y") if "x" in named else ("row", "col"))}
    cell = Cell(pair)
    vars(cell).update(named, x=pair[0], y=pair[1])
    return cell


def _parameters_of(own: Any) -> list[str]:
    if code := getattr(own.__init__, "__code__", None):
        return list(code.co_varnames[1 : code.co_argcount])
    return list(getattr(own, "_fields", None) or getattr(own, "__annotations__", ()))


def _point_class(names: dict[str, Any]) -> list[str]:
    """The learner's class of two numbers, if there is just one."""
    found = [
        name
        for name, own in names.items()
        if isinstance(own, type) and _parameters_of(own) in (["x", "y"], ["row", "col"])
    ]
    return found if len(found) == 1 else []


def exported(value: Any) -> Any:
    room = MOST_ITEMS

    def plain(value: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if value is None or type(value) in (bool, int, str):
            return value
        if depth > DEEPEST or room < 0:
            return None
        if hasattr(value, "tolist"):
            return plain(value.tolist(), depth)
        if isinstance(value, (int, float)):
            return int(value) if value % 1 == 0 else str(value)
        if hasattr(value, "_fields"):
            value = value._asdict()
        if hasattr(value, "__iter__") and not isinstance(value, (dict, str)):
            return [plain(item, depth + 1) for item in value]
        if hasattr(type(value), "__members__"):  # an enum
            return value.name
        fields = _fields(value)
        numbers = {str(name): field for name, field in fields.items() if type(field) is int}
        if depth == 0 and len(numbers) < len(fields):  # a result with named parts is as a tuple
            return plain(list(fields.values()), depth)
        return {"fields": numbers}

    return plain(value, 0)


def _fields(value: Any) -> dict[Any, Any]:
    if isinstance(value, dict):
        return value
    slots = getattr(value, "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}
