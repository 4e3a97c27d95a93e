"""A stat card: one combatant as a GM reads them at a glance, in any game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gmkit.core.drawn import Drawn
from gmkit.core.errors import printable
from gmkit.core.markdown import escaped

if TYPE_CHECKING:
    from rich.panel import Panel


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

    def __str__(self) -> str:
        return f"{self.label} {self.value}" + (f" ({', '.join(map(str, self.parts))})" if self.parts else "")


@dataclass(frozen=True, repr=False)
class Card(Drawn):
    """A game fills in `tags`, `tracks`, `scores` and `lines`. `gmkit.core.cards.card_of` adds what all games share."""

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
    count: int = 1

    template = "card.html"

    @property
    def title(self) -> str:
        return self.name if self.count == 1 else f"{self.name} ×{self.count}"

    def markdown(self) -> str:
        """The card as Markdown, in which the GM's own text stays text."""

        def bullets(stats: Iterable[Stat]) -> str:
            return "\n".join(f"- **{escaped(each.label)}:** {escaped(each.value)}" for each in stats)

        blocks = [
            f"## {escaped(self.title)}",
            f"*{escaped(' · '.join(self.tags))}*" if self.tags else "",
            bullets(self.story),
            " · ".join(f"{escaped(each.label)} **{escaped(each.value)}**" for each in self.tracks),
            " · ".join(map(escaped, self.scores)),
            bullets(self.lines),
            f"> {escaped(self.measure)}" if self.measure else "",
        ]
        return "\n\n".join(filter(None, blocks)) + "\n"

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

    def __rich__(self) -> "Panel":
        from gmkit.core.card_in_terminal import panel

        return panel(self)
