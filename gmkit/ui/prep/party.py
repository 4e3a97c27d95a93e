"""The PCs that an encounter is measured against, when its file has none of its own."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from gmkit.core.errors import GmkitError
from gmkit.files.encounter import Encounter, from_values
from gmkit.table.encounter_files import encounter_files, is_party
from gmkit.table.table import Table


class Party:
    """Those on the table; with nobody there, those in the campaign's party file."""

    def __init__(self, table: Table[Any]) -> None:
        self.table = table
        self.rested = False
        self.absent: set[str] = set()
        self.trouble = ""
        self._read: tuple[object, Encounter] = (None, Encounter(table.game))

    @property
    def file(self) -> Path | None:
        """The file that the party comes from, if it does not come from the table."""
        return None if self._on_the_table() else self._party_file()

    def _on_the_table(self) -> list[Any]:
        return [each for each in self.table.state.roster if each.is_pc]

    def _party_file(self) -> Path | None:
        return next((path for path in encounter_files(self.table).values() if is_party(path.name)), None)

    def everyone(self) -> Encounter:
        pcs = self._on_the_table()
        path = None if pcs else self._party_file()
        edition = (path, path and path.stat().st_mtime_ns, pcs, self.rested)
        if edition != self._read[0]:
            game, self.trouble = self.table.game, ""
            try:
                pcs = [each for each in self.table.read(path).combatants() if each.is_pc] if path else pcs
            except GmkitError as error:
                self.trouble = str(error)
            rows = (game.rows.cells(game.rested(each) if self.rested else each) for each in pcs)
            self._read = (edition, from_values(game, rows, "Party"))
        return self._read[1]

    def present(self) -> Encounter:
        return self._without_the_absent(self.everyone())

    def to_bring(self) -> list[Encounter]:
        """What must go to the table with an encounter, so that the party is there too."""
        return [self._without_the_absent(self.table.read(path))] if (path := self.file) else []

    def _without_the_absent(self, party: Encounter) -> Encounter:
        return replace(party, rows=tuple(row for row in party.rows if row.member.name not in self.absent), notes="")
