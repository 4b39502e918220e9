"""When two ids, or two names, are the same."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from itertools import permutations

_MOST_WORDS_REORDERED = 5


def loose_id(id: str) -> str:
    """Set aside what typing or a spreadsheet changes: case, leading zeros and a trailing .0."""
    found = re.fullmatch(r"0*(\d+)(?:[.,]0+)?", id)
    return found[1] if found else id.casefold()


def words(name: str) -> tuple[str, ...]:
    """Return a name's words in a fixed order, without case, accents or apostrophes."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(c for c in plain if not unicodedata.combining(c) and c not in "'’")
    return tuple(sorted(re.findall(r"[^\W_]+", letters)))


def spellings(name: str) -> set[tuple[str, ...]]:
    """Return a name's words, and each way to run them together, as Canvas and Chinese do."""
    own = words(name)
    orders = permutations(own) if len(own) <= _MOST_WORDS_REORDERED else ()
    return {own, *(("".join(order),) for order in orders)} if own else set()


def agrees(typed: str, listed: str) -> bool:
    """Say whether every word of a typed name is in the name on the roster."""
    return set(words(typed)) <= set(words(listed)) or words(typed) in spellings(listed)


def fitting[Left, Right](
    left: Mapping[Left, Iterable[Hashable]], right: Mapping[Right, Iterable[Hashable]]
) -> dict[Left, list[Right]]:
    """Return, for each item on the left, the items on the right that share a key with it."""
    by_key: dict[Hashable, list[Right]] = {}
    for item, keys in right.items():
        for key in keys:
            by_key.setdefault(key, []).append(item)
    return {
        item: list(dict.fromkeys(other for key in keys for other in by_key.get(key, ())))
        for item, keys in left.items()
    }


def one_to_one[Left, Right](fits: Mapping[Left, list[Right]]) -> dict[Left, Right]:
    """Keep the pairs in which each side fits nothing else."""
    claims = Counter(other for others in fits.values() for other in others)
    return {item: own[0] for item, own in fits.items() if len(own) == 1 and claims[own[0]] == 1}


def look_up(typed: str, ids: Iterable[str]) -> list[str]:
    """Return the id that was typed exactly or, failing that, those that fit it loosely."""
    ids = list(ids)
    return [id for id in ids if id == typed] or [i for i in ids if loose_id(i) == loose_id(typed)]
