"""A stat card: one combatant as a GM reads them at a glance, in any game."""

from dataclasses import dataclass

from gmkit.core.displayable import Displayable
from gmkit.core.errors import printable


@dataclass(frozen=True)
class Stat:
    """A label and its value. `column` is the one that a click on it opens for editing."""

    label: str
    value: object
    column: str = ""
    parts: tuple["Stat", ...] = ()
    """Smaller numbers that belong under it."""
    tone: str = ""
    """`health`, `poise`, `sanity` or `ki`: the colour of its number."""
    markdown: str = ""
    """The value with its emphasis, for the forms that can draw it."""

    def __str__(self) -> str:
        return f"{self.label} {self.value}" + (f" ({', '.join(map(str, self.parts))})" if self.parts else "")


@dataclass(frozen=True, repr=False)
class Card(Displayable):
    """A game fills in `tags`, `tracks`, `scores` and `lines`. `card_of` adds what all games share."""

    name: str
    tags: tuple[str, ...] = ()
    tracks: tuple[Stat, ...] = ()
    """The few numbers that a fight needs most, drawn large."""
    scores: tuple[Stat, ...] = ()
    lines: tuple[Stat, ...] = ()
    """Text, a line each. One with no value is left out."""
    story: tuple[Stat, ...] = ()
    measure: str = ""
    side: str = "foe"
    count: int | str = 1
    """How many it stands for: a number, or dice such as `1d6`."""
    portrait: str = ""
    """The id of a picture in the campaign, or a data URL."""

    @property
    def title(self) -> str:
        return self.name if self.count == 1 else f"{self.name} ×{self.count}"

    def markdown(self) -> str:
        return Displayable.render(self, "markdown")

    def __repr__(self) -> str:
        lines = [
            self.title,
            " · ".join(self.tags),
            *(f"{each.label}: {each.value}" for each in self.story),
            " · ".join(map(str, self.tracks)),
            " · ".join(map(str, self.scores)),
            *(f"{each.label}: {each.value}" for each in self.lines),
            self.measure,
        ]
        return printable("\n".join(filter(None, lines)))


class Cards(tuple[Card, ...], Displayable):
    """Several cards, which a notebook draws side by side."""

    def markdown(self) -> str:
        return Displayable.render(self, "markdown")

    def html(self, title: str = "Cards") -> str:
        """A page of its own, which needs no other file and prints several cards to a sheet."""
        return Displayable.render(self, "page", title=title)

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self))
