"""Cards as Markdown, in which the GM's own text stays text."""

from collections.abc import Iterable
from functools import singledispatch

from gmkit.core.card import Card, Cards, Stat
from gmkit.core.text.markdown import defused, escaped


@singledispatch
def markdown(thing: object) -> str:
    raise TypeError(f"A {type(thing).__name__} has no Markdown form")


@markdown.register
def _(cards: Cards) -> str:
    return "\n".join(map(markdown, cards))


@markdown.register
def _(card: Card) -> str:
    blocks = [
        f"## {escaped(card.title)}",
        f"*{escaped(' · '.join(card.tags))}*" if card.tags else "",
        _bullets(card.story),
        " · ".join(f"{escaped(each.label)} **{escaped(each.value)}**" for each in card.tracks),
        " · ".join(map(escaped, card.scores)),
        _bullets(card.lines),
        f"> {escaped(card.measure)}" if card.measure else "",
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _bullets(stats: Iterable[Stat]) -> str:
    return "\n".join(f"- **{escaped(each.label)}:** {defused(each.markdown) or escaped(each.value)}" for each in stats)
