"""Text that a learner reads. It is made in English, and can be had in their language later."""

from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path
from typing import Any, Literal

lazy import polib

Lang = Literal["en", "zh"]


class Phrase(str):
    """English text that remembers its sentence and its facts. A fact may be a Phrase too."""

    sentence: str
    facts: dict[str, Any]


def phrase(sentence: str, /, **facts: Any) -> Phrase:
    """A whole sentence, with `{name}` for each fact."""
    return _made(sentence.format_map(facts), sentence, facts)


def plural(one: str, many: str, count: int, /, **facts: Any) -> Phrase:
    """Both sentences may hold `{count}`. The catalogues know it by the first."""
    facts["count"] = count
    return _made((one if count == 1 else many).format_map(facts), one, facts)


def sentence(text: str) -> str:
    """Marks text for the catalogues, where it is given to `phrase` only later."""
    return text


def translated(text: str, lang: Lang) -> str:
    """Other text, such as a learner's own, is left as it is."""
    if lang == "en" or not isinstance(text, Phrase):
        return str(text)
    facts = {
        name: translated(fact, lang) if isinstance(fact, Phrase) else fact
        for name, fact in text.facts.items()
    }
    return in_language(text.sentence, lang).format_map(facts)


def fact_of(text: str, name: str) -> Any:
    """Find a fact in a phrase, or in any phrase inside it. None if there is no such fact."""
    facts = text.facts if isinstance(text, Phrase) else {}
    inner = (fact_of(fact, name) for fact in facts.values())
    return facts.get(name) or next(filter(None, inner), None)


def in_language(sentence: str, lang: Lang) -> str:
    """With its placeholders left in."""
    return sentence if lang == "en" else catalogue(lang).get(sentence, sentence)


@cache
def catalogue(lang: Lang) -> dict[str, str]:
    """From gettext's .po files, which are read as they are, so that there is no build step."""
    files = sorted(Path(__file__).with_name(lang).glob("*.po"))
    entries = (entry for file in files for entry in polib.pofile(str(file)))
    return {entry.msgid: entry.msgstr or entry.msgstr_plural[0] for entry in entries}


def _made(english: str, sentence: str, facts: dict[str, Any]) -> Phrase:
    made = Phrase(english)
    made.sentence, made.facts = sentence, facts
    return made


def series(items: Iterable[str]) -> str:
    """'a, b, c', with the language's own comma. For a short list."""
    return reduce(lambda before, next: phrase("{before}, {next}", before=before, next=next), items)
