"""What a campaign has been taught: the lines of its `effects.csv`, which the GM may also edit."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from gmkit.core.card import Card
from gmkit.core.errors import FileError, RuleError
from gmkit.core.game import Game
from gmkit.core.roster.cards import card_of
from gmkit.effects.lessons import Lesson, lessons, untaught, with_lessons
from gmkit.effects.lines import NO_LINES, Lines
from gmkit.effects.parser import parse
from gmkit.files.effects import EffectsFile
from gmkit.files.formats.grids import tidy
from gmkit.files.opening import edition_of
from gmkit.table.books import Books

if TYPE_CHECKING:
    import pandas as pd


class Effects:
    """Get one as `table.effects`."""

    def __init__(
        self,
        books: Books,
        game: Game[Any],
        games: Callable[[], Sequence[Game[Any]]],
        lock: Callable[[], AbstractContextManager[object]],
        changed: Callable[[], None],
        find_npc: Callable[[str], Any],
    ) -> None:
        self.path, self._books = books.folder.with_name("effects.csv"), books
        self._game, self._games, self._lock, self._changed = game, games, lock, changed
        self._none = Lines((), find_npc)
        self._cached: tuple[object, Lines, list[str]] = (None, self._none, [])

    @property
    def lines(self) -> Lines:
        """As the file has them now. It is the same object until the file changes."""
        return self._current()[1]

    @property
    def warnings(self) -> list[str]:
        """Each line that cannot be read, with its place; or why the whole file cannot be."""
        return list(self._current()[2])

    def version(self) -> object:
        return edition_of(self.path)

    def set(self, name: str, effect: str, note: str = "") -> None:
        """Teach the campaign what the thing of this name does. A line that cannot be read is refused."""
        if self._game.effects is None:
            raise RuleError(f"{self._game.title} has no effects.")
        if not all(isinstance(each, str) for each in (name, effect, note)) or not tidy(name):
            raise RuleError("Give a name, an effect and any note, each as text.")
        parse(tidy(effect), self._game.effects)
        with self._lock():
            file = EffectsFile.read(self.path, self._games())
            file.with_line(self._game, tidy(name), tidy(effect), tidy(note)).write()
        self._changed()

    def suggest(self, name: str) -> str | None:
        """A line proposed from the text of this Gift, Boon or Adder in the GM's book, or None. It teaches nothing."""
        book, teaching = self._books.book, self._game.teaching
        entry = book.get(str(name)) or next(filter(None, (each.option(str(name), "Adder") for each in book)), None)
        return teaching.suggest(entry) if entry and teaching else None

    def lessons(self, member: Any) -> list[Lesson]:
        """All that they hold, each with its line and its text in the book."""
        return lessons(self._game, member, self.lines, self._books.book)

    def card(self, member: Any, rules: Any = None, party: Sequence[Any] = (), count: int | str = 1) -> Card:
        """Their stat card, with what each thing that they hold does and what the book says of it."""
        card = card_of(self._game, member, rules, party, count)
        return with_lessons(card, self._game, member, self.lines, self._books.book)

    def untaught(self, members: Iterable[Any]) -> dict[str, list[Any]]:
        """Each of their Gifts that has no effect yet, with those who hold it."""
        return untaught(self._game, members, self.lines)

    def frame(self) -> "pd.DataFrame":
        """A row for each line of this game, with its `problem` if it cannot be read."""
        import pandas as pd

        rows = [(each.name, each.text, each.note, each.problem) for each in self.lines]
        return pd.DataFrame(rows, columns=["name", "effect", "note", "problem"])

    def __repr__(self) -> str:
        return f"<Effects: {len(self.lines)} in {str(self.path)!r}>"

    def _current(self) -> tuple[object, Lines, list[str]]:
        if (version := self.version()) != self._cached[0] and (language := self._game.effects):
            try:
                games = self._games()
                lines, problems = EffectsFile.read(self.path, games).lines(self._game, language, games)
            except FileError as error:
                lines, problems = NO_LINES, list(error.problems)
            self._cached = (version, self._none.under(lines.every), list(map(str, problems)))
        return self._cached
