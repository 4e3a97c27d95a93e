"""The shelf: the NPCs kept in a campaign, in a CSV file that the GM may also edit, beside the game's stock."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem, RuleError, did_you_mean
from gmkit.core.game import Game
from gmkit.core.roster.state import Cells
from gmkit.core.text.search import plain
from gmkit.files.encounter import Encounter, Row, from_values
from gmkit.files.opening import edition_of
from gmkit.files.reading import Source, Upload, read_sources
from gmkit.files.writing import write_file


class Shelf:
    """Get one as `table.shelf`. Whatever comes off it is a copy, so play never changes it."""

    def __init__(self, folder: Path, game: Game[Any], lock: Callable[[], AbstractContextManager[object]]) -> None:
        self.path = folder / "shelf" / f"{game.id}.csv"
        self._game = game
        self._lock = lock
        self._cached: tuple[object, Encounter] = (None, Encounter(game))

    @property
    def edition(self) -> tuple[int, int, int] | None:
        """What changes whenever its file does. None if there is no file."""
        return edition_of(self.path)

    @property
    def kept(self) -> Encounter:
        """The campaign's own NPCs, as the file has them now."""
        if (edition := self.edition) != self._cached[0]:
            self._cached = (edition, self._read(self.path, "Kept") if edition else Encounter(self._game))
        return self._cached[1]

    @cached_property
    def stock(self) -> Encounter:
        """Those that come with gmkit."""
        data = self._game.npcs.stock()
        return self._read(Upload("stock.csv", data), "Stock") if data else Encounter(self._game)

    def search(self, words: str = "") -> Encounter:
        """Those, kept or stock, who have all of these words somewhere in their row."""
        return Encounter(self._game, tuple(matching(self._game, [*self.kept.rows, *self.stock.rows], words)))

    def get(self, name: str) -> Encounter:
        """The NPC of this name, a kept one before a stock one."""
        return Encounter(self._game, (_named(name, [*self.kept.rows, *self.stock.rows], "on the shelf"),))

    def keep(self, npcs: Source, *, replace: bool = False) -> list[str]:
        """Put NPCs on the shelf, and return their names there.

        One who is there already is not added twice. Someone else of the same name stays, and the newcomer
        becomes `Name (2)`, unless `replace`.
        """
        npcs = read_sources([npcs], [self._game])
        if npcs.game.id != self._game.id:
            raise RuleError(f"They are for {npcs.game.title}, and this shelf is for {self._game.title}.")
        with self._changing() as rows:
            names = []
            for row in npcs.rows:
                namesakes = [each for each in rows if each["name"].casefold() == row.cells["name"].casefold()]
                names.append(_put(rows, row.cells, namesakes[0] if replace and namesakes else None)["name"])
        return names

    def discard(self, name: str) -> Encounter:
        """Take a kept NPC off the shelf and return them, so that `keep` can put them back."""
        row = _named(name, self.kept.rows, "kept")
        self.swap(row.cells, None)
        return Encounter(self._game, (row,))

    def swap(self, old: Cells | None, new: Cells | None) -> Cells | None:
        """Put one row in the place of another, and return it as kept. An `old` that has since changed stays."""
        with self._changing() as rows:
            if new is not None:
                return _put(rows, new, old)
            if old in rows:
                rows.remove(old)
        return None

    def __repr__(self) -> str:
        return f"<Shelf: {len(self.kept.rows)} kept in {str(self.path)!r}, {len(self.stock.rows)} in stock>"

    def _read(self, source: Source, title: str) -> Encounter:
        """Each row is its own origin, so that one on the table does not stop another from joining it."""
        read = read_sources([source], [self._game])
        rows = tuple(replace(row, origin=f"{title}: {row.member.name}") for row in read.rows)
        return replace(read, rows=rows, title="")

    @contextmanager
    def _changing(self) -> Iterator[list[Cells]]:
        """The rows to change. The campaign's lock keeps two writers from losing each other's change."""
        with self._lock():
            self._cached = (None, Encounter(self._game))
            before = self.kept
            rows = [row.cells for row in before.rows]
            yield rows
            if rows == [row.cells for row in before.rows]:
                return
            after = from_values(self._game, rows)
            data = replace(after, columns=tuple(dict.fromkeys([*before.columns, *after.columns]))).csv()
            if len(rows) > limits.FILE_ROWS or len(data) > limits.FILE_BYTES:
                most = f"{limits.FILE_ROWS:,} rows and {limits.FILE_BYTES // 10**6} MB"
                raise FileError(Problem(f"is full: a file holds at most {most}", source=self.path.name))
            try:
                self.path.parent.mkdir(exist_ok=True)
            except OSError as error:
                raise FileError(Problem(f"cannot be made: {error.strerror}", source=str(self.path.parent))) from error
            write_file(self.path, data)


def matching(game: Game[Any], rows: Iterable[Row], words: str) -> list[Row]:
    """The rows that hold every word, in any case and with or without accents. Matches by name come first."""
    wanted = plain(words).split()
    if not wanted:
        return list(rows)

    def text(row: Row) -> str:
        kind = game.npcs.kind_of(row.cells)
        return plain(" ".join([*row.cells.values(), kind.name if kind else ""]))

    found = [row for row in rows if all(map(text(row).__contains__, wanted))]
    return sorted(found, key=lambda row: -sum(word in plain(row.member.name) for word in wanted))


def _named(name: str, rows: Iterable[Row], where: str) -> Row:
    by_name = {row.member.name: row for row in reversed(list(rows))}
    for each, row in by_name.items():
        if plain(each) == plain(name.strip()):
            return row
    raise RuleError(f"Nobody {where} is called “{name}”.{did_you_mean(name, by_name)}")


def _put(rows: list[Cells], new: Cells, old: Cells | None) -> Cells:
    """Add a row, or put it in the place of `old`, under a name that no other row has."""
    place = rows.index(old) if old is not None and old in rows else len(rows)
    others = {each["name"].casefold(): each for at, each in enumerate(rows) if at != place}
    for number in count(1):
        named = new | {"name": new["name"] if number == 1 else f"{new['name']} ({number})"}
        taken = others.get(named["name"].casefold())
        if taken is None:
            rows[place : place + 1] = [named]
        if taken in (None, named):
            break
    return named
