"""An encounter: rows as they were written, checked against one game."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gmkit.core.columns import cell_text
from gmkit.core.drawn import Drawn
from gmkit.core.errors import CellError, FileError, Problem
from gmkit.core.game import Game
from gmkit.core.roster import Cells, Labels
from gmkit.files.frames import to_frame
from gmkit.files.writing import csv_bytes, write_file

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Row:
    """One row: its cells as written, under gmkit's own headers, and the combatant that they describe."""

    cells: Cells
    member: Any
    count: int
    origin: str
    """Which file, or which set of rows, this is from: how a table knows that it has loaded it before."""


@dataclass(frozen=True, eq=False, repr=False)
class Encounter(Drawn):
    """A party, a fight or a shelf of NPCs. Get one from `gmkit.read_encounter` or an NPC generator."""

    game: Game[Any]
    rows: tuple[Row, ...] = ()
    title: str = ""
    notes: str = ""
    warnings: list[str] = field(default_factory=list)

    template = "encounter.html"

    @property
    def headers(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.rows for name in row.cells)) or ["name"]

    def combatants(self) -> list[Any]:
        """Everyone, with counts expanded and numbered."""
        labels = Labels()
        return [row.member.but(name=name) for row in self.rows for name in labels.give(row.member.name, row.count)]

    def frame(self) -> "pd.DataFrame":
        """The rows as written. Edit it and hand it back to `gmkit.read_encounter`."""
        known = self.game.rows.by_name

        def shown(name: str, text: str) -> object:
            return known[name].value(text) if name in known and known[name].kind == "number" else text

        headers = self.headers
        records = [{name: shown(name, row.cells.get(name, "")) for name in headers} for row in self.rows]
        return to_frame(records, self.game.rows, headers)

    def stat_rows(self, rules: Any = None) -> list[dict[str, object]]:
        """`stats()` as plain dictionaries."""
        rules = rules or self.game.house_rules()
        return [self.game.rows.stats(member, rules) for member in self.combatants()]

    def stats(self, rules: Any = None) -> "pd.DataFrame":
        """A row for each combatant, with everything worked out."""
        return to_frame(self.stat_rows(rules), self.game.rows)

    def csv(self) -> bytes:
        """The rows as the bytes of a CSV file."""
        return csv_bytes(self.headers, (row.cells for row in self.rows), self.game.rows)

    def write_csv(self, path: str | Path) -> Path:
        """Write the rows to a file, all at once or not at all."""
        return write_file(Path(path), self.csv())

    def __len__(self) -> int:
        return sum(row.count for row in self.rows)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Encounter):
            return NotImplemented
        return self.game.id == other.game.id and self._content() == other._content()

    def _content(self) -> list[tuple[Any, int]]:
        return [(row.member, row.count) for row in self.rows]

    def __repr__(self) -> str:
        return f"<Encounter {self.title!r}: {len(self)} combatants, {self.game.title}>"


def check_rows(game: Game[Any], numbered: Iterable[tuple[int | None, Cells]], source: str = "") -> Encounter:
    """An encounter from rows of cells and their numbers, or a FileError with every problem in them."""
    rows, problems, warnings = [], [], []
    for number, cells in numbered:
        try:
            member = game.rows.new(cells)
        except CellError as error:
            problems += [replace(each, source=source, row=number) for each in error.problems]
            continue
        count = game.rows.by_name["count"].value(cells.get("count", ""))
        rows.append(Row(cells, member, 1 if count is None else count, ""))
        warnings += [str(replace(each, source=source, row=number)) for each in game.rows.advice(member)]
    if problems:
        raise FileError(*problems)
    origin = _fingerprint(rows)
    return Encounter(game, tuple(replace(row, origin=origin) for row in rows), warnings=warnings)


def from_values(game: Game[Any], rows: Iterable[Mapping[str, object]], title: str = "") -> Encounter:
    """An encounter from dictionaries of column values, as a generator or a form makes them."""
    cells = ((None, {name: cell_text(value) for name, value in row.items()}) for row in rows)
    return replace(check_rows(game, cells), title=title)


def combine(encounters: Sequence[Encounter]) -> Encounter:
    """One encounter of them all, titled after the last that has foes."""
    games = {each.game.title for each in encounters}
    if len(games) > 1:
        raise FileError(Problem(f"These are for different games: {' and '.join(sorted(games))}. Read them apart"))
    fights = [each for each in encounters if any(not row.member.in_party for row in each.rows)]
    return Encounter(
        encounters[0].game,
        tuple(row for each in encounters for row in each.rows),
        (fights or encounters)[-1].title,
        "\n\n".join(each.notes for each in encounters if each.notes),
        [warning for each in encounters for warning in each.warnings],
    )


def _fingerprint(rows: Sequence[Row]) -> str:
    foes = [sorted(item for item in row.cells.items() if item[1]) for row in rows if not row.member.is_pc]
    return hashlib.sha256(repr(foes).encode()).hexdigest()[:12]
