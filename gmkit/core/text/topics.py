"""A game's rules as topics to look up."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from gmkit.core.text.search import plain
from gmkit.core.text.words import listed

GMS_TO_JUDGE = "The GM's to judge."
_RELATIVES = [
    set(words.split())
    for words in (
        "armor armour armored armoured",
        "defense defence defend defenses defences",
        "flee flees fleeing fled retreat retreating escape escaping withdraw rout",
        "surrender surrendering yield yielding",
        "death dead die dies dying kill killed",
        "heal healing recover recovering cure",
        "grab grabbed grapple grappling wrestle",
        "surprise surprised ambush unaware",
        "unconscious knockout",
        "xp experience advancement",
        "meter metre meters metres",
    )
]
"""Words that a GM may type for one another, whichever of them the rulebook uses."""


@dataclass(frozen=True)
class Topic:
    """One entry of the Rules tab. It is all plain text, with its numbers taken from the rules' own data."""

    section: str
    title: str
    text: str = ""
    """A line break starts a new paragraph."""
    table: Sequence[Sequence[object]] = ()
    """The first row is the header."""
    control: str = GMS_TO_JUDGE
    """Where on the screen it is done."""
    terms: Sequence[str] = ()
    """Other words of the rulebook that this topic explains, and is found by."""


def read_topics(package: str, names: Mapping[str, object], tables: Mapping[str, object]) -> Iterator[Topic]:
    """The package's `topics.toml`, by section and title. Each `text` is a template over `names`, and a
    `table` that is a word is the one of that name among `tables`.
    """
    from jinja2 import Environment, StrictUndefined

    environment = Environment(undefined=StrictUndefined)  # It makes plain text, which is escaped where it is drawn.
    environment.filters.update(listed=listed)
    for section, entries in tomllib.loads(files(package).joinpath("topics.toml").read_text("utf-8")).items():
        for title, entry in entries.items():
            given: dict[str, Any] = entry | {"text": environment.from_string(entry.get("text", "")).render(names)}
            if isinstance(given.get("table"), str):
                given["table"] = tables[given["table"]]
            yield Topic(section, title, **given)


def spellings(word: str) -> list[str]:
    """A word, its singular, and its relatives. One of three letters, such as `die`, is part of too many others."""
    relatives = (
        each for group in _RELATIVES if word in group for each in sorted(group) if len(each) > 3 or each == "xp"
    )
    return list(dict.fromkeys([word, word.removesuffix("s") if len(word) > 4 else word, *relatives]))


def with_relatives(query: str) -> str:
    """The query with every word that `look_up` takes for one of its own."""
    return " ".join([query, *(each for word in plain(query).split() for each in spellings(word))])


def look_up(topics: Iterable[Topic], query: str) -> list[Topic]:
    """The topics that hold every word of the query, or a relative: those with it in their title first, then terms."""
    typed = plain(query).split()
    wanted = [
        re.compile("|".join([re.escape(word), *(rf"\b{re.escape(e)}" for e in spellings(word))])) for word in typed
    ]

    def holds(*texts: str) -> bool:
        within = plain(" ".join(texts))
        return all(each.search(within) for each in wanted)

    def rank(topic: Topic) -> tuple[bool, ...]:
        names = {plain(each) for each in (topic.title, *topic.terms)}
        exact, related = " ".join(typed) in names, not names.isdisjoint(spellings(" ".join(typed)))
        return not exact, not related, not holds(topic.title), not holds(*topic.terms)

    def words(topic: Topic) -> list[str]:
        cells = (str(cell) for row in topic.table for cell in row)
        return [topic.section, topic.title, topic.text, topic.control, *topic.terms, *cells]

    return sorted((topic for topic in topics if holds(*words(topic))), key=rank)
