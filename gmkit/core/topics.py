"""A game's rules as topics to look up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gmkit.core.search import finds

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


def look_up(topics: Iterable[Topic], query: str) -> list[Topic]:
    """The topics that hold every word of the query: those with it in their title first, then in their terms."""

    def rank(topic: Topic) -> tuple[bool, ...]:
        exact = query.strip().casefold() in map(str.casefold, (topic.title, *topic.terms))
        return not exact, not finds(query, topic.title), not finds(query, *topic.terms)

    def words(topic: Topic) -> list[str]:
        cells = (str(cell) for row in topic.table for cell in row)
        return [topic.section, topic.title, topic.text, topic.control, *topic.terms, *cells]

    return sorted((topic for topic in topics if finds(query, *words(topic))), key=rank)
