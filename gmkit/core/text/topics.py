"""A game's rules as topics to look up."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from gmkit.core.text.search import finds
from gmkit.core.text.words import listed

GMS_TO_JUDGE = "The GM's to judge."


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


def look_up(topics: Iterable[Topic], query: str) -> list[Topic]:
    """The topics that hold every word of the query: those with it in their title first, then in their terms."""

    def rank(topic: Topic) -> tuple[bool, ...]:
        exact = query.strip().casefold() in map(str.casefold, (topic.title, *topic.terms))
        return not exact, not finds(query, topic.title), not finds(query, *topic.terms)

    def words(topic: Topic) -> list[str]:
        cells = (str(cell) for row in topic.table for cell in row)
        return [topic.section, topic.title, topic.text, topic.control, *topic.terms, *cells]

    return sorted((topic for topic in topics if finds(query, *words(topic))), key=rank)
