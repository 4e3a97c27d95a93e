"""What someone holds, each with its line, its text in the GM's book, and the line that the book suggests."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gmkit.core.card import Card, Stat
from gmkit.core.sheets import Sheets
from gmkit.core.text.markdown import escaped, unmarked
from gmkit.core.text.words import fold
from gmkit.effects.books import NO_BOOK, Book, Entry
from gmkit.effects.clauses import Line
from gmkit.effects.lines import Lines, NamedLine

NOTHING_TO_RUN = "Nothing to run."
UNTAUGHT = "No effect yet."


@dataclass(frozen=True)
class Held:
    """A Gift, an Advantage or the like. `gift` is the one that an Adder, a Limiter or a built Move belongs to."""

    name: str
    sort: str = ""
    level: int = 1
    gift: str = ""
    text: str = ""
    """What the holder's own sheet says of it."""
    wanted: bool = False
    """Whether its holder plays wrongly until it has a line."""


@dataclass(frozen=True)
class Teaching:
    """A game's part in teaching. Wherever it is given a holder, that may be None."""

    noun: str
    held: Callable[[Any], Iterable[Held]]
    reading: Callable[[Line, Any, int], list[str]]
    """A line in plain sentences, with the numbers of this holder at this Level."""
    shapes: Mapping[str, str]
    """Lines to start from, by what they are."""
    own_lines: Callable[[Any], Lines] = lambda member: Lines()
    """Those in the holder's `effects` cell."""
    suggest: Callable[[Entry], str | None] = lambda entry: None


@dataclass(frozen=True)
class Lesson(Held):
    line: NamedLine | None = None
    own: bool = False
    """Whether that line is the holder's own, and not the campaign's."""
    entry: Entry | None = None
    untaught: bool = False

    @property
    def passages(self) -> list[Stat]:
        """The book's text, up to the Level held."""
        found = self.entry.up_to(self.level) if self.entry else ()
        return [Stat(each.label, unmarked(each.text), markdown=each.text) for each in found]

    def suggestion(self, teaching: Teaching) -> str | None:
        """A Limiter's or a Flaw's text speaks of costs that are not its own, so they get none."""
        return teaching.suggest(self.entry) if self.entry and self.sort not in ("Limiter", "Flaw") else None

    def says(self, teaching: Teaching, holder: Any) -> str:
        """What it does now, in plain words."""
        if self.line is None:
            return UNTAUGHT if self.untaught else ""
        if self.line.problem:
            return f"Its line cannot be read. {self.line.problem}"
        return " ".join(teaching.reading(self.line.line, holder, self.level)) or NOTHING_TO_RUN


def lessons(game: Sheets, member: Any, lines: Lines, book: Book = NO_BOOK) -> list[Lesson]:
    """A Gift that works through built Moves or a chosen weapon needs no line of its own."""
    if game.teaching is None:
        return []
    held, own = list(game.teaching.held(member)), game.teaching.own_lines(member)
    found = [lesson(each, lines, own, book) for each in held]
    working = {each.gift for each in found if each.line and each.sort in ("Move", "choice")}
    return [replace(each, untaught=False) if each.name in working and not each.line else each for each in found]


def lesson(held: Held, lines: Lines, own: Lines, book: Book) -> Lesson:
    line = own.get(held.name) or lines.get(held.name)
    entry = book.get(held.gift or held.name)
    return Lesson(
        **vars(held),
        line=line,
        own=own.get(held.name) is not None,
        entry=entry and (entry.option(held.name) if held.gift else entry),
        untaught=held.wanted and (line is None or bool(line.problem)),
    )


def untaught(game: Sheets, members: Iterable[Any], lines: Lines) -> dict[str, list[Any]]:
    """The name of each Gift that has no effect yet, with those who hold it."""
    found: dict[str, tuple[str, list[Any]]] = {}
    for member in members:
        if not (game.teaching and any(each.wanted for each in game.teaching.held(member))):
            continue
        for each in lessons(game, member, lines):
            if each.untaught:
                found.setdefault(fold(each.name), (each.name, []))[1].append(member)
    return dict(found.values())


def with_lessons(card: Card, game: Sheets, member: Any, lines: Lines, book: Book = NO_BOOK) -> Card:
    """The card with a line for all that they hold which has an effect, lacks one, or is in the book."""
    added = []
    for each in lessons(game, member, lines, book):
        assert game.teaching
        plain = [each.says(game.teaching, member), each.line.note if each.line and not each.line.problem else ""]
        from_book = (f"**{it.label}:** {it.markdown}" if it.label else it.markdown for it in each.passages)
        if markdown := "\n".join([*map(escaped, filter(None, plain)), *from_book]):
            added.append(Stat(each.name, unmarked(markdown), markdown=markdown))
    return replace(card, lines=(*card.lines, *added))
